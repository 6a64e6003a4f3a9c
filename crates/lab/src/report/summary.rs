//! The tables that have a line for each party size.

use engine::pack::{Passage, Rules};
use words::{percent, points, t};

use super::counts::{basis, mean_rounds, options, ratio, told, traps};
use super::details::details;
use crate::compare::Comparison;
use crate::finding::ColumnKind::Numbers;
use crate::finding::{Cell, Finding, grouped};
use crate::policy::{policy_description, policy_label};
use crate::tally::Tally;
use crate::terms::Terms;
use crate::trial::Experiment;
use crate::versions::same_scene;

/// The figures of one line of [`wins`].
pub struct WinCells {
    pub won: Cell,
    pub interval: Cell,
    pub mean_rounds: Cell,
    pub unfinished: Cell,
    pub trials: Cell,
}

impl WinCells {
    pub fn of(tally: &Tally) -> Self {
        let (rate, rounds) = (tally.win_rate(), mean_rounds(tally));
        let [won, interval, mean_rounds] = match tally.win_interval() {
            None => ["–"; 3].map(|dash| Cell::aside(dash.to_owned())),
            Some((low, high)) => [
                Cell::chance(percent(rate.value()), rate),
                Cell::aside(t!("finding-range", low = percent(low), high = percent(high))),
                Cell::number(words::fixed(rounds, 1), rounds, None),
            ],
        };
        let [unfinished, trials] = [tally.unfinished, tally.trials].map(Cell::count);
        Self { won, interval, mean_rounds, unfinished, trials }
    }
}

/// The figures of one line of [`comparison`].
pub struct ChangeCells {
    pub before: Cell,
    pub after: Cell,
    pub change: Cell,
    pub interval: Cell,
    pub verdict: Cell,
}

impl ChangeCells {
    pub fn of(comparison: &Comparison) -> Self {
        if comparison.is_alone() {
            let [before, change, interval] = ["–"; 3].map(|dash| Cell::aside(dash.to_owned()));
            let after = Cell::share(ratio(comparison.after().won, comparison.after().trials));
            let verdict = Cell::words(t!("finding-not-compared"));
            return Self { before, after, change, interval, verdict };
        }
        let difference = comparison.difference();
        let (change, (low, high)) = (difference.change, difference.interval);
        let verdict = if difference.is_noise() {
            t!("finding-within-noise")
        } else if change > 0.0 {
            t!("finding-easier")
        } else {
            t!("finding-harder")
        };
        let [before, after] =
            comparison.tallies.each_ref().map(|tally| Cell::share(ratio(tally.won, tally.trials)));
        let text = t!("finding-points", points = points(change));
        Self {
            before,
            after,
            change: Cell::number(text, change, Some((low, high))),
            interval: Cell::aside(t!("finding-range", low = points(low), high = points(high))),
            verdict: Cell::words(verdict),
        }
    }
}

/// The comparison if there is one, the wins, and then the details of the last `detailed` runs.
pub fn whole(
    rules: &Rules,
    runs: &[(Experiment, Comparison)],
    before: Option<&Rules>,
    detailed: usize,
) -> Vec<Finding> {
    let tallies = || runs.iter().map(|(experiment, both)| (experiment, both.after()));
    let played =
        tallies().skip(runs.len().saturating_sub(detailed)).filter(|(_, tally)| tally.trials > 0);
    let details = played.flat_map(|(experiment, tally)| details(rules, experiment, tally));
    let compared = before.map(|before| comparison(before, rules, runs));
    compared.into_iter().chain([wins(rules, tallies())]).chain(details).collect()
}

