//! Text as rows of cells, and back.

use ::csv::{ReaderBuilder, Writer};

use words::Problem;

const MOST_ROWS: usize = 2_000;
const MOST_CELLS: usize = 200;

/// A row that is not empty.
pub(super) struct Row {
    pub line: usize,
    /// Those that are not empty, each with its position from 0.
    pub cells: Vec<(usize, String)>,
}

impl Row {
    pub fn cell(&self, position: usize) -> &str {
        self.cells.iter().find(|it| it.0 == position).map_or("", |it| &it.1)
    }

    pub fn problem(&self, position: Option<usize>, cause: String) -> Problem {
        Problem::new(cause).on_line(self.line, position.map(|position| position + 1))
    }
}

/// The rows as far as they can be read with this delimiter, and what stopped the reading.
pub(super) fn split(text: &str, delimiter: u8) -> (Vec<Row>, Option<Problem>) {
    let (bytes, open_quote) = tidy(text, delimiter);
    let mut builder = ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).delimiter(delimiter);
    let (mut rows, mut counted, mut line) = (Vec::new(), 0, 1);
    for record in reader.from_reader(&bytes[..]).into_records().flatten() {
        // The reader's own position is before any empty lines that it skipped.
        let start = record.position().map_or(counted, |it| it.byte() as usize).max(counted);
        let start = start + bytes[start..].iter().take_while(|it| **it == b'\n').count();
        line += bytes[counted..start].iter().filter(|it| **it == b'\n').count();
        counted = start;
        let filled = record.iter().enumerate().filter(|(_, cell)| !trim(cell).is_empty());
        let cells = filled.take(MOST_CELLS + 1).map(|(at, cell)| (at, cell.to_owned())).collect();
        let row = Row { line, cells };
        if row.cells.len() > MOST_CELLS || (rows.len() == MOST_ROWS && !row.cells.is_empty()) {
            let cause = "a file may have at most 2,000 rows of 200 cells".to_owned();
            return (rows, Some(row.problem(None, cause)));
        }
        if !row.cells.is_empty() {
            rows.push(row);
        }
    }
    let cause = "a quote (\") opens here and is never closed";
    (rows, open_quote.map(|line| Problem::new(cause).on_line(line, None)))
}

/// Ends each line with LF and drops the spaces before an opening quote, which the reader would take
/// for text. Also finds the line of a quote that is left open, which the reader would let pass.
fn tidy(text: &str, delimiter: u8) -> (Vec<u8>, Option<usize>) {
    let mut tidy = Vec::with_capacity(text.len());
    let (mut line, mut open, mut blank_from) = (1, None, Some(0));
    let mut bytes = text.bytes().peekable();
    while let Some(mut byte) = bytes.next() {
        match (byte, open, blank_from) {
            (b'"', Some(_), _) if bytes.peek() == Some(&b'"') => tidy.extend(bytes.next()),
            (b'"', Some(_), _) => open = None,
            (b'"', None, Some(start)) => {
                tidy.truncate(start);
                open = Some(line);
            }
            (b'\r', None, _) => byte = bytes.next_if_eq(&b'\n').unwrap_or(b'\n'),
            _ => {}
        }
        tidy.push(byte);
        line += usize::from(byte == b'\n');
        if open.is_none() && (byte == delimiter || byte == b'\n') {
            blank_from = Some(tidy.len());
        } else if byte != b' ' {
            blank_from = None;
        }
    }
    (tidy, open)
}

pub(super) fn join(rows: &[Vec<String>]) -> String {
    let mut writer = Writer::from_writer(Vec::new());
    // Rows of one length cannot fail to go into memory.
    rows.iter().for_each(|row| _ = writer.write_record(row));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

fn trim(cell: &str) -> &str {
    cell.trim_matches(|it: char| it.is_whitespace() || ['\u{200b}', '\u{feff}'].contains(&it))
}

/// Whether a spreadsheet could run it as a formula, or [`restore`] would tidy it.
fn needs_guard(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\'', '＝', '＋', '－', '＠'])
        || trim(text) != text
        || text.contains('\r')
}

/// Puts an apostrophe before text that must stay as it is.
pub(super) fn defuse(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

/// What a cell says.
pub(super) fn restore(cell: &str) -> String {
    match cell.trim_start().strip_prefix('\'') {
        Some(text) if needs_guard(text) => text.to_owned(),
        _ => trim(cell).replace("\r\n", "\n").replace('\r', "\n"),
    }
}
