//! What each card and sheet of a pack says.

mod board;
pub mod cards;
mod counters;
pub mod decks;
#[cfg(test)]
mod fixture;
mod maps;
mod markers;
mod parts;
mod printout;
mod reference;
mod selection;
mod set_up;
mod story;
mod table_decks;

pub use printout::{Batch, Printout};
pub use selection::{Part, Selection};
