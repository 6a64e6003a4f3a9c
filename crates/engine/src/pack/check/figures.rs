//! Checks cubes, tracks, and the cards of enemies, heroes and NPCs.

use super::checker::{Checker, Place};
use super::effects::Scope;
use crate::pack::{
    Action, Condition, Cube, Defence, Enemy, FULL_MARKS, Gauge, Keyed, LARGEST_NUMBER, Pack,
    Person, Ref, Shape, Track,
};
use crate::problem::Cause;

impl Checker {
    pub fn cubes(&mut self, at: &Place, cubes: &mut [Cube]) {
        let taken: Vec<Shape> = cubes.iter().filter_map(|cube| cube.shape).collect();
        let mut free = Shape::ALL.into_iter().filter(|shape| !taken.contains(shape));
        for (at, cube) in at.items(cubes) {
            self.name(&at, &cube.name);
            self.label(&at, "feeling", &cube.feeling);
            self.label(&at, "adjective", &cube.adjective);
            self.colour(&at, "colour", &cube.colour);
            cube.shape = cube.shape.or_else(|| free.next());
        }
    }

    pub fn defences_and_tracks(&mut self, top: &Place, pack: &Pack) {
        for (at, defence) in top.field("defences").items(&pack.defences) {
            self.name(&at, &defence.name);
        }
        for (at, track) in top.field("tracks").items(&pack.tracks) {
            let is_own = !Gauge::BUILT_IN.contains(&track.id.as_str());
            self.require(is_own, &at, "id", Cause::BuiltInTrack);
            self.name(&at, &track.name);
            self.at_least(&at, "max", track.max, 1);
            self.within(&at, "start", track.start.unwrap_or(0), 0, track.max.max(0));
            self.at_least(&at, "refill", track.refill, 0);
        }
    }

    pub fn enemy(&mut self, at: &Place, enemy: &mut Enemy) {
        self.heading(at, &enemy.name, &enemy.about);
        self.picture(at, &enemy.picture);
        self.icon(at, &enemy.icon);
        self.find_any(at, "species", &mut enemy.species);
        self.amount(at, "health", &mut enemy.health, (1, LARGEST_NUMBER), Scope::NOBODY);
        self.numbers(at, &mut enemy.defences, &mut enemy.tracks);
        self.slots(at, &mut enemy.cubes);
        let role = self.find(at, "role", &mut enemy.role).then(|| enemy.role.id());
        let scope = Scope::enemy(role);
        self.actions(at, Some(&mut enemy.default), &mut enemy.actions, scope);
        self.cues(at, &mut enemy.cues, scope);
    }

    pub fn actions(
        &mut self,
        at: &Place,
        default: Option<&mut Action>,
        actions: &mut Keyed<Cube, Action>,
        scope: Scope,
    ) {
        if let Some(default) = default {
            self.action(&at.field("default"), default, scope);
        }
        self.keyed(&at.field("actions"), actions, |checker, at, _, action| {
            checker.action(at, action, scope);
        });
    }

    pub fn condition(&mut self, at: &Place, condition: &mut Condition) {
        self.heading(at, &condition.name, &condition.about);
        self.icon(at, &condition.icon);
        self.at_least(at, "rounds", condition.rounds.unwrap_or(1), 1);
        self.at_least(at, "moves", condition.moves, -LARGEST_NUMBER);
        self.within(at, "capability", condition.capability, -FULL_MARKS, FULL_MARKS);
        self.at_least(at, "target_rate_percent", condition.target_rate_percent, 0);
        self.keyed(&at.field("defences"), &mut condition.defences, |checker, at, _, by| {
            checker.number(at, *by, -LARGEST_NUMBER, LARGEST_NUMBER);
        });
    }

    pub fn person(&mut self, at: &Place, person: &mut Person, is_hero: bool) {
        self.heading(at, &person.name, &person.about);
        self.picture(at, &person.picture);
        self.icon(at, &person.icon);
        self.optional_colour(at, "colour", &person.colour);
        self.find_any(at, "species", &mut person.species);
        self.at_least(at, "health", person.health.unwrap_or(1), 1);
        self.at_least(at, "target_rate", person.target_rate, 0);
        self.numbers(at, &mut person.defences, &mut person.tracks);
        self.talents(at, person, is_hero);
        if is_hero {
            self.cues(at, &mut person.cues, Scope { has_target: false, ..Scope::HERO });
        }
    }

    pub fn slots(&mut self, at: &Place, cubes: &mut [Option<Ref<Cube>>]) {
        let at = at.field("cubes");
        if cubes.len() as i32 > self.slots {
            let cause = Cause::TooManyCubes { cubes: cubes.len(), slots: self.slots };
            self.report(&at, cause);
        }
        for (at, cube) in at.items(cubes) {
            if let Some(cube) = cube {
                self.find_at(&at, cube);
            }
        }
    }

    fn action(&mut self, at: &Place, action: &mut Action, scope: Scope) {
        self.name(at, &action.name);
        self.source.clone_from(&action.name);
        self.script(at, "effects", &mut action.effects, scope);
    }

    fn numbers(
        &mut self,
        at: &Place,
        defences: &mut Keyed<Defence, i32>,
        tracks: &mut Keyed<Track, i32>,
    ) {
        self.keyed(&at.field("defences"), defences, |checker, at, _, value| {
            checker.number(at, *value, 0, LARGEST_NUMBER);
        });
        self.keyed(&at.field("tracks"), tracks, |checker, at, track, value| {
            checker.number(at, *value, 0, checker.track_maxima[track.index()]);
        });
    }
}
