//! The deserializer that reads typed values from a [`Json`] tree.
//!
//! It refuses unknown and repeated fields for every type. Work that does not depend on the type is
//! kept out of generic functions, because those are copied per type into the first download.

use serde::de::value::{StrDeserializer, U32Deserializer};
use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor,
};

use super::Json;
use super::fault::Fault;
use crate::problem::{shortened, unknown};

/// An enum renamed to this is written `{"do": "variant", ...fields}`, as effects are.
const TAG: &str = "do";

/// A struct with this name may be written as a plain number too.
pub(crate) const NUMBER_OR_FIELDS: &str = "number or fields";

/// No `i32` read from a file is further from 0, so that sums of them cannot overflow.
const LARGEST: i32 = 1_000_000;

type Names = &'static [&'static str];

impl Json {
    fn mismatch(&self, expected: &str) -> Fault {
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
        Fault::new(format!("expected {expected}, found {found}"))
    }

    fn whole(&self, least: i64, most: i64) -> Result<i64, Fault> {
        match self {
            Json::Number(number) if number.fract() == 0.0 => Some(*number as i64)
                .filter(|whole| (least..=most).contains(whole))
                .ok_or_else(|| self.mismatch(&format!("a number from {least} to {most}"))),
            _ => Err(self.mismatch("a whole number")),
        }
    }

    fn text(&self) -> Result<&str, Fault> {
        match self {
            Json::Text(text) => Ok(text),
            _ => Err(self.mismatch("text in quotes")),
        }
    }

    fn items(&self) -> Result<Items<'_>, Fault> {
        match self {
            Json::List(items) => Ok(Items { items, taken: 0 }),
            _ => Err(self.mismatch("a list in [ ]")),
        }
    }

    fn entries(&self) -> Result<Entries<'_>, Fault> {
        match self {
            Json::Object(entries) => Ok(Entries { rest: entries, key: "", value: &Json::Null }),
            _ => Err(self.mismatch("an object in { }")),
        }
    }

    fn variant(&self, name: &str, variants: Names) -> Result<Variant<'_>, Fault> {
        let tagged = name == TAG;
        let (word, content) = match self {
            Json::Object(_) if tagged => {
                let word = self.field(TAG).ok_or_else(|| de::Error::missing_field(TAG))?;
                (word.text().map_err(|fault| fault.in_field(TAG))?, self)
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

fn position(kind: &str, word: &str, names: Names) -> Result<u32, Fault> {
    let index = names.iter().position(|name| *name == word);
    index.map(|index| index as u32).ok_or_else(|| Fault::new(unknown(kind, word, names)))
}

impl<'de> Deserializer<'de> for &Json {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_i32(visitor)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self {
            Json::Flag(flag) => visitor.visit_bool(*flag),
            _ => Err(self.mismatch("true or false")),
        }
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_i32(self.whole((-LARGEST).into(), LARGEST.into())? as i32)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u32(self.whole(0, u32::MAX.into())? as u32)
    }

    /// Our only `u64`s are `usize` positions, which must fit wasm's 32 bits with room to add.
    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u32(self.whole(0, i32::MAX.into())? as u32)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self {
            Json::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match self {
            Json::List(items) if items.len() == length => self.deserialize_seq(visitor),
            _ => Err(self.mismatch(&format!("a list of exactly {length}"))),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_map(self.entries()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if !matches!(self, Json::Object(_)) && name == NUMBER_OR_FIELDS {
            return self.deserialize_i32(visitor);
        }
        read_fields(self, names, false, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_enum(self.variant(name, variants)?)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 f32 f64 char str bytes byte_buf unit unit_struct newtype_struct
        tuple_struct identifier ignored_any
    }
}

struct Items<'a> {
    items: &'a [Json],
    taken: usize,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let index = self.taken;
        let Some(item) = self.items.get(index) else { return Ok(None) };
        self.taken += 1;
        seed.deserialize(item).map(Some).map_err(|fault| fault.in_item(index))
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
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        self.advance().map(|key| seed.deserialize(StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(self.value).map_err(|fault| fault.in_field(self.key))
    }
}

/// An object whose keys are a struct's fields, handed over as a list in the struct's own order.
/// Serde derives far less code for reading that. An `Option` needs `#[serde(default)]` to be left out.
struct Fields<'a> {
    object: &'a Json,
    rest: Names,
    name: &'static str,
}

impl<'a> Fields<'a> {
    fn new(object: &'a Json, names: Names, tagged: bool) -> Result<Self, Fault> {
        let entries = object.entries()?.rest;
        for (index, (key, _)) in entries.iter().enumerate() {
            if !(tagged && key == TAG) {
                position("field", key, names)?;
            }
            if entries[..index].iter().any(|(other, _)| other == key) {
                return Err(Fault::new(format!("the field \"{key}\" is there twice")));
            }
        }
        Ok(Self { object, rest: names, name: "" })
    }

    fn advance(&mut self) -> Option<&'a Json> {
        let (name, rest) = self.rest.split_first()?;
        (self.name, self.rest) = (name, rest);
        self.object.field(name)
    }

    /// Places a fault at the field that was asked for last.
    fn place(&self, fault: Fault) -> Fault {
        match self.object.field(self.name) {
            Some(_) => fault.in_field(self.name),
            None => de::Error::missing_field(self.name),
        }
    }
}

fn read_fields<'de, V: Visitor<'de>>(
    object: &Json,
    names: Names,
    tagged: bool,
    visitor: V,
) -> Result<V::Value, Fault> {
    let mut fields = Fields::new(object, names, tagged)?;
    visitor.visit_seq(&mut fields).map_err(|fault| fields.place(fault))
}

impl<'de> SeqAccess<'de> for Fields<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        self.advance().map(|value| seed.deserialize(value)).transpose()
    }
}

struct Variant<'a> {
    index: u32,
    word: &'a str,
    content: &'a Json,
    tagged: bool,
}

impl Variant<'_> {
    fn place(&self, fault: Fault) -> Fault {
        if self.tagged { fault } else { fault.in_field(self.word) }
    }
}

impl<'de> EnumAccess<'de> for Variant<'_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Fault> {
        Ok((seed.deserialize(U32Deserializer::<Fault>::new(self.index))?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        match self.content {
            Json::Null => Ok(()),
            _ => Fields::new(self.content, &[], self.tagged)
                .map(drop)
                .map_err(|fault| self.place(fault)),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(self.content).map_err(|fault| self.place(fault))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.content.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value, Fault> {
        read_fields(self.content, names, self.tagged, visitor).map_err(|fault| self.place(fault))
    }
}
