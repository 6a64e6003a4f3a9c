//! The pack's languages, and the texts of one of them beside their originals.

mod language;
mod languages;
mod listing;
mod row;

pub use language::Language;
pub use languages::Languages;
