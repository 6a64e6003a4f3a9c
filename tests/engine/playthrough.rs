//! The starter episode, played by its own table rules with a plain plan.

use std::collections::BTreeSet;
use std::sync::Arc;

use understudy::game::{Event, FigureId, Stat, Tracking};
use understudy::pack::{Goal, Id, Outcome};
use understudy::rules::conditions;
use understudy::rules::paths::Ground;
use understudy::{Command, Rules, Session};

use crate::table::*;

const GAMES: u64 = 100;
/// The Energy that a hero needs to hit.
const STRONG: i32 = 3;

/// Heads for the objective, or for the enemy that matters, forces a door in the way, and hits.
fn turn(session: &mut Session, hero: FigureId) {
    let (rules, game) = (session.rules(), session.game());
    let ground = Ground { map: game.map(rules).unwrap(), game };
    let here = game[hero].section.unwrap();
    let matters =
        |id: &FigureId| ["Overseer", "Weeder"].iter().any(|name| game[*id].name.starts_with(name));
    let distance =
        |from, id: &FigureId| ground.links_from(from).distance(game[*id].section.unwrap());
    let is_hunt = !matches!(rules[game.scene.unwrap()].win[0], Goal::Reach(_));
    let quarry = game
        .board
        .iter()
        .copied()
        .filter(|_| is_hunt)
        .min_by_key(|id| (!matters(id), distance(here, id)));
    let goal = quarry.and_then(|id| game[id].section).or(ground.map.objective).unwrap();
    let steps = conditions::moves(rules, &game[hero], 1);
    let walk = ground.toward(here, goal, steps, quarry.is_some().into());
    let there = walk.path.last().copied().unwrap_or(here);

    let mut commands = vec![Command::Move { figures: vec![hero], to: there, placed: false }];
    let door = game.blocks.iter().find(|it| walk.is_cut_short && it.link.contains(&there));
    let (energy, nerve) = (game[hero].tracks[0].unwrap(), game[hero].tracks[1].unwrap());
    let in_reach = game.board.iter().filter(|id| distance(there, id) <= 1);
    if let Some(door) = door.filter(|_| nerve > 0) {
        commands.push(Command::Open { link: door.link });
        commands.push(Command::SetStat {
            figure: hero,
            stat: Stat::Track(Id::new(1)),
            to: nerve - 1,
        });
        commands.push(Command::Cue { cue: Id::new(0) });
    } else if let Some(&enemy) =
        in_reach.min_by_key(|id| (!matters(id), game[**id].stat(Stat::Health)))
    {
        commands.extend((energy >= STRONG).then_some(Command::Hit { enemy, damage: 1 }));
    }
    commands.iter().for_each(|command| _ = session.play(command));
}

fn play(rules: &Arc<Rules>, scene: usize, heroes: usize, seed: u64, is_idle: bool) -> Session {
    let mut session = Session::start(Arc::clone(rules), Some(Id::new(scene)), seed).unwrap();
    session.habits.one_tap = true;
    session.play(&Command::Track { tracking: Tracking::Map }).unwrap();
    for gone in heroes..4 {
        session.play(&Command::Remove { figure: Id::new((gone + seed as usize) % 4) }).unwrap();
    }
    while session.game().ending.is_none() {
        for hero in session.game().heroes().filter(|_| !is_idle).collect::<Vec<_>>() {
            turn(&mut session, hero);
        }
        let _ = session.play(&ROLL);
    }
    session
}

fn wins(rules: &Arc<Rules>, scene: usize, heroes: usize, is_idle: bool) -> usize {
    let games = (0..GAMES).map(|seed| play(rules, scene, heroes, seed, is_idle));
    games.filter(|game| game.game().ending.unwrap().outcome == Outcome::Won).count()
}

#[test]
fn each_starter_scene_is_mostly_won_with_a_plan_and_lost_without_one() {
    let rules = Arc::new(Rules::read(STARTER).unwrap());
    let mut rates = Vec::new();
    for scene in 0..3 {
        let planned = [1, 2, 3, 4].map(|heroes| wins(&rules, scene, heroes, false));
        let idle = wins(&rules, scene, 4, true);
        println!(
            "{}: of {GAMES} games, 1 to 4 heroes win {planned:?}; 4 idle win {idle}",
            rules.scenes[scene].name
        );
        rates.push((planned, idle));
    }
    for (planned, idle) in rates {
        assert!(planned[1..].iter().all(|won| (45..=95).contains(won)) && idle < 15);
    }
}

#[test]
fn movers_move_heroes_blockers_close_links_and_snipers_drain_and_kill() {
    let rules = Arc::new(Rules::read(STARTER).unwrap());
    let mut seen = BTreeSet::new();
    for (scene, seed) in (0..3).flat_map(|scene| (0..20).map(move |seed| (scene, seed))) {
        let session = play(&rules, scene, 4, seed, seed == 0);
        let phases = session.steps().iter().filter(|step| step.name.starts_with("Roll"));
        for event in phases.flat_map(|step| &step.events) {
            seen.insert(match event {
                Event::FigureMoved { how: understudy::game::How::Pushed, path, .. }
                    if !path.is_empty() =>
                {
                    "push"
                }
                Event::LinkBlocked { .. } => "block",
                Event::StatChanged { stat: Stat::Track(track), from, to, .. }
                    if track.index() == 0 && to < from =>
                {
                    "drain"
                }
                Event::FigureLeft { figure, .. } if session.game()[*figure].name == "Botanist" => {
                    "kill"
                }
                _ => continue,
            });
        }
    }
    assert_eq!(Vec::from_iter(seen), ["block", "drain", "kill", "push"]);
}
