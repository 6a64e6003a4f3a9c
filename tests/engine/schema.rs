//! The shapes describe the format a second time, so they are held to the types that read it.

use std::cell::RefCell;
use std::collections::BTreeSet;

use design::schema::json_schema;
use design::shape::{Absent, Field, Kind, PACK, Shape, Variant};
use engine::json::{self, Path, ValueExt};
use engine::pack::Pack;
use serde::Deserialize;
use serde::de::value::{Error, MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, VariantAccess, Visitor,
};
use serde_json::Value;

/// No union has more variants, so taking the nth of each for every n below this takes them all.
const MOST_VARIANTS: usize = 24;

#[test]
fn the_published_schema_is_the_generated_one() {
    let published = json::parse(include_str!("../../public/pack.schema.json")).unwrap();
    assert!(published == json_schema(), "run: cargo run -- schema > public/pack.schema.json");
}

#[test]
fn the_shapes_and_the_types_have_the_same_fields_and_choices() {
    let unshaped = RefCell::default();
    for nth in 0..MOST_VARIANTS * MOST_VARIANTS {
        Pack::deserialize(Probe { shape: PACK, nth, depth: 0, unshaped: &unshaped }).unwrap();
    }
    // The first is no part of a game. NPCs share the heroes' type, and checking refuses the rest.
    assert_eq!(Vec::from_iter(unshaped.take()), ["$schema", "abilities", "items", "training"]);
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
                (_, Shape::Keyed(..) | Shape::Record(_)) => Some(json::object([])),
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
        Shape::Union(variants) => &variants[nth % MOST_VARIANTS % variants.len()],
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
        Shape::Record(own) => {
            fields.extend(own.iter().map(|field| (at.clone(), field)));
            let each = own
                .iter()
                .map(|it| (it.key.to_owned(), sample(it.shape, nth, &at.field(it.key), fields)));
            Value::Object(each.collect())
        }
        Shape::Union(_) => match *variant(shape, nth) {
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

/// Answers a type's questions from a shape, and compares the names that each of them knows.
#[derive(Clone, Copy)]
struct Probe<'a> {
    shape: Shape,
    nth: usize,
    depth: usize,
    /// The fields that a type has and its shape lacks.
    unshaped: &'a RefCell<BTreeSet<&'static str>>,
}

type Names = &'static [&'static str];

impl Probe<'_> {
    fn of(self, shape: Shape) -> Self {
        Self { shape, depth: self.depth + 1, ..self }
    }
}

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let items =
            |item: &Shape, count| SeqDeserializer::new(std::iter::repeat_n(self.of(*item), count));
        match self.shape {
            Shape::Number(..)
            | Shape::Amount(..)
            | Shape::Id(Some(Kind::Section))
            | Shape::Ref(Kind::Section) => visitor.visit_i32(1),
            Shape::Flag => visitor.visit_bool(true),
            Shape::Pair(item) => visitor.visit_seq(items(item, 2)),
            Shape::List(item, _) => visitor.visit_seq(items(item, usize::from(self.depth < 9))),
            Shape::Keyed(_, value) => {
                visitor.visit_map(MapDeserializer::new([("a", self.of(*value))].into_iter()))
            }
            _ => visitor.visit_str("a"),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Shape::Record(fields) = self.shape else { return self.deserialize_any(visitor) };
        assert!(fields.iter().all(|field| names.contains(&field.key)), "{names:?}");
        self.unshaped
            .borrow_mut()
            .extend(names.iter().filter(|name| fields.iter().all(|it| it.key != **name)));
        visitor.visit_map(MapDeserializer::new(fields.iter().map(|it| (it.key, self.of(it.shape)))))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (Shape::Union(variants) | Shape::Tagged(variants)) = self.shape else {
            panic!("{names:?}")
        };
        assert!(variants.len() <= MOST_VARIANTS);
        assert_eq!(
            BTreeSet::from_iter(variants.iter().map(|it| &it.word)),
            BTreeSet::from_iter(names)
        );
        visitor.visit_enum(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

impl IntoDeserializer<'_> for Probe<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> EnumAccess<'de> for Probe<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        let Variant { word, content, .. } = variant(self.shape, self.nth);
        Ok((
            seed.deserialize(StrDeserializer::new(word))?,
            self.of(content.unwrap_or(Shape::Record(&[]))),
        ))
    }
}

impl<'de> VariantAccess<'de> for Probe<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        assert!(matches!(self.shape, Shape::Record([])));
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_struct("", names, visitor)
    }
}
