//! The editor: the parts of a pack, the things of one part, and the form of one thing.

mod bars;
mod cube;
mod dialogs;
mod episode;
mod faults;
mod form;
mod histogram;
mod panes;
mod parts;
mod preview;
mod spreadsheet_buttons;
mod thing;
mod thing_icon;
mod things;
mod translations;

pub use bars::{ProblemsButton, TopBar};
pub use dialogs::Dialogs;
pub use panes::Editor;
