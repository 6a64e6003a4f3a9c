//! Where in a pack a warning points.

use engine::Problem;
use engine::json::Path;

pub(super) fn warning(at: &Path, cause: String) -> Problem {
    Problem { place: at.to_string(), ..Problem::new(cause) }
}

/// An item of a top-level list.
pub(super) fn item(list: &str, index: usize) -> Path {
    Path::default().field(list).item(index)
}
