//! What a drop-down list offers, and what picking from it does to the draft.

use design::references::{choices_for, id_key};
use design::shape::{Absent, Kind, Shape};
use design::{Draft, fresh, inheritance};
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

/// The things that the value at `at` can name, and last a new one.
pub fn references(pack: &Value, at: &Path, shape: Shape, absent: Absent) -> Vec<Choice> {
    let (value, things) = (value_at(pack, at), choices_for(pack, shape, at));
    let chosen = things.iter().position(|(id, _)| id == value);
    let left_out = match absent {
        _ if matches!(shape, Shape::SceneOrEnd) => {
            Some(Choice::none(t!("form-branch-end"), value.is_null()))
        }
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
    let things = numbered(
        things.into_iter().map(|(_, name)| name).chain(new_kind(shape).map(Kind::new_choice)),
        chosen,
    );
    left_out.into_iter().chain(missing).chain(things).collect()
}

/// What "New…" makes in a picker of this shape.
fn new_kind(shape: Shape) -> Option<Kind> {
    if let Shape::Speaker = shape { Some(Kind::Npc) } else { shape.names().pop() }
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

/// What came of picking a thing.
#[derive(Default)]
pub struct Picked {
    /// Where it is, if it is new.
    pub made: Option<Path>,
    /// The old and the new name of each attack that changed along with an enemy's role.
    pub swaps: Vec<[String; 2]>,
}

pub fn pick_reference(
    draft: &mut Draft,
    at: &Path,
    shape: Shape,
    position: Option<usize>,
) -> Picked {
    let (things, mut picked) = (choices_for(draft.pack(), shape, at), Picked::default());
    let mut id = position.and_then(|position| things.get(position)).map(|(id, _)| id.clone());
    if let Some(kind) = new_kind(shape).filter(|_| position == Some(things.len())) {
        picked.made = draft.add_for(kind, at);
        let Some(made) = &picked.made else { return picked };
        id = Some(value_at(draft.pack(), made)[id_key(kind)].clone());
    }
    let field_of_enemy = if (at.name(0), at.0.len()) == ("enemies", 3) { at.name(2) } else { "" };
    match (id, field_of_enemy) {
        (Some(role), "role") => picked.swaps = draft.change_role(&at.parent(), role),
        (Some(id), _) => draft.set(at, id),
        (None, "based_on") => draft.detach(&at.parent()),
        (None, _) if matches!(shape, Shape::SceneOrEnd) => draft.set(at, Value::Null),
        (None, _) if at.index().is_some() => empty_slot(draft, at),
        // Leaving it out would bring back the one that it inherits.
        (None, _) if inheritance::source(draft.pack(), at).is_some() => draft.set(at, Value::Null),
        (None, _) => draft.remove(at),
    }
    picked
}

pub fn pick_variant(draft: &mut Draft, at: &Path, shape: Shape, position: Option<usize>) {
    let Some(variant) = position.and_then(|position| shape.variants().get(position)) else {
        return draft.remove(at);
    };
    let old = value_at(draft.pack(), at).clone();
    let parts = old.get("all").or(old.get("any")).cloned();
    // What holds others starts with the one that was there.
    let picked = match (shape, variant.word) {
        _ if shape.variant(&old).is_none() => None,
        (Shape::Proviso | Shape::Goal, "all" | "any") => parts.or(Some(Value::Array(vec![old]))),
        (Shape::Proviso, "not" | "target") => Some(old),
        _ => None,
    };
    let picked = picked.map(|content| json::object([(variant.word, content)]));
    draft.set(at, picked.unwrap_or_else(|| fresh::variant(draft.pack(), shape, variant, at)));
    draft.supply(at);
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
    fn every_picker_can_make_what_it_names() {
        let mut draft = Draft::new(crate::studio::state::TEMPLATES[0].pack());
        for list in ["passages", "scenes[0].next"] {
            draft.add(&Path::parse(list));
        }
        for (at, list) in [
            ("enemies[0].species", "species"),
            ("enemies[0].cubes[0]", "cubes"),
            ("enemies[0].actions.red.effects[0].attack", "roles[0].attacks"),
            ("enemies[0].role", "roles"),
            ("abilities[0].effects[0].track", "tracks"),
            ("passages[0].speaker", "npcs"),
            ("scenes[0].next[0].scene", "scenes"),
        ] {
            let at = Path::parse(at);
            let shape = design::references::shape_at(draft.pack(), &at).unwrap();
            let new = references(draft.pack(), &at, shape, Absent::Required).pop().unwrap();
            let made = pick_reference(&mut draft, &at, shape, new.position).made.unwrap();
            assert_eq!(made.parent().to_string(), list);
            assert_eq!(*value_at(draft.pack(), &at), value_at(draft.pack(), &made)["id"]);
            assert!(engine::Rules::check(draft.pack()).is_ok(), "{at}");
        }
    }

    #[test]
    fn a_proviso_that_holds_others_starts_with_the_one_that_was_there() {
        let mut draft = Draft::new(json!({"scenes": [{"lose": [{"section": 2}]}]}));
        let at = Path::parse("scenes[0].lose[0]");
        for word in ["not", "all", "any"] {
            let position = Shape::Proviso.variants().iter().position(|other| other.word == word);
            pick_variant(&mut draft, &at, Shape::Proviso, position);
        }
        assert_eq!(*value_at(draft.pack(), &at), json!({"any": [{"not": {"section": 2}}]}));
    }

    #[test]
    fn emptying_the_last_cube_drops_the_empty_slots_at_the_end() {
        let mut draft = Draft::new(json!({"enemies": [{"cubes": ["red", null, "red"]}]}));
        pick_reference(&mut draft, &Path::parse("enemies[0].cubes[2]"), Shape::Slot, None);
        assert_eq!(draft.pack()["enemies"][0]["cubes"], json!(["red"]));
    }
}
