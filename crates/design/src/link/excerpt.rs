//! One scene as a pack of its own.
//!
//! Any text that equals an id counts as naming it. That may keep too much, but never too little,
//! and it keeps the description of the pack format out of the play screens' download.

use engine::Rules;
use engine::json::{self, ValueExt};
use engine::pack::{Id, LONGEST_NAME, Scene};
use serde_json::Value;

/// Tables, items and abilities are not here, since the players may call on them in any scene.
const KEPT_IF_NAMED: [&str; 4] = ["enemies", "npcs", "roles", "encounters"];

/// None if what is left does not pass the checks, as when it raises a cue of another scene.
pub(super) fn of(rules: &Rules, scene: Id<Scene>) -> Option<Rules> {
    let whole = json::parse(rules.text()).ok()?;
    let mut alone = whole.clone();
    // Under an id of its own, it is never taken for an edit of the whole pack.
    let start = |id: &str| id.chars().take((LONGEST_NAME - 1) / 2).collect::<String>();
    alone.set("id", Value::String([start(&rules.id), start(&rules[scene].id)].join("-")));
    alone.set("name", rules[scene].name.as_str().into());
    alone.set("scenes", Value::Array(vec![whole["scenes"].as_list().get(scene.index())?.clone()]));
    for list in KEPT_IF_NAMED.into_iter().chain(["episodes"]) {
        alone.set(list, Value::Array(Vec::new()));
    }
    // What is kept may name more, so go round until nothing is added.
    loop {
        let (before, mut named) = (alone.clone(), Vec::new());
        collect_text(&before, false, &mut named);
        for list in KEPT_IF_NAMED {
            let is_named = |item: &&Value| {
                let mut ids = Vec::new();
                collect_text(item, true, &mut ids);
                ids.iter().any(|id| named.contains(id))
            };
            alone.set(list, whole[list].as_list().iter().filter(is_named).cloned().collect());
        }
        if alone == before {
            return Rules::read(&alone.compact()).ok();
        }
    }
}

/// Gathers the ids that `value` defines, or else all its other text.
fn collect_text<'a>(value: &'a Value, wants_ids: bool, found: &mut Vec<&'a str>) {
    if let (Value::String(text), false) = (value, wants_ids)
        && !found.contains(&text.as_str())
    {
        found.push(text);
    }
    value.as_list().iter().for_each(|item| collect_text(item, wants_ids, found));
    for (name, inner) in value.as_fields() {
        if name != "id" {
            collect_text(inner, wants_ids, found);
        } else if wants_ids {
            found.push(inner.as_text());
        }
    }
}
