//! What a story is made of: counters that remember, passages that ask, and difficulties.

use serde::Deserialize;

use super::{Enemy, Id, Keyed, LARGEST_NUMBER, Person, Proviso, Script};
use crate::json;

json::from_object!(Counter, Passage, PassageOption, Difficulty);
json::from_choice!(Lasts);

/// A number that belongs to the table, and not to a figure.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Counter {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub start: i32,
    #[serde(default = "largest")]
    pub max: i32,
    /// It is on the play screen.
    #[serde(default)]
    pub shown: bool,
    #[serde(default)]
    pub lasts: Lasts,
}

/// How long a counter keeps its value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Lasts {
    #[default]
    Scene,
    Episode,
}

/// A card of the story deck.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Passage {
    pub id: String,
    pub name: String,
    pub text: String,
    /// The id of a hero, an NPC or an enemy. Checking finds it, as [`Passage::spoken_by`].
    #[serde(default)]
    pub speaker: Option<String>,
    /// As an enemy's.
    #[serde(default)]
    pub picture: String,
    #[serde(default)]
    pub icon: String,
    #[serde(default)]
    pub effects: Script,
    #[serde(default)]
    pub options: Vec<PassageOption>,
    #[serde(skip)]
    pub spoken_by: Option<Speaker>,
}

/// Who speaks a passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    Hero(Id<Person>),
    Npc(Id<Person>),
    Enemy(Id<Enemy>),
}

/// One of the ways on from a passage.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct PassageOption {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub hint: String,
    #[serde(default)]
    pub only_if: Option<Proviso>,
    #[serde(default)]
    pub effects: Script,
}

/// What makes a game easier or harder.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Difficulty {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub default: bool,
    /// Added to the health of every enemy.
    #[serde(default)]
    pub health: i32,
    /// Added to the number of every enemy attack.
    #[serde(default)]
    pub attack: i32,
    /// Added to a scene's limit.
    #[serde(default)]
    pub rounds: i32,
    /// In place of their own starting values.
    #[serde(default)]
    pub counters: Keyed<Counter, i32>,
}

fn largest() -> i32 {
    LARGEST_NUMBER
}
