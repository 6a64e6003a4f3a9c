//! Forms for any part of a pack, drawn from the format's own description.
//!
//! A draft's rows have no identity but their position, so lists are keyed by position and each
//! control follows whatever is at its [`Place`](crate::studio::state::Place).

mod amount;
mod choices;
mod deck;
mod entry;
mod inherited;
mod inputs;
mod keyed;
mod layout;
mod looks;
mod map;
mod nested;
mod pickers;
mod picture;
mod proviso;
mod rows;
mod story;
mod typed;
mod weights;

pub use nested::{Group, Record};
pub use rows::RowTools;
pub use typed::{is_invalid, lines};
