//! The tables about one party size.

use engine::pack::Rules;
use words::{percent, t};

use super::counts::{self, Counted, LOSSES, ratio};
use crate::finding::ColumnKind::{Names, Numbers};
use crate::finding::{Cell, Column, Finding, grouped};
use crate::likelihood::Likelihood;
use crate::policy::{MOST_ROUNDS, policy_label};
use crate::tally::Tally;
use crate::trial::Experiment;

/// Endings, length, choices, hits, what was never used or never came up, how often the rest did,
/// and sections.
pub fn details(rules: &Rules, experiment: &Experiment, tally: &Tally) -> Vec<Finding> {
    let groups = [
        (t!("finding-actions"), t!("finding-action"), counts::actions(rules, tally)),
        (t!("finding-attacks"), t!("finding-attack"), counts::attacks(rules, tally)),
        (t!("finding-cubes"), t!("finding-cube"), counts::cubes(rules, tally)),
    ];
    let means = [
        (t!("finding-abilities"), t!("finding-ability"), counts::abilities(rules, tally)),
        (t!("finding-items"), t!("finding-item"), counts::items(rules, tally)),
        (
            t!("finding-buttons"),
            t!("finding-button"),
            counts::buttons(rules, experiment.scene, tally),
        ),
    ];
    let unused = absences(t!("finding-unused"), t!("finding-unused-note"), &means);
    let never = absences(t!("finding-never"), String::new(), &groups);

    let mut all = vec![
        endings(rules, experiment, tally),
        lengths(tally),
        choices(rules, tally),
        hits(rules, tally),
        unused,
        never,
    ];
    let counted = means.into_iter().chain(groups);
    all.extend(counted.map(|(title, kind, rows)| frequencies(title, kind, &rows, tally.trials)));
    all.push(heat(rules, experiment, tally));
    all.retain(|finding| !finding.lines.is_empty());

    let basis = counts::basis(rules, experiment);
    for finding in &mut all {
        let note = t!(
            "finding-details-note",
            policy = policy_label(experiment.policy),
            heroes = experiment.heroes,
            count = tally.trials,
            trials = grouped(tally.trials),
            more = &finding.note,
        );
        note.trim_end().clone_into(&mut finding.note);
        finding.lines.iter_mut().for_each(|line| line.basis = Some(basis.clone()));
    }
    all
}

/// A line for each row that never came up. A group is its title, its kind of thing and its rows.
fn absences(title: String, note: String, groups: &[(String, String, Vec<Counted>)]) -> Finding {
    let labels = Names.titled(t!("finding-column-what"));
    let mut finding = Finding::new(title, note, labels, [t!("finding-column-kind")]);
    for (_, kind, rows) in groups {
        for row in rows.iter().filter(|row| row.count == 0) {
            finding.add_line(&row.label, vec![Cell::words(kind.clone())], None);
        }
    }
    finding
}

fn endings(rules: &Rules, experiment: &Experiment, tally: &Tally) -> Finding {
    let note = tally.first_loop.as_ref().map(|(trial, refusal)| {
        t!("finding-first-loop", trial = *trial, reason = words::refusal(rules, refusal))
    });
    let mut lost = tally.lost;
    let [.., by_effects] = &mut lost;
    *by_effects -= tally.lost_when.iter().sum::<u64>();
    let provisos =
        rules[experiment.scene].lose.iter().zip(&tally.lost_when).map(|(lose, games)| {
            (
                t!("finding-lost-when", proviso = words::provisos::proviso(rules, lose, false)),
                *games,
            )
        });
    let losses = LOSSES.iter().zip(lost).map(|((_, label), games)| (label.text(), games));
    let losses = losses.chain(provisos);
    let others = [
        (t!("finding-over"), tally.over),
        (t!("finding-unfinished", rounds = MOST_ROUNDS), tally.unfinished - tally.looped),
        (t!("finding-looped"), tally.looped),
    ];
    shares(
        t!("finding-endings"),
        note.unwrap_or_default(),
        Names.titled(t!("finding-column-ending")),
        [(t!("finding-won"), tally.won)].into_iter().chain(losses).chain(others),
        tally.trials,
    )
}

