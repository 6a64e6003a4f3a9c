//! The odds by id, in the shape that `docs/command-line.md` gives.

use super::{attack_in, capability, encounter, first_phase, rested, row_chances};
use crate::{Effort, Likelihood};
use engine::json;
use engine::pack::{AttackId, Id, Rules};
use engine::rules::{Refusal, SetUp};
use serde_json::Value;

/// All of the pack's odds, for its usual party.
///
/// # Errors
/// If some effects loop.
pub fn json(rules: &Rules, effort: Effort) -> Result<Value, Refusal> {
    let party = SetUp::usual(rules, None).party;
    let tables = Id::each(&rules.tables)
        .map(|(id, it)| (it.id.clone(), row_chances(rules, id).map(Likelihood::json).collect()));
    let capabilities = Id::each(&rules.encounters).map(|(id, it)| {
        let heroes = Id::each(&rules.heroes)
            .map(|(hero, it)| (it.id.clone(), capability(rules, id, hero).into()));
        (it.id.clone(), Value::Object(heroes.collect()))
    });
    let (mut encounters, mut scenes) = (Vec::new(), Vec::new());
    for (id, it) in Id::each(&rules.encounters).filter(|_| !party.is_empty()) {
        let chance = encounter(rules, id, &party, effort)?[it.difficulty as usize - 1];
        encounters.push((it.id.clone(), chance.json()));
    }
    for (id, it) in Id::each(&rules.scenes) {
        let hits = first_phase(rules, id, &party, effort)?.into_iter().map(Likelihood::json);
        scenes.push((it.id.clone(), json::object([("hits", hits.collect())])));
    }
    Ok(json::object([
        ("attacks", attacks(rules)),
        ("tables", Value::Object(tables.collect())),
        ("capability", Value::Object(capabilities.collect())),
        ("encounters", Value::from_iter(encounters)),
        ("scenes", Value::from_iter(scenes)),
    ]))
}

fn attacks(rules: &Rules) -> Value {
    let game = rested(rules, &[]);
    let by_hero = |attack: AttackId| {
        let heroes = rules.heroes.iter().map(|hero| {
            let defence = hero.defences.get(rules[attack].against.id()).copied().unwrap_or(0);
            (hero.id.clone(), Likelihood::Exact(attack_in(rules, &game, attack, defence)).json())
        });
        Value::Object(heroes.collect())
    };
    let roles = Id::each(&rules.roles).map(|(role, it)| {
        let attacks = it
            .attacks
            .iter()
            .enumerate()
            .map(|(column, it)| (it.id.clone(), by_hero(AttackId { role, column })));
        (it.id.clone(), Value::Object(attacks.collect()))
    });
    Value::Object(roles.collect())
}
