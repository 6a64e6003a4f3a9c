//! A simulation's tallies as tables and as JSON. Each names the policy, since that is an assumption.

use super::likelihood::Z;
use super::{Comparison, Experiment, Finding, Likelihood, MOST_ROUNDS, Tally, percent};
use crate::json::Json;
use crate::pack::{Id, Rules};

/// In the order of [`Tally::lost`]: the JSON's word, and the table's.
const LOSSES: [(&str, &str); 4] = [
    ("rounds", "The rounds ran out"),
    ("npc_fell", "A vital NPC fell"),
    ("heroes_down", "Every hero was down"),
    ("effect", "An effect ended it"),
];

/// The win rate for each party size that was run.
pub fn wins(rules: &Rules, runs: &[(Experiment, Tally)]) -> Finding {
    let note = runs.first().map(|(it, _)| {
        format!(
            "Policy {}, seed {}. {} The rate is among finished games.",
            it.policy.name(),
            it.seed,
            it.policy.about()
        )
    });
    let title = runs
        .first()
        .map_or("Wins".to_owned(), |(it, _)| format!("Wins in {}", rules[it.scene].name));
    let mut finding = Finding::new(
        title,
        note.unwrap_or_default(),
        &["Heroes", "Won", "95% interval", "Mean rounds", "Unfinished", "Trials"],
    );
    for (experiment, tally) in runs {
        let rate = tally.win_rate();
        let has_any = tally.finished() > 0;
        let known = |words: String| if has_any { words } else { "–".to_owned() };
        let cells = vec![
            known(percent(rate.value())),
            known(interval(rate)),
            known(format!("{:.1}", mean_rounds(tally))),
            tally.unfinished.to_string(),
            tally.trials.to_string(),
        ];
        finding.line(experiment.heroes.to_string(), cells, has_any.then(|| rate.value()));
        finding
            .lines
            .last_mut()
            .into_iter()
            .for_each(|line| line.interval = rate.interval().filter(|_| has_any));
    }
    finding
}

