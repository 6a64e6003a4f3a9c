//! Counters that nothing reads or changes, and cues that wait for them in vain.

use std::collections::HashSet;

use engine::Rules;
use engine::json::Path;
use engine::pack::{Amount, Counter, Effect, Id, Proviso, Quantity, Trigger};
use words::{Problem, t};

use super::place::{item, warning};
use crate::plot::Possible;
use crate::plot::uses::{self, Use};

pub(super) fn check(
    rules: &Rules,
    uses: &[Use],
    provisos: &[(Path, &Proviso)],
    possible: &Possible,
    found: &mut Vec<Problem>,
) {
    let read = read(rules, uses, provisos);
    let counted = |used: &Use| match used.effect {
        Effect::Count { counter, .. } => Some(counter.id()),
        _ => None,
    };
    let counted: HashSet<Id<Counter>> = uses.iter().filter_map(counted).collect();
    for (id, counter) in Id::each(&rules.counters) {
        // The players read one that is shown, and a difficulty may set one for good.
        let is_read = counter.shown || read.contains(&id);
        let (least, most) = possible.counter(id);
        let cause = match (is_read, least < most) {
            (true, true) => continue,
            (false, true) => t!("warning-counter-unread", counter = &counter.name),
            (false, false) if !counted.contains(&id) => {
                t!("warning-counter-unused", counter = &counter.name)
            }
            (_, false) => t!("warning-counter-unchanged", counter = &counter.name, value = least),
        };
        found.push(warning(&item("counters", id.index()), cause));
    }
    for (at, cue) in uses::cues(rules) {
        let Trigger::Reaches { ref counter, value } = cue.when else { continue };
        let (least, most) = possible.counter(counter.id());
        let is_crossed = counted.contains(&counter.id()) && least < value && value <= most;
        let raises = |used: &Use| matches!(used.effect, Effect::RaiseCue { cue: other } if rules[other.id()].id == cue.id);
        if !is_crossed && !uses.iter().any(raises) {
            let counter = &rules[counter.id()].name;
            let cause = t!("warning-cue-never-reached", counter = counter, value = value);
            found.push(warning(&at.field("when"), cause));
        }
    }
}

/// The counters that a proviso, a cue or an amount asks for.
fn read(rules: &Rules, uses: &[Use], provisos: &[(Path, &Proviso)]) -> HashSet<Id<Counter>> {
    let mut read = HashSet::new();
    for (_, proviso) in provisos {
        proviso.walk(&mut |part| {
            if let Proviso::Counter { id, .. } = part {
                read.insert(id.id());
            }
        });
    }
    for cue in &rules.cues {
        if let Trigger::Reaches { counter, .. } = &cue.when {
            read.insert(counter.id());
        }
    }
    let tests = rules.abilities.iter().flat_map(|ability| &ability.test);
    let amounts = (uses.iter().filter_map(|used| amount_in(used.effect)))
        .chain(rules.enemies.iter().map(|enemy| &enemy.health))
        .chain(tests.map(|test| &test.strength));
    for amount in amounts {
        if let Some(Quantity::Counter(counter)) = &amount.of {
            read.insert(counter.id());
        }
    }
    read
}

fn amount_in(effect: &Effect) -> Option<&Amount> {
    match effect {
        Effect::Attack { modifier: amount, .. }
        | Effect::AddCube { count: amount, .. }
        | Effect::RemoveCube { count: amount, .. }
        | Effect::Change { by: amount, .. }
        | Effect::Move { steps: amount, .. }
        | Effect::Push { steps: amount, .. }
        | Effect::Pull { steps: amount, .. } => Some(amount),
        Effect::GiveCondition { rounds, .. } | Effect::Block { rounds, .. } => rounds.as_ref(),
        Effect::Count { by, set, .. } => by.as_ref().or(set.as_ref()),
        Effect::Say { .. }
        | Effect::LiftCondition { .. }
        | Effect::Place { .. }
        | Effect::Open { .. }
        | Effect::Spawn { .. }
        | Effect::Remove { .. }
        | Effect::RaiseCue { .. }
        | Effect::EndScene { .. }
        | Effect::GiveItem { .. }
        | Effect::UseAbility { .. }
        | Effect::RollTable { .. }
        | Effect::Pattern { .. }
        | Effect::StartEncounter { .. }
        | Effect::If { .. }
        | Effect::Tell { .. }
        | Effect::Join { .. } => None,
    }
}
