//! Finds a file's delimiter and header, and which column is where.

use super::columns::Column;
use super::grid::{self, Row};
use super::names::plain;
use super::{MOST_PROBLEMS, Sheet, numbers};
use engine::json::Path;
use engine::pack::LARGEST_FILE;
use engine::problem::{Noun, shortened};
use words::Problem;
use words::unknown;

/// The first that fits best is taken. The comma is late, as it may be a decimal one.
const DELIMITERS: [u8; 4] = *b"\t;,|";
/// The header is looked for in this many rows that are not empty.
const TOP_ROWS: usize = 20;
/// Headers of columns that are the designer's own, and no part of the pack.
const REMARKS: [&str; 6] = ["note", "notes", "comment", "comments", "remark", "remarks"];

pub(super) struct File<'a> {
    /// The rows above the header.
    pub titles: Vec<Row>,
    /// Each column that it has, with its position.
    pub columns: Vec<(usize, &'a Column)>,
    /// The position and header of each column of remarks.
    pub remarks: Vec<(usize, String)>,
    pub rows: Vec<Row>,
}

impl File<'_> {
    /// The position of the column that holds what is at `path`.
    pub fn position(&self, path: &Path) -> Option<usize> {
        self.columns.iter().find(|(_, column)| path.is_within(&column.path)).map(|it| it.0)
    }

    /// What `row` says for what is at `path`, or "".
    pub fn says(&self, row: &Row, path: &Path) -> String {
        self.position(path).map(|at| grid::restore(row.cell(at))).unwrap_or_default()
    }
}

/// The header that `column` is exported under.
pub(super) fn title(column: &Column, columns: &[Column]) -> String {
    let short = grid::defuse(&column.title);
    let is_clear = !short.trim().is_empty()
        && matches!(meant(&short, columns)[..], [it] if it.path == column.path);
    column.full_title.clone().filter(|_| !is_clear).unwrap_or(short)
}

/// The columns that a header may mean. The sheet's own go before those that the pack adds, and a
/// number means none.
fn meant<'a>(cell: &str, columns: &'a [Column]) -> Vec<&'a Column> {
    let cell = grid::restore(cell);
    if numbers::whole(&cell).is_ok() {
        return Vec::new();
    }
    let word = plain(&cell);
    let fitting = || columns.iter().filter(|it| it.spellings.contains(&word));
    let is_certain = |it: &&Column| match &it.full_title {
        Some(full_title) => *full_title == cell,
        None => it.spellings[0] == word,
    };
    fitting().find(is_certain).map_or_else(|| fitting().collect(), |only| vec![only])
}

pub(super) fn read<'a>(
    text: &str,
    sheet: Sheet,
    columns: &'a [Column],
) -> Result<File<'a>, Vec<Problem>> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let refuse = |cause| Err(vec![Problem::new(cause)]);
    if text.len() > LARGEST_FILE {
        return refuse("the file is larger than 2 MB");
    }
    if text.starts_with("PK\u{3}\u{4}") || text.contains('\0') {
        return refuse("this is not text; in the spreadsheet, save the sheet as CSV");
    }
    if text.bytes().all(|it| it.is_ascii_whitespace() || DELIMITERS.contains(&it)) {
        return refuse("the file is empty");
    }
    let is_deck = matches!(sheet, Sheet::Deck(_));
    let attacks: Vec<&Column> = columns.iter().filter(|it| is_deck && it.is_needed).collect();
    // A pasted block of numbers may have only spaces between them.
    let delimiters = DELIMITERS.into_iter().chain(is_deck.then_some(b' '));
    let readings = delimiters.map(|delimiter| {
        let (mut rows, fault) = grid::split(text, delimiter);
        // A run of spaces is one gap.
        for row in rows.iter_mut().filter(|_| delimiter == b' ') {
            row.cells.iter_mut().enumerate().for_each(|(at, cell)| cell.0 = at);
        }
        let known = if delimiter == b' ' { &[] } else { columns };
        (Start::of(&rows, known, attacks.len()), rows, fault)
    });
    // Where nothing fits, a fault says most.
    let best = readings.reduce(|best, next| {
        let says_more = best.0.fit == (0, 0, 0) && next.2.is_some();
        if next.0.fit > best.0.fit || says_more { next } else { best }
    });
    let Some((start, mut rows, fault)) = best else { return refuse("the file is empty") };
    if let Some(fault) = fault {
        return Err(vec![fault]);
    }
    // Chats and wikis put a fence around a block.
    let is_fence = |row: &Row| matches!(&row.cells[..], [(_, only)] if only.starts_with("```"));
    if rows.len() > start.row + 1 {
        rows.pop_if(|row| is_fence(row));
    }
    if rows.is_empty() {
        return refuse("the file is empty");
    }
    let mut titles: Vec<Row> = rows.drain(..start.row).collect();
    titles.retain(|row| !row.cells[0].1.starts_with("sep=") && !is_fence(row));
    let mut remarks = Vec::new();
    let columns = if start.is_bare {
        bare(&rows[0], &attacks).map_err(|problem| vec![problem])?
    } else {
        let mut header = rows.remove(0);
        // Files that were joined end to end repeat it.
        rows.retain(|row| row.cells != header.cells);
        let is_remark =
            |cell: &str| REMARKS.contains(&&*plain(cell)) && meant(cell, columns).is_empty();
        remarks.extend(header.cells.extract_if(.., |it| is_remark(&it.1)));
        for row in &mut rows {
            row.cells.retain(|cell| remarks.iter().all(|it| it.0 != cell.0));
        }
        rows.retain(|row| !row.cells.is_empty());
        named(&header, columns)?
    };
    let file = File { titles, columns, remarks, rows };
    let problems: Vec<Problem> = strays(&file).take(MOST_PROBLEMS).collect();
    if problems.is_empty() { Ok(file) } else { Err(problems) }
}