/// All else about one party size: endings, length, hits, actions, attacks, cubes and sections.
pub fn details(rules: &Rules, experiment: &Experiment, tally: &Tally) -> Vec<Finding> {
    let basis = format!(
        "Policy {}, a party of {}, {} trials.",
        experiment.policy.name(),
        experiment.heroes,
        tally.trials
    );
    let new = |title: &str, more: &str, columns: &[&str]| {
        Finding::new(title, [&basis, " ", more].concat().trim_end(), columns)
    };
    let per_game = |count: u64| format!("{:.2}", ratio(count, tally.trials));
    let share_line = |finding: &mut Finding, label: &str, count: u64, of: u64| {
        finding.line(
            label,
            vec![percent(ratio(count, of)), count.to_string()],
            Some(ratio(count, of)),
        )
    };

    let looped = tally.first_loop.as_ref().map(|(trial, why)| format!("In trial {trial}: {why}"));
    let mut endings =
        new("How the games ended", &looped.unwrap_or_default(), &["Ending", "Share", "Games"]);
    let losses = LOSSES.iter().zip(tally.lost).map(|((_, words), count)| {
        (["Lost: ", &words[..1].to_lowercase(), &words[1..]].concat(), count)
    });
    let others = [
        ("Over, with no way to win".to_owned(), tally.over),
        (format!("Unfinished after {MOST_ROUNDS} rounds"), tally.unfinished - tally.looped),
        ("Unfinished, in a loop of effects".to_owned(), tally.looped),
    ];
    for (label, count) in [("Won".to_owned(), tally.won)]
        .into_iter()
        .chain(losses)
        .chain(others)
        .filter(|(_, count)| *count > 0)
    {
        share_line(&mut endings, &label, count, tally.trials);
    }

    let mut lengths =
        new("Length in rounds", "Finished games only.", &["Rounds", "Share", "Games"]);
    for (round, games) in tally.lengths.iter().enumerate().filter(|(_, games)| **games > 0) {
        share_line(&mut lengths, &round.to_string(), *games, tally.finished());
    }

    let (mean, spread) = hits_per_trial(tally);
    let mut hits = new(
        "Hits taken",
        &format!("{mean:.2} ± {spread:.2} a game in all."),
        &["Figure", "Hits a game"],
    );
    let people: Vec<(&str, f64)> =
        people(rules, tally).map(|(_, name, mean)| (name, mean)).collect();
    let most = people.iter().map(|it| it.1).fold(f64::MIN_POSITIVE, f64::max);
    people
        .iter()
        .for_each(|(name, mean)| hits.line(*name, vec![format!("{mean:.2}")], Some(mean / most)));

    let mut never = new("What never came up", "Among the enemies that did.", &["What", "Kind"]);
    let mut counted =
        |title, kind: &str, rows: Vec<(String, u64, Option<String>)>, more: Option<&str>| {
            let columns: Vec<&str> = [kind, "A game", "Times"].into_iter().chain(more).collect();
            let (mut finding, most) =
                (new(title, "", &columns), rows.iter().map(|it| it.1).max().unwrap_or(0));
            for (label, count, extra) in rows {
                match count {
                    0 => never.line(label, vec![kind.to_owned()], None),
                    _ => finding.line(
                        label,
                        [per_game(count), count.to_string()].into_iter().chain(extra).collect(),
                        Some(ratio(count, most)),
                    ),
                }
            }
            finding
        };
    let actions = counted(
        "Actions",
        "Action",
        actions(rules, tally).map(|it| (it.label, it.count, None)).collect(),
        None,
    );
    let attacks = attacks(rules, tally)
        .map(|(it, hits)| (it.label, it.count, Some(percent(ratio(hits, it.count)))));
    let attacks = counted("Attacks", "Attack", attacks.collect(), Some("Hit"));
    let cubes = counted(
        "Cubes that the die picked",
        "Cube",
        cubes(rules, tally).map(|it| (it.label, it.count, None)).collect(),
        None,
    );

    let mut heat = new(
        "Where the figures stood",
        "Figures there after an enemy phase, summed over a game.",
        &["Section", "Heroes", "Enemies"],
    );
    let hottest = tally.hero_heat.iter().copied().max().unwrap_or(0);
    for section in rules[experiment.scene].map.iter().flat_map(|map| &map.sections) {
        let [heroes, enemies] =
            [&tally.hero_heat, &tally.enemy_heat].map(|heat| heat[section.number as usize]);
        heat.line(
            format!("{} {}", section.number, section.name).trim_end(),
            vec![per_game(heroes), per_game(enemies)],
            Some(ratio(heroes, hottest)),
        );
    }
    [endings, lengths, hits, never, actions, attacks, cubes, heat]
        .into_iter()
        .filter(|it| !it.lines.is_empty())
        .collect()
}

/// Both versions' wins for each party size, and whether they differ by more than noise.
pub fn comparison(after: &Rules, runs: &[(Experiment, Comparison)]) -> Finding {
    let note = runs.first().map(|(it, both)| {
        format!(
            "Policy {}, {} trials each on the same seeds. Wins are among all trials.",
            it.policy.name(),
            both.tallies[0].trials
        )
    });
    let title = runs.first().map_or("Two versions".to_owned(), |(it, _)| {
        format!("Two versions of {}", after[it.scene].name)
    });
    let mut finding = Finding::new(
        title,
        note.unwrap_or_default(),
        &["Heroes", "Before", "After", "Change", "95% interval", "Verdict"],
    );
    let points = |share: f64| format!("{:+.1}", share * 100.0);
    for (experiment, both) in runs {
        let (difference, [before, after]) = (
            both.difference(),
            both.tallies.each_ref().map(|it| percent(ratio(it.won, it.trials))),
        );
        let verdict = match difference.change > 0.0 {
            _ if difference.is_noise() => "Within noise",
            true => "Easier: more than noise",
            false => "Harder: more than noise",
        };
        let interval =
            format!("{} to {}", points(difference.interval.0), points(difference.interval.1));
        finding.line(
            experiment.heroes.to_string(),
            vec![
                before,
                after,
                points(difference.change) + " points",
                interval,
                verdict.to_owned(),
            ],
            None,
        );
    }
    finding
}

