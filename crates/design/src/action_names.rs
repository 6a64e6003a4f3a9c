//! An enemy's action is named after its attack, until the designer names it.

use engine::json::{Path, ValueExt};
use serde_json::Value;
use words::t;

use crate::Draft;
use crate::references::choices;
use crate::shape::{Kind, Noun};

/// An action, or an option of a pattern, whose name is automatic.
pub(crate) struct Unnamed {
    at: Path,
    /// What it is called with no attack.
    noun: Noun,
    /// The id of its first attack, or null.
    attack: Value,
}

impl Draft {
    /// The actions that an edit of `at` may give another attack.
    pub(crate) fn automatic_names(&self, at: &Path) -> Vec<Unnamed> {
        let turns = (0..at.0.len()).filter(|turn| is_action(at) && at.name(*turn) == "effects");
        let unnamed = |turn: usize| {
            let at = at.prefix(turn);
            let noun = match (at.last_name(), at.parent().last_name()) {
                (_, "options") => Noun("option"),
                ("default", _) | (_, "actions") => Noun("action"),
                _ => return None,
            };
            let action = self.pack().at(&at)?;
            let name = action["name"].as_text();
            let is_automatic = name == noun.new_label()
                || name == t!("form-fresh-action")
                || choices(self.pack(), Kind::Attack, &at).iter().any(|(_, other)| other == name);
            is_automatic.then(|| Unnamed { attack: first_attack(action).clone(), noun, at })
        };
        turns.filter_map(unnamed).collect()
    }

    /// Renames each of `actions` whose attack has changed.
    pub(crate) fn follow_attacks(&mut self, actions: Vec<Unnamed>) {
        for Unnamed { at, noun, attack } in actions {
            let Some(new) = self.pack().at(&at).map(first_attack).filter(|new| **new != attack)
            else {
                continue;
            };
            let found =
                choices(self.pack(), Kind::Attack, &at).into_iter().find(|(id, _)| id == new);
            let name = found.map_or_else(|| noun.new_label(), |(_, name)| name);
            self.set(&at.field("name"), name.into());
        }
    }
}

/// Whether `at` is within an enemy, or within one of the actions that a role gives its enemies.
pub(crate) fn is_action(at: &Path) -> bool {
    matches!((at.name(0), at.name(2)), ("enemies", _) | ("roles", "actions" | "default"))
}

fn first_attack(action: &Value) -> &Value {
    let found = action["effects"].as_list().iter().find(|effect| effect["do"] == "attack");
    found.map_or(&Value::Null, |effect| &effect["attack"])
}
