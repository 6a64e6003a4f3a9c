//! Telling the app what else happened at the table.

use engine::Command;
use engine::pack::Trigger;
use engine::rules::cues;
use leptos::prelude::*;
use words::t;

use super::scene::EndingButtons;
use crate::play::pieces::{opens, plays_and_closes};
use crate::play::state::{GameView, SheetKind, use_play};
use crate::ui::{Button, Choice, Sheet};

#[component]
pub fn CuesSheet() -> impl IntoView {
    let play = use_play();
    let cues = play.peek(cue_options).into_iter().map(|CueOption { title, detail, command }| {
        view! { <Choice title detail {..plays_and_closes(command)} /> }
    });
    view! { <Sheet title=t!("sheet-cues")>{cues.collect_view()}<TableButtons /></Sheet> }
}

/// The rest of what is on the table: encounters, tables, counters, the story and the ending.
#[component]
pub fn TableButtons() -> impl IntoView {
    let play = use_play();
    let (has_abilities, has_tables, has_scene) = play.peek(|GameView { rules, game, .. }| {
        (!rules.abilities.is_empty(), !rules.tables.is_empty(), game.scene.is_some())
    });
    let (has_counters, has_difficulty) = play.peek(|GameView { rules, game, .. }| {
        // A scene offers its difficulty on its own sheet.
        (!rules.counters.is_empty(), rules.difficulties.len() > 1 && game.scene.is_none())
    });
    let button = |icon, label: String, sheet| view! { <Button icon label {..opens(sheet)} /> };
    view! {
        <div class="buttons">
            {has_abilities
                .then(|| button("lock", t!("sheet-encounters"), SheetKind::Encounters))}
            {has_tables.then(|| button("percent", t!("sheet-tables"), SheetKind::Tables))}
            {has_counters.then(|| button("clock", t!("sheet-counters"), SheetKind::Counters))}
            {has_difficulty
                .then(|| button("difficulty", t!("sheet-difficulty"), SheetKind::Difficulty))}
        </div>
        <div class="buttons">
            {has_scene.then(|| button("log", t!("sheet-story"), SheetKind::Scene))}
            {button("plus", t!("play-add-enemy"), SheetKind::AddEnemy)}
        </div>
        {has_scene.then(|| view! { <EndingButtons /> })}
    }
}

struct CueOption {
    title: String,
    detail: String,
    command: Command,
}

fn cue_options(view: &GameView) -> Vec<CueOption> {
    let rules = view.rules;
    let mut options = Vec::new();
    for cue in cues::buttons(rules, view.game) {
        let when = match rules[cue].when {
            Trigger::Button => String::new(),
            ref when => words::sentence(words::scenes::trigger(rules, when)),
        };
        options.push(CueOption {
            title: rules[cue].name.clone(),
            detail: words::paragraph([when, words::effects(rules, rules[cue].effects.id())]),
            command: Command::Cue { cue },
        });
    }
    options
}
