//! Turns a [`Pack`] into playable rules: finds what each id names, and reports every fault.

mod checker;
mod cues;
mod effects;
mod figures;
mod maps;
mod roles;
mod scenes;

use checker::{Checker, Place};

use super::{Effect, FORMAT, Pack, Settings};
use crate::Problem;

/// Checks `pack` in place, and returns its lists of effects by number.
///
/// Lists are numbered in the order that they are met here, and saves hold those numbers: a new
/// kind of list may go anywhere, but the existing kinds keep their order.
pub(super) fn check(pack: &mut Pack) -> Result<Vec<Vec<Effect>>, Vec<Problem>> {
    let top = Place::Top;
    let mut checker = Checker::new(pack);
    if pack.format != FORMAT {
        checker.report(&top.field("format"), format!("the format must be {FORMAT}"));
    }
    checker.id(&top, &pack.id);
    checker.heading(&top, &pack.name, &pack.about);
    checker.settings(&top.field("rules"), &pack.settings);
    checker.cubes(&top.field("cubes"), &mut pack.cubes);
    checker.counted_things(&top, pack);
    for (at, condition) in top.field("conditions").items(&mut pack.conditions) {
        checker.condition(&at, condition);
    }
    checker.roles(&top.field("roles"), &mut pack.roles);
    for (at, enemy) in top.field("enemies").items(&mut pack.enemies) {
        checker.enemy(&at, enemy);
    }
    for (list, people) in [("heroes", &mut pack.heroes), ("npcs", &mut pack.npcs)] {
        for (at, person) in top.field(list).items(people) {
            checker.person(&at, person);
        }
    }
    checker.cues(&top, &mut pack.cues, None);
    for (at, scene) in top.field("scenes").items(&mut pack.scenes) {
        checker.scene(&at, scene, pack.heroes.len());
        checker.cues(&at, &mut scene.cues, None);
    }
    checker.episodes(&top.field("episodes"), &mut pack.episodes);
    cues::gather(pack);
    checker.finish()
}

impl Checker {
    fn settings(&mut self, at: &Place, settings: &Settings) {
        self.within(at, "board_size", settings.board_size, 1, 24);
        self.within(at, "slots", settings.slots, 2, 12);
        self.within(at, "hero_moves", settings.hero_moves, 0, 20);
        self.within(at, "hero_actions", settings.hero_actions, 0, 20);
    }
}
