//! What happens at a table, one thing at a time.

use std::cmp::Ordering;

use engine::game::{FigureId, Stat, Tracking};
use engine::{Command, Refusal};
use live::limits::{MOST_PLAYERS, MOST_WATCHERS, RECENT_CHANGES};
use live::message::{Body, Denial};
use live::{Declined, Standing, Tap};

use crate::network::*;

/// So many players, in step in the starter's first scene with the map on. The first is the host.
pub fn table(players: usize) -> Network {
    let mut session = first_scene(include_str!("../../../../public/packs/starter.json"));
    session.play(&Command::Track { tracking: Tracking::Map }).unwrap();
    let mut network = Network::hosting(session, 1);
    (1..players).for_each(|_| _ = network.join(true, VERSION));
    network.wait(4_000);
    network.assert_in_step();
    network
}

fn figure(network: &Network, name: &str) -> FigureId {
    let game = network.devices[0].session().game();
    game.everyone().find(|id| game[*id].name == name).unwrap()
}

fn walk(network: &Network, name: &str) -> Tap {
    play(Command::Move { figures: vec![figure(network, name)], to: 2, placed: false })
}

fn set_health(network: &Network, to: i32) -> Tap {
    play(Command::SetStat { figure: figure(network, "Brute 1"), stat: Stat::MaxHealth, to })
}

/// Who played each step since the game was shared.
pub fn players(device: &Device) -> String {
    device.steps().iter().filter_map(|step| step.by.as_deref()).collect()
}

fn stale(name: &str) -> Declined {
    Declined::Denied(Denial::Stale(name.into()))
}

#[test]
fn anyone_plays_and_undoes_and_each_step_names_its_player() {
    let mut network = table(3);
    for (device, tap) in
        [(1, roll()), (0, roll()), (2, roll()), (1, Tap::Undo), (1, Tap::Undo), (2, Tap::Redo)]
    {
        network.play(device, tap);
    }
    network.assert_in_step();
    assert_eq!(players(&network.devices[2]), "10");
}

#[test]
fn two_who_tap_roll_get_one_roll() {
    for pause in [0, 300] {
        let mut network = table(3);
        network.tap(1, roll()).unwrap();
        network.wait(pause);
        let second = network.tap(2, roll());
        network.wait(1_000);
        assert_eq!(players(&network.devices[0]), "1");
        assert_eq!(second.err().or(network.devices[2].declined.pop()), Some(stale("1")));
    }
}

#[test]
fn an_impatient_thumb_rolls_once() {
    let mut network = table(2);
    (0..3).for_each(|_| network.tap(1, roll()).unwrap());
    network.wait(5_000);
    assert_eq!((players(&network.devices[0]), network.devices[1].declined.len()), ("1".into(), 0));
}

#[test]
fn two_who_move_their_own_heroes_both_succeed() {
    let mut network = table(3);
    network.tap(1, walk(&network, "Pilot")).unwrap();
    network.tap(2, walk(&network, "Medic")).unwrap();
    network.wait(1_000);
    network.assert_in_step();
    assert_eq!(players(&network.devices[0]), "12");
}

#[test]
fn a_correction_does_not_overwrite_one_that_it_has_not_seen() {
    let mut network = table(3);
    network.tap(1, set_health(&network, 20)).unwrap();
    network.tap(2, set_health(&network, 30)).unwrap();
    network.wait(1_000);
    assert_eq!(players(&network.devices[0]), "1");
    assert_eq!(network.devices[2].declined, [stale("1")]);
}

#[test]
fn the_rules_refuse_a_tap_on_its_own_device() {
    let refused = table(2).tap(1, play(Command::PlayOn));
    assert_eq!(refused, Err(Declined::Rules(Refusal::SceneNotOver)));
}

#[test]
fn another_takes_over_within_ten_seconds_and_the_sleeper_catches_up() {
    let mut network = table(3);
    network.devices[0].is_asleep = true;
    network.wait(7_000);
    assert_eq!(network.leaders().len(), 1);
    network.play(1, roll());
    network.play(2, roll());

    network.devices[0].is_asleep = false;
    assert_eq!(network.tap(0, roll()), Err(Declined::NotInStep(Standing::Connecting)));
    network.wait(3_000);
    network.assert_in_step();
    assert_eq!((players(&network.devices[0]), network.devices[0].kept.len()), ("12".into(), 0));
}

#[test]
fn a_leader_that_leaves_or_reloads_is_not_waited_for() {
    let mut network = table(3);
    network.reload(0);
    network.wait(2_500);
    network.assert_in_step();
    let leader = network.leaders()[0];
    network.devices[leader].peer.say_goodbye();
    network.publish(leader);
    network.devices[leader].is_asleep = true;
    network.wait(500);
    assert_eq!(network.leaders().len(), 1);
}

#[test]
fn a_device_that_has_missed_much_gets_the_whole_game_without_its_pack() {
    let mut network = table(2);
    network.devices[1].is_asleep = true;
    (0..RECENT_CHANGES as i32 + 5).for_each(|to| network.play(0, set_health(&network, to + 50)));
    network.play(0, Tap::Undo);
    (network.devices[1].is_asleep, network.recording) = (false, Some(Vec::new()));
    network.wait(4_000);
    network.assert_in_step();
    assert!(network.devices[1].kept.is_empty());
    let sent = network.recording.iter().flatten().map(|envelope| {
        match &envelope.content.as_ref().unwrap().body {
            Body::Part(part) => part.text.len(),
            _ => 0,
        }
    });
    assert!((1..network.devices[0].session().rules().text().len() / 2).contains(&sent.sum()));
}

