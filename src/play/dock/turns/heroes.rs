//! The strip of heroes: each one's face, tracks and what is left of the turn.

use engine::game::FigureId;
use engine::rules::referee::{Allowance, allowance};
use leptos::prelude::*;
use words::t;

use crate::play::pieces::{Portrait, PortraitView, number_key};
use crate::play::state::turn::can_go_on;
use crate::play::state::{GameView, use_play};
use crate::ui::{Icon, aria};

/// More bars than this do not fit. The hero's sheet has them all.
const MOST_BARS: usize = 3;
/// A bar with a larger maximum is drawn in one piece.
const MOST_NOTCHES: i32 = 10;
/// With more in the party than this, a phone has no room for their names.
const MOST_NAMES: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Standing {
    name: String,
    label: String,
    bars: Vec<Bar>,
    left: Allowance,
    is_done: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bar {
    pub name: String,
    pub now: i32,
    max: i32,
    class: &'static str,
}

/// The class that gives the track at this place its colour.
pub fn track_class(track: usize) -> &'static str {
    ["track-0", "track-1", "track-2"][track % 3]
}

/// A figure's health and tracks.
pub fn bars(view: &GameView, id: FigureId) -> Vec<Bar> {
    let figure = &view.game[id];
    let health = figure.health.map(|health| Bar {
        name: t!("play-health"),
        now: health.now,
        max: health.max,
        class: "life",
    });
    let tracks = view.rules.tracks.iter().zip(&figure.tracks).enumerate().filter_map(
        |(at, (track, now))| {
            Some(Bar {
                name: track.name.clone(),
                now: (*now)?,
                max: track.max,
                class: track_class(at),
            })
        },
    );
    health.into_iter().chain(tracks).collect()
}

fn standing(view: &GameView, id: FigureId) -> Standing {
    let Some(figure) = view.game.in_play(id) else { return Standing::default() };
    let (bars, left) = (bars(view, id), allowance(view.rules, view.game, id));
    let turn = match figure.is_down() {
        true => t!("play-down"),
        false => t!("turn-left", moves = left.moves, actions = left.actions),
    };
    let gauges =
        bars.iter().map(|bar| t!("ui-gauge", name = &bar.name, now = bar.now, max = bar.max));
    let facts: Vec<String> = [figure.name.clone(), turn].into_iter().chain(gauges).collect();
    Standing {
        name: figure.name.clone(),
        label: words::commas(&facts),
        bars,
        left,
        is_done: !can_go_on(view, id),
    }
}

#[component]
pub fn Heroes(in_turn: Memo<Option<FigureId>>) -> impl IntoView {
    let party = use_play().memo(|view| view.game.party.clone());
    view! {
        <div class="troupe" class:many=move || { party.read().len() > MOST_NAMES } role="group" aria-label=t!("play-party")>
            <ForEnumerate each=move || party.get() key=|id| *id let(place, id)>
                <HeroButton id in_turn attr:aria-keyshortcuts=move || number_key(place.get()) />
            </ForEnumerate>
        </div>
    }
}

#[component]
fn HeroButton(id: FigureId, in_turn: Memo<Option<FigureId>>) -> impl IntoView {
    let play = use_play();
    let standing = play.memo(move |view| standing(view, id));
    let portrait =
        play.memo(move |view| view.figure(id).map(|_| PortraitView::of(view.rules, view.game, id)));
    let bar = |Bar { now, max, class, .. }| {
        let notches = if max > MOST_NOTCHES { 1 } else { max.max(1) };
        view! {
            <i class=class style=("--filled", format!("{}%", 100 * now / max.max(1))) style=("--notches", notches.to_string()) />
        }
    };
    view! {
        <button
            class:done=move || standing.read().is_done
            aria-label=move || standing.read().label.clone()
            aria-pressed=move || aria(in_turn.get() == Some(id))
            on:click=move |_| play.tap_hero(id)
        >
            {move || portrait.get().map(|portrait| view! { <Portrait portrait /> })}
            <span class="left">
                <span class:spent=move || standing.read().left.moves == 0><Icon name="walk" /></span>
                <span class:spent=move || standing.read().left.actions == 0><Icon name="bolt" /></span>
            </span>
            <b>{move || standing.read().name.clone()}</b>
            <span class="tracks">{move || standing.get().bars.into_iter().take(MOST_BARS).map(bar).collect_view()}</span>
        </button>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;
    use crate::play::state::turn::walk;

    #[test]
    fn the_strip_says_what_is_left_of_a_turn() {
        let test = TestGame::without_board();
        let pilot = test.id("Pilot");
        assert!(
            standing(&test.view(), pilot)
                .label
                .starts_with("Pilot, 1 move and 1 action left, Energy")
        );
        let moved = standing(&test.after(walk(pilot, 2)).view(), pilot);
        assert!(moved.label.starts_with("Pilot, no move and 1 action left") && !moved.is_done);
    }
}
