//! Decks, tables and enemies as CSV and in workbooks. `docs/reference/files.md` lists the columns.
//!
//! It works on a pack's tree, which may be a broken draft. Headers and the words in cells, such as
//! `yes` and `2 to 4`, are part of the file format, so they are the same in every language.

mod assume;
mod cells;
mod changes;
mod choices;
mod columns;
mod dates;
mod dice;
mod effects;
mod fill;
mod grid;
mod guess;
mod header;
mod layout;
mod merge;
mod names;
mod notes;
mod numbers;
mod paste;
mod preview;
mod ranges;
mod review;
mod sheet;
mod totals;
pub mod translation;
mod verify;
mod weights;
#[cfg(feature = "workbooks")]
pub mod workbook;

use engine::json::ValueExt;
use serde_json::Value;
use words::Problem;

pub use changes::Changes;
pub use choices::Choices;
use columns::Column;
pub use grid::{Cells, Worksheet};
pub use paste::{Pasted, paste};
pub use preview::{Grid, GridColumn, Imported, Job, Preview, Target, preview, preview_all};
pub use sheet::Sheet;

/// Reads a file or a pasted block by the best guesses. Its rows replace a deck's or a table's;
/// enemies are added or changed, and never removed.
///
/// # Errors
/// Each cell that is wrong or ambiguous, with its line and column.
pub fn import(pack: &Value, sheet: Sheet, text: &str) -> Result<Imported, Vec<Problem>> {
    preview(pack, Job { sheet, cells: Cells::Text(text), choices: &Choices::default() }).outcome
}

/// The sheet with a header and commas.
pub fn export(pack: &Value, sheet: Sheet) -> String {
    grid::join(&exported(pack, sheet).1)
}

/// The columns that an export has, and its rows from the header on.
fn exported(pack: &Value, sheet: Sheet) -> (Vec<Column>, Vec<Vec<String>>) {
    let (all, items) = (columns::of(pack, sheet), sheet.items(pack));
    let is_shown = |column: &&Column| {
        !column.is_rare || items.iter().any(|item| item.at(&column.path).is_some())
    };
    let shown: Vec<Column> = all.iter().filter(is_shown).cloned().collect();
    let mut rows: Vec<Vec<String>> = vec![shown.iter().map(|column| column.header(&all)).collect()];
    for item in items {
        rows.push(
            shown.iter().map(|column| column.show(item.at(&column.path), pack, item)).collect(),
        );
    }
    (shown, rows)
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
