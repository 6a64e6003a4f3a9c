//! What the Studio knows, and the ways to change it. There are no screens here.

mod autosave;
mod casting;
mod checked;
mod context;
mod drafts;
mod editing;
mod folds;
mod history;
mod navigation;
mod open_draft;
mod place;
mod playtests;
mod route;
mod tabs;
mod templates;

pub use casting::{Trial, appearances};
pub use checked::{Checked, Fault, Severity};
pub use context::{Dialog, Jump, Studio};
pub use drafts::Listing;
pub use folds::Fold;
pub use open_draft::{OpenDraft, value_at};
pub use place::Place;
pub use playtests::{News, draft_for, results_of};
pub use route::{Page, Route, parts};
pub use templates::{TEMPLATES, Template};
