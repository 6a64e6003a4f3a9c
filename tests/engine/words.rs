use engine::game::Tracking;
use engine::pack::Id;
use engine::rules::forecast;
use engine::{Command, Session};
use words::Tone;

use crate::table::*;

const SLOT_1: Command = Command::Roll { slot: Some(0) };

/// A game whose Mover deck is one card.
fn game(enemies: &[&str]) -> Session {
    let mut pack = with_board(enemies);
    pack["roles"][0]["cards"] = serde_json::json!([{ "numbers": [4, 7] }]);
    session(&pack.to_string(), 1)
}

fn attack(session: &mut Session, target: &str) {
    session.play(&Command::Target { targets: vec![find(session.game(), target)] }).unwrap();
}

#[test]
fn the_log_tells_each_roll_card_and_reshuffle() {
    let mut session = game(&["mutant r...", "mutant r...", "robot ...."]);
    session.play(&SLOT_1).unwrap();
    attack(&mut session, "Ace");
    attack(&mut session, "Tank");
    let round = &words::log(&session, 1)[0];
    let sentences: Vec<_> = round.entries.iter().map(|entry| entry.text.as_str()).collect();
    assert_eq!(
        sentences,
        [
            "Your die shows 1.",
            "Mutant 1 has Red: Attack.",
            "Drawn: Mover card 4/7.",
            "Throw 4 vs Ace’s Guard 3: a hit.",
            "Ace’s Energy falls from 5 to 4.",
            "Mutant 2 has Red: Attack.",
            "The Mover deck has run out, and is reshuffled.",
            "Drawn: Mover card 4/7.",
            "Throw 4 vs Tank’s Guard 5: a miss.",
            "Mutant 2 gains Green in slot 2.",
            "Robot 1 has an empty slot: Advance.",
            "Robot 1 moves.",
        ]
    );
}

#[test]
fn two_equal_rolls_are_two_rounds_of_the_log() {
    let mut session = game(&["mutant ...."]);
    session.play(&SLOT_1).unwrap();
    session.play(&SLOT_1).unwrap();
    let log = words::log(&session, 10);
    let heads: Vec<_> = log.iter().map(|round| (round.number, round.entries[0].tone)).collect();
    assert_eq!(heads, [(2, Tone::Roll), (1, Tone::Roll), (0, Tone::Table)]);
}

#[test]
fn the_report_says_why_and_flags_an_action_that_changed() {
    let mut session = game(&["robot b...", "mutant ....", "sentry g..."]);
    session.play(&SLOT_1).unwrap();
    assert_eq!(
        words::question(&session).unwrap().split('.').next(),
        Some("Mutant 1’s Throw waits for a target")
    );
    attack(&mut session, "Ace");
    let actions = words::report(&session).unwrap().actions;
    assert_eq!(
        actions.iter().map(|action| action.changed).collect::<Vec<_>>(),
        [false, true, false]
    );
    assert_eq!(actions[0].notes, ["Mutant 1, Sentry 1: +1 Red."]);
    assert_eq!(
        [&actions[1].attacks[0].attack, &actions[1].attacks[0].against],
        ["Throw 4", "Ace’s Guard 3"]
    );
    assert_eq!(actions[1].notes, ["Ace: −1 Energy."]);
}

#[test]
fn results_stay_until_the_players_next_change_something() {
    let mut session = game(&["mutant ...."]);
    session.play(&SLOT_1).unwrap();
    assert!(words::report(&session).unwrap().is_fresh);
    session.play(&Command::AddEnemy { card: Id::new(0) }).unwrap();
    assert!(!words::report(&session).unwrap().is_fresh);
}

#[test]
fn with_enemies_only_the_number_comes_with_the_hit_and_miss_text() {
    let mut session = game(&["mutant r..."]);
    session.play(&Command::Track { tracking: Tracking::Enemies }).unwrap();
    session.play(&SLOT_1).unwrap();
    let action = &words::report(&session).unwrap().actions[0];
    assert_eq!([&action.attacks[0].attack, &action.attacks[0].against], ["Throw 4", "Guard"]);
    assert_eq!(
        words::outcomes(session.rules(), action.attacks[0].drawn),
        "Hit: The target loses 1 Energy. Miss: It gains 1 Green."
    );
}

#[test]
fn the_harm_of_a_phase_is_what_it_did_to_the_party() {
    let mut session = game(&["mutant r...", "mutant r..."]);
    session.play(&SLOT_1).unwrap();
    attack(&mut session, "Ace");
    attack(&mut session, "Tank");
    assert_eq!(words::party_notes(&session), "Ace: −1 Energy.");
}

#[test]
fn a_cue_between_phases_is_news_and_so_is_the_attack_that_it_makes() {
    let mut pack = with_board(&["robot ...."]);
    pack["roles"][0]["cards"] = serde_json::json!([{ "numbers": [4, 7] }]);
    pack["cues"] = serde_json::json!([{ "id": "riposte", "name": "Riposte", "when": "hit", "effects": [{ "do": "attack", "attack": "hurl" }] }]);
    let mut session = session(&pack.to_string(), 1);
    session.play(&Command::Hit { enemy: session.game().board[0], damage: 1 }).unwrap();
    assert_eq!(words::step_notes(&session), "Riposte.");
    attack(&mut session, "Ace");
    assert_eq!(words::step_notes(&session), "Hurl 7 vs Ace’s Guard 3: a hit. Ace: −1 Energy.");
}

#[test]
fn the_report_knows_what_came_before_the_first_attack() {
    let effects = serde_json::json!([{ "do": "move", "toward": "hero" }, { "do": "attack", "attack": "hurl" }]);
    let mut session = session(&red_does(with_board(&["mutant r..."]), effects).to_string(), 1);
    session.play(&SLOT_1).unwrap();
    attack(&mut session, "Ace");
    let action = &words::report(&session).unwrap().actions[0];
    let (early, late) = action.notes.split_at(action.early_notes);
    assert_eq!([early, late], [["Move toward the nearest hero."], ["Ace: −1 Energy."]]);
}

#[test]
fn an_attack_that_repeats_is_said_once() {
    let said = |count| {
        let hurl = serde_json::json!({ "do": "attack", "attack": "hurl" });
        let pack = red_does(with_board(&["mutant r..."]), vec![hurl; count].into());
        let session = session(&pack.to_string(), 1);
        let (rules, game) = (session.rules(), session.game());
        let enemy = game.board[0];
        let (action, _) = forecast::action(rules, game, enemy, game[enemy].slots[0]).unwrap();
        words::effects(rules, action.effects.id())
    };
    assert_eq!(said(1), "Hurl against Guard.");
    assert_eq!(said(2), "Hurl against Guard, twice.");
    assert_eq!(said(3), "Hurl against Guard, 3 times.");
}
