//! What each card and sheet of a pack says.

mod board;
pub mod cards;
mod cast;
pub mod decks;
#[cfg(test)]
mod fixture;
mod maps;
mod markers;
mod passages;
mod printout;
mod reference;
mod selection;
mod set_up;

pub use printout::{Batch, Printout};
pub use selection::{Part, Selection};
