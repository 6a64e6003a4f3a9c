//! The one way that a tap reaches the game: a command, an undo or a redo.

use engine::session::Step;
use engine::{Command, Refusal, Session};
use leptos::prelude::*;
use words::t;

use super::app::{App, OpenGame, set_if_changed};
use super::route::Tab;
use super::selection::Selection;
use super::sheet_kind::SheetKind;
use crate::ui::browser::clock;

/// The tab to show after `command`, so that its results are in view.
fn tab_after(command: &Command, tab: Tab, is_wide: bool) -> Tab {
    match command {
        Command::NextScene | Command::Restart => Tab::Board,
        Command::Roll { .. }
        | Command::ResolveAll
        | Command::Hit { .. }
        | Command::Cue { .. }
        | Command::Use { .. }
            if !is_wide && matches!(tab, Tab::Party | Tab::Decks) =>
        {
            Tab::Board
        }
        _ => tab,
    }
}

impl App {
    /// Plays `command`, and says whether it was taken. A refusal shows its reason.
    pub fn play(self, command: &Command) -> bool {
        let Some(game) = self.game.get_untracked() else { return false };
        // A step of the players' own would replace the rest of a simulated game.
        if self.packs.lab_draft.read_untracked().is_some() {
            self.messages.toast(t!("play-only-watching"));
            return false;
        }
        let has_ended = || game.saved.read_untracked().session.game().ending.is_some();
        let had_ended = has_ended();
        let played = {
            let session = &mut game.saved.write_untracked().session;
            session.options = self.preferences.read_untracked().play_options();
            session.play(command)
        };
        if let Err(refusal) = played {
            if refusal != Refusal::NoChange {
                let saved = game.saved.read_untracked();
                self.messages.toast(words::refusal(saved.session.rules(), &refusal));
            }
            return false;
        }

        let tab = tab_after(command, game.tab.get_untracked(), self.is_wide.get_untracked());
        set_if_changed(&game.tab, tab);
        if matches!(command, Command::NextScene | Command::Restart) || (has_ended() && !had_ended) {
            self.show(SheetKind::Scene);
        }
        self.finish_step(&game, words::step_sentences);
        true
    }

    pub fn undo(self) {
        self.travel(Session::to_undo, Session::undo, |step| t!("play-undone", step = step));
    }

    pub fn redo(self) {
        self.travel(Session::to_redo, Session::redo, |step| t!("play-redone", step = step));
    }

    fn travel(
        self,
        next: fn(&Session) -> Option<&Step>,
        go: fn(&mut Session) -> bool,
        announce: fn(&str) -> String,
    ) {
        let Some(game) = self.game.get_untracked() else { return };
        let name = {
            let session = &mut game.saved.write_untracked().session;
            let name = next(session).map(|step| words::step_name(session.rules(), step));
            go(session);
            name
        };
        if let Some(name) = name {
            self.finish_step(&game, move |_| announce(&name));
        }
    }

    /// Shows and saves a game that has changed, and tells a screen reader what `describe` says.
    fn finish_step(self, game: &OpenGame, describe: impl FnOnce(&Session) -> String + 'static) {
        game.saved.notify();
        // What was half chosen was about a table that has changed.
        set_if_changed(&game.is_flipped, false);
        set_if_changed(&game.selection, Selection::default());
        self.messages.clear_toast();
        self.save();

        // A long sentence that nobody sees must not hold up the results.
        let saved = game.saved.clone();
        clock::after_paint(move || {
            let session = &saved.read_untracked().session;
            let question = words::question(session).unwrap_or_default();
            self.messages.announce(format!("{} {question}", describe(session)));
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROLL: Command = Command::Roll { slot: None };

    #[test]
    fn a_roll_brings_a_phone_back_to_the_board_unless_the_tab_shows_results_too() {
        assert_eq!(tab_after(&ROLL, Tab::Decks, false), Tab::Board);
        assert_eq!(tab_after(&ROLL, Tab::Decks, true), Tab::Decks);
        assert_eq!(tab_after(&ROLL, Tab::Log, false), Tab::Log);
        assert_eq!(tab_after(&Command::Restart, Tab::Log, true), Tab::Board);
    }
}
