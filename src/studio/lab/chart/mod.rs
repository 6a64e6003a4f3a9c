//! Findings as bars, tables, curves and maps.

mod bar;
mod curves;
mod heat;
mod path;
mod table;

pub use bar::{Bar, BarView};
pub use curves::{Curves, Plot};
pub use heat::HeatPanel;
pub use table::{FindingPanel, FindingTable};
