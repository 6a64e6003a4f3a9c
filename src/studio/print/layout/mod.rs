//! Sets text and boxes on cards and pages. The result is plain data, in millimetres.

pub mod blocks;
pub mod card;
pub mod flow;
pub mod font;
pub mod lines;
pub mod page;
pub mod piece;
pub mod portrait;
mod rows;
pub mod shape;
pub mod sheet;
