//! Numbers that grow with level, and ranges of numbers.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::json::NUMBER_OR_FIELDS;

/// A plain number, or `{"base": b, "per": n}`: b, and one more for every n levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        deserializer.deserialize_struct(NUMBER_OR_FIELDS, &["base", "per"], Self::default())
    }
}

impl<'de> Visitor<'de> for Amount {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_i32<E: Error>(self, base: i32) -> Result<Self, E> {
        Ok(Self { base, per: None })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self, A::Error> {
        let base = fields.next_element()?.ok_or_else(|| Error::missing_field("base"))?;
        Ok(Self { base, per: fields.next_element()? })
    }
}

/// The numbers from `from` to `to`, both included. An end that is left out is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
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
