//! Answers about a pack, from the same rules as play: exact [`odds`], simulated games
//! ([`Experiment`]) and their [`report`], each [`study`] that is made of many such games, and the
//! deck [`tuner`].

mod campaign;
mod cardboard;
mod chooser;
mod compare;
mod counted;
mod edit;
mod encounters;
mod finding;
pub mod futures;
pub mod job;
mod likelihood;
pub mod odds;
pub mod playtests;
mod policy;
pub mod report;
mod sample;
pub mod study;
mod tally;
mod terms;
mod trial;
pub mod tuner;
mod versions;
mod walk;

pub use compare::{Comparison, Difference};
pub use edit::{Edit, edited};
pub use encounters::mastery;
pub use finding::{Basis, Cell, CellKind, Column, ColumnKind, Finding, Line, grouped};
pub use likelihood::{Fraction, Likelihood};
pub use policy::{
    MOST_ROUNDS, Policy, policy_description, policy_label, trials_per_job, usual_trials,
};
pub use tally::Tally;
pub use terms::{LEAVE, TAP, Terms, button_label, buttons};
pub use trial::Experiment;
pub use versions::same_scene;
pub use walk::Effort;
pub use words::percent;
