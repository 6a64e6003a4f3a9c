//! Numbers that grow with a level or follow the table, and ranges of numbers.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{Counter, Ref};
use crate::json;

json::from_object!(Span);
json::from_choice!(Quantity);

/// A plain number; or `{"base": b, "per": n}`, which is b and one more for every n levels; or
/// `{"base": b, "times": k, "of": x}`, which is b + k × x.
#[derive(Debug, Default)]
pub struct Amount {
    pub base: i32,
    pub per: Option<i32>,
    pub times: Option<i32>,
    pub of: Option<Quantity>,
    /// The least and the most that its field takes. Checking sets them.
    pub limits: (i32, i32),
}

/// What an amount follows.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Quantity {
    /// The size of the party.
    Heroes,
    Counter(Ref<Counter>),
    /// The card's, with its modifier.
    Number,
    /// That number less the defence.
    Margin,
}

impl Amount {
    /// Its value at `level`, leaving out what it is `of`. It grows away from 0, so that damage gets
    /// worse. [`amounts::value`](crate::rules::amounts::value) has the whole value.
    pub fn at(&self, level: i32) -> i32 {
        let growth = self.growth(level);
        if self.base < 0 { self.base - growth } else { self.base + growth }
    }

    /// Its value, if that is always the same.
    pub fn fixed(&self) -> Option<i32> {
        (self.per.is_none() && self.of.is_none()).then_some(self.base)
    }

    pub(crate) fn growth(&self, level: i32) -> i32 {
        self.per.map_or(0, |per| level / per)
    }

    pub(super) fn one() -> Self {
        Self { base: 1, ..Self::default() }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    base: Option<i32>,
    per: Option<i32>,
    times: Option<i32>,
    of: Option<Quantity>,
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
        i32::deserialize(base.into_deserializer()).map(|base| Amount { base, ..Amount::default() })
    }

    fn visit_u64<E: Error>(self, base: u64) -> Result<Amount, E> {
        self.visit_i64(base.try_into().unwrap_or(i64::MAX))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Amount, A::Error> {
        let Fields { base, per, times, of } =
            Fields::deserialize(MapAccessDeserializer::new(fields))?;
        match (base, times, &of) {
            (_, Some(_), None) => Err(Error::missing_field("of")),
            (None, _, None) => Err(Error::missing_field("base")),
            _ => Ok(Amount { base: base.unwrap_or(0), per, times, of, limits: (0, 0) }),
        }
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
