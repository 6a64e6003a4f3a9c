//! The games on this device.

use engine::save::Listing;
use leptos::prelude::*;
use words::t;

use crate::play::pieces::opens;
use crate::play::state::{SheetKind, together, use_app};
use crate::ui::browser::clock;
use crate::ui::browser::exports::Original;
use crate::ui::only_copy::{OnlyCopy, last_export};
use crate::ui::{Button, Choice, IconButton};

/// Only so many are listed at first, so that New game stays within reach.
const LATEST: usize = 4;

#[component]
pub fn SavedGames() -> impl IntoView {
    let app = use_app();
    let has_games = move || !app.games.read().is_empty();
    let shows_all = RwSignal::new(false);
    let shown = move || {
        let count = if shows_all.get() { usize::MAX } else { LATEST };
        app.games.read().iter().take(count).map(|game| game.id.clone()).collect::<Vec<_>>()
    };
    let count = move || app.games.read().len();
    let fold = Signal::derive(move || match shows_all.get() {
        true => t!("games-show-latest"),
        false => t!("games-show-all", count = count()),
    });
    view! {
        <section class="stack">
            <h2>{t!("games-on-this-device")}</h2>
            <Show when=move || !has_games()>
                <p class="quiet">{t!("games-none")}</p>
            </Show>
            <For each=shown key=Clone::clone let:id>
                <SavedGame id />
            </For>
            <Show when=move || { count() > LATEST }>
                <Button label=fold kind="add" on:click=move |_| shows_all.update(|all| *all = !*all) />
            </Show>
            <div class="buttons">
                <Button
                    icon="upload"
                    label=t!("games-import")
                    on:click=move |_| app.import_file()
                />
                <Button icon="link" label=t!("games-paste") {..opens(SheetKind::Paste)} />
            </div>
            <p class="quiet">{t!("games-import-hint")}</p>
            <Show when=move || has_games() || !app.packs.stored.read().is_empty()><OnlyCopy /></Show>
        </section>
    }
}

#[component]
fn SavedGame(id: String) -> impl IntoView {
    let app = use_app();
    let more = opens(SheetKind::Game(id.clone()));
    let table = together::key_of(&id).map(|key| {
        let label =
            if key.is_player() { t!("together-listed") } else { t!("together-listed-watching") };
        view! { <b class="player">{label}</b> }
    });
    let id = StoredValue::new(id);
    let text = move |describe: fn(&Listing) -> String| {
        Signal::derive(move || {
            let (games, id) = (app.games.read(), id.read_value());
            games.iter().find(|game| game.id == *id).map(describe).unwrap_or_default()
        })
    };
    let is_open = move || app.game.read().as_ref().is_some_and(|game| game.id == *id.read_value());
    view! {
        <div class="listing">
            <Choice
                title=text(game_name)
                detail=text(|game| detail(game, &clock::date(game.played_at)))
                attr:aria-current=move || is_open().then_some("true")
                on:click=move |_| app.open(&id.get_value(), false)
            >
                {table}
                <small>{text(|game| last_export(&Original::Game(game.id.clone())))}</small>
            </Choice>
            <IconButton
                icon="more"
                label=text(|game| t!("games-more", name = game_name(game)))
                {..more}
            />
        </div>
    }
}

pub fn game_name(game: &Listing) -> String {
    if game.name.is_empty() { t!("games-unreadable") } else { game.name.clone() }
}

fn detail(game: &Listing, date: &str) -> String {
    match (&game.trouble, game.scene.as_str()) {
        (Some(why), _) => words::unreadable(why),
        (None, "") => t!("games-progress-free", round = game.round, date = date),
        (None, scene) => t!("games-progress", scene = scene, round = game.round, date = date),
    }
}

#[cfg(test)]
mod tests {
    use engine::save::{self, MemoryStore};

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_game_is_listed_with_how_far_it_has_come() {
        let store = MemoryStore::default();
        save::SavedGame::new(1, "Raid".to_owned(), TestGame::starter().session).write(&[&store], 0);
        let mut game = save::list(&[&store]).remove(0);
        assert_eq!(game_name(&game), "Raid");
        assert_eq!(detail(&game, "today"), "The Cargo Deck · Round 1 · today");
        (game.name, game.scene) = Default::default();
        assert_eq!(game_name(&game), "Unreadable save");
        assert_eq!(detail(&game, "today"), "Round 1 · today");
    }
}
