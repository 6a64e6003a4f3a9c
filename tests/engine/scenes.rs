use engine::game::{Cause, Stat, Tracking};
use engine::pack::{Id, Outcome};
use engine::{Command, Refusal};
use serde_json::{Value, json};
use words::scenes;

use crate::table::*;

/// Two idle enemies on the map, and these fields in the scene.
fn scene(fields: Value) -> Value {
    let mut pack = with_map(&[("mutant ....", 4), ("robot ....", 3)]);
    pack["scenes"][0].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    pack
}

fn ending(table: &Table) -> Option<(Outcome, Cause)> {
    table.game.ending.map(|ending| (ending.outcome, ending.cause))
}

const WON: Option<(Outcome, Cause)> = Some((Outcome::Won, Cause::Goal(0)));

#[test]
fn reaching_a_section_wins_at_once_when_every_hero_and_vital_npc_is_there() {
    let npcs = json!([{ "npc": "doctor", "section": 2, "vital": true }]);
    let mut table = Table::mapped(&scene(json!({ "win": [{ "reach": 6 }], "npcs": npcs })));
    for name in ["Ace", "Tank", "Doctor"] {
        assert_eq!(ending(&table), None);
        table.walk(name, 6);
    }
    assert_eq!((ending(&table), table.refusal(ROLL)), (WON, Refusal::SceneOver));

    let mut table = Table::mapped(&scene(json!({ "win": [{ "any_reach": 6 }] })));
    table.walk("Tank", 6);
    assert_eq!(ending(&table), WON);
}

#[test]
fn defeating_the_named_enemies_or_all_of_them_wins() {
    let mut table = Table::mapped(&scene(json!({ "win": [{ "defeat": "robot" }] })));
    table.hit("Robot 1", 3);
    assert_eq!(ending(&table), WON);

    let mut table = Table::mapped(&scene(json!({ "win": ["defeat_all"] })));
    table.hit("Robot 1", 3);
    assert_eq!(ending(&table), None);
    table.hit("Mutant 1", 3);
    assert_eq!(ending(&table), WON);
}

#[test]
fn reinforcements_that_a_defeat_calls_arrive_before_the_win_is_judged() {
    let cues = json!([{ "id": "more", "name": "More", "when": "defeated", "effects": [{ "do": "spawn", "enemy": "robot" }] }]);
    let mut table = Table::mapped(&scene(json!({ "win": [{ "defeat": "robot" }], "cues": cues })));
    table.hit("Robot 1", 3);
    assert_eq!((ending(&table), table.section("Robot 2")), (None, 3));
}

#[test]
fn the_last_round_wins_loses_or_simply_ends_the_scene() {
    for (fields, expected) in [
        (json!({ "rounds": 2, "win": [{ "last": 2 }] }), WON),
        (json!({ "rounds": 2, "win": ["defeat_all"] }), Some((Outcome::Lost, Cause::RoundsRanOut))),
        (json!({ "rounds": 2 }), Some((Outcome::Over, Cause::RoundsRanOut))),
    ] {
        let mut table = Table::mapped(&scene(fields));
        table.roll(&[0]);
        assert_eq!(ending(&table), None);
        table.roll(&[0]);
        assert_eq!((ending(&table), table.game.round), (expected, 2));
        table.play(Command::PlayOn);
        table.roll(&[0]);
        assert_eq!((ending(&table), table.game.round), (None, 4));
    }
}

#[test]
fn a_sniper_kills_a_vital_npc_and_the_phase_stops_there() {
    for hit in [
        json!({ "do": "change", "track": "health", "by": -1 }),
        json!({ "do": "remove", "to": "target" }),
    ] {
        let mut pack = with_map(&[("sentry r...", 3), ("robot ....", 5)]);
        pack["scenes"][0]["npcs"] = json!([{ "npc": "doctor", "section": 1, "vital": true }]);
        pack["roles"][1]["attacks"][0]["targets"] = json!("npcs");
        pack["roles"][1]["attacks"][0]["hit"] = json!([hit]);
        let mut table = Table::mapped(&pack);
        table.roll(&[0]);
        assert_eq!(ending(&table), Some((Outcome::Lost, Cause::NpcFell(table.id("Doctor")))));
        assert_eq!(table.actions(), ["Sentry 1 Attack"]);
    }
}

#[test]
fn with_every_hero_down_the_scene_is_lost() {
    let mut pack = scene(json!({}));
    (0..2).for_each(|hero| pack["heroes"][hero]["health"] = json!(2));
    let mut table = Table::mapped(&pack);
    table.set("Ace", Stat::Health, 0);
    assert_eq!(ending(&table), None);
    table.set("Tank", Stat::Health, 0);
    assert_eq!(ending(&table), Some((Outcome::Lost, Cause::HeroesDown)));
}

