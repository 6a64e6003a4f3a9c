//! Conditions that make no difference.

use std::collections::BTreeSet;

use super::uses::{Use, item};
use super::warning;
use engine::pack::{Condition, Effect, Proviso};
use engine::{Problem, Rules};

pub(super) fn check(rules: &Rules, uses: &[Use], found: &mut Vec<Problem>) {
    let bars = rules.abilities.iter().flat_map(|it| &it.barred_by);
    let mut asked: BTreeSet<usize> = bars.map(|it| it.id().index()).collect();
    for it in uses {
        let Effect::Pattern { options } = it.effect else { continue };
        asked.extend(options.iter().filter_map(|option| match &option.when {
            Some(Proviso::Condition(condition)) => Some(condition.id().index()),
            _ => None,
        }));
    }
    for (index, condition) in rules.conditions.iter().enumerate() {
        if changes_nothing(condition) && !asked.contains(&index) {
            let cause = format!(
                "{} changes nothing, and no ability or pattern depends on it",
                condition.name
            );
            found.push(warning(&item("conditions", index), cause));
        }
    }
}

fn changes_nothing(condition: &Condition) -> bool {
    // Every field is named, so that a new one cannot be overlooked.
    let Condition {
        id: _,
        name: _,
        about: _,
        rounds: _,
        defences,
        moves,
        target_rate_percent,
        no_action,
        capability,
    } = condition;
    defences.iter().all(|(_, by)| *by == 0)
        && (*moves, *target_rate_percent, *no_action, *capability) == (0, 100, false, 0)
}
