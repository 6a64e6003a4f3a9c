//! Passages that are never told, and options that are never open.

use std::collections::BTreeSet;

use engine::Rules;
use engine::pack::Effect;
use words::{Problem, t};

use super::place::{item, warning};
use crate::plot::Possible;
use crate::plot::uses::Use;

pub(super) fn check(rules: &Rules, uses: &[Use], possible: &Possible, found: &mut Vec<Problem>) {
    let mut closed = BTreeSet::new();
    for (index, passage) in rules.passages.iter().enumerate() {
        for (nth, option) in passage.options.iter().enumerate() {
            if option.only_if.as_ref().is_some_and(|only_if| !possible.can_hold(only_if)) {
                let at = item("passages", index).field("options").item(nth);
                let cause = t!("warning-option-closed", option = &option.name);
                found.push(warning(&at.field("only_if"), cause));
                closed.insert(at);
            }
        }
    }
    let count = rules.passages.len();
    let (mut waiting, mut onward) = (Vec::new(), vec![Vec::new(); count]);
    let (mut is_named, mut is_told) = (vec![false; count], vec![false; count]);
    for Use { effect, path, .. } in uses {
        let Effect::Tell { passage } = effect else { continue };
        let told = passage.id().index();
        is_named[told] = true;
        match path.prefix(2).index().filter(|_| path.name(0) == "passages") {
            Some(_) if closed.contains(&path.prefix(4)) => {}
            Some(teller) => onward[teller].push(told),
            None => waiting.push(told),
        }
    }
    while let Some(passage) = waiting.pop() {
        is_told[passage] = true;
        waiting.append(&mut onward[passage]);
    }
    for (index, passage) in rules.passages.iter().enumerate().filter(|(at, _)| !is_told[*at]) {
        let cause = if is_named[index] {
            t!("warning-passage-cut-off", passage = &passage.name)
        } else {
            t!("warning-passage-untold", passage = &passage.name)
        };
        found.push(warning(&item("passages", index), cause));
    }
}
