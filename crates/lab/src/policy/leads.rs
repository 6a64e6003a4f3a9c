//! What a hero can do to set an effect off: the cues and encounters that lead to it.

use std::cell::RefCell;

use engine::pack::{Cue, Effect, Encounter, Id, Owner, Proviso, Rules, Scene, ScriptId, Trigger};
use rustc_hash::FxHashSet;

use crate::chooser::Chooser;

/// Something that a hero can bring about.
#[derive(Clone, Copy)]
pub(super) enum Lead {
    Enter(Id<Cue>, i32),
    /// A hit on an enemy, or its defeat, fires the cue.
    Strike(Id<Cue>),
    Master(Id<Encounter>),
    /// A button is open while a hero is in this section.
    Tap(Id<Cue>, i32),
}

impl Lead {
    /// The way to fire `cue`, if a hero has one.
    pub fn of(rules: &Rules, cue: Id<Cue>) -> Option<Self> {
        match rules[cue].when {
            Trigger::Enters(section) => Some(Lead::Enter(cue, section)),
            Trigger::Button => Some(Lead::Tap(cue, section_of(rules[cue].only_if.as_ref()?)?)),
            Trigger::Hit | Trigger::Defeated | Trigger::AllyDefeated | Trigger::AttackHits => {
                Some(Lead::Strike(cue))
            }
            _ => None,
        }
    }
}

/// The section that `proviso` needs a hero to be in.
fn section_of(proviso: &Proviso) -> Option<i32> {
    match proviso {
        Proviso::Section(section) => Some(*section),
        Proviso::All(parts) => parts.iter().find_map(section_of),
        _ => None,
    }
}

/// The cues that can fire in `scene`.
pub(super) fn cues_in(rules: &Rules, scene: Id<Scene>) -> impl Iterator<Item = (Id<Cue>, &Cue)> {
    Id::each(&rules.cues)
        .filter(move |(_, cue)| !matches!(cue.owner, Owner::Scene(own) if own != scene))
}

/// A search for one kind of effect, through all that other effects may set off.
pub(super) struct Search<'a> {
    rules: &'a Rules,
    scene: Id<Scene>,
    chooser: &'a Chooser,
    is_sought: &'a dyn Fn(&Effect) -> bool,
    /// The lists that are known not to lead there.
    dead_ends: RefCell<FxHashSet<ScriptId>>,
}

impl<'a> Search<'a> {
    pub fn new(
        rules: &'a Rules,
        scene: Id<Scene>,
        chooser: &'a Chooser,
        is_sought: &'a dyn Fn(&Effect) -> bool,
    ) -> Self {
        Self { rules, scene, chooser, is_sought, dead_ends: RefCell::default() }
    }

    /// Every lead whose effects may come to the one that is sought.
    pub fn leads(&self) -> Vec<Lead> {
        let cues = cues_in(self.rules, self.scene).filter_map(|(id, cue)| {
            Lead::of(self.rules, id).filter(|_| self.finds(cue.effects.id()))
        });
        let encounters = Id::each(&self.rules.encounters)
            .filter(|(_, encounter)| rewards(encounter).into_iter().any(|list| self.finds(list)));
        cues.chain(encounters.map(|(id, _)| Lead::Master(id))).collect()
    }

    /// Whether `script` may come to the effect that is sought.
    pub fn finds(&self, script: ScriptId) -> bool {
        let (mut seen, mut lists) = (FxHashSet::default(), vec![script]);
        while let Some(list) = lists.pop() {
            if self.dead_ends.borrow().contains(&list) || !seen.insert(list) {
                continue;
            }
            for effect in self.rules.effects(list) {
                if (self.is_sought)(effect) {
                    return true;
                }
                lists.extend(self.set_off_by(effect));
            }
        }
        self.dead_ends.borrow_mut().extend(seen);
        false
    }

    fn set_off_by(&self, effect: &Effect) -> Vec<ScriptId> {
        let rules = self.rules;
        let cues = |is_fired: &dyn Fn(&Cue) -> bool| {
            let fired = cues_in(rules, self.scene).filter(|(_, cue)| is_fired(cue));
            fired.map(|(_, cue)| cue.effects.id()).collect()
        };
        match effect {
            Effect::Pattern { .. } | Effect::If { .. } => {
                effect.lists().into_iter().map(|(_, list)| list).collect()
            }
            Effect::Tell { passage } => {
                let told = self.chooser.told(passage.id()).next();
                let passage = &rules[passage.id()];
                // An option that is always open, and is always taken, shuts the others out.
                let only = told.filter(|option| passage.options[*option].only_if.is_none());
                let options = passage.options.iter().enumerate();
                let options = options.filter(|(at, _)| only.is_none_or(|only| only == *at));
                options
                    .map(|(_, option)| option.effects.id())
                    .chain([passage.effects.id()])
                    .collect()
            }
            Effect::RaiseCue { cue } => cues(&|other| other.id == rules[cue.id()].id),
            Effect::Count { counter, .. } => cues(
                &|cue| matches!(&cue.when, Trigger::Reaches { counter: watched, .. } if watched == counter),
            ),
            Effect::RollTable { table } => {
                rules[table.id()].rows.iter().map(|row| row.effects.id()).collect()
            }
            Effect::UseAbility { ability, .. } => {
                vec![rules[ability.id()].effects.id(), rules[ability.id()].otherwise.id()]
            }
            Effect::StartEncounter { encounter, .. }
            | Effect::Block { encounter: Some(encounter), .. } => {
                rewards(&rules[encounter.id()]).into()
            }
            Effect::Block { encounter: None, .. }
            | Effect::Say { .. }
            | Effect::Attack { .. }
            | Effect::AddCube { .. }
            | Effect::RemoveCube { .. }
            | Effect::Change { .. }
            | Effect::GiveCondition { .. }
            | Effect::LiftCondition { .. }
            | Effect::Move { .. }
            | Effect::Push { .. }
            | Effect::Pull { .. }
            | Effect::Place { .. }
            | Effect::Open { .. }
            | Effect::Spawn { .. }
            | Effect::Remove { .. }
            | Effect::EndScene { .. }
            | Effect::GiveItem { .. }
            | Effect::Join { .. } => Vec::new(),
        }
    }
}

/// The lists that doing well at `encounter` runs.
fn rewards(encounter: &Encounter) -> [ScriptId; 3] {
    [encounter.passed.id(), encounter.success.each.id(), encounter.success.once.id()]
}
