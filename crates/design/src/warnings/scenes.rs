//! Sections that no hero can come to, and goals that cannot be met or ask for nothing.

use std::collections::BTreeSet;

use super::uses::{Use, item};
use super::warning;
use engine::pack::{Effect, Goal, Id, Link, Map, Owner, Scene, link};
use engine::{Problem, Rules};

/// What effects can do to a scene.
#[derive(Default)]
struct Reach {
    placed: BTreeSet<i32>,
    /// None stands for whichever links the actor is at.
    opened: BTreeSet<Option<Link>>,
    spawned: BTreeSet<usize>,
}

pub(super) fn check(rules: &Rules, uses: &[Use], found: &mut Vec<Problem>) {
    let mut everywhere = Reach::default();
    let mut own: Vec<Reach> = rules.scenes.iter().map(|_| Reach::default()).collect();
    for it in uses {
        let reach = if let Owner::Scene(scene) = it.owner {
            &mut own[scene.index()]
        } else {
            &mut everywhere
        };
        match it.effect {
            Effect::Place { section, .. } => reach.placed.insert(*section),
            Effect::Open { link } => reach.opened.insert(*link),
            Effect::Spawn { enemy, .. } => reach.spawned.insert(enemy.id().index()),
            _ => false,
        };
    }
    for (id, scene) in Id::each(&rules.scenes) {
        let (at, reach) = (item("scenes", id.index()), [&everywhere, &own[id.index()]]);
        let open = scene.map.as_ref().map(|map| reachable(map, reach)).unwrap_or_default();
        for (index, section) in scene.map.iter().flat_map(|map| &map.sections).enumerate() {
            if !open.contains(&section.number) {
                let cause = format!("no way leads from the start to section {}", section.number);
                found.push(warning(&at.field("map").field("sections").item(index), cause));
            }
        }
        for (index, goal) in scene.win.iter().enumerate() {
            if let Some(why) = hindrance(rules, scene, goal, &open, reach) {
                found.push(warning(
                    &at.field("win").item(index),
                    format!("this goal cannot be met: {why}"),
                ));
            } else if let Goal::Reach(section) | Goal::AnyReach(section) = goal
                && scene.map.as_ref().is_some_and(|map| map.start.contains(section))
            {
                let cause = format!("section {section} is both the goal and a start of the heroes");
                found.push(warning(&at.field("win").item(index), cause));
            }
        }
    }
}

fn reachable(map: &Map, reach: [&Reach; 2]) -> BTreeSet<i32> {
    let can_open =
        |ends| reach.iter().any(|it| it.opened.contains(&None) || it.opened.contains(&Some(ends)));
    let lasting = map.blocks.iter().filter(|it| it.rounds.is_none() && it.encounter.is_none());
    let walls: BTreeSet<Link> = lasting.map(|it| it.link).filter(|it| !can_open(*it)).collect();
    let mut waiting: Vec<i32> =
        reach.iter().flat_map(|it| &it.placed).chain(&map.start).copied().collect();
    let mut reached = BTreeSet::new();
    while let Some(section) = waiting.pop() {
        if reached.insert(section) {
            waiting.extend(
                map.neighbours(section).iter().filter(|it| !walls.contains(&link(section, **it))),
            );
        }
    }
    reached
}

fn hindrance(
    rules: &Rules,
    scene: &Scene,
    goal: &Goal,
    open: &BTreeSet<i32>,
    reach: [&Reach; 2],
) -> Option<String> {
    match goal {
        Goal::Reach(section) | Goal::AnyReach(section) => {
            (!open.contains(section)).then(|| format!("no way leads to section {section}"))
        }
        Goal::Defeat(enemy) => {
            let comes = scene.enemies.iter().any(|it| it.enemy.id() == enemy.id())
                || reach.iter().any(|it| it.spawned.contains(&enemy.id().index()));
            (!comes).then(|| format!("{} never comes into this scene", rules[enemy.id()].name))
        }
        Goal::DefeatAll => (scene.enemies.is_empty()
            && reach.iter().all(|it| it.spawned.is_empty()))
        .then(|| "no enemy comes into this scene".to_owned()),
        // The players may attempt any encounter, and rounds that run out first are an error.
        Goal::Last(_) | Goal::Master(_) => None,
    }
}
