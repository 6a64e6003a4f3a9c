//! What a draft defines, and where it names each thing.

use std::collections::BTreeSet;

use engine::json::{Path, Turn, ValueExt};
use serde_json::Value;
use words::{Message, message};

use crate::inheritance;
use crate::shape::{Absent, Kind, PACK, Shape};

/// The numbers that every figure may have, besides the pack's tracks.
pub(crate) const GAUGES: [(&str, Message); 3] = [
    ("health", message!("form-gauge-health")),
    ("tiredness", message!("form-gauge-tiredness")),
    ("experience", message!("form-gauge-experience")),
];

/// Something with an id.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// What it is.
    pub kind: Kind,
    /// Text, or a section's number.
    pub id: Value,
    /// Where it is defined.
    pub home: Path,
}

/// One place that names a thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mention {
    pub at: Path,
    /// The id is the key of this field, and not its value.
    pub is_key: bool,
    /// What makes no sense without the thing: a row, or a field that can be left out.
    pub row: Path,
}

/// Is given each value's path and shape, the value, and how many turns of the path lead to its row.
type Visitor<'a> = &'a mut dyn FnMut(&Path, Shape, &Value, usize);

/// Visits `value` and all that the format knows within it, in the order of the format.
pub(crate) fn visit(shape: Shape, value: &Value, at: &mut Path, row: usize, visitor: Visitor) {
    visitor(at, shape, value, row);
    // Without one of its parts, a proviso or a way to win would mean something else.
    let has_rows = matches!(shape, Shape::List(..)) && !["all", "any"].contains(&at.last_name());
    let mut enter = |turn, shape, value, is_row: bool| {
        at.0.push(turn);
        visit(shape, value, at, if is_row { at.0.len() } else { row }, visitor);
        at.0.pop();
    };
    match shape {
        Shape::List(item, _) | Shape::Pair(item) => {
            for (index, value) in value.as_list().iter().enumerate() {
                enter(Turn::Item(index), *item, value, has_rows);
            }
        }
        Shape::Keyed(_, entry) => value
            .as_fields()
            .iter()
            .for_each(|(key, value)| enter(Turn::Field(key.clone()), *entry, value, true)),
        _ if shape.is_union() => {
            if let (Some(content), Some((word, inner))) = (
                shape.variant(value).and_then(|variant| variant.content),
                value.as_fields().iter().next(),
            ) {
                enter(Turn::Field(word.clone()), content, inner, false);
            }
        }
        _ => {
            for field in shape.fields_of(value) {
                // Leaving these out would change what the row means, so the row goes with them.
                let is_essential = match shape {
                    Shape::Tagged(_) => field.key != "encounter",
                    Shape::Amount(..) => true,
                    _ => ["section", "when", "only_if", "based_on"].contains(&field.key),
                };
                // An enemy outlives the counter that its health follows.
                let is_row = (field.absent != Absent::Required && !is_essential)
                    || (field.is_heritable && matches!(field.shape, Shape::Amount(..)));
                if let Some(inner) = value.get(field.key) {
                    enter(Turn::Field(field.key.to_owned()), field.shape, inner, is_row);
                }
            }
        }
    }
}

/// The shape of the value at `at`, if the format has such a place.
pub fn shape_at(pack: &Value, at: &Path) -> Option<Shape> {
    let (mut shape, mut value) = (PACK, pack);
    for turn in &at.0 {
        (shape, value) = match (shape, turn) {
            (Shape::List(item, _) | Shape::Pair(item), Turn::Item(index)) => {
                (*item, value.as_list().get(*index).unwrap_or(&Value::Null))
            }
            (Shape::Keyed(_, entry), Turn::Field(key)) => (*entry, &value[key]),
            (_, Turn::Field(word)) if shape.is_union() => {
                (shape.variant(&word.as_str().into())?.content?, &value[word])
            }
            (_, Turn::Field(key)) => {
                (shape.fields_of(value).iter().find(|field| field.key == key)?.shape, &value[key])
            }
            _ => return None,
        };
    }
    Some(shape)
}

/// The things that are defined at `at` or within it.
pub fn things_in(pack: &Value, at: &Path) -> Vec<Thing> {
    let mut things = Vec::new();
    if let Some((shape, value)) = shape_at(pack, at).zip(pack.at(at)) {
        visit(shape, value, &mut at.clone(), 0, &mut |at, shape, id, _| {
            if let Shape::Id(Some(kind)) = shape {
                things.push(Thing { kind, id: id.clone(), home: at.parent() });
            }
        });
    }
    things
}

/// Every place that names `thing`, in the order of the format.
pub(crate) fn mentions(pack: &Value, thing: &Thing) -> Vec<Mention> {
    let mut found = Vec::new();
    let is_thing = |kind, id: &Value| kind == thing.kind && *id == thing.id;
    visit(PACK, pack, &mut Path::default(), 0, &mut |at, shape, value, row| {
        let is_named = match shape {
            Shape::Ref(kind) => is_thing(kind, value),
            Shape::Gauge => is_thing(Kind::Track, value),
            Shape::Slot => is_thing(Kind::Cube, value),
            Shape::SceneOrEnd => is_thing(Kind::Scene, value),
            Shape::Speaker => *value == thing.id && speaker_kind(pack, value) == Some(thing.kind),
            Shape::Keyed(kind, _)
                if kind == thing.kind && value.get(thing.id.as_text()).is_some() =>
            {
                let entry = at.field(thing.id.as_text());
                return found.push(Mention { at: entry.clone(), is_key: true, row: entry });
            }
            _ => false,
        };
        if is_named {
            found.push(Mention { at: at.clone(), is_key: false, row: at.prefix(row) });
        }
    });
    // Sections belong to a scene and attacks to a role, and a draft may define an id twice.
    let holders = |at: &Path| {
        definitions(pack, thing.kind, at)
            .into_iter()
            .filter(|(_, other)| other[id_key(thing.kind)] == thing.id)
    };
    found.retain(|mention| holders(&mention.at).map(|(home, _)| home).eq([thing.home.clone()]));
    found
}

