//! What a peer tells the app.

use engine::Refusal;
use engine::game::FigureId;
use engine::save::{SavedGame, Unreadable};

use crate::Applied;
use crate::message::{Denial, PeerId};

/// Something that has happened.
#[derive(Debug)]
pub enum Event {
    /// The game has changed, and is to be saved and shown.
    Applied(Applied),
    /// A tap on this device came to nothing after all.
    Declined(Declined),
    /// The game has arrived on a device that had none. It needs an id of its own.
    Joined(Box<SavedGame>),
    /// The leader's game has taken the place of this device's.
    Replaced {
        /// What this device had played apart, which is to be stored first, as a separate game.
        kept: Option<Box<SavedGame>>,
    },
    /// The player of this name has kept a separate game in that way.
    KeptApart(String),
    /// The player of this name has chosen to leave.
    Left(String),
}

/// Why a tap has changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Declined {
    Rules(Refusal),
    /// By the leader, or by this device on its behalf.
    Denied(Denial),
    NotInStep(Standing),
    OnlyWatching,
    /// The leader has not answered. If it did play the tap, that will show by itself.
    Unanswered,
}

/// How this device stands with the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    /// It is reaching the broker, or finding out who leads.
    #[default]
    Connecting,
    InStep,
    /// With how many hundredths of the whole game have arrived.
    CatchingUp(u32),
    /// It does not reach the broker.
    OutOfTouch,
    /// It does not reach the broker, and plays on all the same.
    Alone,
    /// It reaches the broker, but nobody there can give it the game.
    Waiting,
    /// The table is led by another version of the app.
    OtherVersion,
    /// The leader will not send the game.
    TurnedAway(Denial),
    /// The game that the leader sent cannot be opened.
    Unreadable(Box<Unreadable>),
}

/// A device at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: PeerId,
    pub name: String,
    pub heroes: Vec<FigureId>,
    pub is_player: bool,
    pub is_host: bool,
    /// As the host, it keeps the others to their own heroes.
    pub restricts: bool,
    /// How its version of the app compares with this device's.
    pub version: std::cmp::Ordering,
}
