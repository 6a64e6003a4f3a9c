//! Icons that the set lacks.

use engine::Rules;
use engine::json::Path;
use engine::pack::MOST_FAULTS;
use words::Problem;
use words::t;

use super::place::{item, warning};
use crate::icons;

pub(super) fn check(rules: &Rules, found: &mut Vec<Problem>) {
    let mut unknown = Vec::new();
    let mut look = |list: Path, names: Vec<&String>| {
        for (index, name) in names.into_iter().enumerate() {
            if !name.is_empty() && !icons::exists(name) {
                unknown.push((list.item(index).field("icon"), name.clone()));
            }
        }
    };
    let top = |list| Path::default().field(list);
    look(top("enemies"), rules.enemies.iter().map(|enemy| &enemy.icon).collect());
    look(top("heroes"), rules.heroes.iter().map(|hero| &hero.icon).collect());
    look(top("npcs"), rules.npcs.iter().map(|npc| &npc.icon).collect());
    look(top("abilities"), rules.abilities.iter().map(|ability| &ability.icon).collect());
    look(top("items"), rules.items.iter().map(|item| &item.icon).collect());
    look(top("conditions"), rules.conditions.iter().map(|condition| &condition.icon).collect());
    look(top("passages"), rules.passages.iter().map(|passage| &passage.icon).collect());
    for (index, scene) in rules.scenes.iter().enumerate() {
        let sections = scene.map.iter().flat_map(|map| &map.sections);
        let list = item("scenes", index).field("map").field("sections");
        look(list, sections.map(|section| &section.icon).collect());
    }
    // Each search for the nearest reads the whole set, so none is made that would not be shown.
    unknown.retain(|(at, _)| rules.origins().of(at).is_none());
    for (at, name) in unknown.into_iter().take(MOST_FAULTS) {
        let cause = match icons::nearest(&name) {
            Some(nearest) => t!("warning-misspelt-icon", icon = &name, nearest = nearest),
            None => t!("warning-unknown-icon", icon = &name),
        };
        found.push(warning(&at, cause));
    }
}
