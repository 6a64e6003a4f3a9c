//! Checks encounters.

use super::checker::{Checker, Place};
use super::effects::Scope;
use crate::pack::{CHECKS, Encounter, FULL_MARKS};
use crate::problem::Cause;

impl Checker {
    pub fn encounter(&mut self, at: &Place, encounter: &mut Encounter) {
        self.heading(at, &encounter.name, &encounter.about);
        self.within(at, "difficulty", encounter.difficulty, 1, CHECKS);
        let tests_something = !encounter.abilities.0.is_empty();
        self.require(tests_something, at, "abilities", Cause::NoAbilities);
        self.keyed(&at.field("abilities"), &mut encounter.abilities, |checker, at, _, weight| {
            checker.number(at, *weight, 1, FULL_MARKS);
        });
        self.source.clone_from(&encounter.name);
        self.script(at, "passed", &mut encounter.passed, Scope::HERO);
        self.script(at, "failed", &mut encounter.failed, Scope::HERO);
        for (field, aftermath) in
            [("success", &mut encounter.success), ("failure", &mut encounter.failure)]
        {
            self.script(&at.field(field), "each", &mut aftermath.each, Scope::HERO);
            self.script(&at.field(field), "once", &mut aftermath.once, Scope::HERO);
        }
    }
}
