//! The dock: what the table is asked, above the thumb's buttons.

mod between;
mod controls;
mod ending;
mod news;
mod offer;
mod question;
mod selected;
mod spotlight;
mod story;
mod targets;
mod turns;

use leptos::either::EitherOf9;
use leptos::html;
use leptos::prelude::*;
use words::t;

use self::between::BetweenPhases;
use self::controls::Controls;
use self::ending::SceneEnded;
use self::question::Question;
use self::selected::SelectedFigures;
pub use self::spotlight::Spotlight;
use self::story::{PassageAside, YesOrNo};
use self::turns::{Hints, Turns};
use super::state::use_play;
use crate::ui::browser::clock;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    Playback,
    Selected,
    /// A passage is on the screen, and has its own buttons.
    Reading,
    PassageAside,
    YesOrNo,
    Question,
    Ended,
    /// The heroes' turns, with a board and without one.
    Between,
    Turns,
}

#[component]
pub fn Dock() -> impl IntoView {
    let play = use_play();
    let prompt = play.memo(move |view| {
        if play.playback.read().is_some() {
            Prompt::Playback
        } else if play.shows_map() && !play.selection.read().figures.is_empty() {
            Prompt::Selected
        } else if view.passage().is_some() {
            if play.is_reading() { Prompt::Reading } else { Prompt::PassageAside }
        } else if view.game.asking.is_some() {
            Prompt::YesOrNo
        } else if view.game.waiting.is_some() {
            Prompt::Question
        } else if view.game.ending.is_some() {
            Prompt::Ended
        } else if view.game.is_refereed {
            Prompt::Turns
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
            <Hints />
            <div class="prompt" hidden=move || prompt.get() == Prompt::Reading tabindex="-1" node_ref=element>
                {move || match prompt.get() {
                    Prompt::Selected => EitherOf9::A(view! { <SelectedFigures /> }),
                    Prompt::Question => EitherOf9::B(view! { <Question /> }),
                    Prompt::Ended => EitherOf9::C(view! { <SceneEnded /> }),
                    Prompt::Between => EitherOf9::D(view! { <BetweenPhases /> }),
                    Prompt::PassageAside => EitherOf9::E(view! { <PassageAside /> }),
                    Prompt::YesOrNo => EitherOf9::F(view! { <YesOrNo /> }),
                    Prompt::Turns => EitherOf9::G(view! { <Turns /> }),
                    Prompt::Playback => EitherOf9::H(view! { <Spotlight /> }),
                    Prompt::Reading => EitherOf9::I(()),
                }}
            </div>
            <Controls />
        </section>
    }
}
