//! Answers about a pack, from the same rules as play: exact [`odds`], simulated games
//! ([`Experiment`]) and their [`report`], and the deck [`tuner`].

mod chooser;
mod compare;
mod encounters;
mod finding;
pub mod futures;
pub mod job;
mod likelihood;
pub mod odds;
pub mod playtests;
mod policy;
pub mod report;
mod tally;
mod terms;
mod trial;
pub mod tuner;
mod versions;
mod walk;

pub use compare::{Comparison, Difference};
pub use encounters::mastery;
pub use finding::{Basis, Cell, CellKind, Column, ColumnKind, Finding, Line, grouped};
pub use likelihood::{Fraction, Likelihood};
pub use policy::{Policy, policy_description, policy_label};
pub use tally::Tally;
pub use terms::Terms;
pub use trial::{Experiment, MOST_ROUNDS};
pub use versions::same_scene;
pub use walk::Effort;
pub use words::percent;
