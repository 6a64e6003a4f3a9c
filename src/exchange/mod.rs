//! Packs and games in the forms that people pass around.

pub mod link;
