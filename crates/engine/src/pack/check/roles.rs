//! Checks roles, their attacks and their decks.

use super::checker::{Checker, Place};
use super::effects::Scope;
use crate::pack::{Attack, Card, Id, LARGEST_NUMBER, MOST_ATTACKS, MOST_CARDS, Role};
use crate::problem::Cause;

impl Checker {
    pub fn roles(&mut self, at: &Place, roles: &mut [Role]) {
        for (at, role) in at.items(&*roles) {
            let ids = &mut role.attacks.iter().map(|attack| attack.id.as_str());
            let ids = self.list(&at.field("attacks"), ids, MOST_ATTACKS);
            self.require(!ids.is_empty(), &at, "attacks", Cause::NoAttacks);
            self.attacks.push(ids);
        }
        let decks = self.lenders(at, roles);
        for (index, role) in roles.iter_mut().enumerate() {
            let at = at.item(index);
            self.heading(&at, &role.name, &role.about);
            for (at, attack) in at.field("attacks").items(&mut role.attacks) {
                self.attack(&at, attack, Id::new(index));
            }
            let borrowers = (0..decks.len()).filter(|other| *other != index);
            let borrowers = borrowers.filter(|other| decks[*other] == index);
            let users: Vec<Id<Role>> = [index].into_iter().chain(borrowers).map(Id::new).collect();
            self.source.clone_from(&role.name);
            self.deck(&at.field("cards"), &mut role.cards, &users);
            let scope = Scope::enemy(Some(Id::new(index)));
            self.actions(&at, role.default.as_mut(), &mut role.actions, scope);
        }
    }

    /// The role whose deck each role draws from.
    fn lenders(&mut self, at: &Place, roles: &mut [Role]) -> Vec<usize> {
        let mut decks: Vec<usize> = (0..roles.len()).collect();
        for (index, role) in roles.iter_mut().enumerate() {
            let at = at.item(index);
            if let Some(deck) = &mut role.deck
                && self.find(&at, "deck", deck)
            {
                decks[index] = deck.id().index();
                let cause = Cause::CardsAndDeck;
                self.require(role.cards.is_empty(), &at, "cards", cause);
                self.require(decks[index] != index, &at, "deck", Cause::BorrowsOwnDeck);
            }
        }
        for (index, lender) in decks.iter().copied().enumerate() {
            let at = at.item(index);
            let cause = Cause::BorrowsBorrowedDeck;
            self.require(decks[lender] == lender, &at, "deck", cause);
            let fits = roles[index].attacks.len() <= roles[lender].attacks.len();
            self.require(fits, &at, "deck", Cause::DeckLacksNumbers);
        }
        decks
    }

    fn attack(&mut self, at: &Place, attack: &mut Attack, role: Id<Role>) {
        self.name(at, &attack.name);
        self.find(at, "against", &mut attack.against);
        self.at_least(at, "range", attack.range.unwrap_or(0), 0);
        self.source.clone_from(&attack.name);
        self.script(at, "hit", &mut attack.hit, Scope::attack(role));
        self.script(at, "miss", &mut attack.miss, Scope::attack(role));
    }

    /// `users` are the roles that draw from these cards, their owner first.
    fn deck(&mut self, at: &Place, cards: &mut [Card], users: &[Id<Role>]) {
        let columns = self.attacks[users[0].index()].len();
        let size = cards.iter().fold(0, |size: i32, card| size.saturating_add(card.copies));
        if size > MOST_CARDS {
            self.report(at, Cause::TooManyCards { cards: size });
        }
        for (at, card) in at.items(cards) {
            self.label(&at, "name", &card.name);
            self.within(&at, "copies", card.copies, 1, MOST_CARDS);
            let numbers = at.field("numbers");
            if card.numbers.len() != columns {
                let cause =
                    Cause::WrongNumberCount { numbers: card.numbers.len(), attacks: columns };
                self.report(&numbers, cause);
            }
            for (at, number) in numbers.items(&card.numbers) {
                self.number(&at, *number, -LARGEST_NUMBER, LARGEST_NUMBER);
            }
            let mut replaced = Vec::new();
            for (at, instead) in at.field("instead").items(&mut card.instead) {
                if !self.find_attack(&at, &mut instead.attack, users) {
                    continue;
                }
                let attack = instead.attack.id();
                self.require(!replaced.contains(&attack), &at, "attack", Cause::Repeated);
                replaced.push(attack);
                for (field, effects) in [("hit", &mut instead.hit), ("miss", &mut instead.miss)] {
                    if let Some(effects) = effects {
                        self.script(&at, field, effects, Scope::attack(attack.role));
                    }
                }
            }
        }
    }
}
