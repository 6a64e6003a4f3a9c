//! The odds by id, in the shape that `docs/command-line.md` gives.

use engine::json;
use engine::pack::{AttackId, Id, Rules};
use engine::rules::{Refusal, SetUp};
use serde_json::Value;

use super::chances::{
    attack_in, capability, encounter, first_phase, rested, rested_hero, row_chances,
};
use crate::likelihood::Likelihood;
use crate::walk::Effort;

/// All of the pack's odds, for its usual party. `on_walk` is called as each of its
/// [walks](super::walks) ends.
///
/// # Errors
/// If some effects loop.
pub fn json(rules: &Rules, effort: Effort, on_walk: &dyn Fn()) -> Result<Value, Refusal> {
    let party = SetUp::usual(rules, None).party;
    let tables = Id::each(&rules.tables).map(|(id, table)| {
        (table.id.clone(), row_chances(rules, id).map(Likelihood::json).collect::<Value>())
    });
    let figures: Vec<_> = Id::each(&rules.heroes).map(|(id, _)| rested_hero(rules, id)).collect();
    let capabilities = Id::each(&rules.encounters).map(|(id, listed)| {
        let heroes = rules.heroes.iter().zip(&figures);
        let heroes =
            heroes.map(|(hero, figure)| (hero.id.clone(), capability(rules, id, figure.as_ref())));
        (listed.id.clone(), heroes.collect::<Value>())
    });
    let (mut encounters, mut scenes) = (Vec::new(), Vec::new());
    for (id, listed) in Id::each(&rules.encounters).filter(|_| !party.is_empty()) {
        let chance = encounter(rules, id, &party, effort)?[listed.difficulty as usize - 1];
        encounters.push((listed.id.clone(), chance.json()));
        on_walk();
    }
    for (id, scene) in Id::each(&rules.scenes) {
        let hits = first_phase(rules, id, &party, effort)?.into_iter().map(Likelihood::json);
        scenes.push((scene.id.clone(), json::object([("hits", hits.collect())])));
        on_walk();
    }
    Ok(json::object([
        ("attacks", attacks(rules)),
        ("tables", tables.collect()),
        ("capability", capabilities.collect()),
        ("encounters", Value::from_iter(encounters)),
        ("scenes", Value::from_iter(scenes)),
    ]))
}

fn attacks(rules: &Rules) -> Value {
    let game = rested(rules, &[]);
    let by_hero = |attack: AttackId| -> Value {
        let heroes = rules.heroes.iter().map(|hero| {
            let defence = hero.defences.get(rules[attack].against.id()).copied().unwrap_or(0);
            (hero.id.clone(), Likelihood::Exact(attack_in(rules, &game, attack, defence)).json())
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
