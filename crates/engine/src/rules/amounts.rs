//! What an amount comes to, when it is used.

use super::counters;
use super::scenes::party_size;
use crate::game::{Drawn, Game};
use crate::pack::{Amount, Enemy, Id, LARGEST_NUMBER, Quantity, Ref, Rules, Species};

/// Its value at `level`. In a hit or a miss, `drawn` is what the card said.
#[inline]
pub fn value(rules: &Rules, game: &Game, amount: &Amount, level: i32, drawn: Option<Drawn>) -> i32 {
    let Some(quantity) = &amount.of else { return amount.at(level) };
    let number = match quantity {
        Quantity::Heroes => party_size(rules, game),
        Quantity::Counter(counter) => game[counter.id()],
        Quantity::Number => drawn.map_or(0, |drawn| drawn.number),
        Quantity::Margin => drawn.map_or(0, |drawn| drawn.margin),
    };
    let (least, most) = amount.limits;
    amount.base.saturating_add(amount.times.unwrap_or(1).saturating_mul(number)).clamp(least, most)
}

/// The health that an enemy of this card would arrive with now.
pub fn enemy_health(rules: &Rules, game: &Game, card: Id<Enemy>) -> i32 {
    let own = value(rules, game, &rules[card].health, 0, None);
    full_health(rules, game, own, rules[card].species.as_ref().map(Ref::id), true)
}

/// A card's `own` health, with what its species adds and, for an enemy, the difficulty.
pub(super) fn full_health(
    rules: &Rules,
    game: &Game,
    own: i32,
    species: Option<Id<Species>>,
    is_enemy: bool,
) -> i32 {
    let difficulty = counters::difficulty(rules, game).filter(|_| is_enemy);
    let extra = species.map_or(0, |species| rules[species].health)
        + difficulty.map_or(0, |difficulty| difficulty.health);
    (own + extra).clamp(1, LARGEST_NUMBER)
}
