//! The handle that every screen reads, and the one way that a tap reaches the game.

use std::mem::discriminant;

use engine::save::{SavedGame, Written};
use engine::{Command, Refusal, Session};
use leptos::prelude::*;

use crate::play::ui::{Sheet, Tab, Ui};
use crate::web::markup::El;
use crate::web::{device, storage};

/// A second tap sooner than this is a slip of the thumb. These are the buttons that stay under it
/// and would do more.
fn double_tap_ms(command: &Command) -> f64 {
    match command {
        Command::Roll { .. } => 400.0,
        Command::Target { .. }
        | Command::Answer { .. }
        | Command::EnterCard { .. }
        | Command::RollTable { .. }
        | Command::Cue { .. } => 250.0,
        _ => 0.0,
    }
}

#[derive(Default)]
pub struct State {
    pub game: Option<SavedGame>,
    pub ui: Ui,
}

#[derive(Clone, Copy)]
pub struct App(pub RwSignal<State>);

impl App {
    pub fn change(self, change: impl FnOnce(&mut State)) {
        let mut change = Some(change);
        self.change_erased(&mut |state| change.take().map_or((), |change| change(state)));
    }

    /// Not generic, so that the signal's code is in the download once.
    fn change_erased(self, change: &mut dyn FnMut(&mut State)) {
        self.0.update(|state| {
            let view = |ui: &Ui| (ui.route, ui.tab, ui.sheet.as_ref().map(discriminant));
            let (before, toast) = (view(&state.ui), state.ui.toast.clone());
            change(state);
            // A toast is about the screen that it came up on.
            if view(&state.ui) != before && state.ui.toast == toast {
                state.ui.toast.clear();
            }
        });
    }

    pub fn dispatch(self, command: &Command) {
        self.change(|state| _ = state.play(command));
    }

    pub fn show(self, sheet: Option<Sheet>) {
        self.change(|state| (state.ui.sheet, state.ui.toast) = (sheet, String::new()));
    }

    /// Makes a tap on `element` play `command`.
    pub fn plays(self, element: El, command: Command) -> El {
        element.on_tap(move || self.dispatch(&command))
    }

    /// Makes a tap on `element` close the sheet and play `command`.
    pub fn plays_and_closes(self, element: El, command: Command) -> El {
        element.on_tap(move || {
            self.show(None);
            self.dispatch(&command);
        })
    }

    pub fn opens(self, element: El, sheet: Sheet) -> El {
        element.on_tap(move || self.show(Some(sheet.clone())))
    }

    pub fn does(self, element: El, change: fn(&mut State)) -> El {
        element.on_tap(move || self.change(change))
    }
}

impl State {
    pub fn undo(&mut self) {
        self.travel("Undone: ", Session::to_undo, Session::undo);
    }

    pub fn redo(&mut self) {
        self.travel("Redone: ", Session::to_redo, Session::redo);
    }

    pub fn save(&mut self) {
        let Some(game) = &mut self.game else { return };
        let (written, trouble) = storage::with_stores(|stores| game.write(stores, device::now()));
        if written == Written::Overtaken {
            self.yield_game();
        } else {
            self.ui.storage_trouble = trouble;
        }
    }

    /// Plays `command`, and says whether it was taken.
    pub fn play(&mut self, command: &Command) -> bool {
        let Some(session) = self.game.as_mut().map(|game| &mut game.session) else { return false };
        let (ui, tap) = (&mut self.ui, (discriminant(command), device::event_time()));
        if ui
            .last_tap
            .is_some_and(|(kind, time)| kind == tap.0 && tap.1 - time < double_tap_ms(command))
        {
            return false;
        }
        if ui.packs.lab.is_some() {
            ui.toast = crate::play::trial::ONLY_WATCHING.to_owned();
            return false;
        }
        session.options = ui.preferences.options();
        let had_ended = session.game().ending.is_some();
        match session.play(command) {
            Ok(()) => {}
            Err(Refusal::NoChange) => return false,
            Err(refusal) => {
                ui.toast = words::refusal(session.rules(), &refusal);
                return false;
            }
        }
        if double_tap_ms(command) > 0.0 {
            ui.last_tap = Some(tap);
        }
        if matches!(command, Command::NextScene | Command::Restart) {
            (ui.sheet, ui.tab) = (Some(Sheet::Scene), Tab::Board);
        } else if session.game().ending.is_some() && !had_ended {
            ui.sheet = Some(Sheet::Scene);
        }
        let shows_on_board = matches!(
            command,
            Command::Roll { .. }
                | Command::ResolveAll
                | Command::Hit { .. }
                | Command::Cue { .. }
                | Command::Use { .. }
        );
        if shows_on_board && !ui.is_wide && matches!(ui.tab, Tab::Party | Tab::Decks) {
            ui.tab = Tab::Board;
        }
        let words = words::step_sentences(session);
        self.stepped(words);
        true
    }

    fn travel(
        &mut self,
        done: &str,
        step: fn(&Session) -> Option<&engine::session::Step>,
        go: fn(&mut Session) -> bool,
    ) {
        let Some(session) = self.game.as_mut().map(|game| &mut game.session) else { return };
        let Some(words) = step(session)
            .map(|step| [done, &words::step_name(session.rules(), step), "."].concat())
        else {
            return;
        };
        go(session);
        self.ui.last_tap = None;
        self.stepped(words);
    }

    fn stepped(&mut self, words: String) {
        let ui = &mut self.ui;
        let waits = self.game.as_ref().and_then(|game| words::question(&game.session));
        ui.announcement = (ui.announcement.0 + 1, words + " " + &waits.unwrap_or_default());
        ui.toast.clear();
        self.drop_choices();
        self.save();
    }

    /// Forgets what was half chosen, since it was about a table that has changed.
    pub fn drop_choices(&mut self) {
        self.ui.is_flipped = false;
        self.ui.toggled_targets.clear();
        self.put_down();
    }
}
