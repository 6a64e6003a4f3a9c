//! Checks cues, and gathers them into one list.

use super::checker::{Checker, Place};
use super::effects::Scope;
use crate::pack::{Cue, Id, Owner, Pack, Role, Trigger};

/// Moves the cues of enemy cards and scenes behind the pack's own. Saves hold their positions.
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
}

impl Checker {
    /// `card` is given for the cues of an enemy card, with its role if that is known.
    pub fn cues(&mut self, at: &Place, cues: &mut [Cue], card: Option<Option<Id<Role>>>) {
        for (at, cue) in at.field("cues").items(cues) {
            self.id(&at, &cue.id);
            self.name(&at, &cue.name);
            match cue.when {
                Trigger::Round(round) | Trigger::Every(round) => {
                    self.at_least(&at, "when", round, 1)
                }
                Trigger::Enters(section) => self.section(&at, "when", Some(section)),
                _ => {}
            }
            let scope = Scope {
                role: card.flatten(),
                has_actor: card.is_some() || cue.when.is_about_an_enemy(),
                has_target: matches!(
                    cue.when,
                    Trigger::AttackHits | Trigger::AttackMisses | Trigger::Enters(_)
                ),
                ..Scope::NOBODY
            };
            self.script(&at, "effects", &mut cue.effects, scope);
        }
    }
}
