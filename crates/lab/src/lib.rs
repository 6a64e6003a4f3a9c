//! Answers about a pack, from the same rules as play.

mod compare;
mod encounters;
mod findings;
pub mod job;
mod likelihood;
pub mod odds;
mod policy;
pub mod report;
mod tally;
mod trial;
pub mod tuner;
mod walk;
mod worth;

pub use compare::{Comparison, Difference};
pub use encounters::mastery;
pub use findings::{Cell, Finding, Line, grouped};
pub use likelihood::{Fraction, Likelihood};
pub use policy::Policy;
pub use tally::Tally;
pub use trial::{Experiment, MOST_ROUNDS};
pub use walk::Effort;
pub use words::percent;
