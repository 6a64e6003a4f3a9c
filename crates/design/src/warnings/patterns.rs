//! Options of a pattern that are never chosen.

use engine::json::Path;
use engine::pack::{Choice, Effect, Proviso};
use engine::rules::patterns::BEST_WEIGHT;
use words::Problem;
use words::t;

use super::place::warning;
use crate::plot::uses::Use;

pub(super) fn check(uses: &[Use], found: &mut Vec<Problem>) {
    for used in uses {
        if let Effect::Pattern { options } = used.effect {
            check_pattern(&used.path, options, found);
        }
    }
}

fn check_pattern(at: &Path, options: &[Choice], found: &mut Vec<Problem>) {
    let always_available = options.iter().filter(|option| option.when.is_none());
    let best = always_available.max_by_key(|option| option.rating);
    for (index, option) in options.iter().enumerate() {
        let (at, name) = (at.field("options").item(index), option.name.as_str());
        if let Some(best) = best.filter(|best| best.rating - option.rating >= BEST_WEIGHT) {
            let cause = t!(
                "warning-option-outrated",
                option = name,
                best = best.name.as_str(),
                gap = BEST_WEIGHT,
            );
            found.push(warning(&at.field("rating"), cause));
        } else if matches!(option.when, Some(Proviso::Round { first: 0, every: 0 })) {
            found.push(warning(&at.field("when"), t!("warning-option-round-zero", option = name)));
        }
    }
}
