//! Reads a file's header, to find which column is where.

use engine::json::Path;
use engine::pack::{LARGEST_FILE, MOST_FAULTS};
use engine::problem::{Noun, shortened};
use words::{Problem, t};

use super::columns::{self, Column};
use super::grid::{self, Cell, Row};
use super::layout::{self, DELIMITERS, Layout, is_numbers};
use super::names::plain;
use super::sheet::Sheet;

/// Headers of columns that are the designer's own, and no part of the pack.
const REMARKS: [&str; 6] = ["note", "notes", "comment", "comments", "remark", "remarks"];

pub(super) struct File<'a> {
    /// The rows above the header.
    pub titles: Vec<Row>,
    /// Each column that it has, with its position.
    pub columns: Vec<(usize, &'a Column)>,
    /// The header of each column of remarks.
    pub remarks: Vec<Cell>,
    pub rows: Vec<Row>,
    /// The line and the label of each row that was left out for summing up the others.
    pub totals: Vec<(usize, String)>,
}

impl File<'_> {
    /// The position of the column that holds what is at `path`.
    pub fn position(&self, path: &Path) -> Option<usize> {
        let found = self.columns.iter().find(|(_, column)| path.is_within(&column.path));
        found.map(|(position, _)| *position)
    }

    /// The text that `row` has for what is at `path`, or "".
    pub fn text(&self, row: &Row, path: &Path) -> String {
        self.position(path).map(|at| grid::unescape(row.text_at(at))).unwrap_or_default()
    }

    /// Each row that ends too soon, with the first column that it lacks.
    pub fn short_rows(&self) -> impl Iterator<Item = (&Row, &Column)> {
        self.rows.iter().filter_map(|row| {
            let (_, column) = self.columns.iter().find(|(at, _)| *at >= row.width)?;
            Some((row, *column))
        })
    }
}

/// People leave out empty cells at the end of a row. But one that lacks a number which the others
/// all have has more likely lost a delimiter, as in `57` for `5,7`.
pub(super) fn check_short_rows(file: &File) -> Result<(), Vec<Problem>> {
    let is_usual = |position: usize| {
        let mut whole = file.rows.iter().filter(|row| row.width > position).peekable();
        whole.peek().is_some() && whole.all(|row| !row.text_at(position).is_empty())
    };
    let usual = file.columns.iter().filter(|(at, column)| column.holds_numbers() && is_usual(*at));
    let usual: Vec<&(usize, &Column)> = usual.collect();
    let problems = file.rows.iter().filter_map(|row| {
        let (_, column) = usual.iter().find(|(at, _)| *at >= row.width)?;
        Some(row.problem(None, t!("csv-short-row", column = column.title.as_str())))
    });
    let problems: Vec<Problem> = problems.take(MOST_FAULTS).collect();
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

pub(super) fn read<'a>(
    text: &str,
    sheet: Sheet,
    columns: &'a [Column],
) -> Result<File<'a>, Vec<Problem>> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    check_text(text).map_err(|cause| vec![Problem::new(cause)])?;
    let is_deck = matches!(sheet, Sheet::Deck(_));
    let attacks: Vec<&Column> =
        columns.iter().filter(|column| is_deck && column.is_required).collect();
    let Layout { mut rows, start, fault } = layout::detect(text, columns, attacks.len());
    if let Some(fault) = fault {
        return Err(vec![fault]);
    }
    if rows.len() > start.row + 1 {
        rows.pop_if(|row| is_code_fence(row));
    }
    if rows.is_empty() {
        return Err(vec![Problem::new(t!("csv-empty-file"))]);
    }
    let mut titles: Vec<Row> = rows.drain(..start.row).collect();
    titles.retain(|row| !row.cells[0].text.starts_with("sep=") && !is_code_fence(row));
    let (columns, remarks) = if start.has_header {
        let mut header = rows.remove(0);
        // Files that were joined end to end repeat it.
        rows.retain(|row| row.cells != header.cells);
        let remarks = take_remarks(&mut header, &mut rows, columns);
        (by_header(&header, columns)?, remarks)
    } else {
        (by_order(&rows[0], &attacks).map_err(|problem| vec![problem])?, Vec::new())
    };
    let file = File { titles, columns, remarks, rows, totals: Vec::new() };
    let problems: Vec<Problem> = stray_cells(&file).take(MOST_FAULTS).collect();
    if problems.is_empty() { Ok(file) } else { Err(problems) }
}

