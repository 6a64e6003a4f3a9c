//! The chances that the board shows, read from the cubes and cards as they stand.

use super::provisos::Situation;
use super::{abilities, conditions, patterns, targets};
use crate::chance::Odds;
use crate::game::{FigureId, Game, Strike};
use crate::pack::{Action, Aim, Cube, Effect, Id, Rules, ScriptId};

/// What `enemy` would do now for `cube`, and whether that is the default because the cube's own
/// action opens with an attack that has nobody in range.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn action<'a>(
    rules: &'a Rules,
    game: &Game,
    enemy: FigureId,
    cube: Option<Id<Cube>>,
) -> Option<(&'a Action, bool)> {
    let card = &rules[game[enemy].enemy_card()?];
    let Some(listed) = cube.and_then(|cube| card.actions.get(cube)) else {
        return Some((&card.default, false));
    };
    let gives_way = game.map(rules).is_some() && lacks_targets(rules, game, enemy, listed);
    Some((if gives_way { &card.default } else { listed }, gives_way))
}

/// The effects of a list for `actor`, with each `if` replaced by the branch that it would take now.
/// One that turns on a question to the players is left as it is.
pub fn expected<'a>(
    rules: &'a Rules,
    game: &Game,
    actor: FigureId,
    script: ScriptId,
) -> impl Iterator<Item = &'a Effect> {
    let (mut effects, mut outer) = (rules.effects(script).iter(), Vec::new());
    std::iter::from_fn(move || {
        loop {
            let Some(effect) = effects.next() else {
                effects = outer.pop()?;
                continue;
            };
            let Effect::If { when, then, otherwise } = effect else { return Some(effect) };
            let Ok(holds) = Situation::new(rules, game).about(Some(actor), None).holds(when) else {
                return Some(effect);
            };
            let branch = if holds { then } else { otherwise };
            outer.push(std::mem::replace(&mut effects, rules.effects(branch.id()).iter()));
        }
    })
}

/// Whether `action` opens with attacks, none of which has anybody in range.
fn lacks_targets(rules: &Rules, game: &Game, enemy: FigureId, action: &Action) -> bool {
    let mut attacks = false;
    for effect in expected(rules, game, enemy, action.effects.id()) {
        let has_target = match *effect {
            Effect::Attack { ref attack, .. } => {
                let strike = Strike { enemy, attack: attack.id(), modifier: 0 };
                targets::possible(rules, game, strike).next().is_some()
            }
            Effect::UseAbility { ref ability, .. } if rules[ability.id()].targets == Aim::Foe => {
                !abilities::possible(rules, game, enemy, &rules[ability.id()]).is_empty()
            }
            // What comes after a move may yet find someone.
            Effect::Move { .. } | Effect::Place { .. } | Effect::Pull { .. } => break,
            Effect::UseAbility { .. }
            | Effect::Say { .. }
            | Effect::AddCube { .. }
            | Effect::RemoveCube { .. }
            | Effect::Change { .. }
            | Effect::GiveCondition { .. }
            | Effect::LiftCondition { .. }
            | Effect::Push { .. }
            | Effect::Block { .. }
            | Effect::Open { .. }
            | Effect::Spawn { .. }
            | Effect::Remove { .. }
            | Effect::RaiseCue { .. }
            | Effect::EndScene { .. }
            | Effect::GiveItem { .. }
            | Effect::RollTable { .. }
            | Effect::Pattern { .. }
            | Effect::Count { .. }
            | Effect::If { .. }
            | Effect::Tell { .. }
            | Effect::Join { .. }
            | Effect::StartEncounter { .. } => continue,
        };
        if has_target {
            return false;
        }
        attacks = true;
    }
    attacks
}

