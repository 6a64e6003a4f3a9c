//! All that can come up in a scene, by any chain of effects.

use std::collections::{HashSet, VecDeque};

use engine::Rules;
use engine::pack::{
    Effect, Encounter, Enemy, Id, Outcome, Owner, Passage, Ref, RollTable, Scene, Script, ScriptId,
    Species,
};

/// What some lists of effects can bring into play, in the order that it is met.
#[derive(Default)]
pub struct Cast {
    /// One for each figure that starts on the board, and one for each effect that brings another.
    figures: Vec<Id<Enemy>>,
    pub encounters: Vec<Id<Encounter>>,
    pub tables: Vec<Id<RollTable>>,
    /// Each with the list that is first found to tell it.
    pub passages: Vec<(Id<Passage>, ScriptId)>,
    /// The endings that effects can bring.
    pub(super) outcomes: HashSet<Outcome>,
    unread: VecDeque<ScriptId>,
}

/// Whether what a passage leads to counts too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    UpToPassages,
    ThroughPassages,
}

pub fn encounter_scripts(encounter: &Encounter) -> [ScriptId; 6] {
    let Encounter { passed, failed, success, failure, .. } = encounter;
    [passed, failed, &success.each, &success.once, &failure.each, &failure.once].map(Script::id)
}

impl Cast {
    /// That of a scene, with what the cues of the pack and of its heroes bring.
    pub fn of(rules: &Rules, scene: Id<Scene>) -> Self {
        let mut cast = Self::default();
        cast.add_common_cues(rules);
        cast.add_scene(rules, scene);
        cast.follow(rules, Depth::ThroughPassages)
    }

    /// What the cues of `owner` bring.
    pub fn of_cues(rules: &Rules, owner: Owner) -> Self {
        let mut cast = Self::default();
        cast.add_cues(rules, owner);
        cast.follow(rules, Depth::ThroughPassages)
    }

    /// What only the scene's own parts bring.
    pub(super) fn of_own(rules: &Rules, scene: Id<Scene>, depth: Depth) -> Self {
        let mut cast = Self::default();
        cast.add_scene(rules, scene);
        cast.follow(rules, depth)
    }

    /// What the common cues and these lists bring.
    pub(super) fn of_any_scene(rules: &Rules, scripts: Vec<ScriptId>, depth: Depth) -> Self {
        let mut cast = Self::default();
        cast.add_common_cues(rules);
        let abilities = rules.abilities.iter();
        cast.unread.extend(abilities.flat_map(|used| [used.effects.id(), used.otherwise.id()]));
        cast.unread.extend(scripts);
        cast.follow(rules, depth)
    }

    pub(super) fn of_script(rules: &Rules, script: ScriptId) -> Self {
        Self { unread: [script].into(), ..Self::default() }.follow(rules, Depth::UpToPassages)
    }

    pub fn figures_of(&self, enemy: Id<Enemy>) -> usize {
        self.figures.iter().filter(|figure| **figure == enemy).count()
    }

    fn follow(mut self, rules: &Rules, depth: Depth) -> Self {
        let (mut read, mut told) = (HashSet::new(), HashSet::new());
        while let Some(script) = self.unread.pop_front() {
            if read.insert(script) {
                rules.walk(script, &mut |effect, _| match effect {
                    Effect::Tell { passage } if told.insert(passage.id()) => {
                        self.add_passage(rules, passage.id(), script, depth);
                    }
                    _ => self.add_effect(rules, effect),
                });
            }
        }
        self
    }

    fn add_common_cues(&mut self, rules: &Rules) {
        let common = rules.cues.iter().filter(|cue| match cue.owner {
            Owner::Pack | Owner::Hero(_) => true,
            Owner::Species(species) => (rules.heroes.iter())
                .any(|hero| hero.species.as_ref().map(Ref::id) == Some(species)),
            Owner::Scene(_) | Owner::Enemy(_) => false,
        });
        self.unread.extend(common.map(|cue| cue.effects.id()));
    }

