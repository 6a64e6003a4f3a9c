//! One card of a deck, and where it can be put.

use engine::Command;
use engine::game::Pile;
use engine::pack::{Id, Role};
use leptos::prelude::*;
use words::t;

use super::parts::RunIn;
use crate::play::pieces::plays_and_closes;
use crate::play::state::{GameView, use_play};
use crate::ui::pieces::{CardFace, CardView};
use crate::ui::{Button, Sheet};

#[component]
pub fn CardSheet(deck: Id<Role>, pile: Pile, at: usize) -> impl IntoView {
    let card = use_play().peek(|view| DeckCard::of(view, deck, pile, at));
    card.map(|DeckCard { title, face, exceptions, moves }| {
        let reshuffles = face.reshuffles.then(|| view! { <p>{t!("sheet-card-reshuffles")}</p> });
        let exceptions =
            exceptions.into_iter().map(|(heading, text)| view! { <p><RunIn heading text /></p> });
        let moves = moves
            .into_iter()
            .map(|(label, command)| view! { <Button label {..plays_and_closes(command)} /> });
        view! {
            <Sheet title>
                <div class="verdict">
                    <CardFace card=face />
                    <div class="stack quiet">{reshuffles} {exceptions.collect_view()}</div>
                </div>
                {moves.collect_view()}
            </Sheet>
        }
    })
}

struct DeckCard {
    title: String,
    face: CardView,
    /// Each attack that this card changes, with what it does instead.
    exceptions: Vec<(String, String)>,
    moves: Vec<(String, Command)>,
}

impl DeckCard {
    fn of(view: &GameView, deck: Id<Role>, from: Pile, at: usize) -> Option<Self> {
        let (rules, card) = (view.rules, *view.game[deck][from].get(at)?);
        let exceptions = rules.card(deck, card).instead.iter().map(|instead| {
            let attack = instead.attack.id();
            let [hit, miss] = [true, false].map(|hit| rules.outcome(attack, card, hit));
            let heading = t!("sheet-run-in", heading = &rules[attack].name);
            (heading, words::hit_and_miss(rules, hit, miss))
        });
        let places = [
            (t!("sheet-card-to-top"), Pile::Top),
            (t!("sheet-card-to-bottom"), Pile::Bottom),
            (t!("sheet-card-to-deck"), Pile::Pool),
            (t!("sheet-card-discard"), Pile::Discards),
            (t!("sheet-card-remove"), Pile::Removed),
        ];
        let moves = places.map(|(label, to)| (label, Command::MoveCard { deck, from, at, to }));
        Some(Self {
            title: t!("sheet-card", role = &rules[deck].name),
            face: CardView::new(rules, deck, card, None),
            exceptions: exceptions.collect(),
            moves: moves.into_iter().filter(|(_, command)| view.allows(command)).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_card_is_not_offered_the_pile_that_it_is_in() {
        let test = TestGame::starter();
        let card = DeckCard::of(&test.view(), Id::new(0), Pile::Pool, 0).unwrap();
        let labels: Vec<_> = card.moves.iter().map(|(label, _)| label).collect();
        assert_eq!(labels, ["Put on top", "Put at the bottom", "Discard", "Remove from the game"]);
    }
}
