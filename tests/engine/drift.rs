//! The app stays in step with the real table, and says what is true of it.

use std::sync::Arc;

use engine::game::{Pile, Stat, Tracking};
use engine::pack::{Id, Outcome};
use engine::rules::scenes::round_shown;
use engine::rules::{Outfit, SetUp};
use engine::{Command, Game, Refusal, Rules, Session};
use serde_json::{Value, json};

use crate::table::*;

const FIRST: Command = Command::Roll { slot: Some(0) };

fn played(pack: &Value, commands: impl IntoIterator<Item = Command>) -> Session {
    let mut session = session(&pack.to_string(), 1);
    session.options.one_tap = true;
    commands.into_iter().for_each(|command| session.play(&command).unwrap());
    session
}

fn names(game: &Game) -> Vec<&str> {
    game.everyone().map(|id| game[id].name.as_str()).collect()
}

fn own(name: &str) -> Command {
    let outfit = Outfit::default();
    Command::AddOwnHero { name: name.into(), defences: vec![0, 0], species: None, outfit }
}

#[test]
fn a_scene_that_waits_for_its_ending_is_still_in_its_last_round() {
    let mut pack = with_map(&[("mutant ....", 3)]);
    pack["scenes"][0]["rounds"] = json!(2);
    let mut session = played(&pack, [FIRST, FIRST, Command::EndScene { outcome: Outcome::Lost }]);
    assert_eq!(round_shown(session.rules(), session.game()), (2, Some(2)));
    assert_eq!(words::scenes::summary(&session)[0].1, 2);
    assert_eq!(words::log(&session, 1)[0].number, 2);
    session.play(&Command::PlayOn).unwrap();
    assert_eq!(round_shown(session.rules(), session.game()), (3, None));
}

#[test]
fn a_win_does_not_claim_that_a_downed_hero_arrived() {
    let mut pack = with_map(&[]);
    (pack["scenes"][0]["win"], pack["heroes"][1]["health"]) = (json!([{ "reach": 2 }]), json!(3));
    let mut table = Table::mapped(&pack);
    table.set("Tank", Stat::Health, 0);
    table.walk("Ace", 2);
    assert_eq!(
        words::scenes::ending_cause(&table.rules, &table.game, table.game.ending.unwrap()),
        "Every hero still standing is in section 2."
    );
}

#[test]
fn the_log_keeps_the_name_that_a_figure_had_then() {
    let rename = Command::Rename { figure: Id::new(2), name: "Bob".into() };
    let session = played(&with_board(&["mutant ...."]), [FIRST, rename, FIRST, Command::Restart]);
    let lines = words::log(&session, 9).into_iter().rev().flat_map(|round| round.entries);
    let moves: Vec<_> =
        lines.map(|line| line.text).filter(|text| text.ends_with("moves.")).collect();
    assert_eq!(moves, ["Mutant 1 moves.", "Bob moves."]);
}

#[test]
fn a_note_adds_up_like_changes_and_says_when_there_are_none() {
    for (effects, note) in [
        (
            json!([{ "do": "add_cube", "cube": "red", "count": 2, "to": "others" }]),
            "Robot 1: +2 Red.",
        ),
        (json!([{ "do": "remove_cube", "cube": "green" }]), "Nothing changes."),
    ] {
        let session =
            played(&red_does(with_board(&["mutant r...", "robot ...."]), effects), [FIRST]);
        let notes = words::report(&session).unwrap().actions.remove(0).notes;
        assert_eq!(notes.concat().replace('\u{a0}', " "), note);
    }
}

#[test]
fn with_the_map_off_each_sealed_door_is_an_encounter_of_its_own() {
    let rules = Arc::new(Rules::read(STARTER).unwrap());
    let mut session = Session::start(rules, Some(Id::new(1)), 1).unwrap();
    session.options.one_tap = true;
    session.play(&FIRST).unwrap();
    let doors = words::step_sentences(&session).matches("Sealed Door opens it").count();
    let pending = session.game().pending.iter();
    let barriers =
        pending.filter(|open| matches!(open.challenge.site, engine::game::Site::Barrier { .. }));
    assert!(doors > 1);
    assert_eq!(
        barriers
            .filter(|open| session.rules()[open.challenge.encounter].name == "Sealed Door")
            .count(),
        doors
    );
}

#[test]
fn dismissing_a_doors_encounter_opens_the_door() {
    let mut pack: Value = serde_json::from_str(STARTER).unwrap();
    pack["scenes"][0]["map"]["blocks"] = json!([{ "link": [1, 2], "encounter": "sealed-door" }]);
    let mut table = Table::new(&pack);
    table.play(Command::Dismiss { challenge: table.game.pending[0].challenge });
    assert_eq!(table.game.blocks, []);
}

fn marked_deck() -> Session {
    let mut pack = with_board(&["robot r...", "robot r..."]);
    pack["roles"][0]["cards"] =
        json!([{ "numbers": [1, 1], "reshuffle": true }, { "numbers": [2, 2], "copies": 3 }]);
    let set_up = SetUp {
        scene: Some(Id::new(0)),
        party: Vec::new(),
        tracking: Tracking::Heroes,
        difficulty: None,
        is_refereed: false,
    };
    let mut session = Session::set_up(Arc::new(Rules::check(&pack).unwrap()), &set_up, 1).unwrap();
    session.options.real_cards = true;
    session.play(&FIRST).unwrap();
    session.play(&Command::EnterCard { card: Some(Id::new(0)) }).unwrap();
    session
}

