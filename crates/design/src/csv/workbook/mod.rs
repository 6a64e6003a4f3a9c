//! Workbooks: `.xlsx` and `.ods` in, and `.xlsx` out.

mod collect;
mod limits;
mod ods;
mod tabs;
mod write;
mod xlsx;

use std::io::Cursor;

use engine::problem::{Nearest, shortened};
use serde_json::Value;
use words::{Problem, t};
use zip::ZipArchive;

use super::grid::{MOST_ROWS, Row};
use super::layout::TOP_ROWS;
use super::names::folded;
use super::notes::listed;
use super::{Sheet, Worksheet, columns, translation};
pub use limits::{LARGEST_WORKBOOK, MOST_CELLS, MOST_SHEETS};
pub use tabs::Tabs;
pub use write::{write, write_translation};

const ZIP: &[u8] = b"PK\x03\x04";
/// Excel's files before 2007 start so, and so do those that have a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// The sheets that have anything in them. There is at least one.
#[derive(Clone, Debug)]
pub struct Workbook {
    pub sheets: Vec<Worksheet>,
}

/// Whether a file is meant as a workbook, and not as text.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

impl Workbook {
    /// Reads every sheet, with each formula's result as it was last saved.
    ///
    /// # Errors
    /// The file is damaged, of another kind, empty, or past a limit.
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        Self::read_rows(bytes, MOST_ROWS)
    }

    /// The same for the sheet of a translation, which has a row for every text of a pack.
    pub fn read_translation(bytes: &[u8]) -> Result<Self, Problem> {
        Self::read_rows(bytes, translation::MOST_ROWS)
    }

    fn read_rows(bytes: &[u8], most_rows: usize) -> Result<Self, Problem> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(Problem::new(t!("csv-workbook-old")));
        }
        if bytes.len() > LARGEST_WORKBOOK {
            return Err(limits::too_large());
        }
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        limits::check_size(&mut zip)?;
        let mut sheets = match zip.index_for_name(ods::CONTENT) {
            Some(_) => ods::read(bytes, &mut zip, most_rows)?,
            None => xlsx::read(bytes, &mut zip, most_rows)?,
        };
        sheets.retain(|sheet| !sheet.rows.as_ref().is_ok_and(Vec::is_empty));
        if sheets.is_empty() {
            Err(Problem::new(t!("csv-workbook-empty")))
        } else {
            Ok(Self { sheets })
        }
    }

    /// The position of the sheet with this name or, failing that, this number.
    pub fn find(&self, name: &str) -> Result<usize, Problem> {
        let with = |is_meant: &dyn Fn(&str) -> bool| {
            self.sheets.iter().position(|sheet| is_meant(&sheet.name))
        };
        let by_number =
            || name.parse::<usize>().ok()?.checked_sub(1).filter(|at| *at < self.sheets.len());
        let found = with(&|own| own == name).or_else(|| with(&|own| folded(own) == folded(name)));
        found.or_else(by_number).ok_or_else(|| {
            let known: Vec<&str> = self.sheets.iter().map(|sheet| &*sheet.name).collect();
            Problem::new(match Nearest::among(&known, name) {
                Nearest::Name(nearest) => {
                    t!("csv-near-sheet", name = shortened(name), nearest = nearest)
                }
                _ => t!("csv-no-sheet", name = shortened(name), sheets = self.names()),
            })
        })
    }

    /// The position of the sheet that is meant for `list`. Of those in view, it is the one that is
    /// named after it, or else the only one, or the only one with two of its headers in a row.
    ///
    /// # Errors
    /// It could be any of several.
    pub fn sheet_for(&self, pack: &Value, list: Sheet) -> Result<usize, Problem> {
        let (tabs, columns) = (Tabs::new(pack), columns::of(pack, list));
        let is_header = |row: &Row| {
            row.cells
                .iter()
                .filter(|cell| !columns::matching(&cell.text, &columns).is_empty())
                .count()
                > 1
        };
        self.only(&|sheet| tabs.list(&sheet.name) == Ok(Some(list)))
            .or_else(|| self.only(&|_| true))
            .or_else(|| {
                self.only(&|sheet| sheet.rows.iter().flatten().take(TOP_ROWS).any(is_header))
            })
            .ok_or_else(|| Problem::new(t!("csv-which-sheet", sheets = self.names())))
    }

    /// The position of the sheet that holds a translation. Of those in view, it is the only one, or
    /// the only one with such a header, or the only one whose header names the language `tag`.
    ///
    /// # Errors
    /// It could be any of several.
    pub fn sheet_for_translation(&self, tag: Option<&str>) -> Result<usize, Problem> {
        self.only(&|_| true)
            .or_else(|| self.only(&|sheet| translation::holds(sheet, None)))
            .or_else(|| self.only(&|sheet| translation::holds(sheet, tag)))
            .ok_or_else(|| Problem::new(t!("csv-which-sheet", sheets = self.names())))
    }

    /// The position of the one sheet in view that `fits`.
    fn only(&self, fits: &dyn Fn(&Worksheet) -> bool) -> Option<usize> {
        let mut found =
            (0..).zip(&self.sheets).filter(|(_, sheet)| !sheet.is_hidden && fits(sheet));
        found.next().filter(|_| found.next().is_none()).map(|(at, _)| at)
    }

    fn names(&self) -> String {
        let names = self.sheets.iter().map(|sheet| t!("csv-quoted", text = shortened(&sheet.name)));
        listed(&names.collect::<Vec<_>>())
    }
}

/// The libraries' own words are about zip records and XML, which no designer can mend.
fn damaged<E>(_: E) -> Problem {
    Problem::new(t!("csv-workbook-damaged"))
}
