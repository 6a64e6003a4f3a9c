//! A roll before any hero has had a turn, or before another player's has.

use engine::Command;
use leptos::prelude::*;
use words::t;

use crate::play::pieces::plays_and_closes;
use crate::play::state::use_play;
use crate::ui::{Button, Sheet};

/// The way back is last, where a thumb that keeps tapping will land.
#[component]
pub fn SkipTurnsSheet() -> impl IntoView {
    let play = use_play();
    let waiting = play.peek(|view| play.app.yet_to_act(view));
    let why = match waiting.len() {
        0 => t!("turn-roll-anyway-why"),
        count => t!("together-yet-to-act", players = words::list(&waiting), count = count),
    };
    view! {
        <Sheet title=t!("turn-nobody-has-acted")>
            <Button label=t!("turn-roll-anyway") {..plays_and_closes(Command::Roll { slot: None })} />
            <p class="quiet">{why}</p>
            <Button label=t!("turn-take-turns") kind="primary last-word" on:click=move |_| play.app.close_sheet() />
        </Sheet>
    }
}
