//! A counter as a clock: a ring that fills, around its number.

use engine::pack::{Counter, Id, LARGEST_NUMBER};
use leptos::prelude::*;
use words::t;

use crate::play::state::GameView;

/// A ring with more parts than this is drawn whole.
const MOST_SEGMENTS: i32 = 12;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ClockView {
    pub name: String,
    now: i32,
    /// None if it only counts.
    max: Option<i32>,
}

impl ClockView {
    pub fn of(view: &GameView, id: Id<Counter>) -> Self {
        let counter = &view.rules[id];
        let max = (counter.max < LARGEST_NUMBER).then_some(counter.max);
        Self { name: counter.name.clone(), now: view.game[id], max }
    }

    /// What a screen reader calls it.
    pub fn label(&self) -> String {
        match self.max {
            Some(max) => t!("ui-gauge", name = &self.name, now = self.now, max = max),
            None => t!("play-count", name = &self.name, now = self.now),
        }
    }
}

#[component]
pub fn ClockFace(clock: ClockView) -> impl IntoView {
    let ClockView { now, max, .. } = clock;
    let share = max.map_or(0, |max| 3600 * now / max.max(1));
    let segments = max.filter(|max| *max <= MOST_SEGMENTS).unwrap_or(1).max(1);
    view! {
        <span
            class="dial"
            class:open-ended=max.is_none()
            class:long={now > 99}
            style=("--tenths", share.to_string())
            style=("--segments", segments.to_string())
            aria-hidden="true"
        >
            {now}
        </span>
    }
}
