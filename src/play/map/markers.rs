//! The figures on the map. Each is drawn around its own middle, and glides to its seat.

use engine::game::{Event, FigureId};
use leptos::prelude::*;
use leptos::svg;

use super::plan::{Plan, Point, SEAT};
use super::seating::{seat_of, seats};
use super::token::{Flash, Look, Prospect, Status, label, picture};
use crate::play::pieces::{MarkerView, PortraitView};
use crate::play::state::turn::Use;
use crate::play::state::{GameView, use_play};
use crate::ui::aria;
use crate::ui::art::PlacedArt;
use crate::ui::map_layout::translate;
use crate::ui::pieces::{CubeView, is_dark};

/// The width that an enemy's cubes share.
const SLOTS_WIDTH: i32 = 40;

/// Who is in the foreground.
#[derive(Clone, Copy, Default, PartialEq)]
struct Focus {
    /// The hero in turn, or the enemy whose turn is being played back.
    figure: Option<FigureId>,
    aiming: Option<Use>,
    /// The slot that the die shows, or that the players are studying.
    slot: Option<usize>,
}

#[component]
pub fn Markers(plan: StoredValue<Plan>) -> impl IntoView {
    let play = use_play();
    let seats = play.table_memo(move |view| seats(view, &plan.read_value()));
    let focus = play.memo(move |view| match &*play.playback.read() {
        Some(playback) => Focus {
            figure: playback.frame().beat.enemy(),
            aiming: None,
            slot: view.report.map(|report| report.slot),
        },
        None if view.game.is_refereed => {
            let turn = play.turn.read();
            Focus { figure: turn.hero(view), aiming: turn.aiming(view), slot: play.studied.get() }
        }
        None => Focus { slot: play.studied.get(), ..Focus::default() },
    });
    let figures = Memo::new(move |_| seats.read().iter().map(|(id, _)| *id).collect::<Vec<_>>());
    view! {
        <For each=move || figures.get() key=|id| *id let:id>
            <MapMarker id at=Memo::new(move |_| seat_of(&seats.read(), id).unwrap_or_default()) focus />
        </For>
    }
}

#[component]
fn MapMarker(id: FigureId, at: Memo<Point>, focus: Memo<Focus>) -> impl IntoView {
    let play = use_play();
    let look = play.memo(move |view| Look::of(view, id));
    let status = play.table_memo(move |view| Status::of(view, id));
    let prospect = play.memo(move |view| {
        let target = focus.read().aiming.and_then(|aiming| Prospect::target(view, aiming, id));
        let is_exposed = view.game.party.contains(&id) && !view.game[id].is_down();
        target
            .or_else(|| play.outlook(view).filter(|_| is_exposed)?.danger(id).map(Prospect::Danger))
    });
    let label =
        play.table_memo(move |view| label(view, id, &status.read(), prospect.read().as_ref()));
    let flash = play.memo(move |view| match &*play.playback.read() {
        Some(playback) => Some((playback.place(), Flash::of(&playback.frame().events, id)?)),
        None => Some((view.session.done(), Flash::of(own_step(view), id)?)),
    });
    let is_chosen = Memo::new(move |_| {
        focus.read().figure == Some(id) || play.selection.read().figures.contains(&id)
    });
    let cubes = Memo::new(move |_| status.read().cubes.clone());
    let face = move || {
        let picture = play.peek(|view| picture(view, id));
        Some(match look.get()? {
            Look::Enemy(marker) => view! { <EnemyFace marker picture /> }.into_any(),
            Look::Friend(portrait) => view! { <FriendFace portrait picture /> }.into_any(),
        })
    };
    let class = move || match &*look.read() {
        Some(Look::Enemy(marker)) => format!("foe {}", marker.role_class),
        Some(Look::Friend(portrait)) => format!("friend {}", portrait.ink_class()),
        None => String::new(),
    };
    view! {
        <g
            class="token"
            class:down=move || status.read().is_down
            class:done=move || status.read().is_done
            class:target=move || matches!(*prospect.read(), Some(Prospect::Target { .. }))
            class:struck=move || flash.read().is_some()
            role="button"
            tabindex="0"
            aria-pressed=move || aria(is_chosen.get())
            style=("transform", move || format!("translate({}px,{}px)", at.get().0, at.get().1))
            on:click=move |_| play.tap_figure(id)
        >
            {svg::title().child(label)}
            <rect class="reach" x={-SEAT / 2} y={-SEAT / 2} width=SEAT height=SEAT />
            <g class=class>
                {face}
                {move || view! { <Slots cubes=cubes.get() /> }}
                {move || {
                    let (slot, count) = (focus.read().slot?, cubes.read().len());
                    let ((x, y), size) = slot_place(slot, count).filter(|_| slot < count)?;
                    Some(view! { <rect class="picked" x=x y=y width=size height=size /> })
                }}
                {move || view! { <Signs status=status.get() /> }}
                {move || prospect.get().map(|prospect| view! { <Badge prospect /> })}
            </g>
            // Built anew, so that the same word can flash twice.
            <For each=move || flash.get() key=Clone::clone let((_, flash))>
                <text class="flash" class:harm=flash.is_harm>{flash.text}</text>
            </For>
        </g>
    }
}

