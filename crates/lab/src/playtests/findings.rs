//! A version's games as tables.

use std::collections::BTreeMap;

use design::playtest::{BEST_RATING, Choice, Playtest, wording};
use engine::Rules;
use engine::pack::Id;
use words::{percent, t};

use super::{Simulation, Version, win_rate, wins, wins_note};
use crate::{Cell, ColumnKind, Finding, Tally};

type Against<'a> = Option<(&'a Rules, &'a Simulation)>;

/// How often it was won. The Lab draws this as bars of its own.
pub fn wins_finding(version: &Version, against: Against) -> Finding {
    let note = wins_note(version, against.map(|(_, simulation)| simulation));
    let is_simulated = version.scene().is_some();
    let mut columns = vec![t!("playtest-really-won")];
    columns.extend(is_simulated.then(|| t!("playtest-simulated")));
    let labels = ColumnKind::Names.titled(t!("result-party"));
    let mut finding = Finding::new(version.title(), note, labels, columns);
    finding
        .columns
        .extend(is_simulated.then(|| ColumnKind::Remarks.titled(t!("playtest-verdict"))));
    for line in wins(version, against) {
        let simulated = line.simulated.map(|own| own.text()).unwrap_or_default();
        let mut cells = vec![Cell::aside(line.real_text())];
        cells
            .extend([simulated, line.remark].map(Cell::aside).into_iter().filter(|_| is_simulated));
        finding.add_line(line.label, cells, None);
    }
    finding
}

/// How long the games took, and what was chosen, overruled and thought of them. A table that would
/// be empty is left out.
pub fn findings(version: &Version, against: Against) -> Vec<Finding> {
    let all = [
        lengths(version, against),
        choices(version, against),
        overrules(version),
        ratings(version),
    ];
    all.into_iter().filter(|finding| !finding.lines.is_empty()).collect()
}

/// A line for each game.
pub fn games_finding(version: &Version) -> Finding {
    let columns = [
        t!("result-outcome"),
        t!("playtest-heroes-column"),
        t!("result-difficulty"),
        t!("result-minutes"),
        t!("result-overrules"),
        t!("playtest-rating"),
    ];
    let labels = ColumnKind::Names.titled(t!("playtest-game"));
    let mut finding = Finding::new(t!("playtest-games"), String::new(), labels, columns);
    for game in version.games() {
        let known = |number: Option<u32>| number.map_or_else(blank, |number| number.to_string());
        let cells = [
            wording::outcome(game),
            known(Some(game.party.len() as u32).filter(|count| *count > 0)),
            game.difficulty.as_ref().map_or_else(blank, |difficulty| difficulty.name.clone()),
            known(game.minutes),
            game.overrules.total().to_string(),
            known(game.rating),
        ];
        finding.add_line(wording::short(&game.game), cells.map(Cell::aside).into(), None);
    }
    finding
}

fn blank() -> String {
    t!("playtest-blank")
}

