//! The Games screen: the games on this device, and the ways to start or bring in another.

mod new_game;
mod record;
mod saved;

use leptos::prelude::*;
use words::t;

use self::new_game::NewGame;
use self::saved::SavedGames;
pub use self::saved::game_name;
use crate::play::pieces::opens;
use crate::play::state::{Route, SheetKind, use_app};
use crate::ui::{Icon, IconButton, LinkButton};

#[component]
pub fn GamesScreen() -> impl IntoView {
    let app = use_app();
    // With games but none open, the way back would lead to this same screen.
    let can_go_back = move || {
        app.route.get() == Route::Games
            && (app.game.read().is_some() || app.games.read().is_empty())
    };
    view! {
        <div class="games screen">
            <header class="top">
                <Show when=can_go_back>
                    <a class="bare" href=Route::Play.fragment() aria-label=t!("ui-back")>
                        <Icon name="back" />
                    </a>
                </Show>
                <h1>{t!("games-title")}</h1>
                <LinkButton icon="edit" label=t!("games-studio") href=Route::Studio.fragment() />
                <IconButton icon="menu" label=t!("games-menu") {..opens(SheetKind::Menu)} />
            </header>
            <main class="scroll">
                <div class="columns">
                    <SavedGames />
                    <NewGame />
                </div>
            </main>
        </div>
    }
}