/// The win rate for each party size. The runs must differ in nothing but that size.
pub fn wins<'a>(
    rules: &Rules,
    runs: impl IntoIterator<Item = (&'a Experiment, &'a Tally)>,
) -> Finding {
    let mut runs = runs.into_iter().peekable();
    let Some(&(first, _)) = runs.peek() else { return Finding::default() };
    let mut finding = Finding::new(
        t!("finding-wins", scene = &rules[first.scene].name),
        t!(
            "finding-wins-note",
            policy = policy_label(first.policy),
            description = policy_description(first.policy),
            seed = first.seed,
        ),
        Numbers.titled(t!("finding-column-party-size")),
        [
            t!("finding-column-won"),
            t!("finding-column-95-interval"),
            t!("finding-column-mean-rounds"),
            t!("finding-column-unfinished"),
            t!("finding-column-trials"),
        ],
    )
    .noting(first.terms.sentences(rules));
    let mut warning = None;
    for (experiment, tally) in runs {
        warning = trap(rules, experiment, tally).or(warning);
        let WinCells { won, interval, mean_rounds, unfinished, trials } = WinCells::of(tally);
        let cells = vec![won, interval, mean_rounds, unfinished, trials];
        let share = tally.win_interval().map(|_| tally.win_rate().value());
        let line = finding.add_line(experiment.heroes.to_string(), cells, share);
        line.interval = tally.win_interval();
        line.basis = Some(basis(rules, experiment));
    }
    finding.noting(warning)
}

/// A sentence about the worst option, if the win rate hides it.
fn trap(rules: &Rules, experiment: &Experiment, tally: &Tally) -> Option<String> {
    let options = options(rules, tally);
    let traps = traps(&options)
        .into_iter()
        .zip(options)
        .filter_map(|(is_trap, option)| is_trap.then_some(option));
    let (option, wins) =
        traps.min_by(|(_, one), (_, other)| one.value().total_cmp(&other.value()))?;
    Some(t!(
        "finding-trap",
        option = option.label,
        heroes = experiment.heroes,
        rate = percent(wins.value())
    ))
}

/// Both versions' wins for each party size, and whether they differ by more than noise.
pub fn comparison(before: &Rules, rules: &Rules, runs: &[(Experiment, Comparison)]) -> Finding {
    let Some((last, both)) = runs.last() else { return Finding::default() };
    let trials = both.after().trials;
    let mut finding = Finding::new(
        t!("finding-comparison", scene = &rules[last.scene].name),
        t!(
            "finding-comparison-note",
            policy = policy_label(last.policy),
            count = trials,
            trials = grouped(trials),
        ),
        Numbers.titled(t!("finding-column-party-size")),
        [
            t!("finding-column-before"),
            t!("finding-column-after"),
            t!("finding-column-change"),
            t!("finding-column-95-interval"),
            t!("finding-column-verdict"),
        ],
    );
    let earlier = same_scene(rules, last.scene, before).map(|scene| &before[scene].name);
    let renamed = earlier.filter(|name| **name != rules[last.scene].name);
    finding = finding
        .noting(renamed.map(|name| t!("finding-scene-was-called", name = name)))
        .noting(unlike_terms(before, rules, &last.terms));
    for (experiment, both) in runs {
        let ChangeCells { before, after, change, interval, verdict } = ChangeCells::of(both);
        let cells = vec![before, after, change, interval, verdict];
        finding.add_line(experiment.heroes.to_string(), cells, None).basis =
            Some(basis(rules, experiment));
    }
    finding
}

/// How `terms` come to something else in the earlier version, as sentences.
fn unlike_terms(before: &Rules, rules: &Rules, terms: &Terms) -> Vec<String> {
    let [theirs, ours] = [before, rules].map(|rules| Some(&rules[terms.difficulty(rules)?]));
    let difficulty = match theirs {
        None => ours.map(|_| t!("finding-other-has-no-difficulty")),
        Some(theirs) if ours.is_some_and(|ours| ours.id == theirs.id) => None,
        Some(theirs) => Some(t!("finding-other-difficulty", difficulty = &theirs.name)),
    };
    let shared = told(before, terms);
    let choices = terms.choices(rules).zip(told(rules, terms));
    let lacking = choices.filter(|(_, key)| !shared.contains(key)).map(|((passage, option), _)| {
        let Passage { name, options, .. } = &rules[passage];
        t!("finding-other-lacks-option", passage = name, option = &options[option].name)
    });
    difficulty.into_iter().chain(lacking).collect()
}
