//! Encounters on the table.

use serde::{Deserialize, Serialize};

use super::Lasting;
use crate::pack::{Ability, Encounter, Id, Link};

/// One occurrence of an encounter. Two sealed doors are two of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub encounter: Id<Encounter>,
    pub site: Site,
}

/// Where an encounter is attempted from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Site {
    Anywhere,
    Section(i32),
    /// Either end of this blocked link, which mastering it opens.
    Link(Link),
    /// A barrier that the players placed themselves, for the enemy with this marker. Its `number`
    /// tells it from the others that are standing.
    Barrier {
        number: u8,
        marker: Option<char>,
    },
}

impl Site {
    /// Whether a hero in `section` is at it.
    pub fn touches(self, section: i32) -> bool {
        match self {
            Site::Anywhere | Site::Barrier { .. } => true,
            Site::Section(own) => own == section,
            Site::Link(ends) => ends.contains(&section),
        }
    }
}

/// An encounter that waits for the heroes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pending {
    pub challenge: Challenge,
    pub lasts: Lasting,
}

/// What a party attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Task {
    Listed(Challenge),
    /// One that the table makes up on the spot.
    Quick {
        ability: Id<Ability>,
        difficulty: i32,
    },
}
