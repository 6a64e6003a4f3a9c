//! The deserializer that reads typed values from a [`Json`] tree.
//!
//! It refuses unknown and repeated fields for every type. Work that does not depend on the type is
//! kept out of generic functions, because those are copied per type into the first download.

use std::fmt::Display;

use serde::de::value::{StrDeserializer, U32Deserializer};
use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, Expected, MapAccess, SeqAccess, Unexpected,
    VariantAccess, Visitor,
};

use super::Json;
use crate::Problem;
use crate::problem::{shortened, unknown};

/// An enum renamed to this is written `{"do": "variant", ...fields}`, as effects are.
const TAG: &str = "do";

/// No `i32` read from a file is further from 0, so that sums of them cannot overflow.
const LARGEST: i32 = 1_000_000;

type Names = &'static [&'static str];

impl de::Error for Problem {
    fn custom<T: Display>(cause: T) -> Self {
        Problem::new(cause.to_string())
    }

    fn invalid_type(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Problem::new(format!("expected {expected}"))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn missing_field(field: &'static str) -> Self {
        Problem::new(format!("the field \"{field}\" is missing"))
    }

    fn duplicate_field(field: &'static str) -> Self {
        Problem::new(format!("the field \"{field}\" is there twice"))
    }
}

impl Json {
    fn mismatch(&self, expected: &str) -> Problem {
        let found = match self {
            Json::Null => "null".to_owned(),
            Json::Flag(flag) => flag.to_string(),
            Json::Number(number) if number.abs() > 1e15 => "a huge number".to_owned(),
            Json::Number(number) if number.fract() != 0.0 => "a fraction".to_owned(),
            Json::Number(number) => (*number as i64).to_string(),
            Json::Text(text) => format!("the text \"{}\"", shortened(text)),
            Json::List(_) => "a list".to_owned(),
            Json::Object(_) => "an object".to_owned(),
        };
        Problem::new(format!("expected {expected}, found {found}"))
    }

    fn whole(&self, least: i64, most: i64) -> Result<i64, Problem> {
        match self {
            Json::Number(number) if number.fract() == 0.0 => Some(*number as i64)
                .filter(|whole| (least..=most).contains(whole))
                .ok_or_else(|| self.mismatch(&format!("a number from {least} to {most}"))),
            _ => Err(self.mismatch("a whole number")),
        }
    }

    fn text(&self) -> Result<&str, Problem> {
        match self {
            Json::Text(text) => Ok(text),
            _ => Err(self.mismatch("text in quotes")),
        }
    }

    fn items(&self) -> Result<Items<'_>, Problem> {
        match self {
            Json::List(items) => Ok(Items { items, taken: 0 }),
            _ => Err(self.mismatch("a list in [ ]")),
        }
    }

    fn entries(&self) -> Result<Entries<'_>, Problem> {
        match self {
            Json::Object(entries) => Ok(Entries { rest: entries, key: "", value: &Json::Null }),
            _ => Err(self.mismatch("an object in { }")),
        }
    }

    fn variant(&self, name: &str, variants: Names) -> Result<Variant<'_>, Problem> {
        let tagged = name == TAG;
        let (word, content) = match self {
            Json::Object(_) if tagged => {
                let word = self.field(TAG).ok_or_else(|| de::Error::missing_field(TAG))?;
                (word.text().map_err(|problem| problem.in_field(TAG))?, self)
            }
            _ if tagged => return Err(self.mismatch("an effect such as {\"do\": \"say\", …}")),
            Json::Text(word) => (word.as_str(), &Json::Null),
            Json::Object(entries) if entries.len() == 1 => (entries[0].0.as_str(), &entries[0].1),
            _ => return Err(self.mismatch(&format!("one of {}", variants.join(", ")))),
        };
        let index = position(if tagged { "effect" } else { "choice" }, word, variants)?;
        Ok(Variant { index, word, content, tagged })
    }
}