/// The name of each thing that the next roll could have `id` do, the likeliest first. An action
/// with a pattern counts as its options.
pub fn actions<'a>(rules: &'a Rules, game: &Game, id: FigureId) -> Vec<(&'a str, Odds)> {
    let slots = &game[id].slots;
    let actions = slots.iter().filter_map(|cube| action(rules, game, id, *cube));
    let by_slot: Vec<_> = actions.map(|(action, _)| options(rules, game, id, action)).collect();
    let total = |options: &Vec<(&str, u64)>| options.iter().map(|(_, weight)| weight).sum::<u64>();
    let share = by_slot.iter().map(total).fold(1, num_integer::lcm);
    let mut chances: Vec<(&str, Odds)> = Vec::new();
    for options in &by_slot {
        for &(name, weight) in options {
            let known = chances.iter().position(|(other, _)| *other == name);
            let mut at = known.unwrap_or_else(|| {
                chances.push((name, Odds { ways: 0, out_of: share * slots.len() as u64 }));
                chances.len() - 1
            });
            chances[at].1.ways += weight * (share / total(options));
            while at > 0 && chances[at].1.ways > chances[at - 1].1.ways {
                chances.swap(at, at - 1);
                at -= 1;
            }
        }
    }
    chances
}

/// The options of the first pattern of `action` that can be chosen, with their weights; or else
/// the action itself.
pub fn options<'a>(
    rules: &'a Rules,
    game: &Game,
    id: FigureId,
    action: &'a Action,
) -> Vec<(&'a str, u64)> {
    let mut patterns = expected(rules, game, id, action.effects.id()).map(Effect::options);
    let pattern = patterns.find(|options| !options.is_empty()).unwrap_or_default();
    let weighted = pattern.iter().zip(patterns::weights(rules, game, Some(id), pattern));
    let options: Vec<_> = weighted
        .filter(|(_, weight)| *weight > 0)
        .map(|(option, weight)| (option.name.as_str(), weight.into()))
        .collect();
    if options.is_empty() { vec![(&action.name, 1)] } else { options }
}

/// The chance that `strike` hits `target` with the next card of its deck.
pub fn hit(rules: &Rules, game: &Game, strike: Strike, target: FigureId) -> Odds {
    hit_against(
        rules,
        game,
        strike,
        conditions::defence(rules, &game[target], rules[strike.attack].against.id()),
    )
}

/// The same against any `defence`. It does not depend on which enemy strikes.
pub fn hit_against(rules: &Rules, game: &Game, strike: Strike, defence: i32) -> Odds {
    let cards = game[rules.deck_of(strike.attack.role)].next_cards();
    let hits =
        cards.iter().filter(|card| rules.settings.ties.hits(strike.number(rules, **card), defence));
    Odds { ways: hits.count() as u64, out_of: cards.len().max(1) as u64 }
}

/// The chance that `hero` is suggested for an attack that could pick any standing hero.
pub fn targeted(rules: &Rules, game: &Game, hero: FigureId) -> Odds {
    let heroes: Vec<FigureId> = targets::standing(game).filter(|id| game[*id].is_hero()).collect();
    let mut weights = Vec::new();
    targets::weigh(rules, game, &heroes, &mut weights);
    let ways = heroes.iter().position(|id| *id == hero).map_or(0, |at| weights[at]);
    Odds { ways: ways.into(), out_of: weights.iter().copied().map(u64::from).sum::<u64>().max(1) }
}

/// The chance of each figure that `strike` could pick now.
pub fn picks(rules: &Rules, game: &Game, strike: Strike) -> Vec<(FigureId, Odds)> {
    let (mut figures, mut weights) = (targets::possible(rules, game, strike).collect(), Vec::new());
    targets::keep_preferred(rules, game, strike, &mut figures);
    targets::weigh(rules, game, &figures, &mut weights);
    let out_of = weights.iter().copied().map(u64::from).sum();
    figures
        .into_iter()
        .zip(weights)
        .map(|(id, ways)| (id, Odds { ways: ways.into(), out_of }))
        .collect()
}
