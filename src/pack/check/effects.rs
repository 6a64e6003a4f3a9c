//! Checks lists of effects, and numbers them.

use super::checker::{Checker, Place};
use crate::pack::{AttackId, AttackRef, Effect, Gauge, Id, LARGEST_NUMBER, Role, Script, Whom};

/// What is known, where a list stands in the pack, about the figures that it will run for.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    role: Option<Id<Role>>,
    has_target: bool,
}

impl Scope {
    /// An enemy's own action.
    pub fn enemy(role: Option<Id<Role>>) -> Self {
        Self { role, has_target: false }
    }

    /// The hit or miss of an attack.
    pub fn attack(role: Id<Role>) -> Self {
        Self { role: Some(role), has_target: true }
    }
}

impl Checker {
    pub fn script(&mut self, at: &Place, field: &str, script: &mut Script, scope: Scope) {
        let mut effects = std::mem::take(&mut script.written);
        for (at, effect) in at.field(field).items(&mut effects) {
            self.effect(&at, effect, scope);
        }
        if !effects.is_empty() {
            script.found = Id::new(self.scripts.len());
            self.scripts.push(effects);
        }
    }

    fn effect(&mut self, at: &Place, effect: &mut Effect, scope: Scope) {
        match effect {
            Effect::Say { text } => {
                self.require(!text.trim().is_empty(), at, "text", "there is nothing to say");
                self.text(at, "text", text);
            }
            Effect::Attack { attack, modifier } => {
                let roles = match scope.role {
                    Some(role) => vec![role],
                    None => (0..self.attacks.len()).map(Id::new).collect(),
                };
                self.find_attack(at, attack, &roles);
                self.at_least(at, "modifier", *modifier, -LARGEST_NUMBER);
            }
            Effect::AddCube { cube, count, to } => {
                self.find(at, "cube", cube);
                self.cube_change(at, *count, to, scope);
            }
            Effect::RemoveCube { cube, count, to } => {
                self.find_any(at, "cube", cube);
                self.cube_change(at, *count, to, scope);
            }
            Effect::Change { track, by, to } => {
                if let Gauge::Track(track) = track {
                    self.find(at, "track", track);
                }
                self.at_least(at, "by", *by, -LARGEST_NUMBER);
                self.whom(at, to, scope);
            }
        }
    }

    fn cube_change(&mut self, at: &Place, count: i32, to: &mut Whom, scope: Scope) {
        self.within(at, "count", count, 1, 12);
        let has_slots = !matches!(to, Whom::Heroes | Whom::Npcs);
        self.require(has_slots, at, "to", "only enemies hold cubes");
        self.whom(at, to, scope);
    }

    fn whom(&mut self, at: &Place, whom: &mut Whom, scope: Scope) {
        match whom {
            Whom::Role(role) => drop(self.find(&at.field("to"), "role", role)),
            Whom::Target => {
                let cause = "there is no target here; name who is meant, such as \"self\"";
                self.require(scope.has_target, at, "to", cause);
            }
            _ => {}
        }
    }

    /// Finds the attack among those of `roles`, the first role that has it winning.
    pub fn find_attack(&mut self, at: &Place, attack: &mut AttackRef, roles: &[Id<Role>]) -> bool {
        let mut known = Vec::new();
        for &role in roles {
            let ids = &self.attacks[role.index()];
            if let Some(column) = ids.iter().position(|id| *id == attack.written) {
                attack.found = AttackId { role, column };
                return true;
            }
            known.extend_from_slice(ids);
        }
        self.report_unknown(&at.field("attack"), "attack of this role", &attack.written, &known);
        false
    }
}
