//! The scene, its objective, the game's name and the round.

use engine::rules::scenes::round_shown;
use leptos::prelude::*;
use words::t;

use super::state::{GameView, SheetKind, studio_address, use_play};
use crate::ui::{Icon, IconButton};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Title {
    /// None in a free game, which goes by its own name.
    scene: Option<String>,
    objective: String,
    last_round: Option<i32>,
}

fn title(view: &GameView) -> Title {
    let scene = view.game.scene.map(|scene| &view.rules[scene]);
    Title {
        scene: scene.map(|scene| scene.name.clone()),
        objective: scene.map_or_else(
            || view.rules.name.clone(),
            |scene| words::scenes::objective(view.rules, scene),
        ),
        last_round: round_shown(view.rules, view.game).1,
    }
}

#[component]
pub fn TopBar() -> impl IntoView {
    let play = use_play();
    let app = play.app;
    let (title, round) = (play.memo(title), play.memo(|view| round_shown(view.rules, view.game).0));
    let game_name = Memo::new(move |_| play.saved.read().name().to_owned());
    let name = move || title.get().scene.unwrap_or_else(|| game_name.get());
    let studio_link = move || {
        app.packs.draft.get().map(|draft| {
            let href = studio_address(&draft.key);
            view! {
                <a
                    class="bare"
                    href=href
                    aria-label=t!("play-edit-in-studio")
                    title=t!("play-edit-in-studio")
                    on:click=move |_| app.remember_way_back(&draft.key)
                >
                    <Icon name="edit" />
                </a>
            }
        })
    };
    view! {
        <header class="top">
            <div class="title">
                <h1>{name}</h1>
                <p>{move || title.get().objective}</p>
                <Show when=move || title.read().scene.is_some()>
                    <button
                        class="cover-all"
                        aria-label=t!("play-story-and-objective")
                        on:click=move |_| app.show(SheetKind::Scene)
                    />
                </Show>
            </div>
            <div class="progress">
                <Show when=move || title.read().scene.is_some()>
                    <p class="game-name">{game_name}</p>
                </Show>
                <p class="round">
                    {t!("play-round-counter")} " " <b>{round}</b>
                    {move || title.read().last_round.map(|last| format!("/{last}"))}
                </p>
            </div>
            {studio_link}
            <IconButton icon="menu" label=t!("play-menu") on:click=move |_| app.show(SheetKind::Menu) />
        </header>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_scene_shows_its_name_and_its_last_round() {
        let title = title(&TestGame::starter().view());
        assert_eq!((title.scene.as_deref(), title.last_round), (Some("The Cargo Deck"), Some(8)));
    }
}
