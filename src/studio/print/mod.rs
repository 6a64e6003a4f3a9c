//! Print and play: a pack as cards and sheets, drawn in SVG at their true size.
//!
//! `contents` decides what each card and sheet says, `layout` places it, and `svg` draws it. The
//! first two make plain data.

mod contents;
mod controls;
mod layout;
mod print_button;
mod proof;
mod screen;
mod state;
mod svg;

pub use proof::{CardProof, Proof};
pub use screen::PrintScreen;
pub use state::PrintState;
