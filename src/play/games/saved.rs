//! The games on this device.

use engine::save::Listing;
use leptos::prelude::*;
use words::t;

use crate::play::pieces::opens;
use crate::play::state::{SheetKind, use_app};
use crate::ui::browser::clock;
use crate::ui::{Button, Choice, IconButton};

#[component]
pub fn SavedGames() -> impl IntoView {
    let app = use_app();
    let has_games = move || !app.games.read().is_empty();
    view! {
        <section class="stack">
            <h2>{t!("games-on-this-device")}</h2>
            <Show when=move || !has_games()>
                <p class="quiet">{t!("games-none")}</p>
            </Show>
            <For each=move || app.games.get() key=|game| game.id.clone() let(game)>
                <SavedGame id=game.id />
            </For>
            <div class="buttons">
                <Button
                    icon="upload"
                    label=t!("games-import")
                    on:click=move |_| app.import_file()
                />
                <Button icon="link" label=t!("games-paste") {..opens(SheetKind::Paste)} />
                <Show when=move || has_games() || !app.packs.stored.read().is_empty()>
                    <Button
                        icon="download"
                        label=t!("games-export-all")
                        on:click=move |_| app.export(None)
                    />
                </Show>
            </div>
            <p class="quiet">{t!("games-import-hint")}</p>
        </section>
    }
}

#[component]
fn SavedGame(id: String) -> impl IntoView {
    let app = use_app();
    let more = opens(SheetKind::Game(id.clone()));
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
            />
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
