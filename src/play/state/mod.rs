//! The state of the play screens, and what a tap does to it. Screens depend on this, and it
//! depends on no screen.

mod app;
mod context;
mod curtain;
mod deep_link;
mod game_view;
mod language;
mod outlook;
mod pack_library;
pub mod playback;
mod preferences;
pub mod record;
mod route;
mod saved_games;
pub mod selection;
mod shared_sheets;
mod sharing;
mod sheet_kind;
mod sounds;
mod steps;
pub mod story;
#[cfg(test)]
pub mod testing;
pub mod together;
mod trials;
pub mod turn;

pub use app::{App, OpenError, OpenGame, use_app};
pub use context::{PlayContext, WithGame, use_play};
pub use game_view::GameView;
pub use outlook::{Outlook, use_foresight};
pub use pack_library::{ChosenPack, PackSource, StoredPack, export_pack};
pub use preferences::Preference;
pub use route::{Route, Tab, print_address, studio_address};
pub use saved_games::Way;
pub use sharing::write_link;
pub use sheet_kind::{FixTarget, HeroPage, SheetKind};
pub use sounds::Sound;
