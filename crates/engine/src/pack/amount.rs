//! Numbers that grow with level, and ranges of numbers.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::json;

json::from_object!(Span);

/// A plain number, or `{"base": b, "per": n}`: b, and one more for every n levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Amount {
    pub base: i32,
    pub per: Option<i32>,
}

impl Amount {
    /// Its value at `level`. It grows away from 0, so that damage gets worse.
    pub fn at(self, level: i32) -> i32 {
        let growth = self.growth(level);
        if self.base < 0 { self.base - growth } else { self.base + growth }
    }

    pub(super) fn growth(self, level: i32) -> i32 {
        self.per.map_or(0, |per| level / per)
    }

    pub(super) fn one() -> Self {
        Self { base: 1, per: None }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberOrObject)
    }
}

struct NumberOrObject;

impl<'de> Visitor<'de> for NumberOrObject {
    type Value = Amount;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("i32")
    }

    fn visit_i64<E: Error>(self, base: i64) -> Result<Amount, E> {
        i32::deserialize(base.into_deserializer()).map(|base| Amount { base, per: None })
    }

    fn visit_u64<E: Error>(self, base: u64) -> Result<Amount, E> {
        self.visit_i64(base.try_into().unwrap_or(i64::MAX))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Amount, A::Error> {
        Amount::deserialize(MapAccessDeserializer::new(fields))
    }
}

/// The numbers from `from` to `to`, both included. An end that is left out is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct Span {
    pub from: Option<i32>,
    pub to: Option<i32>,
}

impl Span {
    /// Whether `number` is in it.
    pub fn holds(self, number: i32) -> bool {
        self.from.is_none_or(|from| number >= from) && self.to.is_none_or(|to| number <= to)
    }
}
