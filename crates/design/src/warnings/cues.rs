//! Cues that never fire.

use std::collections::BTreeSet;

use engine::Rules;
use engine::pack::{Effect, Owner, Trigger};
use words::Problem;
use words::t;

use super::place::warning;
use crate::plot::uses::{self, Use};

pub(super) fn check(rules: &Rules, uses: &[Use], found: &mut Vec<Problem>) {
    let mut raised = BTreeSet::new();
    for used in uses {
        if let Effect::RaiseCue { cue } = used.effect {
            raised.insert(&rules[cue.id()].id);
        }
    }
    let most_extra = rules.difficulties.iter().map(|level| level.rounds).max().unwrap_or(0);
    for (at, cue) in uses::cues(rules).filter(|(_, cue)| !raised.contains(&cue.id)) {
        let cause = match (&cue.when, cue.owner) {
            (Trigger::Raised, _) => t!("warning-cue-never-raised"),
            (Trigger::Round(round) | Trigger::Every(round), Owner::Scene(scene))
                if rules[scene].last_round_with(most_extra).is_some_and(|last| last < *round) =>
            {
                t!("warning-cue-too-late")
            }
            _ => continue,
        };
        found.push(warning(&at.field("when"), cause));
    }
}
