//! The three forms that a pack's types take in a file: objects, choices and effects.
//!
//! Each type derives its reader with `#[serde(remote = "Self")]`, which makes that an inherent
//! function. Its `Deserialize` then checks the form, and calls that function.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::typed::{Misfit, Reader, track};
use super::{Path, object};

/// Implements `Deserialize` for structs that are only ever objects. A derived reader alone would
/// take a list of the fields too.
macro_rules! from_object {
    ($($name:ident),*) => {$(
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                struct Fields;

                impl<'de> serde::de::Visitor<'de> for Fields {
                    type Value = $name;

                    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        f.write_str("an object")
                    }

                    fn visit_map<A: serde::de::MapAccess<'de>>(
                        self,
                        fields: A,
                    ) -> Result<$name, A::Error> {
                        $name::deserialize(serde::de::value::MapAccessDeserializer::new(fields))
                    }
                }

                from.deserialize_map(Fields)
            }
        }
    )*};
}

/// Implements `Deserialize` for enums with [`choice`].
macro_rules! from_choice {
    ($($name:ident),*) => {$(
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::json::choice(from, |from| $name::deserialize(from))
            }
        }
    )*};
}

pub(crate) use {from_choice, from_object};

/// Reads `"word"` or `{"word": content}`. A word that has no content may be given `null` or `{}`.
pub(crate) fn choice<'de, D: Deserializer<'de>, T>(
    from: D,
    reader: Reader<T>,
) -> Result<T, D::Error> {
    let bare = |word: &str| track(&object([(word, Value::Null)]), reader);
    let value = Value::deserialize(from)?;
    let only_field = value.as_object().filter(|fields| fields.len() == 1);
    let read = match (value.as_str(), only_field.and_then(|fields| fields.iter().next())) {
        (Some(word), _) => bare(word),
        (_, Some((word, Value::Object(content)))) if content.is_empty() => {
            bare(word).or_else(|_| track(&value, reader))
        }
        (_, Some(_)) => track(&value, reader),
        // No variant has this name, and serde's refusal lists those that there are.
        (None, None) => bare(""),
    };
    read.map_err(Misfit::into_error)
}

/// Reads `{"do": "variant", ...fields}`. Unlike `#[serde(tag = "do")]`, it keeps a fault's place.
pub(crate) fn tagged<'de, D: Deserializer<'de>, T>(
    from: D,
    reader: Reader<T>,
) -> Result<T, D::Error> {
    let Value::Object(mut fields) = Value::deserialize(from)? else {
        return Err(Error::invalid_type(Unexpected::Other("value"), &"an effect"));
    };
    let word = fields.shift_remove("do").ok_or_else(|| Error::missing_field("do"))?;
    let word = String::deserialize(&word).map_err(|error| {
        Misfit { path: Path::parse("do"), message: error.to_string() }.into_error::<D::Error>()
    })?;
    track(&object([(word.as_str(), fields.into())]), reader).map_err(|Misfit { path, message }| {
        // The path starts with the variant, which is no field in the file.
        Misfit { path: Path(path.0.into_iter().skip(1).collect()), message }.into_error()
    })
}
