//! A simulation's tallies as tables and as JSON. Each names the policy, since that is an assumption.

mod counts;
mod details;
mod json;
mod summary;

pub(crate) use counts::{Counted, options, traps};
pub use details::details;
pub use json::{comparison_json, json};
pub use summary::{ChangeCells, WinCells, comparison, whole, wins};
