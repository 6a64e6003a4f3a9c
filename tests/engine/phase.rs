use engine::chance::Stream;
use engine::game::Stat;
use engine::pack::Id;
use engine::rules::forecast;
use engine::{Command, Refusal, Rules, Session};
use serde_json::json;

use crate::table::*;

#[test]
fn one_die_picks_the_slot_for_every_enemy_in_board_order() {
    let mut table = Table::of(&["mutant .r..", "robot rb..", "sentry r..."]).one_tap();
    table.roll(&[1]);
    assert_eq!(table.actions(), ["Mutant 1 Attack", "Robot 1 Roar", "Sentry 1 Attack"]);
    assert_eq!(table.dice.asked.iter().filter(|(stream, _)| *stream == Stream::Die).count(), 1);
}

#[test]
fn the_die_has_a_face_for_each_slot() {
    for slots in [2, 4, 12] {
        let mut pack = with_board(&["mutant .."]);
        pack["rules"]["slots"] = json!(slots);
        let mut table = Table::new(&pack);
        table.roll(&[slots - 1]);
        assert_eq!(table.dice.asked, [(Stream::Die, vec![1; slots])]);
        assert_eq!(table.refusal(Command::Roll { slot: Some(slots) }), Refusal::NoSuchThing);
    }
}

#[test]
fn an_empty_slot_and_an_unlisted_colour_give_the_default_action() {
    let mut table = Table::of(&["mutant ....", "mutant g..."]);
    table.roll(&[0]);
    assert_eq!(table.actions(), ["Mutant 1 Advance", "Mutant 2 Advance"]);
}

#[test]
fn an_enemy_reads_its_cube_at_the_moment_it_acts() {
    let mut table = Table::of(&["robot ....", "mutant b...", "sentry ...."]).one_tap();
    table.roll(&[0]);
    assert_eq!(table.actions(), ["Robot 1 Advance", "Mutant 1 Roar", "Sentry 1 Attack"]);
}

#[test]
fn a_real_die_is_taken_as_entered() {
    let mut table = Table::of(&["mutant ..b."]);
    table.play(Command::Roll { slot: Some(2) });
    assert_eq!(table.actions(), ["Mutant 1 Roar"]);
    assert!(table.dice.asked.is_empty());
}

#[test]
fn an_enemy_that_arrives_during_a_phase_first_acts_in_the_next() {
    let mut table = Table::of(&["mutant r..."]);
    table.roll(&[0]);
    table.play(Command::AddEnemy { card: Id::new(1) });
    table.play(Command::ResolveAll);
    assert!(table.actions().is_empty());
    table.roll(&[3]);
    assert_eq!(table.actions(), ["Mutant 1 Advance", "Robot 1 Advance"]);
}

#[test]
fn roll_is_refused_on_the_empty_board_of_a_free_game_and_while_an_attack_waits() {
    let mut free = Session::start(Rules::read(STARTER).unwrap().into(), None, 1).unwrap();
    assert_eq!(free.play(&ROLL), Err(Refusal::NoEnemies));
    let mut table = Table::of(&["mutant r..."]);
    assert_eq!(table.refusal(Command::ResolveAll), Refusal::NothingWaits);
    table.roll(&[0]);
    assert_eq!(table.refusal(ROLL), Refusal::AttackWaits);
}

#[test]
fn a_track_starts_as_the_pack_says_and_refills_each_round_up_to_its_maximum() {
    let mut pack = with_board(&["mutant ...."]);
    pack["tracks"][0]["start"] = json!(1);
    pack["tracks"][0]["refill"] = json!(2);
    pack["heroes"][1]["tracks"] = json!({ "energy": 4 });
    let mut table = Table::new(&pack);
    assert_eq!((table.energy("Ace"), table.energy("Tank")), (1, 4));
    table.roll(&[0]);
    assert_eq!((table.game.round, table.energy("Ace"), table.energy("Tank")), (2, 3, 5));
    assert_eq!(table.figure("Mutant 1").tracks, [None]);
}

#[test]
fn an_enemy_defeated_before_its_turn_does_not_act() {
    let blast =
        json!([{ "do": "change", "track": "health", "by": -5, "to": { "role": "sniper" } }]);
    let mut table =
        Table::new(&red_does(with_board(&["mutant r...", "sentry ....", "robot ...."]), blast));
    table.roll(&[0]);
    assert_eq!(table.actions(), ["Mutant 1 Attack", "Robot 1 Advance"]);
    assert_eq!(table.figure("Sentry 1").stat(Stat::Health), Some(0));
    assert_eq!(table.game.board.len(), 2);
}

#[test]
fn two_hundred_effects_are_an_action_and_one_more_is_a_loop() {
    let says = |count| json!(vec![json!({ "do": "say", "text": "Grr" }); count]);
    let board = || with_board(&["mutant r...", "mutant r..."]);
    Table::new(&red_does(board(), says(200))).roll(&[0]);
    let refusal = Table::new(&red_does(board(), says(201))).refusal_text(ROLL);
    assert_eq!(refusal, crate::table::in_a_loop("Mutant 1: Grr."));
}

#[test]
fn the_forecast_gives_each_action_its_share_of_the_slots_likeliest_first() {
    let table = Table::of(&["mutant r.gb"]);
    let chances = forecast::actions(&table.rules, &table.game, table.id("Mutant 1"));
    let chances: Vec<_> =
        chances.iter().map(|(action, odds)| format!("{action} {}", words::odds(*odds))).collect();
    assert_eq!(chances, ["Advance 50%", "Attack 25%", "Roar 25%"]);
}