fn lengths(tally: &Tally) -> Finding {
    shares(
        t!("finding-lengths"),
        t!("finding-lengths-note"),
        Numbers.titled(t!("finding-column-rounds")),
        tally.lengths.iter().enumerate().map(|(round, games)| (round.to_string(), *games)),
        tally.finished(),
    )
}

fn choices(rules: &Rules, tally: &Tally) -> Finding {
    let mut finding = Finding::new(
        t!("finding-choices"),
        t!("finding-choices-note"),
        Names.titled(t!("finding-column-option")),
        [t!("finding-column-times"), t!("finding-column-won")],
    );
    let options = counts::options(rules, tally);
    for (is_trap, (row, wins)) in counts::traps(&options).into_iter().zip(options) {
        let is_known = !matches!(wins, Likelihood::Sampled { trials: 0, .. });
        let won = if is_known {
            Cell::chance(percent(wins.value()), wins)
        } else {
            Cell::aside("–".to_owned())
        };
        let cells = vec![Cell::count(row.count), won];
        let line = finding.add_line(row.label, cells, Some(wins.value()));
        line.interval = wins.interval().filter(|_| is_known);
        line.is_marked = is_trap;
    }
    finding
}

/// A line for each label that has any games, with its share of `total`.
fn shares(
    title: String,
    note: String,
    labels: Column,
    rows: impl Iterator<Item = (String, u64)>,
    total: u64,
) -> Finding {
    let figures = [t!("finding-column-share"), t!("finding-column-games")];
    let mut finding = Finding::new(title, note, labels, figures);
    for (label, games) in rows.filter(|(_, games)| *games > 0) {
        let share = ratio(games, total);
        finding.add_line(label, vec![Cell::share(share), Cell::count(games)], Some(share));
    }
    finding
}

fn hits(rules: &Rules, tally: &Tally) -> Finding {
    let (mean, spread) = counts::hits_per_trial(tally);
    let [mean, low, high] =
        [mean, (mean - spread).max(0.0), mean + spread].map(|hits| words::fixed(hits, 2));
    let mut finding = Finding::new(
        t!("finding-hits"),
        t!("finding-hits-note", mean = mean, low = low, high = high),
        Names.titled(t!("finding-column-figure")),
        [t!("finding-column-per-game")],
    );
    let people = counts::hits_taken(rules, tally);
    let most = people.iter().map(|person| person.mean).fold(f64::MIN_POSITIVE, f64::max);
    for person in people {
        finding.add_line(person.name, vec![per_game(person.mean)], Some(person.mean / most));
    }
    finding
}

/// A line for each of `rows` that came up, with how often it hit if it is an attack.
fn frequencies(title: String, kind: String, rows: &[Counted], trials: u64) -> Finding {
    let hit = rows.iter().any(|row| row.hits.is_some()).then(|| t!("finding-column-hit"));
    let figures =
        [t!("finding-column-per-game"), t!("finding-column-times")].into_iter().chain(hit);
    let mut finding = Finding::new(title, String::new(), Names.titled(kind), figures);
    let most = rows.iter().map(|row| row.count).max().unwrap_or(0);
    for row in rows.iter().filter(|row| row.count > 0) {
        let mut cells = vec![per_game(ratio(row.count, trials)), Cell::count(row.count)];
        cells.extend(row.hits.map(|hits| Cell::share(ratio(hits, row.count))));
        finding.add_line(&row.label, cells, Some(ratio(row.count, most)));
    }
    finding
}

fn heat(rules: &Rules, experiment: &Experiment, tally: &Tally) -> Finding {
    let mut finding = Finding::new(
        t!("finding-sections"),
        t!("finding-sections-note"),
        Names.titled(t!("finding-column-section")),
        [t!("finding-column-heroes"), t!("finding-column-enemies")],
    );
    for section in rules[experiment.scene].map.iter().flat_map(|map| &map.sections) {
        let shares = [&tally.hero_heat, &tally.enemy_heat]
            .map(|heat| ratio(heat[section.number as usize], heat.iter().sum()));
        let label = format!("{} {}", section.number, section.name);
        finding.add_line(label.trim_end(), shares.map(Cell::share).into(), None);
    }
    finding
}

fn per_game(mean: f64) -> Cell {
    let is_rare = mean > 0.0 && mean < 0.005;
    let text = if is_rare { format!("<{}", words::fixed(0.01, 2)) } else { words::fixed(mean, 2) };
    Cell::number(text, mean, None)
}
