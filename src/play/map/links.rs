//! The ways between sections, and their barriers.

use engine::game::{Site, Task};
use engine::pack::Link;
use leptos::prelude::*;

use super::plan::{Plan, Point, Way};
use super::seating::is_current;
use crate::play::state::{GameView, SheetKind, use_play};
use crate::ui::map_layout::translate;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Barrier {
    link: Link,
    at: Point,
    /// The rounds that it has left, or a cross.
    text: String,
}

/// The corridors, which lie under the sections. Or else the links that pass over other sections.
#[component]
pub fn Ways(plan: StoredValue<Plan>, are_far: bool) -> impl IntoView {
    let links =
        use_play().peek(|view| view.game.scene_map(view.rules).map(|map| map.links.clone()));
    let ways = links.into_iter().flatten().filter_map(|link| plan.read_value().way(link));
    let path: String = ways
        .filter(|way| way.is_far == are_far)
        .map(|Way { from: (x, y), to: (to_x, to_y), .. }| format!("M{x} {y}L{to_x} {to_y}"))
        .collect();
    let class = if are_far { "far corridors" } else { "corridors" };
    view! {
        <g class=class aria-hidden="true">
            <path class="wall" d=path.clone() />
            <path d=path />
        </g>
    }
}

fn barriers(view: &GameView, plan: &Plan) -> Vec<Barrier> {
    let blocks = view.game.blocks.iter().filter(|_| is_current(view));
    let barriers = blocks.filter_map(|block| {
        let Way { from, to, .. } = plan.way(block.link)?;
        Some(Barrier {
            link: block.link,
            at: ((from.0 + to.0) / 2, (from.1 + to.1) / 2),
            text: block.lasts.rounds.map_or("×".to_owned(), |rounds| rounds.to_string()),
        })
    });
    barriers.collect()
}

/// Without a board, the encounter that opens a link. Or else the sheet that can lift its barrier.
fn sheet_of(view: &GameView, link: Link) -> SheetKind {
    let mut open = view.game.pending.iter().map(|open| open.challenge);
    match open.find(|open| open.site == Site::Link(link)).filter(|_| view.game.is_refereed) {
        Some(challenge) => SheetKind::Encounter(Task::Listed(challenge)),
        None => SheetKind::Section(link[0]),
    }
}

#[component]
pub fn Barriers(plan: StoredValue<Plan>) -> impl IntoView {
    let play = use_play();
    let barriers = play.table_memo(move |view| barriers(view, &plan.read_value()));
    let barrier = move |Barrier { link, at, text }| {
        let open = move |_| play.app.show(play.peek(|view| sheet_of(view, link)));
        view! {
            <g class="barrier" transform=translate(at) on:click=open>
                <path d="M-5-12H5l7 7V5l-7 7H-5l-7-7V-5z" />
                <text>{text}</text>
            </g>
        }
    };
    view! { <g aria-hidden="true">{move || barriers.get().into_iter().map(barrier).collect_view()}</g> }
}
