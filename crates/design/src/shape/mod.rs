//! The pack format as data. The Studio's forms, the search for references and the JSON Schema all
//! read this one description.

mod abilities;
mod amounts;
mod common;
mod effects;
mod figures;
mod noun;
mod pack;
mod provisos;
mod scenes;
mod settings;
mod story;
mod types;

pub use effects::EFFECT;
pub use noun::Noun;
pub use pack::{PACK, TRANSLATED};
pub use types::{Absent, Field, Kind, Shape, Variant};
