//! The tables about one party size.

use super::counts::{self, Counted, LOSSES, ratio};
use crate::findings::Cell;
use crate::{Experiment, Finding, MOST_ROUNDS, Tally, grouped};
use engine::pack::Rules;

/// Endings, length, hits, what never came up, actions, attacks, cubes and sections.
pub fn details(rules: &Rules, experiment: &Experiment, tally: &Tally) -> Vec<Finding> {
    let mut never = Finding::new("What never came up", "", &["What", "Kind"]);
    let plain = |it| (it, None);
    let actions = counts::actions(rules, tally).map(plain);
    let actions = frequencies("Actions", "Action", actions.collect(), tally, &mut never);
    let attacks = counts::attacks(rules, tally).map(|(it, hits)| (it, Some(hits)));
    let attacks = frequencies("Attacks", "Attack", attacks.collect(), tally, &mut never);
    let cubes = counts::cubes(rules, tally).map(plain);
    let cubes =
        frequencies("Cubes that the die picked", "Cube", cubes.collect(), tally, &mut never);

    let mut all = vec![
        endings(tally),
        lengths(tally),
        hits(rules, tally),
        never,
        actions,
        attacks,
        cubes,
        heat(rules, experiment, tally),
    ];
    all.retain(|finding| !finding.lines.is_empty());
    let (policy, heroes, trials) =
        (experiment.policy.name(), experiment.heroes, grouped(tally.trials));
    for finding in &mut all {
        let note =
            format!("Policy: {policy}. A party of {heroes}, {trials} trials. {}", finding.note);
        note.trim_end().clone_into(&mut finding.note);
        finding.lines.iter_mut().for_each(|line| line.basis = super::basis(rules, experiment));
    }
    all
}

fn endings(tally: &Tally) -> Finding {
    let looped = tally.first_loop.as_ref().map(|(trial, why)| format!("In trial {trial}: {why}"));
    let losses =
        LOSSES.iter().zip(tally.lost).map(|((_, words), count)| (format!("Lost: {words}"), count));
    let others = [
        ("Over, with no way to win".to_owned(), tally.over),
        (format!("Unfinished after {MOST_ROUNDS} rounds"), tally.unfinished - tally.looped),
        ("Unfinished, in a loop of effects".to_owned(), tally.looped),
    ];
    let finding = Finding::new(
        "How the games ended",
        looped.unwrap_or_default(),
        &["Ending", "Share", "Games"],
    );
    with_shares(
        finding,
        [("Won".to_owned(), tally.won)].into_iter().chain(losses).chain(others),
        tally.trials,
    )
}

fn lengths(tally: &Tally) -> Finding {
    let finding =
        Finding::new("Length in rounds", "Finished games only.", &["Rounds", "Share", "Games"]);
    let games = tally.lengths.iter().enumerate().map(|(round, games)| (round.to_string(), *games));
    with_shares(finding, games, tally.finished())
}

fn with_shares(
    mut finding: Finding,
    rows: impl Iterator<Item = (String, u64)>,
    of: u64,
) -> Finding {
    for (label, count) in rows.filter(|(_, count)| *count > 0) {
        let share = ratio(count, of);
        finding.line(label, vec![Cell::share(share), Cell::count(count)], Some(share));
    }
    finding
}

fn hits(rules: &Rules, tally: &Tally) -> Finding {
    let (mean, spread) = counts::hits_per_trial(tally);
    let note = format!(
        "All figures together take {mean:.2} per game (95% interval {:.2} to {:.2}).",
        (mean - spread).max(0.0),
        mean + spread
    );
    let mut finding = Finding::new("Hits taken", note, &["Figure", "Per game"]);
    let most = counts::people(rules, tally).map(|it| it.2).fold(f64::MIN_POSITIVE, f64::max);
    for (_, name, mean) in counts::people(rules, tally) {
        finding.line(name, vec![per_game(mean)], Some(mean / most));
    }
    finding
}

/// How often each of `rows` came up, and how often it hit if it can. The others go to `never`.
fn frequencies(
    title: &str,
    kind: &str,
    rows: Vec<(Counted, Option<u64>)>,
    tally: &Tally,
    never: &mut Finding,
) -> Finding {
    let hit = rows.iter().any(|it| it.1.is_some()).then_some("Hit");
    let columns: Vec<&str> = [kind, "Per game", "Times"].into_iter().chain(hit).collect();
    let (mut finding, most) =
        (Finding::new(title, "", &columns), rows.iter().map(|it| it.0.count).max().unwrap_or(0));
    for (Counted { label, count, .. }, hits) in rows {
        if count == 0 {
            never.line(label, vec![Cell::words(kind)], None);
            continue;
        }
        let mut cells = vec![per_game(ratio(count, tally.trials)), Cell::count(count)];
        cells.extend(hits.map(|hits| Cell::share(ratio(hits, count))));
        finding.line(label, cells, Some(ratio(count, most)));
    }
    finding
}

fn heat(rules: &Rules, experiment: &Experiment, tally: &Tally) -> Finding {
    let note = "The share of each side’s time in a section, counted after each enemy phase.";
    let mut finding =
        Finding::new("Where the figures stood", note, &["Section", "Heroes", "Enemies"]);
    for section in rules[experiment.scene].map.iter().flat_map(|map| &map.sections) {
        let shares = [&tally.hero_heat, &tally.enemy_heat]
            .map(|heat| ratio(heat[section.number as usize], heat.iter().sum()));
        finding.line(
            format!("{} {}", section.number, section.name).trim_end(),
            shares.map(Cell::share).into(),
            None,
        );
    }
    finding
}

fn per_game(mean: f64) -> Cell {
    let is_rare = mean > 0.0 && mean < 0.005;
    Cell::number(if is_rare { "<0.01".to_owned() } else { format!("{mean:.2}") }, mean, None)
}
