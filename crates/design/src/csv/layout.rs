//! Finds a file's delimiter, and the row at which its content starts.

use words::Problem;

use super::columns::{self, Column};
use super::grid::{self, Cell, Row};
use super::numbers;

/// The first that fits best is taken. The comma is late, as it may be a decimal one.
pub(super) const DELIMITERS: [u8; 4] = *b"\t;,|";
/// The header is looked for in this many rows that are not empty.
const TOP_ROWS: usize = 20;

/// A file as it reads with one delimiter.
pub(super) struct Layout {
    pub rows: Vec<Row>,
    pub start: Start,
    /// What stopped the reading.
    pub fault: Option<Problem>,
}

/// Where the content starts, below any titles.
pub(super) struct Start {
    pub row: usize,
    /// False if it starts with a row of numbers.
    pub has_header: bool,
    fit: Fit,
}

/// How well a delimiter fits. Each field outweighs those after it.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    known_headers: usize,
    has_numbers: bool,
    has_number_per_attack: bool,
    cells: usize,
}

/// The layout that fits best. `attacks` is 0 unless the file is a deck, which needs no header.
pub(super) fn detect(text: &str, columns: &[Column], attacks: usize) -> Layout {
    let [first, others @ ..] = DELIMITERS;
    // A pasted block of numbers may have only spaces between them.
    let others = others.into_iter().chain((attacks > 0).then_some(b' '));
    let read = |delimiter| Layout::read(text, delimiter, columns, attacks);
    others.map(read).fold(read(first), |best, next| {
        // Where nothing fits, a fault says most.
        let says_more = best.start.fit == Fit::default() && next.fault.is_some();
        if next.start.fit > best.start.fit || says_more { next } else { best }
    })
}

impl Layout {
    fn read(text: &str, delimiter: u8, mut columns: &[Column], attacks: usize) -> Self {
        let (mut rows, fault) = grid::split(text, delimiter);
        if delimiter == b' ' {
            // A run of spaces is one gap, and a header's words could not be told from its cells.
            for (position, cell) in rows.iter_mut().flat_map(|row| row.cells.iter_mut().enumerate())
            {
                cell.position = position;
            }
            columns = &[];
        }
        Self { start: Start::of(&rows, columns, attacks), rows, fault }
    }
}

impl Start {
    fn of(rows: &[Row], columns: &[Column], attacks: usize) -> Self {
        let top = &rows[..rows.len().min(TOP_ROWS)];
        let is_known = |cell: &&Cell| !columns::matching(&cell.text, columns).is_empty();
        let known = top.iter().map(|row| row.cells.iter().filter(is_known).count());
        // Of equals, `max_by_key` takes the last.
        let best = known.enumerate().rev().max_by_key(|(_, known)| *known);
        if let Some((row, known_headers @ 1..)) = best {
            return Self { row, has_header: true, fit: Fit { known_headers, ..Fit::default() } };
        }
        // A row as wide as the numbers below it is a header, however badly it is spelt.
        let header = |width: usize| {
            top.iter().position(|row| row.cells.len() >= width.max(2) && !columns.is_empty())
        };
        match top.iter().position(is_numbers).filter(|_| attacks > 0) {
            Some(first) => {
                let cells = top[first].cells.len();
                let header = header(cells).filter(|row| *row < first);
                let fit = Fit {
                    known_headers: 0,
                    has_numbers: true,
                    has_number_per_attack: cells == attacks,
                    cells,
                };
                Self { row: header.unwrap_or(first), has_header: header.is_some(), fit }
            }
            None => {
                let row = header(2);
                let cells = row.map_or(0, |row| top[row].cells.len());
                Self {
                    row: row.unwrap_or(0),
                    has_header: true,
                    fit: Fit { cells, ..Fit::default() },
                }
            }
        }
    }
}

/// Whether it is mostly numbers, so that one slip does not make it a title.
pub(super) fn is_numbers(row: &Row) -> bool {
    let is_number = |cell: &&Cell| {
        let text = grid::unescape(&cell.text);
        numbers::whole(&text).is_ok() || text.parse::<f64>().is_ok_and(f64::is_finite)
    };
    row.cells.iter().filter(is_number).count() * 2 > row.cells.len()
}
