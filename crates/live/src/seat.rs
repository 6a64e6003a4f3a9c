//! What a device remembers of a shared game, beside the game itself.

use engine::game::FigureId;
use engine::json::{self, ValueExt};
use serde::{Deserialize, Serialize};

use crate::Lineage;

/// A device's place at one table. It is stored, so its fields are a file format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    /// The link that it came by, from its `#` on.
    pub link: String,
    pub name: String,
    pub heroes: Vec<FigureId>,
    /// This device began the sharing.
    pub is_host: bool,
    /// As the host, it keeps the others to their own heroes.
    pub restricts: bool,
    /// It plays on even while it is out of touch, until it next meets another player.
    pub is_alone: bool,
    /// The player has left, so the device contacts nobody. Joining again resumes the seat.
    pub has_left: bool,

    pub(crate) id: u64,
    pub(crate) lineage: Lineage,
    /// Of the game that `lineage` describes. The two are stored one after the other.
    pub(crate) digest: u32,
}

impl Seat {
    /// The seat of the device that begins to share its game.
    pub fn host(link: String, name: String) -> Self {
        Self { is_host: true, is_alone: true, ..Self::guest(link, name) }
    }

    /// The seat of a device that has no game yet.
    pub fn guest(link: String, name: String) -> Self {
        Self { link, name, ..Self::default() }
    }

    /// None unless `text` is what [`Seat::write`] gave.
    pub fn read(text: &str) -> Option<Self> {
        json::parse(text).ok()?.read().ok()
    }

    pub fn write(&self) -> String {
        json::write(self)
    }
}
