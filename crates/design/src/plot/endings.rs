//! How each scene can end, and where that leads.

use std::collections::HashSet;

use engine::Rules;
use engine::pack::{Id, Outcome, Ref, Scene};

use super::cast::{Cast, Depth, encounter_scripts};
use super::possible::{Known, Possible};

/// A way out of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exit {
    /// Its position in the scene's `next`. None for the episode's order.
    pub branch: Option<usize>,
    /// None ends the episode.
    pub to: Option<Id<Scene>>,
}

pub(crate) struct Endings<'a> {
    rules: &'a Rules,
    possible: &'a Possible<'a>,
    /// Those that effects can bring in any scene.
    anywhere: HashSet<Outcome>,
}

impl<'a> Endings<'a> {
    pub fn new(rules: &'a Rules, possible: &'a Possible<'a>) -> Self {
        // The players may roll on any table, and attempt any encounter.
        let rows = rules.tables.iter().flat_map(|table| &table.rows).map(|row| row.effects.id());
        let scripts = rows.chain(rules.encounters.iter().flat_map(encounter_scripts)).collect();
        let anywhere = Cast::of_any_scene(rules, scripts, Depth::ThroughPassages).outcomes;
        Self { rules, possible, anywhere }
    }

    fn by_effects(&self, scene: Id<Scene>) -> HashSet<Outcome> {
        &Cast::of_own(self.rules, scene, Depth::ThroughPassages).outcomes | &self.anywhere
    }

    /// The endings that a scene can have. Where it has no way to win, the players judge it.
    pub fn of(&self, scene: Id<Scene>) -> Vec<Outcome> {
        let mut outcomes = vec![Outcome::Won, Outcome::Lost];
        if self.rules[scene].win.is_empty() || self.by_effects(scene).contains(&Outcome::Over) {
            outcomes.push(Outcome::Over);
        }
        outcomes
    }

    /// Whether it has neither a rule nor an objective that ends it.
    pub fn never_ends(&self, id: Id<Scene>) -> bool {
        let Scene { win, lose, rounds, objective, .. } = &self.rules[id];
        (win.is_empty() && lose.is_empty() && rounds.is_none() && objective.is_empty())
            && self.by_effects(id).is_empty()
    }

    /// The ways out that can be taken, in the order in which they are tried.
    pub fn exits(&self, scene: Id<Scene>) -> Vec<Exit> {
        if self.rules[scene].next.is_empty() {
            return vec![Exit { branch: None, to: self.rules.next_scene(scene) }];
        }
        let outcomes = self.of(scene).into_iter();
        let mut exits: Vec<Exit> =
            outcomes.flat_map(|outcome| self.exits_after(scene, outcome, &[])).collect();
        exits.sort_by_key(|exit| exit.branch.unwrap_or(usize::MAX));
        exits.dedup();
        exits
    }

    /// The same after one ending, where something is `known` of the counters.
    pub fn exits_after(&self, scene: Id<Scene>, outcome: Outcome, known: &Known) -> Vec<Exit> {
        let (mut exits, mut passed_over) = (Vec::new(), Vec::new());
        let branches = self.rules[scene].next.iter().enumerate();
        for (index, branch) in branches.filter(|(_, branch)| branch.follows(outcome)) {
            let own = branch.only_if.iter().map(|only_if| (only_if, true));
            let wanted: Vec<_> = own.chain(passed_over.iter().copied()).collect();
            if self.possible.can_be_at_once(&wanted, known) {
                exits.push(Exit { branch: Some(index), to: branch.scene.as_ref().map(Ref::id) });
            }
            let Some(only_if) = &branch.only_if else { return exits };
            passed_over.push((only_if, false));
        }
        if outcome != Outcome::Lost && self.possible.can_be_at_once(&passed_over, known) {
            exits.push(Exit { branch: None, to: self.rules.next_scene(scene) });
        }
        exits
    }
}

/// For each scene, whether play can come to it, given the `exits` of each. A game starts at the
/// first scene of an episode, or at one that is in none.
pub(crate) fn reached(rules: &Rules, exits: &[Vec<Exit>]) -> Vec<bool> {
    let mut is_later = vec![false; rules.scenes.len()];
    for scene in rules.episodes.iter().flat_map(|episode| episode.scenes.iter().skip(1)) {
        is_later[scene.id().index()] = true;
    }
    let mut waiting: Vec<usize> = (0..is_later.len()).filter(|scene| !is_later[*scene]).collect();
    let mut is_reached = vec![false; is_later.len()];
    while let Some(scene) = waiting.pop() {
        if !std::mem::replace(&mut is_reached[scene], true) {
            waiting.extend(exits[scene].iter().filter_map(|exit| exit.to).map(Id::index));
        }
    }
    is_reached
}
