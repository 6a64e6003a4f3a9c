use std::sync::Arc;

use engine::Rules;
use lab::study::{EpisodeStudy, Study};
use serde_json::{Value, json};

use crate::kit::edited;
use crate::studies::*;

/// A scene that these effects end as it begins.
fn scene(id: &str, effects: Value) -> Value {
    json!({ "id": id, "name": id, "rounds": 1, "win": ["defeat_all"], "enemies": [{ "enemy": "ogre" }],
            "cues": [{ "id": format!("{id}-begins"), "name": "Begin", "when": { "round": 1 }, "effects": effects }] })
}

/// A scene that only a blue cube wins, which is one roll in four.
fn gamble(id: &str) -> Value {
    scene(id, json!([]))
}

fn story(scenes: Vec<Value>) -> Value {
    let ids: Vec<&Value> = scenes.iter().map(|scene| &scene["id"]).collect();
    edited(
        duel(),
        [
            ("episodes", json!([{ "id": "tale", "name": "Tale", "scenes": ids }])),
            ("enemies/0/actions", json!({ "blue": action("Flee", json!([end("won")])) })),
            ("counters", json!([{ "id": "oath", "name": "Oath", "lasts": "episode" }])),
            ("scenes", json!(scenes)),
        ],
    )
}

fn results(pack: &Value, tries: u32, trials: u32) -> Value {
    let rules = read(pack);
    played(&rules, EpisodeStudy::new(Arc::clone(&rules), 0, &party(2), tries, trials)).json()
}

#[test]
fn wounds_loot_training_and_counters_are_carried_on() {
    let spoils = json!([
        { "do": "change", "track": "health", "by": -2, "to": "heroes" },
        { "do": "change", "track": "experience", "by": 3, "to": "heroes" },
        { "do": "change", "track": "mana", "by": -1, "to": "heroes" },
        { "do": "give_item", "item": "gem", "to": "heroes" },
        { "do": "count", "counter": "oath", "by": 7 },
        end("won"),
    ]);
    let pack = edited(
        story(vec![scene("one", spoils), gamble("two")]),
        [
            ("items", json!([{ "id": "gem", "name": "Gem" }])),
            ("tracks", json!([{ "id": "mana", "name": "Mana", "max": 3 }])),
        ],
    );
    let carried = json!({ "wounds": 4, "items": 2, "training": 6, "spent": { "mana": 2 }, "counters": { "oath": 7 } });
    assert_eq!(results(&pack, 1, 5)["scenes"]["two"]["carried"], carried);
}

#[test]
fn each_scene_and_ending_is_reached_as_often_as_the_odds_say() {
    let pack = story(vec![gamble("one"), gamble("two")]);
    for (tries, passes) in [(1, 0.25), (3, 1.0 - 0.75f64.powi(3))] {
        let results = results(&pack, tries, 4_000);
        let share = |count: &Value| count.as_f64().unwrap() / 4_000.0;
        assert_near(share(&results["scenes"]["one"]["won_at_once"]), 0.25, 0.025);
        assert_near(share(&results["scenes"]["two"]["reached"]), passes, 0.025);
        assert_near(rate(&results["wins"]), passes * passes, 0.025);
        let endings = results["endings"].as_array().unwrap().iter();
        let kinds = endings
            .clone()
            .map(|ending| [&ending["scene"], &ending["finish"]].map(|word| word.as_str().unwrap()));
        assert!(kinds.eq([["two", "won"], ["one", "gave_up"], ["two", "gave_up"]]));
        assert_eq!(endings.map(|ending| ending["episodes"].as_u64().unwrap()).sum::<u64>(), 4_000);
    }
}

#[test]
fn an_option_that_dooms_a_later_scene_shows_although_its_own_scene_is_always_won() {
    let option = |id: &str, set: i32| json!({ "id": id, "name": id, "effects": [{ "do": "count", "counter": "oath", "set": set }, end("won")] });
    let reckoning = json!([{ "do": "if", "when": { "counter": { "id": "oath", "from": 1 } }, "then": [end("lost")], "else": [end("won")] }]);
    let pack = edited(
        story(vec![
            scene("one", json!([{ "do": "tell", "passage": "deal" }])),
            scene("two", reckoning),
        ]),
        [(
            "passages",
            json!([{ "id": "deal", "name": "Deal", "text": "Well?", "options": [option("swear", 1), option("refuse", 0)] }]),
        )],
    );
    let options = &results(&pack, 1, 200)["options"];
    let rates = |key: &str| [rate(&options[key]["scenes"]), rate(&options[key]["episodes"])];
    assert_eq!([rates("deal.swear"), rates("deal.refuse")], [[1.0, 0.0], [1.0, 1.0]]);
}

#[test]
fn a_circle_of_scenes_is_unfinished() {
    let mut pack = story(vec![scene("one", json!([end("won")]))]);
    pack["scenes"][0]["next"] = json!([{ "scene": "one" }]);
    assert_eq!(
        results(&pack, 1, 3)["endings"],
        json!([{ "scene": "one", "finish": "unfinished", "episodes": 3 }])
    );
}

#[test]
fn answers_in_any_order_come_to_the_same_and_every_bundled_scene_is_reached() {
    for text in [
        include_str!("../../public/packs/starter.json"),
        include_str!("../../public/packs/fantasy.json"),
    ] {
        let rules = Arc::new(Rules::read(text).unwrap());
        let new = || EpisodeStudy::new(Arc::clone(&rules), 0, &party(4), 3, 200);
        let mut backward = new().unwrap();
        for job in backward.next_stage().iter().rev() {
            backward.record(job.answer(&rules, None)).unwrap();
        }
        let results = played(&rules, new()).json();
        assert_eq!(results, backward.json());
        assert!(
            results["scenes"].as_object().unwrap().values().all(|scene| scene["reached"] != 0),
            "{results}"
        );
    }
}
