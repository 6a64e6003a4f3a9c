//! The map as an SVG: links underneath, then sections with their markers, then trails.

mod links;
mod markers;
mod sections;

use engine::Command;
use engine::game::Tracking;
use leptos::html;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition::{Center, Nearest};
use words::t;

use self::links::{Links, Trails};
use self::sections::Sections;
use super::pieces::{BriefRow, BriefView, plays};
use super::state::{GameView, use_play};
use crate::ui::browser::dom;
use crate::ui::map_layout::Layout;
use crate::ui::{Button, IconButton, aria};

/// The room around the drawing, for the focus ring of a section at its edge.
const PADDING: i32 = 8;

#[component]
pub fn MapPane() -> impl IntoView {
    let play = use_play();
    // Another scene has another map, whose drawing starts afresh.
    let map = play.memo(|view| {
        let layout = Layout::new(view.game.scene_map(view.rules)?);
        Some((view.game.scene?.index(), layout.width + PADDING, layout.height() + PADDING))
    });
    let is_on = play.memo(|view| view.is_map_on());
    let actions = play.memo(move |view| {
        // Where there is room, the board is in view to tell them.
        let report = view.report.filter(|_| !play.app.is_wide.get());
        let actions = report.iter().flat_map(|report| &report.actions);
        actions.map(|action| BriefView::new(view, action)).collect::<Vec<_>>()
    });
    let no_map = || view! { <p class="quiet">{t!("play-no-map")}</p> };
    view! {
        <Show when=move || map.read().is_some() fallback=no_map>
            <section class="stack" aria-label=t!("play-map")>
                <Show when=move || !is_on.get()><Invitation /></Show>
                <For each=move || map.get() key=|map| *map let((_, width, height))>
                    <Chart width height is_on />
                </For>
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

#[component]
fn Chart(width: i32, height: i32, is_on: Memo<bool>) -> impl IntoView {
    // The whole map is shrunk to fit, at the price of small markers.
    let is_whole = RwSignal::new(false);
    let drawing = NodeRef::<html::Div>::new();
    // A large map opens where the heroes are, and one that is shrunk to fit comes into view.
    Effect::new(move || {
        let Some(drawing) = drawing.get() else { return };
        if is_whole.get() {
            dom::reveal(&drawing);
        } else if let Some(hero) = dom::find_all(&drawing, ".hero").first()
            && is_on.get_untracked()
        {
            dom::scroll_to(hero, Nearest, Center);
        }
    });
    view! {
        <div class="chart">
            <IconButton
                icon="fit"
                label=t!("play-whole-map")
                kind="zoom"
                attr:aria-pressed=move || aria(is_whole.get())
                on:click=move |_| *is_whole.write() ^= true
            />
            <div class="drawing" class:whole=is_whole node_ref=drawing>
                <svg
                    class="map"
                    viewBox=format!("0 0 {width} {height}")
                    role="group"
                    aria-label=t!("play-sections-and-markers")
                    style=("--width", format!("{width}px"))
                >
                    <Links />
                    <Sections />
                    <Trails />
                </svg>
            </div>
        </div>
    }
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
