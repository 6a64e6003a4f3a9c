//! The bundled episodes, played with a plain plan.

use std::collections::BTreeSet;
use std::sync::Arc;

use understudy::game::{Event, FigureId, How, Site, Stat, Task, Tracking};
use understudy::pack::{Aim, Goal, Id, Outcome};
use understudy::rules::paths::Ground;
use understudy::rules::{Source, abilities, conditions, encounters};
use understudy::{Command, Game, Rules, Session};

use crate::table::*;

const GAMES: u64 = 100;

/// Whether the scene turns on this enemy.
fn matters(game: &Game, enemy: FigureId) -> bool {
    ["Overseer", "Weeder", "Troll"].iter().any(|name| game[enemy].name.starts_with(name))
}

/// Heads for the objective or the enemy that matters, and says whether the way was barred.
fn advance(session: &mut Session, hero: FigureId) -> bool {
    let (rules, game) = (session.rules(), session.game());
    let ground = Ground { map: game.map(rules).unwrap(), game };
    let here = game[hero].section.unwrap();
    let distance = |id: &FigureId| ground.links_from(here).distance(game[*id].section.unwrap());
    let is_hunt = !matches!(rules[game.scene.unwrap()].win[0], Goal::Reach(_) | Goal::Master(_));
    let hunted = game.board.iter().filter(|_| is_hunt);
    let quarry = hunted.min_by_key(|id| (!matters(game, **id), distance(id)));
    let goal = quarry.and_then(|id| game[*id].section).or(ground.map.objective).unwrap();
    let steps = conditions::moves(rules, &game[hero], 1);
    let walk = ground.toward(here, goal, steps, quarry.is_some().into());
    let to = walk.path.last().copied().unwrap_or(here);
    let _ = session.play(&Command::Move { figures: vec![hero], to, placed: false });
    walk.is_cut_short
}

/// Tries an encounter within reach alone, if the hero is stuck or the best there at it.
fn attempt(rules: &Rules, game: &Game, hero: FigureId, is_stuck: bool) -> Option<Command> {
    let is_at = |site: Site, id: FigureId| site.touches(game[id].section.unwrap());
    let challenge = game.pending.iter().map(|it| it.challenge).find(|it| {
        let there: Vec<_> = game.heroes().filter(|id| is_at(it.site, *id)).collect();
        let leads = encounters::leaders(rules, game, Task::Listed(*it), &there).contains(&hero);
        there.contains(&hero) && (leads || is_stuck && matches!(it.site, Site::Link(_)))
    })?;
    if game[hero].stat(Stat::Tiredness) >= Some(200) {
        return Some(Command::Rest { heroes: vec![hero] });
    }
    let task = Task::Listed(challenge);
    Some(Command::Attempt { task, party: vec![hero], rolls: Vec::new(), looter: None })
}

/// Heals a hero who is nearly down, or else does the most damage, or else uses an item on a foe.
fn best_use(rules: &Rules, game: &Game, user: FigureId) -> Option<Command> {
    let hero = &game[user];
    let known = hero.knows().iter().map(|id| Source::Ability(*id));
    let mut uses = Vec::new();
    for source in known.chain((0..hero.items().len()).map(Source::Item)) {
        let Some(&casting) = abilities::castings(rules, hero, source).first() else { continue };
        let ability = &rules[casting.ability];
        let damage = abilities::damage(rules, ability, casting.level);
        let is_able = abilities::hindrance(rules, hero, casting).is_none();
        for target in abilities::possible(rules, game, user, ability) {
            let health = game[target].stat(Stat::Health).unwrap_or(i32::MAX);
            let heals = damage < 0 && health <= 2;
            let harms = ability.targets == Aim::Foe && (damage > 0 || casting.power.is_some());
            if is_able && (heals || harms) {
                let targets = if ability.area { Vec::new() } else { vec![target] };
                let worth = (heals, damage > 0, matters(game, target), damage, -health);
                uses.push((worth, Command::Use { user, source, targets, face: None }));
            }
        }
    }
    uses.into_iter().max_by_key(|it| it.0).map(|it| it.1)
}

fn turn(session: &mut Session, hero: FigureId) {
    let figure = &session.game()[hero];
    if figure.is_down() || conditions::stops_action(session.rules(), figure).is_some() {
        return;
    }
    let is_stuck = advance(session, hero);
    let (rules, game) = (session.rules(), session.game());
    let action = attempt(rules, game, hero, is_stuck).or_else(|| best_use(rules, game, hero));
    if let Some(action) = action.filter(|_| game.ending.is_none() && !game[hero].is_down()) {
        session.play(&action).unwrap();
    }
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
        if session.game().ending.is_none() {
            session.play(&ROLL).unwrap();
        }
    }
    session
}

fn wins(rules: &Arc<Rules>, scene: usize, heroes: usize, is_idle: bool) -> usize {
    let games = (0..GAMES).map(|seed| play(rules, scene, heroes, seed, is_idle));
    games.filter(|game| game.game().ending.unwrap().outcome == Outcome::Won).count()
}

fn assert_balanced(pack: &str) {
    let rules = Arc::new(Rules::read(pack).unwrap());
    let mut rates = Vec::new();
    for (scene, listed) in rules.scenes.iter().enumerate() {
        let planned = [1, 2, 3, 4].map(|heroes| wins(&rules, scene, heroes, false));
        let idle = wins(&rules, scene, 4, true);
        let name = &listed.name;
        println!("{name}: of {GAMES} games, 1 to 4 heroes win {planned:?}; 4 idle win {idle}");
        rates.push((planned, idle));
    }
    for (planned, idle) in rates {
        assert!(planned[1..].iter().all(|won| (45..=90).contains(won)) && idle < 10);
    }
}

#[test]
fn each_starter_scene_is_mostly_won_with_a_plan_and_lost_without_one() {
    assert_balanced(STARTER);
}

#[test]
fn each_fantasy_scene_is_mostly_won_with_a_plan_and_lost_without_one() {
    assert_balanced(FANTASY);
}

#[test]
fn every_action_of_every_bundled_enemy_happens_in_play() {
    for pack in [STARTER, FANTASY] {
        let rules = Arc::new(Rules::read(pack).unwrap());
        let mut unseen = BTreeSet::new();
        for card in &rules.enemies {
            let actions = card.actions.iter().map(|it| it.1).chain([&card.default]);
            unseen.extend(actions.map(|action| (&card.name, &action.name)));
        }
        for seed in 0..3 * GAMES {
            let session = play(&rules, seed as usize % rules.scenes.len(), 4, seed, seed % 2 == 0);
            for event in session.events_backward() {
                if let Event::ActionTaken { enemy, cube, gave_way } = *event {
                    let card = &rules[session.game()[enemy].enemy_card().unwrap()];
                    unseen.remove(&(&card.name, &card.action(cube.filter(|_| !gave_way)).name));
                }
            }
        }
        assert!(unseen.is_empty(), "{unseen:?}");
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
                Event::FigureMoved { how: How::Pushed, path, .. } if !path.is_empty() => "push",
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
