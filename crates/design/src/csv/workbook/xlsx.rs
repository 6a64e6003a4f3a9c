//! Reads Excel's format, one cell at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufReader, Cursor, Read};
use std::ops::Range;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use quick_xml::events::{BytesStart, Event};
use words::Problem;

use super::collect::{Collector, Position};
use super::damaged;
use super::limits::{self, Budget, Zip};
use crate::csv::Worksheet;

/// About what `calamine` keeps for a style, besides its names.
const STYLE_BYTES: usize = 300;

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn read(
    bytes: &[u8],
    zip: &mut Zip,
    most_rows: usize,
) -> Result<Vec<Worksheet>, Problem> {
    let mut marks = Marks::default();
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        let name = file_name(&part.name().map_err(damaged)?);
        measure(part, &name, &mut marks)?;
    }
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::new(most_rows));
    limits::check_names(book.sheets_metadata())?;
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet {
            let mut cells = Collector::new(&mut budget);
            collect(&mut book, &sheet.name, &mut cells)?;
            let is_hidden = sheet.visible != SheetVisible::Visible;
            let hidden_rows = marks.take_hidden_rows(&sheet.name).unwrap_or_default();
            sheets.push(Worksheet {
                name: sheet.name,
                is_hidden,
                rows: cells.finish(),
                hidden_rows,
            });
        }
    }
    Ok(sheets)
}

/// Which rows are hidden, which `calamine` does not tell. A sheet's name leads to an id, that to a
/// part, and that to its rows.
#[derive(Default)]
struct Marks {
    ids: BTreeMap<String, String>,
    parts: BTreeMap<String, String>,
    hidden_rows: BTreeMap<String, Vec<Range<usize>>>,
}

impl Marks {
    fn take_hidden_rows(&mut self, sheet: &str) -> Option<Vec<Range<usize>>> {
        self.hidden_rows.remove(self.parts.get(self.ids.get(sheet)?)?)
    }
}

fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase()
}

fn position((row, column): (u32, u32)) -> Position {
    (row as usize, column as usize)
}

/// A reader gives either a cell's style or its formula, so there is a pass for each.
fn collect(book: &mut Book, name: &str, cells: &mut Collector) -> Result<(), Problem> {
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
    let mut has_empty = false;
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let value = Data::from(cell.get_value().clone());
        has_empty |= value == Data::Empty;
        let is_percent =
            matches!(value, Data::Float(_)) && reader.styles().get(style).is_some_and(is_percent);
        cells.add(position(cell.get_position()), &value, is_percent)?;
        if cells.is_full() {
            return Ok(());
        }
    }
    drop(reader);
    if has_empty {
        let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            if cell.formula.is_some() && cell.value == DataRef::Empty {
                cells.add_formula_without_result(position(cell.pos))?;
            }
        }
    }
    let merged = book.merge_cells_by_sheet_name(name).map_err(damaged)?;
    merged.iter().try_for_each(|area| cells.merge_down(position(area.start), position(area.end).0))
}

/// A sign in quotes or behind a backslash is only shown, and does not multiply by 100.
fn is_percent(style: &Style) -> bool {
    style.number_format.as_ref().is_some_and(|format| {
        format.format_code.replace("\\%", "").split('"').step_by(2).any(|part| part.contains('%'))
    })
}

/// Refuses a part that would cost far more than its size: each style gets a copy of its font and
/// its format, each shared text a place in a list, and each sheet a reading of the part it names.
fn measure(part: impl Read, name: &str, marks: &mut Marks) -> Result<(), Problem> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(part));
    reader.config_mut().check_end_names = false;
    let (mut buffer, mut seen) = (Vec::new(), BTreeSet::new());
    let (mut styles, mut texts, mut longest) = (0_usize, 0, 0);
    let (mut line, mut hidden_rows) = (0_usize, Vec::new());
    loop {
        buffer.clear();
        // A picture is no XML. Where a part that matters is not, `calamine` stops too.
        let tag = match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => tag,
            Ok(Event::Eof) | Err(_) => break,
            Ok(other) => {
                longest = longest.max(other.len());
                continue;
            }
        };
        let is_sound = match tag.local_name().as_ref() {
            "xf" => {
                styles += 1;
                true
            }
            "si" => {
                texts += 1;
                true
            }
            "row" => {
                line = attribute(&tag, "r").parse().unwrap_or(line.saturating_add(1));
                if matches!(&*attribute(&tag, "hidden"), "1" | "true") {
                    hidden_rows.push(line.saturating_sub(1)..line);
                }
                true
            }
            "numFmt" | "name" | "rFont" => {
                longest = longest.max(tag.len());
                // A format's brackets are counted in a byte.
                tag.matches(['[', '&']).count() < u8::MAX.into()
            }
            "sheet" if !attribute(&tag, "id").is_empty() => {
                limits::check_sheets(seen.len())?;
                let name = attribute(&tag, "name");
                let name = quick_xml::escape::unescape(&name).unwrap_or_default().into_owned();
                marks.ids.insert(name, attribute(&tag, "id"));
                seen.insert(attribute(&tag, "id"))
            }
            "Relationship" if attribute(&tag, "Type").ends_with("/worksheet") => {
                let target = file_name(&attribute(&tag, "Target"));
                marks.parts.insert(attribute(&tag, "Id"), target.clone());
                seen.insert(target)
            }
            _ => true,
        };
        if !is_sound {
            return Err(damaged(()));
        }
    }
    if !hidden_rows.is_empty() {
        marks.hidden_rows.insert(name.to_owned(), hidden_rows);
    }
    Budget::default().spend(texts, styles.saturating_mul(STYLE_BYTES + 2 * longest))
}

fn attribute(tag: &BytesStart, name: &str) -> String {
    let found = tag
        .attributes()
        .with_checks(false)
        .flatten()
        .find(|own| own.key.local_name().as_ref() == name);
    found.map(|own| own.value.into_owned()).unwrap_or_default()
}
