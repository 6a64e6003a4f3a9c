//! Colours that never come into play, and the actions that wait for them.

use std::collections::BTreeMap;

use engine::Rules;
use engine::json::Path;
use engine::pack::{Cube, Effect, Enemy, Id, Owner, Ref, Whom};
use words::Problem;
use words::t;

use super::place::{item, warning};
use crate::plot::uses::Use;

pub(super) fn check(rules: &Rules, uses: &[Use], found: &mut Vec<Problem>) {
    let (by_enemy, in_all) = colours(rules, uses);
    for (id, cube) in Id::each(&rules.cubes).filter(|(id, _)| in_all & bit(*id) == 0) {
        let cause = t!("warning-unused-cube", cube = cube.name.as_str());
        found.push(warning(&item("cubes", id.index()), cause));
    }
    // An action that is inherited is of use if any enemy that has it can take it.
    let mut actions: BTreeMap<Path, Vec<_>> = BTreeMap::new();
    for (index, enemy) in rules.enemies.iter().enumerate() {
        for (cube, action) in enemy.actions.iter() {
            let at = item("enemies", index).field("actions").field(&rules[cube].id);
            let at = rules.origins().of(&at).unwrap_or(at);
            actions.entry(at).or_default().push((index, cube, action));
        }
    }
    for (at, takers) in actions {
        if takers.iter().any(|(enemy, cube, _)| by_enemy[*enemy] & bit(*cube) != 0) {
            continue;
        }
        let (enemy, cube, action) = takers[0];
        let (action, cube) = (&action.name, &rules[cube].name);
        let cause = if takers.len() == 1 {
            let enemy = &rules.enemies[enemy].name;
            t!("warning-unreachable-action", action = action, enemy = enemy, cube = cube)
        } else {
            t!("warning-unreachable-shared-action", action = action, cube = cube)
        };
        found.push(warning(&at, cause));
    }
}

/// A set of colours is a bit for each of the 12 that a pack may have.
fn bit(cube: Id<Cube>) -> u16 {
    1 << cube.index()
}

fn bits(slots: &[Option<Ref<Cube>>]) -> u16 {
    slots.iter().flatten().fold(0, |bits, cube| bits | bit(cube.id()))
}

/// The colours that each enemy may come to hold, and those that the pack uses at all.
fn colours(rules: &Rules, uses: &[Use]) -> (Vec<u16>, u16) {
    let mut by_enemy: Vec<u16> = rules.enemies.iter().map(|enemy| bits(&enemy.cubes)).collect();
    let (mut by_role, mut by_anyone) = (vec![0; rules.roles.len()], 0);
    let placed = |enemy: &Ref<Enemy>, cubes: &Option<Vec<_>>| {
        (enemy.id().index(), bits(cubes.as_deref().unwrap_or_default()))
    };
    for placement in rules.scenes.iter().flat_map(|scene| &scene.enemies) {
        let (enemy, cubes) = placed(&placement.enemy, &placement.cubes);
        by_enemy[enemy] |= cubes;
    }
    for Use { effect, owner, role, .. } in uses {
        match effect {
            Effect::Spawn { enemy, cubes, .. } => {
                let (enemy, cubes) = placed(enemy, cubes);
                by_enemy[enemy] |= cubes;
            }
            Effect::AddCube { cube, to, .. } => {
                *match (to, owner, role) {
                    (Whom::Actor, Owner::Enemy(enemy), _) => &mut by_enemy[enemy.index()],
                    (Whom::Actor, _, Some(role)) => &mut by_role[role.index()],
                    (Whom::Role(role), ..) => &mut by_role[role.id().index()],
                    (Whom::Enemy(enemy), ..) => &mut by_enemy[enemy.id().index()],
                    _ => &mut by_anyone,
                } |= bit(cube.id());
            }
            Effect::Say { .. }
            | Effect::Attack { .. }
            | Effect::RemoveCube { .. }
            | Effect::Change { .. }
            | Effect::GiveCondition { .. }
            | Effect::LiftCondition { .. }
            | Effect::Move { .. }
            | Effect::Push { .. }
            | Effect::Pull { .. }
            | Effect::Place { .. }
            | Effect::Block { .. }
            | Effect::Open { .. }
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
            | Effect::StartEncounter { .. } => {}
        }
    }
    let in_all = by_enemy.iter().chain(&by_role).fold(by_anyone, |all, bits| all | bits);
    for (held, enemy) in by_enemy.iter_mut().zip(&rules.enemies) {
        *held |= by_role[enemy.role.id().index()] | by_anyone;
    }
    (by_enemy, in_all)
}
