//! Packs, and parts of them, on their way in and out.

pub mod csv;
pub mod text;
