//! A game that is shared between devices. The `live` crate is the protocol, and this joins it to
//! the broker, the saves and the screens.

mod connection;
mod joining;
mod news;
pub mod relay;
mod seats;
pub mod wording;

use std::cmp::Ordering;

use engine::game::FigureId;
use leptos::prelude::*;
use live::{Invitation, Member, Standing};

use self::connection::Connection;
pub(super) use self::seats::{forget_seat, is_watched};
pub use self::seats::{has_left, key_of, remembered_name};

#[derive(Default)]
pub struct Together {
    /// None unless the open game is shared, or a game is being joined.
    pub presence: RwSignal<Option<Presence>>,
    /// The name of a game that was just kept apart from the shared one, until that is dismissed.
    pub kept_apart: RwSignal<Option<String>>,
    connection: Slot,
}

struct Slot(StoredValue<Option<Connection>, LocalStorage>);

impl Default for Slot {
    fn default() -> Self {
        Self(StoredValue::new_local(None))
    }
}

/// Who is at the table, and how this device stands with them.
#[derive(Clone, Debug, PartialEq)]
pub struct Presence {
    pub invitation: Invitation,
    pub standing: Standing,
    /// The game has yet to arrive.
    pub is_joining: bool,
    pub own: Member,
    pub others: Vec<Member>,
}

impl Presence {
    /// The other players who have claimed `hero`.
    pub fn claimants(&self, hero: FigureId) -> Vec<String> {
        let claimants = self.others.iter().filter(|other| other.heroes.contains(&hero));
        claimants.map(wording::name).collect()
    }

    /// Whether the host keeps this device's player to their own heroes.
    pub fn is_restricted(&self) -> bool {
        self.others.iter().any(|other| other.restricts)
    }

    /// A player here whose app is newer than this one, or else one whose app is older.
    pub fn other_version(&self) -> Option<&Member> {
        let strangers =
            self.others.iter().filter(|other| other.is_player && other.version != Ordering::Equal);
        strangers.max_by_key(|other| other.version)
    }
}

impl Together {
    /// Reads the presence at the open game's table, and follows it.
    pub fn with<T>(&self, read: impl FnOnce(&Presence) -> T) -> Option<T> {
        self.presence.read().as_ref().filter(|presence| !presence.is_joining).map(read)
    }

    pub fn is_on(&self) -> bool {
        self.with(|_| ()).is_some()
    }
}
