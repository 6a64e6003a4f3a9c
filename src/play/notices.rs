//! Messages about saves, storage and updates.

use engine::save::Unreadable;
use words::Problem;

use crate::play::app::{App, State};
use crate::play::ui::{Hitch, Route, Ui};
use crate::web::device;
use crate::web::markup::{El, el, nothing, says};
use crate::web::storage::StorageError;
use crate::web::widgets::{bare_button, button, icon, icon_button};

/// The banner above any screen: the most pressing notice only, to leave the board its room.
pub fn notices(app: App, state: &State) -> El {
    let ui = &state.ui;
    let download = || app.does(button("Download"), |state| state.export(None));
    let dismiss = |change| app.does(bare_button("close", "Dismiss"), change);
    let is_between_phases =
        state.game.as_ref().is_none_or(|it| it.session.game().waiting.is_none());
    let has_edits = ui.packs.draft.as_ref().is_some_and(|draft| draft.is_edited)
        && !ui.packs.knows_of_edits
        && ui.route == Route::Play
        && state.game.is_some();
    let damage = state.game.as_ref().and_then(|game| game.session.damage());
    let notice = if let Some(trouble) = ui.storage_trouble {
        let text = match trouble {
            StorageError::Blocked => {
                "Storage is blocked, so your game may not be saved. Download it before you leave."
            }
            StorageError::Full => {
                "Storage is full, so your latest steps may not be saved. Download a backup, then delete old games."
            }
        };
        warning(text).child_if(state.game.is_some() || !ui.games.is_empty(), download())
    } else if ui.recovered {
        warning("One copy of this save was damaged, so its spare copy was opened. Both are kept.")
            .child(download())
            .child(dismiss(|state| state.ui.recovered = false))
    } else if let Some(problem) = damage.filter(|_| !ui.knows_of_damage) {
        warning(&damaged_history(problem))
            .child(download())
            .child(dismiss(|state| state.ui.knows_of_damage = true))
    } else if let (Some(game), Some(draft), Route::Play) = (&state.game, &ui.packs.lab, ui.route) {
        crate::play::trial::notice(app, game, draft)
    } else if has_edits {
        el(".notice")
            .child(says("p", "The pack has changed.").attr("role", "status").class("brief"))
            .child(app.does(button("Restart with my edits"), State::restart_with_edits))
            .child(dismiss(|state| state.ui.packs.knows_of_edits = true))
    } else if ui.update_ready && is_between_phases {
        el(".notice")
            .child(
                says("p", "A new version is ready. Your game will carry on.")
                    .attr("role", "status"),
            )
            .child(button("Update").on_tap(device::take_update))
            .child(dismiss(|state| state.ui.update_ready = false))
    } else {
        return nothing();
    };
    el("aside").label("Notice").child(notice)
}

pub fn damaged_history(fault: &engine::Fault) -> String {
    let problem = Problem::from(fault);
    format!(
        "This game’s oldest steps are damaged ({problem}). Undo and the log stop short of them, and play goes on."
    )
}

fn warning(text: &str) -> El {
    el(".notice.warning").key(text).child(says("p", text).attr("role", "alert"))
}

/// What a screen reader says next. It is keyed, so that equal words are said again.
pub fn announcement(ui: &Ui) -> El {
    let (count, words) = &ui.announcement;
    says("p.unseen", words).key(&count.to_string())
}

pub fn toast(app: App, ui: &Ui) -> El {
    if ui.toast.is_empty() {
        return nothing();
    }
    let close = app.does(bare_button("close", "Dismiss"), |state| state.ui.toast.clear());
    el(".toast").key(&ui.toast).child(says("p", &ui.toast)).child(close)
}

/// The screen in place of a game that cannot be played here.
pub fn hitch(app: App, hitch: &Hitch) -> El {
    let (symbol, title, text, action) = match hitch {
        Hitch::Elsewhere { game } => {
            let game = game.clone();
            let play = button("Play here").on_tap(move || app.change(|it| it.open(&game, true)));
            let text = "One tab plays a game at a time, so that no step is lost.";
            ("games", "This game is open in another tab", text.to_owned(), play.class("primary"))
        }
        Hitch::Unreadable { why: why @ Unreadable::Missing, .. } => {
            ("warning", "This game was deleted", words::unreadable(why), nothing())
        }
        Hitch::Unreadable { game, why } => {
            let game = game.clone();
            let download = icon_button("download", "Download the save").class("primary");
            let download = download.on_tap(move || app.change(|it| it.export(Some(&game))));
            let text =
                format!("{} Nothing has been changed or overwritten.", words::unreadable(why));
            ("warning", "This save cannot be opened", text, download)
        }
    };
    el("main.cover")
        .child(icon(symbol).class("emblem"))
        .child(says("h1", title))
        .child(says("p", &text).attr("role", "alert"))
        .child(action)
        .child(says("a.button", "All games").attr("href", Route::Games.fragment()))
}
