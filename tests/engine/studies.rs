//! A small pack whose odds are easy to work out, and the running of a study on it.

use std::sync::Arc;

use engine::Rules;
use engine::pack::Id;
use lab::study::{Study, complete};
use lab::{Experiment, Policy, Terms};
use serde_json::{Value, json};

/// Two heroes, whose blows always land, against an Ogre that does nothing. The die's four faces
/// are red, red, blue and empty.
pub fn duel() -> Value {
    let hero = |id: &str, name: &str| json!({ "id": id, "name": name, "health": 5, "defences": { "guard": 3 }, "abilities": ["hit"] });
    json!({
        "format": 2, "id": "duel", "name": "Duel",
        "cubes": [{ "id": "red", "name": "Red", "colour": "#ff0000" }, { "id": "blue", "name": "Blue", "colour": "#0000ff" }],
        "defences": [{ "id": "guard", "name": "Guard" }],
        "abilities": [{ "id": "hit", "name": "Hit", "targets": "foe", "effects": [wound(1)] }],
        "roles": [{
            "id": "brute", "name": "Brute",
            "attacks": [{ "id": "club", "name": "Club", "against": "guard", "hit": [wound(1)] }],
            "cards": [{ "numbers": [1], "copies": 2 }, { "numbers": [2], "copies": 2 }, { "numbers": [3], "copies": 2 }, { "numbers": [4], "copies": 2 }]
        }],
        "enemies": [{
            "id": "ogre", "name": "Ogre", "role": "brute", "health": 6, "defences": { "guard": 4 },
            "cubes": ["red", "red", "blue"], "default": { "name": "Wait" }
        }],
        "heroes": [hero("ace", "Ace"), hero("bee", "Bee")],
        "scenes": [{ "id": "cave", "name": "Cave", "rounds": 4, "win": ["defeat_all"], "enemies": [{ "enemy": "ogre" }] }]
    })
}

pub fn wound(by: i32) -> Value {
    json!({ "do": "change", "track": "health", "by": -by })
}

pub fn end(outcome: &str) -> Value {
    json!({ "do": "end_scene", "outcome": outcome })
}

pub fn action(name: &str, effects: Value) -> Value {
    json!({ "name": name, "effects": effects })
}

pub fn read(pack: &Value) -> Arc<Rules> {
    Arc::new(Rules::check(pack).map_err(words::problems).unwrap())
}

pub fn party(heroes: usize) -> Experiment {
    Experiment {
        scene: Id::new(0),
        policy: Policy::Objective,
        heroes,
        seed: 1,
        terms: Terms::USUAL,
    }
}

pub fn played<S: Study>(rules: &Rules, study: Result<S, String>) -> S {
    let mut study = study.unwrap();
    complete(&mut study, rules).unwrap();
    study
}

/// The share won, from a study's `games` and `won`.
pub fn rate(wins: &Value) -> f64 {
    wins["won"].as_f64().unwrap() / wins["games"].as_f64().unwrap()
}

#[track_caller]
pub fn assert_near(measured: f64, expected: f64, within: f64) {
    assert!(
        (measured - expected).abs() <= within,
        "{measured} is not within {within} of {expected}"
    );
}
