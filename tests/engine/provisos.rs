//! Format 2: provisos, amounts, targets and tables that are decks.

use engine::Command;
use engine::game::{Event, Question, Stat};
use engine::pack::{DEEPEST_PROVISO, Id};
use engine::rules::{cues, forecast, tables};
use serde_json::{Value, json};

use crate::stories::{ALARM, PRESS, faults, raise, with_button};
use crate::table::*;

/// The Mutant is an Ogre in section 3. Ace is an Elf with a key, and the heroes are in section 1.
fn cast() -> Value {
    let mut pack = with_button(with_map(&[("mutant rrrr", 3)]), json!([]));
    pack["species"] = json!([{ "id": "elf", "name": "Elf" }, { "id": "ogre", "name": "Ogre" }]);
    pack["items"] = json!([{ "id": "key", "name": "Key" }, { "id": "map", "name": "Map" }]);
    pack["difficulties"] =
        json!([{ "id": "easy", "name": "Easy" }, { "id": "hard", "name": "Hard" }]);
    pack["enemies"][0]["species"] = json!("ogre");
    pack["enemies"][0]["tracks"] = json!({ "energy": 2 });
    pack["heroes"][0]["species"] = json!("elf");
    pack["heroes"][0]["items"] = json!(["key"]);
    pack
}

fn branch(when: &Value) -> Value {
    json!([{ "do": "if", "when": when, "then": [raise(1)], "else": [raise(-1)] }])
}

/// Whether it holds as the Mutant, at 2 of 3 health, hits Ace.
fn holds_in_a_hit(when: &Value) -> bool {
    let mut pack = cast();
    pack["roles"][0]["attacks"][0]["hit"] = branch(when);
    let mut table = Table::mapped(&pack);
    table.set("Mutant 1", Stat::Health, 2);
    table.roll(&[0, 0, 2]);
    assert_ne!(table.game.counters[ALARM], 1);
    table.game.counters[ALARM] == 2
}

fn pressed(effects: Value) -> Table {
    let mut table = Table::mapped(&with_button(cast(), effects));
    table.play(PRESS);
    table
}

fn question(table: &Table) -> Option<Question> {
    table.game.asking.as_ref()?.question()
}

#[test]
fn each_proviso_holds_when_it_says_and_not_otherwise() {
    let (yes, no) = (json!({ "species": "ogre" }), json!({ "species": "elf" }));
    for (holding, failing) in [
        (
            json!({ "counter": { "id": "alarm", "from": 1, "to": 1 } }),
            json!({ "counter": { "id": "alarm", "to": 0 } }),
        ),
        (
            json!({ "track": { "id": "energy", "from": 2 } }),
            json!({ "track": { "id": "energy", "from": 3 } }),
        ),
        (
            json!({ "health_percent": { "from": 66, "to": 67 } }),
            json!({ "health_percent": { "to": 66 } }),
        ),
        (yes.clone(), no.clone()),
        (json!({ "target": { "item": "key" } }), json!({ "item": "key" })),
        (json!({ "section": 3 }), json!({ "section": 1 })),
        (json!({ "near": 2 }), json!({ "near": 1 })),
        (json!({ "in_play": { "hero": "tank" } }), json!({ "in_play": "others" })),
        (json!({ "in_play": { "section": 1 } }), json!({ "in_play": "here" })),
        (json!({ "difficulty": "easy" }), json!({ "difficulty": "hard" })),
        (json!({ "target": no }), json!({ "target": yes })),
        (json!({ "all": [yes, yes] }), json!({ "all": [yes, no] })),
        (json!({ "any": [no, yes] }), json!({ "any": [no, no] })),
        (json!({ "not": no }), json!({ "not": yes })),
    ] {
        assert!(holds_in_a_hit(&holding), "{holding}");
        assert!(!holds_in_a_hit(&failing), "{failing}");
    }
}