/// The row at which a reading's content starts.
struct Start {
    row: usize,
    /// It is a row of numbers, and no header.
    is_bare: bool,
    /// The headers that are known; 1 for numbers, or 2 for one to each attack; and the cells.
    fit: (usize, usize, usize),
}

impl Start {
    fn of(rows: &[Row], columns: &[Column], attacks: usize) -> Self {
        let top = &rows[..rows.len().min(TOP_ROWS)];
        let known =
            |row: &Row| row.cells.iter().filter(|it| !meant(&it.1, columns).is_empty()).count();
        // Of equals, `max_by_key` takes the last.
        let best = top.iter().map(known).enumerate().rev().max_by_key(|it| it.1);
        if let Some((row, known @ 1..)) = best {
            return Self { row, is_bare: false, fit: (known, 0, 0) };
        }
        // A row as wide as the numbers below it is a header, however badly it is spelt.
        let wide = |least: usize| top.iter().position(|row| row.cells.len() >= least.max(2));
        match top.iter().position(is_numbers).filter(|_| attacks > 0) {
            Some(first) => {
                let width = top[first].cells.len();
                let row =
                    wide(width).filter(|it| *it < first && !columns.is_empty()).unwrap_or(first);
                Self {
                    row,
                    is_bare: row == first,
                    fit: (0, 1 + usize::from(width == attacks), width),
                }
            }
            None => {
                let row = wide(2).filter(|_| !columns.is_empty());
                let width = row.map_or(0, |row| top[row].cells.len());
                Self { row: row.unwrap_or(0), is_bare: false, fit: (0, 0, width) }
            }
        }
    }
}

/// Whether it is mostly numbers, so that one slip does not make it a title.
fn is_numbers(row: &Row) -> bool {
    let is_number = |cell: &&(usize, String)| {
        let cell = grid::restore(&cell.1);
        numbers::whole(&cell).is_ok() || cell.parse::<f64>().is_ok_and(f64::is_finite)
    };
    row.cells.iter().filter(is_number).count() * 2 > row.cells.len()
}

fn bare<'a>(first: &Row, attacks: &[&'a Column]) -> Result<Vec<(usize, &'a Column)>, Problem> {
    let (found, wanted) = (first.cells.len(), attacks.len());
    if found != wanted {
        let cause = format!(
            "{found} cells for the role's {wanted} attacks; add a header that says what each column is"
        );
        return Err(first.problem(None, cause));
    }
    Ok(first.cells.iter().map(|it| it.0).zip(attacks.iter().copied()).collect())
}

fn named<'a>(
    header: &Row,
    columns: &'a [Column],
) -> Result<Vec<(usize, &'a Column)>, Vec<Problem>> {
    let (mut found, mut problems) = (Vec::<(usize, &Column)>::new(), Vec::new());
    for (position, cell) in &header.cells {
        let shown = shortened(cell.trim());
        let full = |it: &Column| it.full_title.clone().unwrap_or_else(|| it.title.clone());
        let cause = match meant(cell, columns)[..] {
            [] => unknown(
                Noun::Column,
                &shown,
                &columns.iter().map(|it| it.title.as_str()).collect::<Vec<_>>(),
            ),
            [one, other, ..] => format!(
                "\"{shown}\" could be \"{}\" or \"{}\"; write one of those",
                full(one),
                full(other)
            ),
            [only] if found.iter().any(|it| it.1.path == only.path) => {
                format!("the column \"{}\" is there twice", only.title)
            }
            [only] => {
                found.push((*position, only));
                continue;
            }
        };
        problems.push(header.problem(Some(*position), cause));
    }
    problems.truncate(MOST_PROBLEMS);
    if problems.is_empty() { Ok(found) } else { Err(problems) }
}

/// What would be dropped in silence: numbers above the header, and cells under none.
fn strays(file: &File) -> impl Iterator<Item = Problem> {
    let is_data = |row: &&Row| {
        row.cells.len() > 1 && row.cells.len() >= file.columns.len() && is_numbers(row)
    };
    let above = file.titles.iter().filter(is_data);
    let above = above.map(|row| row.problem(None, "this row is above the header".to_owned()));
    above.chain(file.rows.iter().filter_map(|row| {
        let (at, cell) =
            row.cells.iter().find(|(at, _)| file.columns.iter().all(|it| it.0 != *at))?;
        let cause = format!(
            "\"{}\" is under no header; a cell that holds the delimiter needs quotes",
            shortened(cell)
        );
        Some(row.problem(Some(*at), cause))
    }))
}