/// What the last step did, unless that was a phase. A playback has shown those.
fn own_step<'a>(view: &GameView<'a>) -> &'a [Event] {
    let events = view.session.last_events();
    if view.report.is_some_and(|report| report.is_fresh) { &[] } else { events }
}

#[component]
fn EnemyFace(marker: MarkerView, picture: Option<String>) -> impl IntoView {
    let MarkerView { letter, icon, .. } = marker;
    let letters = letter.clone();
    let face = match picture {
        // The pack's checks let only a `data:` address of an image through.
        Some(href) => {
            view! { <image href=href x="-15" y="-19" width="30" height="30" /> }.into_any()
        }
        None => view! { <PlacedArt icon letters centre=(0, -3) size=26 /> }.into_any(),
    };
    view! {
        <rect class="body" x="-21" y="-20" width="42" height="42" />
        {face}
        <circle class="tag" cx="-15" cy="-15" r="7.5" />
        <text class="letter" x="-15" y="-15">{letter}</text>
    }
}

#[component]
fn FriendFace(portrait: PortraitView, picture: Option<String>) -> impl IntoView {
    let PortraitView { icon, initials, colour } = portrait;
    let face = match picture {
        Some(href) => {
            view! { <image href=href x="-17" y="-17" width="34" height="34" /> }.into_any()
        }
        None => view! { <PlacedArt icon letters=initials centre=(0, 0) size=27 /> }.into_any(),
    };
    view! {
        <circle class="ring" r="22" />
        <circle class="body" r="19" style:fill=colour />
        {face}
    }
}

/// The top left corner and the size of one of `count` slots. None if they would be too small to see.
fn slot_place(slot: usize, count: usize) -> Option<(Point, i32)> {
    let size = SLOTS_WIDTH / count.max(4) as i32;
    (size > 2).then(|| ((slot as i32 * size - size * count as i32 / 2, 21 - size), size))
}

#[component]
fn Slots(cubes: Vec<Option<CubeView>>) -> impl IntoView {
    let count = cubes.len();
    let slot = |(slot, cube): (usize, Option<CubeView>)| {
        let (at, size) = slot_place(slot, count)?;
        let shape = cube.as_ref().map(|CubeView { colour, shape }| {
            let class = if is_dark(colour) { "light-ink" } else { "dark-ink" };
            view! { <use class=class href=format!("#i-{shape}") x="2" y="2" width={size - 4} height={size - 4} /> }
        });
        Some(view! {
            <g transform=translate(at)>
                <rect class="pip" x=".5" y=".5" width={size - 1} height={size - 1} style:fill=cube.map(|cube| cube.colour) />
                {shape}
            </g>
        })
    };
    cubes.into_iter().enumerate().map(slot).collect_view()
}

/// Its health, and a sign for a condition and for a turn that is over.
#[component]
fn Signs(status: Status) -> impl IntoView {
    let health = status.health.map(|health| {
        view! {
            <g class="health" transform="translate(14 -16)">
                <use href="#i-heart" x="-10" y="-9" width="20" height="20" />
                <text>{health}</text>
            </g>
        }
    });
    let condition = status.condition.map(|icon| {
        view! {
            <g class="ailment" transform="translate(-17 2)">
                <circle r="7" />
                <PlacedArt icon letters="!".to_owned() centre=(0, 0) size=10 />
            </g>
        }
    });
    let tick = status.is_done.then(|| {
        view! {
            <g class="tick" transform="translate(-15 -15)">
                <circle r="7" />
                <path d="m-3.5 0 2.5 3 4.5-6" />
            </g>
        }
    });
    (health, condition, tick)
}

#[component]
fn Badge(prospect: Prospect) -> impl IntoView {
    let class = match prospect {
        Prospect::Target { .. } => "pill aim",
        Prospect::Danger(chance) if chance.share == 0.0 => "pill safe",
        Prospect::Danger(_) => "pill danger",
    };
    prospect.badge().map(|text| {
        let width = 9 + 7 * text.chars().count() as i32;
        view! {
            <g class=class>
                <rect x={-width / 2} y="-7" width=width height="14" />
                <text>{text}</text>
            </g>
        }
    })
}
