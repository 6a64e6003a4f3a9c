//! Species × role: what an enemy takes from the one that it is based on, and from its role.
//!
//! It is written out in the JSON tree before that is typed, so a pack with inheritance is checked
//! and played exactly as its flattened twin.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Map, Value, json};

use super::{LARGEST_FLATTENED, MOST_ENEMY_CARDS};
use crate::Fault;
use crate::json::{Path, ValueExt};
use crate::problem::{Cause, Noun, shortened};

/// These merge key by key. Any other field is taken whole.
const MERGED: [&str; 3] = ["actions", "defences", "tracks"];

/// For each value that an enemy inherits, where it is written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origins(BTreeMap<Path, Path>);

impl Origins {
    /// Where the value at `path` of the flattened pack is written, if it is inherited.
    pub fn of(&self, path: &Path) -> Option<Path> {
        // `enemies[N].field`, or a key of that.
        [3, 4].into_iter().filter(|turns| *turns <= path.0.len()).find_map(|turns| {
            let origin = self.0.get(&path.prefix(turns))?;
            Some(Path([&origin.0[..], &path.0[turns..]].concat()))
        })
    }

    /// Moves a fault in the shape of an inherited value to where that is written.
    pub(super) fn trace(&self, fault: Fault) -> Fault {
        let path = Path::parse(&fault.place);
        let place = match fault.cause.field() {
            Some(field) => self.of(&path.field(field)).map(|origin| origin.parent()),
            None => self.of(&path),
        };
        Fault { place: place.map_or(fault.place.clone(), |place| place.to_string()), ..fault }
    }

    /// Gives each fault in an inherited value a place that is in the file.
    pub(super) fn relocate(&self, faults: Vec<Fault>) -> Vec<Fault> {
        let mut kept: Vec<Fault> = Vec::new();
        for fault in &faults {
            let path = Path::parse(&fault.place);
            let place = match self.of(&path).map(|origin| origin.to_string()) {
                None => fault.place.clone(),
                Some(origin) if faults.iter().any(|other| other.place == origin) => continue,
                // It is sound where it is written, as an attack that only the base's role has.
                Some(_) => path.prefix(2).field("based_on").to_string(),
            };
            let fault = Fault { place, ..fault.clone() };
            if !kept.contains(&fault) {
                kept.push(fault);
            }
        }
        kept
    }
}

/// A field of an enemy, or one key of a field that merges.
type Slot<'a> = (&'a str, Option<&'a str>);

/// The values of one enemy, each with the list and the position that it is written in.
type Values<'a> = Vec<(Slot<'a>, &'a Value, (&'static str, usize))>;

/// `pack` with all that its enemies inherit written out. None if they inherit nothing.
///
/// # Errors
/// If a base is unknown, bases form a circle, or the pack grows too large.
pub fn flatten(pack: &Value) -> Result<Option<(Value, Origins)>, Fault> {
    let (enemies, roles) = (pack["enemies"].as_list(), pack["roles"].as_list());
    let has = |list: &[Value], field| list.iter().any(|part| !part[field].is_null());
    if !has(enemies, "based_on") && !has(roles, "default") && !has(roles, "actions") {
        return Ok(None);
    }
    if enemies.len() > MOST_ENEMY_CARDS {
        return Err(Fault::new(Cause::TooMany { most: MOST_ENEMY_CARDS }).in_field("enemies"));
    }
    let bases = bases(enemies)?;
    let (mut flat, mut origins, mut size) = (pack.clone(), Origins::default(), 0);
    let mut from_bases: Vec<Values> = vec![Vec::new(); enemies.len()];
    for index in bases_first(enemies, &bases)? {
        let at = Path::default().field("enemies").item(index);
        let mut values = bases[index].map(|base| from_bases[base].clone()).unwrap_or_default();
        overlay(&mut values, slots(&enemies[index], ("enemies", index)), true);
        from_bases[index].clone_from(&values);

        let role = values.iter().find(|(slot, ..)| *slot == ("role", None)).map(|found| found.1);
        let role = role.map(|id| roles.iter().position(|role| role["id"] == *id));
        if let Some(Some(role)) = role {
            let mut actions = slots(&roles[role], ("roles", role));
            actions.retain(|((field, _), ..)| ["default", "actions"].contains(field));
            overlay(&mut values, actions, false);
        }
        let Some(enemy) = flat["enemies"][index].as_object_mut() else { continue };
        for ((field, key), value, (list, owner)) in values {
            if (list, owner) != ("enemies", index) && write(enemy, field, key, value) {
                let within = |path: Path| {
                    key.into_iter().fold(path.field(field), |path, key| path.field(key))
                };
                let origin = within(Path::default().field(list).item(owner));
                origins.0.insert(within(at.clone()), origin);
                size += value.compact().len();
                if size > LARGEST_FLATTENED {
                    return Err(fault_at(index, Cause::InheritsTooMuch));
                }
            }
        }
        // The fault to tell is the unknown role, and not the action that it would have given.
        if role == Some(None) {
            enemy.entry("default").or_insert_with(|| json!({ "name": "?" }));
        }
    }
    Ok(Some((flat, origins)))
}

