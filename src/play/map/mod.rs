//! The map as an SVG. From the bottom up: links, sections, barriers, markers and arrows.

mod arrows;
mod die_faces;
mod links;
mod markers;
mod plan;
mod seating;
mod sections;
mod token;

use engine::Command;
use engine::game::Tracking;
use engine::pack::Id;
use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::MouseEvent;
use web_sys::ScrollLogicalPosition::Nearest;
use words::t;

use self::arrows::Arrows;
use self::die_faces::DieFaces;
use self::links::{Barriers, Ways};
use self::markers::Markers;
use self::plan::Plan;
use self::sections::Sections;
use super::pieces::{BriefRow, BriefView, plays};
use super::state::{GameView, PlayContext, use_play};
use crate::ui::browser::dom;
use crate::ui::{Button, IconButton, aria};

/// A plan that is wider or higher than this may have to scroll on a phone.
const LARGE: i32 = 480;

/// The map beside a real board.
#[component]
pub fn MapPane() -> impl IntoView {
    let play = use_play();
    let has_map = play.memo(|view| view.game.scene_map(view.rules).is_some());
    let is_on = play.memo(|view| view.is_map_on());
    let actions = play.memo(move |view| {
        // Where there is room, the board is in view to tell them.
        let report = view.report.filter(|_| !play.app.is_wide.get());
        let actions = report.iter().flat_map(|report| &report.actions);
        actions.map(|action| BriefView::new(view, action)).collect::<Vec<_>>()
    });
    let no_map = || view! { <p class="quiet">{t!("play-no-map")}</p> };
    view! {
        <Show when=move || has_map.get() fallback=no_map>
            <section class="stack" aria-label=t!("play-map")>
                <Show when=move || is_on.get() fallback=Invitation><DieFaces /></Show>
                <CurrentChart />
                <Show when=move || is_on.get()>
                    <ol class="last-phase" aria-label=t!("play-last-phase")>
                        {move || actions.get().into_iter().map(|brief| view! { <BriefRow brief /> }).collect_view()}
                    </ol>
                </Show>
                <small>{t!("play-map-legend")}</small>
            </section>
        </Show>
    }
}

/// The map in place of a board. It takes the room that there is, and nothing grows over it.
#[component]
pub fn Tabletop() -> impl IntoView {
    let PlayContext { playback, studied, .. } = use_play();
    view! {
        <section class="tabletop" class:playing=move || playback.read().is_some() class:studying=move || studied.read().is_some() aria-label=t!("play-map")>
            <DieFaces />
            <CurrentChart />
        </section>
    }
}

/// Another scene has another map, whose drawing starts afresh.
#[component]
pub fn CurrentChart() -> impl IntoView {
    let play = use_play();
    let chart = play.memo(|view| Some((view.game.scene.map(Id::index), seating::plan(view)?)));
    view! {
        <For each=move || chart.get() key=Clone::clone let((_, plan))>
            <Chart plan />
        </For>
    }
}

#[component]
fn Chart(plan: Plan) -> impl IntoView {
    let play = use_play();
    let (width, height, is_large) = (plan.width, plan.height, plan.width.max(plan.height) > LARGE);
    let (plan, has_sections) = (StoredValue::new(plan), !play.peek(seating::is_line_up));
    // The whole of a large map is shrunk to fit, at the price of small markers.
    let is_whole = RwSignal::new(false);
    let drawing = NodeRef::<html::Div>::new();
    let in_turn = play.memo(move |view| match &*play.playback.read() {
        Some(playback) => playback.frame().beat.enemy(),
        None => play.turn.read().hero(view).filter(|_| view.game.is_refereed),
    });
    // A map that scrolls follows whoever is in turn, and one that is shrunk to fit comes into view.
    Effect::new(move || {
        let Some(drawing) = drawing.get().filter(|_| is_large || in_turn.read().is_some()) else {
            return;
        };
        if is_whole.get() {
            return dom::reveal(&drawing);
        }
        let wanted = if in_turn.get().is_some() { ".token[aria-pressed=true]" } else { ".friend" };
        request_animation_frame(move || {
            if let Some(marker) = dom::find_all(&drawing, wanted).first() {
                dom::scroll_to(marker, Nearest, Nearest);
            }
        });
    });
    let zoom = is_large.then(|| {
        view! {
            <IconButton
                icon="fit"
                label=t!("play-whole-map")
                kind="zoom"
                attr:aria-pressed=move || aria(is_whole.get())
                on:click=move |_| *is_whole.write() ^= true
            />
        }
    });
    let sections = has_sections.then(|| {
        view! {
            <Ways plan are_far=false />
            <Sections plan />
            <Ways plan are_far=true />
            <Barriers plan />
        }
    });
    view! {
        <div class="chart">
            {zoom}
            <div class="drawing" class:large=move || is_large && !is_whole.get() node_ref=drawing>
                <svg
                    class="map"
                    viewBox=format!("0 0 {width} {height}")
                    role="group"
                    aria-label=t!("play-sections-and-markers")
                    style=("--width", format!("{width}px"))
                    style=("--height", format!("{height}px"))
                    on:keydown=|event| _ = tap_by_key(&event)
                >
                    <pattern id="tiles" width="23" height="23" x="3" y="17" patternUnits="userSpaceOnUse">
                        <path d="M0 23V0h23" />
                    </pattern>
                    {sections}
                    <Markers plan />
                    <Arrows plan />
                </svg>
            </div>
        </div>
    }
}

/// Enter or Space taps a section or a marker, as it would a real button.
fn tap_by_key(event: &ev::KeyboardEvent) -> Option<bool> {
    matches!(event.key().as_str(), "Enter" | " ").then(|| event.prevent_default())?;
    let target = dom::target(event).filter(|_| !event.repeat())?;
    target.dispatch_event(&MouseEvent::new("click").ok()?.into()).ok()
}

#[component]
fn Invitation() -> impl IntoView {
    let play = use_play();
    let has_heroes = play.memo(|view| view.game.heroes().count() > 0);
    view! {
        <div class="panel stack">
            <p class="quiet">{play.memo(invitation)}</p>
            <Show when=move || has_heroes.get()>
                <Button
                    label=t!("play-use-map")
                    kind="primary"
                    {..plays(Command::Track { tracking: Tracking::Map })}
                />
            </Show>
        </div>
    }
}

fn invitation(view: &GameView) -> String {
    match (view.game.heroes().count(), view.game.has_begun) {
        (0, _) => t!("play-map-needs-hero"),
        (_, false) => t!("play-map-invitation"),
        (_, true) => t!("play-map-invitation-late"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn in_mid_scene_the_invitation_warns_of_stale_markers() {
        assert!(!invitation(&TestGame::starter().view()).contains("where it last saw them"));
        assert!(
            invitation(&TestGame::starter().rolled(1).view()).contains("where it last saw them")
        );
    }
}
