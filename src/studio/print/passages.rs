//! Parts of a pack that more than one kind of card or sheet writes out.

use engine::Rules;
use engine::game::{Challenge, Site, Task};
use engine::pack::{Cube, Effect, Encounter, Id, Owner, Ref, RollTable, ScriptId, Trigger};
use words::{abilities, encounters, scenes, tables};

use super::flow::{Bullet, Flow};
use super::lettering::Font;

/// What each slot starts with.
pub fn slots(rules: &Rules, cubes: &[Option<Ref<Cube>>]) -> Vec<Option<Id<Cube>>> {
    (0..rules.settings.slot_count()).map(|slot| cubes.get(slot)?.as_ref().map(Ref::id)).collect()
}

/// Spells out the abilities and patterns that `scripts` only name. Paper has nothing to tap.
pub fn explain(flow: &mut Flow, scripts: &[ScriptId]) {
    let (rules, mut told) = (flow.rules, Vec::new());
    let mut queue: std::collections::VecDeque<_> = scripts.iter().copied().collect();
    while let Some(script) = queue.pop_front() {
        for effect in rules.effects(script) {
            match effect {
                Effect::UseAbility { ability, level }
                    if !told.contains(&(ability.id(), *level)) =>
                {
                    told.push((ability.id(), *level));
                    let ability = &rules[ability.id()];
                    let words = abilities::ability(rules, ability, level.or(Some(1)));
                    flow.detail(&[&ability.name, ":"].concat(), &words);
                    queue.extend([ability.effects.id(), ability.otherwise.id()]);
                }
                Effect::Pattern { options } => {
                    for option in options {
                        flow.detail("", &tables::option(rules, option));
                        queue.push_back(option.effects.id());
                    }
                }
                _ => {}
            }
        }
    }
}

pub fn has_cues(rules: &Rules, owner: Owner) -> bool {
    rules.cues.iter().any(|cue| cue.owner == owner)
}

pub fn cues(flow: &mut Flow, owner: Owner) {
    let rules = flow.rules;
    for cue in rules.cues.iter().filter(|cue| cue.owner == owner) {
        let when = match cue.when {
            Trigger::Button => "When the players call it".to_owned(),
            when => scenes::trigger(when),
        };
        let once = if cue.once { ", once" } else { "" };
        let words = format!("{when}{once}: {}", words::effects(rules, cue.effects.id()));
        flow.entry(Bullet::Symbol("warning"), &cue.name, &words);
        explain(flow, &[cue.effects.id()]);
    }
}

pub fn encounter_scripts(it: &Encounter) -> [ScriptId; 6] {
    [&it.passed, &it.failed, &it.success.each, &it.success.once, &it.failure.each, &it.failure.once]
        .map(|script| script.id())
}

pub fn encounter(flow: &mut Flow, id: Id<Encounter>) {
    let (rules, encounter) = (flow.rules, &flow.rules[id]);
    flow.heading(&["Encounter: ", &encounter.name].concat());
    flow.prose(Font::Italic, &encounter.about);
    flow.keep();
    let task = Task::Listed(Challenge { encounter: id, site: Site::Anywhere });
    flow.banner(&encounters::demand(rules, task));
    for (caption, words) in encounters::stakes(rules, encounter) {
        flow.entry(Bullet::None, &(caption + ":"), &words);
    }
    explain(flow, &encounter_scripts(encounter));
}

/// Each row has the numbers that pick it, so that real dice will do.
pub fn table(flow: &mut Flow, id: Id<RollTable>) {
    let (rules, table) = (flow.rules, &flow.rules[id]);
    flow.heading(&["Table: ", &table.name].concat());
    flow.prose(Font::Italic, &table.about);
    flow.keep();
    let total: i32 = table.rows.iter().map(|row| row.weight).sum();
    let is_limited = table.rows.iter().any(|row| !tables::eligibility(row).is_empty());
    let again = if is_limited { ", and again if the row does not apply" } else { "" };
    flow.banner(&if total > 0 {
        format!("Roll 1 to {total}{again}")
    } else {
        "Nothing".to_owned()
    });
    let mut last = 0;
    for row in &table.rows {
        let numbers = match row.weight {
            0 => "Never".to_owned(),
            1 => (last + 1).to_string(),
            weight => format!("{}–{}", last + 1, last + weight),
        };
        last += row.weight;
        let chance = lab::percent(f64::from(row.weight) / f64::from(total.max(1)));
        let when = tables::eligibility(row);
        let note = if when.is_empty() { chance } else { ["only ", &when].concat() };
        let words = format!("({note}) {}", tables::row(rules, row));
        flow.entry(Bullet::None, &format!("{numbers} · {}", row.name), &words);
        explain(flow, &[row.effects.id()]);
    }
}
