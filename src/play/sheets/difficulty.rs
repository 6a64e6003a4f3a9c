//! Changing the difficulty of the open game.

use engine::Command;
use engine::pack::Id;
use leptos::prelude::*;
use words::t;

use crate::play::pieces::{DifficultyChoice, describe_difficulty, number_key};
use crate::play::state::{GameView, use_play};
use crate::ui::{Choice, Sheet};

fn difficulties(GameView { rules, .. }: &GameView) -> Vec<(String, String)> {
    rules.difficulties.iter().map(|difficulty| describe_difficulty(rules, difficulty)).collect()
}

#[component]
pub fn DifficultySheet() -> impl IntoView {
    let play = use_play();
    let (chosen, has_scene) = play.peek(|view| (view.game.difficulty, view.game.scene.is_some()));
    let choices =
        play.peek(difficulties).into_iter().enumerate().map(move |(index, (title, detail))| {
            let difficulty = Id::new(index);
            let is_chosen = chosen == Some(difficulty);
            let choose = move |_| match is_chosen {
                true => play.app.close_sheet(),
                false => play.send_and_close(&Command::SetDifficulty { difficulty }),
            };
            view! {
                <Choice
                    title
                    detail
                    attr:aria-current=is_chosen.then_some("true")
                    attr:aria-keyshortcuts=number_key(index)
                    on:click=choose
                />
            }
        });
    let note = if has_scene { t!("sheet-difficulty-sets-up") } else { t!("sheet-difficulty-free") };
    view! {
        <Sheet title=t!("sheet-difficulty")>
            {choices.collect_view()}
            <p class="quiet">{note}</p>
        </Sheet>
    }
}

/// For a sheet that is open between scenes.
#[component]
pub fn GameDifficulty() -> impl IntoView {
    let play = use_play();
    view! {
        <DifficultyChoice
            difficulties=play.peek(difficulties)
            chosen=play.derive(|view| view.game.difficulty)
            on_choose=move |difficulty| _ = play.send(&Command::SetDifficulty { difficulty })
        />
    }
}
