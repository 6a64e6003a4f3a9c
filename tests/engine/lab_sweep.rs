//! Sweeps, and the grid.

use std::sync::Arc;

use design::numbers::{self, Number};
use lab::study::{Grid, Study, Sweep};
use serde_json::{Value, json};

use crate::kit::edited;
use crate::studies::*;

fn number(pack: &Value, key: &str) -> Number {
    numbers::all(pack).into_iter().find(|number| number.key(pack) == key).expect(key)
}

fn sweep(pack: &Value, key: &str, range: std::ops::RangeInclusive<i32>) -> Result<Sweep, String> {
    Sweep::new(read(pack), &[party(1), party(2)], &number(pack, key), range, 1, 5)
}

#[test]
fn the_rate_falls_where_the_blows_run_out() {
    let results = played(&read(&duel()), sweep(&duel(), "enemies.ogre.health", 3..=9)).json();
    let rates: Vec<f64> =
        results["points"].as_array().unwrap().iter().map(|point| rate(&point["wins"])).collect();
    assert_eq!(rates, [[1., 1., 0., 0., 0., 0., 0.], [1., 1., 1., 1., 1., 1., 0.]].concat());
}

#[test]
fn a_number_need_not_be_written_to_be_swept() {
    let mut pack = duel();
    pack["enemies"].as_array_mut().unwrap().push(json!({ "id": "runt", "based_on": "ogre" }));
    assert_eq!(number(&pack, "enemies.runt.health").value, 6);
    assert_eq!(number(&pack, "enemies.runt.defences.guard").value, 4);
    assert_eq!(number(&pack, "scenes.cave.enemies.0.min_heroes").value, 1);
    let results = played(&read(&pack), sweep(&pack, "rules.hero_actions", 1..=2)).json();
    assert_eq!([0, 1].map(|point| rate(&results["points"][point]["wins"])), [0.0, 1.0]);
}

#[test]
fn every_number_of_a_bundled_pack_has_a_key_of_its_own_and_can_be_set() {
    let pack: Value =
        serde_json::from_str(include_str!("../../public/packs/fantasy.json")).unwrap();
    let (all, rules) = (numbers::all(&pack), read(&pack));
    let keys: std::collections::BTreeSet<String> =
        all.iter().map(|number| number.key(&pack)).collect();
    assert!(keys.len() == all.len() && keys.len() > 300, "{} of {}", keys.len(), all.len());
    for number in all {
        let same = lab::edited(&rules, &[lab::Edit::Set(number.at.clone(), number.value.into())]);
        assert!(engine::Rules::check(&same).is_ok(), "{}", number.at);
    }
}

#[test]
fn a_value_that_breaks_the_pack_is_named_and_the_rest_are_played() {
    let study = played(&read(&duel()), sweep(&duel(), "rules.slots", 2..=3));
    assert_eq!(
        (&study.json()["refused"], &study.json()["points"][0]["value"]),
        (&json!([2]), &json!(3))
    );
    let reason = &study.findings().pop().unwrap().lines[0].cells[0].text;
    assert!(reason.starts_with("enemies[0].cubes"), "{reason}");
}

#[test]
fn a_range_that_makes_no_sense_is_refused() {
    let refusal = |from, to| sweep(&duel(), "enemies.ogre.health", from..=to).err().unwrap();
    assert!(refusal(0, 3).starts_with("This number goes from 1 to "));
    assert_eq!(refusal(5, 3), "The range must not end before it starts.");
    assert!(refusal(1, 51).starts_with("A sweep has at most 50 values."));
    let games = Grid::new(read(&duel()), &[party(1), party(2)], 6_000_000).err().unwrap();
    assert!(games.starts_with("That is 12,000,000 games, and the most is 10,000,000."));
}

#[test]
fn the_grid_marks_what_is_far_from_the_rest_of_its_difficulty() {
    let scene = |id: &str, rounds: i32| json!({ "id": id, "name": id, "rounds": rounds, "win": ["defeat_all"], "enemies": [{ "enemy": "ogre" }] });
    let rules = read(&edited(
        duel(),
        [
            ("scenes", json!([scene("short", 4), scene("long", 6)])),
            (
                "difficulties",
                json!([{ "id": "fair", "name": "Fair" }, { "id": "grim", "name": "Grim", "health": 4 }]),
            ),
        ],
    ));
    let results = played(&rules, Grid::new(Arc::clone(&rules), &[party(1), party(2)], 30)).json();
    let cells = results["cells"].as_array().unwrap();
    let marked = cells.iter().filter(|cell| !cell["outlier"].is_null());
    let marked: Vec<Value> = marked
        .map(|cell| json!([cell["scene"], cell["difficulty"], cell["heroes"], cell["outlier"]]))
        .collect();
    assert_eq!(
        (cells.len(), json!(marked)),
        (8, json!([["short", "fair", 1, "hard"], ["long", "grim", 2, "easy"]]))
    );
}

#[test]
fn a_game_that_never_ends_is_no_win_and_the_grid_says_so() {
    let mut pack = edited(duel(), [("enemies/0/health", json!(150))]);
    pack["scenes"][0].as_object_mut().unwrap().remove("rounds");
    let rules = read(&pack);
    let grid = played(&rules, Grid::new(Arc::clone(&rules), &[party(1), party(2)], 30));
    assert_eq!([0, 1].map(|cell| rate(&grid.json()["cells"][cell]["wins"])), [0.0, 1.0]);
    assert!(grid.findings()[0].note.ends_with("30 games never ended, and count as not won."));
    let csv = lab::Finding::csv(&grid.findings());
    assert!(csv.contains("\nCave,objective,1,,Wins in every scene,Cave,2 heroes,1,"), "{csv}");
    assert!(csv.contains("\nCave,objective,1,1,Outliers,Cave,Won,0,"), "{csv}");
}
