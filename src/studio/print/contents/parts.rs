//! Parts of a pack that more than one kind of card or sheet writes out.

use std::collections::{HashSet, VecDeque};

use design::plot::encounter_scripts;
use engine::Rules;
use engine::game::{Challenge, Site, Task};
use engine::pack::{
    Cube, Cue, Draw, Effect, Encounter, Id, MOST_CARDS, Owner, Ref, RollTable, ScriptId, Trigger,
};
use words::{abilities, encounters, provisos, scenes, t, tables};

use crate::studio::print::layout::blocks::{Block, Bullet, labelled};
use crate::studio::print::layout::font::Font;
use crate::ui::pieces::CubeView;

/// What each slot starts with.
pub fn slots(rules: &Rules, cubes: &[Option<Ref<Cube>>]) -> Vec<Option<CubeView>> {
    let held = |slot: usize| CubeView::of(rules, cubes.get(slot)?.as_ref().map(Ref::id));
    (0..rules.settings.slot_count()).map(held).collect()
}

/// `blocks` under a heading, or nothing if there are none.
pub fn section(heading: String, mut blocks: Vec<Block>) -> Vec<Block> {
    if !blocks.is_empty() {
        blocks.insert(0, Block::Heading(heading));
    }
    blocks
}

/// Spells out the abilities, patterns and figures' cues that `scripts` only name. Paper has nothing
/// to tap.
pub fn explanations(rules: &Rules, scripts: &[ScriptId]) -> Vec<Block> {
    explanations_beside(rules, scripts, None)
}

/// The cues of `beside` are left out, since they stand in the same list.
fn explanations_beside(rules: &Rules, scripts: &[ScriptId], beside: Option<Owner>) -> Vec<Block> {
    let (mut blocks, mut explained, mut raised) = (Vec::new(), Vec::new(), HashSet::new());
    let mut unread: VecDeque<ScriptId> = scripts.iter().copied().collect();
    while let Some(script) = unread.pop_front() {
        rules.walk(script, &mut |effect, _| {
            if let Effect::UseAbility { ability, level } = effect
                && !explained.contains(&(ability.id(), *level))
            {
                explained.push((ability.id(), *level));
                let ability = &rules[ability.id()];
                let label = t!("print-lead-label", label = &ability.name);
                let text = abilities::ability(rules, ability, level.or(Some(1)));
                blocks.push(Block::Detail(labelled(&label, &text)));
                unread.extend([ability.effects.id(), ability.otherwise.id()]);
            }
            if let Effect::RaiseCue { cue } = effect {
                for &id in rules.namesakes(cue.id()) {
                    let cue = &rules[id];
                    if Some(cue.owner) != beside
                        && raised.insert(id.index())
                        && let Some(when) = for_whom(rules, cue.owner)
                    {
                        let label = t!("print-lead-label", label = &cue.name);
                        blocks.push(Block::Detail(labelled(&label, &cue_text(rules, cue, when))));
                        unread.push_back(cue.effects.id());
                    }
                }
            }
            for option in effect.options() {
                blocks.push(Block::detail(tables::option(rules, option)));
            }
        });
    }
    blocks
}

/// Whom a raised cue runs for. Those of the pack and of a scene are on the set-up sheet anyway.
fn for_whom(rules: &Rules, owner: Owner) -> Option<String> {
    match owner {
        Owner::Pack | Owner::Scene(_) => None,
        Owner::Hero(id) => Some(t!("print-cue-for-hero", hero = &rules.heroes[id.index()].name)),
        Owner::Enemy(id) => Some(t!("print-cue-for-each", figure = &rules[id].name)),
        Owner::Species(id) => Some(t!("print-cue-for-each", figure = &rules[id].name)),
    }
}

pub fn cues(rules: &Rules, owner: Owner) -> Vec<Block> {
    let mut blocks = Vec::new();
    for cue in rules.cues.iter().filter(|cue| cue.owner == owner) {
        let when = match cue.when {
            Trigger::Button => t!("print-cue-called"),
            ref trigger => scenes::trigger(rules, trigger),
        };
        let text = cue_text(rules, cue, when);
        blocks.push(Block::named(Bullet::Symbol("warning"), &cue.name, &text));
        blocks.extend(explanations_beside(rules, &[cue.effects.id()], Some(owner)));
    }
    blocks
}

fn cue_text(rules: &Rules, cue: &Cue, when: String) -> String {
    let has_actor =
        cue.when.is_about_an_enemy() || !matches!(cue.owner, Owner::Pack | Owner::Scene(_));
    let when = match &cue.only_if {
        Some(only_if) => {
            t!("print-cue-if", when = when, proviso = provisos::proviso(rules, only_if, has_actor))
        }
        None => when,
    };
    let effects = words::effects(rules, cue.effects.id());
    if cue.once {
        t!("print-cue-once", when = when, effects = effects)
    } else {
        t!("print-cue", when = when, effects = effects)
    }
}

pub fn encounter(rules: &Rules, id: Id<Encounter>) -> Vec<Block> {
    let encounter = &rules[id];
    let task = Task::Listed(Challenge { encounter: id, site: Site::Anywhere });
    let mut blocks = vec![
        Block::Heading(t!("print-encounter-heading", encounter = &encounter.name)),
        Block::italic(&encounter.about),
        Block::KeepTogether,
        Block::Banner(encounters::demand(rules, task)),
    ];
    for (caption, text) in encounters::stakes(rules, encounter) {
        blocks.push(Block::labelled(Bullet::None, &t!("print-lead-label", label = caption), &text));
    }
    blocks.extend(explanations(rules, &encounter_scripts(encounter)));
    blocks
}

