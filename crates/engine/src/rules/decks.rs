//! Drawing, returning, peeking and shuffling.

use super::Resolver;
use crate::chance::{Stream, Weights};
use crate::game::{Event, Pile, Shuffle};
use crate::pack::{Card, Id, Role};

impl<'a> Resolver<'a> {
    pub(super) fn build_decks(&mut self) {
        for role in &self.rules.roles {
            let mut cards = Vec::new();
            for (id, card) in Id::each(&role.cards) {
                cards.resize(cards.len() + card.copies as usize, id);
            }
            self.emit(Event::DeckBuilt { cards });
        }
    }

    /// Shuffles the discards back if nothing else is left to draw.
    pub(super) fn reshuffle_if_empty(&mut self, deck: Id<Role>) {
        if self.game[deck].left() == 0 && self.game[deck].size() > 0 {
            self.emit(Event::DeckShuffled { deck, why: Shuffle::RanOut });
        }
    }

    /// Draws the next card, or the one that the players drew. None if the deck has no cards at all.
    pub(super) fn draw(
        &mut self,
        deck: Id<Role>,
        entered: Option<Id<Card>>,
    ) -> Option<(Id<Card>, &'a Card)> {
        if self.game[deck].left() == 0 {
            self.reshuffle_if_empty(deck);
        }
        let (from, at) = match (entered, self.game[deck].next_pile()?) {
            (Some(card), _) => self.game[deck].find(card)?,
            (None, Pile::Pool) => (Pile::Pool, self.pick_from_pool(deck)),
            (None, known) => (known, 0),
        };
        let card = self.game[deck][from][at];
        let face = &self.rules[deck].cards[card.index()];
        let (reshuffles, by_hand) = (face.reshuffle, entered.is_some());
        self.emit(Event::CardDrawn { deck, card, from, at, reshuffles, by_hand });
        Some((card, face))
    }

    /// Puts a drawn card back on top, unless it has been shuffled in or moved since.
    pub(super) fn return_card(&mut self, deck: Id<Role>, card: Id<Card>) {
        if let Some(at) = self.game[deck][Pile::Discards].iter().position(|other| *other == card) {
            let reshuffles = self.rules.card(deck, card).reshuffle;
            self.emit(Event::CardReturned { deck, card, at, reshuffles });
        }
    }

    pub(super) fn move_card(&mut self, deck: Id<Role>, from: Pile, at: usize, to: Pile) {
        let card = self.game[deck][from][at];
        let is_put_back = from == Pile::Discards && Pile::TO_DRAW.contains(&to);
        let cancels_reshuffle = is_put_back
            && self.rules.card(deck, card).reshuffle
            && self.game[deck].reshuffles_due > 0;
        self.emit(Event::CardMoved { deck, card, from, at, to, cancels_reshuffle });
        // Shuffling a card in disturbs those whose places were known.
        if to == Pile::Pool && self.game[deck].left() > self.game[deck][Pile::Pool].len() {
            self.shuffle(deck, false);
        }
    }

    pub(super) fn peek(&mut self, deck: Id<Role>) {
        let at = self.pick_from_pool(deck);
        self.emit(Event::CardPeeked { deck, card: self.game[deck][Pile::Pool][at], at });
    }

    pub(super) fn shuffle(&mut self, deck: Id<Role>, with_discards: bool) {
        let why = if with_discards { Shuffle::ByHand } else { Shuffle::RemainingOnly };
        self.emit(Event::DeckShuffled { deck, why });
    }

    fn pick_from_pool(&mut self, deck: Id<Role>) -> usize {
        self.chance.pick(Stream::Deck(deck), Weights::Even(self.game[deck][Pile::Pool].len()))
    }
}
