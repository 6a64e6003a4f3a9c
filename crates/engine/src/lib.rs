//! The rules of Understudy: packs, games, sessions and saves.
//!
//! The engine has no clock, no I/O and no browser. It returns facts, and the `words` crate turns
//! them into sentences.

pub mod chance;
pub mod game;
pub mod json;
pub mod pack;
pub mod problem;
pub mod rules;
pub mod save;
pub mod session;

pub use game::Game;
pub use pack::Rules;
pub use problem::Fault;
pub use rules::{Command, Refusal};
pub use session::Session;
