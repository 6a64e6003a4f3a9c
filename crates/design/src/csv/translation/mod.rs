//! A pack's texts beside their translations into one language, as a sheet.
//!
//! A filled Translation cell always stands for the Original beside it. So one that is out of date
//! is exported in a column of its own, and no import can take it for a current one.

mod lines;
mod merge;
mod table;

use engine::json::ValueExt;
use engine::pack::translation::texts;
use serde_json::Value;
use words::Problem;

use super::{Cells, Imported, grid};
use crate::outline;
use crate::translations::State;
#[cfg(feature = "workbooks")]
pub(super) use table::holds;

/// A sheet has a row for every text, so it may be longer than that of a deck.
pub const MOST_ROWS: usize = 20_000;
/// The position of the Translation column.
#[cfg(feature = "workbooks")]
pub(super) const TO_FILL_IN: u16 = 3;

/// The sheet with a header and commas.
pub fn export(pack: &Value, tag: &str) -> String {
    grid::join(&rows(pack, tag))
}

/// Reads a sheet into the language `tag`, or else into the one that its header names. Gives that
/// language's tag, and all that it then holds. No translation is ever removed.
///
/// # Errors
/// The sheet is of another language or another pack, or a row cannot be read for sure.
pub fn import(
    pack: &Value,
    tag: Option<&str>,
    cells: Cells,
) -> Result<(String, Imported), Vec<Problem>> {
    let table = table::read(pack, tag, cells).map_err(|problem| vec![problem])?;
    let lines = lines::read(&table)?;
    let imported = merge::merge(pack, &table, &lines)?;
    Ok((table.tag, imported))
}

/// From the header on, and escaped.
pub(super) fn rows(pack: &Value, tag: &str) -> Vec<Vec<String>> {
    let translation = format!("Translation ({tag})");
    let header = [
        "Key",
        "Where",
        "Original",
        &translation,
        "State",
        "Earlier original",
        "Earlier translation",
    ];
    let (mut rows, mut width) = (vec![header.map(str::to_owned).to_vec()], 5);
    for text in texts(pack) {
        let entry = &pack["translations"][tag][&text.key];
        let (own, state) = (entry["text"].as_text(), State::of(entry, &text.original));
        let [current, from, earlier] = match state {
            State::Missing => [""; 3],
            State::Done => [own, "", ""],
            State::OutOfDate => {
                width = header.len();
                ["", entry["from"].as_text(), own]
            }
        };
        let place = outline::trail(pack, &text.path);
        let cells = [&*text.key, &place, &text.original, current, word(state), from, earlier];
        rows.push(cells.map(grid::escape).to_vec());
    }
    rows.iter_mut().for_each(|row| row.truncate(width));
    rows
}

fn word(state: State) -> &'static str {
    match state {
        State::Missing => "missing",
        State::OutOfDate => "out of date",
        State::Done => "done",
    }
}
