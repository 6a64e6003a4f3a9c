use engine::{Command, Refusal};
use serde_json::json;

use crate::table::*;

#[test]
fn undoing_and_repeating_gives_the_same_face_and_the_same_cards() {
    let mut session = session(STARTER, 3);
    session.options.one_tap = true;
    for _ in 0..40 {
        session.play(&ROLL).unwrap();
        let first = session.last_events().to_vec();
        session.undo();
        session.play(&ROLL).unwrap();
        assert_eq!(session.last_events(), first);
    }
}

#[test]
fn another_target_a_peek_or_a_shuffle_cannot_fish_for_another_card() {
    for seed in 0..50 {
        let mut session = session(&with_board(&["mutant rrrr"]).to_string(), seed);
        session.play(&ROLL).unwrap();
        let drawn = |detour: &[Command], target: &str| {
            let mut session = session.clone();
            detour.iter().for_each(|command| session.play(command).unwrap());
            session.play(&Command::Target { targets: vec![find(session.game(), target)] }).unwrap();
            session.game()[MOVER][engine::game::Pile::Discards][0]
        };
        let card = drawn(&[], "Ace");
        assert_eq!(drawn(&[], "Tank"), card);
        assert_eq!(
            drawn(&[Command::Peek { deck: SNIPER }, Command::Peek { deck: MOVER }], "Ace"),
            card
        );
        assert_eq!(drawn(&[Command::Shuffle { deck: MOVER, with_discards: true }], "Ace"), card);
    }
}

#[test]
fn undo_goes_back_through_every_state_to_the_set_up_and_no_further() {
    let mut session = session(STARTER, 5);
    session.options.one_tap = true;
    let mut states = Vec::new();
    for _ in 0..100 {
        states.push(session.game().clone());
        session.play(&ROLL).unwrap();
    }
    for state in states.iter().rev() {
        assert!(session.undo());
        assert_eq!(session.game(), state);
    }
    assert!(!session.undo());
}

#[test]
fn undo_and_redo_name_their_step_and_a_new_step_ends_redo() {
    let mut session = session(&with_board(&["mutant rrrr"]).to_string(), 1);
    session.play(&ROLL).unwrap();
    session.play(&Command::Target { targets: vec![] }).unwrap();
    session.undo();
    assert_eq!(words::step_name(session.rules(), session.to_undo().unwrap()), "Roll for round 1");
    assert_eq!(words::step_name(session.rules(), session.to_redo().unwrap()), "Attack by Mutant 1");
    session.play(&Command::ResolveAll).unwrap();
    assert!(session.to_redo().is_none());
}

#[test]
fn a_loop_is_refused_by_name_and_changes_nothing() {
    let mut pack = with_board(&["robot rrrr"]);
    pack["roles"][0]["attacks"][1]["hit"] = json!([{ "do": "attack", "attack": "hurl" }]);
    let mut session = session(&pack.to_string(), 1);
    session.play(&ROLL).unwrap();
    let before = session.clone();
    let refusal = session.play(&Command::ResolveAll).unwrap_err();
    assert!(matches!(refusal, Refusal::Loop { .. }));
    assert_eq!(
        words::refusal(session.rules(), &refusal),
        crate::table::in_a_loop("Robot 1: Hurl against Guard.")
    );
    assert_eq!((session.game(), session.steps()), (before.game(), before.steps()));
}
