//! Looking into a value that may have any shape, as a draft may.

use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Path, layout, typed};
use crate::Fault;

/// Look-ups that take a value of the wrong type as empty, as `value["name"]` does.
pub trait ValueExt {
    /// Its text, or "".
    fn as_text(&self) -> &str;

    /// Its value, if it is a whole number that fits.
    fn as_whole(&self) -> Option<i32>;

    /// Its items, or none.
    fn as_list(&self) -> &[Value];

    /// Its fields, or none.
    fn as_fields(&self) -> &Map<String, Value>;

    /// The value at `path`.
    fn at(&self, path: &Path) -> Option<&Value>;

    /// The value at `path`, to change.
    fn at_mut(&mut self, path: &Path) -> Option<&mut Value>;

    /// Gives an object this field, in its old place or else at the end. Anything else is left alone.
    fn set(&mut self, name: &str, value: Value);

    /// Whether its `format` is later than `known`. Ask before reading, since a later format may
    /// have any shape.
    fn is_newer_than(&self, known: i32) -> bool;

    /// Whether lists and objects nest more than `levels` deep in it.
    fn is_deeper_than(&self, levels: usize) -> bool;

    /// Reads a `T` from it.
    ///
    /// # Errors
    /// The first fault in its shape.
    fn read<T: DeserializeOwned>(&self) -> Result<T, Fault>;

    /// As text with no spaces.
    fn compact(&self) -> String;

    /// As indented text, with each small list or object on one line.
    fn laid_out(&self) -> String;
}

impl ValueExt for Value {
    fn as_text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    fn as_whole(&self) -> Option<i32> {
        let number = self.as_f64()?;
        Some(number as i32).filter(|whole| f64::from(*whole) == number)
    }

    fn as_list(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn as_fields(&self) -> &Map<String, Value> {
        static NONE: LazyLock<Map<String, Value>> = LazyLock::new(Map::new);
        self.as_object().unwrap_or_else(|| &NONE)
    }

    fn at(&self, path: &Path) -> Option<&Value> {
        path.find(self)
    }

    fn at_mut(&mut self, path: &Path) -> Option<&mut Value> {
        path.find_mut(self)
    }

    fn set(&mut self, name: &str, value: Value) {
        if let Value::Object(fields) = self {
            fields.insert(name.to_owned(), value);
        }
    }

    fn is_newer_than(&self, known: i32) -> bool {
        self["format"].as_f64().is_some_and(|format| format > f64::from(known))
    }

    fn is_deeper_than(&self, levels: usize) -> bool {
        let mut parts = self.as_list().iter().chain(self.as_fields().values());
        (self.is_array() || self.is_object())
            && (levels == 0 || parts.any(|part| part.is_deeper_than(levels - 1)))
    }

    fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        typed::read(self)
    }

    fn compact(&self) -> String {
        self.to_string()
    }

    fn laid_out(&self) -> String {
        layout::laid_out(self)
    }
}

/// An object with these fields. Unlike `json!`, it moves its values and does not copy them.
pub fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    fields.into_iter().collect()
}
