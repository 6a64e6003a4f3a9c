//! The dock while the story waits: a passage that was put aside, or a yes-or-no question.

use engine::Command;
use leptos::prelude::*;
use words::t;

use super::offer::{Offer, Offers, Tap};
use crate::play::pieces::{OptionButton, plays};
use crate::play::state::use_play;

#[component]
pub fn PassageAside() -> impl IntoView {
    let play = use_play();
    let title = play.memo(|view| view.passage().map(|open| view.rules[open.passage].name.clone()));
    let offers = Memo::new(|_| {
        vec![Offer::new(t!("play-back-to-story"), Tap::OpenPassage).kind("go").keys("S")]
    });
    view! {
        <div class="idle"><p><b>{t!("play-story-waits")}</b>" "{move || title.get()}</p></div>
        <Offers offers />
    }
}

#[component]
pub fn YesOrNo() -> impl IntoView {
    let question = use_play().memo(|view| view.question());
    let reply = |is_yes| plays(Command::Reply { is_yes });
    view! {
        <header><h2 id="question">{move || question.get()}</h2></header>
        <div class="options replies" role="group" aria-labelledby="question">
            <OptionButton title=t!("play-yes") keys="1" {..reply(true)} />
            <OptionButton title=t!("play-no") keys="N 0" {..reply(false)} />
        </div>
    }
}
