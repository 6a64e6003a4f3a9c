//! Conditions that make no difference.

use std::collections::BTreeSet;

use engine::Rules;
use engine::pack::{Condition, Effect, Proviso};
use words::Problem;
use words::t;

use super::place::{item, warning};
use super::uses::Use;

pub(super) fn check(rules: &Rules, uses: &[Use], found: &mut Vec<Problem>) {
    let bars = rules.abilities.iter().flat_map(|ability| &ability.barred_by);
    let mut depended_on: BTreeSet<usize> = bars.map(|condition| condition.id().index()).collect();
    for used in uses {
        let Effect::Pattern { options } = used.effect else { continue };
        depended_on.extend(options.iter().filter_map(|option| match &option.when {
            Some(Proviso::Condition(condition)) => Some(condition.id().index()),
            _ => None,
        }));
    }
    for (index, condition) in rules.conditions.iter().enumerate() {
        if changes_nothing(condition) && !depended_on.contains(&index) {
            let cause = t!("warning-idle-condition", condition = condition.name.as_str());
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
