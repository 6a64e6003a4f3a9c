use std::sync::Arc;

use lab::study::{Streamline, Study};
use serde_json::{Value, json};

use crate::kit::edited;
use crate::studies::*;

/// Four whole rounds, in which the Ogre attacks on red and swaps its blue cube on blue.
fn busy() -> Value {
    let swap =
        json!([{ "do": "remove_cube", "cube": "blue" }, { "do": "add_cube", "cube": "blue" }]);
    edited(
        duel(),
        [
            ("scenes/0/win", json!([{ "last": 4 }])),
            ("enemies/0/health", json!(99)),
            (
                "enemies/0/actions",
                json!({ "red": action("Club", json!([{ "do": "attack", "attack": "club" }])), "blue": action("Fidget", swap) }),
            ),
        ],
    )
}

fn study(pack: &Value) -> Streamline {
    let rules = read(pack);
    played(&rules, Streamline::new(Arc::clone(&rules), &party(2), 1_000))
}

fn suggestion(results: &Value, cut: &str) -> Value {
    results["suggestions"]
        .as_array()
        .unwrap()
        .iter()
        .find(|other| other["cut"] == cut)
        .expect(cut)
        .clone()
}

#[test]
fn a_round_is_as_much_work_as_the_die_makes_it() {
    let scene = &study(&busy()).json()["scenes"]["cave"];
    let figure = |value: &Value| value.as_f64().unwrap();
    assert_near(figure(&scene["per_round"]["draws"]), 0.5, 0.03);
    assert_near(figure(&scene["per_round"]["cube_moves"]), 0.5, 0.05);
    assert_eq!(scene["per_round"]["look_ups"], 1);
    assert_eq!(scene["by_enemy"]["ogre"], scene["per_round"]);
    assert_eq!(scene["by_rule"]["action.ogre.red"]["draws"], scene["per_round"]["draws"]);
    assert_eq!(
        scene["by_rule"]["action.ogre.blue"]["cube_moves"],
        scene["per_round"]["cube_moves"]
    );
    assert_eq!(
        scene["components"],
        json!({ "enemy.ogre": 1, "cube.red": 2, "cube.blue": 1, "deck.brute": 8 })
    );
}

#[test]
fn a_cube_that_pushes_another_out_moves_every_cube() {
    let shove = action("Shove", json!([{ "do": "add_cube", "cube": "red" }]));
    let pack = edited(
        busy(),
        [
            ("enemies/0/cubes", json!(["red", "red", "red", "red"])),
            ("enemies/0/actions/red", shove),
        ],
    );
    assert_eq!(study(&pack).json()["scenes"]["cave"]["per_round"]["cube_moves"], 5);
}

#[test]
fn what_changes_nothing_comes_before_what_changes_the_win_rate() {
    let chime = json!([{ "id": "chime", "name": "Chime", "when": { "every": 1 }, "effects": [{ "do": "say", "text": "Dong." }] }]);
    let study = study(&edited(
        busy(),
        [("roles/0/attacks/0/hit", json!([end("lost")])), ("scenes/0/cues", chime)],
    ));
    let results = study.json();
    let [blue, red, cue] =
        ["cube.blue", "action.enemies.ogre.red", "cue.chime"].map(|cut| suggestion(&results, cut));
    assert_eq!((&blue["saves"]["cube_moves"], &blue["wins"]["change"]), (&json!(1), &json!(0)));
    assert_near(cue["saves"]["look_ups"].as_f64().unwrap(), 0.5, 0.01);
    assert!(
        red["wins"]["change"].as_f64().unwrap() > 0.5 && red["wins"]["is_noise"] == false,
        "{red}"
    );
    let offers = study.offers().unwrap().list;
    let blue = offers.iter().position(|offer| offer.changes == ["Without Blue cubes"]).unwrap();
    assert_eq!(
        offers[blue].result,
        "100% fewer cube moves. The win rate is within noise (−0.2 to +0.2 points)."
    );
    assert!(blue < offers.iter().position(|offer| offer.changes == ["Without Red cubes"]).unwrap());
}

#[test]
fn one_deck_for_all_roles_saves_the_other_decks_and_can_be_applied() {
    let mut pack = busy();
    let jab = json!({ "id": "jabber", "name": "Jabber", "attacks": [{ "id": "jab", "name": "Jab", "against": "guard" }], "cards": [{ "numbers": [2], "copies": 5 }] });
    let imp = json!({ "id": "imp", "name": "Imp", "role": "jabber", "health": 99, "default": action("Jab", json!([{ "do": "attack", "attack": "jab" }])) });
    pack["roles"].as_array_mut().unwrap().push(jab);
    pack["enemies"].as_array_mut().unwrap().push(imp);
    pack["scenes"][0]["enemies"] = json!([{ "enemy": "ogre" }, { "enemy": "imp" }]);
    let study = study(&pack);
    assert_eq!(
        ["deck.brute", "deck.jabber"]
            .map(|cut| suggestion(&study.json(), cut)["saves"]["cards"].clone()),
        [5, 8]
    );
    for offer in study.offers().unwrap().list {
        assert_ne!(read(&lab::edited(&read(&pack), &offer.edits)).text(), read(&pack).text());
    }
}

#[test]
fn a_cue_that_only_moved_a_cube_goes_with_that_cube() {
    let cue = |id: &str, effects: Value| json!({ "id": id, "name": id, "when": "hit", "effects": effects });
    let cues =
        json!([cue("sulk", json!([{ "do": "add_cube", "cube": "blue" }])), cue("mark", json!([]))]);
    let pack = edited(busy(), [("enemies/0/cues", cues)]);
    let offers = study(&pack).offers().unwrap().list;
    let blue = offers.iter().find(|offer| offer.changes == ["Without Blue cubes"]).unwrap();
    assert_eq!(
        lab::edited(&read(&pack), &blue.edits)["enemies"][0]["cues"],
        json!([cue("mark", json!([]))])
    );
}
