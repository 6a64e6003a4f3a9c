//! Attacks that do nothing, whether they hit or miss.

use std::collections::BTreeSet;

use engine::Rules;
use engine::json::Path;
use words::{Problem, t};

use super::place::{item, warning};
use crate::plot::uses::Use;

pub(super) fn check(rules: &Rules, uses: &[Use], found: &mut Vec<Problem>) {
    let with_effects: BTreeSet<Path> = uses.iter().map(|used| used.path.prefix(4)).collect();
    let cards = rules.roles.iter().flat_map(|role| &role.cards);
    let replaced: BTreeSet<&str> = (cards.flat_map(|card| &card.instead))
        .map(|instead| rules[instead.attack.id()].id.as_str())
        .collect();
    for (index, role) in rules.roles.iter().enumerate() {
        for (nth, attack) in role.attacks.iter().enumerate() {
            let at = item("roles", index).field("attacks").item(nth);
            if !with_effects.contains(&at) && !replaced.contains(attack.id.as_str()) {
                let cause = t!("warning-idle-attack", attack = attack.name.as_str());
                found.push(warning(&at.field("hit"), cause));
            }
        }
    }
}
