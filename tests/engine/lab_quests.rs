//! Simulated heroes pursue provisos, and mind the counters that end a scene.

use engine::Rules;
use serde_json::{Value, json};

use crate::kit::edited;
use crate::lab_choices::{GATE, simulated, tell};

/// Eight rounds on three sections in a row, with no gate. The Cook and the Rat start in the first.
fn road() -> Value {
    let edits = [("scenes/0/rounds", json!(8)), ("scenes/0/cues", json!([]))];
    edited(serde_json::from_str(GATE).unwrap(), edits)
}

fn results(pack: Value, words: &str) -> Value {
    let rules =
        Rules::check(&pack).unwrap_or_else(|faults| panic!("{:?}", words::problems(faults)));
    simulated(&rules, words, 20)
}

fn played<const N: usize>(words: &str, edits: [(&str, Value); N]) -> Value {
    results(edited(road(), edits), words)
}

fn count(by: i32) -> Value {
    json!({ "do": "count", "counter": "alarm", "by": by })
}

fn alarm(from: i32) -> Value {
    json!({ "counter": { "id": "alarm", "from": from } })
}

fn cue(id: &str, when: Value, effects: Value) -> Value {
    json!({ "id": id, "name": id, "when": when, "effects": effects })
}

fn ability(id: &str, targets: &str, effects: Value) -> Value {
    json!({ "id": id, "name": id, "targets": targets, "effects": effects })
}

fn wound(by: i32) -> Value {
    json!({ "do": "change", "track": "health", "by": -by })
}

fn ending(outcome: &str) -> Value {
    json!({ "do": "end_scene", "outcome": outcome })
}

/// As [`played`], but the Cook knows one other ability.
fn with_other<const N: usize>(words: &str, other: Value, edits: [(&str, Value); N]) -> Value {
    let abilities = json!([ability("blow", "foe", json!([wound(1)])), other]);
    let knows = [("abilities", abilities), ("heroes/0/abilities", json!(["blow", "other"]))];
    results(edited(edited(road(), knows), edits), words)
}

#[test]
fn a_counter_that_wins_is_worked_on_however_the_win_is_written() {
    let chant = || ability("other", "self", json!([count(1)]));
    let reaches = json!({ "reaches": { "counter": "alarm", "value": 4 } });
    let checks = json!([{ "do": "if", "when": alarm(4), "then": [ending("won")] }]);
    for (win, cues) in [
        (json!([{ "when": alarm(4) }]), json!([])),
        (json!([{ "when": { "not": { "counter": { "id": "alarm", "to": 3 } } } }]), json!([])),
        (json!([]), json!([cue("done", reaches, json!([ending("won")]))])),
        (json!([]), json!([cue("done", json!({ "every": 1 }), checks)])),
    ] {
        let json =
            with_other("", chant(), [("scenes/0/win", win.clone()), ("scenes/0/cues", cues)]);
        assert_eq!(
            (&json["won"], &json["uses"]["abilities"]["blow"]),
            (&json!(20), &json!(0)),
            "{win}"
        );
    }
}

#[test]
fn a_counter_that_loses_is_spared_and_wound_back() {
    let lose = || ("scenes/0/lose", json!([alarm(2)]));
    let loud = ability(
        "other",
        "foe",
        json!([wound(1), count(1), { "do": "remove_cube", "to": "target" }]),
    );
    let cubes = || ("enemies/0/cubes", json!(["red", "red", "red"]));
    assert_eq!(with_other("", loud.clone(), [cubes()])["uses"]["abilities"]["other"], 40);
    assert_eq!(with_other("", loud, [cubes(), lose()])["uses"]["abilities"]["other"], 0);

    let hush = ability("other", "self", json!([count(-2)]));
    let ticks = ("enemies/0/default/effects", json!([count(1)]));
    assert_eq!(
        with_other("", hush, [ticks, lose(), ("scenes/0/win", json!([{ "last": 5 }]))])["won"],
        20
    );
}

#[test]
fn an_ability_that_tells_a_passage_is_judged_by_the_options_that_would_be_taken() {
    let talk = || ability("other", "self", json!([tell("gate")]));
    let rounds = |words| with_other(words, talk(), [])["rounds"]["mean"].as_f64();
    assert_eq!((rounds("gate=pay"), rounds("gate=leave")), (Some(1.0), Some(3.0)));
    let circle = ("passages/0/options/0/effects", json!([tell("gate")]));
    let json = with_other("", talk(), [circle]);
    assert_eq!((&json["won"], &json["choices"]), (&json!(20), &json!({})));
}

