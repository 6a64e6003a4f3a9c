//! Items changing hands, and their charges.

use super::Resolver;
use super::abilities::Casting;
use crate::game::{Carried, Event, FigureId};
use crate::pack::{Id, Item, MOST_CARRIED, Rules};

/// A copy of `item` with all its charges.
pub(super) fn fully_charged(rules: &Rules, item: Id<Item>) -> Carried {
    Carried { item, charges: rules[item].full_charges() }
}

impl Resolver<'_> {
    pub(super) fn give_item(&mut self, hero: FigureId, item: Id<Item>) {
        if self.game[hero].items().len() >= MOST_CARRIED {
            self.emit(Event::ItemTurnedAway { hero, item });
        } else if self.game[hero].is_hero() {
            self.emit(Event::ItemGained {
                hero,
                carried: Box::new(fully_charged(self.rules, item)),
            });
        }
    }

    /// Hands an item to another hero, or drops it.
    pub(super) fn lose_item(&mut self, hero: FigureId, at: usize, to: Option<FigureId>) {
        self.emit(Event::ItemLost { hero, at, item: self.game[hero].items()[at].item, to });
    }

    pub(super) fn set_charges(&mut self, hero: FigureId, at: usize, power: usize, left: i32) {
        let item = self.game[hero].items()[at].item;
        self.emit(Event::ChargesSet { hero, at, item, power, left });
    }

    pub(super) fn spend_charges(&mut self, hero: FigureId, at: usize, castings: &[Casting]) {
        let Carried { item, charges } = self.game[hero].items()[at].clone();
        self.emit(Event::ItemUsed { hero, item });
        for power in
            castings.iter().filter_map(|casting| casting.power).filter(|power| charges[*power] > 0)
        {
            self.set_charges(hero, at, power, charges[power] - 1);
        }
    }

    /// Gives a hero the items that it began the scene with.
    pub(super) fn restore_items(&mut self, hero: FigureId) {
        let opening = self.game[hero].opening_items.clone();
        let kept = opening.iter().zip(self.game[hero].items()).take_while(|(a, b)| a == b).count();
        (kept..self.game[hero].items().len()).rev().for_each(|at| self.lose_item(hero, at, None));
        for carried in opening.into_iter().skip(kept) {
            self.emit(Event::ItemGained { hero, carried: Box::new(carried) });
        }
    }
}
