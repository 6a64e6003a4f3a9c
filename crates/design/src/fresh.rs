//! New values that are sound as they are, so that a draft stays playable while it grows.

use engine::json::{self, Path, ValueExt};
use engine::pack::LAST_SECTION;
use serde_json::{Value, json};
use words::t;

use crate::inheritance;
use crate::references::{GAUGES, choices, choices_for};
use crate::shape::{Absent, Field, Kind, Noun, Shape, Variant};

/// The colours that new cubes take in turn.
const COLOURS: [&str; 6] = ["#f2647f", "#62b0ff", "#ffc94d", "#5fd6a4", "#c9a6ff", "#ff9f5a"];
const USUAL_CAPACITY: i32 = 6;
/// Late enough that a new way to win or lose does not end its scene at once.
const USUAL_ROUND: i32 = 3;
const LONGEST_SLUG: usize = 40;

/// A value of this shape for the place `at`. It is named after `noun`, if it has a name.
pub fn value(pack: &Value, shape: Shape, at: &Path, noun: Noun) -> Value {
    let name = noun.new_label();
    match shape {
        Shape::Id(kind) => {
            kind.map_or_else(|| slug(&name).into(), |kind| free_id(pack, kind, at, &name))
        }
        Shape::Name => name.into(),
        Shape::Text => t!("form-fresh-text").into(),
        Shape::Number(least, most) | Shape::Amount(least, most) => 1.clamp(least, most).into(),
        Shape::Flag => Value::Bool(false),
        Shape::Colour => COLOURS[pack["cubes"].as_list().len() % COLOURS.len()].into(),
        Shape::Picture | Shape::Icon => "".into(),
        Shape::Slot => Value::Null,
        Shape::Translations => json::object([]),
        Shape::Ref(_) | Shape::Gauge | Shape::Speaker => unused(pack, shape, at),
        Shape::SceneOrEnd => {
            let after = at.prefix(2).index().map_or(0, |scene| scene + 1);
            pack["scenes"][after]["id"].clone()
        }
        Shape::Proviso
            if pack["counters"]
                .as_list()
                .iter()
                .all(|counter| is_set_by_own_option(pack, &counter["id"], at)) =>
        {
            json!({ "round": { "first": USUAL_ROUND } })
        }
        Shape::Pair(Shape::Ref(_)) => {
            let first = pack.at(&at.prefix(2).field("map").field("links").item(0));
            first.cloned().unwrap_or_else(|| Value::from_iter([1, 2]))
        }
        Shape::Pair(_) => Value::from_iter([0, 0]),
        Shape::List(Shape::Slot | Shape::Tagged(_), _) => Value::Array(Vec::new()),
        Shape::List(item, noun) => Value::Array(vec![value(pack, *item, &at.item(0), noun)]),
        Shape::Keyed(kind, entry) => {
            let first = choices(pack, kind, at).into_iter().take(1);
            Value::Object(
                first
                    .map(|(id, _)| (id.as_text().to_owned(), value(pack, *entry, at, noun)))
                    .collect(),
            )
        }
        Shape::Union(_) | Shape::Tagged(_) | Shape::Proviso | Shape::Goal => {
            variant(pack, shape, &shape.variants()[0], at)
        }
        Shape::Record(fields) => {
            let mut record = Value::from_iter(required(pack, fields, at, noun));
            add_usual_fields(pack, &mut record, shape, at);
            record
        }
    }
}

/// One choice of a union, or one effect.
pub fn variant(pack: &Value, shape: Shape, variant: &Variant, at: &Path) -> Value {
    let (Shape::Tagged(_), Some(content)) = (shape, variant.content) else {
        let content = variant.content.map(|content| match variant.word {
            // The first section is where the heroes start.
            "reach" | "any_reach" => {
                choices(pack, Kind::Section, at).pop().map_or(1.into(), |(last, _)| last)
            }
            "in_play" => "enemies".into(),
            "health_percent" => json!({ "to": 50 }),
            word @ ("counter" | "track") if matches!(shape, Shape::Proviso) => {
                let mut span = value(pack, content, &at.field(word), Noun::UNNAMED);
                span.set("from", 1.into());
                span
            }
            word => value(pack, content, &at.field(word), Noun::UNNAMED),
        });
        return content
            .map_or(variant.word.into(), |content| json::object([(variant.word, content)]));
    };
    let mut effect = Value::from_iter(
        [
            vec![("do".to_owned(), variant.word.into())],
            required(pack, content.fields(), at, Noun::UNNAMED),
        ]
        .concat(),
    );
    match variant.word {
        "move" => effect.set("toward", "hero".into()),
        "count" => effect.set("by", 1.into()),
        "change" => effect.set("by", (-1).into()),
        _ => {}
    }
    // An enemy's action has no target, and a cue may be about nobody.
    let aims_at_target = content
        .fields()
        .iter()
        .find(|field| field.key == "to")
        .map(|field| field.default() == Some("target".into()));
    match (at.name(0), aims_at_target) {
        ("enemies" | "scenes" | "cues" | "passages" | "species", Some(true)) => {
            effect.set("to", "heroes".into());
        }
        ("roles", Some(true)) if ["actions", "default"].contains(&at.name(2)) => {
            effect.set("to", "heroes".into());
        }
        ("heroes", Some(true)) => effect.set("to", "self".into()),
        ("heroes", Some(false)) if ["add_cube", "remove_cube"].contains(&variant.word) => {
            effect.set("to", "enemies".into());
        }
        ("scenes" | "cues" | "encounters" | "passages", Some(false)) => {
            effect.set("to", "enemies".into())
        }
        _ => {}
    }
    effect
}

