//! Changes to a pack that the Lab tries out, and may then offer.

use design::Draft;
use engine::Rules;
use engine::json::{self, Path, ValueExt};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Its path is one of the pack before any edit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    Set(Path, Value),
    /// At the end of this list.
    Append(Path, Value),
    Remove(Path),
}

impl Edit {
    pub fn place(&self) -> &Path {
        let (Edit::Set(at, _) | Edit::Append(at, _) | Edit::Remove(at)) = self;
        at
    }

    pub(crate) fn json(&self) -> Value {
        match self {
            Edit::Set(at, value) => json!({ "set": at.to_string(), "value": value }),
            Edit::Append(list, value) => json!({ "append": list.to_string(), "value": value }),
            Edit::Remove(at) => json!({ "remove": at.to_string() }),
        }
    }

    pub fn apply_all(edits: &[Edit], draft: &mut Draft) {
        let mut removals = Vec::new();
        for edit in edits {
            match edit {
                Edit::Set(at, value) => draft.set(at, value.clone()),
                Edit::Append(list, value) => {
                    let end = draft.pack().at(list).map_or(0, |list| list.as_list().len());
                    draft.insert(&list.item(end), value.clone());
                }
                Edit::Remove(at) => removals.push(at),
            }
        }
        // From the back, so that no removal moves another's place.
        removals.sort();
        removals.into_iter().rev().for_each(|at| draft.remove(at));
    }

    /// The edits that make `after` of `before`, which are both at `at`.
    pub(crate) fn between(before: &Value, after: &Value, at: &Path) -> Vec<Edit> {
        match (before, after) {
            _ if before == after => Vec::new(),
            (Value::Object(old), Value::Object(new)) => {
                let gone = old.keys().filter(|key| !new.contains_key(*key));
                let changed = new
                    .iter()
                    .flat_map(|(key, value)| Self::between(&before[key], value, &at.field(key)));
                gone.map(|key| Edit::Remove(at.field(key))).chain(changed).collect()
            }
            (Value::Array(old), Value::Array(new)) if old.len() == new.len() => (0..old.len())
                .flat_map(|index| Self::between(&old[index], &new[index], &at.item(index)))
                .collect(),
            _ => vec![Edit::Set(at.clone(), after.clone())],
        }
    }
}

/// The tree that `rules` were read from.
pub(crate) fn tree(rules: &Rules) -> Value {
    json::parse(rules.text()).unwrap_or_default()
}

/// The pack of `rules` with `edits` made, in a format that has all that they write.
pub fn edited(rules: &Rules, edits: &[Edit]) -> Value {
    let mut draft = Draft::new(tree(rules));
    draft.edit("", &Path::default(), false, &mut |draft| Edit::apply_all(edits, draft));
    draft.pack().clone()
}
