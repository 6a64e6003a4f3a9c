//! Conditions that make no difference.

use std::collections::BTreeSet;

use engine::Rules;
use engine::json::Path;
use engine::pack::{Condition, Proviso};
use words::Problem;
use words::t;

use super::place::{item, warning};

pub(super) fn check(rules: &Rules, provisos: &[(Path, &Proviso)], found: &mut Vec<Problem>) {
    let bars = rules.abilities.iter().flat_map(|ability| &ability.barred_by);
    let mut depended_on: BTreeSet<usize> = bars.map(|condition| condition.id().index()).collect();
    for (_, proviso) in provisos {
        proviso.walk(&mut |part| {
            if let Proviso::Condition(condition) = part {
                depended_on.insert(condition.id().index());
            }
        });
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
        icon: _,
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
