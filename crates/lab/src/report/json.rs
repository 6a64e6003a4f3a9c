//! A simulation's results by id, in the shape that `docs/command-line.md` gives.

use super::counts::{
    Counted, LOSSES, actions, attacks, cubes, hits_per_trial, mean_rounds, people,
};
use crate::{Comparison, Experiment, Tally};
use engine::json;
use engine::pack::Rules;
use serde_json::Value;

/// One party size's results.
pub fn json(rules: &Rules, experiment: &Experiment, tally: &Tally) -> Value {
    let count = |count: u64| json::number(count as f64);
    let pair = |(low, high)| Value::from_iter([low, high].map(json::number));
    let (rate, (mean, spread)) = (tally.win_rate(), hits_per_trial(tally));
    let rate = rate.interval().filter(|_| tally.finished() > 0).map_or(Value::Null, |it| {
        json::object([("mean", json::number(rate.value())), ("interval", pair(it))])
    });
    let by_key = |rows: &mut dyn Iterator<Item = Counted>| {
        Value::Object(rows.map(|it| (it.key, count(it.count))).collect())
    };
    let sections = rules[experiment.scene].map.iter().flat_map(|map| &map.sections).map(|it| {
        let [heroes, enemies] =
            [&tally.hero_heat, &tally.enemy_heat].map(|heat| count(heat[it.number as usize]));
        (it.number.to_string(), json::object([("heroes", heroes), ("enemies", enemies)]))
    });
    let never = actions(rules, tally).filter(|it| it.count == 0).map(|it| Value::String(it.key));
    let trial = |trial: Option<u32>| trial.map_or(Value::Null, |it| count(it.into()));
    json::object([
        ("scene", rules[experiment.scene].id.as_str().into()),
        ("policy", experiment.policy.name().into()),
        ("heroes", count(experiment.heroes as u64)),
        ("seed", count(experiment.seed.into())),
        ("trials", count(tally.trials)),
        ("won", count(tally.won)),
        (
            "lost",
            Value::Object(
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
            json::object([
                ("mean", json::number(mean_rounds(tally))),
                ("games", tally.lengths.iter().copied().map(count).collect()),
            ]),
        ),
        (
            "hits_per_trial",
            json::object([
                ("mean", json::number(mean)),
                ("interval", pair((mean - spread, mean + spread))),
            ]),
        ),
        (
            "hits_on",
            Value::Object(
                people(rules, tally).map(|(key, _, mean)| (key, json::number(mean))).collect(),
            ),
        ),
        ("actions", by_key(&mut actions(rules, tally))),
        ("never", never.collect()),
        (
            "attacks",
            Value::Object(
                attacks(rules, tally)
                    .map(|(it, hits)| {
                        (it.key, json::object([("made", count(it.count)), ("hit", count(hits))]))
                    })
                    .collect(),
            ),
        ),
        ("cubes", by_key(&mut cubes(rules, tally))),
        ("sections", Value::Object(sections.collect())),
        ("quickest_loss", trial(tally.quickest_loss.map(|it| it.1))),
        ("typical_win", trial(tally.typical_win())),
    ])
}

/// How the earlier version did, and the change from it.
pub fn comparison_json(both: &Comparison) -> Value {
    let difference = both.difference();
    json::object([
        ("won", json::number(both.tallies[0].won as f64)),
        ("change", json::number(difference.change)),
        ("interval", Value::from_iter(<[f64; 2]>::from(difference.interval).map(json::number))),
        ("is_noise", Value::Bool(difference.is_noise())),
    ])
}
