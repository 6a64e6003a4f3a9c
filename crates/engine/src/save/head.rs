//! The small record that names a game and points to its pieces.

use serde::{Deserialize, Serialize};

use super::stopwatch::Lap;
use super::{FORMAT, Store, Unreadable};
use crate::json::{self, ValueExt};

/// Written last, so that it never points to a piece that is not there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Head {
    pub format: i32,
    /// Rises with every write. Of two whole copies, the higher is the game.
    pub revision: usize,
    /// The head of a deleted game stays, or a copy that missed the deletion would revive it.
    pub deleted: bool,
    pub name: String,
    /// The name of the scene. Empty in a free game.
    #[serde(default)]
    pub scene: String,
    pub round: i32,
    /// Seconds since 1970.
    pub played_at: u32,
    /// Two halves, because JavaScript rounds a 64-bit number.
    pub seed: Vec<u32>,
    /// The hash of the pack.
    pub pack: String,
    /// How many chunks of steps there are.
    pub chunks: usize,
    /// The hash of the last of them, which names the one before it.
    pub last: String,
    /// The hash of the checkpoint. Empty if there is none.
    pub checkpoint: String,
    /// How many steps are not undone.
    pub done: usize,
    /// How long the latest playthroughs have taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub laps: Vec<Lap>,
}

impl Head {
    pub fn read(store: &dyn Store, id: &str) -> Result<Self, Unreadable> {
        let json = json::parse(&store.get(&head_key(id)).ok_or(Unreadable::Missing)?)?;
        if json.is_newer_than(FORMAT) {
            return Err(Unreadable::Newer);
        }
        Ok(json.read()?)
    }

    pub fn seed(&self) -> u64 {
        self.seed.iter().fold(0, |seed, half| seed << 32 | u64::from(*half))
    }
}

pub(super) fn head_key(id: &str) -> String {
    format!("game:{id}")
}

pub(super) fn chunk_key(id: &str, index: usize, hash: &str) -> String {
    format!("steps:{id}:{index}:{hash}")
}

pub(super) fn checkpoint_key(id: &str, hash: &str) -> String {
    format!("checkpoint:{id}:{hash}")
}

pub(super) fn pack_key(hash: &str) -> String {
    format!("pack:{hash}")
}

/// Where the text under `key` is kept when it is found damaged and a whole copy takes its place.
pub(super) fn aside_key(id: &str, key: &str) -> String {
    format!("aside:{id}:{key}")
}

/// The id of the game that `key` belongs to. Packs belong to none.
pub(super) fn owner(key: &str) -> Option<&str> {
    let mut parts = key.split(':');
    parts
        .next()
        .filter(|kind| ["game", "steps", "checkpoint", "aside"].contains(kind))
        .and(parts.next())
}
