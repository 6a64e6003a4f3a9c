//! A pack while it is being made: a JSON tree that may be broken, and the ways to change it.

pub mod schema;
pub mod shape;
mod warnings;

pub use warnings::warnings;
