//! One scene as a pack of its own.
//!
//! Any text that equals an id counts as naming it. That may keep too much, but never too little,
//! and it keeps the description of the pack format out of the play screens' download.

use std::collections::{BTreeMap, BTreeSet};

use engine::Rules;
use engine::json::{self, ValueExt};
use engine::pack::translation::{self, PackText};
use engine::pack::{Id, LONGEST_NAME, Scene};
use serde_json::Value;

/// Tables, items and abilities are not here, since the players may call on them in any scene.
/// Counters and difficulties hold in every scene.
const KEPT_IF_NAMED: [&str; 5] = ["enemies", "npcs", "roles", "encounters", "passages"];

/// None if what is left does not pass the checks, as when it raises a cue of another scene.
pub(super) fn of(rules: &Rules, scene: Id<Scene>) -> Option<Rules> {
    let rules = rules.original();
    let whole = json::parse(rules.text()).ok()?;
    let only = with_branches_ended(whole["scenes"].as_list().get(scene.index())?);
    let mut alone = with_only(&whole, only);
    alone.set("id", id(&rules.id, &rules[scene].id).into());
    alone.set("name", rules[scene].name.as_str().into());
    fit_translations(&mut alone, &whole, &rules[scene].id);
    Rules::read(&alone.compact()).ok()
}

/// Gives `alone` the translations of the texts that it still has. Its name is that of its `scene`.
fn fit_translations(alone: &mut Value, whole: &Value, scene: &str) {
    let texts = translation::texts(alone);
    let fitted = |(tag, entries): (&String, &Value)| {
        let entry = |text: &PackText| {
            let own = (text.key == "name").then(|| format!("scenes.{scene}.name"));
            Some((text.key.clone(), entries.get(own.as_ref().unwrap_or(&text.key))?.clone()))
        };
        (tag.clone(), texts.iter().filter_map(entry).collect::<Value>())
    };
    if let Some(languages) = whole.get("translations") {
        alone.set("translations", languages.as_fields().iter().map(fitted).collect());
    }
}

/// Under an id of its own, an excerpt is never taken for an edit of the whole pack.
pub(crate) fn id(pack: &str, scene: &str) -> String {
    let start = |id: &str| id.chars().take((LONGEST_NAME - 1) / 2).collect::<String>();
    [start(pack), start(scene)].join("-")
}

/// `whole` with `only` for its scenes, and without what that never names.
pub(crate) fn with_only(whole: &Value, only: Value) -> Value {
    let mut alone = whole.clone();
    alone.set("scenes", Value::Array(vec![only]));
    // A list that the pack lacks stays out, since a pack of format 1 may have no `passages`.
    let lists = || KEPT_IF_NAMED.into_iter().filter(|list| !whole[*list].is_null());
    for list in lists().chain(["episodes"]) {
        alone.set(list, Value::Array(Vec::new()));
    }
    let kept = named_from(&alone, whole);
    for list in lists() {
        let items = whole[list].as_list().iter().enumerate();
        let items = items.filter(|(index, _)| kept.contains(&(list, *index)));
        alone.set(list, items.map(|(_, item)| item.clone()).collect());
    }
    alone
}

/// A branch to another scene ends the game instead. Without it, a later branch would be taken.
fn with_branches_ended(scene: &Value) -> Value {
    let mut alone = scene.clone();
    for branch in alone.get_mut("next").and_then(Value::as_array_mut).into_iter().flatten() {
        if branch["scene"] != scene["id"] {
            branch.set("scene", Value::Null);
        }
    }
    alone
}

/// The items of `whole` that `start` names, or that those name in turn, by list and position.
fn named_from(start: &Value, whole: &Value) -> BTreeSet<(&'static str, usize)> {
    let mut homes: BTreeMap<&str, Vec<(&'static str, usize)>> = BTreeMap::new();
    for list in KEPT_IF_NAMED {
        for (index, item) in whole[list].as_list().iter().enumerate() {
            for part in item["cues"].as_list().iter().chain(item["attacks"].as_list()).chain([item])
            {
                homes.entry(part["id"].as_text()).or_default().push((list, index));
            }
        }
    }
    let (mut kept, mut unread) = (BTreeSet::new(), vec![start]);
    while let Some(value) = unread.pop() {
        for (list, index) in value.as_str().and_then(|text| homes.remove(text)).unwrap_or_default()
        {
            if kept.insert((list, index)) {
                unread.push(&whole[list][index]);
            }
        }
        unread.extend(value.as_list());
        let fields = value
            .as_fields()
            .iter()
            .filter(|(name, _)| !["id", "translations"].contains(&name.as_str()));
        unread.extend(fields.map(|(_, inner)| inner));
    }
    kept
}
