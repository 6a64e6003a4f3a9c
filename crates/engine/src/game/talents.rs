//! What only a hero has: training, abilities, items, tiredness and experience.

use serde::{Deserialize, Serialize};

use crate::pack::{Ability, Id, Item};

/// The numbers and lists that only a hero has. It is part of an event, and so a file format.
#[derive(Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talents {
    pub knows: Vec<Id<Ability>>,
    /// One for each ability of the pack.
    pub training: Vec<i32>,
    pub items: Vec<Carried>,
    pub tiredness: i32,
    pub experience: i32,
}

/// One copy of an item.
#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Carried {
    pub item: Id<Item>,
    /// One for each of its abilities.
    pub charges: Vec<i32>,
}

impl Carried {
    /// Whether it has abilities, and no charge for any of them.
    pub fn is_empty(&self) -> bool {
        !self.charges.is_empty() && self.charges.iter().all(|left| *left == 0)
    }
}
