//! Writes one row's cells into a card, a row of a table or an enemy.

use std::collections::BTreeMap;

use engine::json::{self, Path, Turn, ValueExt};
use serde_json::Value;
use words::{Problem, t};

use super::columns::{CellType, Column};
use super::grid::{self, Row};
use super::header::File;
use super::{effects, names};

/// The cell that a new row has for what is at a path, unless it has one of its own.
pub(super) type Fallback = Option<(Path, String)>;

pub(super) struct Filler<'a> {
    pack: &'a Value,
    columns: &'a [Column],
    file: &'a File<'a>,
    pub problems: Vec<Problem>,
    /// Each cell that was taken for words to say, under its column's title.
    pub spoken: BTreeMap<String, Vec<String>>,
}

impl<'a> Filler<'a> {
    pub fn new(pack: &'a Value, columns: &'a [Column], file: &'a File<'a>) -> Self {
        Self { pack, columns, file, problems: Vec::new(), spoken: BTreeMap::new() }
    }

    pub fn fill(&mut self, item: &mut Value, row: &Row, fallback: &Fallback) {
        let attacks = self.columns.iter().filter(|column| column.path.index().is_some()).count();
        if attacks > 0 {
            let mut numbers = item["numbers"].as_list().to_vec();
            numbers.resize(attacks, Value::Null);
            item.set("numbers", Value::Array(numbers));
        }
        let mut has_role = true;
        for column in self.columns {
            let position = self.file.position(&column.path);
            let mut cell = position.map(|at| grid::unescape(row.text_at(at)));
            if let Some((_, text)) = fallback.as_ref().filter(|(path, _)| *path == column.path)
                && cell.as_ref().is_none_or(String::is_empty)
                && !item["based_on"].is_string()
            {
                cell = Some(text.clone());
            }
            // An empty id is one to be found or made, and actions mean nothing without their role.
            let is_missing_id = |cell: &String| cell.is_empty() && column.path == Path::parse("id");
            let cell = cell.filter(|cell| {
                !is_missing_id(cell) && (has_role || column.cell_type != CellType::Action)
            });
            if let Err(cause) = self.fill_cell(item, column, cell) {
                has_role &= column.cell_type != CellType::Role;
                self.report(row, position, column, cause);
            }
            if column.cell_type == CellType::Cubes {
                self.fill_slots(item, row);
            }
        }
        if let Some(text) = &row.long_name {
            say_first(item, text);
        }
    }

    fn fill_cell(
        &mut self,
        item: &mut Value,
        column: &Column,
        cell: Option<String>,
    ) -> Result<(), String> {
        if let Some(cell) = &cell {
            apply(item, column, cell, self.pack)?;
        }
        let may_speak = matches!(column.cell_type, CellType::Action | CellType::Effects);
        match (item.at(&column.path).unwrap_or(&Value::Null), cell) {
            (value, Some(cell)) if may_speak && effects::is_taken_for_words(&cell, value) => {
                self.spoken.entry(column.title.clone()).or_default().push(cell);
                Ok(())
            }
            _ if item["based_on"].is_string() => Ok(()),
            (Value::Null, Some(_)) if column.is_required => Err(t!("csv-empty-cell")),
            (Value::Null, None) if column.is_required => Err(t!("csv-column-needed")),
            _ => Ok(()),
        }
    }

    /// A slot that the file has no column for keeps its cube.
    fn fill_slots(&mut self, item: &mut Value, row: &Row) {
        let old = item["cubes"].as_list();
        let mut cubes = old.to_vec();
        for (at, column) in &self.file.columns {
            let (CellType::Slot, Some(index)) = (column.cell_type, column.path.index()) else {
                continue;
            };
            match column.read(&grid::unescape(row.text_at(*at)), self.pack, item) {
                Ok(cube) => {
                    cubes.resize(cubes.len().max(index + 1), Value::Null);
                    cubes[index] = cube.unwrap_or_default();
                }
                Err(cause) => self.report(row, Some(*at), column, cause),
            }
        }
        let length = |cubes: &[Value]| {
            cubes.iter().rposition(|cube| !cube.is_null()).map_or(0, |last| last + 1)
        };
        cubes.truncate(length(&cubes));
        if cubes != old[..length(old)] {
            put(item, &Path::parse("cubes").0, (!cubes.is_empty()).then_some(Value::Array(cubes)));
        }
    }

    /// A column that the file lacks is named once, and not for each row.
    fn report(&mut self, row: &Row, position: Option<usize>, column: &Column, cause: String) {
        let cause = t!("csv-fault-at", place = column.title.as_str(), cause = cause);
        if position.is_some() || self.problems.iter().all(|problem| problem.cause != cause) {
            self.problems.push(row.problem(position, cause));
        }
    }
}

/// Makes `text` the row's first effect, in place of what an earlier import of it left there.
fn say_first(row: &mut Value, text: &str) {
    let is_earlier =
        |effect: &&Value| names::fitted(effect["text"].as_text()) == names::fitted(text);
    let others = row["effects"].as_list().iter().skip_while(is_earlier).cloned();
    let effects = [effects::say(text)].into_iter().chain(others).collect();
    row.set("effects", effects);
}

/// A cell that says what the pack says changes nothing, so that the pack's own spelling is kept.
fn apply(item: &mut Value, column: &Column, cell: &str, pack: &Value) -> Result<(), String> {
    let old = column.show(item.at(&column.path), pack, item);
    if grid::unescape(&old) != cell {
        let value = column.read(cell, pack, item)?;
        if column.show(value.as_ref(), pack, item) != old {
            put(item, &column.path.0, value);
        }
    }
    Ok(())
}

fn put(within: &mut Value, turns: &[Turn], value: Option<Value>) {
    match (turns, &mut *within) {
        ([Turn::Item(index)], Value::Array(items)) => items[*index] = value.unwrap_or(Value::Null),
        ([Turn::Field(name)], Value::Object(fields)) if value.is_none() => {
            fields.shift_remove(name);
        }
        ([Turn::Field(name)], _) => within.set(name, value.unwrap_or(Value::Null)),
        ([Turn::Field(name), inner @ ..], _) => {
            let mut part = match (&within[name], inner) {
                (part @ Value::Object(_), _) | (part, [Turn::Item(_)]) => part.clone(),
                _ => json::object([]),
            };
            put(&mut part, inner, value);
            put(within, &turns[..1], Some(part).filter(|part| *part != json::object([])));
        }
        _ => {}
    }
}