/// One party size's results by id, in the shape that `docs/lab.md` gives.
pub fn json(rules: &Rules, experiment: &Experiment, tally: &Tally) -> Json {
    let count = |count: u64| Json::Number(count as f64);
    let pair = |(low, high)| Json::from_iter([low, high].map(Json::Number));
    let (rate, (mean, spread)) = (tally.win_rate(), hits_per_trial(tally));
    let rate = rate.interval().filter(|_| tally.finished() > 0).map_or(Json::Null, |it| {
        Json::object([("mean", Json::Number(rate.value())), ("interval", pair(it))])
    });
    let by_key = |rows: &mut dyn Iterator<Item = Counted>| {
        Json::Object(rows.map(|it| (it.key, count(it.count))).collect())
    };
    let sections = rules[experiment.scene].map.iter().flat_map(|map| &map.sections).map(|it| {
        let [heroes, enemies] =
            [&tally.hero_heat, &tally.enemy_heat].map(|heat| count(heat[it.number as usize]));
        (it.number.to_string(), Json::object([("heroes", heroes), ("enemies", enemies)]))
    });
    let never = actions(rules, tally).filter(|it| it.count == 0).map(|it| Json::Text(it.key));
    let trial = |trial: Option<u32>| trial.map_or(Json::Null, |it| count(it.into()));
    Json::object([
        ("scene", rules[experiment.scene].id.as_str().into()),
        ("policy", experiment.policy.name().into()),
        ("heroes", count(experiment.heroes as u64)),
        ("seed", count(experiment.seed.into())),
        ("trials", count(tally.trials)),
        ("won", count(tally.won)),
        (
            "lost",
            Json::Object(
                LOSSES
                    .iter()
                    .zip(tally.lost)
                    .map(|((key, _), games)| ((*key).to_owned(), count(games)))
                    .collect(),
            ),
        ),
        ("over", count(tally.over)),
        ("unfinished", count(tally.unfinished)),
        ("looped", count(tally.looped)),
        ("win_rate", rate),
        (
            "rounds",
            Json::object([
                ("mean", Json::Number(mean_rounds(tally))),
                ("games", tally.lengths.iter().copied().map(count).collect()),
            ]),
        ),
        (
            "hits_per_trial",
            Json::object([
                ("mean", Json::Number(mean)),
                ("interval", pair((mean - spread, mean + spread))),
            ]),
        ),
        (
            "hits_on",
            Json::Object(
                people(rules, tally).map(|(key, _, mean)| (key, Json::Number(mean))).collect(),
            ),
        ),
        ("actions", by_key(&mut actions(rules, tally))),
        ("never", never.collect()),
        (
            "attacks",
            Json::Object(
                attacks(rules, tally)
                    .map(|(it, hits)| {
                        (it.key, Json::object([("made", count(it.count)), ("hit", count(hits))]))
                    })
                    .collect(),
            ),
        ),
        ("cubes", by_key(&mut cubes(rules, tally))),
        ("sections", Json::Object(sections.collect())),
        ("quickest_loss", trial(tally.quickest_loss.map(|it| it.1))),
        ("typical_win", trial(tally.typical_win())),
    ])
}

/// How the earlier version did, and the change from it.
pub fn comparison_json(both: &Comparison) -> Json {
    let difference = both.difference();
    Json::object([
        ("won", Json::Number(both.tallies[0].won as f64)),
        ("change", Json::Number(difference.change)),
        ("interval", Json::from_iter(<[f64; 2]>::from(difference.interval).map(Json::Number))),
        ("is_noise", Json::Flag(difference.is_noise())),
    ])
}

