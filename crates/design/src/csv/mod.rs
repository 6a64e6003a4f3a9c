//! Decks, tables and enemies as CSV. `docs/files.md` lists the columns.
//!
//! It works on a pack's tree, which may be a broken draft. Headers and the words in cells, such as
//! `yes` and `2 to 4`, are part of the file format, so they are the same in every language.

mod cells;
mod columns;
mod effects;
mod grid;
mod header;
mod layout;
mod merge;
mod names;
mod notes;
mod numbers;
mod sheet;
mod totals;
mod verify;

use engine::json::ValueExt;
use serde_json::Value;
use words::{Problem, t};

use columns::Column;
pub use sheet::Sheet;

/// What a file would make of a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    /// The whole new list, for [`Sheet::path`].
    pub list: Value,
    /// A short preview, such as "12 cards replace 10".
    pub notes: Vec<String>,
}

/// Reads a file or a pasted block. Its rows replace a deck's or a table's; enemies are added or
/// changed, and never removed.
///
/// # Errors
/// Each cell that is wrong or ambiguous, with its line and column.
pub fn import(pack: &Value, sheet: Sheet, text: &str) -> Result<Imported, Vec<Problem>> {
    sheet.check_importable(pack).map_err(|problem| vec![problem])?;
    let columns = columns::of(pack, sheet);
    let mut file = header::read(text, sheet, &columns)?;
    totals::take_out(&mut file, sheet.items(pack))?;
    header::check_short_rows(&file)?;
    if file.rows.is_empty() && sheet != Sheet::Enemies && !sheet.items(pack).is_empty() {
        return Err(vec![Problem::new(t!("csv-only-header"))]);
    }
    let merged = merge::merge(pack, sheet, &columns, &file)?;
    verify::verify(pack, sheet, &file, &merged)?;
    let notes = notes::notes(sheet, sheet.items(pack), &columns, &file, &merged);
    Ok(Imported { list: Value::Array(merged.items), notes })
}

/// The sheet with a header and commas.
pub fn export(pack: &Value, sheet: Sheet) -> String {
    let (columns, items) = (columns::of(pack, sheet), sheet.items(pack));
    let is_shown = |column: &&Column| {
        !column.is_rare || items.iter().any(|item| item.at(&column.path).is_some())
    };
    let shown = || columns.iter().filter(is_shown);
    let mut rows: Vec<Vec<String>> = vec![shown().map(|column| column.header(&columns)).collect()];
    for item in items {
        rows.push(shown().map(|column| column.show(item.at(&column.path), pack, item)).collect());
    }
    grid::join(&rows)
}

/// Any rows of text as a file. Cells that a spreadsheet would run as formulas are escaped.
pub fn write(rows: &[Vec<String>]) -> String {
    let is_negative_number = |text: &str| {
        text.strip_prefix('-')
            .is_some_and(|rest| rest.chars().all(|c| c.is_ascii_digit() || c == '.'))
    };
    let cell =
        |text: &String| if is_negative_number(text) { text.clone() } else { grid::escape(text) };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let padded = |row: &Vec<String>| -> Vec<String> {
        (0..width).map(|position| row.get(position).map(cell).unwrap_or_default()).collect()
    };
    grid::join(&rows.iter().map(padded).collect::<Vec<_>>())
}