#[test]
fn those_who_join_together_through_a_slow_broker_share_the_parts() {
    let mut network = table(1);
    (network.weather.shortest_delay, network.recording) = (1_700, Some(Vec::new()));
    (0..3).for_each(|_| _ = network.join(true, VERSION));
    network.wait(40_000);
    network.assert_in_step();
    let parts = network.recording.iter().flatten().filter_map(|envelope| {
        match &envelope.content.as_ref()?.body {
            Body::Part(part) => Some(part.count as usize),
            _ => None,
        }
    });
    let counts: Vec<usize> = parts.collect();
    assert!(counts.len() <= 2 * counts[0], "{counts:?}");
}

#[test]
fn out_of_touch_a_device_says_so_and_queues_no_tap() {
    let mut network = table(2);
    network.devices[1].island = 0;
    network.tap(1, roll()).unwrap();
    network.wait(9_000);
    assert_eq!(network.devices[1].declined, [Declined::Unanswered]);
    assert_eq!(network.tap(1, roll()), Err(Declined::NotInStep(Standing::OutOfTouch)));
    network.devices[1].island = 1;
    network.wait(4_000);
    network.assert_in_step();
    assert_eq!(players(&network.devices[0]), "");
}

#[test]
fn what_one_played_alone_reaches_a_table_that_has_waited() {
    let mut network = table(3);
    network.devices.iter_mut().for_each(|device| device.island = 0);
    network.wait(9_000);
    network.devices[2].peer.play_alone();
    network.play(2, roll());
    assert_eq!(network.devices[2].peer.standing(), Standing::Alone);
    network.devices.iter_mut().for_each(|device| device.island = 1);
    network.wait(5_000);
    network.assert_in_step();
    assert_eq!(players(&network.devices[0]), "2");
    assert!(network.devices.iter().all(|device| device.kept.is_empty()));
}

#[test]
fn the_table_keeps_its_game_and_one_who_played_apart_keeps_theirs_beside_it() {
    let mut network = table(3);
    network.devices[0].island = 0;
    network.wait(9_000);
    network.devices[0].peer.play_alone();
    (0..3).for_each(|_| network.play(0, roll()));
    network.play(1, roll());
    network.devices[0].island = 1;
    network.wait(6_000);
    network.assert_in_step();
    assert_eq!(players(&network.devices[0]), "1");
    assert_eq!(network.devices[0].kept[0].session.done(), network.devices[0].session().done() + 2);
    assert_eq!(network.devices[1].told_of, ["0"]);
}

#[test]
fn a_seat_that_was_not_stored_with_its_game_repeats_and_loses_nothing() {
    let mut network = table(2);
    let old_seat = network.devices[1].peer.seat.clone();
    network.play(0, roll());
    network.reload_with(1, old_seat);
    network.wait(5_000);
    network.assert_in_step();
    assert_eq!((players(&network.devices[1]), network.devices[1].kept.len()), ("0".into(), 0));
}

#[test]
fn a_host_can_keep_the_others_to_their_own_heroes_while_it_is_there() {
    let mut network = table(3);
    network.devices[0].peer.seat.restricts = true;
    network.devices[1].peer.seat.heroes = vec![figure(&network, "Pilot")];
    network.wait(2_000);
    for tap in [roll(), walk(&network, "Medic"), set_health(&network, 9), Tap::Undo] {
        assert_eq!(network.tap(1, tap), Err(Declined::Denied(Denial::Restricted)));
    }
    network.play(1, walk(&network, "Pilot"));
    network.play(1, Tap::Undo);
    network.play(0, roll());
    network.devices[0].is_asleep = true;
    network.wait(7_000);
    network.play(2, roll());
    assert_eq!(players(&network.devices[1]), "02");
}

#[test]
fn a_watcher_follows_and_never_leads() {
    let mut network = table(1);
    let watcher = network.join(false, VERSION);
    network.wait(3_000);
    network.play(0, roll());
    network.assert_in_step();
    assert_eq!(network.tap(watcher, roll()), Err(Declined::OnlyWatching));
    network.devices[0].is_asleep = true;
    network.wait(20_000);
    assert_eq!(network.devices[watcher].peer.standing(), Standing::Waiting);
}

#[test]
fn another_version_applies_nothing_and_each_side_knows_which_is_older() {
    let mut network = table(2);
    network.devices[1].version = [2, 1, 0];
    network.reload(1);
    network.wait(7_000);
    network.play(0, roll());
    assert_eq!(players(&network.devices[1]), "");
    assert_eq!(network.tap(1, roll()), Err(Declined::NotInStep(Standing::OtherVersion)));
    let versions = [0, 1].map(|index| network.devices[index].peer.members()[0].version);
    assert_eq!(versions, [Ordering::Greater, Ordering::Less]);
}

#[test]
fn a_full_table_turns_the_next_device_away_until_there_is_room() {
    for (is_player, room) in [(true, MOST_PLAYERS - 1), (false, MOST_WATCHERS)] {
        let mut network = table(1);
        (0..room).for_each(|_| _ = network.join(is_player, VERSION));
        network.wait(8_000);
        network.assert_in_step();
        let late = network.join(is_player, VERSION);
        network.wait(3_000);
        assert_eq!(network.devices[late].peer.standing(), Standing::TurnedAway(Denial::TableFull));
        network.devices[1].is_asleep = true;
        network.wait(12_000);
        assert_eq!(network.devices[late].peer.standing(), Standing::InStep);
    }
}

#[test]
fn a_clock_that_is_put_back_does_no_harm() {
    let mut network = table(2);
    network.wait(100);
    network.now -= 900_000;
    network.wait(5_000);
    network.play(1, roll());
    network.assert_in_step();
}
