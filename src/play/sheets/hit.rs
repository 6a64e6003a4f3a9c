//! Telling the app which enemy a hero has hit.

use engine::Command;
use engine::game::FigureId;
use leptos::prelude::*;
use words::t;

use super::parts::HealthGauge;
use crate::play::pieces::{Marker, MarkerView, number_key, plays_and_closes};
use crate::play::state::use_play;
use crate::ui::{Button, Sheet};

/// The heavier hits that have a button of their own.
const HEAVY_HITS: [i32; 2] = [2, 3];

#[component]
pub fn HitSheet() -> impl IntoView {
    let enemies = use_play().peek(|view| view.game.board.clone());
    let hint = if enemies.is_empty() { t!("play-no-enemies") } else { t!("sheet-hit-hint") };
    let enemies = enemies.into_iter().enumerate();
    view! {
        <Sheet title=t!("sheet-hit")>
            <p class="quiet">{hint}</p>
            {enemies.map(|(index, enemy)| view! { <HitButtons index enemy /> }).collect_view()}
        </Sheet>
    }
}

#[component]
fn HitButtons(index: usize, enemy: FigureId) -> impl IntoView {
    let (marker, name, health) = use_play().peek(|view| {
        let figure = &view.game[enemy];
        (MarkerView::of(view.rules, figure), figure.name.clone(), figure.health)
    });
    let hits = move |damage| plays_and_closes(Command::Hit { enemy, damage });
    let heavy = HEAVY_HITS.map(|damage| {
        let label = t!("sheet-hit-damage", damage = damage, enemy = &name);
        view! { <Button label=damage.to_string() {..hits(damage)} attr:aria-label=label /> }
    });
    view! {
        <div class="listing">
            <button
                type="button"
                class="choice with-cube"
                aria-keyshortcuts=number_key(index)
                {..hits(1)}
            >
                <Marker marker />
                <b>{name}</b>
                <span class="end"><HealthGauge health /></span>
            </button>
            {heavy.collect_view()}
        </div>
    }
}
