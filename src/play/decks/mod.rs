//! Each role's deck, laid open.

mod deck_view;

use engine::Command;
use engine::pack::{Id, Role};
use leptos::prelude::*;
use words::t;

use self::deck_view::{OddsTable, PileView};
use super::pieces::plays;
use super::state::{SheetKind, use_play};
use crate::ui::Button;
use crate::ui::pieces::CardButton;

#[component]
pub fn Decks() -> impl IntoView {
    let decks: Vec<_> = use_play().peek(|view| view.rules.decks().collect());
    view! {
        <div class="decks">
            {decks.into_iter().map(|deck| view! { <Deck deck /> }).collect_view()}
        </div>
    }
}

#[component]
fn Deck(deck: Id<Role>) -> impl IntoView {
    let play = use_play();
    let title = play.peek(|view| t!("play-deck", deck = &view.rules[deck].name));
    let label = title.clone();
    let shown = play.memo(move |view| deck_view::deck(view, deck));
    let shuffle = move |with_discards| plays(Command::Shuffle { deck, with_discards });
    view! {
        <section class="panel stack" aria-label=label>
            <header><h2>{title}</h2><small>{move || shown.get().count}</small></header>
            {move || shown.get().odds.into_iter().map(|table| view! { <Odds table /> }).collect_view()}
            <div class="buttons">
                <Button icon="eye" label=t!("play-peek") {..plays(Command::Peek { deck })} />
                <Button icon="shuffle" label=t!("play-shuffle-all") {..shuffle(true)} />
                <Show when=move || shown.read().has_known_cards>
                    <Button icon="shuffle" label=t!("play-shuffle-rest") {..shuffle(false)} />
                </Show>
            </div>
            <For each=move || shown.get().piles key=Clone::clone let:pile>
                <CardPile deck pile />
            </For>
        </section>
    }
}

#[component]
fn CardPile(deck: Id<Role>, pile: PileView) -> impl IntoView {
    let app = use_play().app;
    let PileView { pile, title, cards, is_spent } = pile;
    let label = title.clone();
    let cards = cards.into_iter().map(|(at, card)| {
        view! { <CardButton card is_spent on:click=move |_| app.show(SheetKind::Card { deck, pile, at }) /> }
    });
    view! {
        <div>
            <h3>{title}</h3>
            <div class="hand" role="group" aria-label=label>{cards.collect_view()}</div>
        </div>
    }
}

#[component]
fn Odds(table: OddsTable) -> impl IntoView {
    let heads = table.heads.into_iter().map(|head| view! { <th>{head}</th> });
    let rows = table.rows.into_iter().map(|row| {
        view! {
            <tr>
                <th scope="row">{row.attack}<small>{row.against}</small></th>
                {row.chances.into_iter().map(|chance| view! { <td>{chance}</td> }).collect_view()}
            </tr>
        }
    });
    view! {
        <table class="odds">
            <thead><tr>{heads.collect_view()}</tr></thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
}
