//! The chances that the board shows, read from the cubes and cards as they stand.

use super::possible_targets;
use crate::chance::Odds;
use crate::game::{Figure, FigureId, Game, Strike};
use crate::pack::{Action, Rules};

/// Each action that the next roll could give `enemy`, the likeliest first.
pub fn actions<'a>(rules: &'a Rules, enemy: &Figure) -> Vec<(&'a Action, Odds)> {
    let Some(card) = enemy.enemy_card() else { return Vec::new() };
    let mut chances: Vec<(&Action, Odds)> = Vec::new();
    for cube in &enemy.slots {
        let action = rules[card].action(*cube);
        let known = chances.iter().position(|(other, _)| other.name == action.name);
        let mut at = known.unwrap_or_else(|| {
            chances.push((action, Odds { ways: 0, out_of: enemy.slots.len() as u64 }));
            chances.len() - 1
        });
        chances[at].1.ways += 1;
        while at > 0 && chances[at].1.ways > chances[at - 1].1.ways {
            chances.swap(at, at - 1);
            at -= 1;
        }
    }
    chances
}

/// The chance that `strike` hits `target` with the next card of its deck.
pub fn hit(rules: &Rules, game: &Game, strike: Strike, target: FigureId) -> Odds {
    let cards = game[rules.deck_of(strike.attack.role)].next_cards();
    let defence = game[target].defence(rules[strike.attack].against.id());
    let hits =
        cards.iter().filter(|card| rules.settings.ties.hits(strike.number(rules, **card), defence));
    Odds { ways: hits.count() as u64, out_of: cards.len().max(1) as u64 }
}

/// The chance that `hero` is suggested for an attack that could pick any standing hero.
pub fn targeted(game: &Game, hero: FigureId) -> Odds {
    let heroes: Vec<FigureId> =
        possible_targets(game, None).filter(|id| game[*id].is_hero()).collect();
    let weights = target_weights(game, &heroes);
    let ways = heroes.iter().position(|id| *id == hero).map_or(0, |at| weights[at]);
    Odds { ways: ways.into(), out_of: weights.iter().copied().map(u64::from).sum::<u64>().max(1) }
}

/// The weight of each of `targets`: its target rate, or all on the first if every rate is 0.
pub(super) fn target_weights(game: &Game, targets: &[FigureId]) -> Vec<u32> {
    let mut rates: Vec<u32> =
        targets.iter().map(|id| game[*id].target_rate.max(0) as u32).collect();
    if rates.iter().all(|rate| *rate == 0)
        && let Some(first) = rates.first_mut()
    {
        *first = 1;
    }
    rates
}
