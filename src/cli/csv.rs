//! `understudy csv export` and `understudy csv import`.

use std::io::{self, Write};
use std::path::Path;
use std::{fs, process};

use design::csv::workbook::{self, LARGEST_WORKBOOK, Tabs, Workbook};
use design::csv::{self, Cells, Choices, Imported, Job, Sheet, Worksheet};
use engine::Rules;
use engine::save::OwnPack;
use serde_json::Value;
use words::{Problem, t};

use crate::cli::input::{self, Source};
use crate::cli::output::{self, Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a deck, a table or the enemies as CSV, or write them as a workbook
    Export {
        /// A file, or a bundled pack's name
        pack: String,
        #[command(flatten)]
        sheet_args: SheetArgs,
        /// Write this file instead: a workbook if it ends in .xlsx, and else CSV
        #[arg(long, value_name = "FILE")]
        output: Option<String>,
    },
    /// Print the pack with a spreadsheet's rows in it, if the result can be played
    Import {
        /// A file, or a bundled pack's name
        pack: String,
        #[command(flatten)]
        args: ImportArgs,
        #[command(flatten)]
        sheet_args: SheetArgs,
    },
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct SheetArgs {
    /// The deck of this role
    #[arg(long, value_name = "ID")]
    deck: Option<String>,
    /// The rows of this table
    #[arg(long, value_name = "ID")]
    table: Option<String>,
    /// The enemy cards
    #[arg(long)]
    enemies: bool,
    /// The enemies and every deck and table, as the sheets of one workbook
    #[arg(long)]
    all: bool,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct ImportArgs {
    /// The CSV, .xlsx or .ods file, or - for standard input
    file: String,
    /// The workbook's sheet. With --all, give it once for each sheet that is to be read
    #[arg(long, value_name = "NAME")]
    sheet: Vec<String>,
    /// Read the column with this header or number as one of ours. THEIRS= leaves it out
    #[arg(long, value_name = "THEIRS=OURS", value_parser = column)]
    column: Vec<(String, String)>,
    /// The role of new enemies that name none
    #[arg(long, value_name = "ID")]
    role: Option<String>,
    /// Whether the first row is a header, where the guess is wrong
    #[arg(long, value_name = "yes|no", value_parser = clap::builder::BoolishValueParser::new())]
    header: Option<bool>,
    /// Rewrite PACK instead. Its comments are not kept
    #[arg(long)]
    write: bool,
}

fn column(text: &str) -> Result<(String, String), &'static str> {
    let (theirs, ours) =
        text.rsplit_once('=').ok_or("write it as in Qty=Copies, or Art= to leave out")?;
    Ok((theirs.trim().to_owned(), ours.trim().to_owned()))
}

pub fn run(command: &Command) -> Result<(), Failure> {
    let (Command::Export { pack, sheet_args, .. } | Command::Import { pack, sheet_args, .. }) =
        command;
    let source = Source::open(pack)?;
    let tree = source.tree()?;
    let list = match (&sheet_args.deck, &sheet_args.table) {
        (Some(role), _) => Sheet::deck(&tree, role).map(Some),
        (_, Some(table)) => Sheet::table(&tree, table).map(Some),
        _ => Ok(sheet_args.enemies.then_some(Sheet::Enemies)),
    };
    let list = list.map_err(|problem| Failure::new(pack, problem))?;
    match command {
        Command::Export { output, .. } => {
            source.rules()?;
            export(pack, &tree, list, output.as_deref())
        }
        Command::Import { args, .. } => import(&source, tree, list, args),
    }
}

/// With no `list`, it is all of them.
fn export(
    name: &str,
    pack: &Value,
    list: Option<Sheet>,
    file: Option<&str>,
) -> Result<(), Failure> {
    let extension =
        file.and_then(|file| Path::new(file).extension()?.to_str()).map(str::to_lowercase);
    let (file, bytes) = match (file, extension.as_deref(), list) {
        (Some(file), Some("xlsx"), _) => {
            let lists = list.map_or_else(|| Sheet::all(pack), |list| vec![list]);
            (file, workbook::write(pack, &lists).map_err(|problem| Failure::new(name, problem))?)
        }
        (Some(file), Some("ods" | "xls" | "json"), _) => {
            return Err(Failure::new(file, "--output writes .xlsx or CSV"));
        }
        (_, _, None) => return Err(Failure::new(name, "--all needs --output FILE.xlsx")),
        (Some(file), _, Some(list)) => (file, csv::export(pack, list).into_bytes()),
        (None, _, Some(list)) => return output::print(&csv::export(pack, list)),
    };
    fs::write(file, bytes).map_err(|error| Failure::new(file, error))
}

fn import(
    source: &Source,
    mut pack: Value,
    list: Option<Sheet>,
    args: &ImportArgs,
) -> Result<(), Failure> {
    if args.write && !source.is_file {
        return Err(Failure::new(&source.name, "--write needs a pack that is a file"));
    }
    if let Some(role) = &args.role {
        Sheet::deck(&pack, role).map_err(|problem| Failure::new("--role", problem))?;
    }
    let mut summary = Vec::new();
    let mut is_changed = false;
    for (place, list, imported) in read(&pack, list, args, &mut summary)? {
        let mut lines = imported.notes;
        lines.splice(1..1, imported.changes.lines());
        summary.extend(lines.iter().map(|line| output::line(&place, line)));
        if imported.is_changed {
            list.put(&mut pack, imported.list);
            is_changed = true;
        }
    }
    let text = OwnPack::file(&pack);
    // The tree first, since lines of a text that nobody has seen would mislead.
    Rules::check(&pack)
        .and_then(|_| Rules::read(&text))
        .map_err(|faults| Failure::faults(&source.name, faults))?;
    if !args.write {
        output::print(&text)?;
    } else if is_changed {
        replace(&source.name, &text).map_err(|error| Failure::new(&source.name, error))?;
    }
    summary.iter().for_each(|line| output::print_error(line));
    Ok(())
}

/// What the file makes of each list, after the name of its place in the file.
fn read(
    pack: &Value,
    list: Option<Sheet>,
    args: &ImportArgs,
    summary: &mut Vec<String>,
) -> Result<Vec<(String, Sheet, Imported)>, Failure> {
    let file = &args.file;
    let bytes = input::bytes(file, LARGEST_WORKBOOK)?;
    let (book, text);
    let parts: Vec<(String, Sheet, Cells)> = if workbook::is_workbook(&bytes) {
        book = Workbook::read(&bytes).map_err(|problem| Failure::new(file, problem))?;
        let sheets = worksheets(&book, pack, list, args, summary)?.into_iter();
        sheets.map(|(list, sheet)| (place(file, sheet), list, Cells::Worksheet(sheet))).collect()
    } else {
        let list = list.filter(|_| args.sheet.is_empty());
        let list =
            list.ok_or_else(|| Failure::new(file, "--all and --sheet need an .xlsx or .ods file"))?;
        text = input::decoded(file, &bytes)?;
        vec![(file.clone(), list, Cells::Text(&text))]
    };
    let columns = args.column.iter().cloned().collect();
    let choices = &Choices { columns, role: args.role.clone(), has_header: args.header };
    let jobs: Vec<Job> =
        parts.iter().map(|&(_, sheet, cells)| Job { sheet, cells, choices }).collect();
    let previews = csv::preview_all(pack, &jobs);

    let grids: Vec<_> = previews.iter().map(|preview| &preview.grid).collect();
    let unused = choices.unused(&grids);
    if !unused.is_empty() && grids.iter().all(|grid| !grid.columns.is_empty()) {
        return Err(Failure::problems("--column", &unused));
    }
    let (mut all, mut faults) = (Vec::new(), Vec::new());
    for ((place, list, _), preview) in parts.into_iter().zip(previews) {
        let is_unsure =
            preview.grid.columns.iter().any(|column| column.target == csv::Target::Unknown);
        let hint = if is_unsure {
            Some(
                "say what a column is with --column THEIRS=OURS, or leave it out with --column THEIRS=",
            )
        } else {
            (preview.asks_role && args.role.is_none()).then_some("name the role with --role")
        };
        match preview.outcome {
            Ok(imported) => all.push((place, list, imported)),
            Err(mut problems) => {
                problems.extend(hint.map(Problem::new));
                faults.push(Failure::problems(&place, &problems).0);
            }
        }
    }
    if faults.is_empty() { Ok(all) } else { Err(Failure(faults.join("\n"))) }
}

pub fn place(file: &str, sheet: &Worksheet) -> String {
    format!("{file}, sheet \"{}\"", engine::problem::shortened(&sheet.name))
}

/// The sheets to read, and the list that each goes into.
fn worksheets<'a>(
    book: &'a Workbook,
    pack: &Value,
    list: Option<Sheet>,
    args: &ImportArgs,
    summary: &mut Vec<String>,
) -> Result<Vec<(Sheet, &'a Worksheet)>, Failure> {
    let file = &args.file;
    let named: Result<Vec<usize>, Problem> =
        args.sheet.iter().map(|name| book.find(name)).collect();
    let named = named.map_err(|problem| Failure::new(file, problem))?;
    if let Some(list) = list {
        let at = match named[..] {
            [] => book.sheet_for(pack, list).map_err(|problem| {
                Failure::new(file, format!("{problem}; name it with --sheet"))
            })?,
            [only] => only,
            _ => return Err(Failure::new(file, "only --all takes --sheet more than once")),
        };
        return Ok(vec![(list, &book.sheets[at])]);
    }
    let (tabs, mut sheets) = (Tabs::new(pack), Vec::new());
    for (at, sheet) in book.sheets.iter().enumerate() {
        let is_wanted = if named.is_empty() { !sheet.is_hidden } else { named.contains(&at) };
        let list = if is_wanted { tabs.list(&sheet.name) } else { Ok(None) };
        match list.map_err(|problem| Failure::new(&place(file, sheet), problem))? {
            Some(list) => sheets.push((list, sheet)),
            None => {
                let note = t!("csv-note-tab-left-out", name = &sheet.name);
                summary.push(output::line(file, note));
                let advice = tabs.advice(&sheet.name).filter(|_| is_wanted);
                summary.extend(advice.map(|advice| output::line(file, advice)));
            }
        }
    }
    if sheets.is_empty() { Err(Failure::new(file, t!("csv-no-tab-fits"))) } else { Ok(sheets) }
}

/// Writes beside the file and then renames, so that a failure leaves the old one whole.
pub fn replace(name: &str, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(name)?;
    let permissions = fs::metadata(&path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("the file is read-only"));
    }
    let temporary = path.with_extension(format!("{}.tmp", process::id()));
    let mut file = fs::File::create_new(&temporary)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    written
        .and_then(|()| fs::set_permissions(&temporary, permissions))
        .and_then(|()| fs::rename(&temporary, &path))
        .inspect_err(|_| _ = fs::remove_file(&temporary))
}
