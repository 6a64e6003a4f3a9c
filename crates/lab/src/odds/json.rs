//! The odds by id, in the shape that `docs/reference/command-line.md` gives.

use engine::game::Game;
use engine::json::{self, ValueExt};
use engine::pack::{AttackId, Id, Rules};
use engine::rules::{Refusal, SetUp};
use serde_json::Value;

use super::chances::{attack_on, capability, encounter, first_phase, line_up, row_chances};
use crate::likelihood::Likelihood;
use crate::terms::Terms;
use crate::walk::Effort;

/// All of the pack's odds, for its usual party. `on_walk` is called as each of its
/// [walks](super::walks) ends.
///
/// # Errors
/// If some effects loop.
pub fn json(
    rules: &Rules,
    terms: &Terms,
    effort: Effort,
    on_walk: &dyn Fn(),
) -> Result<Value, Refusal> {
    let party = SetUp::usual(rules, None).party;
    let tables = Id::each(&rules.tables).map(|(id, table)| {
        (table.id.clone(), row_chances(rules, id).map(Likelihood::json).collect::<Value>())
    });
    let game = line_up(rules, terms);
    let capabilities = Id::each(&rules.encounters).map(|(id, listed)| {
        let heroes = rules.heroes.iter().zip(&game.figures);
        let heroes = heroes.map(|(hero, figure)| (hero.id.clone(), capability(rules, id, figure)));
        (listed.id.clone(), heroes.collect::<Value>())
    });
    let (mut encounters, mut scenes) = (Vec::new(), Vec::new());
    for (id, listed) in Id::each(&rules.encounters).filter(|_| !party.is_empty()) {
        let chance = encounter(rules, terms, id, &party, effort)?[listed.difficulty as usize - 1];
        encounters.push((listed.id.clone(), chance.json()));
        on_walk();
    }
    for (id, scene) in Id::each(&rules.scenes) {
        let hits = first_phase(rules, terms, id, &party, effort)?.into_iter().map(Likelihood::json);
        scenes.push((scene.id.clone(), json::object([("hits", hits.collect())])));
        on_walk();
    }
    let mut all = json::object([
        ("attacks", attacks(rules, &game)),
        ("tables", tables.collect()),
        ("capability", capabilities.collect()),
        ("encounters", Value::from_iter(encounters)),
        ("scenes", Value::from_iter(scenes)),
    ]);
    if let Some(difficulty) = game.difficulty {
        all.set("difficulty", rules[difficulty].id.as_str().into());
    }
    Ok(all)
}

fn attacks(rules: &Rules, game: &Game) -> Value {
    let by_hero = |attack: AttackId| -> Value {
        let heroes =
            rules.heroes.iter().zip(&game.figures).map(|(hero, figure)| {
                (hero.id.clone(), attack_on(rules, game, attack, figure).json())
            });
        heroes.collect()
    };
    let roles = Id::each(&rules.roles).map(|(id, role)| {
        let attacks =
            role.attacks.iter().enumerate().map(|(column, attack)| {
                (attack.id.clone(), by_hero(AttackId { role: id, column }))
            });
        (role.id.clone(), attacks.collect::<Value>())
    });
    roles.collect()
}
