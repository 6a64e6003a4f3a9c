//! Checks cues, and gathers them into one list.

use super::checker::{Checker, Place};
use super::effects::Scope;
use crate::pack::{Cue, Id, Owner, Pack, Trigger};

/// Moves the cues of other parts behind the pack's own. Saves hold their positions.
pub(super) fn gather(pack: &mut Pack) {
    let mut take = |cues: &mut Vec<Cue>, owner| {
        pack.cues.extend(cues.drain(..).map(|cue| Cue { owner, ..cue }));
    };
    for (index, enemy) in pack.enemies.iter_mut().enumerate() {
        take(&mut enemy.cues, Owner::Enemy(Id::new(index)));
    }
    for (index, scene) in pack.scenes.iter_mut().enumerate() {
        take(&mut scene.cues, Owner::Scene(Id::new(index)));
    }
    for (index, hero) in pack.heroes.iter_mut().enumerate() {
        take(&mut hero.cues, Owner::Hero(Id::new(index)));
    }
    for (index, species) in pack.species.iter_mut().enumerate() {
        take(&mut species.cues, Owner::Species(Id::new(index)));
    }
}

impl Checker {
    /// `owner` is what is known of the figure whose cues they are.
    pub fn cues(&mut self, at: &Place, cues: &mut [Cue], owner: Scope) {
        for (at, cue) in at.field("cues").items(cues) {
            self.id(&at, &cue.id);
            self.name(&at, &cue.name);
            match &mut cue.when {
                Trigger::Round(round) | Trigger::Every(round) => {
                    self.at_least(&at, "when", *round, 1)
                }
                Trigger::Enters(section) => self.section(&at, "when", Some(*section)),
                Trigger::Reaches { counter, value } => {
                    let when = at.field("when");
                    let at = when.field("reaches");
                    let most = self.find_counter(&at, counter);
                    self.within(&at, "value", *value, 1, most.max(1));
                }
                _ => {}
            }
            let attacks = matches!(cue.when, Trigger::AttackHits | Trigger::AttackMisses);
            let scope = Scope {
                has_actor: owner.has_actor || cue.when.is_about_an_enemy(),
                has_target: attacks || matches!(cue.when, Trigger::Enters(_)),
                is_hero: owner.is_hero && !attacks,
                ..owner
            };
            self.only_if(&at, &mut cue.only_if, scope);
            self.source.clone_from(&cue.name);
            self.script(&at, "effects", &mut cue.effects, scope);
        }
    }
}