/// "5 (3 to 8)": the median, with the least and the most.
fn spread(values: impl Iterator<Item = u32>) -> String {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    let (Some(least), Some(most)) = (values.first(), values.last()) else { return blank() };
    let median = f64::from(values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0;
    if least == most {
        return least.to_string();
    }
    t!("playtest-spread", median = median, least = least, most = most)
}

fn median_rounds(tally: &Tally) -> usize {
    let mut reached = 0;
    let is_past_half = |games: &u64| {
        reached += games;
        reached * 2 >= tally.finished()
    };
    tally.lengths.iter().position(is_past_half).unwrap_or(0)
}

fn lengths(version: &Version, against: Against) -> Finding {
    let simulation = against.filter(|_| version.scene().is_some()).map(|(_, own)| own);
    let untimed = version.games().iter().filter(|game| game.minutes.is_none()).count();
    let columns = [Some(t!("playtest-rounds")), simulation.map(|_| t!("playtest-simulated"))];
    let columns = columns.into_iter().flatten().chain([t!("result-minutes")]);
    let labels = ColumnKind::Names.titled(t!("result-party"));
    let mut finding =
        Finding::new(t!("playtest-lengths"), t!("playtest-lengths-note"), labels, columns)
            .noting((untimed > 0).then(|| t!("playtest-untimed", count = untimed)));
    for group in version.groups() {
        let simulated = simulation.map(|simulation| {
            let tally = simulation.tally(version, &group);
            tally.map_or_else(blank, |tally| median_rounds(tally).to_string())
        });
        let rounds = spread(group.games.iter().map(|game| game.rounds));
        let minutes = spread(group.games.iter().filter_map(|game| game.minutes));
        let cells = [Some(rounds), simulated, Some(minutes)].into_iter().flatten();
        finding.add_line(group.label(), cells.map(Cell::aside).collect(), None);
    }
    finding
}

/// Each choice that was made, with the games in which it was.
pub(super) fn chosen(version: &Version) -> Vec<(&Choice, Vec<&Playtest>)> {
    let mut taken: BTreeMap<_, (&Choice, Vec<&Playtest>)> = BTreeMap::new();
    for game in version.games() {
        for choice in &game.choices {
            let ids = (&choice.passage.id, &choice.option.id);
            let (_, games) = taken.entry(ids).or_insert((choice, Vec::new()));
            if games.last().is_none_or(|last| last.game != game.game) {
                games.push(game);
            }
        }
    }
    taken.into_values().collect()
}

/// How often the simulator wins with `choice`, on the terms of the real games that made it.
pub(super) fn simulated_with(version: &Version, choice: &Choice, against: Against) -> Option<f64> {
    let (rules, simulation) = against?;
    let (passage, found) =
        Id::each(&rules.passages).find(|(_, own)| own.id == choice.passage.id)?;
    let at =
        Tally::option(passage, found.options.iter().position(|own| own.id == choice.option.id)?);
    let is_same =
        |own: &Choice| (&own.passage.id, &own.option.id) == (&choice.passage.id, &choice.option.id);
    let (mut sum, mut weight) = (0.0, 0.0);
    for group in version.groups() {
        let real =
            group.games.iter().filter(|game| game.choices.iter().any(is_same)).count() as f64;
        if let Some(tally) = simulation.tally(version, &group)
            && let (Some(&games @ 1..), wins) =
                (tally.choice_games.get(at), tally.choice_wins.get(at))
        {
            sum += real * wins.map_or(0.0, |wins| *wins as f64) / games as f64;
            weight += real;
        }
    }
    (weight > 0.0).then(|| sum / weight)
}

fn choices(version: &Version, against: Against) -> Finding {
    let against = against.filter(|_| version.scene().is_some());
    let columns = [Some(t!("playtest-really-won")), against.map(|_| t!("playtest-simulated"))];
    let labels = ColumnKind::Names.titled(t!("playtest-option"));
    let (title, note) = (t!("result-choices"), t!("playtest-choices-note"));
    let mut finding = Finding::new(title, note, labels, columns.into_iter().flatten());
    for (choice, games) in chosen(version) {
        let simulated =
            against.map(|_| simulated_with(version, choice, against).map_or_else(blank, percent));
        let cells = [Some(win_rate(games).cell()), simulated.map(Cell::aside)];
        finding.add_line(wording::choice(choice), cells.into_iter().flatten().collect(), None);
    }
    finding
}

fn overrules(version: &Version) -> Finding {
    let labels = ColumnKind::Names.titled(t!("playtest-overruled-what"));
    let columns = [t!("playtest-games"), t!("playtest-times")];
    let mut finding =
        Finding::new(t!("result-overrules"), t!("playtest-overrules-note"), labels, columns);
    for (kind, name) in wording::overrule_names().into_iter().enumerate() {
        let counts = version.games().iter().map(|game| u64::from(game.overrules.counts()[kind]));
        let games = counts.clone().filter(|count| *count > 0).count();
        if games > 0 {
            let share = games as f64 / version.games().len() as f64;
            finding.add_line(
                name,
                vec![Cell::count(games as u64), Cell::count(counts.sum())],
                Some(share),
            );
        }
    }
    finding
}

fn ratings(version: &Version) -> Finding {
    let given: Vec<u32> = version.games().iter().filter_map(|game| game.rating).collect();
    let mean =
        given.iter().map(|rating| f64::from(*rating)).sum::<f64>() / given.len().max(1) as f64;
    let note =
        t!("playtest-ratings-note", mean = (mean * 10.0).round() / 10.0, count = given.len());
    let labels = ColumnKind::Numbers.titled(t!("playtest-rating"));
    let mut finding = Finding::new(t!("playtest-ratings"), note, labels, [t!("playtest-games")]);
    for rating in (1..=BEST_RATING).rev().filter(|_| !given.is_empty()) {
        let games = given.iter().filter(|own| **own == rating).count();
        let share = games as f64 / given.len() as f64;
        finding.add_line(rating.to_string(), vec![Cell::count(games as u64)], Some(share));
    }
    finding
}
