//! Encounters that wait for the heroes: how they start, and how they run out.

use super::{Resolver, conditions};
use crate::game::{Challenge, Event, Game, Site};
use crate::pack::{Encounter, Id, Rules};

/// Where the scene lists `encounter`, or else anywhere.
pub(super) fn listed_site(rules: &Rules, game: &Game, encounter: Id<Encounter>) -> Site {
    let mut listed = game.scene.iter().flat_map(|scene| &rules[*scene].encounters);
    listed
        .find(|listed| listed.encounter.id() == encounter)
        .and_then(|listed| listed.section)
        .map_or(Site::Anywhere, Site::Section)
}

impl Resolver<'_> {
    pub(super) fn start_encounter(
        &mut self,
        encounter: Id<Encounter>,
        site: Site,
        rounds: Option<i32>,
    ) {
        let challenge = Challenge { encounter, site };
        let rounds = conditions::longer(self.game.awaits(challenge), rounds);
        self.emit(Event::EncounterStarted { challenge, rounds, waned: false });
    }

    /// A cue of the pack may name a section that this scene lacks.
    pub(super) fn site(&self, section: Option<i32>) -> Site {
        let known = section.and_then(|number| self.game.scene_map(self.rules)?.section(number));
        known.map_or(Site::Anywhere, |section| Site::Section(section.number))
    }

    pub(super) fn count_down_encounters(&mut self) {
        for pending in self.game.pending.clone() {
            let challenge = pending.challenge;
            match conditions::rounds_after_this(pending.lasts) {
                Some(..=0) => self.emit(Event::EncounterDropped { challenge }),
                None => {}
                rounds => self.emit(Event::EncounterStarted { challenge, rounds, waned: true }),
            }
        }
    }
}
