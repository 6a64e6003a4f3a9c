//! A pack while it is being made: a JSON tree that may be broken, and the ways to change it.

mod draft;
mod edits;
pub mod fresh;
pub mod outline;
pub mod references;
pub mod schema;
pub mod shape;
mod warnings;

pub use draft::Draft;
pub use warnings::warnings;