/// An id from `name` that nothing of this kind has, or a free section number.
pub fn free_id(pack: &Value, kind: Kind, at: &Path, name: &str) -> Value {
    // An attack's id must be unique across roles, or a cue could not name it.
    let is_local = matches!(kind, Kind::Section | Kind::PassageOption);
    let taken = choices(pack, kind, &if is_local { at.clone() } else { Path::default() });
    let stem = id_stem(kind, name);
    let candidate = |number: i32| match number {
        _ if kind == Kind::Section => number.into(),
        1 => stem.as_str().into(),
        _ => format!("{stem}-{number}").into(),
    };
    let is_built_in =
        |id: &Value| kind == Kind::Track && GAUGES.iter().any(|(gauge, _)| id == gauge);
    (1..)
        .map(candidate)
        .find(|id| taken.iter().all(|(other, _)| other != id) && !is_built_in(id))
        .unwrap_or(LAST_SECTION.into())
}

/// What the id of a thing with this name starts with.
pub(crate) fn id_stem(kind: Kind, name: &str) -> String {
    let slug = slug(name);
    if slug.is_empty() { kind.noun().0.to_owned() } else { slug }
}

/// "Big Rat!" as "big-rat".
pub fn slug(name: &str) -> String {
    let words =
        name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(LONGEST_SLUG).collect()
}

/// The first section of a scene's map that has room for another enemy or NPC. Those that the
/// heroes start in are the last choice.
pub fn section_with_room(scene: &Value) -> Option<Value> {
    let map = &scene["map"];
    let figures = || scene["enemies"].as_list().iter().chain(scene["npcs"].as_list());
    let has_room = |section: &&Value| {
        Some(figures().filter(|figure| figure["section"] == section["number"]).count() as i32)
            < section["capacity"].as_whole()
    };
    let roomy = map["sections"].as_list().iter().filter(has_room).map(|section| &section["number"]);
    roomy.min_by_key(|number| map["start"].as_list().contains(number)).cloned()
}

fn required(pack: &Value, fields: &[Field], at: &Path, noun: Noun) -> Vec<(String, Value)> {
    let needed = fields.iter().filter(|field| field.absent == Absent::Required);
    needed
        .map(|field| (field.key.to_owned(), value(pack, field.shape, &at.field(field.key), noun)))
        .collect()
}

/// The first choice that the list around `at` does not name yet.
fn unused(pack: &Value, shape: Shape, at: &Path) -> Value {
    let is_field = at.index().is_none();
    let list = pack
        .at(&if is_field { at.parent() } else { at.clone() }.parent())
        .map_or(&[][..], Value::as_list);
    let is_listed =
        |id: &Value| list.iter().any(|row| id == if is_field { &row[at.last_name()] } else { row });
    let ids = choices_for(pack, shape, at).into_iter().map(|(id, _)| id);
    let fallback = if matches!(shape, Shape::Ref(Kind::Section)) { 1.into() } else { "".into() };
    // Enemies may well share a role.
    let is_taken = |id: &Value| at.last_name() != "role" && is_listed(id);
    ids.min_by_key(|id| is_taken(id) || is_set_by_own_option(pack, id, at)).unwrap_or(fallback)
}

/// Whether `at` is in a passage's option that counts `counter`. An option that waited for what only
/// it sets could never be taken.
fn is_set_by_own_option(pack: &Value, counter: &Value, at: &Path) -> bool {
    let is_in_option = (at.name(0), at.name(2)) == ("passages", "options");
    let effects = pack.at(&at.prefix(4).field("effects")).map_or(&[][..], Value::as_list);
    is_in_option && effects.iter().any(|effect| effect["counter"] == *counter)
}