fn position(kind: &str, word: &str, names: Names) -> Result<u32, Problem> {
    let index = names.iter().position(|name| *name == word);
    index.map(|index| index as u32).ok_or_else(|| Problem::new(unknown(kind, word, names)))
}

impl<'de> Deserializer<'de> for &Json {
    type Error = Problem;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        match self {
            Json::Object(_) => self.deserialize_map(visitor),
            _ => self.deserialize_i32(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        match self {
            Json::Flag(flag) => visitor.visit_bool(*flag),
            _ => Err(self.mismatch("true or false")),
        }
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_i32(self.whole((-LARGEST).into(), LARGEST.into())? as i32)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_u32(self.whole(0, u32::MAX.into())? as u32)
    }

    /// Our only `u64`s are `usize` positions, which must fit wasm's 32 bits with room to add.
    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_u32(self.whole(0, i32::MAX.into())? as u32)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        match self {
            Json::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_map(self.entries()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Problem> {
        visitor.visit_map(Fields { entries: self.entries()?, names, tagged: false })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Problem> {
        visitor.visit_enum(self.variant(name, variants)?)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 f32 f64 char str bytes byte_buf unit unit_struct newtype_struct tuple
        tuple_struct identifier
    }
}

struct Items<'a> {
    items: &'a [Json],
    taken: usize,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Problem;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Problem> {
        let index = self.taken;
        let Some(item) = self.items.get(index) else { return Ok(None) };
        self.taken += 1;
        seed.deserialize(item).map(Some).map_err(|problem| problem.in_item(index))
    }
}

/// An object whose keys are data, such as cube ids.
struct Entries<'a> {
    rest: &'a [(String, Json)],
    key: &'a str,
    value: &'a Json,
}

impl<'a> Entries<'a> {
    fn advance(&mut self) -> Option<&'a str> {
        let ((key, value), rest) = self.rest.split_first()?;
        *self = Entries { rest, key, value };
        Some(key)
    }
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Problem;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Problem> {
        self.advance().map(|key| seed.deserialize(StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Problem> {
        seed.deserialize(self.value).map_err(|problem| problem.in_field(self.key))
    }
}

/// An object whose keys are a struct's fields.
struct Fields<'a> {
    entries: Entries<'a>,
    names: Names,
    tagged: bool,
}

impl Fields<'_> {
    fn advance(&mut self) -> Result<Option<u32>, Problem> {
        while let Some(key) = self.entries.advance() {
            if !(self.tagged && key == TAG) {
                return position("field", key, self.names).map(Some);
            }
            if self.entries.rest.iter().any(|(key, _)| key == TAG) {
                return Err(de::Error::duplicate_field(TAG));
            }
        }
        Ok(None)
    }
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Problem;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Problem> {
        self.advance()?.map(|index| seed.deserialize(U32Deserializer::new(index))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Problem> {
        self.entries.next_value_seed(seed)
    }
}

struct Variant<'a> {
    index: u32,
    word: &'a str,
    content: &'a Json,
    tagged: bool,
}

impl Variant<'_> {
    fn place(&self, problem: Problem) -> Problem {
        if self.tagged { problem } else { problem.in_field(self.word) }
    }

    fn fields(&self, names: Names) -> Result<Fields<'_>, Problem> {
        let entries = self.content.entries().map_err(|problem| self.place(problem))?;
        Ok(Fields { entries, names, tagged: self.tagged })
    }
}

impl<'de> EnumAccess<'de> for Variant<'_> {
    type Error = Problem;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Problem> {
        Ok((seed.deserialize(U32Deserializer::<Problem>::new(self.index))?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'_> {
    type Error = Problem;

    fn unit_variant(self) -> Result<(), Problem> {
        match self.content {
            Json::Null => Ok(()),
            _ => self.fields(&[])?.advance().map(drop),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Problem> {
        seed.deserialize(self.content).map_err(|problem| self.place(problem))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Problem> {
        self.content.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Problem> {
        visitor.visit_map(self.fields(names)?).map_err(|problem| self.place(problem))
    }
}