#[test]
fn with_no_self_any_hero_will_do() {
    for (word, holding, failing) in [
        ("species", json!("elf"), json!("ogre")),
        ("item", json!("key"), json!("map")),
        ("section", json!(1), json!(3)),
    ] {
        let alarm = |value| pressed(branch(&json!({ word: value }))).game.counters[ALARM];
        assert_eq!([alarm(holding), alarm(failing)], [2, 0], "{word}");
    }
    let fault = &faults(&with_button(cast(), branch(&json!({ "not": { "near": 1 } }))))[0];
    assert!(fault.starts_with("cues[0].effects[0].when.not: "), "{fault}");
}

#[test]
fn an_if_asks_when_its_turn_comes() {
    let branch = branch(&json!({ "counter": { "id": "alarm", "from": 5 } }));
    assert_eq!(pressed(json!([raise(4), branch[0]])).game.counters[ALARM], 6);
}

#[test]
fn with_the_map_off_a_place_is_a_question_that_waits() {
    let when = json!({ "all": [{ "section": 3 }, { "near": 1 }] });
    for (answers, alarm) in [(&[true, true][..], 2), (&[true, false], 0), (&[false], 0)] {
        let mut table = Table::new(&red_does(cast(), branch(&when))).one_tap();
        table.roll(&[]);
        let text = words::provisos::place_question(&table.game, question(&table).unwrap());
        assert_eq!((text.as_str(), table.game.round), ("Is Mutant 1 in section 3?", 1));
        answers.iter().for_each(|&is_yes| table.play(Command::Reply { is_yes }));
        assert_eq!((table.game.counters[ALARM], table.game.round), (alarm, 2));
    }
}

#[test]
fn no_question_is_asked_that_cannot_matter_and_no_answer_is_kept() {
    let settled = json!({ "any": [{ "section": 2 }, { "species": "elf" }] });
    let asked = &branch(&json!({ "section": 4 }))[0];
    let mut table = Table::new(&with_button(cast(), json!([branch(&settled)[0], asked, asked])));
    table.play(PRESS);
    for _ in 0..2 {
        assert_eq!(question(&table), Some(Question::InSection { figure: None, section: 4 }));
        table.play(Command::Reply { is_yes: true });
        assert!(!table.told().contains("Cue"), "{}", table.told());
    }
    assert_eq!((question(&table), table.game.counters[ALARM]), (None, 4));
}

#[test]
fn a_cue_fires_only_if_its_proviso_holds_and_else_has_no_button() {
    let mut pack = with_button(cast(), json!([raise(1)]));
    pack["cues"][0]["only_if"] = json!({ "counter": { "id": "alarm", "to": 1 } });
    pack["scenes"][0]["cues"] = json!([{ "id": "late", "name": "Late", "when": { "every": 1 }, "once": true,
        "only_if": { "counter": { "id": "alarm", "from": 2 } }, "effects": [raise(3)] }]);
    let mut table = Table::mapped(&pack);
    table.play(PRESS);
    assert_eq!((cues::buttons(&table.rules, &table.game), table.game.counters[ALARM]), (vec![], 2));
    table.roll(&[]);
    assert_eq!(table.game.counters[ALARM], 5);
}

#[test]
fn a_scenes_enemy_npc_or_encounter_takes_part_only_if_its_proviso_holds() {
    let mut pack = cast();
    let elf = json!({ "species": "elf" });
    pack["abilities"] = json!([{ "id": "wits", "name": "Wits" }]);
    pack["encounters"] =
        json!([{ "id": "riddle", "name": "Riddle", "difficulty": 1, "abilities": { "wits": 1 } }]);
    pack["scenes"][0]["enemies"][0]["only_if"] = elf.clone();
    pack["scenes"][0]["npcs"] = json!([{ "npc": "doctor", "section": 2, "only_if": elf }]);
    pack["scenes"][0]["encounters"] = json!([{ "encounter": "riddle", "only_if": elf }]);
    let counts = |pack: &Value| {
        let game = Table::new(pack).game;
        [game.board.len(), game.party.len(), game.pending.len()]
    };
    assert_eq!(counts(&pack), [1, 3, 1]);
    pack["heroes"][0]["species"] = json!("ogre");
    assert_eq!(counts(&pack), [0, 2, 0]);
}

