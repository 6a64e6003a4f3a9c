//! What is legal in a pack, but hardly what its designer meant.
//!
//! Anything that might happen is assumed to happen, so that every warning is true.

mod attacks;
mod broken;
mod conditions;
mod cubes;
mod cues;
mod decks;
mod patterns;
mod place;
mod scenes;
mod uses;

use engine::Rules;
use engine::pack::MOST_FAULTS;
use words::Problem;
use words::t;

pub use broken::warnings_despite_errors;
use place::{item, warning};

/// Up to [`MOST_FAULTS`] warnings, each with the path of its field. None of them stops play.
pub fn warnings(rules: &Rules) -> Vec<Problem> {
    let (uses, mut found) = (uses::all(rules), Vec::new());
    decks::check(rules, &mut found);
    attacks::check(rules, &uses, &mut found);
    scenes::check(rules, &uses, &mut found);
    cues::check(rules, &uses, &mut found);
    check_tables(rules, &mut found);
    patterns::check(&uses, &mut found);
    cubes::check(rules, &uses, &mut found);
    conditions::check(rules, &uses, &mut found);
    found.truncate(MOST_FAULTS);
    found
}

fn check_tables(rules: &Rules, found: &mut Vec<Problem>) {
    for (index, table) in rules.tables.iter().enumerate() {
        if table.rows.iter().all(|row| row.weight == 0) {
            found.push(warning(&item("tables", index).field("rows"), t!("warning-no-weight")));
        }
    }
}
