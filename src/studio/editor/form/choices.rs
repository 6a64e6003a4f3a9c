//! What a drop-down list offers, and what picking from it does to the draft.

use design::references::choices_for;
use design::shape::{Absent, Shape};
use design::{Draft, fresh};
use engine::json::{self, Path, ValueExt};
use serde_json::Value;
use words::t;

use super::entry::as_typed;
use crate::studio::state::value_at;

/// How much of an unknown value is shown.
const LONGEST_EXCERPT: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Its position among the things or the variants. None leaves the value out.
    pub position: Option<usize>,
    pub label: String,
    pub is_chosen: bool,
}

impl Choice {
    fn none(label: String, is_chosen: bool) -> Self {
        Self { position: None, label, is_chosen }
    }
}

/// The things that the value at `at` can name.
pub fn references(pack: &Value, at: &Path, shape: Shape, absent: Absent) -> Vec<Choice> {
    let (value, things) = (value_at(pack, at), choices_for(pack, shape, at));
    let chosen = things.iter().position(|(id, _)| id == value);
    let left_out = match absent {
        Absent::Means(meaning) => Some(Choice::none(meaning.text(), value.is_null())),
        _ => value.is_null().then(|| Choice::none(t!("studio-choose"), true)),
    };
    let missing = (chosen.is_none() && !value.is_null()).then(|| {
        let label = if things.is_empty() {
            t!("studio-none-yet")
        } else {
            t!("studio-missing", id = as_typed(value))
        };
        Choice::none(label, true)
    });
    let things = numbered(things.into_iter().map(|(_, name)| name), chosen);
    left_out.into_iter().chain(missing).chain(things).collect()
}

/// The variants of a union, or the effects.
pub fn variants(value: &Value, shape: Shape, absent: Absent) -> Vec<Choice> {
    let default = match absent {
        Absent::Default(text) if value.is_null() => json::parse(text).ok(),
        _ => None,
    };
    let word = shape.variant(default.as_ref().unwrap_or(value)).map(|variant| variant.word);
    let chosen = shape.variants().iter().position(|variant| Some(variant.word) == word);
    let first = match absent {
        Absent::Means(meaning) if chosen.is_some() || value.is_null() => {
            Some(Choice::none(meaning.text(), chosen.is_none()))
        }
        _ => chosen.is_none().then(|| {
            let excerpt: String = value.compact().chars().take(LONGEST_EXCERPT).collect();
            Choice::none(t!("studio-unknown", value = excerpt), true)
        }),
    };
    let labels = shape.variants().iter().map(|variant| variant.label.text());
    first.into_iter().chain(numbered(labels, chosen)).collect()
}

/// Gives the old and the new name of each attack that changed along with an enemy's role.
pub fn pick_reference(
    draft: &mut Draft,
    at: &Path,
    shape: Shape,
    position: Option<usize>,
) -> Vec<[String; 2]> {
    let things = choices_for(draft.pack(), shape, at);
    let is_role_of_enemy = (at.name(0), at.name(2), at.0.len()) == ("enemies", "role", 3);
    match position.and_then(|position| things.into_iter().nth(position)) {
        Some((role, _)) if is_role_of_enemy => return draft.change_role(&at.parent(), role),
        Some((id, _)) => draft.set(at, id),
        None if at.index().is_some() => empty_slot(draft, at),
        None => draft.remove(at),
    }
    Vec::new()
}

pub fn pick_variant(draft: &mut Draft, at: &Path, shape: Shape, position: Option<usize>) {
    let Some(variant) = position.and_then(|position| shape.variants().get(position)) else {
        return draft.remove(at);
    };
    draft.set(at, fresh::variant(draft.pack(), shape, variant, at));
    // A move is one or the other.
    match at.last_name() {
        "toward" => draft.remove(&at.parent().field("away")),
        "away" => draft.remove(&at.parent().field("toward")),
        _ => {}
    }
}

fn numbered(
    labels: impl Iterator<Item = String>,
    chosen: Option<usize>,
) -> impl Iterator<Item = Choice> {
    labels.enumerate().map(move |(position, label)| Choice {
        position: Some(position),
        label,
        is_chosen: chosen == Some(position),
    })
}

/// Empty slots at the end are left out, so that a list shortens when the pack has fewer slots.
fn empty_slot(draft: &mut Draft, at: &Path) {
    draft.set(at, Value::Null);
    while let [kept @ .., Value::Null] = value_at(draft.pack(), &at.parent()).as_list() {
        draft.remove(&at.parent().item(kept.len()));
    }
}

#[cfg(test)]
mod tests {
    use design::shape::{EFFECT, Kind};
    use serde_json::json;

    use super::*;

    fn chosen(choices: Vec<Choice>) -> Vec<String> {
        choices.into_iter().filter(|choice| choice.is_chosen).map(|choice| choice.label).collect()
    }

    #[test]
    fn exactly_one_choice_is_chosen_whatever_a_reference_holds() {
        for (role, label) in
            [(json!("archer"), "Archer"), (json!(null), "Choose…"), (json!(3), "Missing: 3")]
        {
            let pack =
                json!({"roles": [{"id": "archer", "name": "Archer"}], "enemies": [{"role": role}]});
            let at = Path::parse("enemies[0].role");
            assert_eq!(
                chosen(references(&pack, &at, Shape::Ref(Kind::Role), Absent::Required)),
                [label]
            );
        }
    }

    #[test]
    fn an_unknown_effect_is_shown_as_it_is() {
        let shown = |word| chosen(variants(&json!({"do": word}), EFFECT, Absent::Required));
        assert_eq!(shown("say"), ["Say"]);
        assert_eq!(shown("dance"), [r#"Unknown: {"do":"dance"}"#]);
    }

    #[test]
    fn emptying_the_last_cube_drops_the_empty_slots_at_the_end() {
        let mut draft = Draft::new(json!({"enemies": [{"cubes": ["red", null, "red"]}]}));
        pick_reference(&mut draft, &Path::parse("enemies[0].cubes[2]"), Shape::Slot, None);
        assert_eq!(draft.pack()["enemies"][0]["cubes"], json!(["red"]));
    }
}