#[test]
fn provisos_nest_only_so_deep() {
    let nested =
        |depth| (1..depth).fold(json!({ "section": 1 }), |inner, _| json!({ "not": inner }));
    assert_eq!(pressed(branch(&nested(DEEPEST_PROVISO))).game.counters[ALARM], 0);
    let place = format!("cues[0].effects[0].when{}", ".not".repeat(DEEPEST_PROVISO));
    let pack = with_button(cast(), branch(&nested(100)));
    assert_eq!(faults(&pack), [format!("{place}: these are nested more than 8 deep")]);
}

#[test]
fn a_proviso_reads_as_a_clause() {
    let when =
        json!({ "not": { "any": [{ "item": "key" }, { "counter": { "id": "vow", "from": 1 } }] } });
    let table = pressed(branch(&when));
    assert_eq!(
        words::effects(&table.rules, table.rules.cues[0].effects.id()),
        "If no hero carries Key and Vow is not marked: Alarm rises by 1. Otherwise: Alarm falls by 1."
    );
}

#[test]
fn an_amount_follows_the_party_a_counter_the_card_or_the_margin_within_its_limits() {
    for (set, value) in [
        (json!({ "of": "heroes" }), 2),
        (json!({ "base": 2, "times": 3, "of": { "counter": "alarm" } }), 5),
        (json!({ "of": "number" }), 6),
        (json!({ "of": "margin" }), 3),
        (json!({ "times": 9999, "of": "number" }), 9),
        (json!({ "times": -1, "of": "number" }), 0),
    ] {
        let attack = json!([{ "do": "attack", "attack": "throw", "modifier": { "of": "heroes" } }]);
        let mut pack = red_does(cast(), attack);
        pack["roles"][0]["attacks"][0]["hit"] =
            json!([{ "do": "count", "counter": "alarm", "set": set }]);
        let mut table = Table::mapped(&pack);
        table.roll(&[0, 0, 2]);
        assert_eq!(
            (table.attacks(), table.game.counters[ALARM]),
            (vec![("Ace", 6, true)], value),
            "{set}"
        );
    }
}

#[test]
fn an_enemys_health_is_worked_out_when_it_arrives() {
    let mut pack = with_button(cast(), json!([raise(3), { "do": "spawn", "enemy": "mutant" }]));
    pack["enemies"][0]["health"] = json!({ "base": -2, "times": 2, "of": { "counter": "alarm" } });
    let mut table = Table::new(&pack);
    table.play(PRESS);
    assert_eq!(["Mutant 1", "Mutant 2"].map(|name| table.figure(name).health.unwrap().max), [1, 6]);
}

#[test]
fn only_a_hit_or_a_miss_has_a_margin() {
    let pack = with_button(
        cast(),
        json!([{ "do": "count", "counter": "alarm", "by": { "of": "margin" } }]),
    );
    assert_eq!(
        faults(&pack),
        ["cues[0].effects[0].by.of: only a hit or a miss has a card's number and a margin"]
    );
}

#[test]
fn to_names_a_hero_an_enemy_or_a_species() {
    for (to, energies) in [
        (json!({ "hero": "tank" }), [5, 4, 2]),
        (json!({ "enemy": "mutant" }), [5, 5, 1]),
        (json!({ "species": "elf" }), [4, 5, 2]),
    ] {
        let table = pressed(json!([{ "do": "change", "track": "energy", "by": -1, "to": to }]));
        assert_eq!(["Ace", "Tank", "Mutant 1"].map(|name| table.energy(name)), energies);
    }
}

