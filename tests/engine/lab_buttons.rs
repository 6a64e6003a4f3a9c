use lab::{Experiment, Policy, Terms, report};
use serde_json::{Value, json};

use crate::kit::edited;
use crate::studies::*;

fn with_button(effects: Value) -> Value {
    edited(
        duel(),
        [(
            "scenes/0/cues",
            json!([{ "id": "lever", "name": "Pull the lever", "when": "button", "effects": effects }]),
        )],
    )
}

fn results(pack: &Value, experiment: &Experiment) -> Value {
    let rules = read(pack);
    report::json(&rules, experiment, &experiment.run(&rules, 0..400).unwrap())
}

fn heal_ogre() -> Value {
    json!([{ "do": "spawn", "enemy": "ogre" }])
}

#[test]
fn a_button_that_hides_a_trap_is_tapped_in_half_the_games_and_pointed_out() {
    let (pack, experiment) = (with_button(heal_ogre()), party(2));
    let options = &results(&pack, &experiment)["options"];
    assert_eq!([rate(&options["lever.tap"]), rate(&options["lever.leave"])], [0.0, 1.0]);
    assert_near(options["lever.tap"]["games"].as_f64().unwrap(), 200.0, 35.0);
    let rules = read(&pack);
    let note = report::wins(&rules, [(&experiment, &experiment.run(&rules, 0..400).unwrap())]).note;
    assert!(
        note.ends_with("a party of 2 wins only 0% of the games with “Pull the lever: tapped”."),
        "{note}"
    );
}

#[test]
fn a_button_that_wins_is_always_tapped_and_one_that_loses_never_is() {
    assert_eq!(results(&with_button(json!([end("won")])), &party(1))["won"], 400);
    let spared = results(&with_button(json!([end("lost")])), &party(2));
    assert_eq!((&spared["won"], &spared["unused"]["buttons"]), (&json!(400), &json!(["lever"])));
}

#[test]
fn a_button_that_counts_toward_the_goal_is_tapped_once_a_round() {
    let pack = edited(
        with_button(json!([{ "do": "count", "counter": "turns", "by": 1 }])),
        [
            ("counters", json!([{ "id": "turns", "name": "Turns" }])),
            ("enemies/0/health", json!(99)),
            ("scenes/0/win", json!([{ "when": { "counter": { "id": "turns", "from": 3 } } }])),
        ],
    );
    assert_eq!(results(&pack, &party(2))["rounds"]["games"], json!([0, 0, 0, 400]));
}

#[test]
fn a_hero_walks_to_the_section_where_a_winning_button_is_open() {
    let section = |number: i32| json!({ "number": number, "at": [number, 0], "capacity": 4 });
    let map = json!({ "sections": [section(1), section(2), section(3)], "links": [[1, 2], [2, 3]], "start": [1] });
    let pack = edited(
        with_button(json!([])),
        [
            ("scenes/0/map", map),
            ("scenes/0/enemies", json!([])),
            ("scenes/0/cues/0/only_if", json!({ "section": 3 })),
            ("scenes/0/win", json!([{ "when": { "cue": "lever" } }])),
        ],
    );
    assert_eq!(results(&pack, &party(1))["rounds"]["games"], json!([0, 0, 400]));
}

#[test]
fn the_players_can_be_told_what_to_do_with_a_button_and_idle_ones_leave_it() {
    let pack = with_button(heal_ogre());
    let told =
        |option: &str| Terms { choices: vec![("lever".into(), option.into())], ..Terms::USUAL };
    let wins =
        |option| results(&pack, &Experiment { terms: told(option), ..party(2) })["won"].clone();
    assert_eq!([wins("tap"), wins("leave")], [0, 400]);
    assert_eq!(
        told("pull").check(&read(&pack)),
        Err(r#""lever" is a button, so its options are "tap" and "leave""#.into())
    );
    assert_eq!(
        results(&pack, &Experiment { policy: Policy::Idle, ..party(2) })["uses"]["buttons"]["lever"],
        0
    );
}

#[test]
fn a_button_is_not_blamed_for_the_games_in_which_it_opens() {
    // Blue brings an Ogre too many, and only then is the harmless button open.
    let doom =
        json!([{ "do": "spawn", "enemy": "ogre" }, { "do": "count", "counter": "doom", "by": 1 }]);
    let rules = read(&edited(
        with_button(json!([])),
        [
            ("counters", json!([{ "id": "doom", "name": "Doom" }])),
            ("enemies/0/actions", json!({ "blue": action("Call", doom) })),
            ("scenes/0/cues/0/only_if", json!({ "counter": { "id": "doom", "from": 1 } })),
        ],
    ));
    let tally = party(2).run(&rules, 0..400).unwrap();
    assert_eq!(rate(&report::json(&rules, &party(2), &tally)["options"]["lever.leave"]), 0.0);
    assert!(tally.won > 150 && !report::wins(&rules, [(&party(2), &tally)]).note.contains("worse"));
}
