//! Lays a file's rows over the items that the pack has.

use std::collections::BTreeSet;

use engine::json::{self, Path, Turn, ValueExt};
use engine::pack::MOST_FAULTS;
use engine::problem::shortened;
use serde_json::Value;
use words::{Problem, t};

use super::columns::{CellType, Column};
use super::grid::{self, Row};
use super::header::File;
use super::sheet::Sheet;
use super::{names, numbers};

pub(super) struct Merged {
    pub items: Vec<Value>,
    /// One for each row of the file.
    pub places: Vec<Place>,
}

/// Where a row of the file went.
pub(super) struct Place {
    /// Its position in [`Merged::items`].
    pub new: usize,
    /// The position of the old item that it matched.
    pub old: Option<usize>,
}

pub(super) fn merge(
    pack: &Value,
    sheet: Sheet,
    columns: &[Column],
    file: &File,
) -> Result<Merged, Vec<Problem>> {
    let old = sheet.items(pack);
    let matched = match sheet {
        Sheet::Enemies => match_enemies(old, file)?,
        _ => match_rows(old, columns, file),
    };
    let kept = if sheet == Sheet::Enemies { old.to_vec() } else { Vec::new() };
    let (mut merged, mut problems) = (Merged { items: kept, places: Vec::new() }, Vec::new());
    for (row, matched) in file.rows.iter().zip(matched) {
        let base = matched.map(|at| &old[at]).filter(|item| item.is_object());
        let mut item = base.cloned().unwrap_or_else(|| blank(sheet));
        fill(&mut item, row, pack, columns, file, &mut problems);
        if problems.len() >= MOST_FAULTS {
            break;
        }
        let place = matched.filter(|_| sheet == Sheet::Enemies).unwrap_or(merged.items.len());
        match merged.items.get_mut(place) {
            Some(old) => *old = item,
            None => merged.items.push(item),
        }
        merged.places.push(Place { new: place, old: matched });
    }
    if !problems.is_empty() {
        problems.truncate(MOST_FAULTS);
        return Err(problems);
    }
    if sheet == Sheet::Enemies {
        complete_enemies(&mut merged);
    }
    Ok(merged)
}

fn blank(sheet: Sheet) -> Value {
    match sheet {
        Sheet::Enemies => json::object([("id", Value::Null)]),
        _ => json::object([]),
    }
}

fn fill(
    item: &mut Value,
    row: &Row,
    pack: &Value,
    columns: &[Column],
    file: &File,
    problems: &mut Vec<Problem>,
) {
    let attacks = columns.iter().filter(|column| column.path.index().is_some()).count();
    if attacks > 0 {
        let mut numbers = item["numbers"].as_list().to_vec();
        numbers.resize(attacks, Value::Null);
        item.set("numbers", Value::Array(numbers));
    }
    let mut has_role = true;
    for column in columns {
        let position = file.position(&column.path);
        let cell = position.map(|at| grid::unescape(row.text_at(at)));
        // An empty id is one to be found or made, and actions mean nothing without their role.
        let is_missing_id = |cell: &String| cell.is_empty() && column.path == Path::parse("id");
        let cell = cell.filter(|cell| {
            !is_missing_id(cell) && (has_role || column.cell_type != CellType::Action)
        });
        let outcome = cell.map_or(Ok(()), |cell| apply(item, column, &cell, pack)).and_then(|()| {
            match (item.at(&column.path).unwrap_or(&Value::Null), position) {
                (Value::Null, Some(_)) if column.is_required => Err(t!("csv-empty-cell")),
                (Value::Null, None) if column.is_required => Err(t!("csv-column-needed")),
                _ => Ok(()),
            }
        });
        if let Err(cause) = outcome {
            has_role &= column.cell_type != CellType::Role;
            let cause = t!("csv-fault-at", place = column.title.as_str(), cause = cause);
            problems.push(row.problem(position, cause));
        }
    }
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

/// The old item that each row matches: by name, or by its numbers if it has none. If the file has as
/// many rows as the pack, the rest match by position.
fn match_rows(old: &[Value], columns: &[Column], file: &File) -> Vec<Option<usize>> {
    let mut is_free = vec![true; old.len()];
    let old_names: Vec<String> =
        old.iter().map(|item| names::folded(item["name"].as_text())).collect();
    let mut matched = Vec::new();
    for row in &file.rows {
        let name = names::folded(&file.text(row, &Path::parse("name")));
        let attacks = columns.iter().filter(|column| column.path.index().is_some());
        let numbers: Result<Value, _> =
            attacks.map(|column| numbers::whole(&file.text(row, &column.path))).collect();
        let is_match = |at: &usize| match name.as_str() {
            "" => numbers.as_ref() == Ok(&old[*at]["numbers"]),
            name => name == old_names[*at],
        };
        let found = (0..old.len()).filter(|at| is_free[*at]).find(is_match);
        found.inspect(|at| is_free[*at] = false);
        matched.push(found);
    }
    if matched.len() == old.len() {
        for (at, found) in matched.iter_mut().enumerate().filter(|(at, _)| is_free[*at]) {
            found.get_or_insert(at);
        }
    }
    matched
}

/// The old enemy that each row matches: by id, or by name if it has none.
fn match_enemies(old: &[Value], file: &File) -> Result<Vec<Option<usize>>, Vec<Problem>> {
    let (mut matched, mut problems) = (Vec::new(), Vec::new());
    let mut seen: Vec<(_, usize)> = Vec::new();
    let old_names: Vec<String> =
        old.iter().map(|enemy| names::folded(enemy["name"].as_text())).collect();
    for row in &file.rows {
        let [id, name] = ["id", "name"].map(|field| file.text(row, &Path::parse(field)));
        let (field, word) = if id.is_empty() { ("name", &name) } else { ("id", &id) };
        let key = if id.is_empty() { names::folded(&name) } else { id.clone() };
        let is_meant = |at: &usize| {
            key == if id.is_empty() { &old_names[*at] } else { old[*at]["id"].as_text() }
        };
        let found: Vec<usize> = (0..old.len()).filter(is_meant).collect();
        let identity = found.first().copied().ok_or((field, key));
        let earlier = seen.iter().find(|(other, _)| *other == identity && !word.is_empty());
        let cause = match earlier {
            _ if found.len() > 1 && id.is_empty() => Some(t!("csv-shared-name")),
            _ if found.len() > 1 => Some(t!("csv-shared-id")),
            Some((_, line)) => {
                Some(t!("csv-repeated-enemy", enemy = shortened(word), line = *line))
            }
            None => None,
        };
        problems.extend(cause.map(|cause| row.problem(file.position(&Path::parse(field)), cause)));
        seen.push((identity, row.line));
        matched.push(found.first().copied());
    }
    problems.truncate(MOST_FAULTS);
    if problems.is_empty() { Ok(matched) } else { Err(problems) }
}

/// Gives an id and a default action to those that came without.
fn complete_enemies(merged: &mut Merged) {
    let mut taken: BTreeSet<String> =
        merged.items.iter().map(|enemy| enemy["id"].as_text().to_owned()).collect();
    for place in &merged.places {
        let enemy = &mut merged.items[place.new];
        if enemy["id"].is_null() {
            let id = names::new_id(enemy["name"].as_text(), |id| taken.contains(id));
            enemy.set("id", id.as_str().into());
            taken.insert(id);
        }
        if enemy.get("default").is_none() {
            enemy.set("default", json::object([("name", t!("csv-default-action").into())]));
        }
    }
}
