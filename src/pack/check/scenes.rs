//! Checks scenes.

use super::checker::{Checker, Place};
use crate::pack::Scene;

const MOST_NPCS: usize = 12;

impl Checker {
    pub fn scene(&mut self, at: &Place, scene: &mut Scene) {
        self.name(at, &scene.name);
        self.text(at, "objective", &scene.objective);
        let enemies = at.field("enemies");
        if scene.enemies.len() as i32 > self.board_size {
            let (found, room) = (scene.enemies.len(), self.board_size);
            self.report(&enemies, format!("{found} enemies do not fit on a board of {room}"));
        }
        for (at, enemy) in enemies.items(&mut scene.enemies) {
            self.find(&at, "enemy", &mut enemy.enemy);
            self.slots(&at, enemy.cubes.as_deref_mut().unwrap_or_default());
        }
        self.require(scene.npcs.len() <= MOST_NPCS, at, "npcs", "a scene has at most 12 NPCs");
        for (at, npc) in at.field("npcs").items(&mut scene.npcs) {
            self.find(&at, "npc", &mut npc.npc);
        }
    }
}
