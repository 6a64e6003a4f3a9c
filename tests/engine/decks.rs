use engine::game::{Event, Pile, Shuffle};
use engine::{Command, Refusal};
use serde_json::json;

use crate::table::*;

fn shuffles(table: &Table) -> Vec<Shuffle> {
    let why =
        |event: &Event| if let Event::DeckShuffled { why, .. } = event { Some(*why) } else { None };
    table.events.iter().filter_map(why).collect()
}

fn numbers(table: &Table) -> Vec<i32> {
    table.attacks().iter().map(|attack| attack.1).collect()
}

#[test]
fn enemies_of_a_role_share_a_deck_and_other_roles_do_not() {
    let mut table = Table::of(&["mutant r...", "robot r...", "sentry r..."]).one_tap();
    table.roll(&[0]);
    assert_eq!(numbers(&table), [2, 6, 1]);
    assert_eq!((table.game[MOVER].left(), table.game[SNIPER].left()), (2, 1));
}

#[test]
fn a_role_may_draw_from_another_roles_deck() {
    let mut pack = with_board(&["mutant r...", "sentry r..."]);
    pack["roles"][1]["cards"] = json!([]);
    pack["roles"][1]["deck"] = json!("mover");
    let mut table = Table::new(&pack).one_tap();
    table.roll(&[0]);
    assert_eq!(table.pile(MOVER, Pile::Discards), [3, 2]);
    assert_eq!(table.refusal(Command::Peek { deck: SNIPER }), Refusal::NoSuchThing);
}

#[test]
fn a_deck_that_runs_out_in_mid_phase_is_reshuffled_at_the_next_draw() {
    let mut table = Table::of(&["sentry rr..", "sentry rr..", "sentry r..."]).one_tap();
    table.roll(&[0]);
    assert_eq!((numbers(&table), shuffles(&table)), (vec![1, 9, 1], vec![Shuffle::RanOut]));
    assert_eq!(table.pile(SNIPER, Pile::Pool), [9]);
}

#[test]
fn a_deck_is_not_reshuffled_just_for_being_empty() {
    let mut table = Table::of(&["sentry r...", "sentry r..."]).one_tap();
    table.roll(&[0]);
    assert_eq!((table.game[SNIPER].left(), shuffles(&table)), (0, vec![]));
}

#[test]
fn a_one_card_deck_gives_that_card_every_time() {
    let mut pack = with_board(&["sentry r...", "sentry r...", "sentry r..."]);
    pack["roles"][1]["cards"] = json!([{ "numbers": [7] }]);
    let mut table = Table::new(&pack).one_tap();
    table.roll(&[0]);
    assert_eq!((numbers(&table), shuffles(&table).len()), (vec![7, 7, 7], 2));
}

#[test]
fn with_an_empty_deck_the_attack_is_dropped_and_the_phase_goes_on() {
    let mut pack = with_board(&["sentry r...", "mutant ...."]);
    pack["roles"][1]["cards"] = json!([]);
    let mut table = Table::new(&pack);
    table.roll(&[0]);
    assert!(
        table.events.iter().any(|it| matches!(it, Event::AttackDropped { no_cards: true, .. }))
    );
    assert_eq!((table.actions().len(), table.game.round), (2, 2));
    assert_eq!(table.refusal(Command::Peek { deck: SNIPER }), Refusal::NoUnknownCards);
}

#[test]
fn a_marked_card_reshuffles_its_deck_at_the_end_of_the_phase_and_not_before() {
    let mut pack = with_board(&["mutant r...", "mutant rr.."]);
    pack["roles"][0]["cards"][0]["reshuffle"] = json!(true);
    let mut table = Table::new(&pack);
    table.roll(&[0]);
    table.target(&["Ace"], &[0]);
    assert_eq!(table.game[MOVER].left(), 3);
    table.target(&["Ace"], &[0]);
    assert_eq!((table.game[MOVER].left(), shuffles(&table)), (4, vec![Shuffle::MarkedCard]));
    table.roll(&[1]);
    table.target(&["Ace"], &[1]);
    assert_eq!((table.game[MOVER].left(), shuffles(&table)), (3, vec![]));
}

#[test]
fn a_marked_card_that_is_returned_reshuffles_nothing() {
    let mut pack = with_board(&["mutant r..."]);
    pack["roles"][0]["cards"][0]["reshuffle"] = json!(true);
    pack["heroes"] = json!([]);
    let mut table = Table::new(&pack);
    table.roll(&[0, 0]);
    table.play(Command::Answer { attack: 0, hit: None });
    assert_eq!((table.pile(MOVER, Pile::Top), shuffles(&table)), (vec![2], vec![]));
}

#[test]
fn peeked_cards_are_drawn_in_the_order_seen() {
    let mut table = Table::of(&["mutant r...", "mutant r..."]).one_tap();
    table.try_play(Command::Peek { deck: MOVER }, &[3]).unwrap();
    table.try_play(Command::Peek { deck: MOVER }, &[1]).unwrap();
    table.roll(&[0]);
    assert_eq!(numbers(&table), [4, 3]);
}

#[test]
fn a_card_put_on_top_comes_first_one_at_the_bottom_last_and_a_removed_one_never() {
    let mut table = Table::of(&["mutant r..."; 4]).one_tap();
    for (at, to) in [(0, Pile::Bottom), (1, Pile::Top), (1, Pile::Removed)] {
        table.play(Command::MoveCard { deck: MOVER, from: Pile::Pool, at, to });
    }
    table.roll(&[0]);
    assert_eq!(numbers(&table), [4, 3, 2, 2]);
    assert_eq!((table.game[MOVER].size(), table.pile(MOVER, Pile::Removed)), (3, vec![4]));
    table.play(Command::MoveCard { deck: MOVER, from: Pile::Removed, at: 0, to: Pile::Pool });
    assert_eq!(table.game[MOVER].size(), 4);
}

#[test]
fn a_shuffle_forgets_known_cards_and_takes_the_discards_only_if_asked() {
    let mut table = Table::of(&["mutant r..."]).one_tap();
    table.roll(&[0]);
    table.play(Command::Peek { deck: MOVER });
    table.play(Command::Shuffle { deck: MOVER, with_discards: false });
    assert_eq!(table.pile(MOVER, Pile::Pool), [3, 4, 4]);
    table.play(Command::Shuffle { deck: MOVER, with_discards: true });
    assert_eq!(table.pile(MOVER, Pile::Pool), [2, 3, 4, 4]);
}
