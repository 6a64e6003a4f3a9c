//! The scene, its objective, its clocks, the game's name and the round.

use engine::pack::Id;
use engine::rules::scenes::round_shown;
use leptos::prelude::*;
use words::t;

use super::pieces::{ClockFace, ClockView, Company, opens};
use super::state::{GameView, SheetKind, studio_address, use_play};
use crate::ui::{Icon, IconButton};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Title {
    /// None in a free game, which goes by its own name.
    scene: Option<String>,
    /// What a game that is named after its scene is called, in any language.
    original: Option<String>,
    objective: String,
    last_round: Option<i32>,
}

fn title(view: &GameView) -> Title {
    let scene = view.game.scene.map(|scene| &view.rules[scene]);
    Title {
        scene: scene.map(|scene| scene.name.clone()),
        original: view.game.scene.map(|scene| view.rules.original()[scene].name.clone()),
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
    let (title, round) =
        (play.memo(title), play.table_memo(|view| round_shown(view.rules, view.game).0));
    let game_name = Memo::new(move |_| play.saved.read().name().to_owned());
    let name = move || title.get().scene.unwrap_or_else(|| game_name.get());
    let has_own_name = move || {
        let (title, name) = (title.read(), game_name.read());
        [&title.scene, &title.original]
            .iter()
            .all(|scene| scene.as_ref().is_some_and(|it| *it != *name))
    };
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
            <Clocks />
            <div class="progress">
                <Show when=has_own_name>
                    <p class="game-name">{game_name}</p>
                </Show>
                <p class="round">
                    {t!("play-round-counter")} " " <b>{round}</b>
                    {move || title.read().last_round.map(|last| format!("/{last}"))}
                </p>
            </div>
            {studio_link}
            <IconButton icon="menu" label=t!("play-menu") on:click=move |_| app.show(SheetKind::Menu) />
            <Company />
        </header>
    }
}

/// The counters that are shown. Nothing if the pack has none.
#[component]
fn Clocks() -> impl IntoView {
    let play = use_play();
    let shown: Vec<_> = play.peek(|view| {
        Id::each(&view.rules.counters).filter(|(_, own)| own.shown).map(|(id, _)| id).collect()
    });
    let count = shown.len();
    let clocks = shown.into_iter().enumerate().map(|(place, counter)| {
        let clock = play.table_memo(move |view| ClockView::of(view, counter));
        view! {
            <button
                class="clock"
                aria-label=move || clock.read().label()
                aria-keyshortcuts=(place == 0).then_some("K")
                {..opens(SheetKind::Counters)}
            >
                <small>{clock.get_untracked().name}</small>
                " "
                // Built anew, so that a change shows.
                <For each=move || [clock.get()] key=Clone::clone let:clock>
                    <ClockFace clock />
                </For>
            </button>
        }
    });
    (count > 0)
        .then(|| view! { <div class="clocks" class:many={count > 1}>{clocks.collect_view()}</div> })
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

    #[test]
    fn the_last_round_is_that_of_the_difficulty() {
        let harder = engine::Command::SetDifficulty { difficulty: Id::new(2) };
        assert_eq!(title(&TestGame::story().after(harder).view()).last_round, Some(5));
    }
}
