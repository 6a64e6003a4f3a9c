//! Single cards as they will print, for the editor.

use std::sync::Arc;

use engine::Rules;
use engine::pack::{Card, Enemy, Id, Item, Role};
use leptos::prelude::*;

use super::contents::{cards, decks};
use super::layout::piece::Piece;
use super::svg::LonePiece;

/// Which card to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Enemy(Id<Enemy>),
    /// A card of a role's deck.
    Attack(Id<Role>, Id<Card>),
    Item(Id<Item>),
}

impl Proof {
    /// Its name and its cards, unless it has been deleted.
    fn lay_out(self, rules: &Rules) -> Option<(String, Vec<Piece>)> {
        Some(match self {
            Proof::Enemy(id) => {
                (rules.enemies.get(id.index())?.name.clone(), cards::enemy(rules, id).lay_out())
            }
            Proof::Item(id) => {
                (rules.items.get(id.index())?.name.clone(), cards::item(rules, id).lay_out())
            }
            Proof::Attack(role, id) => {
                rules.roles.get(role.index())?;
                rules[rules.deck_of(role)].cards.get(id.index())?;
                let card = decks::AttackCard::new(rules, role, id);
                (words::card_name(rules, role, id), [vec![card.face], card.notes].concat())
            }
        })
    }
}

/// A card, beside any that its text goes on to.
#[component]
pub fn CardProof(
    #[prop(into)] rules: Signal<Arc<Rules>>,
    #[prop(into)] of: Signal<Proof>,
) -> impl IntoView {
    let proof = Memo::new(move |_| of.get().lay_out(&rules.get()));
    move || {
        let (name, cards) = proof.get()?;
        let cards = cards.into_iter().map(|piece| view! { <LonePiece piece /> }).collect_view();
        Some(view! { <div class="p-proof" role="group" aria-label=name>{cards}</div> })
    }
}
