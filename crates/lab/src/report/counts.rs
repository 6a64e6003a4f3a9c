//! A tally's numbers with their ids and names.

use crate::Tally;
use crate::likelihood::Z;
use crate::policy::makes_attack;
use engine::pack::{AttackId, Id, Rules};

/// In the order of [`Tally::lost`]: the JSON's word, and the table's.
pub const LOSSES: [(&str, &str); 4] = [
    ("rounds", "the rounds ran out"),
    ("npc_fell", "a vital NPC fell"),
    ("heroes_down", "every hero was down"),
    ("effect", "an effect ended it"),
];

/// Something that came up so often, by its ids and by its names.
pub struct Counted {
    pub key: String,
    pub label: String,
    pub count: u64,
}

pub fn actions<'a>(rules: &'a Rules, tally: &'a Tally) -> impl Iterator<Item = Counted> + 'a {
    let met = rules.enemies.iter().enumerate().filter(|(card, _)| tally.arrivals[*card] > 0);
    met.flat_map(move |(card, enemy)| {
        let listed = enemy.actions.iter().map(|(cube, action)| (Some(cube), action));
        listed.chain([(None, &enemy.default)]).map(move |(cube, action)| Counted {
            key: format!("{}.{}", enemy.id, cube.map_or("(default)", |cube| &rules[cube].id)),
            label: format!("{}: {}", enemy.name, action.name),
            count: tally.times_taken(rules, Id::new(card), cube),
        })
    })
}

/// With the hits of each. One that was never made counts only if an enemy that came has an action for it.
pub fn attacks<'a>(
    rules: &'a Rules,
    tally: &'a Tally,
) -> impl Iterator<Item = (Counted, u64)> + 'a {
    let is_expected = |attack: AttackId| {
        let mut met = rules.enemies.iter().zip(&tally.arrivals).filter(|(_, copies)| **copies > 0);
        met.any(|(card, _)| makes_attack(rules, card, &|it| it == attack))
    };
    Id::each(&rules.roles).flat_map(move |(id, role)| {
        role.attacks.iter().enumerate().filter_map(move |(column, attack)| {
            let at = Tally::attack(id.index(), column);
            let (key, label) =
                (format!("{}.{}", role.id, attack.id), format!("{}: {}", role.name, attack.name));
            let count = tally.attacks[at];
            (count > 0 || is_expected(AttackId { role: id, column }))
                .then_some((Counted { key, label, count }, tally.attack_hits[at]))
        })
    })
}

pub fn cubes<'a>(rules: &'a Rules, tally: &'a Tally) -> impl Iterator<Item = Counted> + 'a {
    let names = rules
        .cubes
        .iter()
        .map(|it| (it.id.as_str(), it.name.as_str()))
        .chain([("(empty)", "An empty slot")]);
    names.zip(&tally.cubes).map(|((key, label), count)| Counted {
        key: key.to_owned(),
        label: label.to_owned(),
        count: *count,
    })
}

/// The key and the name of each hero and NPC who took part, with the hits for each game they were in.
pub fn people<'a>(
    rules: &'a Rules,
    tally: &'a Tally,
) -> impl Iterator<Item = (String, &'a str, f64)> {
    let heroes = rules.heroes.iter().map(|it| (it.id.clone(), it));
    let all = heroes.chain(rules.npcs.iter().map(|it| (["npc.", &it.id].concat(), it))).enumerate();
    all.filter(|(at, _)| tally.appearances[*at] > 0).map(|(at, (key, it))| {
        (key, it.name.as_str(), ratio(tally.hits_taken[at], tally.appearances[at]))
    })
}

/// The mean, and half the width of its 95% interval.
pub fn hits_per_trial(tally: &Tally) -> (f64, f64) {
    let mean = ratio(tally.hits, tally.trials);
    let variance = (ratio(tally.hits_squared, tally.trials) - mean * mean).max(0.0);
    (mean, Z * (variance / tally.trials.saturating_sub(1).max(1) as f64).sqrt())
}

pub fn mean_rounds(tally: &Tally) -> f64 {
    ratio((0..).zip(&tally.lengths).map(|(round, games)| round * games).sum(), tally.finished())
}

pub fn ratio(count: u64, of: u64) -> f64 {
    count as f64 / of.max(1) as f64
}
