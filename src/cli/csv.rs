//! `understudy csv export` and `understudy csv import`.

use std::io::{self, Write};
use std::{fs, process};

use design::csv::{self, Sheet};
use engine::Rules;
use engine::json::ValueExt;
use engine::save::OwnPack;
use serde_json::Value;

use crate::cli::input::{self, Source};
use crate::cli::output::{self, Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a deck, a table or the enemies as CSV
    Export {
        /// A file, or a bundled pack's name
        pack: String,
        #[command(flatten)]
        sheet_args: SheetArgs,
    },
    /// Print the pack with a CSV file's rows in it, if the result can be played
    Import {
        /// A file, or a bundled pack's name
        pack: String,
        /// The CSV file, or - for standard input
        file: String,
        #[command(flatten)]
        sheet_args: SheetArgs,
        /// Rewrite PACK instead. Its comments are not kept
        #[arg(long)]
        write: bool,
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
}

pub fn run(command: &Command) -> Result<(), Failure> {
    let (Command::Export { pack, sheet_args } | Command::Import { pack, sheet_args, .. }) = command;
    let source = Source::open(pack)?;
    let tree = source.tree()?;
    let sheet = match (&sheet_args.deck, &sheet_args.table) {
        (Some(role), _) => Sheet::deck(&tree, role),
        (_, Some(table)) => Sheet::table(&tree, table),
        _ => Ok(Sheet::Enemies),
    };
    let sheet = sheet.map_err(|problem| Failure::new(pack, problem))?;
    match command {
        Command::Export { .. } => {
            source.rules()?;
            output::print(&csv::export(&tree, sheet))
        }
        Command::Import { file, write, .. } => import(&source, tree, sheet, file, *write),
    }
}

fn import(
    source: &Source,
    mut pack: Value,
    sheet: Sheet,
    file: &str,
    write: bool,
) -> Result<(), Failure> {
    if write && !source.is_file {
        return Err(Failure::new(&source.name, "--write needs a pack that is a file"));
    }
    let imported = csv::import(&pack, sheet, &input::text(file)?)
        .map_err(|problems| Failure::problems(file, &problems))?;
    let is_changed =
        pack.at(&sheet.path()).map_or(&[][..], Value::as_list) != imported.list.as_list();
    sheet.put(&mut pack, imported.list);
    let text = OwnPack::file(&pack);
    // The tree first, since lines of a text that nobody has seen would mislead.
    Rules::check(&pack)
        .and_then(|_| Rules::read(&text))
        .map_err(|faults| Failure::faults(&source.name, faults))?;
    if !write {
        output::print(&text)?;
    } else if is_changed {
        replace(&source.name, &text).map_err(|error| Failure::new(&source.name, error))?;
    }
    imported.notes.iter().for_each(|note| output::print_error(&output::line(file, note)));
    Ok(())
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
