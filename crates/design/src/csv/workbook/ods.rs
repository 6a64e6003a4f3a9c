//! Reads OpenDocument's format. `calamine` writes out every repeated row and cell at once, so the
//! content is measured first. That pass also finds what `calamine` does not tell: percentages,
//! merged cells, hidden rows and formulas with no result.

use std::io::{BufReader, Cursor, Read};
use std::ops::Range;

use calamine::{Ods, Reader, SheetVisible};
use quick_xml::events::{BytesStart, Event};
use words::{Problem, t};

use super::collect::{Collector, Position};
use super::damaged;
use super::limits::{self, Budget, Zip};
use crate::csv::Worksheet;

pub(super) const CONTENT: &str = "content.xml";
/// Each stands directly or indirectly within the one before.
const LEVELS: [&[&str]; 3] =
    [&["table:table"], &["table:table-row"], &["table:table-cell", "table:covered-table-cell"]];

pub(super) fn read(
    bytes: &[u8],
    zip: &mut Zip,
    most_rows: usize,
) -> Result<Vec<Worksheet>, Problem> {
    let manifest = zip.by_name("META-INF/manifest.xml").map_err(damaged)?;
    if std::io::read_to_string(manifest).map_err(damaged)?.contains("encryption-data") {
        return Err(Problem::new(t!("csv-workbook-old")));
    }
    let marks = measure(zip.by_name(CONTENT).map_err(damaged)?)?;
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::new(most_rows));
    limits::check_names(book.sheets_metadata())?;
    for (sheet, marks) in book.sheets_metadata().to_vec().into_iter().zip(marks) {
        let range = book.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().map_or((0, 0), |(top, left)| (top as usize, left as usize));
        let mut cells = Collector::new(&mut budget);
        for (row, column, value) in range.used_cells() {
            let at = (top + row, left + column);
            cells.add(at, value, marks.percentages.binary_search(&at).is_ok())?;
        }
        marks.no_results.iter().try_for_each(|at| cells.add_formula_without_result(*at))?;
        marks.merged.iter().try_for_each(|(at, last)| cells.merge_down(*at, *last))?;
        let is_hidden = sheet.visible != SheetVisible::Visible;
        sheets.push(Worksheet {
            name: sheet.name,
            is_hidden,
            rows: cells.finish(),
            hidden_rows: marks.hidden_rows,
        });
    }
    Ok(sheets)
}

#[derive(Default)]
struct Marks {
    /// In order.
    percentages: Vec<Position>,
    no_results: Vec<Position>,
    /// With the last row of each.
    merged: Vec<(Position, usize)>,
    hidden_rows: Vec<Range<usize>>,
}

#[derive(Default)]
struct Measure {
    budget: Budget,
    sheets: Vec<Marks>,
    /// How many of the [`LEVELS`] are open.
    depth: usize,
    /// Those that the open row and the open cell are repeated in.
    rows: Range<usize>,
    columns: Range<usize>,
    /// Of the sheet so far, up to its last cell that is not empty.
    width: usize,
    area: usize,
}

fn measure(content: impl Read) -> Result<Vec<Marks>, Problem> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    let (mut measure, mut buffer) = (Measure::default(), Vec::new());
    let level = |name: &str| LEVELS.iter().position(|names| names.contains(&name));
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer).map_err(damaged)?;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                let is_empty = matches!(event, Event::Empty(_));
                match level(tag.name().as_ref()) {
                    Some(level) if level != measure.depth => return Err(damaged(())),
                    Some(level) => {
                        measure.open(level, tag, is_empty)?;
                        measure.depth += usize::from(!is_empty);
                    }
                    None if tag.name().as_ref() == "text:s" => {
                        measure.text(count(tag, "text:c")?)?
                    }
                    None => measure.text(1)?,
                }
            }
            Event::End(tag) => measure.depth = level(tag.name().as_ref()).unwrap_or(measure.depth),
            Event::Eof => break,
            other => measure.text(other.len())?,
        }
    }
    measure.sheets.iter_mut().for_each(|marks| marks.percentages.sort_unstable());
    Ok(measure.sheets)
}

impl Measure {
    fn open(&mut self, level: usize, tag: &BytesStart, is_empty: bool) -> Result<(), Problem> {
        let next = |last: &Range<usize>, repeats: usize| last.end..last.end.saturating_add(repeats);
        match level {
            0 => {
                attribute(tag, "table:name")?.ok_or_else(|| damaged(()))?;
                (self.rows, self.width, self.area) = (0..0, 0, 0);
                self.sheets.push(Marks::default());
                limits::check_sheets(self.sheets.len())
            }
            1 => {
                self.rows = next(&self.rows, count(tag, "table:number-rows-repeated")?);
                self.columns = 0..0;
                if attribute(tag, "table:visibility")?.is_some_and(|own| own != "visible")
                    && let Some(marks) = self.sheets.last_mut()
                {
                    marks.hidden_rows.push(self.rows.clone());
                }
                Ok(())
            }
            _ => {
                self.columns = next(&self.columns, count(tag, "table:number-columns-repeated")?);
                self.cell(tag, is_empty)
            }
        }
    }

    fn cell(&mut self, tag: &BytesStart, is_empty: bool) -> Result<(), Problem> {
        let holds_something = |key: &str| key.starts_with("office:") || key == "table:formula";
        let mut is_blank = true;
        for own in tag.attributes().with_checks(false) {
            is_blank &= !holds_something(own.map_err(damaged)?.key.as_ref());
        }
        // A spreadsheet pads each sheet with a million rows of these.
        if is_blank {
            return Ok(());
        }
        self.width = self.width.max(self.columns.end);
        let area = self.rows.end.saturating_mul(self.width);
        let repeats = self.rows.len().saturating_mul(self.columns.len());
        let value =
            ["office:string-value", "office:date-value", "office:time-value", "table:formula"];
        let mut bytes = 0;
        for name in value {
            bytes += attribute(tag, name)?.map_or(0, |text| text.len());
        }
        self.budget.spend(area - self.area, bytes.saturating_mul(repeats))?;
        self.area = area;

        let (kind, span) =
            (attribute(tag, "office:value-type")?, count(tag, "table:number-rows-spanned")?);
        let all =
            self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (row, column)));
        let Some(marks) = self.sheets.last_mut() else { return Ok(()) };
        match kind.as_deref() {
            Some("percentage") => marks.percentages.extend(all),
            None if is_empty && attribute(tag, "table:formula")?.is_some() => {
                marks.no_results.extend(all)
            }
            _ => {}
        }
        if span > 1 {
            marks.merged.push((
                (self.rows.start, self.columns.start),
                self.rows.start.saturating_add(span - 1),
            ));
        }
        Ok(())
    }

    /// Counts text within a cell, as often as that is repeated.
    fn text(&mut self, bytes: usize) -> Result<(), Problem> {
        let repeats = self.rows.len().saturating_mul(self.columns.len());
        self.budget
            .spend(0, if self.depth == LEVELS.len() { bytes.saturating_mul(repeats) } else { 0 })
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>, Problem> {
    Ok(tag.try_get_attribute(name).map_err(damaged)?.map(|own| own.value.into_owned()))
}

/// How often something is there, which is once unless it says so.
fn count(tag: &BytesStart, name: &str) -> Result<usize, Problem> {
    match attribute(tag, name)?.map(|text| text.parse::<u32>()) {
        None => Ok(1),
        Some(Ok(count @ 1..)) => Ok(count as usize),
        Some(_) => Err(damaged(())),
    }
}
