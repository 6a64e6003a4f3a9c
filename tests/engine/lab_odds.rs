//! Exact odds of packs that roll again, or that are large.

use std::cell::Cell;

use engine::pack::Id;
use engine::{Refusal, Rules};
use lab::{Effort, Fraction, Likelihood, Terms, odds};
use serde_json::{Value, json};

use crate::kit::edited;

const EFFORT: Effort = Effort { samples: 2_000, ..Effort::THOROUGH };

fn roll_again<const N: usize>(edits: [(&str, Value); N]) -> Rules {
    let pack = serde_json::from_str(include_str!("../inputs/packs/roll-again.json")).unwrap();
    Rules::check(&edited(pack, edits)).unwrap()
}

fn mastery(rules: &Rules) -> Result<Likelihood, Refusal> {
    odds::encounter(rules, &Terms::USUAL, Id::new(0), &[Id::new(0)], EFFORT)
        .map(|chances| chances[1])
}

#[test]
fn a_row_that_only_rolls_again_leaves_the_odds_exact() {
    let json = odds::json(&roll_again([]), &Terms::USUAL, EFFORT, &|| ()).unwrap();
    assert_eq!(json["encounters"]["n"], "13/16");
    let aloud = json!([{ "do": "say", "text": "Again!" }, { "do": "roll_table", "table": "a" }]);
    let rules = roll_again([("tables/0/rows/0/effects", aloud)]);
    assert_eq!(mastery(&rules), Ok(Likelihood::Exact(Fraction::new(13, 16))));
}

#[test]
fn rolling_again_shares_its_weight_among_the_other_rows() {
    let bite = json!({ "do": "attack", "attack": "a0" });
    let again =
        json!({ "name": "Again", "weight": 4, "effects": [{ "do": "roll_table", "table": "a" }] });
    let doom = json!({ "name": "Doom", "weight": 1, "effects": [{ "do": "end_scene", "outcome": "lost" }] });
    let rules = roll_again([
        ("tables/0/rows", json!([again, doom, { "name": "Nothing", "weight": 3 }])),
        ("enemies/0/default/effects", json!([{ "do": "roll_table", "table": "a" }, bite])),
    ]);
    // The Rat gets to bite three times in four, and half its cards hit.
    let hits = odds::first_phase(&rules, &Terms::USUAL, Id::new(0), &[Id::new(0)], EFFORT).unwrap();
    assert_eq!(hits[1], Likelihood::Exact(Fraction::new(3, 8)));
}

#[test]
fn a_row_that_rolls_twice_more_is_sampled_and_a_table_with_no_way_out_is_a_loop() {
    let roll = json!({ "do": "roll_table", "table": "a" });
    let twice = mastery(&roll_again([("tables/0/rows/0/effects", json!([roll, roll]))])).unwrap();
    assert!(twice.interval().is_some() && (twice.value() - 13.0 / 16.0).abs() < 0.04, "{twice}");
    let endless = roll_again([("tables/0/rows/1/effects", json!([roll]))]);
    assert!(matches!(mastery(&endless), Err(Refusal::Loop { .. })));
}

#[test]
fn unused_roles_change_no_answer() {
    let text = include_str!("../inputs/packs/odds-memory-ordinary.json");
    let mut pack: Value = serde_json::from_str(text).unwrap();
    pack["scenes"][0]["enemies"].as_array_mut().unwrap().truncate(3);
    let hits = |pack: &Value| {
        let party = [Id::new(0), Id::new(1)];
        odds::first_phase(&Rules::check(pack).unwrap(), &Terms::USUAL, Id::new(0), &party, EFFORT)
            .unwrap()
    };
    let plain = hits(&pack);
    assert!(plain[0].interval().is_none());
    for number in 0..93 {
        let mut role = pack["roles"][0].clone();
        role["id"] = json!(format!("spare-{number}"));
        role["cards"] = json!([{ "numbers": [1], "copies": 500 }]);
        pack["roles"].as_array_mut().unwrap().push(role);
    }
    assert_eq!(hits(&pack), plain);
}

#[test]
fn a_walk_that_would_hold_too_many_games_is_sampled_whatever_its_branches() {
    let rules = Rules::read(include_str!("../inputs/packs/odds-memory-ordinary.json")).unwrap();
    let effort = Effort { branches: u64::MAX, samples: 10 };
    let hits =
        odds::first_phase(&rules, &Terms::USUAL, Id::new(0), &[0, 1, 2, 3].map(Id::new), effort)
            .unwrap();
    assert!(hits[0].interval().is_some());
}

#[test]
fn each_walk_is_reported_as_it_ends() {
    let (rules, ended) = (roll_again([]), Cell::new(0));
    let on_walk = || ended.set(ended.get() + 1);
    odds::json(&rules, &Terms::USUAL, EFFORT, &on_walk).unwrap();
    assert_eq!((ended.take(), odds::walks(&rules)), (2, 2));
    assert_eq!(odds::findings(&rules, &Terms::USUAL, EFFORT, &on_walk).unwrap().count(), 5);
    assert_eq!(ended.get(), 2);
}
