//! Seeded evenings of six devices on a bad network. `SCHEDULES=10000` runs more of them.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use engine::game::Stat;
use engine::{Command, Session};
use live::Tap;
use rand::RngExt;

use crate::network::*;

const DEVICES: usize = 6;
const MISHAPS: usize = 120;

/// How much of each kind of thing the schedules have brought about.
#[derive(Debug, Default)]
struct Totals {
    acknowledged: usize,
    declined: usize,
    kept_games: usize,
    changes_of_leader: usize,
}

fn any_tap(network: &mut Network, index: usize) -> Tap {
    let figures: Vec<_> = network.devices[index].session().game().everyone().collect();
    let figure = figures[network.random.random_range(0..figures.len())];
    match network.random.random_range(0..12) {
        0 => Tap::Undo,
        1 => Tap::Redo,
        2 => play(Command::Restart),
        3..6 => roll(),
        _ => play(Command::SetStat {
            figure,
            stat: Stat::MaxHealth,
            to: network.random.random_range(5..900),
        }),
    }
}

fn mishap(network: &mut Network, number: usize) {
    let index = network.random.random_range(0..DEVICES);
    let leader = network.leaders().first().copied().unwrap_or(index);
    match network.random.random_range(0..60) {
        0 => network.devices[index].is_asleep = true,
        1 => network.devices[leader].is_asleep = true,
        2..6 => network.devices[index].is_asleep = false,
        6 => network.reload(index),
        7 => network.reload(leader),
        8 => network.devices[index].island = 0,
        9 => {
            for device in &mut network.devices {
                device.island = network.random.random_range(1..3);
            }
        }
        10 | 11 => network.devices.iter_mut().for_each(|device| device.island = 1),
        12 | 13 => network.devices[index].peer.play_alone(),
        _ if network.devices[index].is_asleep || network.devices[index].game.is_none() => {}
        _ => {
            // The step keeps the name, which so tells every tap from every other.
            network.devices[index].peer.seat.name = format!("tap {number}");
            let tap = any_tap(network, index);
            _ = network.tap(index, tap);
        }
    }
}

fn run(session: &Session, seed: u64, totals: &mut Totals) {
    let mut network = Network::hosting(session.clone(), seed);
    for index in 1..DEVICES {
        network.join(index < DEVICES - 1 || seed.is_multiple_of(2), VERSION);
    }
    network.weather = Weather {
        longest_delay: [0, 80, 400, 2_000][network.random.random_range(0..4)],
        loss: [0.0, 0.02, 0.1, 0.3][network.random.random_range(0..4)],
        duplicates: 0.1,
        shortest_delay: 0,
    };
    let mut leader = 0;
    for number in 0..MISHAPS {
        mishap(&mut network, number);
        let pause = [0, 20, 700, 1_500][network.random.random_range(0..4)];
        network.wait(pause);
        if let [only] = network.leaders()[..] {
            totals.changes_of_leader += usize::from(std::mem::replace(&mut leader, only) != only);
        }
    }
    network.weather = Weather { longest_delay: 20, ..Weather::default() };
    network.devices.iter_mut().for_each(|device| (device.island, device.is_asleep) = (1, false));
    network.wait(20_000);
    network.assert_in_step();
    check_taps(&network, totals);
}

fn check_taps(network: &Network, totals: &mut Totals) {
    let applied = || network.devices.iter().flat_map(|device| &device.applied);
    let mut played = HashSet::new();
    for (change, ..) in applied().filter(|(_, has_led, _)| *has_led) {
        assert!(played.insert(&change.by), "{} was played twice", change.by);
    }

    let kept: Vec<_> = network.devices.iter().flat_map(|device| &device.kept).collect();
    let mut standing = HashSet::new();
    for session in kept.iter().map(|game| &game.session).chain([network.devices[0].session()]) {
        let names: Vec<_> = session.steps().iter().filter_map(|step| step.by.as_ref()).collect();
        assert_eq!(names.len(), names.iter().collect::<HashSet<_>>().len());
        standing.extend(names);
    }
    let undone: HashSet<_> = applied().filter_map(|(.., undone)| undone.as_ref()).collect();
    for (change, ..) in
        applied().filter(|(change, ..)| change.is_own && matches!(change.tap, Tap::Play(..)))
    {
        assert!(
            standing.contains(&change.by) || undone.contains(&change.by),
            "{} is lost",
            change.by
        );
        totals.acknowledged += 1;
    }
    totals.kept_games += kept.len();
    totals.declined += network.devices.iter().map(|device| device.declined.len()).sum::<usize>();
}

#[test]
fn every_evening_ends_on_one_history_with_no_step_lost_or_played_twice() {
    let count = std::env::var("SCHEDULES").map_or(300, |count| count.parse().unwrap());
    let session = first_scene(include_str!("../../../../public/packs/template.json"));
    let mut totals = Totals::default();
    for seed in 0..count {
        let outcome = catch_unwind(AssertUnwindSafe(|| run(&session, seed as u64, &mut totals)));
        assert!(outcome.is_ok(), "with seed {seed}");
    }
    println!("{count} schedules: {totals:?}");
    let Totals { acknowledged, declined, kept_games, changes_of_leader } = totals;
    assert!(
        acknowledged > 10 * count
            && declined > count
            && kept_games > count
            && changes_of_leader > count
    );
}
