//! Every number of a pack, by a name that can be typed.

use std::ops::RangeInclusive;

use engine::json::{Path, Turn, ValueExt};
use serde_json::{Value, json};

use crate::references::{choices, visit};
use crate::shape::{PACK, Shape};
use crate::{inheritance, outline};

/// One that is written, or that has its value by default or from a base.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    pub at: Path,
    pub value: i32,
    /// What its field takes.
    pub range: RangeInclusive<i32>,
}

impl Number {
    /// Its path with ids in place of positions, where there are ids: `enemies.brute.health`.
    pub fn key(&self, pack: &Value) -> String {
        let turn = |(depth, turn): (usize, &Turn)| match turn {
            Turn::Field(name) => name.clone(),
            Turn::Item(index) => {
                let list = pack.at(&self.at.prefix(depth)).map_or(&[][..], Value::as_list);
                let id = list.get(*index).and_then(|item| item["id"].as_str());
                // Cues may share an id.
                let is_own =
                    |id: &&str| list.iter().position(|item| item["id"] == *id) == Some(*index);
                id.filter(is_own).map_or_else(|| index.to_string(), str::to_owned)
            }
        };
        self.at.0.iter().enumerate().map(turn).collect::<Vec<_>>().join(".")
    }

    /// The way to it in a designer's words.
    pub fn label(&self, pack: &Value) -> String {
        outline::trail(pack, &self.at)
    }
}

/// In the order of the format. A pack's `format` and the places of its sections decide no game.
pub fn all(pack: &Value) -> Vec<Number> {
    let mut numbers = Vec::new();
    visit(PACK, pack, &mut Path::default(), 0, &mut |at, shape, value, _| {
        numbers.extend(number(at.clone(), shape, value));
        numbers.extend(inherited_entries(pack, at, shape));
        // An amount has a factor only if it is of something.
        let could_be_written =
            |key| value.get(key).is_none() && (key != "times" || value.get("of").is_some());
        for field in shape.fields_of(value).iter().filter(|field| could_be_written(field.key)) {
            let at = at.field(field.key);
            let inherited =
                inheritance::source(pack, &at).and_then(|source| pack.at(&source).cloned());
            numbers.extend(
                inherited.or(field.default()).and_then(|value| number(at, field.shape, &value)),
            );
        }
    });
    if pack.get("rules").is_none() && pack.is_object() {
        numbers.extend(all(&json!({ "rules": {} })));
    }
    let is_layout = |at: &Path| at.name(2) == "map" && at.parent().last_name() == "at";
    numbers.retain(|number| number.at.name(0) != "format" && !is_layout(&number.at));
    numbers
}

/// The defences and tracks that the enemy at `at` has from its bases.
fn inherited_entries(pack: &Value, at: &Path, shape: Shape) -> Vec<Number> {
    let mut numbers = Vec::new();
    for field in shape.fields().iter().filter(|_| at.name(0) == "enemies" && at.0.len() == 2) {
        let Shape::Keyed(kind, entry) = field.shape else { continue };
        for (id, _) in choices(pack, kind, at) {
            let at = at.field(field.key).field(id.as_text());
            let source = inheritance::source(pack, &at).filter(|_| pack.at(&at).is_none());
            numbers.extend(source.and_then(|source| number(at, *entry, pack.at(&source)?)));
        }
    }
    numbers
}

fn number(at: Path, shape: Shape, value: &Value) -> Option<Number> {
    let (Shape::Number(least, most) | Shape::Amount(least, most)) = shape else { return None };
    Some(Number { at, value: value.as_whole()?, range: least..=most })
}
