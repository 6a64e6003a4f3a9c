//! Scenes and episodes.

use serde::Deserialize;

use super::{Cube, Cue, Encounter, Enemy, Map, Mood, Outcome, Person, Proviso, Ref, one};
use crate::json;

json::from_object!(Episode, Scene, SceneEnemy, SceneNpc, SceneEncounter, Branch);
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
    /// Its colours take the place of the pack's.
    #[serde(default)]
    pub mood: Mood,
    /// The last round.
    #[serde(default)]
    pub rounds: Option<i32>,
    /// Any one of these wins.
    #[serde(default)]
    pub win: Vec<Goal>,
    /// Any one of these loses.
    #[serde(default)]
    pub lose: Vec<Proviso>,
    /// The first that fits the ending is taken. If none does, the episode's order holds.
    #[serde(default)]
    pub next: Vec<Branch>,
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
        self.last_round_with(0)
    }

    /// The same, at a difficulty that gives `extra` rounds.
    pub fn last_round_with(&self, extra: i32) -> Option<i32> {
        let lasts = self.win.iter().filter_map(|goal| match goal {
            Goal::Last(rounds) => Some(*rounds),
            _ => None,
        });
        lasts.chain(self.limit_with(extra)).min()
    }

    /// Its `rounds` and `extra` more. No difficulty takes away those that a goal needs.
    pub fn limit_with(&self, extra: i32) -> Option<i32> {
        let needed = || self.win.iter().map(Goal::rounds_needed).max().unwrap_or(0).max(1);
        self.rounds.map(|rounds| if extra == 0 { rounds } else { (rounds + extra).max(needed()) })
    }
}

/// A way on from a scene.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Branch {
    /// It must be written. `null` ends the episode.
    #[serde(deserialize_with = "Option::deserialize")]
    pub scene: Option<Ref<Scene>>,
    /// Without one, any ending but a loss.
    #[serde(default)]
    pub outcome: Option<Outcome>,
    #[serde(default)]
    pub only_if: Option<Proviso>,
}

impl Branch {
    /// Whether it is for this kind of ending.
    pub fn follows(&self, outcome: Outcome) -> bool {
        self.outcome.map_or(outcome != Outcome::Lost, |own| own == outcome)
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
    When(Proviso),
    /// All of these at once.
    All(Vec<Goal>),
}

impl Goal {
    /// Itself or, for [`Goal::All`], every goal inside it that has no parts.
    pub fn parts(&self) -> Vec<&Goal> {
        let Goal::All(goals) = self else { return vec![self] };
        goals.iter().flat_map(Goal::parts).collect()
    }

    fn rounds_needed(&self) -> i32 {
        let rounds = |goal: &Goal| if let Goal::Last(rounds) = goal { *rounds } else { 0 };
        self.parts().into_iter().map(rounds).max().unwrap_or(0)
    }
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
    #[serde(default)]
    pub only_if: Option<Proviso>,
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
    #[serde(default)]
    pub only_if: Option<Proviso>,
}

/// An encounter that a scene starts with.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct SceneEncounter {
    pub encounter: Ref<Encounter>,
    /// Where a hero must stand to attempt it. Without one, anywhere.
    #[serde(default)]
    pub section: Option<i32>,
    #[serde(default)]
    pub only_if: Option<Proviso>,
}
