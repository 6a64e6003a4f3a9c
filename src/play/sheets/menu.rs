//! The menu, and the settings.

use engine::Command;
use engine::game::Tracking;

use super::{Content, game, scene};
use crate::play::app::{App, State};
use crate::play::play::Table;
use crate::play::preferences::Preference;
use crate::play::shelf;
use crate::play::ui::{Route, Sheet, Ui};
use crate::web::device;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, icon_button, link_button, switch};

pub fn menu(app: App, state: &State, table: Option<&Table>) -> Content {
    let is_playing = table.is_some() && state.ui.route == Route::Play;
    let games = icon_button("games", "Games").on_tap(|| device::navigate(Route::Games.fragment()));
    let opens = |symbol, name, sheet| app.opens(icon_button(symbol, name), sheet);
    let export = state.game.as_ref().map_or_else(nothing, |open| game::export(app, open.id()));
    let share = app.does(icon_button("share", "Share this game"), State::share_game);
    let draft = state.ui.packs.draft.as_ref().filter(|_| is_playing);
    let restart = app.does(icon_button("redo", "Restart with my edits"), State::restart_with_edits);
    let studio = match draft {
        Some(draft) => link_button("edit", "Back to the Studio", &shelf::in_studio(&draft.key)),
        None => link_button("edit", "Studio", Route::Studio.fragment()),
    };
    let body = el(".menu")
        .child_if(draft.is_some_and(|draft| draft.is_edited), restart)
        .child(opens("settings", "Settings", Sheet::Settings))
        .child_if(is_playing, games)
        .child_if(is_playing, opens("plus", "Add enemy", Sheet::AddEnemy))
        .child_if(is_playing, share)
        .child_if(is_playing, export)
        .child(studio)
        .child(opens("help", "How it works", Sheet::HowItWorks))
        .child(opens("keys", "Keys", Sheet::Keys))
        .child(opens("phone", "Install", Sheet::Install));
    ("Menu".to_owned(), body)
}

pub fn settings(app: App, ui: &Ui, table: Option<&Table>) -> Content {
    let mut body = el("div");
    for (preference, title, detail) in [
        (
            Preference::OneTap,
            "One tap a phase",
            "Roll also resolves every attack, on the suggested targets.",
        ),
        (
            Preference::HideOdds,
            "Hide the odds",
            "No chances on the board, the targets or the decks.",
        ),
        (Preference::RealDie, "Real die", "Roll your own die and tap its face."),
        (Preference::RealCards, "Real cards", "Draw from your own decks and tap the card."),
    ] {
        let is_on = ui.preferences.has(preference);
        body.push(switch(title, detail, is_on).on_tap(move || {
            app.change(|state| state.ui.preferences.set(preference, !is_on));
        }));
    }
    if let Some(table) = table {
        let is_on = table.game.tracking != Tracking::Enemies;
        let tracking = if is_on { Tracking::Enemies } else { Tracking::Heroes };
        let detail = "In this game. When off, the app draws each card and you compare it.";
        body.push(
            table.offer(switch("Track the heroes", detail, is_on), Command::Track { tracking }),
        );
        body.push(scene::map_switch(table));
    }
    ("Settings".to_owned(), body.child(says("h3", "Theme")).child(themes(app, ui)))
}

fn themes(app: App, ui: &Ui) -> El {
    let chosen = (ui.preferences.has(Preference::Dark), ui.preferences.has(Preference::Light));
    let mut themes = el(".buttons");
    for (name, dark, light) in
        [("Automatic", false, false), ("Dark", true, false), ("Light", false, true)]
    {
        themes.push(button(name).state("aria-pressed", chosen == (dark, light)).on_tap(
            move || {
                app.change(|state| {
                    state.ui.preferences.set(Preference::Dark, dark);
                    state.ui.preferences.set(Preference::Light, light);
                });
            },
        ));
    }
    themes
}
