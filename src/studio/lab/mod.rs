//! The Lab: a draft's exact odds, and simulated games of it.
//!
//! Mount [`LabScreen`] with a [`LabState`] that outlives it.

mod chart;
mod model;
mod odds_page;
mod playtests;
mod results;
mod screen;
mod set_up;
mod state;
mod studies;
mod study_slot;
mod summary;
mod terms_fields;
mod trial;
mod widgets;
mod workers;

pub use playtests::PlaytestsScreen;
pub use screen::LabScreen;
pub use state::LabState;
