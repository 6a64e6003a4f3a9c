//! Reads JSON into typed values, with the place and the cause of any fault.
//!
//! `serde_json` parses the text into a [`Json`] tree, and one small deserializer reads every type
//! from that tree. Deserializing each type straight from text would put a copy of the parser per
//! type into the first download, and would lose the place of a fault inside an effect.

mod fault;
mod layout;
mod lenient;
mod lines;
mod path;
mod typed;
mod value;

use std::fmt;

use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, MapAccess, SeqAccess, Visitor};

pub(crate) use lenient::too_deep;
pub use lines::locate;
pub use path::{Path, Turn};
pub(crate) use typed::NUMBER_OR_FIELDS;

use crate::Problem;

/// Lists and objects nest no deeper. It is where `serde_json` stops.
pub const DEEPEST: usize = 127;

/// A JSON value. Objects keep their order, and any repeated field so that it can be reported.
#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// Reads JSON, which may have a byte-order mark, comments and trailing commas.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        strict(text).or_else(|_| lenient::parse(text))
    }

    pub fn field(&self, name: &str) -> Option<&Json> {
        let Json::Object(fields) = self else { return None };
        fields.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// Whether the `format` field is later than `known`. Ask before [`Json::read`], since a later
    /// format may have any shape.
    pub fn is_newer_than(&self, known: i32) -> bool {
        matches!(self.field("format"), Some(Json::Number(format)) if *format > f64::from(known))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        T::deserialize(self).map_err(|fault| *fault.0)
    }
}

/// Both attempts share this one copy of the parser.
fn strict(text: &str) -> serde_json::Result<Json> {
    serde_json::from_str(text)
}

/// Parses `text` and reads a `T` from it.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    Json::parse(text)?.read()
}

/// Writes one of our own types as compact JSON.
pub fn write<T: serde::Serialize + ?Sized>(value: &T) -> String {
    // Only a map with keys that are not text can fail, and we have none.
    serde_json::to_string(value).unwrap_or_default()
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Json, E> {
        Ok(Json::Number(number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            list.push(item);
        }
        Ok(Json::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Json, A::Error> {
        let mut fields = Vec::new();
        while let Some((Json::Text(key), value)) = entries.next_entry()? {
            fields.push((key, value));
        }
        Ok(Json::Object(fields))
    }
}
