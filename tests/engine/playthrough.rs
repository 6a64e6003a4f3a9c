//! The bundled scenes, played by the simulator.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use engine::Rules;
use engine::game::{Event, How, Stat};
use engine::pack::{Cube, Enemy, Id};
use lab::{Experiment, Policy, Tally, Terms};

use crate::table::*;

/// The packs were tuned on other seeds.
const SEED: u32 = 4747;
const TRIALS: u32 = 300;

struct Played {
    rules: Arc<Rules>,
    /// By scene, and then for parties of 1 to 4, under `objective`.
    tallies: Vec<[Tally; 4]>,
}

static PACKS: LazyLock<[Played; 2]> = LazyLock::new(|| {
    [STARTER, FANTASY].map(|pack| {
        let rules = Arc::new(Rules::read(pack).unwrap());
        let run = |scene, heroes| trials(scene, Policy::Objective, heroes).run(&rules, 0..TRIALS);
        let sizes = |scene| [1, 2, 3, 4].map(|heroes| run(scene, heroes).unwrap());
        Played { tallies: (0..rules.scenes.len()).map(sizes).collect(), rules }
    })
});

fn trials(scene: usize, policy: Policy, heroes: usize) -> Experiment {
    Experiment { scene: Id::new(scene), policy, heroes, seed: SEED, terms: Terms::USUAL }
}

fn scenes() -> impl Iterator<Item = (&'static Rules, usize, &'static [Tally; 4])> {
    PACKS.iter().flat_map(|pack| {
        pack.tallies.iter().enumerate().map(|(scene, sizes)| (&*pack.rules, scene, sizes))
    })
}

fn percent_won(tally: &Tally) -> f64 {
    100.0 * tally.won as f64 / tally.trials as f64
}

/// Each action's card, cube and name, but for one that only puts the default in place of a role's.
fn actions(rules: &Rules) -> Vec<(Id<Enemy>, Option<Id<Cube>>, String)> {
    let mut all = Vec::new();
    for (id, card) in Id::each(&rules.enemies) {
        let listed = card.actions.iter().filter(|(_, action)| action.name != card.default.name);
        let listed = listed.map(|(cube, action)| (Some(cube), action));
        for (cube, action) in listed.chain([(None, &card.default)]) {
            all.push((id, cube, format!("{}: {}", card.name, action.name)));
        }
    }
    all
}

#[test]
fn two_to_four_heroes_win_each_scene_between_50_and_85_times_in_100() {
    for (rules, scene, sizes) in scenes() {
        let rates: Vec<f64> = sizes[1..].iter().map(percent_won).collect();
        let is_fair = rates.iter().all(|rate| (50.0..=85.0).contains(rate));
        assert!(is_fair, "{}: {rates:?}", rules.scenes[scene].name);
    }
}

#[test]
fn a_lone_hero_wins_each_scene_at_least_one_time_in_three() {
    for (rules, scene, [alone, ..]) in scenes() {
        assert!(alone.won * 3 >= alone.trials, "{}: {}", rules.scenes[scene].name, alone.won);
    }
}

#[test]
fn an_idle_party_loses_each_scene_at_least_nine_times_in_ten() {
    for (rules, scene, _) in scenes() {
        for heroes in 1..=4 {
            let tally = trials(scene, Policy::Idle, heroes).run(rules, 0..100).unwrap();
            let lost: u64 = tally.lost.iter().sum();
            assert!(lost >= 90, "{}, {heroes} heroes: {lost}", rules.scenes[scene].name);
        }
    }
}

#[test]
fn no_policy_gives_a_command_that_is_refused() {
    for (rules, scene, sizes) in scenes() {
        let fights = [1, 4].map(|heroes| trials(scene, Policy::Fight, heroes).run(rules, 0..40));
        for tally in sizes.iter().chain(&fights.map(Result::unwrap)) {
            assert_eq!(tally.first_loop, None, "{}", rules.scenes[scene].name);
        }
    }
}

#[test]
fn every_enemy_that_four_heroes_meet_in_a_scene_takes_each_of_its_actions_there() {
    for (rules, scene, [.., four]) in scenes() {
        let (mut tally, mut unseen) = (four.clone(), actions(rules));
        // A rare arrival takes more games to show all that it can do.
        for from in (TRIALS..3000).step_by(50) {
            unseen.retain(|(card, cube, _)| {
                tally.arrivals[card.index()] > 0 && tally.times_taken(rules, *card, *cube) == 0
            });
            if !unseen.is_empty() {
                let more = trials(scene, Policy::Objective, 4).run(rules, from..from + 50);
                tally.merge(&more.unwrap());
            }
        }
        assert!(unseen.is_empty(), "{}: {unseen:?}", rules.scenes[scene].name);
    }
}

#[test]
fn every_action_and_attack_comes_up_once_in_twenty_games_of_some_scene() {
    for Played { rules, tallies } in &*PACKS {
        let is_common = |count: &dyn Fn(&Tally) -> u64| {
            tallies.iter().flat_map(|sizes| &sizes[1..]).any(|it| count(it) * 20 >= it.trials)
        };
        for (card, cube, name) in actions(rules) {
            assert!(is_common(&|it| it.times_taken(rules, card, cube)), "{name}");
        }
        for (at, role) in rules.roles.iter().enumerate() {
            for (column, attack) in role.attacks.iter().enumerate() {
                assert!(is_common(&|it| it.attacks[Tally::attack(at, column)]), "{}", attack.name);
            }
        }
    }
}

#[test]
fn movers_move_heroes_blockers_close_links_and_snipers_drain_and_kill() {
    let rules = Arc::new(Rules::read(STARTER).unwrap());
    let mut seen = BTreeSet::new();
    for (scene, trial) in (0..3).flat_map(|scene| (0..20).map(move |trial| (scene, trial))) {
        let experiment = trials(scene, Policy::Objective, 4);
        let mut session = experiment.replay(Arc::clone(&rules), trial).unwrap();
        while session.redo() {}
        let game = session.game();
        for step in session.steps() {
            let mut role = None;
            for event in &step.events {
                let deed = match event {
                    Event::ActionTaken { enemy, .. } => {
                        let card = &rules[game[*enemy].enemy_card().unwrap()];
                        role = Some(rules[card.role.id()].name.as_str());
                        continue;
                    }
                    Event::FigureMoved { how: How::Pushed, path, .. } if !path.is_empty() => "push",
                    Event::LinkBlocked { waned: false, .. } => "block",
                    Event::StatChanged { stat: Stat::Track(track), from, to, .. }
                        if track.index() == 0 && to < from =>
                    {
                        "drain"
                    }
                    Event::FigureLeft { figure, .. } if game[*figure].name == "Botanist" => "kill",
                    _ => continue,
                };
                seen.extend(role.map(|role| (role, deed)));
            }
        }
    }
    for pair in [("Mover", "push"), ("Blocker", "block"), ("Sniper", "drain"), ("Sniper", "kill")] {
        assert!(seen.contains(&pair), "{pair:?}");
    }
}
