//! One enemy on the board.

use engine::game::FigureId;
use leptos::ev;
use leptos::prelude::*;
use words::t;

use super::row_view::{self, Identity, Stage};
use crate::play::pieces::{Details, Marker};
use crate::play::state::{SheetKind, use_play};
use crate::ui::pieces::{CubeFace, Gauge};

#[component]
pub fn Row(id: FigureId) -> impl IntoView {
    let play = use_play();
    let identity = play.memo(move |view| row_view::identity(view, id));
    let turn = play.memo(move |view| row_view::turn(view, id, play.outlook(view).as_ref()));
    // Beside a playback, the board gives nothing away.
    let is_to_come = Memo::new(move |_| {
        play.playback
            .read()
            .iter()
            .flat_map(|playback| playback.to_come())
            .any(|beat| beat.enemy() == Some(id))
    });
    let stage = move || turn.read().stage;
    let slots = play.peek(|view| view.rules.settings.slot_count());

    let marker = move || {
        let Identity { marker, section, .. } = identity.get();
        let place = section.map(|section| {
            let label = t!("play-in-section", section = section);
            view! { <small class="place" role="img" aria-label=label>{section}</small> }
        });
        view! { <Marker marker>{place}</Marker> }
    };
    let health = move || {
        identity.read().health.map(|(now, max)| view! { <Gauge name=t!("play-health") now max /> })
    };
    let caption_class = move || match stage() {
        Stage::Forecast | Stage::Idle => "role",
        Stage::Due | Stage::Done => "action",
    };
    let details_class = move || match stage() {
        Stage::Forecast | Stage::Due => "detail pending",
        Stage::Idle | Stage::Done => "detail",
    };
    view! {
        <li
            class="row"
            class:veiled=is_to_come
            aria-current=move || turn.read().is_waiting.then_some("step")
            on:click=move |_| play.app.show(SheetKind::Figure(id))
        >
            <button class="who">
                {marker}
                <span>
                    <span class="name"><b>{move || identity.read().name.clone()}</b>{health}</span>
                    <span class=caption_class>{move || turn.read().caption.clone()}</span>
                </span>
            </button>
            <div class="slots">
                {(0..slots).map(|index| view! { <SlotButton enemy=id index /> }).collect_view()}
            </div>
            <p class=details_class>
                <Details details=Signal::derive(move || turn.read().details.clone()) />
            </p>
        </li>
    }
}

#[component]
fn SlotButton(enemy: FigureId, index: usize) -> impl IntoView {
    let play = use_play();
    let slot = play.memo(move |view| row_view::slot(view, enemy, index));
    let cube = Memo::new(move |_| slot.read().cube.clone());
    let was = move || {
        let cube = slot.read().was.clone()?;
        Some(view! { <span class="was" data-word=t!("play-was")><CubeFace cube /></span> })
    };
    let open = move |event: ev::MouseEvent| {
        // Or the row would open the enemy's card.
        event.stop_propagation();
        play.app.show(SheetKind::Slot { enemy, slot: index });
    };
    view! {
        <button
            class="slot"
            class:lit=move || slot.read().is_lit || play.studied.get() == Some(index)
            class:new=move || slot.read().is_new
            aria-label=move || slot.read().label.clone()
            on:click=open
        >
            {move || view! { <CubeFace cube=cube.get() /> }}
            {was}
        </button>
    }
}
