//! What is legal in a pack, but hardly what its designer meant.
//!
//! Anything that might happen is assumed to happen, so that every warning is true.

mod attacks;
mod branches;
mod broken;
mod conditions;
mod counters;
mod cubes;
mod cues;
mod decks;
mod icons;
mod passages;
mod patterns;
mod place;
mod scenes;
mod translations;

use std::collections::BTreeSet;

use engine::Rules;
use engine::json::Path;
use engine::pack::{MOST_FAULTS, Proviso};
use words::Problem;
use words::t;

pub use broken::warnings_despite_errors;
use place::{item, warning};

use crate::plot::{Possible, uses};

/// Up to [`MOST_FAULTS`] warnings, each with the path of its field. None of them stops play.
pub fn warnings(rules: &Rules) -> Vec<Problem> {
    gather(rules, true)
}

/// A warning about the story can turn on any effect, so it is given only if `is_story_whole`.
fn gather(rules: &Rules, is_story_whole: bool) -> Vec<Problem> {
    let (uses, mut found) = (uses::all(rules), Vec::new());
    let provisos = uses::provisos(rules, &uses);
    decks::check(rules, &mut found);
    attacks::check(rules, &uses, &mut found);
    scenes::check(rules, &uses, &mut found);
    cues::check(rules, &uses, &mut found);
    check_tables(rules, &mut found);
    patterns::check(&uses, &mut found);
    cubes::check(rules, &uses, &mut found);
    conditions::check(rules, &provisos, &mut found);
    if is_story_whole {
        let possible = Possible::new(rules, &uses);
        counters::check(rules, &uses, &provisos, &possible, &mut found);
        passages::check(rules, &uses, &possible, &mut found);
        branches::check(rules, &possible, &mut found);
        check_provisos(&provisos, &possible, &mut found);
    }
    icons::check(rules, &mut found);
    translations::check(rules, &mut found);
    where_written(rules, found)
}

/// Moves each warning about an inherited value to where that is written, and gives it once.
fn where_written(rules: &Rules, found: Vec<Problem>) -> Vec<Problem> {
    let mut given = BTreeSet::new();
    let moved = |found: Problem| match rules.origins().of(&Path::parse(&found.place)) {
        Some(origin) => warning(&origin, found.cause),
        None => found,
    };
    let is_new = |found: &Problem| given.insert((found.place.clone(), found.cause.clone()));
    found.into_iter().map(moved).filter(is_new).take(MOST_FAULTS).collect()
}

/// Options and branches have warnings of their own, which say what is lost.
fn check_provisos(provisos: &[(Path, &Proviso)], possible: &Possible, found: &mut Vec<Problem>) {
    let warned: BTreeSet<String> = found.iter().map(|found| found.place.clone()).collect();
    for (at, proviso) in provisos {
        if !possible.can_hold(proviso) && !warned.contains(&at.to_string()) {
            found.push(warning(at, t!("warning-never-holds")));
        }
    }
}

fn check_tables(rules: &Rules, found: &mut Vec<Problem>) {
    for (index, table) in rules.tables.iter().enumerate() {
        if table.rows.iter().all(|row| row.weight == 0) {
            found.push(warning(&item("tables", index).field("rows"), t!("warning-no-weight")));
        }
    }
}
