//! All that can come up in a scene, by any chain of effects.

use std::collections::HashSet;

use engine::Rules;
use engine::pack::{Effect, Encounter, Enemy, Id, Owner, RollTable, Scene, ScriptId};

use super::passages::encounter_scripts;

#[derive(Default)]
pub struct Cast {
    /// One for each figure that starts on the board, and one for each effect that brings another.
    pub enemies: Vec<Id<Enemy>>,
    pub encounters: Vec<Id<Encounter>>,
    pub tables: Vec<Id<RollTable>>,
    unread: Vec<ScriptId>,
}

impl Cast {
    pub fn of(rules: &Rules, id: Id<Scene>) -> Self {
        let (scene, mut cast) = (&rules[id], Self::default());
        cast.cues(rules, Owner::Pack);
        cast.cues(rules, Owner::Scene(id));
        scene.enemies.iter().for_each(|it| cast.enemy(rules, it.enemy.id()));
        let blocks = scene.map.iter().flat_map(|map| &map.blocks).flat_map(|it| &it.encounter);
        let encounters = scene.encounters.iter().map(|it| &it.encounter).chain(blocks);
        encounters.for_each(|it| cast.encounter(rules, it.id()));
        let mut read = HashSet::new();
        while let Some(script) = cast.unread.pop() {
            if read.insert(script) {
                rules.effects(script).iter().for_each(|effect| cast.effect(rules, effect));
            }
        }
        cast
    }

    fn cues(&mut self, rules: &Rules, owner: Owner) {
        let cues = rules.cues.iter().filter(|cue| cue.owner == owner);
        self.unread.extend(cues.map(|cue| cue.effects.id()));
    }

    fn enemy(&mut self, rules: &Rules, id: Id<Enemy>) {
        if !self.enemies.contains(&id) {
            let enemy = &rules[id];
            let actions = enemy.actions.iter().map(|(_, action)| action).chain([&enemy.default]);
            self.unread.extend(actions.map(|action| action.effects.id()));
            let deck = &rules[rules.deck_of(enemy.role.id())].cards;
            let insteads = deck.iter().flat_map(|card| &card.instead);
            self.unread
                .extend(insteads.flat_map(|it| it.hit.iter().chain(&it.miss)).map(|it| it.id()));
            self.cues(rules, Owner::Enemy(id));
        }
        self.enemies.push(id);
    }

    fn encounter(&mut self, rules: &Rules, id: Id<Encounter>) {
        if !self.encounters.contains(&id) {
            self.encounters.push(id);
            self.unread.extend(encounter_scripts(&rules[id]));
        }
    }

    fn effect(&mut self, rules: &Rules, effect: &Effect) {
        match effect {
            Effect::Spawn { enemy, .. } => self.enemy(rules, enemy.id()),
            Effect::StartEncounter { encounter, .. }
            | Effect::Block { encounter: Some(encounter), .. } => {
                self.encounter(rules, encounter.id());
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
            Effect::Pattern { options } => {
                self.unread.extend(options.iter().map(|it| it.effects.id()))
            }
            _ => {}
        }
    }
}
