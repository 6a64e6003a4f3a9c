//! Where in a pack a warning points.

use engine::json::Path;
use words::Problem;

pub(super) use crate::plot::item;

pub(super) fn warning(at: &Path, cause: String) -> Problem {
    Problem::new(cause).at(at)
}
