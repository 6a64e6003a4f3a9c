//! A game without a board: the rules of the heroes' turns, and overruling them.

use std::sync::Arc;

use design::link::{self, LinkPayload};
use engine::game::{FigureId, Tracking};
use engine::pack::Id;
use engine::rules::referee::{Allowance, allowance};
use engine::rules::{SetUp, Source};
use engine::{Command, Rules, Session};

use crate::table::*;

pub fn refereed(pack: &str, scene: usize, seed: u64) -> Session {
    let rules = Arc::new(Rules::read(pack).unwrap());
    let set_up = SetUp { is_refereed: true, ..SetUp::usual(&rules, Some(Id::new(scene))) };
    Session::set_up(rules, &set_up, seed).unwrap()
}

fn id(session: &Session, name: &str) -> FigureId {
    find(session.game(), name)
}

fn walk(session: &Session, name: &str, to: i32) -> Command {
    Command::Move { figures: vec![id(session, name)], to, placed: false }
}

fn zap(session: &Session, name: &str, target: &str) -> Command {
    let mut abilities = Id::each(&session.rules().abilities);
    let source = Source::Ability(abilities.find(|(_, ability)| ability.id == "zap").unwrap().0);
    Command::Use { user: id(session, name), source, targets: vec![id(session, target)], face: None }
}

fn refusal(session: &Session, command: &Command) -> String {
    words::refusal(session.rules(), &session.clone().play(command).unwrap_err())
}

fn left(session: &Session, name: &str) -> (i32, i32) {
    let Allowance { moves, actions } =
        allowance(session.rules(), session.game(), id(session, name));
    (moves, actions)
}

fn log(session: &Session) -> Vec<String> {
    words::log(session, 9)
        .into_iter()
        .flat_map(|round| round.entries)
        .map(|entry| entry.text)
        .collect()
}

#[test]
fn a_hero_has_one_move_and_one_action_in_each_round() {
    let mut session = refereed(STARTER, 0, 1);
    assert_eq!(session.game().tracking, Tracking::Map);
    session.play(&walk(&session, "Pilot", 2)).unwrap();
    assert_eq!((left(&session, "Pilot"), left(&session, "Medic")), ((0, 1), (1, 1)));
    assert_eq!(
        refusal(&session, &walk(&session, "Pilot", 4)),
        "Pilot has no move left in this round."
    );
    let zaps = zap(&session, "Pilot", "Brute 1");
    session.play(&zaps).unwrap();
    assert_eq!(refusal(&session, &zaps), "Pilot has no action left in this round.");
    session.undo();
    assert_eq!(left(&session, "Pilot"), (0, 1));

    session.play(&Command::Roll { slot: Some(3) }).unwrap();
    assert_eq!((session.game().round, left(&session, "Pilot")), (2, (1, 1)));
}

#[test]
fn the_walk_to_the_lift_in_one_tap_is_refused_only_without_a_board() {
    let mut session = refereed(STARTER, 0, 1);
    let all = Command::Move { figures: session.game().heroes().collect(), to: 8, placed: false };
    assert_eq!(refusal(&session, &all), "Section 8 is 4 moves away, and Pilot has 1 move left.");
    session.play(&Command::Referee { is_on: false }).unwrap();
    session.play(&all).unwrap();
    assert!(session.game().ending.is_some());
}

#[test]
fn range_is_kept_and_enemies_move_only_by_their_cards() {
    let session = refereed(STARTER, 0, 1);
    assert_eq!(
        refusal(&session, &zap(&session, "Pilot", "Warden 1")),
        "Warden 1 is too far from Pilot."
    );
    assert_eq!(
        refusal(&session, &walk(&session, "Warden 1", 8)),
        "Warden 1 moves only by its own card."
    );
}

#[test]
fn an_overrule_is_played_and_logged_with_the_rule_that_it_broke() {
    let mut session = refereed(STARTER, 0, 1);
    session.play(&Command::Overrule(Box::new(walk(&session, "Pilot", 4)))).unwrap();
    assert_eq!(session.game()[id(&session, "Pilot")].section, Some(4));
    let overruled = "Overruled: Section 4 is 2 moves away, and Pilot has 1 move left.";
    assert!(log(&session).contains(&overruled.to_owned()), "{:?}", log(&session));

    session.play(&Command::Hit { enemy: id(&session, "Brute 1"), damage: 1 }).unwrap();
    assert_eq!(
        log(&session).iter().filter(|line| *line == "The table overruled the app.").count(),
        1
    );
}

#[test]
fn what_cannot_be_done_at_all_cannot_be_overruled() {
    let session = refereed(STARTER, 0, 1);
    let nowhere = walk(&session, "Pilot", 99);
    assert_eq!(
        refusal(&session, &Command::Overrule(Box::new(nowhere.clone()))),
        refusal(&session, &nowhere)
    );
}

#[test]
fn a_link_carries_the_spent_turns_and_a_restart_takes_them_back() {
    let mut session = refereed(STARTER, 0, 1);
    session.play(&walk(&session, "Pilot", 2)).unwrap();
    session.play(&Command::Rename { figure: id(&session, "Medic"), name: "Ash".into() }).unwrap();
    let payload = LinkPayload::Game { name: "Game".into(), session: Box::new(session.clone()) };
    let Ok(LinkPayload::Game { session: linked, .. }) = link::read(&link::write(&payload, ""), "")
    else {
        panic!()
    };
    for mut session in [session, *linked] {
        assert_eq!(left(&session, "Pilot"), (0, 1));
        session.play(&Command::Restart).unwrap();
        assert!(session.game().is_refereed);
        assert_eq!(
            (session.game()[id(&session, "Pilot")].section, left(&session, "Pilot")),
            (Some(1), (1, 1))
        );
    }
}

#[test]
fn the_next_scene_is_refereed_too() {
    let mut session = refereed(FANTASY, 0, 1);
    session.play(&Command::EndScene { outcome: engine::pack::Outcome::Won }).unwrap();
    session.play(&Command::NextScene).unwrap();
    assert!(session.game().is_refereed && session.game().map(session.rules()).is_some());
}