    fn add_scene(&mut self, rules: &Rules, id: Id<Scene>) {
        let scene = &rules[id];
        self.add_cues(rules, Owner::Scene(id));
        for listed in &scene.enemies {
            self.add_enemy(rules, listed.enemy.id());
        }
        for listed in &scene.npcs {
            self.add_species(rules, rules.npcs[listed.npc.id().index()].species.as_ref());
        }
        let blocks = scene.map.iter().flat_map(|map| &map.blocks);
        let listed = scene.encounters.iter().map(|listed| &listed.encounter);
        for encounter in listed.chain(blocks.flat_map(|block| &block.encounter)) {
            self.add_encounter(rules, encounter.id());
        }
    }

    fn add_cues(&mut self, rules: &Rules, owner: Owner) {
        let cues = rules.cues.iter().filter(|cue| cue.owner == owner);
        self.unread.extend(cues.map(|cue| cue.effects.id()));
    }

    fn add_species(&mut self, rules: &Rules, species: Option<&Ref<Species>>) {
        if let Some(species) = species {
            self.add_cues(rules, Owner::Species(species.id()));
        }
    }

    fn add_enemy(&mut self, rules: &Rules, id: Id<Enemy>) {
        if !self.figures.contains(&id) {
            let enemy = &rules[id];
            let actions = enemy.actions.iter().map(|(_, action)| action).chain([&enemy.default]);
            self.unread.extend(actions.map(|action| action.effects.id()));
            let deck = &rules[rules.deck_of(enemy.role.id())].cards;
            for instead in deck.iter().flat_map(|card| &card.instead) {
                self.unread.extend(instead.hit.iter().chain(&instead.miss).map(Script::id));
            }
            self.add_cues(rules, Owner::Enemy(id));
            self.add_species(rules, enemy.species.as_ref());
        }
        self.figures.push(id);
    }

    fn add_encounter(&mut self, rules: &Rules, id: Id<Encounter>) {
        if !self.encounters.contains(&id) {
            self.encounters.push(id);
            self.unread.extend(encounter_scripts(&rules[id]));
        }
    }

    fn add_passage(&mut self, rules: &Rules, id: Id<Passage>, told_by: ScriptId, depth: Depth) {
        self.passages.push((id, told_by));
        if depth == Depth::ThroughPassages {
            self.unread.push_back(rules[id].effects.id());
            self.unread.extend(rules[id].options.iter().map(|option| option.effects.id()));
        }
    }

    fn add_effect(&mut self, rules: &Rules, effect: &Effect) {
        match effect {
            Effect::Spawn { enemy, .. } => self.add_enemy(rules, enemy.id()),
            Effect::Join { npc, .. } => {
                self.add_species(rules, rules.npcs[npc.id().index()].species.as_ref());
            }
            Effect::StartEncounter { encounter, .. }
            | Effect::Block { encounter: Some(encounter), .. } => {
                self.add_encounter(rules, encounter.id());
            }
            Effect::RollTable { table } if !self.tables.contains(&table.id()) => {
                self.tables.push(table.id());
                self.unread.extend(rules[table.id()].rows.iter().map(|row| row.effects.id()));
            }
            Effect::Attack { attack, .. } => {
                self.unread.extend([rules[attack.id()].hit.id(), rules[attack.id()].miss.id()]);
            }
            Effect::UseAbility { ability, .. } => {
                let ability = &rules[ability.id()];
                self.unread.extend([ability.effects.id(), ability.otherwise.id()]);
            }
            Effect::EndScene { outcome } => _ = self.outcomes.insert(*outcome),
            Effect::Say { .. }
            | Effect::AddCube { .. }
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
            | Effect::Count { .. }
            | Effect::If { .. }
            | Effect::Tell { .. }
            | Effect::GiveItem { .. }
            | Effect::RollTable { .. }
            | Effect::Pattern { .. } => {}
        }
    }
}
