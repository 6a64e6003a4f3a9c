//! Answers about a pack, from the same rules as play.

mod encounters;
mod likelihood;
mod walk;

pub use encounters::mastery;
pub use likelihood::{Fraction, Likelihood, percent};
pub use walk::Effort;
