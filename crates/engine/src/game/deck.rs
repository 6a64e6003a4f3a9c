//! A role's deck: known top cards, a shuffled pool and known bottom cards.
//!
//! Drawing evenly from the pool is a fair shuffle that leaves no hidden order for odds to leak.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::pack::{Card, Id};

/// Where a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pile {
    /// Known cards on top, the next to be drawn first.
    Top,
    /// The shuffled middle, kept in the order of the pack.
    Pool,
    /// Known cards underneath, the last to be drawn last.
    Bottom,
    /// The latest first.
    Discards,
    /// Out of the game until the players return it.
    Removed,
}

impl Pile {
    /// The piles that are still to be drawn, in that order.
    pub const TO_DRAW: [Pile; 3] = [Pile::Top, Pile::Pool, Pile::Bottom];
    /// Every pile.
    pub const ALL: [Pile; 5] = [Pile::Top, Pile::Pool, Pile::Bottom, Pile::Discards, Pile::Removed];
}

/// The cards of one role.
#[derive(Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deck {
    pub(super) piles: [Vec<Id<Card>>; 5],
    /// How many cards marked to reshuffle were drawn since the last phase ended.
    pub reshuffles_due: u32,
}

impl Deck {
    /// How many cards are still to be drawn.
    pub fn left(&self) -> usize {
        self[Pile::Top].len() + self[Pile::Pool].len() + self[Pile::Bottom].len()
    }

    /// How many cards are in the game: left or discarded.
    pub fn size(&self) -> usize {
        self.left() + self[Pile::Discards].len()
    }

    /// The pile that the next draw comes from, if a card is left.
    pub fn next_pile(&self) -> Option<Pile> {
        Pile::TO_DRAW.into_iter().find(|pile| !self[*pile].is_empty())
    }

    /// The cards that the next draw could give, each as likely as the others.
    pub fn next_cards(&self) -> &[Id<Card>] {
        match self.next_pile() {
            Some(Pile::Pool) => &self[Pile::Pool],
            Some(known) => &self[known][..1],
            None => &self[Pile::Discards],
        }
    }

    /// Where a card that the players really drew is. Their deck may be out of step with ours, so
    /// the discards will do.
    pub fn find(&self, card: Id<Card>) -> Option<(Pile, usize)> {
        let mut piles = Pile::TO_DRAW.into_iter().chain([Pile::Discards]);
        piles.find_map(|pile| Some((pile, self[pile].iter().position(|other| *other == card)?)))
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn put(&mut self, card: Id<Card>, pile: Pile) {
        let cards = &mut self.piles[pile as usize];
        let at = match pile {
            Pile::Top | Pile::Discards | Pile::Removed => 0,
            Pile::Pool => cards.partition_point(|other| other.index() < card.index()),
            Pile::Bottom => cards.len(),
        };
        cards.insert(at, card);
    }

    /// Takes `card` from position `at` of `pile`, if it is there.
    pub(super) fn take(&mut self, card: Id<Card>, pile: Pile, at: usize) -> Option<Id<Card>> {
        let cards = &mut self.piles[pile as usize];
        (cards.get(at) == Some(&card)).then(|| cards.remove(at))
    }

    /// Moves `card` from position `at` of the pool to under the known top cards.
    pub(super) fn reveal(&mut self, card: Id<Card>, at: usize) -> Option<()> {
        self.take(card, Pile::Pool, at)?;
        self.piles[Pile::Top as usize].push(card);
        Some(())
    }

    /// No rule reads the order of the discards, so exact odds may merge games that differ only in that.
    pub fn sort_discards(&mut self) {
        self.piles[Pile::Discards as usize].sort_unstable_by_key(|card| card.index());
    }

    pub(super) fn shuffle(&mut self, with_discards: bool) {
        let discards = with_discards.then_some(Pile::Discards);
        let mut pool = std::mem::take(&mut self.piles[Pile::Pool as usize]);
        for pile in [Pile::Top, Pile::Bottom].into_iter().chain(discards) {
            pool.append(&mut self.piles[pile as usize]);
        }
        pool.sort_unstable_by_key(|card| card.index());
        self.piles[Pile::Pool as usize] = pool;
    }
}

impl Index<Pile> for Deck {
    type Output = [Id<Card>];

    fn index(&self, pile: Pile) -> &[Id<Card>] {
        &self.piles[pile as usize]
    }
}
