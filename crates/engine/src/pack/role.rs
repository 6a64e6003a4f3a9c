//! Roles, their attacks and their decks.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Action, Cube, Defence, Id, Keyed, Ref, Script, ScriptId, one};
use crate::json;

json::from_object!(Role, Attack, Card, Instead);
json::from_choice!(Targets, Pick);

/// What an enemy is for. It owns attacks and a deck.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Role {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub attacks: Vec<Attack>,
    /// Another role, whose deck this one draws from instead of having cards.
    #[serde(default)]
    pub deck: Option<Ref<Role>>,
    #[serde(default)]
    pub cards: Vec<Card>,
    /// Its enemies take these two where they have none. They are in each one's own fields too.
    #[serde(default)]
    pub default: Option<Action>,
    #[serde(default)]
    pub actions: Keyed<Cube, Action>,
}

/// One of a role's attacks.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Attack {
    pub id: String,
    pub name: String,
    pub against: Ref<Defence>,
    #[serde(default)]
    pub targets: Targets,
    #[serde(default)]
    pub pick: Pick,
    /// On a map, how many links it reaches. Without a number, any.
    #[serde(default)]
    pub range: Option<i32>,
    /// On a map, the target must be in sight.
    #[serde(default)]
    pub sight: bool,
    /// One card is drawn for all possible targets.
    #[serde(default)]
    pub area: bool,
    #[serde(default)]
    pub hit: Script,
    #[serde(default)]
    pub miss: Script,
}

/// Who an attack can be aimed at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Targets {
    #[default]
    Heroes,
    Npcs,
    Both,
}

/// Which of its possible targets an attack prefers. Target rate settles equals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Pick {
    #[default]
    Rate,
    Nearest,
    Farthest,
    /// The lowest in the defence that the attack names.
    Weakest,
    /// The least health.
    MostHurt,
}

/// One face of a deck, of which there may be several copies.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Card {
    /// One number for each attack, in the role's order.
    pub numbers: Vec<i32>,
    #[serde(default = "one")]
    pub copies: i32,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub reshuffle: bool,
    #[serde(default)]
    pub instead: Vec<Instead>,
}

impl Card {
    /// The effects that follow `attack`, whose id is `id`, when it hits or misses with this card.
    #[inline]
    pub fn outcome(&self, id: AttackId, attack: &Attack, hit: bool) -> ScriptId {
        let replaced = self.instead.iter().find_map(|instead| {
            let effects = if hit { &instead.hit } else { &instead.miss };
            effects.as_ref().filter(|_| instead.attack.id() == id)
        });
        replaced.unwrap_or(if hit { &attack.hit } else { &attack.miss }).id()
    }
}

/// A card's own hit or miss effects for one attack.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Instead {
    pub attack: AttackRef,
    #[serde(default)]
    pub hit: Option<Script>,
    #[serde(default)]
    pub miss: Option<Script>,
}

/// An attack by its role and its column on that role's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackId {
    pub role: Id<Role>,
    pub column: usize,
}

/// An attack named by its id in the file. Checking finds it.
#[derive(Debug)]
pub struct AttackRef {
    pub(super) written: String,
    pub(super) found: AttackId,
}

impl AttackRef {
    /// The attack that is named.
    pub fn id(&self) -> AttackId {
        self.found
    }
}

impl<'de> Deserialize<'de> for AttackRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let found = AttackId { role: Id::new(0), column: 0 };
        String::deserialize(deserializer).map(|written| Self { written, found })
    }
}
