//! Encounters that wait for the heroes: how they start, and how they run out.

use super::{Resolver, conditions};
use crate::game::{Challenge, Event, FigureId, Game, Site};
use crate::pack::{Encounter, Id, Link, Rules};

/// With this many of one kind standing, a further barrier renews the last.
const MOST_BARRIERS: u8 = 99;

/// Where the scene lists `encounter`, or a barrier of its own that still stands, or else anywhere.
pub(super) fn listed_site(rules: &Rules, game: &Game, encounter: Id<Encounter>) -> Site {
    let mut listed = game.scene.iter().flat_map(|scene| &rules[*scene].encounters);
    listed
        .find(|listed| listed.encounter.id() == encounter)
        .and_then(|listed| listed.section)
        .map(Site::Section)
        .or_else(|| {
            let mut blocks = game.scene_map(rules)?.blocks.iter();
            let block = blocks.find(|block| {
                block.encounter.as_ref().is_some_and(|own| own.id() == encounter)
                    && game.block(block.link).is_some()
            })?;
            Some(Site::Link(block.link))
        })
        .unwrap_or(Site::Anywhere)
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

    /// Where a barrier is that the players place. Unless its link is named, it is a new one.
    pub(super) fn barrier_site(
        &self,
        encounter: Id<Encounter>,
        link: Option<Link>,
        actor: Option<FigureId>,
    ) -> Site {
        let map = self.game.scene_map(self.rules);
        if let Some(link) = link.filter(|link| map.is_some_and(|map| map.links.contains(link))) {
            return Site::Link(link);
        }
        let standing = |wanted: u8| {
            let challenges = self.game.pending.iter().map(|pending| pending.challenge);
            challenges
                .filter(|other| other.encounter == encounter)
                .map(|other| other.site)
                .find(|site| matches!(site, Site::Barrier { number, .. } if *number == wanted))
        };
        let number =
            (1..MOST_BARRIERS).find(|number| standing(*number).is_none()).unwrap_or(MOST_BARRIERS);
        let marker = actor.and_then(|actor| self.game[actor].letter());
        standing(number).unwrap_or(Site::Barrier { number, marker })
    }

    /// A door goes with its encounter, since nothing else would open it.
    pub(super) fn dismiss(&mut self, challenge: Challenge) {
        self.emit(Event::EncounterDropped { challenge });
        if let Site::Link(link) = challenge.site
            && self.game.block(link).is_some()
        {
            self.emit(Event::LinkOpened { link });
        }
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
