//! The dock during the heroes' turns in a game without a board.

mod actions;
mod caption;
mod heroes;
mod hints;

use leptos::prelude::*;

use self::actions::Actions;
use self::caption::Caption;
use self::heroes::Heroes;
pub use self::hints::Hints;
use crate::play::state::use_play;

#[component]
pub fn Turns() -> impl IntoView {
    let play = use_play();
    let hero = play.memo(move |view| play.turn.read().hero(view));
    view! {
        <div class="turns">
            <Heroes in_turn=hero />
            <Actions />
            <Caption />
        </div>
    }
}