fn check_text(text: &str) -> Result<(), String> {
    if text.len() > LARGEST_FILE {
        Err(t!("csv-too-large", megabytes = LARGEST_FILE / 1_000_000))
    } else if text.starts_with("PK\u{3}\u{4}") || text.contains('\0') {
        Err(t!("csv-not-text"))
    } else if text.bytes().all(|byte| byte.is_ascii_whitespace() || DELIMITERS.contains(&byte)) {
        Err(t!("csv-empty-file"))
    } else {
        Ok(())
    }
}

/// Chats and wikis put one before and after a block.
fn is_code_fence(row: &Row) -> bool {
    matches!(&row.cells[..], [only] if only.text.starts_with("```"))
}

/// Removes the columns of remarks, and returns their headers.
fn take_remarks(header: &mut Row, rows: &mut Vec<Row>, columns: &[Column]) -> Vec<Cell> {
    let is_remark = |cell: &mut Cell| {
        REMARKS.contains(&&*plain(&cell.text)) && columns::matching(&cell.text, columns).is_empty()
    };
    let remarks: Vec<Cell> = header.cells.extract_if(.., is_remark).collect();
    rows.retain_mut(|row| {
        let is_remark = |cell: &mut Cell| remarks.iter().any(|head| head.position == cell.position);
        let taken: Vec<Cell> = row.cells.extract_if(.., is_remark).collect();
        row.remark = taken.into_iter().next().map(|cell| cell.text);
        !row.cells.is_empty()
    });
    remarks
}

/// The columns of a deck without a header: one for each attack.
fn by_order<'a>(first: &Row, attacks: &[&'a Column]) -> Result<Vec<(usize, &'a Column)>, Problem> {
    if first.cells.len() != attacks.len() {
        let cause = t!("csv-header-needed", cells = first.cells.len(), attacks = attacks.len());
        return Err(first.problem(None, cause));
    }
    Ok(first.cells.iter().map(|cell| cell.position).zip(attacks.iter().copied()).collect())
}

fn by_header<'a>(
    header: &Row,
    columns: &'a [Column],
) -> Result<Vec<(usize, &'a Column)>, Vec<Problem>> {
    let (mut found, mut problems) = (Vec::<(usize, &Column)>::new(), Vec::new());
    for cell in &header.cells {
        let shown = shortened(cell.text.trim());
        let cause = match columns::matching(&cell.text, columns)[..] {
            [] => {
                let titles: Vec<&str> = columns.iter().map(|column| &*column.title).collect();
                words::unknown(Noun::Column, &shown, &titles)
            }
            [one, other, ..] => t!(
                "csv-ambiguous-column",
                header = shown,
                one = one.unique_title(),
                other = other.unique_title(),
            ),
            [only] if found.iter().any(|(_, column)| column.path == only.path) => {
                t!("csv-repeated-column", column = only.title.as_str())
            }
            [only] => {
                found.push((cell.position, only));
                continue;
            }
        };
        problems.push(header.problem(Some(cell.position), cause));
    }
    problems.truncate(MOST_FAULTS);
    if problems.is_empty() { Ok(found) } else { Err(problems) }
}

/// What would be dropped in silence: numbers above the header, and cells under none.
fn stray_cells(file: &File) -> impl Iterator<Item = Problem> {
    let is_data = |row: &&Row| {
        row.cells.len() > 1 && row.cells.len() >= file.columns.len() && is_numbers(row)
    };
    let above = file.titles.iter().filter(is_data);
    let above = above.map(|row| row.problem(None, t!("csv-above-header")));
    above.chain(file.rows.iter().filter_map(|row| {
        let is_stray = |cell: &&Cell| file.columns.iter().all(|(at, _)| *at != cell.position);
        let cell = row.cells.iter().find(is_stray)?;
        Some(row.problem(Some(cell.position), t!("csv-no-header", cell = shortened(&cell.text))))
    }))
}
