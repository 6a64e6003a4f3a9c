//! The one way that a tap reaches the game: a command, an undo or a redo.

use engine::session::Step;
use engine::{Command, Refusal, Session};
use leptos::prelude::*;
use live::{Applied, Declined, Tap};
use words::t;

use super::app::{App, OpenGame, set_if_changed};
use super::curtain::{Curtain, curtain_after, prompt, tab_after};
use super::game_view::GameView;
use super::playback::Playback;
use super::route::Tab;
use super::selection::Selection;
use super::sheet_kind::SheetKind;
use super::sounds::Sound;
use super::together::wording;
use super::turn::{Refused, Remark, Turn};
use crate::ui::browser::clock;

impl App {
    /// Plays `command`, and says whether it was taken. A refusal shows its reason.
    ///
    /// In a shared game the step may come a moment later, when the leader has played it.
    pub fn play(self, command: &Command) -> bool {
        // A step of the players' own would replace the rest of a simulated game.
        if self.packs.lab_draft.read_untracked().is_some() {
            self.messages.toast(t!("play-only-watching"));
            return false;
        }
        self.tap(&self.playing(command))
    }

    pub fn undo(self) {
        self.tap(&Tap::Undo);
    }

    pub fn redo(self) {
        self.tap(&Tap::Redo);
    }

    pub(super) fn playing(self, command: &Command) -> Tap {
        Tap::Play(command.clone(), self.preferences.read_untracked().play_options())
    }

    fn tap(self, tap: &Tap) -> bool {
        let Some(game) = self.game.get_untracked() else { return false };
        let tapped = self.tap_at_table(tap).unwrap_or_else(|| {
            let applied = tap.apply(&mut game.saved.write_untracked().session, "");
            applied.map(|applied| self.show_step(&applied, true)).map_err(Declined::Rules)
        });
        match (&tapped, tap) {
            (Ok(()) | Err(Declined::Rules(Refusal::NoChange)), _) => {}
            (Err(Declined::Rules(refusal)), Tap::Play(command, _)) => {
                self.refuse(&game, command, refusal)
            }
            (Err(why), _) => self.messages.toast(wording::declined(why)),
        }
        tapped.is_ok()
    }

    /// Says why. What the referee refuses is kept, so that the players can overrule it.
    fn refuse(self, game: &OpenGame, command: &Command, refusal: &Refusal) {
        let session = &game.saved.read_untracked().session;
        self.messages.toast(words::refusal(session.rules(), refusal));
        if let Refusal::Breach(_) = refusal {
            let view = GameView::new(session, None, false, false);
            game.turn.write().remark = Remark::Refused(Refused::new(&view, command, refusal));
        }
    }

    /// Shows and saves a game that has changed. `is_only_change` is false if others came with it.
    pub(super) fn show_step(self, applied: &Applied, is_only_change: bool) {
        let Some(game) = self.game.get_untracked() else { return };
        let Applied { tap, is_own, is_late, asked, .. } = applied;
        // Another player's move must not cut across what this one is doing.
        let is_aside = !is_own && is_only_change && tap.figures().is_some();
        if !is_own {
            self.fit_sheet(&game, tap, is_aside);
        }
        if !is_aside {
            // What was half chosen was about a table that has changed.
            set_if_changed(&game.is_flipped, false);
            set_if_changed(&game.selection, Selection::default());
            set_if_changed(&game.turn, Turn::default());
            game.playback.maybe_update(|playback| playback.take().is_some());
            self.messages.clear_toast();
        }
        match tap {
            Tap::Play(command, _) if !is_late => self.stage(&game, command, applied),
            Tap::Play(..) => {}
            Tap::Undo | Tap::Redo => set_if_changed(&game.studied, None),
        }
        if *tap == Tap::Undo {
            self.unrecord_step(&game)
        } else {
            self.record_step(&game)
        }
        // The time that a game is only watched for is no part of playing it.
        if self.packs.lab_draft.read_untracked().is_none() {
            game.saved.write_untracked().note_tap(clock::now());
        }
        game.saved.notify();
        if prompt(&game.saved.read_untracked().session) != *asked {
            set_if_changed(&game.is_passage_aside, false);
        }
        game.futures.maybe_update(|futures| futures.take().is_some());
        self.save();
        if !is_late {
            self.tell(&game, applied);
        }
    }

    /// Brings what a command has led to into view.
    fn stage(self, game: &OpenGame, command: &Command, applied: &Applied) {
        let (home, curtain, sound, mut playback) = {
            let session = &game.saved.read_untracked().session;
            let playback = session.game().is_refereed.then(|| Playback::of_last_step(session));
            let curtain = curtain_after(command, applied.asked, session);
            (
                Tab::home(session.game()),
                curtain,
                Sound::of(session.last_events()),
                playback.flatten(),
            )
        };
        if applied.is_own || applied.tap.figures().is_none() {
            let tab =
                tab_after(command, game.tab.get_untracked(), home, self.is_wide.get_untracked());
            set_if_changed(&game.tab, tab);
        }
        let is_attempt = applied.is_own
            && matches!(
                (command, &*self.sheet.read_untracked()),
                (Command::Attempt { .. }, Some((_, SheetKind::Encounter(_))))
            );
        match (curtain, &mut playback) {
            _ if !self.is_at_table() => {}
            _ if is_attempt => self.show(SheetKind::Checks),
            (Curtain::Stay, _) => {}
            (Curtain::ShowScene, Some(playback)) => playback.leads_to_summary = true,
            (Curtain::ShowScene, None) => self.show(SheetKind::Scene),
            // The playback tells it.
            (Curtain::ShowOutcome(..), Some(_)) => {}
            (Curtain::ShowOutcome(choice, gift), None) => {
                // Only one player hands the item out, or it would be given twice.
                self.show(SheetKind::Outcome { choice, gift: gift.filter(|_| applied.is_own) });
            }
            (Curtain::Clear, _) => self.hide_sheet(),
        }
        if matches!(command, Command::Roll { .. } | Command::NextScene | Command::Restart) {
            set_if_changed(&game.studied, None);
        }
        match playback {
            Some(_) => self.show_frame(game, playback),
            None => self.sound(sound),
        }
    }

    /// Tells a screen reader what has happened, and everyone that another player took a step back.
    fn tell(self, game: &OpenGame, applied: &Applied) {
        let travelled = travelled(applied, &game.saved.read_untracked().session);
        if let Some(text) = travelled.clone().filter(|_| !applied.is_own) {
            return self.messages.toast(text);
        }
        // A long sentence that nobody sees must not hold up the results.
        let saved = game.saved.clone();
        clock::after_paint(move || {
            let session = &saved.read_untracked().session;
            let text = travelled.unwrap_or_else(|| words::step_sentences(session));
            self.messages
                .announce(format!("{text} {}", words::question(session).unwrap_or_default()));
        });
    }
}

/// What an undo or a redo did.
fn travelled(Applied { tap, by, is_own, .. }: &Applied, session: &Session) -> Option<String> {
    let name = |step: Option<&Step>| Some(words::step_name(session.rules(), step?));
    Some(match (tap, is_own) {
        (Tap::Play(..), _) => return None,
        (Tap::Undo, true) => t!("play-undone", step = name(session.to_redo())?),
        (Tap::Redo, true) => t!("play-redone", step = name(session.last_step())?),
        (Tap::Undo, false) => t!("together-undone", player = by, step = name(session.to_redo())?),
        (Tap::Redo, false) => t!("together-redone", player = by, step = name(session.last_step())?),
    })
}
