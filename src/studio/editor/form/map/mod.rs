//! The map editor: a grid on which sections are placed, linked and coloured.

mod canvas;
mod editor;
mod grid;
mod tool;

pub use editor::MapEditor;
