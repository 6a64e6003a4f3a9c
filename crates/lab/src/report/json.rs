//! A simulation's results by id, in the shape that `docs/command-line.md` gives.

use super::counts::{
    Counted, LOSSES, actions, attacks, cubes, hits_per_trial, mean_rounds, people,
};
use crate::{Comparison, Experiment, Tally};
use engine::json::Json;
use engine::pack::Rules;

/// One party size's results.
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
