//! The Lab on seeded packs that mix all of format 2.

use std::sync::Arc;

use engine::Rules;
use engine::pack::{Id, Outcome};
use lab::{Effort, Experiment, Policy, odds};
use serde_json::json;

use crate::kit::edited;
use crate::lab_choices::{experiment, tell};
use crate::random_packs::random_pack;

/// An option that a pack lacks is passed over, so these suit every pack.
const TERMS: [&str; 3] = ["", "easy p0=o1 p1=o0", "hard p2=o0 p3=o1"];

fn for_both(policy: Policy, seed: u64) -> Experiment {
    Experiment { heroes: 2, ..experiment(policy, TERMS[seed as usize % TERMS.len()]) }
}

#[test]
fn exact_odds_agree_with_simulation() {
    const TRIALS: u32 = 1_500;
    let mut compared = 0;
    for seed in 0..24 {
        let one_round = [("scenes/0/rounds", json!(1)), ("scenes/0/win", json!(["defeat_all"]))];
        let rules = Rules::check(&edited(random_pack(seed), one_round)).unwrap();
        let (experiment, party) = (for_both(Policy::Idle, seed), [Id::new(0), Id::new(1)]);
        let effort = Effort { branches: 20_000, samples: 1 };
        let chances =
            odds::first_phase(&rules, &experiment.terms, Id::new(0), &party, effort).unwrap();
        if chances[0].interval().is_some() {
            continue;
        }
        let moment = |power| -> f64 {
            (0..)
                .zip(&chances)
                .map(|(hits, chance)| f64::from(hits).powi(power) * chance.value())
                .sum()
        };
        assert!((moment(0) - 1.0).abs() < 1e-9, "pack {seed}");
        let error = ((moment(2) - moment(1).powi(2)).max(0.0) / f64::from(TRIALS)).sqrt();
        let tally = experiment.run(&rules, 0..TRIALS).unwrap();
        let mean = tally.hits as f64 / f64::from(TRIALS);
        assert_eq!(tally.unfinished, 0, "pack {seed}");
        assert!(
            (mean - moment(1)).abs() <= 4.0 * error + 1e-9,
            "pack {seed}: {mean}, {}",
            moment(1)
        );
        compared += usize::from(moment(1) > 0.0);
    }
    assert!(compared >= 12, "{compared}");
}

#[test]
fn every_trial_ends_and_replays_as_it_was_tallied() {
    let mut uses = 0;
    for seed in 0..24 {
        let mut pack = random_pack(seed);
        let wound = json!({ "do": "change", "track": "health", "by": -1 });
        let effects = json!([wound, { "do": "roll_table", "table": "loot" }, tell("p1")]);
        let ploy = json!({ "id": "ploy", "name": "Ploy", "targets": "foe", "effects": effects });
        pack["abilities"].as_array_mut().unwrap().push(ploy);
        pack["heroes"][0]["abilities"] = json!(["ploy"]);
        pack["scenes"][0]["win"].as_array_mut().unwrap().rotate_left(seed as usize % 2);
        let rules = Arc::new(Rules::check(&pack).unwrap());
        let experiment = for_both(Policy::Objective, seed);
        let tally = experiment.run(&rules, 0..4).unwrap();
        assert_eq!(tally.unfinished, 0, "pack {seed}: {:?}", tally.first_loop);
        let mut replayed = (0, 0);
        for trial in 0..4 {
            let mut session = experiment.replay(Arc::clone(&rules), trial).unwrap();
            while session.redo() {}
            replayed.0 += u64::from(session.game().ending.unwrap().outcome == Outcome::Won);
            replayed.1 += session.game().round as u64;
        }
        let rounds = (0..).zip(&tally.lengths).map(|(round, games)| round * games).sum();
        assert_eq!(replayed, (tally.won, rounds), "pack {seed}");
        uses += tally.ability_uses[1];
    }
    assert!(uses > 100, "{uses}");
}
