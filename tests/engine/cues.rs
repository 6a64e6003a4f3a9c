use engine::game::{Stat, Tracking};
use engine::pack::Id;
use engine::rules::cues;
use engine::{Command, Refusal};
use serde_json::{Value, json};

use crate::table::*;

fn cue(when: Value, effect: Value) -> Value {
    json!({ "id": "cue", "name": "Stirred", "when": when, "effects": [effect] })
}

/// The Mutant's card gains a blue cube when `when` happens.
fn on_mutant(mut pack: Value, when: Value) -> Value {
    pack["enemies"][0]["cues"] = json!([cue(when, json!({ "do": "add_cube", "cube": "blue" }))]);
    pack
}

fn three() -> Value {
    with_board(&["mutant ....", "mutant ....", "robot ...."])
}

fn all_cubes(table: &Table) -> [String; 3] {
    ["Mutant 1", "Mutant 2", "Robot 1"].map(|name| table.cubes(name))
}

#[test]
fn a_hit_costs_health_and_fires_that_enemys_cue_with_its_cause_in_the_log() {
    let mut table = Table::new(&on_mutant(three(), json!("hit")));
    table.hit("Mutant 2", 1);
    assert_eq!(
        table.told(),
        "Mutant 2 is hit. Mutant 2’s Health falls from 3 to 2. Cue for Mutant 2: Stirred. Mutant 2 gains Blue in slot 1."
    );
    table.hit("Robot 1", 1);
    table.set("Mutant 1", Stat::Health, 1);
    assert_eq!(all_cubes(&table), ["....", "b...", "...."]);
}

#[test]
fn when_an_ally_is_defeated_every_other_enemy_is_cued() {
    let mut pack = three();
    pack["cues"] = json!([cue(json!("ally_defeated"), json!({ "do": "add_cube", "cube": "red" }))]);
    let mut table = Table::new(&pack);
    table.hit("Mutant 1", 9);
    assert_eq!(all_cubes(&table), ["....", "r...", "r..."]);
    table.play(Command::Remove { figure: table.id("Robot 1") });
    assert_eq!(table.cubes("Mutant 2"), "r...");
}

#[test]
fn a_defeated_enemy_has_a_last_word() {
    let mut pack = three();
    pack["enemies"][1]["cues"] = json!([cue(
        json!("defeated"),
        json!({ "do": "add_cube", "cube": "green", "to": "others" })
    )]);
    let mut table = Table::new(&pack);
    table.hit("Robot 1", 3);
    assert_eq!(all_cubes(&table), ["g...", "g...", "...."]);
}

#[test]
fn an_attack_that_hits_or_misses_fires_its_cue_after_its_own_effects() {
    for (when, card, cubes) in
        [("attack_hits", 2, "rb.."), ("attack_hits", 0, "rg.."), ("attack_misses", 0, "rgb.")]
    {
        let mut table = Table::new(&on_mutant(with_board(&["mutant r..."]), json!(when))).one_tap();
        table.roll(&[0, 0, card]);
        assert_eq!(table.cubes("Mutant 1"), cubes);
    }
}

#[test]
fn a_blocked_move_fires_its_cue_and_with_the_map_off_the_players_report_it() {
    let pack =
        red_does(with_map(&[("mutant r...", 3)]), json!([{ "do": "move", "toward": "hero" }]));
    let mut table = Table::mapped(&on_mutant(pack, json!("move_blocked")));
    table.play(Command::Block { link: [1, 2], rounds: None });
    for cubes in ["r...", "rb.."] {
        table.roll(&[0]);
        assert_eq!(table.cubes("Mutant 1"), cubes);
    }
    table.play(Command::Track { tracking: Tracking::Heroes });
    table.play(Command::MoveBlocked { enemy: table.id("Mutant 1") });
    assert_eq!(table.cubes("Mutant 1"), "rbb.");
}

#[test]
fn round_cues_fire_as_their_round_starts_for_each_copy_of_a_card() {
    for (when, counts) in [
        (json!({ "round": 1 }), [1, 1, 1, 1]),
        (json!({ "round": 3 }), [0, 0, 1, 1]),
        (json!({ "every": 2 }), [0, 1, 1, 2]),
    ] {
        let mut table = Table::new(&on_mutant(three(), when));
        for count in counts {
            assert_eq!(
                all_cubes(&table).map(|cubes| cubes.matches('b').count()),
                [count, count, 0]
            );
            table.roll(&[3]);
        }
    }
}

