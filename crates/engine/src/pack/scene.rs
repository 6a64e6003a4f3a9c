//! Scenes and episodes.

use serde::Deserialize;

use super::{Cube, Cue, Encounter, Enemy, Map, Person, Ref, one};
use crate::json;

json::from_object!(Episode, Scene, SceneEnemy, SceneNpc, SceneEncounter);
json::from_choice!(Goal);

/// A run of scenes, played by one party.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Episode {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub story: String,
    pub scenes: Vec<Ref<Scene>>,
}

/// One set-up with one objective.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Scene {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub objective: String,
    #[serde(default)]
    pub story: String,
    /// The story after a win.
    #[serde(default)]
    pub won: String,
    /// The story after a loss.
    #[serde(default)]
    pub lost: String,
    /// The last round.
    #[serde(default)]
    pub rounds: Option<i32>,
    /// Any one of these wins.
    #[serde(default)]
    pub win: Vec<Goal>,
    #[serde(default)]
    pub map: Option<Map>,
    #[serde(default)]
    pub enemies: Vec<SceneEnemy>,
    #[serde(default)]
    pub npcs: Vec<SceneNpc>,
    #[serde(default)]
    pub cues: Vec<Cue>,
    /// Those that are open from the start.
    #[serde(default)]
    pub encounters: Vec<SceneEncounter>,
}

impl Scene {
    /// The round that the scene cannot outlast, by a win or by a loss.
    pub fn last_round(&self) -> Option<i32> {
        let lasts = self.win.iter().filter_map(|goal| match goal {
            Goal::Last(rounds) => Some(*rounds),
            _ => None,
        });
        lasts.chain(self.rounds).min()
    }
}

/// A way to win a scene.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Goal {
    /// Every standing hero, and every vital NPC, is in this section.
    Reach(i32),
    /// One hero is in this section.
    AnyReach(i32),
    /// No copy of this card is left, and one was defeated.
    Defeat(Ref<Enemy>),
    DefeatAll,
    /// This many rounds have ended.
    Last(i32),
    Master(Ref<Encounter>),
}

/// An enemy that starts a scene on the board.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct SceneEnemy {
    pub enemy: Ref<Enemy>,
    #[serde(default)]
    pub cubes: Option<Vec<Option<Ref<Cube>>>>,
    #[serde(default)]
    pub section: Option<i32>,
    /// It is left out for a smaller party.
    #[serde(default = "one")]
    pub min_heroes: i32,
}

/// An NPC that takes part in a scene.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct SceneNpc {
    pub npc: Ref<Person>,
    #[serde(default)]
    pub section: Option<i32>,
    /// The scene is lost if it falls.
    #[serde(default)]
    pub vital: bool,
}

/// An encounter that a scene starts with.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct SceneEncounter {
    pub encounter: Ref<Encounter>,
    /// Where a hero must stand to attempt it. Without one, anywhere.
    #[serde(default)]
    pub section: Option<i32>,
}
