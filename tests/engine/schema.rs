//! The shapes describe the format a second time, so they are held to the types that read it.

use std::collections::BTreeSet;

use design::schema::json_schema;
use design::shape::{Absent, Field, Kind, PACK, Shape, TRANSLATED, Variant};
use engine::json::{self, Path, ValueExt};
use engine::pack::Pack;
use serde_json::Value;

/// No union has more variants, so taking the nth of each for every n below this takes them all.
const MOST_VARIANTS: usize = 26;

#[test]
fn the_published_schema_is_the_generated_one() {
    let published = json::parse(include_str!("../../public/pack.schema.json")).unwrap();
    assert!(published == json_schema(), "run: cargo run -- schema > public/pack.schema.json");
}

#[test]
fn the_shapes_and_the_types_have_the_same_fields_and_choices() {
    let (mut seen, mut unshaped) = (BTreeSet::new(), BTreeSet::new());
    for nth in 0..MOST_VARIANTS * MOST_VARIANTS {
        let pack = sample(PACK, nth, &Path::default(), &mut Vec::new());
        each_shape(PACK, &pack, &Path::default(), &mut |shape, at| match shape {
            Shape::Record(fields) if seen.insert(fields.as_ptr().addr()) => {
                let mut known = known_names(&pack, at, |record| record.set("?", Value::Null));
                assert!(fields.iter().all(|field| known.remove(field.key)), "{at}");
                unshaped.extend(known);
            }
            _ if !shape.variants().is_empty() && seen.insert(shape.variants().as_ptr().addr()) => {
                let variants = shape.variants();
                assert!(variants.len() <= MOST_VARIANTS);
                let known = match shape {
                    _ if shape.is_union() => known_names(&pack, at, |choice| *choice = "?".into()),
                    _ => known_names(&pack, at, |effect| effect.set("do", "?".into())),
                };
                assert_eq!(known, variants.iter().map(|variant| variant.word.to_owned()).collect());
            }
            _ => {}
        });
    }
    // The first is no part of a game. NPCs share the heroes' type, and checking refuses the rest.
    assert_eq!(Vec::from_iter(unshaped), ["$schema", "abilities", "cues", "items", "training"]);
}

#[test]
fn leaving_a_field_out_means_what_its_shape_says() {
    let mut seen = BTreeSet::new();
    for nth in 0..MOST_VARIANTS * MOST_VARIANTS {
        let mut fields = Vec::new();
        let pack = sample(PACK, nth, &Path::default(), &mut fields);
        for (at, field) in fields {
            if !seen.insert(std::ptr::from_ref(field)) {
                continue;
            }
            let read = |value: Option<Value>| {
                let mut pack = pack.clone();
                let Some(Value::Object(fields)) = pack.at_mut(&at) else { panic!("{at}") };
                fields.shift_remove(field.key);
                fields.extend(value.map(|value| (field.key.to_owned(), value)));
                pack.read::<Pack>().map(|pack| format!("{pack:?}"))
            };
            let same = match (field.absent, field.shape) {
                (Absent::Required, _) => None,
                (Absent::Default(_), _) => field.default(),
                (Absent::Means(_), _) => Some(Value::Null),
                (_, Shape::Flag) => Some(Value::Bool(false)),
                (_, Shape::List(..)) => Some(Value::Array(Vec::new())),
                (_, Shape::Keyed(..) | Shape::Record(_) | Shape::Translations) => {
                    Some(json::object([]))
                }
                _ => Some("".into()),
            };
            let expected = same.map(|same| read(Some(same)).unwrap());
            assert!(read(None).ok() == expected, "{}", at.field(field.key));
        }
    }
    assert!(seen.len() > 150);
}

/// An effect goes by the high digit of `nth` and a union by the low one, so every pair is met.
fn variant(shape: Shape, nth: usize) -> &'static Variant {
    match shape {
        Shape::Tagged(variants) => &variants[nth / MOST_VARIANTS % variants.len()],
        _ if shape.is_union() => &shape.variants()[nth % MOST_VARIANTS % shape.variants().len()],
        _ => panic!("the type has choices, and the shape has none"),
    }
}

/// A value with every field, and where each of those is.
fn sample(shape: Shape, nth: usize, at: &Path, fields: &mut Vec<(Path, &'static Field)>) -> Value {
    match shape {
        Shape::Number(..)
        | Shape::Amount(..)
        | Shape::Id(Some(Kind::Section))
        | Shape::Ref(Kind::Section) => 1.into(),
        Shape::Flag => Value::Bool(true),
        Shape::Pair(_) => Value::from_iter([1, 2]),
        Shape::List(..) if at.0.len() > 8 => Value::Array(Vec::new()),
        Shape::List(item, _) => Value::Array(vec![sample(*item, nth, &at.item(0), fields)]),
        Shape::Keyed(_, value) => {
            json::object([("a", sample(*value, nth, &at.field("a"), fields))])
        }
        Shape::Translations => {
            let entry = sample(TRANSLATED, nth, &at.field("a").field("a"), fields);
            json::object([("a", json::object([("a", entry)]))])
        }
        Shape::Record(own) => {
            fields.extend(own.iter().map(|field| (at.clone(), field)));
            let each = own
                .iter()
                .map(|it| (it.key.to_owned(), sample(it.shape, nth, &at.field(it.key), fields)));
            Value::Object(each.collect())
        }
        Shape::Proviso if at.0.len() > 8 => json::object([("near", 1.into())]),
        _ if shape.is_union() => match *variant(shape, nth) {
            Variant { word, content: Some(it), .. } => {
                json::object([(word, sample(it, nth, &at.field(word), fields))])
            }
            Variant { word, .. } => word.into(),
        },
        Shape::Tagged(_) => {
            let mut effect = sample(variant(shape, nth).content.unwrap(), nth, at, fields);
            effect.set("do", variant(shape, nth).word.into());
            effect
        }
        _ => "a".into(),
    }
}

/// Calls `visit` with each record, union and effect in a [`sample`].
fn each_shape(shape: Shape, value: &Value, at: &Path, visit: &mut dyn FnMut(Shape, &Path)) {
    let mut inner = |shape, at: Path, value: Option<&Value>| {
        value.into_iter().for_each(|value| each_shape(shape, value, &at, visit));
    };
    match shape {
        Shape::List(item, _) => return inner(*item, at.item(0), value.get(0)),
        Shape::Keyed(_, entry) => return inner(*entry, at.field("a"), value.get("a")),
        Shape::Translations => {
            return inner(TRANSLATED, at.field("a").field("a"), value["a"].get("a"));
        }
        Shape::Record(fields) => {
            fields
                .iter()
                .for_each(|field| inner(field.shape, at.field(field.key), value.get(field.key)));
        }
        _ if shape.is_union() => {
            if let Some(&Variant { word, content: Some(content), .. }) = shape.variant(value) {
                inner(content, at.field(word), value.get(word));
            }
        }
        Shape::Tagged(_) => {
            inner(shape.variant(value).unwrap().content.unwrap(), at.clone(), Some(value))
        }
        _ => return,
    }
    visit(shape, at);
}

/// The names that serde lists when `spoil` puts an unknown one at `at`.
fn known_names(pack: &Value, at: &Path, spoil: fn(&mut Value)) -> BTreeSet<String> {
    let mut pack = pack.clone();
    spoil(pack.at_mut(at).unwrap());
    let message = serde_json::from_value::<Pack>(pack).unwrap_err().to_string();
    let (_, names) = message.split_once("`?`").unwrap();
    names.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}