/// The fields that make a new enemy of `role` act, but for those that it inherits from there.
pub(crate) fn behaviour(pack: &Value, role: &Value) -> Vec<(&'static str, Value)> {
    let mut fields = Vec::new();
    if role["default"].is_null() {
        fields.push(("default", advancing()));
    }
    let inherited = role["actions"].as_fields();
    if !inherited.is_empty() {
        fields.push(("cubes", inherited.keys().map(String::as_str).cycle().take(2).collect()));
    } else if let Some((cube, attack)) = pack["cubes"][0].get("id").zip(attacking(role, 0)) {
        fields.push(("cubes", json!([cube, cube])));
        fields.push(("actions", json::object([(cube.as_text(), attack)])));
    }
    fields
}

/// An action that any enemy can take.
pub(crate) fn advancing() -> Value {
    json!({ "name": t!("form-fresh-action"), "effects": [{ "do": "move", "toward": "hero" }] })
}

/// An action that makes the `nth` attack of `role`, or its last.
fn attacking(role: &Value, nth: usize) -> Option<Value> {
    let attacks = role["attacks"].as_list();
    let attack = attacks.get(nth).or(attacks.last())?;
    Some(json!({ "name": attack["name"], "effects": [{ "do": "attack", "attack": attack["id"] }] }))
}

/// Adds what makes a new record useful, beyond what the format requires.
fn add_usual_fields(pack: &Value, record: &mut Value, shape: Shape, at: &Path) {
    let first = |list| pack[list].as_list().first().unwrap_or(&Value::Null);
    let holder = pack.at(&at.prefix(2)).unwrap_or(&Value::Null);
    match (shape.defines(), at.name(at.0.len().wrapping_sub(2))) {
        (Some(Kind::Enemy), _) => {
            record.set("health", 2.into());
            record.as_object_mut().map(|fields| fields.shift_remove("default"));
            for (field, value) in behaviour(pack, first("roles")) {
                record.set(field, value);
            }
        }
        (None, "actions") => {
            let role = pack["roles"]
                .as_list()
                .iter()
                .find(|role| Some(&role["id"]) == inheritance::value(pack, holder, "role"));
            let role = if at.name(0) == "roles" { Some(holder) } else { role };
            if let Some(attack) =
                role.and_then(|role| attacking(role, holder["actions"].as_fields().len()))
            {
                *record = attack;
            }
        }
        (Some(Kind::Role), _) => {
            let card = |number| {
                json::object([("numbers", Value::from_iter([number])), ("copies", 2.into())])
            };
            record.set("cards", (1..=6).map(card).collect());
        }
        (Some(Kind::Hero), _) => {
            let model = ["defences", "health", "abilities"]
                .into_iter()
                .filter_map(|key| Some((key, first("heroes").get(key)?)));
            model.for_each(|(key, value)| record.set(key, value.clone()));
        }
        (Some(Kind::Counter), _) => record.set("shown", true.into()),
        (Some(Kind::Npc), _) => record.set("health", 3.into()),
        (Some(Kind::Track), _) => record.set("max", 5.into()),
        (Some(Kind::Encounter), _) => record.set("difficulty", 3.into()),
        (Some(Kind::Scene), _) => record.set("win", Value::from_iter(["defeat_all"])),
        (Some(Kind::Section), _) => record.set("capacity", USUAL_CAPACITY.into()),
        (None, "options") => record.set("rating", 5.into()),
        (None, "cards") => {
            let columns = holder["attacks"].as_list().len() as i32;
            let last = holder["cards"].as_list().last().and_then(|card| card.get("numbers"));
            record.set("numbers", last.cloned().unwrap_or_else(|| (1..=columns).collect()));
        }
        (None, "enemies" | "npcs") => {
            if let Some(section) = section_with_room(holder) {
                record.set("section", section);
            }
        }
        _ if (at.name(0), at.last_name()) == ("roles", "default") => *record = advancing(),
        _ if at.last_name() == "map" => {
            let section = |number: i32| {
                json::object([
                    ("number", number.into()),
                    ("capacity", USUAL_CAPACITY.into()),
                    ("at", Value::from_iter([number - 1, 0])),
                ])
            };
            record.set("sections", (1..=3).map(section).collect());
            record.set("links", [[1, 2], [2, 3]].map(Value::from_iter).into_iter().collect());
        }
        _ => {}
    }
}
