//! Scenes that are never played, branches that are never taken, and those that have no end.

use std::collections::BTreeSet;

use engine::Rules;
use engine::pack::{Id, Scene};
use words::{Problem, t};

use super::place::{item, warning};
use crate::plot::{Endings, Exit, Possible, reached};

pub(super) fn check(rules: &Rules, possible: &Possible, found: &mut Vec<Problem>) {
    if rules.scenes.iter().all(|scene| scene.next.is_empty()) {
        return;
    }
    let endings = Endings::new(rules, possible);
    let exits: Vec<Vec<Exit>> = Id::each(&rules.scenes).map(|(id, _)| endings.exits(id)).collect();
    let branches = exits.iter().flatten().filter(|exit| exit.branch.is_some());
    let branched_to: BTreeSet<usize> = branches.filter_map(|exit| exit.to).map(Id::index).collect();
    for ((id, scene), is_reached) in Id::each(&rules.scenes).zip(reached(rules, &exits)) {
        let at = item("scenes", id.index());
        if !is_reached {
            found.push(warning(&at, t!("warning-scene-unreached", scene = &scene.name)));
        }
        let is_in_a_branch = !scene.next.is_empty() || branched_to.contains(&id.index());
        if is_in_a_branch && endings.never_ends(id) {
            found.push(warning(&at.field("win"), t!("warning-scene-endless", scene = &scene.name)));
        }
        for (index, branch) in scene.next.iter().enumerate() {
            let at = at.field("next").item(index);
            if exits[id.index()].iter().any(|exit| exit.branch == Some(index)) {
                continue;
            }
            found.push(if branch.only_if.as_ref().is_some_and(|when| !possible.can_hold(when)) {
                warning(&at.field("only_if"), t!("warning-branch-closed"))
            } else if endings.of(id).into_iter().any(|outcome| branch.follows(outcome)) {
                warning(&at, t!("warning-branch-shadowed"))
            } else {
                warning(&at.field("outcome"), t!("warning-branch-no-such-ending"))
            });
        }
    }
    for (scene, branch) in circles(&exits) {
        let at = item("scenes", scene).field("next").item(branch);
        found.push(warning(&at, t!("warning-branch-endless")));
    }
}

/// One branch, as its scene and its position, of each circle from which no way leads to an end.
fn circles(exits: &[Vec<Exit>]) -> BTreeSet<(usize, usize)> {
    let (mut waiting, mut before) = (Vec::new(), vec![Vec::new(); exits.len()]);
    for (scene, exits) in exits.iter().enumerate() {
        for exit in exits {
            exit.to.map_or(&mut waiting, |to| &mut before[to.index()]).push(scene);
        }
    }
    let mut ends = vec![false; exits.len()];
    while let Some(scene) = waiting.pop() {
        ends[scene] = true;
        waiting.append(&mut before[scene]);
    }
    // Going on for long enough ends within a circle, past the scenes that only lead to it.
    let next = |scene: &usize| exits[*scene].first()?.to.map(Id::<Scene>::index);
    let last_branch = |first| {
        let circle = std::iter::successors(Some(first), next).skip(exits.len()).take(exits.len());
        circle.filter_map(|scene| Some((scene, exits[scene].first()?.branch?))).max()
    };
    (0..exits.len()).filter(|scene| !ends[*scene]).filter_map(last_branch).collect()
}
