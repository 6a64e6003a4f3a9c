//! A worksheet's typed cells as the rows of text that a CSV file has.

use std::collections::BTreeMap;

use calamine::Data;
use engine::pack::LARGEST_FILE;
use words::{Problem, t};

use super::limits::{self, Budget};
use crate::csv::grid::{self, Cell, Flaw, MOST_CELLS, Row};

/// A row and a column, from 0.
pub(super) type Position = (usize, usize);

/// The cells of one sheet, which may come in any order.
pub(super) struct Collector<'a> {
    budget: &'a mut Budget,
    rows: BTreeMap<usize, BTreeMap<usize, Cell>>,
    width: usize,
    bytes: usize,
    /// The limit that this sheet is past.
    fault: Option<Problem>,
}

impl<'a> Collector<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Self { budget, rows: BTreeMap::new(), width: 0, bytes: 0, fault: None }
    }

    /// Whether more cells would be of no use.
    pub fn is_full(&self) -> bool {
        self.fault.is_some()
    }

    pub fn add(&mut self, at: Position, value: &Data, is_percent: bool) -> Result<(), Problem> {
        let (text, flaw) = match value {
            Data::Empty => return Ok(()),
            Data::Float(number) if is_percent => (format!("{}%", shown(number * 100.0)), None),
            Data::Float(number) => (shown(*number), None),
            Data::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                let is_day = date.as_f64() >= 366.0 && date.as_f64().fract() == 0.0;
                let text = if is_day {
                    format!("{year}-{month:02}-{day:02}")
                } else {
                    shown(date.as_f64())
                };
                (text, Some(Flaw::Date))
            }
            Data::DateTimeIso(text) | Data::DurationIso(text) => (text.clone(), Some(Flaw::Date)),
            Data::Error(error) => (error.to_string(), Some(Flaw::Error)),
            Data::Int(_) | Data::Bool(_) | Data::String(_) => (value.to_string(), None),
        };
        self.put(at, text, flaw)
    }

    pub fn add_formula_without_result(&mut self, at: Position) -> Result<(), Problem> {
        self.put(at, "=…".to_owned(), Some(Flaw::NoResult))
    }

    /// Gives a cell that is merged down to the row `last` to each row that it stands beside.
    pub fn merge_down(&mut self, (first, column): Position, last: usize) -> Result<(), Problem> {
        let top = self.rows.get(&first).and_then(|row| row.get(&column));
        let Some(top) = top.filter(|_| last > first && !self.is_full()).cloned() else {
            return Ok(());
        };
        let below: Vec<usize> = self.rows.range(first + 1..=last).map(|(row, _)| *row).collect();
        self.budget.spend(0, top.text.len())?;
        below.into_iter().try_for_each(|row| self.put((row, column), top.text.clone(), top.flaw))
    }

    fn put(
        &mut self,
        (row, position): Position,
        text: String,
        flaw: Option<Flaw>,
    ) -> Result<(), Problem> {
        self.budget.spend(1, text.len())?;
        if grid::trim(&text).is_empty() || self.is_full() {
            return Ok(());
        }
        self.bytes += text.len();
        self.width = self.width.max(position + 1);
        let cells = self.rows.entry(row).or_default();
        cells.insert(position, Cell { position, text, flaw });
        let is_too_wide = cells.len() > MOST_CELLS;
        let height = self.rows.last_key_value().map_or(0, |(last, _)| last + 1);
        let most_rows = self.budget.most_rows;
        if is_too_wide || self.rows.len() > most_rows {
            self.fault = Some(Problem::new(grid::too_many(most_rows)).on_line(row + 1, None));
        } else if height.saturating_mul(self.width) > limits::MOST_CELLS {
            self.fault = Some(limits::too_many_cells().on_line(row + 1, Some(position + 1)));
        } else if self.bytes > LARGEST_FILE {
            self.fault =
                Some(Problem::new(t!("csv-sheet-too-large", megabytes = LARGEST_FILE / 1_000_000)));
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Row>, Problem> {
        // No row of a workbook can have lost a delimiter, so none is short.
        let row = |(index, cells): (usize, BTreeMap<usize, Cell>)| Row {
            line: index + 1,
            cells: cells.into_values().collect(),
            width: usize::MAX,
            ..Row::default()
        };
        self.fault.map_or_else(|| Ok(self.rows.into_iter().map(row).collect()), Err)
    }
}

/// To the 15 digits that a spreadsheet shows, so that a formula's 2.9999999999999996 is 3.
fn shown(number: f64) -> String {
    let text = format!("{number:.14e}").parse().unwrap_or(number).to_string();
    // In a text file, 1.125 could have thousands.
    let looks_grouped =
        !text.starts_with('0') && text.split_once('.').is_some_and(|(_, rest)| rest.len() == 3);
    if looks_grouped { text + "0" } else { text }
}
