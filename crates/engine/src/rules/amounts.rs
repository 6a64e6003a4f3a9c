//! What an amount comes to, when it is used.

use super::scenes::party_size;
use crate::game::{Drawn, Game};
use crate::pack::{Amount, Quantity, Rules};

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