/// Something that came up so often, by its ids and by its names.
struct Counted {
    key: String,
    label: String,
    count: u64,
}

fn actions<'a>(rules: &'a Rules, tally: &'a Tally) -> impl Iterator<Item = Counted> + 'a {
    let met = rules.enemies.iter().enumerate().filter(|(card, _)| tally.arrivals[*card] > 0);
    met.flat_map(move |(card, enemy)| {
        let listed = enemy.actions.iter().map(|(cube, action)| (Some(cube), action));
        listed.chain([(None, &enemy.default)]).map(move |(cube, action)| Counted {
            key: format!("{}.{}", enemy.id, cube.map_or("(default)", |cube| &rules[cube].id)),
            label: format!("{}: {}", enemy.name, action.name),
            count: tally.actions[Tally::action(rules, card, cube.map(Id::index))],
        })
    })
}

/// With the hits of each.
fn attacks<'a>(rules: &'a Rules, tally: &'a Tally) -> impl Iterator<Item = (Counted, u64)> + 'a {
    let is_met = |role: usize| {
        rules
            .enemies
            .iter()
            .zip(&tally.arrivals)
            .any(|(it, copies)| *copies > 0 && it.role.id().index() == role)
    };
    rules.roles.iter().enumerate().flat_map(move |(index, role)| {
        let places = role
            .attacks
            .iter()
            .enumerate()
            .map(move |(column, attack)| (Tally::attack(index, column), attack));
        places.filter(move |(at, _)| tally.attacks[*at] > 0 || is_met(index)).map(
            move |(at, attack)| {
                (
                    Counted {
                        key: format!("{}.{}", role.id, attack.id),
                        label: format!("{}: {}", role.name, attack.name),
                        count: tally.attacks[at],
                    },
                    tally.attack_hits[at],
                )
            },
        )
    })
}

fn cubes<'a>(rules: &'a Rules, tally: &'a Tally) -> impl Iterator<Item = Counted> + 'a {
    let names = rules
        .cubes
        .iter()
        .map(|it| (it.id.as_str(), it.name.as_str()))
        .chain([("(empty)", "An empty slot")]);
    names.zip(&tally.cubes).map(|((key, label), count)| Counted {
        key: key.to_owned(),
        label: label.to_owned(),
        count: *count,
    })
}

/// The key and the name of each hero and NPC who took part, with the hits for each game they were in.
fn people<'a>(rules: &'a Rules, tally: &'a Tally) -> impl Iterator<Item = (String, &'a str, f64)> {
    let heroes = rules.heroes.iter().map(|it| (it.id.clone(), it));
    let all = heroes.chain(rules.npcs.iter().map(|it| (["npc.", &it.id].concat(), it))).enumerate();
    all.filter(|(at, _)| tally.appearances[*at] > 0).map(|(at, (key, it))| {
        (key, it.name.as_str(), ratio(tally.hits_taken[at], tally.appearances[at]))
    })
}

/// The mean, and half the width of its 95% interval.
fn hits_per_trial(tally: &Tally) -> (f64, f64) {
    let mean = ratio(tally.hits, tally.trials);
    let variance = (ratio(tally.hits_squared, tally.trials) - mean * mean).max(0.0);
    (mean, Z * (variance / tally.trials.saturating_sub(1).max(1) as f64).sqrt())
}

fn mean_rounds(tally: &Tally) -> f64 {
    ratio((0..).zip(&tally.lengths).map(|(round, games)| round * games).sum(), tally.finished())
}

fn interval(rate: Likelihood) -> String {
    rate.interval()
        .map(|(low, high)| format!("{} to {}", percent(low), percent(high)))
        .unwrap_or_default()
}

fn ratio(count: u64, of: u64) -> f64 {
    count as f64 / of.max(1) as f64
}
