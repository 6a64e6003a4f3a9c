//! A [`Value`] to a type, with the place and the cause of a fault in its shape.
//!
//! An error of serde is only a message, so this is the one place that turns those into facts.

use serde::de::{self, DeserializeOwned};
use serde_json::Value;
use serde_path_to_error::{Deserializer, Segment, Track};

use super::{Path, Turn, repeated_field};
use crate::Fault;
use crate::problem::{Cause, Expected, Found, Noun, shortened};

/// No number read from a file is further from 0, so that sums of them cannot overflow.
const LARGEST: i64 = 1_000_000;
const ANY_NUMBER: Expected = Expected::Between(-LARGEST, LARGEST);

/// A `deserialize` function, for the one deserializer that we use.
pub(crate) type Reader<T> = fn(Deserializer<'_, '_, &Value>) -> serde_json::Result<T>;

/// Serde's message, and the place that it is about.
pub(super) struct Misfit {
    pub path: Path,
    pub message: String,
}

impl Misfit {
    fn new(track: Track, error: &serde_json::Error) -> Self {
        let turn = |segment: &Segment| match segment {
            Segment::Seq { index } => Some(Turn::Item(*index)),
            Segment::Map { key } | Segment::Enum { variant: key } => Some(Turn::Field(key.clone())),
            Segment::Unknown => None,
        };
        let mut path = Path(track.path().iter().filter_map(turn).collect());
        let message = error.to_string();
        if let Some((inner, message)) = between(&message, "at `", "`: ") {
            path.0.extend(Path::parse(inner).0);
            return Self { path, message: message.to_owned() };
        }
        if message.starts_with("unknown field") {
            path.0.pop();
        }
        Self { path, message }
    }

    /// The error for an outer reader, which [`Misfit::new`] takes apart again. Serde itself loses
    /// the place inside anything that was buffered.
    pub fn into_error<E: de::Error>(self) -> E {
        E::custom(format_args!("at `{}`: {}", self.path, self.message))
    }

    fn explain(self, top: &Value) -> Fault {
        let value = self.path.find(top).unwrap_or(&Value::Null);
        Fault { place: self.path.to_string(), ..Fault::new(cause(&self.message, value)) }
    }
}

pub(super) fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    track(value, |deserializer| T::deserialize(deserializer))
        .map_err(|misfit| misfit.explain(value))
}

pub(super) fn track<T>(value: &Value, reader: Reader<T>) -> Result<T, Misfit> {
    let mut track = Track::new();
    reader(Deserializer::new(value, &mut track)).map_err(|error| Misfit::new(track, &error))
}

/// Refuses any number that is too large to count with, outside the fields named in `except`.
pub(crate) fn check_numbers(value: &Value, except: &[&str]) -> Result<(), Fault> {
    match value {
        Value::Number(number) if number.as_f64().is_some_and(|n| n.abs() > LARGEST as f64) => {
            Err(Fault::new(mismatch(ANY_NUMBER, value)))
        }
        Value::Array(items) => items.iter().enumerate().try_for_each(|(index, item)| {
            check_numbers(item, except).map_err(|fault| fault.in_item(index))
        }),
        Value::Object(fields) => {
            let mut checked = fields.iter().filter(|(name, _)| !except.contains(&name.as_str()));
            checked.try_for_each(|(name, field)| {
                check_numbers(field, except).map_err(|fault| fault.in_field(name))
            })
        }
        _ => Ok(()),
    }
}

fn cause(message: &str, value: &Value) -> Cause {
    if let Some((field, _)) = between(message, "missing field `", "`") {
        return Cause::MissingField { field: field.to_owned() };
    }
    if let Some((field, known)) = unknown(message, "unknown field `") {
        return match repeated_field(field) {
            Some(field) => Cause::RepeatedField { field: shortened(field) },
            None => Cause::unknown(Noun::Field, field, &known),
        };
    }
    if let Some((word, known)) = unknown(message, "unknown variant `") {
        return if value["do"] == word {
            Cause::unknown(Noun::Effect, word, &known)
        } else if *value == word || value.get(word).is_some() {
            Cause::unknown(Noun::Choice, word, &known)
        } else {
            mismatch(Expected::OneOf(known.into_iter().map(str::to_owned).collect()), value)
        };
    }
    let is_whole = value.as_f64().is_some_and(|number| number.fract() == 0.0);
    let expected = match message.rsplit(", expected ").next().unwrap_or_default() {
        "i32" | "u32" | "usize" if !is_whole => Expected::Whole,
        "i32" => ANY_NUMBER,
        "u32" => Expected::Between(0, u32::MAX.into()),
        "usize" => Expected::Between(0, LARGEST),
        "a boolean" => Expected::Flag,
        "a string" => Expected::Text,
        "a sequence" => Expected::List,
        "an array of length 2" | "a tuple of size 2" | "fewer elements in array" => Expected::Pair,
        "an effect" => Expected::Effect,
        "unit" => Expected::Nothing,
        _ => Expected::Object,
    };
    mismatch(expected, value)
}

fn mismatch(expected: Expected, value: &Value) -> Cause {
    let found = match value {
        Value::Null => Found::Null,
        Value::Bool(flag) => Found::Flag(*flag),
        Value::Number(number) => match number.as_f64().unwrap_or_default() {
            number if number.abs() > 1e15 => Found::Huge,
            number if number.fract() != 0.0 => Found::Fraction,
            number => Found::Whole(number as i64),
        },
        Value::String(text) => Found::Text(shortened(text)),
        Value::Array(_) => Found::List,
        Value::Object(_) => Found::Object,
    };
    Cause::Mismatch { expected, found }
}

/// The word and the known names in "unknown field `x`, expected one of `a`, `b`, `c`".
fn unknown<'a>(message: &'a str, start: &str) -> Option<(&'a str, Vec<&'a str>)> {
    let rest = message.strip_prefix(start)?;
    let (word, names) = rest.rsplit_once("`, expected ").or_else(|| rest.rsplit_once('`'))?;
    Some((word, names.split('`').skip(1).step_by(2).collect()))
}

/// What follows `start` up to `end`, and the rest.
fn between<'a>(message: &'a str, start: &str, end: &str) -> Option<(&'a str, &'a str)> {
    message.strip_prefix(start)?.split_once(end)
}
