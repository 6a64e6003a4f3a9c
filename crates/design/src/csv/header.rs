//! Parts a file into its titles, its header and its rows.

use engine::json::Path;
use engine::pack::{LARGEST_FILE, MOST_FAULTS};
use engine::problem::shortened;
use words::{Problem, t};

use super::columns::Column;
use super::grid::{self, Cell, Cells, Row};
use super::guess::{Heading, Meaning};
use super::layout::{self, DELIMITERS, Expected, Layout, is_numbers};
use super::weights;

/// A file's rows, before its columns are known.
pub(super) struct Parts {
    /// The rows above the header.
    pub titles: Vec<Row>,
    pub header: Option<Row>,
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub(super) struct File<'a> {
    /// The rows above the header.
    pub titles: Vec<Row>,
    pub header: Option<Row>,
    /// Each column that it has, with its position.
    pub columns: Vec<(usize, &'a Column)>,
    pub rows: Vec<Row>,
    /// The line and the label of each row that was left out for summing up the others.
    pub totals: Vec<(usize, String)>,
    /// What was assumed in reading it, in words.
    pub assumed: Vec<String>,
}

impl File<'_> {
    /// The position of the column that holds what is at `path`.
    pub fn position(&self, path: &Path) -> Option<usize> {
        let found = self.columns.iter().find(|(_, column)| path.is_within(&column.path));
        found.map(|(position, _)| *position)
    }

    /// Whether it has `column`, or a part of it.
    pub fn has(&self, column: &Column) -> bool {
        self.columns.iter().any(|(_, own)| own.path.is_within(&column.path))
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

/// Finds the header, if there is one, between the titles and the rows.
pub(super) fn split(cells: Cells, expected: Expected) -> Result<Parts, Problem> {
    let Layout { mut rows, start, fault } = match cells {
        Cells::Text(text) => {
            let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
            check_text(text).map_err(Problem::new)?;
            layout::detect(text, expected)
        }
        Cells::Worksheet(worksheet) => Layout::of(worksheet.rows.clone()?, expected),
    };
    if let Some(fault) = fault {
        return Err(fault);
    }
    if rows.len() > start.row + 1 {
        rows.pop_if(|row| is_code_fence(row));
    }
    let is_noise = |row: &Row| row.cells[0].text.starts_with("sep=") || is_code_fence(row);
    let first = start.row
        + rows
            .iter()
            .skip(start.row)
            .take(1)
            .filter(|row| is_noise(row) && row.cells.len() == 1)
            .count();
    if rows.len() <= first {
        return Err(Problem::new(t!("csv-empty-file")));
    }
    let mut titles: Vec<Row> = rows.drain(..first).collect();
    titles.retain(|row| !is_noise(row));
    let header = expected.choices.has_header.unwrap_or(start.has_header).then(|| rows.remove(0));
    // Files that were joined end to end repeat it.
    rows.retain(|row| header.as_ref().is_none_or(|header| row.cells != header.cells));
    Ok(Parts { titles, header, rows })
}

/// The file without the columns that are left out.
pub(super) fn read<'a>(parts: Parts, headings: &[Heading<'a>]) -> Result<File<'a>, Vec<Problem>> {
    let Parts { titles, header, mut rows } = parts;
    let (mut columns, mut left_out, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for heading in headings {
        match &heading.meaning {
            Meaning::Column(column, _) => columns.push((heading.position, *column)),
            Meaning::LeftOut => left_out.push(heading.position),
            Meaning::Fault(problem) => problems.push(problem.clone()),
            Meaning::Open => {}
        }
    }
    rows.retain_mut(|row| {
        let taken: Vec<Cell> =
            row.cells.extract_if(.., |cell| left_out.contains(&cell.position)).collect();
        row.remark = taken.into_iter().map(|cell| cell.text).find(|text| !weights::is_amount(text));
        !row.cells.is_empty()
    });
    let assumed = headings.iter().filter_map(Heading::note).collect();
    let file = File { titles, header, columns, rows, totals: Vec::new(), assumed };
    if problems.is_empty() {
        problems.extend(stray_cells(&file).take(MOST_FAULTS));
    }
    problems.dedup();
    problems.truncate(MOST_FAULTS);
    if problems.is_empty() { Ok(file) } else { Err(problems) }
}

pub(super) fn check_text(text: &str) -> Result<(), String> {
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
