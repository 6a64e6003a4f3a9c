//! `understudy translation export`, `import` and `template`.

use std::fs;
use std::path::Path;

use design::Draft;
use design::csv::workbook::{self, LARGEST_WORKBOOK, Workbook};
use design::csv::{Cells, Imported, translation};
use design::translations::{self, Progress};
use engine::Rules;
use engine::pack::translation::texts;
use engine::save::OwnPack;
use serde_json::Value;

use crate::cli::csv::{place, replace};
use crate::cli::input::{self, Source};
use crate::cli::output::{self, Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the pack's texts beside their translations as CSV, or write them as a workbook
    Export {
        /// A file, or a bundled pack's name
        pack: String,
        /// Its code, such as de or pt-BR. The pack need not have it yet
        #[arg(long, value_name = "CODE")]
        language: String,
        /// Write this file instead: a workbook if it ends in .xlsx, and else CSV
        #[arg(long, value_name = "FILE")]
        output: Option<String>,
    },
    /// Print the pack with a spreadsheet's translations in it, if the result can be played
    Import {
        /// A file, or a bundled pack's name
        pack: String,
        #[command(flatten)]
        args: ImportArgs,
    },
    /// Print the pack's texts as a gettext template
    Template {
        /// A file, or a bundled pack's name
        pack: String,
    },
}

#[derive(clap::Args)]
#[group(skip)]
pub struct ImportArgs {
    /// The CSV, .xlsx or .ods file, or - for standard input
    file: String,
    /// The language that the sheet must be in. Without it, the header says which
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// The workbook's sheet
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Rewrite PACK instead. Its comments are not kept
    #[arg(long)]
    write: bool,
}

pub fn run(command: &Command) -> Result<(), Failure> {
    let (Command::Export { pack, .. } | Command::Import { pack, .. } | Command::Template { pack }) =
        command;
    let source = Source::open(pack)?;
    let tree = source.tree()?;
    match command {
        Command::Export { language, output, .. } => {
            source.rules()?;
            let tag = tag(&tree, language)?;
            export(&tree, &tag, output.as_deref())?;
            report(&source, &tree, &tag);
            Ok(())
        }
        Command::Import { args, .. } => import(&source, tree, args),
        Command::Template { .. } => {
            source.rules()?;
            output::print(&translations::gettext_template(&tree))
        }
    }
}

fn tag(pack: &Value, typed: &str) -> Result<String, Failure> {
    translations::tag_for(pack, typed).map_err(|cause| Failure::new("--language", cause))
}

fn report(source: &Source, pack: &Value, tag: &str) {
    let progress = Progress::new(&texts(pack), &pack["translations"][tag]);
    output::print_error(&output::line(&source.name, format!("{tag}: {}", progress.text())));
}

fn export(pack: &Value, tag: &str, file: Option<&str>) -> Result<(), Failure> {
    let Some(file) = file else { return output::print(&translation::export(pack, tag)) };
    let extension = Path::new(file).extension().and_then(|it| it.to_str()).map(str::to_lowercase);
    let bytes = match extension.as_deref() {
        Some("xlsx") => {
            workbook::write_translation(pack, tag).map_err(|problem| Failure::new(file, problem))?
        }
        Some("ods" | "xls" | "json" | "po" | "pot") => {
            return Err(Failure::new(file, "--output writes .xlsx or CSV"));
        }
        _ => translation::export(pack, tag).into_bytes(),
    };
    fs::write(file, bytes).map_err(|error| Failure::new(file, error))
}

fn import(source: &Source, pack: Value, args: &ImportArgs) -> Result<(), Failure> {
    if args.write && !source.is_file {
        return Err(Failure::new(&source.name, "--write needs a pack that is a file"));
    }
    // Whatever is in the way of the new texts would be overwritten.
    source.rules()?;
    let (place, tag, imported) = read(&pack, args)?;
    let (mut draft, at) = (Draft::new(pack), translations::language_path(&tag));
    if imported.is_changed {
        draft.edit("", &at, false, &mut |draft| draft.set(&at, imported.list.clone()));
    }
    let text = OwnPack::file(draft.pack());
    Rules::read(&text).map_err(|faults| Failure::faults(&source.name, faults))?;
    if !args.write {
        output::print(&text)?;
    } else if imported.is_changed {
        replace(&source.name, &text).map_err(|error| Failure::new(&source.name, error))?;
    }
    let mut lines = imported.notes;
    lines.splice(1..1, imported.changes.lines());
    lines.iter().for_each(|line| output::print_error(&output::line(&place, line)));
    report(source, draft.pack(), &tag);
    Ok(())
}

/// The name of the sheet's place in the file, its language, and what it makes of that.
fn read(pack: &Value, args: &ImportArgs) -> Result<(String, String, Imported), Failure> {
    let file = &args.file;
    let tag = args.language.as_ref().map(|typed| tag(pack, typed)).transpose()?;
    let bytes = input::bytes(file, LARGEST_WORKBOOK)?;
    let (book, text);
    let (place, cells) = if workbook::is_workbook(&bytes) {
        book = Workbook::read_translation(&bytes).map_err(|problem| Failure::new(file, problem))?;
        let at = match &args.sheet {
            Some(name) => book.find(name).map_err(|problem| Failure::new(file, problem))?,
            None => book.sheet_for_translation(tag.as_deref()).map_err(|problem| {
                Failure::new(file, format!("{problem}; name it with --sheet"))
            })?,
        };
        (place(file, &book.sheets[at]), Cells::Worksheet(&book.sheets[at]))
    } else if args.sheet.is_some() {
        return Err(Failure::new(file, "--sheet needs an .xlsx or .ods file"));
    } else {
        text = input::decoded(file, &bytes)?;
        (file.clone(), Cells::Text(&text))
    };
    match translation::import(pack, tag.as_deref(), cells) {
        Ok((tag, imported)) => Ok((place, tag, imported)),
        Err(problems) => Err(Failure::problems(&place, &problems)),
    }
}
