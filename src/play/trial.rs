//! A simulated game that the Lab has handed over: stepping through it, and the ways out.

use engine::save::SavedGame;

use crate::play::app::{App, State};
use crate::play::shelf::in_studio;
use crate::web::markup::{El, el, says};
use crate::web::storage::{self, LAB_TRIAL};
use crate::web::widgets::button;

/// A step of the players' own would replace the rest of the trial.
pub const ONLY_WATCHING: &str = "This is a simulated game. Tap Take over to play it yourself.";

impl State {
    /// The key of the draft whose Lab the open game came from.
    pub fn find_lab(&self) -> Option<String> {
        let trial = storage::recall(LAB_TRIAL)?;
        let key = trial.strip_prefix(self.game.as_ref()?.id())?.split(' ').nth(1)?;
        self.ui.packs.find(key).map(|_| key.to_owned())
    }

    /// Redoes steps until `is_far_enough` with the rounds that have passed. Only the last is announced.
    fn skip_ahead(&mut self, is_far_enough: fn(i32) -> bool) {
        let Some(session) = self.game.as_mut().map(|game| &mut game.session) else { return };
        let (round, mut has_moved) = (session.game().round, false);
        while !is_far_enough(session.game().round - round) && session.redo() {
            has_moved = true;
        }
        if has_moved && session.undo() {
            self.redo();
        }
    }

    /// Makes it a game like any other, which the next trial will not replace.
    fn take_over(&mut self) {
        storage::remember(LAB_TRIAL, "");
        self.ui.packs.lab = None;
    }
}

pub fn notice(app: App, game: &SavedGame, draft: &str) -> El {
    el(".notice")
        .child(el("p.brief").attr("role", "status").child(says("b", game.name())))
        .child(app.does(button("Take over"), State::take_over))
        .child(says("a.button", "Back to the Lab").attr("href", &(in_studio(draft) + "/lab")))
}

/// What stands beside Undo, in place of the buttons that play.
pub fn controls(app: App, thumb: El, is_over: bool) -> El {
    let ahead = |name, go| app.does(button(name).state("aria-disabled", is_over), go);
    thumb
        .class("watching")
        .child(ahead("Next step", State::redo).class("primary").attr("aria-keyshortcuts", "R Y"))
        .child(ahead("Next round", |state| state.skip_ahead(|rounds| rounds > 0)))
        .child(ahead("To the end", |state| state.skip_ahead(|_| false)))
}