#[test]
fn trying_an_ability_draws_no_row_and_moves_no_counter() {
    let rows = json!([
        { "name": "Hit", "weight": 1, "effects": [wound(3), count(1)] },
        { "name": "Miss", "weight": 1, "effects": [count(1)] }
    ]);
    let tables =
        ("tables", json!([{ "id": "luck", "name": "Luck", "draw": "deck", "rows": rows }]));
    let gamble = ability("other", "foe", json!([{ "do": "roll_table", "table": "luck" }]));
    let json = with_other("", gamble, [tables]);
    assert_eq!((&json["won"], json["rounds"]["games"].as_array().unwrap().len()), (&json!(20), 3));
}

#[test]
fn heroes_go_where_a_proviso_is_met() {
    let once = |id, section, effects| {
        let mut cue = cue(id, json!({ "enters": section }), effects);
        cue["once"] = json!(true);
        cue
    };
    let find = json!([{ "do": "give_item", "item": "key" }]);
    for (when, cues) in [
        (json!({ "section": 3 }), json!([])),
        (json!({ "not": { "in_play": { "enemy": "rat" } } }), json!([])),
        (json!({ "cue": "far" }), json!([once("far", 3, json!([]))])),
        (json!({ "item": "key" }), json!([once("far", 3, find)])),
        (alarm(2), json!([once("far", 3, json!([count(1)])), once("home", 1, json!([count(1)]))])),
        (alarm(3), json!([cue("mid", json!({ "enters": 2 }), json!([count(1)]))])),
        (alarm(1), json!([cue("fall", json!("defeated"), json!([count(1)]))])),
        (json!({ "any": [{ "difficulty": "hard" }, { "section": 3 }] }), json!([])),
    ] {
        let json = played(
            "",
            [
                ("items", json!([{ "id": "key", "name": "Key" }])),
                ("scenes/0/win", json!([{ "when": when }])),
                ("scenes/0/cues", cues),
            ],
        );
        assert_eq!(json["won"], 20, "{when}");
    }
}

#[test]
fn heroes_attempt_the_encounter_whose_passage_moves_the_counter() {
    let lock = json!([{ "id": "lock", "name": "Lock", "difficulty": 1, "abilities": { "blow": 1 },
        "success": { "once": [tell("gate")] } }]);
    let json = played(
        "gate=fight",
        [
            ("encounters", lock),
            ("heroes/0/training", json!({ "blow": 100 })),
            ("passages/0/options/1/effects", json!([count(1)])),
            ("scenes/0/encounters", json!([{ "encounter": "lock", "section": 3 }])),
            ("scenes/0/win", json!([{ "when": alarm(1) }])),
        ],
    );
    assert_eq!(json["won"], 20);
}

#[test]
fn heroes_do_all_the_parts_of_a_goal_and_take_their_places_last() {
    for parts in [
        json!([{ "reach": 3 }, { "defeat": "rat" }]),
        json!([{ "when": { "section": 3 } }, "defeat_all", { "last": 6 }]),
    ] {
        let melee = ("abilities/0/range", json!(0));
        assert_eq!(
            played("", [melee, ("scenes/0/win", json!([{ "all": parts }]))])["won"],
            20,
            "{parts}"
        );
    }
}

#[test]
fn heroes_split_up_to_hold_two_places() {
    let pack = edited(
        road(),
        [
            (
                "heroes",
                json!([{ "id": "cook", "name": "Cook" }, { "id": "scout", "name": "Scout" }]),
            ),
            (
                "scenes/0/win",
                json!([{ "all": [{ "any_reach": 2 }, { "when": { "section": 3 } }] }]),
            ),
            ("scenes/0/rounds", json!(4)),
        ],
    );
    let simulation = understudy::Simulation::new("road").trials(5);
    let results = understudy::Pack::read(&pack.to_string()).unwrap().simulate(&simulation);
    assert_eq!(results.unwrap().wins(), 5);
}

#[test]
fn an_item_is_worth_the_conditions_that_it_brings() {
    let take = || ability("other", "self", json!([{ "do": "give_item", "item": "ring" }]));
    let uses = |condition: Value| {
        let json = with_other(
            "",
            take(),
            [
                ("conditions", json!([condition])),
                ("items", json!([{ "id": "ring", "name": "Ring", "conditions": ["spell"] }])),
                ("abilities/0/effects", json!([{ "do": "say", "text": "Nothing." }])),
            ],
        );
        json["uses"]["abilities"]["other"].as_u64().unwrap()
    };
    assert!(uses(json!({ "id": "spell", "name": "Ward", "defences": { "guard": 1 } })) > 0);
    assert_eq!(uses(json!({ "id": "spell", "name": "Sleep", "no_action": true })), 0);
}
