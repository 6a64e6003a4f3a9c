//! Warnings for a draft that has errors.
//!
//! They are those of a copy in which each faulty value has a sound stand-in. No row of it moves, so
//! a warning's place is the same in the draft.

use engine::Rules;
use engine::json::{Path, ValueExt};
use serde_json::Value;
use words::Problem;

use super::gather;
use crate::references::shape_at;
use crate::shape::{Absent, Noun};
use crate::{Draft, all_errors, fresh};

/// Each round checks the whole pack, and one error can hide the next.
const MOST_ROUNDS: usize = 8;

/// The warnings about the sound parts of `pack`, whose `errors` are those of [`all_errors`]. There
/// are none if it is too broken to judge.
pub fn warnings_despite_errors(pack: &Value, errors: &[Problem]) -> Vec<Problem> {
    let (mut copy, mut errors, mut replaced) = (Draft::new(pack.clone()), errors.to_vec(), vec![]);
    for _ in 0..MOST_ROUNDS {
        let earlier = replaced.len();
        for error in &errors {
            let mut at = Path::parse(&error.place);
            // Where a stand-in did not help, what holds it gets one.
            while replaced[..earlier].contains(&at) && at.0.len() > 2 {
                at = at.parent();
            }
            if at.0.is_empty() {
                return Vec::new();
            }
            stand_in(&mut copy, &at);
            replaced.push(at);
        }
        match Rules::check(copy.pack()) {
            Ok(rules) => {
                let is_text = |at: &Path| {
                    ["name", "about", "text", "icon", "adjective"].contains(&at.last_name())
                        || at.name(0) == "translations"
                };
                let mut found = gather(&rules, replaced.iter().all(is_text));
                found.retain(|warning| {
                    let place = Path::parse(&warning.place);
                    !replaced.iter().any(|at| depends_on(&place, at))
                });
                return found;
            }
            Err(faults) => errors = all_errors(copy.pack(), faults),
        }
    }
    Vec::new()
}

fn stand_in(copy: &mut Draft, at: &Path) {
    let (pack, holder) = (copy.pack(), at.parent());
    let record = shape_at(pack, &holder).zip(pack.at(&holder));
    let fields = record.map_or(&[][..], |(shape, value)| shape.fields_of(value));
    let is_needed = at.index().is_some()
        || fields
            .iter()
            .any(|field| field.key == at.last_name() && field.absent == Absent::Required);
    match shape_at(pack, at).filter(|_| is_needed) {
        Some(shape) => copy.set(at, fresh::value(pack, shape, at, Noun("action"))),
        None => copy.remove(at),
    }
}

/// Whether a warning at `place` may be about the stand-in at `replaced`.
fn depends_on(place: &Path, replaced: &Path) -> bool {
    let compares_cards = place.parent().last_name() == "attacks"
        && replaced.is_within(&place.prefix(2).field("cards"));
    place.is_within(replaced) || replaced.is_within(place) || compares_cards
}
