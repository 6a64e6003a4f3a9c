//! The counters: why each has moved, and a way to correct it.

use engine::Command;
use engine::game::Event;
use engine::pack::{Counter, Id, Lasts};
use leptos::prelude::*;
use words::t;

use super::parts::Lines;
use crate::play::pieces::{ClockFace, ClockView};
use crate::play::state::{GameView, use_play};
use crate::ui::{Sheet, Stepper};

/// The log has the rest.
const MOST_MOVES: usize = 8;

#[component]
pub fn CountersSheet() -> impl IntoView {
    let play = use_play();
    let panels = move |are_shown: bool| {
        let counters: Vec<_> = play.peek(|view| {
            let wanted = Id::each(&view.rules.counters).filter(|(_, own)| own.shown == are_shown);
            wanted.map(|(id, _)| id).collect()
        });
        counters.into_iter().map(|counter| view! { <CounterPanel counter /> }).collect::<Vec<_>>()
    };
    let has_hidden = play.peek(|view| view.rules.counters.iter().any(|counter| !counter.shown));
    let hidden = has_hidden.then(|| {
        view! {
            <details>
                <summary>{t!("sheet-hidden-counters")}</summary>
                <div class="stack">{panels(false)}</div>
            </details>
        }
    });
    // Tall, so that a new line moves no button from under the thumb.
    view! { <Sheet title=t!("sheet-counters") is_tall=true>{panels(true)} {hidden}</Sheet> }
}

#[component]
fn CounterPanel(counter: Id<Counter>) -> impl IntoView {
    let play = use_play();
    let (name, about, max) = play.peek(|view| {
        let counter = &view.rules[counter];
        (counter.name.clone(), counter.about.clone(), counter.max)
    });
    let clock = play.memo(move |view| ClockView::of(view, counter));
    let moves = play.memo(move |view| moves(view, counter));
    view! {
        <div class="counter inset stack">
            <div class="about">
                {move || view! { <ClockFace clock=clock.get() /> }}
                <Stepper
                    label=name
                    value=play.derive(move |view| view.game[counter])
                    range={0..=max}
                    on_change=move |to| _ = play.send(&Command::SetCounter { counter, to })
                />
            </div>
            <p class="story quiet">{about}</p>
            {move || view! { <Lines lines=moves.get() /> }}
        </div>
    }
}

/// The changes that led to its value, the latest first. A hidden one tells only of corrections.
fn moves(view: &GameView, id: Id<Counter>) -> Vec<String> {
    let (rules, mut value) = (view.rules, view.game[id]);
    let mut moves = Vec::new();
    for event in view.session.standing_backward().flat_map(|step| step.events.iter().rev()) {
        match *event {
            Event::SceneStarted { .. } if rules[id].lasts == Lasts::Scene => break,
            Event::CounterChanged { counter, from, to, .. } if counter == id => {
                // A set-up has given it another value since.
                if to != value || moves.len() == MOST_MOVES {
                    break;
                }
                value = from;
                moves.extend(words::event(rules, view.game, event));
            }
            _ => {}
        }
    }
    if moves.is_empty() && rules[id].shown {
        moves.push(t!("sheet-counter-unmoved"));
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_clock_says_why_it_moved_until_a_restart_takes_that_back() {
        let counter = Id::new(0);
        let test = TestGame::story().rolled(4).after(Command::SetCounter { counter, to: 2 });
        assert_eq!(
            moves(&test.view(), counter),
            ["The table sets Tide from 1 to 2.", "Tide goes from 0 to 1: Crab 1, Dig."]
        );
        let test = test.after(Command::Restart);
        assert_eq!(moves(&test.view(), counter), ["It has not moved yet."]);
    }
}
