//! Where in a pack a warning points.

use engine::json::Path;
use words::Problem;

pub(super) fn warning(at: &Path, cause: String) -> Problem {
    Problem::new(cause).at(at)
}

/// An item of a top-level list.
pub(super) fn item(list: &str, index: usize) -> Path {
    Path::default().field(list).item(index)
}
