//! The dock: what the table is asked, above the thumb's buttons.

mod between;
mod controls;
mod ending;
mod news;
mod offer;
mod question;
mod selected;
mod targets;

use leptos::either::EitherOf4;
use leptos::html;
use leptos::prelude::*;
use words::t;

use self::between::BetweenPhases;
use self::controls::Controls;
use self::ending::SceneEnded;
use self::question::Question;
use self::selected::SelectedFigures;
use super::state::use_play;
use crate::ui::browser::clock;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    Selected,
    Question,
    Ended,
    Between,
}

#[component]
pub fn Dock() -> impl IntoView {
    let play = use_play();
    let prompt = play.memo(move |view| {
        if play.shows_map() && !play.selection.read().figures.is_empty() {
            Prompt::Selected
        } else if view.game.waiting.is_some() {
            Prompt::Question
        } else if view.game.ending.is_some() {
            Prompt::Ended
        } else {
            Prompt::Between
        }
    });
    // The button that had the focus has gone with the last prompt.
    let element = NodeRef::<html::Div>::new();
    Effect::watch(
        move || prompt.get(),
        move |_, _, _| {
            clock::after_paint(move || {
                let has_no_focus = document().active_element() == document().body().map(Into::into);
                if let Some(element) =
                    element.try_get_untracked().flatten().filter(|_| has_no_focus)
                {
                    _ = element.focus();
                }
            });
        },
        false,
    );
    view! {
        <section class="dock" aria-label=t!("play-enemy-phase")>
            <div class="prompt" tabindex="-1" node_ref=element>
                {move || match prompt.get() {
                    Prompt::Selected => EitherOf4::A(view! { <SelectedFigures /> }),
                    Prompt::Question => EitherOf4::B(view! { <Question /> }),
                    Prompt::Ended => EitherOf4::C(view! { <SceneEnded /> }),
                    Prompt::Between => EitherOf4::D(view! { <BetweenPhases /> }),
                }}
            </div>
            <Controls />
        </section>
    }
}
