//! A tally's numbers with their ids and names.

use engine::pack::{AttackId, Id, Owner, Passage, Ref, Rules, Scene, Species, Trigger};
use words::{Message, message, t};

use crate::finding::Basis;
use crate::likelihood::{Likelihood, Z};
use crate::policy::makes_attack;
use crate::tally::Tally;
use crate::terms::{LEAVE, TAP, Terms, button_label};
use crate::trial::Experiment;

/// In the order of [`Tally::lost`]: the JSON's field, and the table's label.
pub const LOSSES: [(&str, Message); 4] = [
    ("rounds", message!("finding-lost-rounds")),
    ("npc_fell", message!("finding-lost-npc")),
    ("heroes_down", message!("finding-lost-heroes")),
    ("effect", message!("finding-lost-effect")),
];

/// How far below another an option's win rate must be, beyond doubt, to be pointed out.
const TRAP: f64 = 0.10;

/// How often something came up.
pub struct Counted {
    /// Its ids, for the JSON.
    pub key: String,
    /// Its names, for a table.
    pub label: String,
    pub count: u64,
    /// How often it hit, if it is an attack.
    pub hits: Option<u64>,
}

/// The hits on a hero or an NPC, for each game that they were in.
pub struct HitsTaken<'a> {
    pub key: String,
    pub name: &'a str,
    pub mean: f64,
}

/// Every action of the enemies that arrived.
pub fn actions(rules: &Rules, tally: &Tally) -> Vec<Counted> {
    let met = Id::each(&rules.enemies).filter(|(card, _)| tally.arrivals[card.index()] > 0);
    let actions = met.flat_map(|(card, enemy)| {
        let listed = enemy.actions.iter().map(|(cube, action)| (Some(cube), action));
        listed.chain([(None, &enemy.default)]).map(move |(cube, action)| Counted {
            key: format!("{}.{}", enemy.id, cube.map_or("(default)", |cube| &rules[cube].id)),
            label: t!("finding-action-of", enemy = &enemy.name, action = &action.name),
            count: tally.times_taken(rules, card, cube),
            hits: None,
        })
    });
    actions.collect()
}

/// Every attack that was made, or that an enemy that arrived has an action for.
pub fn attacks(rules: &Rules, tally: &Tally) -> Vec<Counted> {
    let is_expected = |attack: AttackId| {
        let mut met = rules.enemies.iter().zip(&tally.arrivals).filter(|(_, copies)| **copies > 0);
        met.any(|(card, _)| makes_attack(rules, card, &|made| made == attack))
    };
    let attacks = Id::each(&rules.roles).flat_map(|(id, role)| {
        role.attacks.iter().enumerate().filter_map(move |(column, attack)| {
            let index = Tally::attack(id.index(), column);
            let count = tally.attacks[index];
            (count > 0 || is_expected(AttackId { role: id, column })).then(|| Counted {
                key: format!("{}.{}", role.id, attack.id),
                label: t!("finding-attack-of", role = &role.name, attack = &attack.name),
                count,
                hits: Some(tally.attack_hits[index]),
            })
        })
    });
    attacks.collect()
}

/// Every cube, and last the empty slot.
pub fn cubes(rules: &Rules, tally: &Tally) -> Vec<Counted> {
    let cubes = rules.cubes.iter().map(|cube| (cube.id.clone(), cube.name.clone()));
    let picks = cubes.chain([("(empty)".to_owned(), t!("finding-empty-slot"))]).zip(&tally.cubes);
    picks.map(|((key, label), &count)| Counted { key, label, count, hits: None }).collect()
}

/// Every ability that a hero could have spent an action on. Skills are only for encounters.
pub fn abilities(rules: &Rules, tally: &Tally) -> Vec<Counted> {
    let known = Id::each(&rules.abilities)
        .filter(|(id, ability)| tally.abilities_known[id.index()] > 0 && !ability.is_skill());
    known
        .map(|(id, ability)| uses(&ability.id, &ability.name, tally.ability_uses[id.index()]))
        .collect()
}

/// Every item that a hero carried, and that can be used.
pub fn items(rules: &Rules, tally: &Tally) -> Vec<Counted> {
    let carried = Id::each(&rules.items)
        .filter(|(id, item)| tally.items_carried[id.index()] > 0 && !item.abilities.is_empty());
    carried.map(|(id, item)| uses(&item.id, &item.name, tally.item_uses[id.index()])).collect()
}

/// Every button of the pack, of `scene` and of the figures that arrived. Cues with one id share one.
pub fn buttons(rules: &Rules, scene: Id<Scene>, tally: &Tally) -> Vec<Counted> {
    let mut buttons: Vec<Counted> = Vec::new();
    for (id, cue) in Id::each(&rules.cues).filter(|(_, cue)| cue.when == Trigger::Button) {
        let is_offered = match cue.owner {
            Owner::Pack => true,
            Owner::Hero(hero) => tally.appearances[hero.index()] > 0,
            Owner::Species(species) => has_appeared(rules, tally, species),
            Owner::Scene(own) => own == scene,
            Owner::Enemy(card) => tally.arrivals[card.index()] > 0,
        };
        let count = tally.cues[id.index()];
        match buttons.iter_mut().find(|button| button.key == cue.id) {
            Some(button) => button.count = button.count.max(count),
            None if is_offered => buttons.push(uses(&cue.id, &cue.name, count)),
            None => {}
        }
    }
    buttons
}