#[test]
fn a_hero_who_enters_or_crosses_a_section_fires_its_cue_and_is_its_target() {
    let mut pack = with_map(&[("mutant ....", 6)]);
    pack["scenes"][0]["cues"] = json!([cue(
        json!({ "enters": 2 }),
        json!({ "do": "change", "track": "energy", "by": -1 })
    )]);
    let mut table = Table::mapped(&pack);
    table.walk("Ace", 3);
    table.walk("Mutant 1", 2);
    table.play(Command::Move { figures: vec![table.id("Tank")], to: 2, placed: true });
    assert_eq!((table.energy("Ace"), table.energy("Tank")), (4, 5));

    assert_eq!(cues::buttons(&table.rules, &table.game), []);
    table.play(Command::Track { tracking: Tracking::Heroes });
    table.play(Command::Cue { cue: Id::new(0) });
    table.assert_told("The target loses 1 Energy.");
}

#[test]
fn cues_with_one_id_share_a_button_and_a_once_cue_is_then_gone() {
    let mut pack = on_mutant(three(), json!("button"));
    pack["cues"] =
        json!([cue(json!("button"), json!({ "do": "add_cube", "cube": "red", "to": "enemies" }))]);
    pack["cues"][0]["once"] = json!(true);
    pack["enemies"][0]["cues"][0]["once"] = json!(true);
    let mut table = Table::new(&pack);
    assert_eq!(cues::buttons(&table.rules, &table.game), [Id::new(0)]);
    table.play(Command::Cue { cue: Id::new(0) });
    assert_eq!(all_cubes(&table), ["rb..", "rb..", "r..."]);
    assert_eq!(table.refusal(Command::Cue { cue: Id::new(0) }), Refusal::NoSuchThing);
}

#[test]
fn a_raised_cue_runs_before_the_next_effect() {
    let effects =
        json!([{ "do": "raise_cue", "cue": "cue" }, { "do": "add_cube", "cube": "green" }]);
    let mut table =
        Table::new(&on_mutant(red_does(with_board(&["mutant r..."]), effects), json!("raised")));
    assert_eq!(cues::buttons(&table.rules, &table.game), []);
    table.roll(&[0]);
    assert_eq!(table.cubes("Mutant 1"), "rbg.");
}

#[test]
fn a_cue_of_another_scene_does_not_fire() {
    let mut pack = three();
    let cues = json!([cue(json!("hit"), json!({ "do": "add_cube", "cube": "red" }))]);
    pack["scenes"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "id": "other", "name": "Other", "cues": cues }));
    let mut table = Table::new(&pack);
    table.hit("Robot 1", 1);
    assert_eq!(table.cubes("Robot 1"), "....");
}

#[test]
fn a_cue_can_attack_outside_the_phase_and_the_round_stays() {
    let mut pack = three();
    pack["enemies"][0]["cues"] =
        json!([cue(json!("hit"), json!({ "do": "attack", "attack": "hurl" }))]);
    let mut table = Table::new(&pack);
    table.hit("Mutant 2", 1);
    assert_eq!(table.waiting_enemy(), Some("Mutant 2"));
    table.target(&["Ace"], &[]);
    assert_eq!((table.energy("Ace"), table.game.round), (4, 1));
}

#[test]
fn a_cue_that_raises_itself_is_refused_by_name_and_changes_nothing() {
    let mut pack = three();
    pack["cues"] = json!([cue(json!("button"), json!({ "do": "raise_cue", "cue": "cue" }))]);
    let mut session = session(&pack.to_string(), 1);
    let before = session.game().clone();
    let refusal = session.play(&Command::Cue { cue: Id::new(0) }).unwrap_err();
    assert_eq!(
        (words::refusal(session.rules(), &refusal), session.game()),
        (crate::table::in_a_loop("Stirred: Cue: Stirred."), &before)
    );
}

#[test]
fn each_cue_has_two_hundred_effects_of_its_own() {
    let mut pack = on_mutant(three(), json!("button"));
    pack["enemies"][0]["cues"][0]["effects"] =
        json!(vec![json!({ "do": "say", "text": "Grr" }); 200]);
    let mut table = Table::new(&pack);
    table.play(Command::Cue { cue: Id::new(0) });
    assert_eq!(table.told().matches("Grr").count(), 400);
}
