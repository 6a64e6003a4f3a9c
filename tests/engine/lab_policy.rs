//! Simulated heroes value an ability by what the rules do with it.

use engine::Rules;
use engine::pack::Id;
use lab::{Experiment, Policy, Tally, Terms, report};
use serde_json::{Value, json};

use crate::kit::edited;

const AIM_TARGET: &str = include_str!("../inputs/packs/aim-target.json");
const ALONE: Experiment = Experiment {
    scene: Id::new(0),
    policy: Policy::Objective,
    heroes: 1,
    seed: 1,
    terms: Terms::USUAL,
};

/// A Cook with one Blow, against a Rat with one point of health.
fn duel<const N: usize>(edits: [(&str, Value); N]) -> (Rules, Tally) {
    let rules = Rules::check(&edited(serde_json::from_str(AIM_TARGET).unwrap(), edits)).unwrap();
    let tally = ALONE.run(&rules, 0..200).unwrap();
    (rules, tally)
}

fn wound(to: &str) -> Value {
    json!({ "do": "change", "track": "health", "by": -1, "to": to })
}

fn ability(id: &str, effects: Value) -> Value {
    json!({ "id": id, "name": id.to_uppercase(), "targets": "foe", "effects": effects })
}

#[test]
fn a_sure_blow_wins_however_it_is_written() {
    let here = include_str!("../inputs/packs/aim-here.json");
    for text in [here, include_str!("../inputs/packs/aim-pattern.json"), AIM_TARGET] {
        assert_eq!(ALONE.run(&Rules::read(text).unwrap(), 0..200).unwrap().won, 200);
    }
    let blows = [
        json!({ "do": "change", "track": "health", "by": -1, "to": { "section": 1 } }),
        json!({ "do": "change", "track": "health", "by": -1, "to": { "role": "r" } }),
        json!({ "do": "raise_cue", "cue": "trap" }),
        json!({ "do": "roll_table", "table": "luck" }),
        json!({ "do": "use_ability", "ability": "jab" }),
        json!({ "do": "end_scene", "outcome": "won" }),
    ];
    for blow in blows {
        let rows = json!([{ "name": "Hit", "weight": 1, "effects": [wound("target")] }]);
        let (_, tally) = duel([
            (
                "abilities",
                json!([ability("b", json!([blow])), ability("jab", json!([wound("target")]))]),
            ),
            (
                "cues",
                json!([{ "id": "trap", "name": "Trap", "when": "raised", "effects": [wound("enemies")] }]),
            ),
            ("tables", json!([{ "id": "luck", "name": "Luck", "rows": rows }])),
        ]);
        assert_eq!((tally.won, tally.hits), (200, 0), "{blow}");
    }
}

#[test]
fn a_hero_takes_the_better_odds_and_cannot_see_the_games_own_luck() {
    let table = |id: &str, hits: u32| {
        let hit = json!({ "name": "Hit", "weight": hits, "effects": [wound("target")] });
        json!({ "id": id, "name": id, "rows": [hit, { "name": "Miss", "weight": 10 - hits }] })
    };
    let rolls = |id| ability(id, json!([{ "do": "roll_table", "table": id }]));
    let mut tested = ability("tested", json!([wound("target")]));
    // Only a 5 or a 6 passes. A hero who saw that coming would take it.
    tested["test"] = json!({ "against": "d", "strength": 0 });
    let (_, tally) = duel([
        ("tables", json!([table("poor", 2), table("good", 6)])),
        ("abilities", json!([rolls("poor"), tested, rolls("good")])),
        ("heroes/0/abilities", json!(["poor", "tested", "good"])),
        ("enemies/0/defences", json!({ "d": 5 })),
        ("scenes/0/rounds", json!(1)),
    ]);
    assert_eq!(tally.ability_uses, [0, 0, 200]);
    assert!((100..140).contains(&tally.won), "{}", tally.won);
}

#[test]
fn a_hero_fights_an_enemy_that_strikes_back_but_never_throws_the_scene() {
    let thorns = json!([{ "do": "change", "track": "health", "by": -3, "to": "heroes" }]);
    let (_, tally) = duel([
        ("cues", json!([{ "id": "thorns", "name": "Thorns", "when": "hit", "effects": thorns }])),
        ("enemies/0/health", json!(2)),
        ("heroes/0/health", json!(20)),
    ]);
    assert_eq!(tally.won, 200);

    let rash = json!([wound("target"), { "do": "end_scene", "outcome": "lost" }]);
    let (_, tally) = duel([("abilities/0/effects", rash), ("enemies/0/health", json!(2))]);
    assert_eq!(tally.ability_uses, [0]);
}

#[test]
fn an_ability_that_loops_is_reported_as_a_loop() {
    let (_, tally) =
        duel([("abilities/0/effects", json!([{ "do": "use_ability", "ability": "b" }]))]);
    assert_eq!(tally.looped, 200);
}

#[test]
fn a_result_names_the_abilities_items_and_buttons_that_were_never_used() {
    let item = |id: &str, ability| json!({ "id": id, "name": id.to_uppercase(), "abilities": [{ "ability": ability }] });
    let hum = ability("hum", json!([{ "do": "say", "text": "La." }]));
    let skill = json!({ "id": "cooking", "name": "Cooking" });
    let (rules, tally) = duel([
        ("abilities", json!([ability("b", json!([wound("target")])), hum, skill])),
        ("items", json!([item("pan", "b"), item("kazoo", "hum"), item("unowned", "b")])),
        ("heroes/0/abilities", json!(["hum", "cooking"])),
        ("heroes/0/items", json!(["pan", "kazoo"])),
        ("cues", json!([{ "id": "bell", "name": "BELL", "when": "button" }])),
    ]);
    let json = report::json(&rules, &ALONE, &tally);
    assert_eq!(
        json["unused"],
        json!({ "abilities": ["hum"], "items": ["kazoo"], "buttons": ["bell"] })
    );
    assert_eq!(json["uses"]["items"], json!({ "pan": 200, "kazoo": 0 }));
    let findings = report::details(&rules, &ALONE, &tally);
    let unused = findings.iter().find(|finding| finding.title == "What the heroes never used");
    let lines = unused.unwrap().lines.iter().map(|line| (&*line.label, &*line.cells[0].text));
    assert!(lines.eq([("HUM", "Ability"), ("KAZOO", "Item"), ("BELL", "Button")]));
}
