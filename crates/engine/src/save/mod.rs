//! Games as small pieces of text in a key-value store, and those pieces as a backup file.
//!
//! `docs/reference/saves.md` describes the format and gives the reasons.

mod assemble;
mod backup;
mod chain;
mod game_index;
mod head;
mod packs;
mod pieces;
mod saved_game;
mod stopwatch;
mod store;
mod transfer;

pub use backup::{Imported, backup, import, is_backup};
pub use game_index::{Listing, Opened, delete, list, open};
pub use packs::OwnPack;
pub use saved_game::{SavedGame, Written};
pub use stopwatch::{LONGEST_WAIT_MINUTES, PlayTime};
pub use store::{MemoryStore, Store};

use crate::Fault;

/// The newest format of saves and backups. `docs/compatibility.md` says when it must rise.
pub const FORMAT: i32 = 2;

/// Why a save or a backup cannot be opened. It is left as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// There is no such game.
    Missing,
    /// A later version of the app wrote it.
    Newer,
    /// It was cut short or changed.
    Damaged(Fault),
}

impl From<Fault> for Unreadable {
    fn from(fault: Fault) -> Self {
        Unreadable::Damaged(fault)
    }
}
