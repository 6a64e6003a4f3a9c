//! A roll before any hero has had a turn.

use engine::Command;
use leptos::prelude::*;
use words::t;

use crate::play::pieces::plays_and_closes;
use crate::play::state::use_app;
use crate::ui::{Button, Sheet};

/// The way back is last, where a thumb that keeps tapping will land.
#[component]
pub fn SkipTurnsSheet() -> impl IntoView {
    let app = use_app();
    view! {
        <Sheet title=t!("turn-nobody-has-acted")>
            <Button label=t!("turn-roll-anyway") {..plays_and_closes(Command::Roll { slot: None })} />
            <p class="quiet">{t!("turn-roll-anyway-why")}</p>
            <Button label=t!("turn-take-turns") kind="primary last-word" on:click=move |_| app.close_sheet() />
        </Sheet>
    }
}
