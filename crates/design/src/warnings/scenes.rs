//! Sections that no hero can come to, and goals that cannot be met or ask for nothing.

use std::collections::BTreeSet;

use engine::Rules;
use engine::pack::{Effect, Goal, Id, Link, Map, Owner, Scene, link};
use words::Problem;
use words::t;

use super::place::{item, warning};
use crate::plot::uses::Use;

/// What effects can do to a scene.
#[derive(Default)]
struct Changes {
    placed: BTreeSet<i32>,
    /// None stands for whichever links the actor is at.
    opened: BTreeSet<Option<Link>>,
    spawned: BTreeSet<usize>,
}

pub(super) fn check(rules: &Rules, uses: &[Use], found: &mut Vec<Problem>) {
    let mut everywhere = Changes::default();
    let mut own: Vec<Changes> = rules.scenes.iter().map(|_| Changes::default()).collect();
    for used in uses {
        let changes = if let Owner::Scene(scene) = used.owner {
            &mut own[scene.index()]
        } else {
            &mut everywhere
        };
        match used.effect {
            Effect::Place { section, .. } => changes.placed.insert(*section),
            Effect::Open { link } => changes.opened.insert(*link),
            Effect::Spawn { enemy, .. } => changes.spawned.insert(enemy.id().index()),
            Effect::Say { .. }
            | Effect::Attack { .. }
            | Effect::AddCube { .. }
            | Effect::RemoveCube { .. }
            | Effect::Change { .. }
            | Effect::GiveCondition { .. }
            | Effect::LiftCondition { .. }
            | Effect::Move { .. }
            | Effect::Push { .. }
            | Effect::Pull { .. }
            | Effect::Block { .. }
            | Effect::Remove { .. }
            | Effect::RaiseCue { .. }
            | Effect::EndScene { .. }
            | Effect::GiveItem { .. }
            | Effect::UseAbility { .. }
            | Effect::RollTable { .. }
            | Effect::Pattern { .. }
            | Effect::Count { .. }
            | Effect::If { .. }
            | Effect::Tell { .. }
            | Effect::Join { .. }
            | Effect::StartEncounter { .. } => false,
        };
    }
    for (id, scene) in Id::each(&rules.scenes) {
        let (at, changes) = (item("scenes", id.index()), [&everywhere, &own[id.index()]]);
        let open = scene.map.as_ref().map(|map| reachable(map, changes)).unwrap_or_default();
        for (index, section) in scene.map.iter().flat_map(|map| &map.sections).enumerate() {
            if !open.contains(&section.number) {
                let cause = t!("warning-unreachable-section", section = section.number);
                found.push(warning(&at.field("map").field("sections").item(index), cause));
            }
        }
        for (index, goal) in scene.win.iter().enumerate() {
            if let Some(cause) = why_impossible(rules, scene, goal, &open, changes) {
                found.push(warning(&at.field("win").item(index), cause));
            } else if let Goal::Reach(section) | Goal::AnyReach(section) = goal
                && scene.map.as_ref().is_some_and(|map| map.start.contains(section))
            {
                let cause = t!("warning-goal-at-start", section = *section);
                found.push(warning(&at.field("win").item(index), cause));
            }
        }
    }
}

fn reachable(map: &Map, changes: [&Changes; 2]) -> BTreeSet<i32> {
    let is_opened = |link| changes.iter().any(|changes| changes.opened.contains(&link));
    let can_open = |ends| is_opened(None) || is_opened(Some(ends));
    let lasting =
        map.blocks.iter().filter(|block| block.rounds.is_none() && block.encounter.is_none());
    let walls: BTreeSet<Link> =
        lasting.map(|block| block.link).filter(|ends| !can_open(*ends)).collect();
    let mut waiting: Vec<i32> =
        changes.iter().flat_map(|changes| &changes.placed).chain(&map.start).copied().collect();
    let mut reached = BTreeSet::new();
    while let Some(section) = waiting.pop() {
        if reached.insert(section) {
            waiting.extend(
                map.neighbours(section)
                    .iter()
                    .filter(|next| !walls.contains(&link(section, **next))),
            );
        }
    }
    reached
}

fn why_impossible(
    rules: &Rules,
    scene: &Scene,
    goal: &Goal,
    open: &BTreeSet<i32>,
    changes: [&Changes; 2],
) -> Option<String> {
    match goal {
        Goal::Reach(section) | Goal::AnyReach(section) => {
            (!open.contains(section)).then(|| t!("warning-goal-unreachable", section = *section))
        }
        Goal::Defeat(enemy) => {
            let comes = scene.enemies.iter().any(|placement| placement.enemy.id() == enemy.id())
                || changes.iter().any(|changes| changes.spawned.contains(&enemy.id().index()));
            (!comes)
                .then(|| t!("warning-goal-enemy-absent", enemy = rules[enemy.id()].name.as_str()))
        }
        Goal::DefeatAll => (scene.enemies.is_empty()
            && changes.iter().all(|changes| changes.spawned.is_empty()))
        .then(|| t!("warning-goal-no-enemies")),
        Goal::All(goals) => {
            goals.iter().find_map(|goal| why_impossible(rules, scene, goal, open, changes))
        }
        // The players may attempt any encounter, and rounds that run out first are an error.
        Goal::Last(_) | Goal::Master(_) | Goal::When(_) => None,
    }
}
