//! Scenes: one set-up with one objective.

use serde::Deserialize;

use super::{Cube, Enemy, Person, Ref};

/// One set-up with one objective.
#[derive(Debug, Deserialize)]
pub struct Scene {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub objective: String,
    #[serde(default)]
    pub enemies: Vec<SceneEnemy>,
    #[serde(default)]
    pub npcs: Vec<SceneNpc>,
}

/// An enemy that starts a scene on the board.
#[derive(Debug, Deserialize)]
pub struct SceneEnemy {
    pub enemy: Ref<Enemy>,
    #[serde(default)]
    pub cubes: Option<Vec<Option<Ref<Cube>>>>,
}

/// An NPC that takes part in a scene.
#[derive(Debug, Deserialize)]
pub struct SceneNpc {
    pub npc: Ref<Person>,
}