/// Calls the open attack a miss, and has the second enemy draw a plain card.
fn finish_phase(session: &mut Session) {
    let miss = Command::Answer { attack: 0, hit: Some(false) };
    for command in [miss.clone(), Command::EnterCard { card: Some(Id::new(1)) }, miss] {
        session.play(&command).unwrap();
    }
}

#[test]
fn a_marked_card_that_is_put_back_does_not_reshuffle() {
    for to in Pile::TO_DRAW {
        let mut session = marked_deck();
        session.play(&Command::MoveCard { deck: MOVER, from: Pile::Discards, at: 0, to }).unwrap();
        finish_phase(&mut session);
        assert_eq!((session.game()[MOVER].left(), words::card_instructions(&session)), (3, None));
    }
}

#[test]
fn players_with_real_cards_are_told_what_to_do_with_them() {
    let mut session = marked_deck();
    session.play(&Command::Answer { attack: 0, hit: None }).unwrap();
    assert!(session.game().waiting.is_some());
    assert_eq!(
        words::card_instructions(&session).unwrap(),
        "Put that card back on top of the Mover deck."
    );
    session.undo();
    finish_phase(&mut session);
    assert_eq!(words::step_notes(&session), "Shuffle the Mover deck, with its discards.");
}

#[test]
fn shuffling_a_discard_in_forgets_a_peeked_card() {
    let mut table = Table::of(&["robot r..."]).one_tap();
    table.roll(&[0]);
    table.play(Command::Peek { deck: MOVER });
    table.play(Command::MoveCard { deck: MOVER, from: Pile::Discards, at: 0, to: Pile::Pool });
    assert_eq!(table.game[MOVER][Pile::Pool].len(), 4);
}

#[test]
fn swapping_the_party_leaves_the_enemies_numbered_from_one() {
    let mut pack = with_board(&["mutant ....", "mutant ....", "mutant ...."]);
    pack["scenes"][0]["enemies"][1]["min_heroes"] = json!(2);
    pack["scenes"][0]["enemies"][2]["min_heroes"] = json!(2);
    let remove = |hero| Command::Remove { figure: Id::new(hero) };
    let more = Command::AddEnemy { card: Id::new(0) };
    let session = played(&pack, [remove(0), remove(1), own("Ada"), own("Bo"), more]);
    assert_eq!(
        names(session.game()),
        ["Mutant 1", "Mutant 2", "Mutant 3", "Mutant 4", "Ada", "Bo"]
    );
}

#[test]
fn no_two_figures_arrive_with_one_name() {
    let mut pack = with_board(&["mutant ....", "robot ...."]);
    pack["enemies"][1]["name"] = json!("Mutant");
    let session = played(
        &pack,
        [
            Command::Remove { figure: Id::new(0) },
            own("Ace"),
            Command::AddHero { card: Id::new(0) },
            Command::Rename { figure: Id::new(1), name: "Mutant 3".into() },
            Command::AddEnemy { card: Id::new(0) },
        ],
    );
    assert_eq!(
        names(session.game()),
        ["Mutant 1", "Mutant 2", "Mutant 4", "Mutant 3", "Ace", "Ace 2"]
    );
}

#[test]
fn the_table_changes_one_enemys_attack_number_even_while_it_waits() {
    let mut table = Table::of(&["robot r...", "robot r..."]);
    table.set("Robot 1", Stat::AttackBonus, 1);
    table.roll(&[0]);
    table.set("Robot 1", Stat::AttackBonus, -3);
    table.play(Command::ResolveAll);
    assert_eq!(table.attacks(), [("Ace", 2, false), ("Ace", 6, true)]);
}

#[test]
fn the_table_changes_one_enemys_range_and_move() {
    let mut pack = with_map(&[("robot r...", 3), ("mutant .r..", 6)]);
    pack["roles"][0]["attacks"][1]["range"] = json!(1);
    let mut table = Table::mapped(&red_does(pack, json!([{ "do": "move", "toward": "hero" }])));
    table.roll(&[0]);
    assert_eq!(table.attacks(), []);
    table.set("Robot 1", Stat::RangeBonus, 1);
    table.set("Mutant 1", Stat::MoveBonus, 2);
    table.roll(&[0]);
    assert_eq!(table.attacks().len(), 1);
    table.roll(&[1]);
    assert_eq!(table.section("Mutant 1"), 2);
}

#[test]
fn an_enemy_comes_back_as_it_was_and_takes_back_the_win() {
    let mut pack = with_board(&["mutant rb..", "robot ...."]);
    pack["scenes"][0]["win"] = json!([{ "defeat": "mutant" }]);
    let mut table = Table::new(&pack);
    let (before, figure) = (table.game.clone(), table.id("Mutant 1"));
    assert_eq!(table.refusal(Command::BringBack { figure, health: 3 }), Refusal::NoSuchThing);
    table.hit("Mutant 1", 3);
    assert!(table.game.ending.is_some());
    table.play(Command::BringBack { figure, health: 3 });
    assert_eq!(table.game, before);
}

#[test]
fn experience_is_not_spent_on_an_ability_that_the_hero_cannot_use() {
    let mut pack = pack();
    pack["abilities"] =
        json!([{ "id": "yell", "name": "Yell", "effects": [{ "do": "say", "text": "Hey." }] }]);
    let mut table = Table::new(&pack);
    let (hero, ability) = (table.id("Ace"), Id::new(0));
    table.set("Ace", Stat::Experience, 1);
    assert_eq!(
        table.refusal_text(Command::Train { hero, ability }),
        "Ace does not know Yell, so training would do nothing. Learn it first."
    );
    table.play(Command::Teach { hero, ability, knows: true });
    table.play(Command::Train { hero, ability });
}
