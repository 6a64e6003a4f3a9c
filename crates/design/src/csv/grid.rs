//! Text as rows of cells, and back.

use std::ops::Range;

use ::csv::Writer;
use csv_core::{ReadFieldResult, ReaderBuilder};
use engine::problem::shortened;
use words::{Problem, t};

pub(super) const MOST_ROWS: usize = 2_000;
pub(super) const MOST_CELLS: usize = 200;
/// A spreadsheet runs a cell that starts with one of these.
pub(super) const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// A spreadsheet that parts cells by semicolons or tabs starts a new one after each of these. It
/// ignores our quotes, which it finds in the middle of a cell.
const BREAKS: [char; 4] = [';', '\t', '\n', '\r'];

/// A row that is not empty.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub line: usize,
    /// Those that are not empty.
    pub cells: Vec<Cell>,
    /// How many cells it has, with the empty ones.
    pub width: usize,
    /// Its first words in a column that is left out, which are not among `cells`.
    pub remark: Option<String>,
    /// The whole of a name that had to be shortened.
    pub long_name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    /// In its row, from 0.
    pub position: usize,
    pub text: String,
    pub flaw: Option<Flaw>,
}

/// Why a workbook's cell does not hold what was typed into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "workbooks"), allow(dead_code))]
pub(super) enum Flaw {
    Date,
    /// Such as `#REF!`.
    Error,
    /// A formula that no spreadsheet has worked out yet.
    NoResult,
}

/// One sheet of a workbook.
#[derive(Clone, Debug)]
pub struct Worksheet {
    pub name: String,
    pub is_hidden: bool,
    /// One that is too large does not keep the others from being read.
    pub(super) rows: Result<Vec<Row>, Problem>,
    /// In order, and counted from 0.
    pub(super) hidden_rows: Vec<Range<usize>>,
}

impl Worksheet {
    pub(super) fn hides(&self, line: usize) -> bool {
        let at = self.hidden_rows.partition_point(|rows| rows.end < line);
        self.hidden_rows.get(at).is_some_and(|rows| rows.start < line)
    }
}

