//! A deck from the chances that its attacks should have.

use engine::chance::Odds;
use engine::json::ValueExt;
use engine::pack::{LARGEST_NUMBER, MOST_CARDS, Ties};
use engine::rules::Refusal;
use serde_json::Value;

/// The scale of the bell curve, which gives twelve cards about six different numbers.
const SPREAD: f64 = 0.9;
/// Above this defence the spread grows in step, so that a game of large numbers gets a wide deck.
const USUAL_DEFENCE: f64 = 5.0;

/// "It should hit this defence about so often."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    pub defence: i32,
    pub percent: i32,
}

/// A deck, and what it really achieves.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuned {
    /// A role's `cards`.
    pub cards: Value,
    /// For each wish, the chance to hit its defence.
    pub achieved: Vec<Odds>,
}

/// A deck of `size` cards with a wish for each attack. Each attack's numbers lie on a bell curve,
/// placed so that the nearest whole number of cards hit. Those of the `old` cards that have a name,
/// reshuffle or have effects of their own keep that, at the same rank in the deck.
///
/// # Errors
/// If the size, a defence or a percentage is out of range.
pub fn tune(size: i32, wishes: &[Wish], ties: Ties, old: &[Value]) -> Result<Tuned, Refusal> {
    let within = |number: i32, least, most| {
        (least..=most).contains(&number).then_some(()).ok_or(Refusal::OutOfRange { least, most })
    };
    within(size, 1, MOST_CARDS)?;
    wishes.iter().try_for_each(|wish| {
        within(wish.percent, 0, 100).and(within(wish.defence, 0, LARGEST_NUMBER - 1))
    })?;
    let columns: Vec<Vec<i32>> = wishes.iter().map(|wish| column(size, *wish, ties)).collect();
    let hits = |(numbers, wish): (&Vec<i32>, &Wish)| {
        numbers.iter().filter(|number| ties.hits(**number, wish.defence)).count() as u64
    };
    let achieved = columns
        .iter()
        .zip(wishes)
        .map(|pair| Odds { ways: hits(pair), out_of: size as u64 })
        .collect();

    let mut cards: Vec<(Value, i32)> = Vec::new();
    for (rank, extras) in extras_by_rank(old, size as usize).into_iter().enumerate() {
        let numbers = ("numbers".to_owned(), columns.iter().map(|column| column[rank]).collect());
        let card = Value::from_iter([vec![numbers], extras].concat());
        match cards.last_mut().filter(|(last, _)| *last == card) {
            Some((_, copies)) => *copies += 1,
            None => cards.push((card, 1)),
        }
    }
    let with_copies = |(mut card, copies): (Value, i32)| {
        if copies > 1 {
            card.set("copies", copies.into());
        }
        card
    };
    Ok(Tuned { cards: cards.into_iter().map(with_copies).collect(), achieved })
}

/// One attack's numbers, the lowest first.
fn column(size: i32, wish: Wish, ties: Ties) -> Vec<i32> {
    let least_hit =
        if ties.hits(wish.defence, wish.defence) { wish.defence } else { wish.defence + 1 };
    let misses = size - (size * wish.percent + 50) / 100;
    // The logistic curve is as good a bell as the normal one here, and its quantiles are simple.
    let quantile = |rank: f64| {
        ((rank + 0.5) / (f64::from(size) - rank + 0.5)).ln()
            * SPREAD
            * (f64::from(wish.defence) / USUAL_DEFENCE).max(1.0)
    };
    let number = |rank: i32| {
        least_hit + (quantile(f64::from(rank) + 0.5) - quantile(misses.into())).floor() as i32
    };
    (0..size).map(|rank| number(rank).clamp((least_hit - 1).min(1), LARGEST_NUMBER)).collect()
}

/// The fields other than numbers and copies, for each rank of the new deck.
fn extras_by_rank(old: &[Value], size: usize) -> Vec<Vec<(String, Value)>> {
    let copies =
        |card: &Value| card["copies"].as_whole().unwrap_or(1).clamp(0, MOST_CARDS) as usize;
    let mut ranked: Vec<&Value> =
        old.iter().flat_map(|card| std::iter::repeat_n(card, copies(card))).collect();
    ranked.sort_by_key(|card| {
        card["numbers"].as_list().iter().filter_map(Value::as_whole).map(i64::from).sum::<i64>()
    });
    let mut extras = vec![Vec::new(); size];
    for (rank, card) in ranked.iter().enumerate() {
        let own: Vec<(String, Value)> = card
            .as_fields()
            .iter()
            .filter(|(key, _)| *key != "numbers" && *key != "copies")
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect();
        let wanted = rank * (size - 1) / (ranked.len() - 1).max(1);
        if let Some(free) = (0..size)
            .filter(|rank| extras[*rank].is_empty())
            .min_by_key(|rank| rank.abs_diff(wanted))
        {
            extras[free] = own;
        }
    }
    extras
}
