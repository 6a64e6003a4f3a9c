//! Findings as bars, tables, curves and maps.

mod bar;
mod curves;
mod grid;
mod heat;
mod path;
mod sweep;
mod table;

pub use bar::{Bar, BarView};
pub use curves::{Curves, Plot};
pub use grid::GridChart;
pub use heat::HeatPanel;
pub use sweep::SweepChart;
pub use table::{FindingPanel, FindingTable};
