//! The rows of a sheet that hold a translation, unless any of them cannot be trusted.

use std::collections::HashMap;

use engine::pack::MOST_FAULTS;
use engine::problem::shortened;
use words::{Problem, t};

use super::table::{Table, is_header};
use super::word;
use crate::csv::grid::{self, Row};
use crate::csv::names::{folded, plain};
use crate::translations::State;

/// What a CSV file has for a formula that failed or is still at work.
const FORMULA_ERRORS: &str = "#ERROR! #N/A #NAME? #REF! #VALUE! Loading...";

pub(super) struct Line {
    /// In the file.
    pub number: usize,
    pub key: String,
    /// Empty if the sheet does not give it.
    pub original: String,
    pub translation: String,
}

pub(super) fn read(table: &Table) -> Result<Vec<Line>, Vec<Problem>> {
    let (mut lines, mut problems) = (Vec::<Line>::new(), Vec::new());
    let mut firsts: HashMap<String, usize> = HashMap::new();
    // Files that were joined end to end repeat the header.
    for row in table.rows.iter().filter(|row| row.cells != table.header.cells) {
        let text = |position| grid::unescape(row.text_at(position));
        let line = Line {
            number: row.line,
            key: text(table.key),
            original: table.original.map(text).unwrap_or_default(),
            translation: text(table.translation),
        };
        if let Some(problem) = shift(table, row).or_else(|| damage(table, row, &line)) {
            problems.push(problem);
        } else if !line.translation.trim().is_empty() {
            let first = *firsts.entry(line.key.clone()).or_insert(lines.len());
            match lines.get(first).filter(|_| !line.key.is_empty()) {
                None => lines.push(line),
                Some(first)
                    if first.translation == line.translation
                        && folded(&first.original) == folded(&line.original) => {}
                Some(first) => {
                    let key = shortened(&line.key);
                    let cause = t!("translation-key-twice", key = key, line = first.number);
                    problems.push(row.problem(Some(table.key), cause));
                }
            }
        }
    }
    problems.truncate(MOST_FAULTS);
    if problems.is_empty() { Ok(lines) } else { Err(problems) }
}

/// A sign that the row's cells are not under their headers.
fn shift(table: &Table, row: &Row) -> Option<Problem> {
    if is_header(row) {
        return Some(row.problem(None, t!("translation-second-header")));
    }
    let is_state = |position| {
        let states = [State::Missing, State::OutOfDate, State::Done];
        states.iter().any(|state| plain(word(*state)) == plain(row.text_at(position)))
    };
    // A delimiter too many cuts the translation short, and one too few puts the state in its place.
    let moved = match table.state {
        Some(state) if row.width > table.header.width && !is_state(state) => {
            row.cells.iter().find(|cell| cell.position > state && is_state(cell.position))
        }
        Some(state) if row.text_at(state).is_empty() && row.width < table.header.width => {
            row.cells.iter().find(|it| it.position == table.translation && is_state(it.position))
        }
        _ => None,
    };
    if moved.is_some() {
        return Some(row.problem(None, t!("translation-shifted")));
    }
    let stray = row.cells.iter().find(|cell| cell.position >= table.header.width)?;
    Some(row.problem(Some(stray.position), t!("csv-no-header", cell = shortened(&stray.text))))
}

/// A sign that the translation is not what its translator typed.
fn damage(table: &Table, row: &Row, line: &Line) -> Option<Problem> {
    let cell = row.cells.iter().find(|cell| cell.position == table.translation)?;
    let text = &line.translation;
    // A spreadsheet writes a question mark for each letter that its encoding lacks.
    let words = text.replace("{self}", "").replace("{target}", "");
    let is_lost = words.contains('?') && !words.contains(char::is_alphabetic);
    let cause = match cell.fault() {
        Some(cause) => cause,
        None if *text == line.original => return None,
        None if FORMULA_ERRORS.split(' ').any(|error| error == text) => {
            t!("csv-cell-error", cell = text)
        }
        None if text.contains('\u{fffd}') || (is_lost && !line.original.contains("??")) => {
            t!("translation-letters-lost", cell = shortened(text))
        }
        None => return None,
    };
    Some(row.problem(Some(cell.position), cause))
}
