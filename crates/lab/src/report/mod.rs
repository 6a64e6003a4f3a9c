//! A simulation's tallies as tables and as JSON. Each names the policy, since that is an assumption.

mod counts;
mod details;
mod json;

pub use details::details;
pub use json::{comparison_json, json};

use super::findings::Cell;
use super::{Comparison, Experiment, Finding, Tally, grouped, percent};
use counts::{mean_rounds, ratio};
use engine::pack::Rules;

/// The comparison if there is one, the wins, and then the details of the last `detailed` runs.
pub fn whole(
    rules: &Rules,
    runs: &[(Experiment, Comparison)],
    is_compared: bool,
    detailed: usize,
) -> Vec<Finding> {
    let played = runs
        .iter()
        .skip(runs.len().saturating_sub(detailed))
        .filter(|(_, both)| both.tallies[1].trials > 0);
    let details = played.flat_map(|(it, both)| details(rules, it, &both.tallies[1]));
    let compared = is_compared.then(|| comparison(rules, runs));
    compared
        .into_iter()
        .chain([wins(rules, runs.iter().map(|(it, both)| (it, &both.tallies[1])))])
        .chain(details)
        .collect()
}

/// The win rate for each party size that was run.
pub fn wins<'a>(
    rules: &Rules,
    runs: impl IntoIterator<Item = (&'a Experiment, &'a Tally)>,
) -> Finding {
    let mut finding = Finding::new(
        "Wins",
        "",
        &["Heroes", "Won", "95% interval", "Mean rounds", "Unfinished", "Trials"],
    );
    for (experiment, tally) in runs {
        let Experiment { scene, policy, seed, heroes } = *experiment;
        finding.title = format!("Wins in {}", rules[scene].name);
        finding.note = format!(
            "Policy: {}. {} Seed {seed}. The rate is among finished games.",
            policy.name(),
            policy.about()
        );
        let (rate, rounds) = (tally.win_rate(), mean_rounds(tally));
        let interval = rate.interval().filter(|_| tally.finished() > 0);
        let mut cells = match interval {
            None => vec![Cell::aside("–"); 3],
            Some((low, high)) => vec![
                Cell::chance(percent(rate.value()), rate),
                Cell::aside(format!("{} to {}", percent(low), percent(high))),
                Cell::number(format!("{rounds:.1}"), rounds, None),
            ],
        };
        cells.extend([tally.unfinished, tally.trials].map(Cell::count));
        let line = finding.line(heroes.to_string(), cells, interval.map(|_| rate.value()));
        (line.interval, line.basis) = (interval, basis(rules, experiment));
    }
    finding
}

/// Both versions' wins for each party size, and whether they differ by more than noise.
pub fn comparison(after: &Rules, runs: &[(Experiment, Comparison)]) -> Finding {
    let mut finding = Finding::new(
        "Two versions",
        "",
        &["Heroes", "Before", "After", "Change", "95% interval", "Verdict"],
    );
    let points = |share: f64| format!("{:+.1}", share * 100.0);
    for (experiment, both) in runs {
        finding.title = format!("Two versions of {}", after[experiment.scene].name);
        finding.note = format!(
            "Policy: {}. {} trials each, on the same seeds. Wins are among all trials.",
            experiment.policy.name(),
            grouped(both.tallies[0].trials)
        );
        let difference = both.difference();
        let (change, (low, high)) = (difference.change, difference.interval);
        let verdict = match change > 0.0 {
            _ if difference.is_noise() => "Within noise",
            true => "Easier: more than noise",
            false => "Harder: more than noise",
        };
        let wins = both.tallies.iter().map(|it| Cell::share(ratio(it.won, it.trials)));
        let cells = wins.chain([
            Cell::number(points(change) + " points", change, Some((low, high))),
            Cell::aside(format!("{} to {}", points(low), points(high))),
            Cell::words(verdict),
        ]);
        finding.line(experiment.heroes.to_string(), cells.collect(), None).basis =
            basis(after, experiment);
    }
    finding
}

fn basis(rules: &Rules, experiment: &Experiment) -> Option<[String; 4]> {
    let Experiment { scene, policy, seed, heroes } = *experiment;
    Some([
        rules[scene].name.clone(),
        policy.name().to_owned(),
        seed.to_string(),
        heroes.to_string(),
    ])
}
