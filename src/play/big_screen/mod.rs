//! The game for a television or a stream: everything at once, large, and with no controls.

mod tale;

use std::time::Duration;

use engine::pack::Mood;
use leptos::ev;
use leptos::prelude::*;
use words::t;

use self::tale::Tale;
use super::board::Board;
use super::dock::Spotlight;
use super::map::CurrentChart;
use super::party::Party;
use super::pieces::mood;
use super::state::{GameView, Route, use_app, use_foresight, use_play};
use super::top_bar::TopBar;
use crate::ui::Button;
use crate::ui::browser::wake_lock::use_wake_lock;

/// As many characters as fill the lines under the map.
const LONGEST_CAPTION: usize = 160;
/// The way out shows for this long after a touch.
const EXIT_TIME: Duration = Duration::from_secs(5);

/// What the table is being asked, or else who did what last.
fn caption(view: &GameView) -> (Option<String>, String) {
    if let Some(question) = words::question(view.session) {
        return (None, question);
    }
    let Some(step) = view.session.to_undo() else { return (None, view.rules.name.clone()) };
    // The board tells a phase or a set-up better than a paragraph could.
    let text = Some(words::step_sentences(view.session))
        .filter(|text| text.chars().count() <= LONGEST_CAPTION);
    let text = text.unwrap_or_else(|| words::step_name(view.rules, step));
    (step.by.clone(), text)
}

#[component]
pub fn BigScreen() -> impl IntoView {
    let play = use_play();
    let (mood, caption) = (play.memo(mood), play.memo(caption));
    let tint = move |colour: fn(Mood) -> String| {
        move || Some(colour(mood.get())).filter(|colour| !colour.is_empty())
    };
    let is_playing_back = Memo::new(move |_| play.playback.read().is_some());
    let page = play.memo(move |view| tale::page(view).filter(|_| !is_playing_back.get()));
    let has_map =
        play.memo(move |view| page.read().is_none() && (view.is_map_on() || view.game.is_refereed));
    let said = move || {
        let (player, text) = caption.get();
        view! { <p>{player.map(|player| view! { <b class="player">{player}</b>" " })}{text}</p> }
    };
    use_wake_lock();
    use_foresight(play);
    // The panes are those of the play screen, and `inert` takes the life out of their buttons.
    view! {
        <main
            class="big screen"
            tabindex="0"
            style=("--ground", tint(|mood| mood.ground))
            style=("--floor", tint(|mood| mood.floor))
            style=("--glow", tint(|mood| mood.glow))
        >
            <h1 class="unseen">{t!("together-big-screen")}</h1>
            <div class="big-top" inert><TopBar /></div>
            <div class="big-scene">
                {move || page.get().map(|page| view! { <Tale page /> })}
                <Show when=move || has_map.get()>
                    <div class="tabletop" class:playing=is_playing_back inert><CurrentChart /></div>
                </Show>
            </div>
            <div class="big-caption">
                <Show when=move || is_playing_back.get() fallback=said><Spotlight /></Show>
            </div>
            <div class="big-board" inert><Board /></div>
            <div class="big-party" inert><Party /></div>
            </main>
        <Exit />
    }
}

/// It shows only after a touch or a key, so that it is in no stream.
#[component]
fn Exit() -> impl IntoView {
    let app = use_app();
    let touches = RwSignal::new(0);
    let touch = move || {
        *touches.write() += 1;
        set_timeout(move || _ = touches.try_update(|touches| *touches -= 1), EXIT_TIME);
    };
    let listeners = [
        window_event_listener(ev::click, move |_| touch()),
        window_event_listener(ev::keydown, move |_| touch()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    let (label, route) = match app.game.get_untracked().is_some_and(|game| game.is_watched) {
        true => (t!("play-all-games"), Route::Games),
        false => (t!("together-leave-big-screen"), Route::Play),
    };
    view! {
        <Show when=move || { touches.get() > 0 }>
            <nav class="big-exit">
                <Button icon="back" label=label.clone() on:click=move |_| app.navigate(route.fragment()) />
            </nav>
        </Show>
    }
}
