//! What came of a choice in a passage.

use engine::Command;
use engine::game::FigureId;
use engine::pack::{Id, Item};
use leptos::prelude::*;
use words::t;

use super::parts::Lines;
use crate::play::pieces::plays_and_closes;
use crate::play::state::{GameView, use_play};
use crate::ui::{Button, Sheet};

#[component]
pub fn OutcomeSheet(choice: String, gift: Option<Id<Item>>) -> impl IntoView {
    let play = use_play();
    let notes = play.peek(|view| words::step_notes(view.session));
    let lines = notes.lines().map(str::to_owned).collect();
    let takers = gift.map(|item| {
        let button = |(label, command)| view! { <Button label {..plays_and_closes(command)} /> };
        let buttons = play.peek(|view| takers(view, item)).into_iter().map(button).collect_view();
        view! { <div class="buttons">{buttons}</div> }
    });
    view! { <Sheet title=choice><Lines lines />{takers}</Sheet> }
}

/// A label and a command for each hero who could take `item`.
fn takers(view: &GameView, item: Id<Item>) -> Vec<(String, Command)> {
    let taker = |hero: FigureId| {
        (t!("sheet-give-gift", hero = &view.game[hero].name), Command::GiveItem { hero, item })
    };
    view.game.heroes().map(taker).collect()
}