/// Whether it is printed as cards. A deck that is too large is rolled for instead.
pub fn has_cards(table: &RollTable) -> bool {
    let copies: i32 = table.rows.iter().map(|row| row.weight).sum();
    table.draw == Draw::Deck && (1..=MOST_CARDS).contains(&copies)
}

/// Each row has the numbers that pick it, so that real dice will do.
pub fn table(rules: &Rules, id: Id<RollTable>) -> Vec<Block> {
    let table = &rules[id];
    let total: i32 = table.rows.iter().map(|row| row.weight).sum();
    let has_limits = table.rows.iter().any(|row| !tables::eligibility(rules, row).is_empty());
    let instruction = if total == 0 {
        t!("print-table-empty")
    } else if has_cards(table) {
        t!("print-table-draw", count = total)
    } else if has_limits {
        t!("print-table-roll-again", total = total)
    } else {
        t!("print-table-roll", total = total)
    };
    let mut blocks = vec![
        Block::Heading(t!("print-table-heading", table = &table.name)),
        Block::italic(&table.about),
        Block::KeepTogether,
        Block::Banner(instruction),
    ];
    if table.draw == Draw::Deck && total > 0 {
        let rule = match (has_cards(table), has_limits) {
            (true, false) => t!("print-table-deck"),
            (true, true) => t!("print-table-deck-limited"),
            (false, _) => t!("print-table-deck-rolled"),
        };
        blocks.push(Block::Prose(Font::Plain, rule));
    }
    let mut last = 0;
    for row in &table.rows {
        let (first, name) = (last + 1, &row.name);
        last += row.weight;
        let label = match row.weight {
            0 => t!("print-row-never", row = name),
            count if has_cards(table) => t!("print-row-copies", count = count, row = name),
            1 => t!("print-row-number", number = first, row = name),
            _ => t!("print-row-numbers", first = first, last = last, row = name),
        };
        let (when, effects) = (tables::eligibility(rules, row), tables::row(rules, row));
        let text = if when.is_empty() && table.draw == Draw::Deck {
            effects
        } else if when.is_empty() {
            let chance = words::percent(f64::from(row.weight) / f64::from(total.max(1)));
            t!("print-row-chance", chance = chance, effects = effects)
        } else {
            t!("print-row-only", when = when, effects = effects)
        };
        blocks.push(Block::labelled(Bullet::None, &label, &text));
        blocks.extend(explanations(rules, &[row.effects.id()]));
    }
    blocks
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::blocks::texts;

    #[test]
    fn a_table_gives_the_numbers_that_pick_each_row() {
        assert_eq!(
            texts(&table(&fixture::rules(), Id::new(0))),
            [
                "Table: Holes",
                "Roll 1 to 4, and again if the row does not apply",
                "*1–3 · Dust* (75%)",
                "*4 · Nest* (only in section 2) A new Rat arrives.",
            ]
        );
    }

    #[test]
    fn a_new_enemy_has_the_cubes_that_its_effect_gives_it() {
        let nest = |cubes: serde_json::Value| {
            let rules = fixture::edited(|pack| {
                pack["tables"][0]["rows"][1]["effects"][0]["cubes"] = cubes;
            });
            words::effects(&rules, rules.tables[0].rows[1].effects.id())
        };
        assert_eq!(
            nest(json!(["red", null, "red"])),
            "A new Rat arrives. The new Rat starts with Red in slots 1 and 3."
        );
        assert_eq!(nest(json!([])), "A new Rat arrives. The new Rat starts with no cubes.");
    }

    #[test]
    fn a_table_that_is_a_deck_is_drawn_from() {
        let said = texts(&table(&fixture::story(), Id::new(0)));
        assert_eq!([&said[1], &said[3]], ["Draw from its deck of 4 cards", "*3 × Dust*"]);
    }

    #[test]
    fn what_an_if_names_is_explained_too() {
        let shout = json!([{ "do": "use_ability", "ability": "shout" }]);
        let rules = fixture::edited(|pack| {
            pack["enemies"][0]["default"]["effects"] =
                json!([{ "do": "if", "when": { "near": 1 }, "else": shout }]);
        });
        let blocks = explanations(&rules, &[rules.enemies[0].default.effects.id()]);
        assert_eq!(texts(&blocks), ["*Shout:* One foe. Boo!"]);
    }

    #[test]
    fn cues_that_raise_each_other_are_explained_once_and_not_beside_themselves() {
        let raise = |cue| json!([{ "do": "raise_cue", "cue": cue }]);
        let rules = fixture::edited(|pack| {
            pack["enemies"][0]["default"]["effects"] = raise("call");
            pack["enemies"][0]["cues"] = json!([
                { "id": "call", "name": "Call", "when": "raised", "effects": raise("echo") },
                { "id": "echo", "name": "Echo", "when": "raised", "once": true, "effects": raise("call") },
            ]);
            pack["tables"] = json!([]);
        });
        assert_eq!(
            texts(&explanations(&rules, &[rules.enemies[0].default.effects.id()])),
            [
                "*Call:* For each Rat in play: Cue: Echo.",
                "*Echo:* For each Rat in play, once: Cue: Call."
            ]
        );
        assert_eq!(cues(&rules, Owner::Enemy(Id::new(0))).len(), 2);
    }

    #[test]
    fn an_ability_that_is_used_twice_is_explained_once() {
        let shout = json!({ "do": "use_ability", "ability": "shout" });
        let rules = fixture::edited(|pack| {
            pack["enemies"][0]["default"]["effects"] = json!([shout, shout]);
        });
        let blocks = explanations(&rules, &[rules.enemies[0].default.effects.id()]);
        assert_eq!(texts(&blocks), ["*Shout:* One foe. Boo!"]);
    }
}