fn speaker_kind(pack: &Value, id: &Value) -> Option<Kind> {
    Shape::Speaker.names().into_iter().find(|kind| home_of(pack, *kind, id).is_some())
}

/// Where the first thing of this kind with this id is defined.
pub fn home_of(pack: &Value, kind: Kind, id: &Value) -> Option<Path> {
    let mut all = definitions(pack, kind, &Path::default()).into_iter();
    all.find(|(_, thing)| thing[id_key(kind)] == *id).map(|(home, _)| home)
}

/// The id and the name of each thing of this kind that the place `at` can name.
pub fn choices(pack: &Value, kind: Kind, at: &Path) -> Vec<(Value, String)> {
    let mut choices: Vec<(Value, String)> = Vec::new();
    for (_, thing) in definitions(pack, kind, at) {
        let id = &thing[id_key(kind)];
        if kind != Kind::Cue || choices.iter().all(|(other, _)| other != id) {
            choices.push((id.clone(), name_of(kind, thing)));
        }
    }
    choices
}

/// The same for any shape that names something.
pub fn choices_for(pack: &Value, shape: Shape, at: &Path) -> Vec<(Value, String)> {
    match shape {
        Shape::Ref(Kind::Enemy) if at.last_name() == "based_on" => {
            inheritance::possible_bases(pack, &at.parent())
        }
        Shape::Ref(kind) => choices(pack, kind, at),
        Shape::SceneOrEnd => choices(pack, Kind::Scene, at),
        Shape::Speaker => {
            let all = shape.names().into_iter().flat_map(|kind| choices(pack, kind, at));
            let mut ids = BTreeSet::new();
            all.filter(|(id, _)| ids.insert(id.as_text().to_owned())).collect()
        }
        Shape::Slot => choices(pack, Kind::Cube, at),
        Shape::Gauge => GAUGES
            .map(|(id, name)| (id.into(), name.text()))
            .into_iter()
            .chain(choices(pack, Kind::Track, at))
            .collect(),
        _ => Vec::new(),
    }
}

/// The name of the one among [`choices_for`] that has `id`.
pub(crate) fn chosen(pack: &Value, shape: Shape, at: &Path, id: &Value) -> Option<String> {
    // Each row of a long list asks this, so the usual kinds are found without listing them all.
    if let Shape::Ref(kind) = shape
        && !matches!(kind, Kind::Section | Kind::Cue | Kind::Attack)
    {
        let things = pack[kind.list()?.key].as_list();
        return things.iter().find(|thing| thing["id"] == *id).map(|thing| name_of(kind, thing));
    }
    choices_for(pack, shape, at).into_iter().find(|(other, _)| other == id).map(|(_, name)| name)
}

fn name_of(kind: Kind, thing: &Value) -> String {
    let (id, name) = (&thing[id_key(kind)], thing["name"].as_text().trim());
    match id.as_whole() {
        Some(number) => format!("{number} {name}").trim_end().to_owned(),
        None => if name.is_empty() { id.as_text() } else { name }.to_owned(),
    }
}

/// The field that holds the id of such a thing.
pub fn id_key(kind: Kind) -> &'static str {
    if kind == Kind::Section { "number" } else { "id" }
}

/// The things of this kind that are in view from `at`, each with its home.
fn definitions<'a>(pack: &'a Value, kind: Kind, at: &Path) -> Vec<(Path, &'a Value)> {
    let items = |list: Path| {
        let items = pack.at(&list).map_or(&[][..], Value::as_list).iter().enumerate();
        items.map(move |(index, item)| (list.item(index), item))
    };
    let top = |name| items(Path::default().field(name));
    match kind {
        Kind::Section if at.name(0) == "scenes" => {
            items(at.prefix(2).field("map").field("sections")).collect()
        }
        Kind::PassageOption if at.name(0) == "passages" => {
            items(at.prefix(2).field("options")).collect()
        }
        Kind::Cue => {
            let owners = ["enemies", "scenes", "heroes", "species"].into_iter().flat_map(top);
            top("cues").chain(owners.flat_map(|(home, _)| items(home.field("cues")))).collect()
        }
        Kind::Attack => {
            let holder = pack.at(&at.prefix(2)).unwrap_or(&Value::Null);
            let own = match at.name(0) {
                "roles" => holder.get("id"),
                "enemies" => inheritance::value(pack, holder, "role"),
                _ => None,
            };
            let is_in_view = |role: &Value| {
                own.is_none_or(|own| {
                    &role["id"] == own || (at.name(2) == "cards" && &role["deck"] == own)
                })
            };
            top("roles")
                .filter(|(_, role)| is_in_view(role))
                .flat_map(|(home, _)| items(home.field("attacks")))
                .collect()
        }
        _ => kind.list().into_iter().flat_map(|list| top(list.key)).collect(),
    }
}