#[test]
fn an_effect_can_end_the_scene_or_take_an_enemy_away_undefeated() {
    let end =
        json!([{ "do": "end_scene", "outcome": "lost" }, { "do": "add_cube", "cube": "blue" }]);
    let mut table = Table::new(&red_does(with_board(&["mutant r..."]), end));
    table.roll(&[0]);
    assert_eq!(
        (ending(&table), table.cubes("Mutant 1").as_str()),
        (Some((Outcome::Lost, Cause::Effect)), "r...")
    );

    let mut pack = red_does(with_board(&["mutant r..."]), json!([{ "do": "remove" }]));
    pack["scenes"][0]["win"] = json!(["defeat_all"]);
    let mut table = Table::new(&pack);
    table.roll(&[0]);
    assert_eq!((ending(&table), table.game.board.len()), (None, 0));
}

#[test]
fn with_the_map_off_the_players_declare_the_ending() {
    let mut table = Table::new(&scene(json!({ "rounds": 1, "win": [{ "reach": 6 }] })));
    table.roll(&[0]);
    assert_eq!(ending(&table), None);
    table.play(Command::EndScene { outcome: Outcome::Won });
    assert_eq!(ending(&table), Some((Outcome::Won, Cause::Declared)));
}

#[test]
fn a_scene_scales_to_the_party_until_the_first_roll() {
    let mut pack = scene(json!({}));
    pack["scenes"][0]["enemies"][1]["min_heroes"] = json!(3);
    let mut table = Table::new(&pack);
    let own = |name: &str| Command::AddOwnHero {
        outfit: Default::default(),
        species: None,
        name: name.into(),
        defences: vec![0, 0],
    };
    assert_eq!(table.game.board.len(), 1);
    table.play(own("Cook"));
    assert_eq!(table.section("Robot 1"), 3);
    table.play(Command::Remove { figure: table.id("Ace") });
    assert_eq!(table.game.board.len(), 1);
    table.roll(&[0]);
    table.play(own("Clerk"));
    assert_eq!(table.game.board.len(), 1);
}

fn episode() -> Table {
    let mut pack = scene(json!({}));
    let mut second = pack["scenes"][0].clone();
    (second["id"], second["map"]["start"]) = (json!("second"), json!([6]));
    pack["scenes"].as_array_mut().unwrap().push(second);
    pack["episodes"] = json!([{ "id": "both", "name": "Both", "scenes": ["test", "second"] }]);
    pack["heroes"][1]["health"] = json!(3);
    Table::mapped(&pack)
}

#[test]
fn the_party_carries_over_with_its_numbers_and_without_its_conditions() {
    let mut table = episode();
    table.set("Ace", Stat::Track(Id::new(0)), 2);
    table.set("Tank", Stat::Health, 0);
    table.play(Command::Give { figure: table.id("Ace"), condition: Id::new(1), rounds: None });
    assert_eq!(table.refusal(Command::NextScene), Refusal::SceneNotOver);
    table.play(Command::EndScene { outcome: Outcome::Won });
    table.play(Command::NextScene);
    assert_eq!(
        (table.game.scene, table.game.round, table.game.tracking),
        (Some(Id::new(1)), 1, Tracking::Map)
    );
    assert_eq!(
        (table.energy("Ace"), table.section("Ace"), table.figure("Ace").conditions.len()),
        (2, 6, 0)
    );
    assert_eq!(table.figure("Tank").stat(Stat::Health), Some(1));
    table.play(Command::EndScene { outcome: Outcome::Won });
    assert_eq!(table.refusal(Command::NextScene), Refusal::NoNextScene);
}

#[test]
fn a_lost_scene_leads_nowhere_and_a_restart_brings_back_how_it_began() {
    let mut table = episode();
    let set_up = scenes::set_up(&table.rules, &table.game);
    table.walk("Ace", 2);
    table.set("Ace", Stat::Track(Id::new(0)), 1);
    table.hit("Robot 1", 3);
    table.roll(&[0]);
    table.play(Command::EndScene { outcome: Outcome::Lost });
    assert_eq!(table.refusal(Command::NextScene), Refusal::NoNextScene);
    table.play(Command::Restart);
    assert_eq!((table.energy("Ace"), table.game.round, ending(&table)), (5, 1, None));
    assert_eq!(scenes::set_up(&table.rules, &table.game), set_up);
}

#[test]
fn the_set_up_list_groups_like_figures() {
    let mut pack = with_map(&[("mutant r...", 3), ("mutant r...", 3), ("robot .brb", 4)]);
    pack["scenes"][0]["map"]["blocks"] = json!([{ "link": [5, 6] }]);
    let table = Table::new(&pack);
    assert_eq!(
        scenes::set_up(&table.rules, &table.game),
        [
            "Ace and Tank in section 1.",
            "Mutant 1 and 2 (A, B) in section 3, each with Red in slot 1.",
            "Robot 1 (C) in section 4, with Blue in slots 2 and 4, Red in slot 3.",
            "A barrier on link 5–6.",
        ]
    );
}

#[test]
fn the_summary_counts_this_scene_only() {
    let mut session = session(&with_board(&["robot rrrr", "mutant ...."]).to_string(), 1);
    session.options.one_tap = true;
    for _ in 0..2 {
        session.play(&Command::Restart).unwrap();
        session.play(&ROLL).unwrap();
        session.play(&Command::Hit { enemy: session.game().board[1], damage: 3 }).unwrap();
        assert_eq!(
            scenes::summary(&session).iter().map(|it| it.1).collect::<Vec<_>>(),
            [2, 1, 1, 0]
        );
    }
}
