//! A pack's lists as an Excel workbook.

use engine::json::ValueExt;
use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};
use serde_json::Value;
use words::{Problem, t};

use super::Tabs;
use crate::csv::{Sheet, exported, grid, translation};

/// In characters.
const WIDTHS: [usize; 2] = [8, 40];

/// A workbook with a sheet for each of `lists`. No cell of it is a formula.
///
/// # Errors
/// A cell would hold more than a spreadsheet allows.
pub fn write(pack: &Value, lists: &[Sheet]) -> Result<Vec<u8>, Problem> {
    let (mut book, tabs) = (Workbook::new(), Tabs::new(pack));
    for list in lists {
        let (columns, rows) = exported(pack, *list);
        let (sheet, name) = (book.add_worksheet(), tabs.name(*list));
        let fault = |error: XlsxError| match error {
            XlsxError::MaxStringLengthExceeded => {
                let longest = |index: &usize| rows[*index].iter().map(String::len).max();
                let index = (1..rows.len()).max_by_key(longest).unwrap_or(1) - 1;
                let item = list.items(pack).get(index).unwrap_or(&Value::Null);
                Problem::new(t!("csv-cell-too-long", sheet = name, name = item["name"].as_text()))
            }
            error => not_written(&error),
        };
        sheet.set_name(name).map_err(fault)?;
        for (index, column) in columns.iter().enumerate() {
            let cells: Vec<&str> = rows.iter().map(|row| &*row[index]).collect();
            write_column(sheet, index as u16, column.holds_numbers(), Format::new(), &cells)
                .map_err(fault)?;
        }
        sheet.set_freeze_panes(1, 0).map_err(fault)?;
    }
    book.save_to_buffer().map_err(|error| not_written(&error))
}

/// A workbook whose one sheet has the texts of `pack` beside their translations into `tag`.
///
/// # Errors
/// A cell would hold more than a spreadsheet allows.
pub fn write_translation(pack: &Value, tag: &str) -> Result<Vec<u8>, Problem> {
    let (mut book, rows) = (Workbook::new(), translation::rows(pack, tag));
    let wrapped = Format::new().set_text_wrap().set_align(FormatAlign::Top);
    let mut write = || {
        let sheet = book.add_worksheet().set_name(tag)?.set_freeze_panes(1, 0)?;
        for index in 0..rows[0].len() {
            let cells: Vec<&str> = rows.iter().map(|row| &*row[index]).collect();
            write_column(sheet, index as u16, false, wrapped.clone(), &cells)?;
        }
        sheet.set_column_width(translation::TO_FILL_IN, WIDTHS[1] as f64)?;
        sheet.autofilter(0, 0, rows.len() as u32 - 1, rows[0].len() as u16 - 1)?;
        book.save_to_buffer()
    };
    write().map_err(|error| not_written(&error))
}

fn not_written(error: &XlsxError) -> Problem {
    Problem::new(t!("csv-workbook-not-written", cause = error.to_string()))
}

fn write_column(
    sheet: &mut Worksheet,
    at: u16,
    holds_numbers: bool,
    format: Format,
    cells: &[&str],
) -> Result<(), XlsxError> {
    // In a column of text, a `2-4` that is typed later stays as it is.
    let text_format = format.set_num_format("@");
    if !holds_numbers {
        sheet.set_column_format(at, &text_format)?;
    }
    let widest = cells.iter().map(|cell| cell.chars().count() + 2).max().unwrap_or(0);
    sheet.set_column_width(at, widest.clamp(WIDTHS[0], WIDTHS[1]) as f64)?;
    for (row, cell) in (0..).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
        if let Some(number) = cell.parse::<i32>().ok().filter(|_| row > 0 && holds_numbers) {
            sheet.write_number(row, at, number)?;
            continue;
        }
        // A typed cell needs no apostrophe, except for what an import would trim.
        let plain = grid::unescape(cell);
        let text = if grid::unescape(&plain) == plain { &plain } else { *cell };
        let mut format = text_format.clone();
        if row == 0 {
            format = format.set_bold().set_border_bottom(FormatBorder::Thin);
        }
        // So it stays text even when it is edited.
        if text.starts_with(grid::FORMULA_SIGNS) {
            format = format.set_quote_prefix();
        }
        sheet.write_string_with_format(row, at, text, &format)?;
    }
    Ok(())
}
