//! Finds a file's delimiter, and the row at which its content starts.

use words::Problem;

use super::choices::Choices;
use super::columns::{self, Column};
use super::grid::{self, Cell, Row};
use super::sheet::Sheet;
use super::{guess, numbers, weights};

/// The first that fits best is taken. The comma is late, as it may be a decimal one.
pub(super) const DELIMITERS: [u8; 4] = *b"\t;,|";
/// The header is looked for in this many rows that are not empty.
pub(super) const TOP_ROWS: usize = 20;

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
    /// False if it starts with a row of numbers, or with a result.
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
    /// Each row has the delimiter, as when one column ends in it.
    is_in_each_row: bool,
}

/// What a file's first rows are held against.
#[derive(Clone, Copy)]
pub(super) struct Expected<'a> {
    pub sheet: Sheet,
    pub columns: &'a [Column],
    pub choices: &'a Choices,
    /// 0 unless the file is a deck, whose numbers need no header.
    pub attacks: usize,
}

impl Expected<'_> {
    /// How many cells of `row` are headers. A guess counts only if `is_likely` to be a header.
    fn headers_in(&self, row: &Row, is_likely: bool) -> usize {
        let may_be_chosen = !matches!(self.sheet, Sheet::Table(_)) || !has_amount(row);
        let is_known = |cell: &&Cell| {
            !columns::matching(&cell.text, self.columns).is_empty()
                || (may_be_chosen && !self.columns.is_empty() && self.choices.names(&cell.text))
                || (is_likely && guess::synonym(&cell.text, self.columns).is_some())
        };
        row.cells.iter().filter(is_known).count()
    }

    /// Whether a file of one column starts with a table's first result.
    fn is_result(&self, row: &Row) -> bool {
        let text = &row.cells[0].text;
        matches!(self.sheet, Sheet::Table(_))
            && !text.starts_with(['{', '[', '<'])
            && guess::near_miss(text, self.columns.iter()).is_none()
    }
}

/// The layout that fits best.
pub(super) fn detect(text: &str, expected: Expected) -> Layout {
    let [first, others @ ..] = DELIMITERS;
    // A pasted block of numbers may have only spaces between them.
    let others = others.into_iter().chain((expected.attacks > 0).then_some(b' '));
    let read = |delimiter| Layout::read(text, delimiter, expected);
    others.map(read).fold(read(first), |best, next| {
        // Where nothing fits, a fault says most.
        let says_more = best.start.fit == Fit::default() && next.fault.is_some();
        if next.start.fit > best.start.fit || says_more { next } else { best }
    })
}

impl Layout {
    fn read(text: &str, delimiter: u8, mut expected: Expected) -> Self {
        let (mut rows, fault) = grid::split(text, delimiter, grid::MOST_ROWS);
        if delimiter == b' ' {
            // A run of spaces is one gap, and a header's words could not be told from its cells.
            for (position, cell) in rows.iter_mut().flat_map(|row| row.cells.iter_mut().enumerate())
            {
                cell.position = position;
            }
            expected.columns = &[];
        }
        Self { fault, ..Self::of(rows, expected) }
    }

    pub fn of(rows: Vec<Row>, expected: Expected) -> Self {
        let mut start = Start::of(&rows, expected);
        start.fit.is_in_each_row = !rows.is_empty()
            && !expected.columns.is_empty()
            && rows.iter().all(|row| row.width > 1);
        Self { start, rows, fault: None }
    }
}

impl Start {
    fn of(rows: &[Row], expected: Expected) -> Self {
        let Expected { columns, attacks, .. } = expected;
        let top = &rows[..rows.len().min(TOP_ROWS)];
        // "Item" may as well be a result, and "Loot (d6)" a title.
        let wide = top.iter().position(|row| row.cells.len() > 1);
        let body = top.iter().position(|row| row.cells.len() > 1 && has_amount(row));
        let known = top.iter().enumerate().map(|(at, row)| {
            let is_likely = match wide {
                None => at == 0,
                Some(_) => row.cells.len() > 1 && body.is_none_or(|body| at < body),
            };
            expected.headers_in(row, is_likely)
        });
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
                    has_numbers: true,
                    has_number_per_attack: cells == attacks,
                    cells,
                    ..Fit::default()
                };
                Self { row: header.unwrap_or(first), has_header: header.is_some(), fit }
            }
            None => {
                let row = header(2);
                let cells = row.map_or(0, |row| top[row].cells.len());
                let has_numbers = row.is_some_and(|row| has_amount(&top[row]));
                let is_list =
                    row.is_none() && top.first().is_some_and(|row| expected.is_result(row));
                Self {
                    row: row.unwrap_or(0),
                    has_header: !has_numbers && !is_list,
                    fit: Fit { cells, has_numbers: has_numbers && attacks == 0, ..Fit::default() },
                }
            }
        }
    }
}

fn has_amount(row: &Row) -> bool {
    row.cells.iter().any(|cell| weights::is_amount(&cell.text))
}

/// Whether it is mostly numbers, so that one slip does not make it a title.
pub(super) fn is_numbers(row: &Row) -> bool {
    let is_number = |cell: &&Cell| {
        let text = grid::unescape(&cell.text);
        numbers::whole(&text).is_ok() || text.parse::<f64>().is_ok_and(f64::is_finite)
    };
    row.cells.iter().filter(is_number).count() * 2 > row.cells.len()
}
