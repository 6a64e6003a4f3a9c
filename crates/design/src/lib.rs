//! A pack while it is being made: a JSON tree that may be broken, and the ways to change it.

mod action_names;
pub mod csv;
mod draft;
mod edits;
mod faults;
mod format;
pub mod fresh;
pub mod icons;
pub mod inheritance;
pub mod link;
pub mod numbers;
pub mod outline;
pub mod playtest;
pub mod plot;
pub mod read_back;
pub mod references;
pub mod schema;
pub mod shape;
pub mod story;
pub mod text;
pub mod translations;
mod warnings;

pub use draft::Draft;
pub use faults::all_errors;
pub use warnings::{warnings, warnings_despite_errors};
