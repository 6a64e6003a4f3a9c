use std::sync::Arc;

use engine::Rules;
use lab::study::{Skill, Study};
use lab::{Experiment, Policy};
use serde_json::{Value, json};

use crate::kit::edited;
use crate::studies::*;

fn careful(heroes: usize) -> Experiment {
    Experiment { policy: Policy::Careful, ..party(heroes) }
}

fn skill(rules: &Arc<Rules>, heroes: usize, trials: u32) -> Value {
    let study = played(rules, Skill::new(Arc::clone(rules), &[party(heroes)], trials));
    study.json()["scenes"][&rules.scenes[0].id].clone()
}

#[test]
fn it_gives_up_a_blow_now_for_a_win_later() {
    // Alone, four blows are too few. A bomb looks useless, but goes off as round 4 starts.
    let blast = json!([{ "do": "change", "track": "health", "by": -3, "to": "enemies" }]);
    let mut pack = edited(
        duel(),
        [
            ("counters", json!([{ "id": "bomb", "name": "Bomb", "max": 1 }])),
            (
                "cues",
                json!([{ "id": "blast", "name": "Blast", "when": { "round": 4 }, "only_if": { "counter": { "id": "bomb", "from": 1 } }, "effects": blast }]),
            ),
            ("heroes/0/abilities", json!(["hit", "plant"])),
            ("heroes/1/abilities", json!(["hit", "plant"])),
        ],
    );
    let plant = json!({ "id": "plant", "name": "Plant", "targets": "self", "effects": [{ "do": "count", "counter": "bomb", "by": 1 }] });
    pack["abilities"].as_array_mut().unwrap().push(plant);
    let both = skill(&read(&pack), 1, 10);
    assert_eq!([rate(&both["objective"]), rate(&both["careful"])], [0.0, 1.0]);
    assert_eq!((&both["gap"]["change"], &both["gap"]["is_noise"]), (&json!(1), &json!(false)));
}

#[test]
fn it_cannot_call_the_die() {
    // The hero bets on red or on blue, and the one roll of the scene settles it.
    let bet = |id: &str, set: i32| json!({ "id": id, "name": id, "targets": "self", "effects": [{ "do": "count", "counter": "bet", "set": set }] });
    let pays = |on: i32| {
        action(
            "Settle",
            json!([{ "do": "if", "when": { "counter": { "id": "bet", "from": on, "to": on } }, "then": [end("won")] }]),
        )
    };
    let pack = edited(
        duel(),
        [
            ("counters", json!([{ "id": "bet", "name": "Bet" }])),
            ("abilities", json!([bet("red", 1), bet("blue", 2)])),
            ("heroes/0/abilities", json!(["red", "blue"])),
            ("heroes/1/abilities", json!(["red", "blue"])),
            ("enemies/0/cubes", json!(["red", "blue", "blue", "red"])),
            ("enemies/0/actions", json!({ "red": pays(1), "blue": pays(2) })),
            ("scenes/0/rounds", json!(1)),
        ],
    );
    assert_near(careful(1).run(&read(&pack), 0..1_000).unwrap().win_rate().value(), 0.5, 0.06);
}

#[test]
fn it_beats_objective_on_a_bundled_scene_by_more_than_noise() {
    let rules = Arc::new(Rules::read(include_str!("../../public/packs/fantasy.json")).unwrap());
    let gap = &skill(&rules, 2, 60)["gap"];
    assert!(gap["interval"][0].as_f64().unwrap() > 0.0, "{gap}");
}

#[test]
fn its_trials_replay_as_legal_games_with_the_same_ending() {
    let rules = Arc::new(Rules::read(include_str!("../../public/packs/starter.json")).unwrap());
    for trial in 0..3 {
        let tally = careful(2).run(&rules, trial..trial + 1).unwrap();
        let mut session = careful(2).replay(Arc::clone(&rules), trial).unwrap();
        while session.redo() {}
        let game = session.game();
        assert_eq!(tally.lengths.get(game.round as usize), Some(&1));
        assert_eq!(tally.won == 1, game.ending.unwrap().outcome == engine::pack::Outcome::Won);
    }
}
