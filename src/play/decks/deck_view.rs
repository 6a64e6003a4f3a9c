//! What is shown of one deck.

use engine::game::{Pile, Strike};
use engine::pack::{AttackId, Id, Role};
use engine::rules::{counters, forecast, targets};
use words::t;

use crate::play::state::GameView;
use crate::ui::pieces::CardView;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckView {
    pub count: String,
    /// One for each role that draws from it.
    pub odds: Vec<OddsTable>,
    /// Some of the cards to draw lie in a known place.
    pub has_known_cards: bool,
    pub piles: Vec<PileView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PileView {
    pub pile: Pile,
    pub title: String,
    /// Each with its place in the pile.
    pub cards: Vec<(usize, CardView)>,
    pub is_spent: bool,
}

/// A role's attacks in the order of a card's numbers, with each one's chance against each target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OddsTable {
    pub heads: Vec<String>,
    pub rows: Vec<OddsRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OddsRow {
    pub attack: String,
    pub against: String,
    pub chances: Vec<String>,
}

pub fn deck(view: &GameView, deck: Id<Role>) -> DeckView {
    let cards = &view.game[deck];
    let roles = Id::each(&view.rules.roles).filter(|(role, _)| view.rules.deck_of(*role) == deck);
    let piles = Pile::ALL.into_iter().filter(|which| !cards[*which].is_empty());
    DeckView {
        count: t!("play-cards-left", left = cards.left(), size = cards.size()),
        odds: roles.map(|(role, _)| odds(view, role)).collect(),
        has_known_cards: cards.left() > cards[Pile::Pool].len(),
        piles: piles.map(|which| pile(view, deck, which)).collect(),
    }
}

fn pile(view: &GameView, deck: Id<Role>, pile: Pile) -> PileView {
    let cards = view.game[deck][pile].iter().map(|id| CardView::new(view.rules, deck, *id, None));
    let mut cards: Vec<_> = cards.enumerate().collect();
    if pile == Pile::Pool {
        cards.sort_unstable_by(|(at, card), (other_at, other)| {
            (&card.lines, at).cmp(&(&other.lines, other_at))
        });
    }
    let title = match pile {
        Pile::Top => t!("play-pile-top"),
        Pile::Pool => t!("play-pile-pool"),
        Pile::Bottom => t!("play-pile-bottom"),
        Pile::Discards => t!("play-pile-discards"),
        Pile::Removed => t!("play-pile-removed"),
    };
    PileView { pile, title, cards, is_spent: !Pile::TO_DRAW.contains(&pile) }
}

fn odds(view: &GameView, role: Id<Role>) -> OddsTable {
    let (rules, game) = (view.rules, view.game);
    let shows_odds = view.shows_odds && game.knows_heroes();
    let targets: Vec<_> = targets::standing(game).filter(|_| shows_odds).collect();
    let corner = if shows_odds { t!("play-next-card-hits") } else { t!("play-attacks") };
    let modifier = counters::difficulty(rules, game).map_or(0, |difficulty| difficulty.attack);
    let rows = rules[role].attacks.iter().enumerate().map(|(column, attack)| {
        let chance = |&target: &_| {
            // The chance does not depend on which enemy attacks.
            let strike = Strike { enemy: target, attack: AttackId { role, column }, modifier };
            words::odds(forecast::hit(rules, game, strike, target))
        };
        OddsRow {
            attack: attack.name.clone(),
            against: t!("play-against", defence = &rules[attack.against.id()].name),
            chances: targets.iter().map(chance).collect(),
        }
    });
    let names = targets.iter().map(|target| game[*target].name.clone());
    OddsTable { heads: std::iter::once(corner).chain(names).collect(), rows: rows.collect() }
}

#[cfg(test)]
mod tests {
    use engine::Command;

    use super::*;
    use crate::play::state::testing::TestGame;

    const MOVER: Id<Role> = Id::new(0);

    #[test]
    fn the_unknown_cards_are_sorted_so_that_they_give_nothing_away() {
        let shown = deck(&TestGame::starter().view(), MOVER);
        assert_eq!((shown.count.as_str(), shown.piles.len()), ("12 of 12 left", 1));
        assert!(shown.piles[0].cards.is_sorted_by_key(|(_, card)| &card.lines));
    }

    #[test]
    fn a_peeked_card_lies_on_top() {
        let shown = deck(&TestGame::starter().after(Command::Peek { deck: MOVER }).view(), MOVER);
        assert!(shown.has_known_cards);
        assert_eq!((shown.piles[0].pile, shown.piles[0].cards.len()), (Pile::Top, 1));
    }

    #[test]
    fn hidden_odds_leave_only_the_attacks() {
        let mut test = TestGame::starter();
        assert_eq!(odds(&test.view(), MOVER).heads.len(), 5);
        test.shows_odds = false;
        assert_eq!(odds(&test.view(), MOVER).heads, ["Attacks"]);
    }
}
