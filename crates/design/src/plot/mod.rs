//! Where a pack's story can go: what each scene can bring up, and which scenes follow it.
//!
//! The warnings, the picture of an episode and the printout share this. Anything that might happen
//! is assumed to happen.

mod cast;
mod endings;
mod graph;
mod possible;
pub(crate) mod uses;

pub use cast::{Cast, encounter_scripts};
pub(crate) use endings::{Endings, Exit, reached};
pub use graph::{Arrow, ArrowKind, Graph, Node, NodeKind};
pub(crate) use possible::Possible;

use engine::json::Path;

/// An item of a top-level list.
pub(crate) fn item(list: &str, index: usize) -> Path {
    Path::default().field(list).item(index)
}
