//! Encounters: choosing one, putting an attempt together, and its checks.

mod attempt;
mod checks;
mod list;
mod plan;

pub use attempt::AttemptSheet;
pub use checks::ChecksSheet;
pub use list::{EncounterButton, EncountersSheet};
