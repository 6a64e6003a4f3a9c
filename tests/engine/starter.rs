use std::sync::Arc;

use understudy::game::Pile;
use understudy::{Command, Rules, Session, narrate};

use crate::table::*;

#[test]
fn the_starter_pack_has_three_decks_of_twelve_and_a_first_scene_of_seven() {
    let session = session(STARTER, 1);
    let (rules, game) = (session.rules(), session.game());
    let decks: Vec<_> =
        rules.decks().map(|deck| (rules[deck].name.as_str(), game[deck].left())).collect();
    assert_eq!(decks, [("Mover", 12), ("Blocker", 12), ("Sniper", 12)]);
    assert_eq!((game.board.len(), game.heroes().count(), rules.cubes.len()), (7, 4, 4));
    assert!(rules.enemies.len() >= 8 && rules.species.len() >= 3);
}

#[test]
fn each_starter_attack_has_higher_numbers_than_the_one_before() {
    for role in &Rules::read(STARTER).unwrap().roles {
        let sum =
            |column: usize| role.cards.iter().map(|it| it.numbers[column] * it.copies).sum::<i32>();
        assert!(sum(0) < sum(1) && sum(1) < sum(2), "{}", role.name);
    }
}

#[test]
fn the_worked_example_plays_as_the_rules_tell_it() {
    let mut session = session(STARTER, 1);
    session.play(&Command::Roll { slot: Some(1) }).unwrap();
    assert!(narrate::step_sentences(&session).contains("Mutant 1 has Rosebud Cherry: Throw."));
    session.play(&Command::Target { targets: vec![find(session.game(), "Pilot")] }).unwrap();
    let number = session.rules().card(MOVER, session.game()[MOVER][Pile::Discards][0]).numbers[0];
    let swing = &narrate::report(&session).unwrap().deeds[0].swings[0];
    assert_eq!(
        [&swing.attack, &swing.against],
        [&format!("Throw {number}"), "Pilot’s Fortitude 3"]
    );
    assert_eq!(swing.hit, Some(number >= 3));
}

#[test]
fn a_free_game_starts_with_an_empty_board() {
    let session = Session::start(Arc::new(Rules::read(STARTER).unwrap()), None, 1).unwrap();
    assert!(session.game().board.is_empty());
}
