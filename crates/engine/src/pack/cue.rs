//! Cues: when this happens, apply these effects.

use serde::Deserialize;

use super::{Counter, Enemy, Id, Person, Proviso, Ref, Scene, Script, Species};
use crate::json;

json::from_object!(Cue);
json::from_choice!(Trigger);

/// How play changes the cubes. Checking gathers those of other parts into the pack's list.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Cue {
    /// Cues with one id share a button, and are raised together.
    pub id: String,
    pub name: String,
    pub when: Trigger,
    /// It fires once a scene, or once for each enemy that it is about.
    #[serde(default)]
    pub once: bool,
    #[serde(default)]
    pub only_if: Option<Proviso>,
    #[serde(default)]
    pub effects: Script,
    #[serde(skip)]
    pub owner: Owner,
}

/// What fires a cue.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case", deny_unknown_fields)]
pub enum Trigger {
    /// The players tap it.
    Button,
    /// Only an effect raises it.
    Raised,
    Hit,
    Defeated,
    AllyDefeated,
    AttackHits,
    AttackMisses,
    MoveBlocked,
    /// This round starts.
    Round(i32),
    /// A round starts whose number is a multiple of this.
    Every(i32),
    /// A hero enters this section.
    Enters(i32),
    /// The counter goes from below `value` to that or more.
    Reaches {
        counter: Ref<Counter>,
        value: i32,
    },
}

impl Trigger {
    pub(super) const REACHES: usize = 10;
    pub(super) const FAMILIES: usize = 11;

    /// Triggers that one happening can fire share a family, so that their cues keep their order.
    pub(super) fn family(&self) -> usize {
        match self {
            Trigger::Button => 0,
            Trigger::Raised => 1,
            Trigger::Hit => 2,
            Trigger::Defeated => 3,
            Trigger::AllyDefeated => 4,
            Trigger::AttackHits => 5,
            Trigger::AttackMisses => 6,
            Trigger::MoveBlocked => 7,
            Trigger::Round(_) | Trigger::Every(_) => 8,
            Trigger::Enters(_) => 9,
            Trigger::Reaches { .. } => Self::REACHES,
        }
    }

    /// Whether it happens to one enemy, which is then the `self` of its effects. In a cue of a hero
    /// or a species, it happens to that figure.
    pub fn is_about_an_enemy(&self) -> bool {
        use Trigger::*;
        matches!(self, Hit | Defeated | AllyDefeated | AttackHits | AttackMisses | MoveBlocked)
    }
}

/// Where a cue was written, and so where it holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Owner {
    #[default]
    Pack,
    Scene(Id<Scene>),
    Enemy(Id<Enemy>),
    Hero(Id<Person>),
    Species(Id<Species>),
}
