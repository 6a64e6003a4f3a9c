//! All that can come up in a scene, by any chain of effects.

use std::collections::HashSet;

use engine::Rules;
use engine::pack::{Effect, Encounter, Enemy, Id, Owner, RollTable, Scene, Script, ScriptId};

use super::passages::encounter_scripts;

pub struct Cast {
    pub scene: Id<Scene>,
    /// One for each figure that starts on the board, and one for each effect that brings another.
    figures: Vec<Id<Enemy>>,
    pub encounters: Vec<Id<Encounter>>,
    pub tables: Vec<Id<RollTable>>,
    unread: Vec<ScriptId>,
}

impl Cast {
    pub fn of(rules: &Rules, id: Id<Scene>) -> Self {
        let scene = &rules[id];
        let mut cast = Self {
            scene: id,
            figures: Vec::new(),
            encounters: Vec::new(),
            tables: Vec::new(),
            unread: Vec::new(),
        };
        cast.add_cues(rules, Owner::Pack);
        cast.add_cues(rules, Owner::Scene(id));
        for listed in &scene.enemies {
            cast.add_enemy(rules, listed.enemy.id());
        }
        let blocks = scene.map.iter().flat_map(|map| &map.blocks);
        let listed = scene.encounters.iter().map(|listed| &listed.encounter);
        for encounter in listed.chain(blocks.flat_map(|block| &block.encounter)) {
            cast.add_encounter(rules, encounter.id());
        }
        let mut read = HashSet::new();
        while let Some(script) = cast.unread.pop() {
            if read.insert(script) {
                for effect in rules.effects(script) {
                    cast.add_effect(rules, effect);
                }
            }
        }
        cast
    }

    pub fn figures_of(&self, enemy: Id<Enemy>) -> usize {
        self.figures.iter().filter(|figure| **figure == enemy).count()
    }

    fn add_cues(&mut self, rules: &Rules, owner: Owner) {
        let cues = rules.cues.iter().filter(|cue| cue.owner == owner);
        self.unread.extend(cues.map(|cue| cue.effects.id()));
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
        }
        self.figures.push(id);
    }

    fn add_encounter(&mut self, rules: &Rules, id: Id<Encounter>) {
        if !self.encounters.contains(&id) {
            self.encounters.push(id);
            self.unread.extend(encounter_scripts(&rules[id]));
        }
    }

    fn add_effect(&mut self, rules: &Rules, effect: &Effect) {
        self.unread.extend(effect.options().iter().map(|option| option.effects.id()));
        match effect {
            Effect::Spawn { enemy, .. } => self.add_enemy(rules, enemy.id()),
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
            | Effect::EndScene { .. }
            | Effect::Count { .. }
            | Effect::If { .. }
            | Effect::Tell { .. }
            | Effect::Join { .. }
            | Effect::GiveItem { .. }
            | Effect::RollTable { .. }
            | Effect::Pattern { .. } => {}
        }
    }
}
