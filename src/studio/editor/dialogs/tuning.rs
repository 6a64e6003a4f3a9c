//! What the deck tuner starts from, and what it shows of a proposal.

use std::ops::RangeInclusive;

use engine::chance::Odds;
use engine::json::{Path, ValueExt};
use engine::pack::{LARGEST_NUMBER, MOST_CARDS, Settings, Ties};
use lab::tuner::{self, Tuned, Wish};
use serde_json::Value;
use words::t;

use crate::studio::editor::histogram::{Histogram, copies};
use crate::studio::state::value_at;

pub const SIZES: RangeInclusive<i32> = 1..=MOST_CARDS;
pub const DEFENCES: RangeInclusive<i32> = 0..=LARGEST_NUMBER - 1;
pub const PERCENTS: RangeInclusive<i32> = 0..=100;

/// For a pack with no hero, or a deck with no card, to take them from.
const USUAL_WISH: Wish = Wish { defence: 4, percent: 50 };
const USUAL_SIZE: i32 = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub name: String,
    /// The name of the defence that it is against.
    pub against: Option<String>,
    pub wish: Wish,
}

/// A deck, and what is wished of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    pub size: i32,
    pub attacks: Vec<Attack>,
    cards: Vec<Value>,
    ties: Ties,
}

impl Tuning {
    /// Starts from what the role's deck does now to the middling hero.
    pub fn new(pack: &Value, role: &Path) -> Self {
        let role = value_at(pack, role);
        let cards = role["cards"].as_list();
        let ties = pack["rules"]["ties"].read().unwrap_or(Settings::default().ties);
        let attack = |(column, attack): (usize, &Value)| {
            let id = &attack["against"];
            let against = pack["defences"].as_list().iter().find(|defence| defence["id"] == *id);
            let defence = median_defence(pack, id.as_text()).unwrap_or(USUAL_WISH.defence);
            let percent = hit_percent(cards, column, defence, ties).unwrap_or(USUAL_WISH.percent);
            Attack {
                name: attack["name"].as_text().to_owned(),
                against: against.map(|defence| defence["name"].as_text().to_owned()),
                wish: Wish { defence, percent },
            }
        };
        let size = cards.iter().map(copies).fold(0, i32::saturating_add);
        Self {
            size: if size == 0 { USUAL_SIZE } else { size.min(*SIZES.end()) },
            attacks: role["attacks"].as_list().iter().enumerate().map(attack).collect(),
            cards: cards.to_vec(),
            ties,
        }
    }

    /// The deck that the wishes give, unless one is out of range.
    pub fn tuned(&self) -> Option<Tuned> {
        let wishes: Vec<Wish> = self.attacks.iter().map(|attack| attack.wish).collect();
        tuner::tune(self.size, &wishes, self.ties, &self.cards).ok()
    }

    /// The bars of one attack in `tuned`, and a line on how often it hits.
    pub fn outcome(&self, tuned: &Tuned, column: usize) -> Option<(Histogram, String)> {
        let (Attack { name, wish, .. }, odds) =
            (self.attacks.get(column)?, tuned.achieved.get(column)?);
        let histogram = Histogram::new(name, tuned.cards.as_list(), column)
            .with_misses(|number| !self.ties.hits(number, wish.defence));
        let (hits, cards) = (odds.ways, odds.out_of);
        let percent = words::percent(hits as f64 / cards as f64);
        let line = match hit_percent(&self.cards, column, wish.defence, self.ties) {
            Some(now) => t!(
                "studio-tune-achieves-now",
                percent = percent,
                hits = hits,
                cards = cards,
                now = now
            ),
            None => t!("studio-tune-achieves", percent = percent, hits = hits, cards = cards),
        };
        Some((histogram, line))
    }
}

fn median_defence(pack: &Value, id: &str) -> Option<i32> {
    let heroes = pack["heroes"].as_list().iter();
    let mut defences: Vec<i32> =
        heroes.filter_map(|hero| hero["defences"][id].as_whole()).collect();
    defences.sort_unstable();
    defences.get(defences.len() / 2).map(|median| *median.clamp(DEFENCES.start(), DEFENCES.end()))
}

/// How often an attack hits `defence`, if the deck has a card.
fn hit_percent(cards: &[Value], column: usize, defence: i32, ties: Ties) -> Option<i32> {
    let count = |card: &Value| copies(card) as u64;
    let hits = |card: &&Value| {
        card["numbers"][column].as_whole().is_some_and(|number| ties.hits(number, defence))
    };
    let odds = Odds {
        ways: cards.iter().filter(hits).map(count).sum(),
        out_of: cards.iter().map(count).sum(),
    };
    (odds.out_of > 0).then(|| odds.percent() as i32)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn pack() -> Value {
        let heroes = [9, 2, 4].map(|guard| json!({"defences": {"guard": guard}}));
        json!({
            "defences": [{"id": "guard", "name": "Guard"}],
            "heroes": heroes,
            "roles": [{
                "attacks": [{"name": "Jab", "against": "guard"}],
                "cards": [{"numbers": [3], "copies": 2}, {"numbers": [4]}, {"numbers": [5]}],
            }],
        })
    }

    fn start(ties: &str) -> Tuning {
        let mut pack = pack();
        pack["rules"] = json!({"ties": ties});
        Tuning::new(&pack, &Path::parse("roles[0]"))
    }

    #[test]
    fn it_starts_from_the_deck_against_the_middling_hero_under_the_packs_rule_for_ties() {
        assert_eq!(start("attacker").attacks[0].wish, Wish { defence: 4, percent: 50 });
        assert_eq!(start("defender").attacks[0].wish, Wish { defence: 4, percent: 25 });
    }

    #[test]
    fn a_proposal_is_set_beside_the_present_deck() {
        let mut tuning = start("attacker");
        tuning.attacks[0].wish.percent = 75;
        let (_, line) = tuning.outcome(&tuning.tuned().unwrap(), 0).unwrap();
        assert_eq!(line, "Achieves 75% (3 of 4). Now 50%.");
    }
}
