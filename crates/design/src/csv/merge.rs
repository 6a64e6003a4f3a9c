//! Lays a file's rows over the items that the pack has.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use engine::json::{self, Path, ValueExt};
use engine::pack::{Card, MOST_FAULTS};
use engine::problem::shortened;
use serde_json::Value;
use words::{Problem, t};

use super::columns::{CellType, Column};
use super::fill::{Fallback, Filler};
use super::grid::Row;
use super::header::File;
use super::names;
use super::sheet::Sheet;

#[derive(Default)]
pub(super) struct Merged {
    pub items: Vec<Value>,
    /// One for each row of the file.
    pub places: Vec<Place>,
    /// Each cell that was taken for words to say, under its column's title.
    pub spoken: BTreeMap<String, Vec<String>>,
    /// The names of the enemies that were given an action that does nothing.
    pub idle: Vec<String>,
}

/// Where a row of the file went.
pub(super) struct Place {
    /// Its position in [`Merged::items`].
    pub new: usize,
    /// The position of the old item that it matched.
    pub old: Option<usize>,
}

/// The position of the old item that each row stands for.
pub(super) fn matches(
    pack: &Value,
    sheet: Sheet,
    columns: &[Column],
    file: &File,
) -> Result<Vec<Option<usize>>, Vec<Problem>> {
    match sheet {
        Sheet::Enemies => match_enemies(sheet.items(pack), file),
        _ => match_rows(sheet.items(pack), columns, file),
    }
}

pub(super) fn merge(
    pack: &Value,
    sheet: Sheet,
    columns: &[Column],
    file: &File,
    matched: Vec<Option<usize>>,
    fallback: &Fallback,
) -> Result<Merged, Vec<Problem>> {
    let old = sheet.items(pack);
    let kept = if sheet == Sheet::Enemies { old.to_vec() } else { Vec::new() };
    let mut merged = Merged { items: kept, ..Merged::default() };
    let mut filler = Filler::new(pack, columns, file);
    for (row, matched) in file.rows.iter().zip(matched) {
        let base = matched.map(|at| &old[at]).filter(|item| item.is_object());
        let mut item = base.cloned().unwrap_or_else(|| blank(sheet));
        filler.fill(&mut item, row, if base.is_none() { fallback } else { &None });
        if filler.problems.len() >= MOST_FAULTS {
            break;
        }
        let place = matched.filter(|_| sheet == Sheet::Enemies).unwrap_or(merged.items.len());
        match merged.items.get_mut(place) {
            Some(old) => *old = item,
            None => merged.items.push(item),
        }
        merged.places.push(Place { new: place, old: matched });
    }
    let Filler { mut problems, spoken, .. } = filler;
    merged.spoken = spoken;
    if !problems.is_empty() {
        problems.truncate(MOST_FAULTS);
        return Err(problems);
    }
    if sheet == Sheet::Enemies {
        complete_enemies(&mut merged, pack);
    } else if let Sheet::Deck(_) = sheet {
        keep_spelling(&mut merged, pack, old, columns);
    }
    Ok(merged)
}

fn blank(sheet: Sheet) -> Value {
    match sheet {
        Sheet::Enemies => json::object([("id", Value::Null)]),
        _ => json::object([]),
    }
}

/// The old item that each row matches by name. A row with no name is new, since numbers and
/// positions agree by chance.
fn match_rows(
    old: &[Value],
    columns: &[Column],
    file: &File,
) -> Result<Vec<Option<usize>>, Vec<Problem>> {
    let mut namesakes: BTreeMap<String, VecDeque<usize>> = BTreeMap::new();
    for (at, item) in old.iter().enumerate() {
        namesakes.entry(names::folded(item["name"].as_text())).or_default().push_back(at);
    }
    namesakes.remove("");
    let lacking: Vec<&Column> = columns.iter().filter(|column| !file.has(column)).collect();
    let name = Path::parse("name");
    let match_row = |row: &Row| {
        let Some(found) = namesakes.get_mut(&names::folded(&file.text(row, &name))) else {
            return Ok(None);
        };
        let first = found[0];
        let differs = |column: &&&Column| {
            found.iter().any(|at| old[*at].at(&column.path) != old[first].at(&column.path))
        };
        // A long name brings its own words to say.
        let is_lacking =
            |column: &&&Column| row.long_name.is_none() || column.cell_type != CellType::Effects;
        if let Some(column) = lacking.iter().filter(is_lacking).find(differs) {
            let cause = t!("csv-namesakes-differ", column = column.title.as_str());
            return Err(vec![row.problem(file.position(&name), cause)]);
        }
        found.rotate_left(1);
        Ok(Some(first))
    };
    file.rows.iter().map(match_row).collect()
}

/// Where a new card is an old one in every column, the old one stays as it was written. So an
/// export that is imported again changes nothing, even a `"copies": 1`.
fn keep_spelling(merged: &mut Merged, pack: &Value, old: &[Value], columns: &[Column]) {
    let cells = |item: &Value| -> Vec<String> {
        columns.iter().map(|column| column.show(item.at(&column.path), pack, item)).collect()
    };
    let mut twins: BTreeMap<Vec<String>, VecDeque<usize>> = BTreeMap::new();
    for (at, item) in old.iter().enumerate().filter(|(_, item)| item.read::<Card>().is_ok()) {
        twins.entry(cells(item)).or_default().push_back(at);
    }
    for place in merged.places.iter_mut().filter(|place| place.old.is_none()) {
        let item = &mut merged.items[place.new];
        let twin = twins.get_mut(&cells(item)).and_then(VecDeque::pop_front);
        let is_whole =
            |at: &usize| old[*at]["numbers"].as_list().len() == item["numbers"].as_list().len();
        if let Some(at) = twin.filter(is_whole) {
            item.clone_from(&old[at]);
            place.old = Some(at);
        }
    }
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

/// Gives an id and a default action to those that came without, and finds the bases that are named.
fn complete_enemies(merged: &mut Merged, pack: &Value) {
    let mut taken: BTreeSet<String> =
        merged.items.iter().map(|enemy| enemy["id"].as_text().to_owned()).collect();
    for place in &merged.places {
        let enemy = &mut merged.items[place.new];
        if enemy["id"].is_null() {
            let id = names::new_id(enemy["name"].as_text(), |id| taken.contains(id));
            enemy.set("id", id.as_str().into());
            taken.insert(id);
        }
        let role = names::with_id(&enemy["role"], &pack["roles"]);
        let inherits = enemy["based_on"].is_string() || !role["default"].is_null();
        if enemy.get("default").is_none() && !inherits {
            enemy.set("default", json::object([("name", t!("csv-default-action").into())]));
            merged.idle.push(shortened(enemy["name"].as_text()));
        }
    }
    // A base that is unknown or ambiguous stays as it was typed, for checking to point at.
    for place in &merged.places {
        let enemy = &merged.items[place.new];
        if let Some(base) = enemy["based_on"].as_str()
            && let [only] = names::matches(base, &merged.items)[..]
        {
            let id = merged.items[only]["id"].clone();
            let enemy = &mut merged.items[place.new];
            enemy.set("based_on", id);
        }
    }
}
