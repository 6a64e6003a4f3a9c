//! Packs and games in the forms that people pass around.

pub mod csv;
pub mod link;
pub mod text;
