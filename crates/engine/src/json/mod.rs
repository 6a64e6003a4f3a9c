//! JSON as people save it, read into `serde_json` values and typed data with the place of any fault.
//!
//! `jsonc-parser` parses the text, and every type is then read from the [`Value`]. With one
//! deserializer for all files, the download holds each type's reader once.

mod forms;
mod layout;
mod lines;
mod parse;
mod path;
mod typed;
mod value;

use serde::Serialize;
use serde::de::DeserializeOwned;
pub use serde_json::{Map, Value};

pub(crate) use forms::{choice, from_choice, from_object, tagged};
pub use lines::Lines;
pub(crate) use lines::locate;
pub use parse::{DEEPEST, number, parse, repeated_field};
pub use path::{Path, Turn};
pub(crate) use typed::check_numbers;
pub use value::{ValueExt, object};

use crate::Fault;

/// Reads a part of a save or a link.
///
/// # Errors
/// The first fault in its syntax or its shape.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let value = parse(text)?;
    let read = value.read()?;
    // These two belong to the dice, and take all 32 bits.
    check_numbers(&value, &["luck", "seed"])?;
    Ok(read)
}

/// Writes one of our own types as compact JSON.
pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    // Only a map with keys that are not text can fail, and we have none.
    serde_json::to_string(value).unwrap_or_default()
}
