//! What is legal in a pack, but hardly what its designer meant.
//!
//! Where it is unsure whether something can happen it takes it that it can, so a warning is true.

mod conditions;
mod cubes;
mod scenes;
mod uses;

use std::collections::BTreeSet;

use engine::json::Path;
use engine::pack::{Choice, Effect, Id, MOST_HEROES, Owner, Proviso, Role, Trigger};
use engine::rules::patterns::BEST_WEIGHT;
use engine::{Problem, Rules};
use uses::{Use, item};

const MOST_WARNINGS: usize = 100;

/// Up to 100 warnings, each with the path of its field. None of them stops play.
pub fn warnings(rules: &Rules) -> Vec<Problem> {
    let (uses, mut found) = (uses::all(rules), Vec::new());
    Id::each(&rules.roles).for_each(|(role, _)| deck(rules, role, &mut found));
    scenes::check(rules, &uses, &mut found);
    cues(rules, &uses, &mut found);
    for (index, table) in rules.tables.iter().enumerate() {
        if table.rows.iter().all(|row| row.weight == 0) {
            let cause = "no row has any weight, so a roll always gives nothing";
            found.push(warning(&item("tables", index).field("rows"), cause));
        }
    }
    for it in &uses {
        if let Effect::Pattern { options } = it.effect {
            pattern(&it.path, options, &mut found);
        }
    }
    cubes::check(rules, &uses, &mut found);
    conditions::check(rules, &uses, &mut found);
    found.truncate(MOST_WARNINGS);
    found
}

fn warning(at: &Path, cause: impl Into<String>) -> Problem {
    Problem { place: at.to_string(), ..Problem::new(cause) }
}

fn deck(rules: &Rules, role: Id<Role>, found: &mut Vec<Problem>) {
    let (at, cards) = (item("roles", role.index()), &rules[rules.deck_of(role)].cards);
    if cards.is_empty() && rules[role].deck.is_none() {
        found.push(warning(&at.field("cards"), "the deck is empty, so no attack can draw a card"));
    }
    let attacks = &rules[role].attacks;
    for (later, attack) in attacks.iter().enumerate() {
        // Both columns meet the same defences, so that only the deck is judged.
        let party = rules.heroes.iter().take(MOST_HEROES);
        let defences: Vec<i32> =
            party.map(|it| it.defences.get(attack.against.id()).copied().unwrap_or(0)).collect();
        let worth = |number: i32| match &defences[..] {
            [] => number,
            all => all.iter().filter(|it| rules.settings.ties.hits(number, **it)).count() as i32,
        };
        let strength = |column: usize| -> i32 {
            cards.iter().map(|it| worth(it.numbers[column]) * it.copies).sum()
        };
        if let Some(earlier) = (0..later).find(|earlier| strength(*earlier) > strength(later)) {
            let cause = format!(
                "{} hits less often than {}, though later attacks are the stronger",
                attack.name, attacks[earlier].name
            );
            found.push(warning(&at.field("attacks").item(later), cause));
        }
    }
}

fn cues(rules: &Rules, uses: &[Use], found: &mut Vec<Problem>) {
    let raised = uses.iter().filter_map(|it| match it.effect {
        Effect::RaiseCue { cue } => Some(&rules[cue.id()].id),
        _ => None,
    });
    let raised: BTreeSet<&String> = raised.collect();
    for (at, cue) in uses::cues(rules).filter(|(_, cue)| !raised.contains(&cue.id)) {
        let cause = match (cue.when, cue.owner) {
            (Trigger::Raised, _) => "nothing raises this cue",
            (Trigger::Round(round) | Trigger::Every(round), Owner::Scene(scene))
                if rules[scene].last_round().is_some_and(|last| last < round) =>
            {
                "the scene ends before this round"
            }
            _ => continue,
        };
        found.push(warning(&at.field("when"), cause));
    }
}

fn pattern(at: &Path, options: &[Choice], found: &mut Vec<Problem>) {
    let always = options.iter().filter(|it| it.when.is_none()).max_by_key(|it| it.rating);
    for (index, option) in options.iter().enumerate() {
        let at = at.field("options").item(index);
        if let Some(best) = always.filter(|best| best.rating - option.rating >= BEST_WEIGHT) {
            let cause = format!(
                "{} is never chosen: {} is always available, and rated {BEST_WEIGHT} or more above it",
                option.name, best.name
            );
            found.push(warning(&at.field("rating"), cause));
        } else if matches!(option.when, Some(Proviso::Round { first: 0, every: 0 })) {
            found.push(warning(
                &at.field("when"),
                format!("{} is never chosen: there is no round 0", option.name),
            ));
        }
    }
}
