//! Finds a sheet's delimiter, its header and its language.

use engine::pack::translation::{is_same_language, is_tag};
use engine::problem::shortened;
use serde_json::Value;
use words::{Problem, t};

use super::MOST_ROWS;
use crate::csv::grid::{self, Cell, Cells, Row};
use crate::csv::header::check_text;
use crate::csv::layout::{DELIMITERS, TOP_ROWS};
use crate::csv::names::plain;
use crate::translations::tag_for;

/// Ours, and what the tools of translators call the same columns.
const KEY: &str = "key id context msgctxt";
const ORIGINAL: &str = "original source msgid";
const TRANSLATION: &str = "translations translation target msgstr";

/// The rows under the header, and the positions of the columns that are read.
pub(super) struct Table {
    pub tag: String,
    /// False if the header does not say which language it is.
    pub names_language: bool,
    pub header: Row,
    pub rows: Vec<Row>,
    pub key: usize,
    pub original: Option<usize>,
    pub translation: usize,
    pub state: Option<usize>,
}

fn headed<'a>(row: &'a Row, names: &'a str) -> impl Iterator<Item = &'a Cell> {
    row.cells.iter().filter(|cell| names.split(' ').any(|name| name == plain(&cell.text)))
}

/// If `cell` heads a translation, what it says of the language: "de" for `Translation (de)`.
fn language_of(cell: &Cell) -> Option<&str> {
    let text = grid::trim(&cell.text);
    let rest = TRANSLATION.split(' ').find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        (start.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphanumeric))
            .then_some(rest)
    });
    Some(rest?.trim_matches(|letter: char| !letter.is_alphanumeric()))
}

pub(super) fn is_header(row: &Row) -> bool {
    headed(row, KEY).next().is_some() && row.cells.iter().any(|cell| language_of(cell).is_some())
}

/// Whether it has the header of a translation, and one that names `tag` if that is given.
#[cfg(feature = "workbooks")]
pub(in crate::csv) fn holds(sheet: &crate::csv::Worksheet, tag: Option<&str>) -> bool {
    let header = sheet.rows.iter().flatten().take(TOP_ROWS).find(|row| is_header(row));
    let mut named = header.into_iter().flat_map(|row| &row.cells).filter_map(language_of);
    named.any(|named| tag.is_none_or(|tag| is_same_language(named, tag)))
}

pub(super) fn read(pack: &Value, tag: Option<&str>, cells: Cells) -> Result<Table, Problem> {
    let mut rows = from_header_on(cells)?;
    let header = rows.remove(0);
    let column = translation_column(&header, tag)?;
    let named = language_of(column).filter(|named| !named.is_empty());
    let fault = |cause| header.problem(Some(column.position), cause);
    let tag = match (named, tag) {
        (Some(named), _) if !is_tag(named) => {
            return Err(fault(t!("translation-bad-header", header = shortened(&column.text))));
        }
        (Some(named), Some(tag)) if !is_same_language(named, tag) => {
            return Err(fault(t!("translation-other-language", theirs = named, ours = tag)));
        }
        (Some(tag), _) | (None, Some(tag)) => tag_for(pack, tag).map_err(fault)?,
        (None, None) => return Err(fault(t!("translation-no-language"))),
    };
    let position = |names| match headed(&header, names).collect::<Vec<_>>()[..] {
        [one, other, ..] => Err(twice(&header, one, other)),
        ref found => Ok(found.first().map(|cell| cell.position)),
    };
    Ok(Table {
        tag,
        names_language: named.is_some(),
        // A designer's own column of ids or of context may stand beside ours.
        key: position("key")?.map_or_else(|| position(KEY), |key| Ok(Some(key)))?.unwrap_or(0),
        original: position(ORIGINAL)?,
        translation: column.position,
        state: position("state status")?,
        rows,
        header,
    })
}

fn from_header_on(cells: Cells) -> Result<Vec<Row>, Problem> {
    let start = |rows: &[Row]| rows.iter().take(TOP_ROWS).position(is_header);
    let (mut rows, fault) = match cells {
        Cells::Worksheet(sheet) => (sheet.rows.clone()?, None),
        Cells::Text(text) => {
            let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
            check_text(text).map_err(Problem::new)?;
            let split = |delimiter| grid::split(text, delimiter, MOST_ROWS);
            let mut readings = DELIMITERS.into_iter().map(split);
            readings.find(|(rows, _)| start(rows).is_some()).unwrap_or_default()
        }
    };
    let start = start(&rows).ok_or_else(|| Problem::new(t!("translation-no-header")))?;
    fault.map_or_else(|| Ok(rows.split_off(start)), Err)
}

/// A sheet may have a column for each of several languages.
fn translation_column<'a>(header: &'a Row, tag: Option<&str>) -> Result<&'a Cell, Problem> {
    let all: Vec<&Cell> = header.cells.iter().filter(|cell| language_of(cell).is_some()).collect();
    let is_wanted = |cell: &&Cell| {
        language_of(cell).zip(tag).is_some_and(|(own, tag)| is_same_language(own, tag))
    };
    let wanted: Vec<&Cell> = all.iter().copied().filter(is_wanted).collect();
    match (&wanted[..], &all[..]) {
        ([only], _) | ([], [only]) => Ok(only),
        ([one, other, ..], _) | (_, [one, other, ..]) => Err(twice(header, one, other)),
        _ => Err(Problem::new(t!("translation-no-header"))),
    }
}

fn twice(header: &Row, one: &Cell, other: &Cell) -> Problem {
    let cause =
        t!("translation-two-columns", one = shortened(&one.text), other = shortened(&other.text));
    header.problem(Some(other.position), cause)
}
