//! The cards of enemies, heroes and NPCs, and the things that those cards count.

use serde::Deserialize;

use super::{Ability, Amount, Cue, Id, Item, Keyed, Ref, Role, Script, Species};
use crate::json;

json::from_object!(Cube, Defence, Track, Condition, Enemy, Action, Person);
json::from_choice!(Shape);

/// One colour of cube.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Cube {
    pub id: String,
    pub name: String,
    /// `#rrggbb`. Checking makes sure, so that it is safe in a style.
    pub colour: String,
    /// Checking gives a cube without one the first shape that no other cube has.
    #[serde(default)]
    pub shape: Option<Shape>,
    #[serde(default)]
    pub feeling: String,
    /// What an enemy is while it has that feeling, such as "angry".
    #[serde(default)]
    pub adjective: String,
}

/// The mark on a cube, for those who cannot tell its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Shape {
    Triangle,
    Circle,
    Diamond,
    Cross,
    Square,
    Star,
    Hexagon,
    Moon,
    Bolt,
    Drop,
    Ring,
    Heart,
}

impl Shape {
    pub(super) const ALL: [Shape; 12] = {
        use Shape::*;
        [Triangle, Circle, Diamond, Cross, Square, Star, Hexagon, Moon, Bolt, Drop, Ring, Heart]
    };
}

/// A number that attacks are compared with.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Defence {
    pub id: String,
    pub name: String,
}

/// A named number on a figure, from 0 to `max`.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Track {
    pub id: String,
    pub name: String,
    pub max: i32,
    #[serde(default)]
    pub start: Option<i32>,
    /// Regained at the start of each round after the first.
    #[serde(default)]
    pub refill: i32,
}

/// A state that a figure can be in for a while.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Condition {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    /// How long it lasts unless an effect says otherwise. Without a number, until it is lifted.
    #[serde(default)]
    pub rounds: Option<i32>,
    /// Added to these defences.
    #[serde(default)]
    pub defences: Keyed<Defence, i32>,
    /// Added to the length of each move.
    #[serde(default)]
    pub moves: i32,
    /// The percentage of its target rate that the figure has.
    #[serde(default = "Person::usual_target_rate")]
    pub target_rate_percent: i32,
    #[serde(default)]
    pub no_action: bool,
    /// Added to a hero's capability in every encounter.
    #[serde(default)]
    pub capability: i32,
    #[serde(default)]
    pub icon: String,
}

/// An enemy card.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Enemy {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub species: Option<Ref<Species>>,
    /// What it inherits is [written out](super::inherit) before the pack is typed.
    #[serde(default)]
    pub based_on: Option<String>,
    pub role: Ref<Role>,
    pub health: Amount,
    #[serde(default)]
    pub defences: Keyed<Defence, i32>,
    #[serde(default)]
    pub tracks: Keyed<Track, i32>,
    /// The cubes that it arrives with, unless its scene lists others.
    #[serde(default)]
    pub cubes: Vec<Option<Ref<Cube>>>,
    pub default: Action,
    #[serde(default)]
    pub actions: Keyed<Cube, Action>,
    #[serde(default)]
    pub cues: Vec<Cue>,
    /// A `data:` address. Checking makes sure that it is a small PNG, JPEG or WebP.
    #[serde(default)]
    pub picture: String,
    /// The name of one of the app's icons. Checking makes sure that it is safe in an address.
    #[serde(default)]
    pub icon: String,
}

impl Enemy {
    /// The action for what is in the rolled slot.
    pub fn action(&self, cube: Option<Id<Cube>>) -> &Action {
        cube.and_then(|cube| self.actions.get(cube)).unwrap_or(&self.default)
    }
}

/// What an enemy does in a phase.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Action {
    pub name: String,
    #[serde(default)]
    pub effects: Script,
}

/// A hero or an NPC.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Person {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub species: Option<Ref<Species>>,
    #[serde(default)]
    pub health: Option<i32>,
    #[serde(default)]
    pub defences: Keyed<Defence, i32>,
    #[serde(default)]
    pub tracks: Keyed<Track, i32>,
    #[serde(default = "Person::usual_target_rate")]
    pub target_rate: i32,
    /// The abilities that a hero can use. An NPC has none of these three.
    #[serde(default)]
    pub abilities: Vec<Ref<Ability>>,
    #[serde(default)]
    pub training: Keyed<Ability, i32>,
    #[serde(default)]
    pub items: Vec<Ref<Item>>,
    /// They hold while this hero is in the party. An NPC has none.
    #[serde(default)]
    pub cues: Vec<Cue>,
    /// As an enemy's.
    #[serde(default)]
    pub picture: String,
    #[serde(default)]
    pub icon: String,
    /// `#rrggbb`, or empty for one of the app's.
    #[serde(default)]
    pub colour: String,
}

impl Person {
    /// The weight of a figure among the targets, unless it says otherwise.
    pub fn usual_target_rate() -> i32 {
        100
    }
}