#[test]
fn an_attack_picks_whom_it_prefers_and_target_rate_settles_equals() {
    let picked = |pick: &str, tank_section| {
        let mut pack = cast();
        pack["roles"][0]["attacks"][0]["pick"] = json!(pick);
        (pack["heroes"][0]["health"], pack["heroes"][1]["health"]) = (json!(3), json!(2));
        pack["heroes"][1]["target_rate"] = json!(300);
        let mut table = Table::mapped(&pack);
        _ = table.try_play(
            Command::Move { figures: vec![table.id("Tank")], to: tank_section, placed: true },
            &[],
        );
        table.options.one_tap = false;
        table.roll(&[]);
        let waiting = table.game.waiting.as_ref().unwrap();
        let picks = forecast::picks(&table.rules, &table.game, waiting.strike);
        assert_eq!(waiting.need.targets(), [picks[0].0]);
        let picks = picks
            .iter()
            .map(|(id, odds)| format!("{} {}", table.game[*id].name, words::odds(*odds)));
        picks.collect::<Vec<_>>().join(", ")
    };
    assert_eq!(picked("nearest", 2), "Tank 100%");
    assert_eq!(picked("farthest", 2), "Ace 100%");
    assert_eq!(picked("weakest", 1), "Ace 100%");
    assert_eq!(picked("most_hurt", 1), "Tank 100%");
    assert_eq!(picked("nearest", 1), "Ace 25%, Tank 75%");
}

#[test]
fn the_forecast_follows_an_if() {
    let pattern = |name| json!([{ "do": "pattern", "options": [{ "name": name, "rating": 5 }] }]);
    let when = json!({ "counter": { "id": "alarm", "from": 2 } });
    let effects =
        json!([{ "do": "if", "when": when, "then": pattern("Rage"), "else": pattern("Wait") }]);
    let mut table = Table::mapped(&red_does(with_button(cast(), json!([raise(1)])), effects));
    let expected = |table: &Table| {
        forecast::actions(&table.rules, &table.game, table.id("Mutant 1"))[0].0.to_owned()
    };
    assert_eq!(expected(&table), "Wait");
    table.play(PRESS);
    assert_eq!(expected(&table), "Rage");
}

#[test]
fn a_drawn_copy_stays_out_until_no_eligible_one_is_left() {
    let mut pack = with_button(cast(), json!([{ "do": "roll_table", "table": "loot" }]));
    pack["tables"] = json!([{ "id": "loot", "name": "Loot", "draw": "deck", "rows": [
        { "name": "Coin", "weight": 2 },
        { "name": "Gem", "weight": 1 },
        { "name": "Crown", "weight": 5, "only_if": { "difficulty": "hard" } }] }]);
    let mut table = Table::new(&pack);
    for (pick, left) in [(0, [1, 1, 0]), (1, [1, 0, 0]), (0, [2, 1, 0]), (1, [2, 0, 0])] {
        table.try_play(PRESS, &[pick]).unwrap();
        assert_eq!(tables::weights(&table.rules, &table.game, Id::new(0), None), left);
    }
    assert!(table.events.contains(&Event::TableShuffled { table: Id::new(0) }));
}

#[test]
fn a_roll_by_hand_asks_about_a_rows_place_first() {
    let mut pack = cast();
    pack["tables"] = json!([{ "id": "loot", "name": "Loot", "rows": [
        { "name": "Coin", "weight": 1, "only_if": { "section": 2 } }, { "name": "Dust", "weight": 1 }] }]);
    let mut table = Table::new(&pack);
    table.play(Command::RollTable {
        table: Id::new(0),
        figure: Some(table.id("Ace")),
        section: None,
    });
    table.try_play(Command::Reply { is_yes: false }, &[1]).unwrap();
    assert_eq!(table.dice.asked[0].1, [0, 1]);
}
