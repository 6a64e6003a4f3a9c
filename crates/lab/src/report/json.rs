//! A simulation's results by id, in the shape that `docs/reference/command-line.md` gives.

use engine::json::number;
use engine::pack::Rules;
use serde_json::{Value, json};

use super::counts::{self, Counted, LOSSES};
use crate::compare::Comparison;
use crate::tally::Tally;
use crate::terms::Terms;
use crate::trial::Experiment;

/// One party size's results.
pub fn json(rules: &Rules, experiment: &Experiment, tally: &Tally) -> Value {
    let by_key =
        |rows: &[Counted]| -> Value { rows.iter().map(|row| (&row.key, row.count)).collect() };
    let actions = counts::actions(rules, tally);
    let never = |rows: &[Counted]| -> Value {
        rows.iter().filter(|row| row.count == 0).map(|row| row.key.as_str()).collect()
    };
    let (abilities, items) = (counts::abilities(rules, tally), counts::items(rules, tally));
    let buttons = counts::buttons(rules, experiment.scene, tally);
    let attacks = counts::attacks(rules, tally)
        .into_iter()
        .map(|attack| (attack.key, json!({ "made": attack.count, "hit": attack.hits })));
    let lost = LOSSES.iter().zip(tally.lost).map(|((key, _), games)| (*key, games));
    let lost_when = (0..rules[experiment.scene].lose.len())
        .map(|proviso| tally.lost_when.get(proviso).copied().unwrap_or(0));
    let choices = counts::choices(rules, tally).into_iter();
    let options =
        counts::options(rules, tally).into_iter().map(|(row, wins)| (row.key, wins.counts_json()));
    let hits_on = counts::hits_taken(rules, tally)
        .into_iter()
        .map(|person| (person.key, number(person.mean)));
    let sections =
        rules[experiment.scene].map.iter().flat_map(|map| &map.sections).map(|section| {
            let [heroes, enemies] =
                [&tally.hero_heat, &tally.enemy_heat].map(|heat| heat[section.number as usize]);
            (section.number.to_string(), json!({ "heroes": heroes, "enemies": enemies }))
        });
    let (hits, spread) = counts::hits_per_trial(tally);
    json!({
        "scene": rules[experiment.scene].id,
        "policy": experiment.policy.name(),
        "heroes": experiment.heroes,
        "seed": experiment.seed,
        "difficulty": difficulty(rules, &experiment.terms),
        "chosen": counts::told(rules, &experiment.terms),
        "trials": tally.trials,
        "won": tally.won,
        "lost": lost.collect::<Value>(),
        "lost_when": lost_when.collect::<Value>(),
        "over": tally.over,
        "unfinished": tally.unfinished,
        "looped": tally.looped,
        "win_rate": tally.win_interval().map(|interval| estimate(tally.win_rate().value(), interval)),
        "rounds": { "mean": number(counts::mean_rounds(tally)), "games": tally.lengths },
        "hits_per_trial": estimate(hits, (hits - spread, hits + spread)),
        "hits_on": hits_on.collect::<Value>(),
        "actions": by_key(&actions),
        "never": never(&actions),
        "uses": { "abilities": by_key(&abilities), "items": by_key(&items), "buttons": by_key(&buttons) },
        "unused": { "abilities": never(&abilities), "items": never(&items), "buttons": never(&buttons) },
        "choices": choices.map(|(row, _)| (row.key, row.count)).collect::<Value>(),
        "options": options.collect::<Value>(),
        "attacks": attacks.collect::<Value>(),
        "cubes": by_key(&counts::cubes(rules, tally)),
        "sections": sections.collect::<Value>(),
        "quickest_loss": tally.quickest_loss.map(|(_, trial)| trial),
        "typical_win": tally.typical_win(),
    })
}

/// How the earlier version did, and the change from it. Null if it lacks the heroes.
pub fn comparison_json(before: &Rules, terms: &Terms, both: &Comparison) -> Value {
    if both.is_alone() {
        return Value::Null;
    }
    let difference = both.difference();
    let (low, high) = difference.interval;
    json!({
        "difficulty": difficulty(before, terms),
        "chosen": counts::told(before, terms),
        "won": both.before().won,
        "change": number(difference.change),
        "interval": [number(low), number(high)],
        "is_noise": difference.is_noise(),
    })
}

fn difficulty<'a>(rules: &'a Rules, terms: &Terms) -> Option<&'a str> {
    Some(&rules[terms.difficulty(rules)?].id)
}

fn estimate(mean: f64, (low, high): (f64, f64)) -> Value {
    json!({ "mean": number(mean), "interval": [number(low), number(high)] })
}
