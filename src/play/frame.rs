//! The page: which screen is up, and the regions that every screen has.

use leptos::prelude::*;

use crate::play::app::{App, State};
use crate::play::ui::Route;
use crate::play::{games, notices, play, sheets, welcome};
use crate::web::device;
use crate::web::markup::{El, el, nothing, says};

#[component]
pub fn Understudy() -> impl IntoView {
    let app = App(RwSignal::new(State::default()));
    provide_context(app);
    device::listen(move |news| app.change(|state| state.hear(&news)));
    view! {
        <Region draw=notices::notices />
        <Region draw=screen />
        <Region draw=sheets::sheet />
        <Region draw=announcer />
    }
}

/// Draws one part of the page again whenever the state changes.
#[component]
fn Region(#[prop(into)] draw: Draw) -> impl IntoView {
    let app = expect_context::<App>();
    move || {
        device::settle();
        app.0.with(|state| (draw.0)(app, state))
    }
}

/// One type for every region, so that they share their code.
struct Draw(Box<DrawFn>);
type DrawFn = dyn Fn(App, &State) -> El + Send + Sync;

impl<F: Fn(App, &State) -> El + Send + Sync + 'static> From<F> for Draw {
    fn from(draw: F) -> Self {
        Self(Box::new(draw))
    }
}

fn screen(app: App, state: &State) -> El {
    let ui = &state.ui;
    let (key, screen) = match (ui.route, &state.game, &ui.hitch) {
        _ if !ui.is_ready => return nothing(),
        (Route::Studio, ..) => {
            ("studio", el(".cover.opening").child(says("p", "Opening the Studio…")))
        }
        (Route::Games, ..) => ("games", games::screen(app, state)),
        (Route::Play, Some(game), _) => ("play", play::screen(app, ui, game)),
        (Route::Play, None, Some(hitch)) => ("hitch", notices::hitch(app, hitch)),
        (Route::Play, None, None) if ui.games.is_empty() => ("welcome", welcome::screen(app)),
        (Route::Play, None, None) => ("games", games::screen(app, state)),
    };
    screen.class("screen").key(key)
}

fn announcer(app: App, state: &State) -> El {
    let announcement = notices::announcement(&state.ui);
    // A sheet covers this one, and shows the message itself.
    let toast = if state.ui.sheet.is_none() { notices::toast(app, &state.ui) } else { nothing() };
    el(".announcer").attr("role", "status").child(announcement).child(toast)
}