fn slots<'a>(part: &'a Value, owner: (&'static str, usize)) -> Values<'a> {
    let mut values = Vec::new();
    for (field, value) in part.as_fields() {
        match value.as_object() {
            _ if ["id", "based_on"].contains(&field.as_str()) => {}
            Some(keys) if MERGED.contains(&field.as_str()) => values.extend(
                keys.iter()
                    .map(|(key, value)| ((field.as_str(), Some(key.as_str())), value, owner)),
            ),
            _ => values.push(((field.as_str(), None), value, owner)),
        }
    }
    values
}

fn overlay<'a>(values: &mut Values<'a>, others: Values<'a>, replaces: bool) {
    let places: HashMap<Slot, usize> =
        values.iter().enumerate().map(|(place, (slot, ..))| (*slot, place)).collect();
    for other in others {
        match places.get(&other.0) {
            Some(place) if replaces => values[*place] = other,
            Some(_) => {}
            None => values.push(other),
        }
    }
}

/// Whether it was written. What the enemy has is kept, even if it is of the wrong type.
fn write(enemy: &mut Map<String, Value>, field: &str, key: Option<&str>, value: &Value) -> bool {
    let (fields, name) = match key {
        Some(key) => (enemy.entry(field).or_insert_with(|| json!({})).as_object_mut(), key),
        None => (Some(enemy), field),
    };
    fields
        .filter(|fields| !fields.contains_key(name))
        .map(|fields| fields.insert(name.to_owned(), value.clone()))
        .is_some()
}

/// The position of each enemy's base.
fn bases(enemies: &[Value]) -> Result<Vec<Option<usize>>, Fault> {
    let ids: Vec<&str> = enemies.iter().map(|enemy| enemy["id"].as_text()).collect();
    let base = |(index, enemy): (usize, &Value)| {
        let Some(base) = enemy["based_on"].as_str() else { return Ok(None) };
        let found = ids.iter().position(|id| *id == base);
        found.map(Some).ok_or_else(|| fault_at(index, Cause::unknown(Noun::Enemy, base, &ids)))
    };
    enemies.iter().enumerate().map(base).collect()
}

/// Every enemy, each after its base.
fn bases_first(enemies: &[Value], bases: &[Option<usize>]) -> Result<Vec<usize>, Fault> {
    let (mut order, mut is_met) = (Vec::new(), vec![false; bases.len()]);
    for first in 0..bases.len() {
        let (mut chain, mut next) = (Vec::new(), Some(first));
        while let Some(index) = next.filter(|index| !is_met[*index]) {
            is_met[index] = true;
            chain.push(index);
            next = bases[index];
        }
        if let Some(index) = next.filter(|index| chain.contains(index)) {
            let id = shortened(enemies[index]["id"].as_text());
            return Err(fault_at(index, Cause::BasedOnItself { id }));
        }
        order.extend(chain.into_iter().rev());
    }
    Ok(order)
}

fn fault_at(enemy: usize, cause: Cause) -> Fault {
    Fault::new(cause).in_field("based_on").in_item(enemy).in_field("enemies")
}
