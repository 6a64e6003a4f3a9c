//! What a workbook may cost. A few kilobytes can stand for gigabytes, and `calamine` builds what a
//! file asks for, so each file is measured before it is opened.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read};

use words::{Problem, t};
use zip::ZipArchive;

use super::damaged;

/// The most bytes of a workbook: as a file, unpacked, and as the text of its cells.
pub const LARGEST_WORKBOOK: usize = 30_000_000;
/// The most cells of a workbook, and of a sheet from A1 to its last row and column.
pub const MOST_CELLS: usize = 1_000_000;
/// More than a pack has lists.
pub const MOST_SHEETS: usize = 1_000;

pub(super) type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn too_large() -> Problem {
    Problem::new(t!("csv-workbook-too-large", megabytes = LARGEST_WORKBOOK / 1_000_000))
}

pub(super) fn too_many_cells() -> Problem {
    Problem::new(t!("csv-workbook-too-many-cells"))
}

pub(super) fn check_sheets(count: usize) -> Result<(), Problem> {
    match count {
        ..=MOST_SHEETS => Ok(()),
        _ => Err(Problem::new(t!("csv-workbook-too-many-sheets", most = MOST_SHEETS))),
    }
}

/// A sheet is asked for by its name, so one that is there twice would be read twice.
pub(super) fn check_names(sheets: &[calamine::Sheet]) -> Result<(), Problem> {
    check_sheets(sheets.len())?;
    let names: BTreeSet<&str> = sheets.iter().map(|sheet| &*sheet.name).collect();
    if names.len() == sheets.len() { Ok(()) } else { Err(damaged(())) }
}

/// Unpacks every part into nothing, since the sizes that a zip states may be false.
pub(super) fn check_size(zip: &mut Zip) -> Result<(), Problem> {
    let mut left = LARGEST_WORKBOOK as u64;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        if part.size() > left {
            return Err(too_large());
        }
        let packed = part.compressed_size();
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size.max(packed)).ok_or_else(too_large)?;
    }
    Ok(())
}

/// What the sheets so far have taken.
#[derive(Default)]
pub(super) struct Budget {
    cells: usize,
    bytes: usize,
    /// Of any one sheet.
    pub most_rows: usize,
}

impl Budget {
    pub fn new(most_rows: usize) -> Self {
        Self { most_rows, ..Self::default() }
    }

    pub fn spend(&mut self, cells: usize, bytes: usize) -> Result<(), Problem> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.cells > MOST_CELLS {
            Err(too_many_cells())
        } else if self.bytes > LARGEST_WORKBOOK {
            Err(too_large())
        } else {
            Ok(())
        }
    }
}