fn has_appeared(rules: &Rules, tally: &Tally, species: Id<Species>) -> bool {
    let people = rules.heroes.iter().chain(&rules.npcs).map(|person| &person.species);
    let enemies = rules.enemies.iter().map(|enemy| &enemy.species);
    let mut all = people.zip(&tally.appearances).chain(enemies.zip(&tally.arrivals));
    all.any(|(own, times)| *times > 0 && own.as_ref().map(Ref::id) == Some(species))
}

/// Every option of the passages that were told, with the win rate of the games that took it.
pub fn choices(rules: &Rules, tally: &Tally) -> Vec<(Counted, Likelihood)> {
    let told = Id::each(&rules.passages).filter(|(id, _)| tally.passages[id.index()] > 0);
    let options = told.flat_map(|(id, passage)| {
        passage.options.iter().enumerate().map(move |(at, option)| {
            let [count, trials, times] = [&tally.choices, &tally.choice_games, &tally.choice_wins]
                .map(|counts| counts.get(Tally::option(id, at)).copied().unwrap_or(0));
            let key = format!("{}.{}", passage.id, option.id);
            let label = t!("finding-option-of", passage = &passage.name, option = &option.name);
            (Counted { key, label, count, hits: None }, Likelihood::Sampled { times, trials })
        })
    });
    options.collect()
}

/// Each button that was open, tapped and left, with the win rate of the games that did so.
pub fn taps(rules: &Rules, tally: &Tally) -> Vec<(Counted, Likelihood)> {
    let count = |counts: &[u64], cue, is_tapped| {
        counts.get(Tally::button(cue, is_tapped)).copied().unwrap_or(0)
    };
    let games = |cue, is_tapped| count(&tally.button_games, cue, is_tapped);
    let open = Id::each(&rules.cues).filter(|(id, _)| games(*id, true) + games(*id, false) > 0);
    let options = open.flat_map(|(id, cue)| {
        [(true, TAP), (false, LEAVE)].map(|(is_tapped, word)| {
            let (trials, times) = (games(id, is_tapped), count(&tally.button_wins, id, is_tapped));
            let (key, label) = (format!("{}.{word}", cue.id), button_label(cue, is_tapped));
            (
                Counted { key, label, count: trials, hits: None },
                Likelihood::Sampled { times, trials },
            )
        })
    });
    options.collect()
}

/// The [`choices`] and then the [`taps`].
pub fn options(rules: &Rules, tally: &Tally) -> Vec<(Counted, Likelihood)> {
    choices(rules, tally).into_iter().chain(taps(rules, tally)).collect()
}

/// For each of `options`, whether it is won much less often than another of its passage or button.
/// Against all games it would be blamed for the kind of game in which it comes up.
pub fn traps(options: &[(Counted, Likelihood)]) -> Vec<bool> {
    let owner = |option: &Counted| option.key.rsplit_once('.').map(|(owner, _)| owner.to_owned());
    let siblings = options.chunk_by(|(one, _), (other, _)| owner(one) == owner(other));
    let traps = siblings.flat_map(|siblings| {
        let intervals = siblings.iter().map(|(_, wins)| wins.interval().unwrap_or((0.0, 1.0)));
        let best = intervals.clone().map(|(low, _)| low).fold(0.0, f64::max);
        siblings
            .iter()
            .zip(intervals)
            .map(move |((option, _), (_, high))| option.count > 0 && high < best - TRAP)
    });
    traps.collect()
}

/// The choices that `terms` make in this pack, by the keys of [`choices`].
pub fn told(rules: &Rules, terms: &Terms) -> Vec<String> {
    let key = |(passage, option): (Id<Passage>, usize)| {
        format!("{}.{}", rules[passage].id, rules[passage].options[option].id)
    };
    terms.choices(rules).map(key).collect()
}

fn uses(id: &str, name: &str, count: u64) -> Counted {
    Counted { key: id.to_owned(), label: name.to_owned(), count, hits: None }
}

/// Every hero and NPC who took part.
pub fn hits_taken<'a>(rules: &'a Rules, tally: &Tally) -> Vec<HitsTaken<'a>> {
    let heroes = rules.heroes.iter().map(|hero| (hero.id.clone(), hero));
    let npcs = rules.npcs.iter().map(|npc| (format!("npc.{}", npc.id), npc));
    let present = heroes.chain(npcs).enumerate().filter(|(index, _)| tally.appearances[*index] > 0);
    let hits = present.map(|(index, (key, person))| HitsTaken {
        key,
        name: &person.name,
        mean: ratio(tally.hits_taken[index], tally.appearances[index]),
    });
    hits.collect()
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

pub fn ratio(count: u64, total: u64) -> f64 {
    count as f64 / total.max(1) as f64
}

pub fn basis(rules: &Rules, experiment: &Experiment) -> Basis {
    let Experiment { scene, policy, seed, heroes, .. } = *experiment;
    Basis { scene: rules[scene].name.clone(), policy, seed, heroes: Some(heroes) }
}
