//! A restart returns exactly to the moment before the first roll.

use std::sync::Arc;

use engine::game::{Event, Exit, Stat};
use engine::pack::{Id, Outcome};
use engine::rules::Outfit;
use engine::save::{self, MemoryStore, SavedGame, Store};
use engine::session::Step;
use engine::{Command, Game, Rules, Session};

use crate::formats::released_store;
use crate::table::{ROLL, STARTER, find, session};

fn play(session: &mut Session, commands: impl IntoIterator<Item = Command>) {
    session.options.one_tap = true;
    commands.into_iter().for_each(|command| session.play(&command).unwrap());
}

/// Enters a hero, and changes her and the board.
fn prepare(session: &mut Session, name: &str) {
    let outfit = Outfit { health: Some(9), training: vec![40], ..Outfit::default() };
    let own =
        Command::AddOwnHero { name: name.into(), defences: vec![2, 2], species: None, outfit };
    play(session, [own]);
    let (hero, enemy) = (find(session.game(), name), session.game().board[0]);
    play(
        session,
        [
            Command::GiveItem { hero, item: Id::new(0) },
            Command::SetStat { figure: hero, stat: Stat::Training(Id::new(1)), to: 55 },
            Command::SetStat { figure: enemy, stat: Stat::MoveBonus, to: 1 },
            Command::Peek { deck: Id::new(0) },
        ],
    );
}

/// Rolls, and then changes what a restart must take back.
fn disturb(session: &mut Session) {
    let (party, enemy) = (session.game().party.clone(), session.game().board[0]);
    play(
        session,
        [
            ROLL,
            Command::SetStat { figure: party[party.len() - 1], stat: Stat::MaxHealth, to: 77 },
            Command::SetStat { figure: party[0], stat: Stat::Defence(Id::new(0)), to: 77 },
            Command::Rename { figure: party[0], name: "Renamed".into() },
            Command::Remove { figure: party[1] },
            Command::Remove { figure: enemy },
            Command::AddEnemy { card: Id::new(0) },
        ],
    );
}

#[track_caller]
fn assert_restarts_to(session: &mut Session, before: &Game) {
    play(session, [Command::Restart]);
    let mut after = session.game().clone();
    let later = after.figures.split_off(before.figures.len());
    assert!(later.iter().all(|figure| figure.exit == Some(Exit::Withdrawn)));
    assert_eq!(after, *before);
}

fn reopened(session: Session) -> Session {
    let (store, mut game) = (MemoryStore::default(), SavedGame::new(1, "Ours".into(), session));
    game.write(&[&store], 0);
    let opened = save::open(&[&store], game.id()).unwrap();
    assert_eq!(opened.game.session.game(), game.session.game());
    opened.game.session
}

#[test]
fn it_does_so_again_and_again_in_each_scene_and_can_be_undone() {
    let mut session = session(STARTER, 1);
    for name in ["Ada", "Bo"] {
        prepare(&mut session, name);
        let before = session.game().clone();
        for _ in 0..2 {
            disturb(&mut session);
            let disturbed = session.game().clone();
            assert_restarts_to(&mut session, &before);
            session = reopened(session);
            assert!(session.undo());
            assert_eq!(*session.game(), disturbed);
            assert!(session.redo());
        }
        assert_restarts_to(&mut session, &before);
        play(&mut session, [Command::EndScene { outcome: Outcome::Won }, Command::NextScene]);
    }
}

#[test]
fn before_any_roll_it_keeps_what_was_entered_and_takes_back_what_was_played() {
    let mut session = session(STARTER, 1);
    prepare(&mut session, "Ada");
    let before = session.game().clone();
    let hit = Command::Hit { enemy: before.board[0], damage: 99 };
    play(&mut session, [hit, Command::EndScene { outcome: Outcome::Lost }]);
    assert_restarts_to(&mut session, &before);
}

#[test]
fn it_reaches_back_past_a_checkpoint() {
    let mut session = session(STARTER, 1);
    prepare(&mut session, "Ada");
    let before = session.game().clone();
    disturb(&mut session);
    let figure = before.party[0];
    play(&mut session, (1..700).map(|to| Command::SetStat { figure, stat: Stat::Experience, to }));
    assert_restarts_to(&mut reopened(session), &before);
}

#[test]
fn a_game_that_is_handed_over_takes_that_moment_along() {
    let handed_over = |session: &Session| {
        let step: Step = serde_json::from_value(serde_json::json!(session.position())).unwrap();
        Session::restore(Arc::new(Rules::read(STARTER).unwrap()), 1, vec![step], 1).unwrap()
    };
    let mut session = session(STARTER, 1);
    prepare(&mut session, "Ada");
    let before = session.game().clone();

    let mut in_first_phase = session.clone();
    in_first_phase.options.one_tap = false;
    in_first_phase.play(&Command::Roll { slot: Some(1) }).unwrap();
    assert!(in_first_phase.game().waiting.is_some());
    assert_restarts_to(&mut handed_over(&in_first_phase), &before);

    disturb(&mut session);
    assert_restarts_to(&mut reopened(handed_over(&handed_over(&session))), &before);
}

#[test]
fn a_released_save_restarts_to_where_undo_finds_its_first_roll() {
    let store = released_store();
    let mut session = save::open(&[&store], &store.get("last").unwrap()).unwrap().game.session;
    while !session.game().has_begun {
        assert!(session.undo());
    }
    let mut undone = session.clone();
    while undone.game().has_begun {
        undone.undo();
    }
    assert!(matches!(undone.to_redo().unwrap().events[0], Event::DieRolled { .. }));
    let before = Game { tracking: session.game().tracking, ..undone.game().clone() };
    assert_restarts_to(&mut session, &before);
}
