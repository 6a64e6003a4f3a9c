//! Turns a [`Pack`] into playable rules: finds what each id names, and reports every fault.

mod abilities;
mod checker;
mod cues;
mod effects;
mod encounters;
mod figures;
mod looks;
mod maps;
mod provisos;
mod roles;
mod scenes;
mod story;
mod translations;
mod weights;

use checker::{Checker, Place};
use effects::Scope;

use crate::Fault;
use crate::pack::{
    Effect, FEWEST_SLOTS, FORMAT, FULL_MARKS, LARGEST_BOARD, LARGEST_NUMBER, MOST_DIE_FACES,
    MOST_HERO_ACTIONS, MOST_HERO_MOVES, MOST_SLOTS, Pack, Settings,
};
use crate::problem::Cause;

/// What a list of effects is written in.
#[derive(Debug, Default)]
pub(super) struct Source {
    pub name: String,
    pub has_actor: bool,
}

/// The lists of effects by number, and the source of each.
type Scripts = (Vec<Vec<Effect>>, Vec<Source>);

/// Checks `pack` in place, and returns its lists of effects by number.
///
/// Lists are numbered in the order that they are met here, and saves hold those numbers: a new
/// kind of list may go anywhere, but the existing kinds keep their order.
pub(super) fn check(pack: &mut Pack) -> Result<Scripts, Vec<Fault>> {
    let top = Place::Top;
    let mut checker = Checker::new(pack);
    if checker.is_oversized {
        return checker.finish();
    }
    if !(1..=FORMAT).contains(&pack.format) {
        checker.report(&top.field("format"), Cause::WrongFormat);
    }
    checker.id(&top, &pack.id);
    checker.heading(&top, &pack.name, &pack.about);
    checker.mood(&top, &pack.mood);
    checker.settings(&top.field("rules"), &pack.settings);
    checker.cubes(&top.field("cubes"), &mut pack.cubes);
    checker.defences_and_tracks(&top, pack);
    for (at, condition) in top.field("conditions").items(&mut pack.conditions) {
        checker.condition(&at, condition);
    }
    checker.roles(&top.field("roles"), &mut pack.roles);
    for (at, enemy) in top.field("enemies").items(&mut pack.enemies) {
        checker.enemy(&at, enemy);
    }
    for (list, people) in [("heroes", &mut pack.heroes), ("npcs", &mut pack.npcs)] {
        for (at, person) in top.field(list).items(people) {
            checker.person(&at, person, list == "heroes");
        }
    }
    checker.cues(&top, &mut pack.cues, Scope::NOBODY);
    for (at, ability) in top.field("abilities").items(&mut pack.abilities) {
        checker.ability(&at, ability);
    }
    for (at, species) in top.field("species").items(&mut pack.species) {
        checker.species(&at, species);
    }
    for (at, item) in top.field("items").items(&mut pack.items) {
        checker.item(&at, item);
    }
    for (at, table) in top.field("tables").items(&mut pack.tables) {
        checker.table(&at, table);
    }
    for (at, encounter) in top.field("encounters").items(&mut pack.encounters) {
        checker.encounter(&at, encounter);
    }
    for (at, counter) in top.field("counters").items(&pack.counters) {
        checker.counter(&at, counter);
    }
    checker.difficulties(&top.field("difficulties"), &mut pack.difficulties);
    checker.passages(&top.field("passages"), &mut pack.passages);
    for (at, scene) in top.field("scenes").items(&mut pack.scenes) {
        checker.scene(&at, scene, pack.heroes.len());
        checker.cues(&at, &mut scene.cues, Scope::NOBODY);
    }
    checker.episodes(&top.field("episodes"), &mut pack.episodes);
    checker.translations(&top.field("translations"), &pack.translations);
    cues::gather(pack);
    checker.finish()
}

impl Checker {
    fn settings(&mut self, at: &Place, settings: &Settings) {
        self.within(at, "board_size", settings.board_size, 1, LARGEST_BOARD);
        self.within(at, "slots", settings.slots, FEWEST_SLOTS, MOST_SLOTS);
        self.within(at, "hero_moves", settings.hero_moves, 0, MOST_HERO_MOVES);
        self.within(at, "hero_actions", settings.hero_actions, 0, MOST_HERO_ACTIONS);
        let has_faces = (1..=MOST_DIE_FACES).contains(&settings.hero_die.len());
        self.require(has_faces, at, "hero_die", Cause::DieFaces);
        for (at, face) in at.field("hero_die").items(&settings.hero_die) {
            self.number(&at, *face, -LARGEST_NUMBER, LARGEST_NUMBER);
        }
        self.at_least(at, "tiredness_per_check", settings.tiredness_per_check, 0);
        self.at_least(at, "fatigue_step", settings.fatigue_step, 0);
        self.within(at, "restricted_cap", settings.restricted_cap, 0, FULL_MARKS);
    }
}
