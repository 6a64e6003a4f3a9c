//! The page: which screen is up, and what every screen has.

use leptos::either::EitherOf6;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

use super::big_screen::BigScreen;
use super::games::GamesScreen;
use super::keyboard::use_keyboard;
use super::notices::{Notices, OpenErrorScreen};
use super::pieces::Keyed;
use super::screen::PlayScreen;
use super::sheets::Sheets;
use super::slips::drop_slips;
use super::state::{App, OpenError, Route, WithGame};
use super::welcome::Welcome;
use crate::ui::browser::{back_button, device, offline, theme, wake_lock};
use crate::ui::{SheetHost, art};

#[derive(Clone, Debug, PartialEq, Eq)]
enum Screen {
    Welcome,
    Games,
    Play,
    Big,
    CannotOpen(OpenError),
    /// The second bundle covers this once it has started.
    OpeningStudio,
}

impl Screen {
    fn at(route: Route, is_playing: bool, error: Option<OpenError>, has_games: bool) -> Self {
        match (route, error) {
            (Route::Studio, _) => Screen::OpeningStudio,
            (Route::Games, _) => Screen::Games,
            (Route::Play | Route::BigScreen, _) if is_playing => Screen::Play,
            (_, Some(error)) => Screen::CannotOpen(error),
            (_, None) if has_games => Screen::Games,
            (_, None) => Screen::Welcome,
        }
    }
}

#[component]
pub fn Understudy() -> impl IntoView {
    let app = App::provide();
    app.start_visit();
    use_keyboard(app);
    drop_slips();
    back_button::close_sheets();
    watch_browser(app);
    app.watch_connection();
    app.follow_language();

    let screen = Memo::new(move |_| {
        let (is_playing, has_games) = (app.game.read().is_some(), !app.games.read().is_empty());
        match Screen::at(app.route.get(), is_playing, app.open_error.get(), has_games) {
            Screen::Play if app.is_big_screen() => Screen::Big,
            screen => screen,
        }
    });
    let content = move || match screen.get() {
        Screen::Welcome => EitherOf6::A(()),
        Screen::Games => EitherOf6::B(view! { <GamesScreen /> }),
        Screen::Play => EitherOf6::C(view! { <WithGame><PlayScreen /></WithGame> }),
        Screen::Big => EitherOf6::F(view! { <WithGame><BigScreen /></WithGame> }),
        Screen::CannotOpen(error) => EitherOf6::D(view! { <OpenErrorScreen error /> }),
        Screen::OpeningStudio => EitherOf6::E(view! {
            <div class="cover opening screen"><p>{t!("play-opening-studio")}</p></div>
        }),
    };
    view! {
        <Keyed key=app.language><Notices /></Keyed>
        <Welcome is_shown=Signal::derive(move || screen.get() == Screen::Welcome) />
        <Keyed key=app.language>{content}</Keyed>
        <SheetHost messages=app.messages on_close=move || app.close_sheet()>
            <Sheets />
        </SheetHost>
    }
}

fn watch_browser(app: App) {
    Effect::new(move || theme::set(app.preferences.read().theme()));
    // Where the user would be asked, it waits for an export, which explains the question.
    if !device::asks_to_keep_storage() {
        let has_game = Memo::new(move |_| app.game.read().is_some());
        Effect::new(move || _ = has_game.get().then(wake_lock::keep_storage));
    }
    // Icons that could not be fetched before.
    window_event_listener(ev::online, move |_| {
        if let Some(game) = app.game.get_untracked() {
            art::keep_offline(game.saved.read_untracked().session.rules());
        }
    });
    spawn_local(async move {
        offline::update_ready().await;
        app.is_update_ready.set(true);
    });
    spawn_local(async move {
        offline::installable().await;
        app.is_installable.set(true);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_address_shows_the_game_or_else_the_next_best_thing() {
        let elsewhere = OpenError::Elsewhere { game: "1".to_owned() };
        assert_eq!(Screen::at(Route::Play, true, None, true), Screen::Play);
        assert_eq!(
            Screen::at(Route::Play, false, Some(elsewhere.clone()), true),
            Screen::CannotOpen(elsewhere)
        );
        assert_eq!(Screen::at(Route::Play, false, None, true), Screen::Games);
        assert_eq!(Screen::at(Route::Play, false, None, false), Screen::Welcome);
    }
}