/// Where rows come from.
#[derive(Clone, Copy)]
pub enum Cells<'a> {
    /// A CSV file, or a pasted block.
    Text(&'a str),
    Worksheet(&'a Worksheet),
}

impl Cell {
    /// Why it does not hold what was typed into it, if it does not.
    pub fn fault(&self) -> Option<String> {
        Some(match self.flaw? {
            Flaw::Date => t!("csv-cell-date", cell = shortened(&self.text)),
            Flaw::Error => t!("csv-cell-error", cell = shortened(&self.text)),
            Flaw::NoResult => t!("csv-cell-no-result"),
        })
    }
}

impl Row {
    pub fn text_at(&self, position: usize) -> &str {
        self.cells.iter().find(|cell| cell.position == position).map_or("", |cell| &cell.text)
    }

    /// Changes a cell that is not empty.
    pub fn set_text(&mut self, position: usize, text: String) {
        if let Some(cell) = self.cells.iter_mut().find(|cell| cell.position == position) {
            *cell = Cell { position, text, flaw: None };
        }
    }

    pub fn problem(&self, position: Option<usize>, cause: String) -> Problem {
        Problem::new(cause).on_line(self.line, position.map(|position| position + 1))
    }
}

/// The rows as far as they can be read with this delimiter, and what stopped the reading.
///
/// It asks the `csv` crate's parser for one cell at a time, because the reader of whole records
/// takes a quote after a space for text, and lets a quote that is never closed pass.
pub(super) fn split(text: &str, delimiter: u8, most_rows: usize) -> (Vec<Row>, Option<Problem>) {
    // With a final line end, only an open quote leaves a cell unfinished.
    let text = format!("{text}\n");
    let input = text.as_bytes();
    let mut parser = ReaderBuilder::new().delimiter(delimiter).build();
    let mut output = vec![0; input.len()];
    let (mut rows, mut offset, mut row_start, mut line) = (Vec::new(), 0, 0, 1);
    loop {
        offset += leading(&input[offset..], b"\r\n");
        if offset == input.len() {
            return (rows, None);
        }
        line += line_ends(&input[row_start..offset]);
        row_start = offset;
        let (mut row, mut fault) = (Row { line, ..Row::default() }, None);
        for position in 0.. {
            if delimiter != b' ' {
                offset += spaces_before_quote(&input[offset..]);
            }
            let (result, read, written) = parser.read_field(&input[offset..], &mut output);
            let cell = String::from_utf8_lossy(&output[..written]);
            if !trim(&cell).is_empty() {
                if row.cells.len() == MOST_CELLS || rows.len() == most_rows {
                    return (rows, Some(row.problem(None, too_many(most_rows))));
                }
                row.cells.push(Cell { position, text: cell.into_owned(), flaw: None });
            }
            let ReadFieldResult::Field { record_end } = result else {
                let line = line + line_ends(&input[row_start..offset]);
                fault = Some(Problem::new(t!("csv-open-quote")).on_line(line, None));
                break;
            };
            offset += read;
            row.width = position + 1;
            if record_end {
                break;
            }
        }
        if !row.cells.is_empty() {
            rows.push(row);
        }
        if fault.is_some() {
            return (rows, fault);
        }
    }
}

pub(super) fn too_many(most_rows: usize) -> String {
    match most_rows {
        MOST_ROWS => t!("csv-too-many"),
        _ => t!("translation-too-many-rows", rows = most_rows, cells = MOST_CELLS),
    }
}

/// How many bytes at the start of `input` are among `bytes`.
fn leading(input: &[u8], bytes: &[u8]) -> usize {
    input.iter().take_while(|byte| bytes.contains(byte)).count()
}

fn spaces_before_quote(input: &[u8]) -> usize {
    let spaces = leading(input, b" ");
    if input.get(spaces) == Some(&b'"') { spaces } else { 0 }
}

/// Counts LF, CRLF and CR.
fn line_ends(input: &[u8]) -> usize {
    let bytes = input.iter().filter(|byte| b"\r\n".contains(byte)).count();
    bytes - input.windows(2).filter(|pair| pair == b"\r\n").count()
}

/// The rows with commas. Unless it is all ASCII it starts with a byte-order mark, without which
/// Excel takes it for Windows-1252.
pub(super) fn join(rows: &[Vec<String>]) -> String {
    let mut writer = Writer::from_writer(Vec::new());
    for row in rows {
        // Writing rows of one length to memory cannot fail.
        _ = writer.write_record(row);
    }
    let text = String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default();
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

pub(super) fn trim(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || ['\u{200b}', '\u{feff}'].contains(&c))
}

/// Whether a spreadsheet could run it as a formula, or [`unescape`] would change it.
fn needs_escape(text: &str) -> bool {
    text.starts_with(FORMULA_SIGNS)
        || text.starts_with('\'')
        || trim(text) != text
        || text.contains('\r')
}

/// Passes each part of `text` that would be a formula after a break through `change`.
fn change_inner_formulas(text: &str, change: fn(&str) -> String) -> String {
    let is_formula =
        |part: &str| part.trim_start_matches(['\'', '"', ' ']).starts_with(FORMULA_SIGNS);
    let parts = text.split_inclusive(BREAKS).enumerate();
    parts
        .map(|(at, part)| if at > 0 && is_formula(part) { change(part) } else { part.into() })
        .collect()
}

/// Puts an apostrophe before text that must stay as it is.
pub(super) fn escape(text: &str) -> String {
    let text = change_inner_formulas(text, |part| format!("'{part}"));
    if needs_escape(&text) { format!("'{text}") } else { text }
}

/// The text that a cell stands for.
pub(super) fn unescape(cell: &str) -> String {
    let text = match cell.trim_start().strip_prefix('\'') {
        Some(text) if needs_escape(text) => text.to_owned(),
        _ => trim(cell).replace("\r\n", "\n").replace('\r', "\n"),
    };
    change_inner_formulas(&text, |part| part.strip_prefix('\'').unwrap_or(part).to_owned())
}
