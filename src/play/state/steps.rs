//! The one way that a tap reaches the game: a command, an undo or a redo.

use engine::game::{Event, Prompt};
use engine::pack::{Effect, Id, Item};
use engine::session::Step;
use engine::{Command, Refusal, Session};
use leptos::prelude::*;
use words::t;

use super::app::{App, OpenGame, set_if_changed};
use super::game_view::GameView;
use super::playback::Playback;
use super::route::Tab;
use super::selection::Selection;
use super::sheet_kind::SheetKind;
use super::sounds::Sound;
use super::turn::{Refused, Remark, Turn};
use crate::ui::browser::clock;

/// The tab to show after `command`, so that its results are in view.
fn tab_after(command: &Command, tab: Tab, home: Tab, is_wide: bool) -> Tab {
    match command.meant() {
        Command::NextScene | Command::Restart | Command::Referee { .. } => home,
        // The phase is played back on the map.
        Command::Roll { .. } if home == Tab::Map && !is_wide => home,
        Command::Roll { .. }
        | Command::ResolveAll
        | Command::Hit { .. }
        | Command::Cue { .. }
        | Command::Use { .. }
            if !is_wide && matches!(tab, Tab::Party | Tab::Decks) =>
        {
            home
        }
        _ => tab,
    }
}

/// What the story needs of the sheets after a step.
#[derive(Debug, PartialEq, Eq)]
enum Curtain {
    Stay,
    /// A scene's story, or its summary.
    ShowScene,
    /// What came of a choice, for which the dock has little room, and any item that awaits an owner.
    ShowOutcome(String, Option<Id<Item>>),
    /// The players are asked something, which no sheet may hide.
    Clear,
}

/// `asked` is what the players were being asked before `command`.
fn curtain_after(command: &Command, asked: Option<Prompt>, session: &Session) -> Curtain {
    let (game, events) = (session.game(), session.last_events());
    let has = |wanted: fn(&Event) -> bool| events.iter().any(wanted);
    let is_set_up =
        has(|event| matches!(event, Event::SceneStarted { .. } | Event::SceneRestarted { .. }));
    let has_ended = has(|event| matches!(event, Event::SceneEnded { .. }));
    let is_difficulty = matches!(command, Command::SetDifficulty { .. });
    match prompt(session) {
        _ if is_difficulty && !has_ended => Curtain::Stay,
        // A scene's own story comes before any passage that it opens with.
        _ if is_set_up => Curtain::ShowScene,
        asks @ Some(_) if asks != asked => Curtain::Clear,
        Some(_) => Curtain::Stay,
        None if game.ending.is_some() && (has_ended || asked.is_some()) => Curtain::ShowScene,
        // Within a phase, the enemy's row tells what came of a choice.
        None if game.phase.is_some() || events.contains(&Event::PhaseEnded) => Curtain::Stay,
        None => match words::story::outcome(session.rules(), game, events) {
            Some((choice, said)) if !said.is_empty() => Curtain::ShowOutcome(choice, gift(session)),
            _ => Curtain::Stay,
        },
    }
}

/// The item that the last step left the players to hand out.
fn gift(session: &Session) -> Option<Id<Item>> {
    session.last_events().iter().find_map(|event| {
        let Event::PlayersTold { effect } = event else { return None };
        match &session.rules().effects(effect.script)[effect.next] {
            Effect::GiveItem { item, .. } => Some(item.id()),
            _ => None,
        }
    })
}

fn prompt(session: &Session) -> Option<Prompt> {
    session.game().asking.as_ref().map(|asking| asking.prompt)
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
        let asked = prompt(&game.saved.read_untracked().session);
        let played = {
            let session = &mut game.saved.write_untracked().session;
            session.options = self.preferences.read_untracked().play_options();
            session.play(command)
        };
        if let Err(refusal) = played {
            if refusal != Refusal::NoChange {
                self.refuse(&game, command, &refusal);
            }
            return false;
        }

        let (home, curtain, sound, mut playback) = {
            let session = &game.saved.read_untracked().session;
            let playback = session.game().is_refereed.then(|| Playback::of_last_step(session));
            let curtain = curtain_after(command, asked, session);
            (
                Tab::home(session.game()),
                curtain,
                Sound::of(session.last_events()),
                playback.flatten(),
            )
        };
        let tab = tab_after(command, game.tab.get_untracked(), home, self.is_wide.get_untracked());
        set_if_changed(&game.tab, tab);
        match (curtain, &mut playback) {
            (Curtain::Stay, _) => {}
            (Curtain::ShowScene, Some(playback)) => playback.leads_to_summary = true,
            (Curtain::ShowScene, None) => self.show(SheetKind::Scene),
            // The playback tells it.
            (Curtain::ShowOutcome(..), Some(_)) => {}
            (Curtain::ShowOutcome(choice, gift), None) => {
                self.show(SheetKind::Outcome { choice, gift });
            }
            (Curtain::Clear, _) => self.hide_sheet(),
        }
        if matches!(command, Command::Roll { .. } | Command::NextScene | Command::Restart) {
            set_if_changed(&game.studied, None);
        }
        self.record_step(&game);
        self.finish_step(&game, asked, words::step_sentences);
        match playback {
            Some(_) => self.show_frame(&game, playback),
            None => self.sound(sound),
        }
        true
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

    pub fn undo(self) {
        self.game.get_untracked().iter().for_each(|game| self.unrecord_step(game));
        self.travel(Session::to_undo, Session::undo, |step| t!("play-undone", step = step));
    }

    pub fn redo(self) {
        if self.travel(Session::to_redo, Session::redo, |step| t!("play-redone", step = step)) {
            self.game.get_untracked().iter().for_each(|game| self.record_step(game));
        }
    }

    /// Says whether there was a step to take.
    fn travel(
        self,
        next: fn(&Session) -> Option<&Step>,
        go: fn(&mut Session) -> bool,
        announce: fn(&str) -> String,
    ) -> bool {
        let Some(game) = self.game.get_untracked() else { return false };
        let asked = prompt(&game.saved.read_untracked().session);
        let name = {
            let session = &mut game.saved.write_untracked().session;
            let name = next(session).map(|step| words::step_name(session.rules(), step));
            go(session);
            name
        };
        let Some(name) = name else { return false };
        set_if_changed(&game.studied, None);
        self.finish_step(&game, asked, move |_| announce(&name));
        true
    }

    /// Shows and saves a game that has changed, and tells a screen reader what `describe` says.
    /// `asked` is what the players were being asked before.
    fn finish_step(
        self,
        game: &OpenGame,
        asked: Option<Prompt>,
        describe: impl FnOnce(&Session) -> String + 'static,
    ) {
        // The time that a game is only watched for is no part of playing it.
        if self.packs.lab_draft.read_untracked().is_none() {
            game.saved.write_untracked().note_tap(clock::now());
        }
        game.saved.notify();
        if prompt(&game.saved.read_untracked().session) != asked {
            set_if_changed(&game.is_passage_aside, false);
        }
        // What was half chosen was about a table that has changed.
        set_if_changed(&game.is_flipped, false);
        set_if_changed(&game.selection, Selection::default());
        set_if_changed(&game.turn, Turn::default());
        game.futures.maybe_update(|futures| futures.take().is_some());
        game.playback.maybe_update(|playback| playback.take().is_some());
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
    use engine::pack::Outcome;
    use serde_json::{Value, json};

    use super::*;
    use crate::play::state::testing::TestGame;

    const ROLL: Command = Command::Roll { slot: None };

    #[test]
    fn a_roll_brings_a_phone_back_to_the_board_unless_the_tab_shows_results_too() {
        assert_eq!(tab_after(&ROLL, Tab::Decks, Tab::Board, false), Tab::Board);
        assert_eq!(tab_after(&ROLL, Tab::Decks, Tab::Board, true), Tab::Decks);
        assert_eq!(tab_after(&ROLL, Tab::Log, Tab::Board, false), Tab::Log);
        assert_eq!(tab_after(&Command::Restart, Tab::Log, Tab::Board, true), Tab::Board);
    }

    fn curtain(test: &mut TestGame, command: Command) -> Curtain {
        let asked = prompt(&test.session);
        test.session.play(&command).unwrap();
        curtain_after(&command, asked, &test.session)
    }

    #[test]
    fn a_new_passage_clears_the_sheets_and_a_correction_under_it_does_not() {
        let (test, counter) = (&mut TestGame::story(), Id::new(0));
        assert_eq!(curtain(test, Command::SetCounter { counter, to: 1 }), Curtain::Stay);
        assert_eq!(curtain(test, Command::SetCounter { counter, to: 3 }), Curtain::Clear);
        assert_eq!(curtain(test, Command::SetCounter { counter, to: 2 }), Curtain::Stay);
    }

    #[test]
    fn a_choice_that_says_something_shows_it_with_the_item_to_hand_out() {
        let mut pack: Value = serde_json::from_str(TestGame::story().view().rules.text()).unwrap();
        pack["passages"][0]["options"][0]["effects"] =
            json!([{ "do": "give_item", "item": "shell" }]);
        let test = &mut TestGame::of(&pack.to_string()).cued("Knock");
        let name = pack["passages"][0]["options"][0]["name"].as_str().unwrap().to_owned();
        assert_eq!(
            curtain(test, Command::Choose { option: Some(0) }),
            Curtain::ShowOutcome(name, Some(Id::new(0)))
        );
    }

    #[test]
    fn a_scenes_sheet_comes_before_its_passage_and_after_its_question() {
        let test = &mut TestGame::story();
        let end = |outcome| Command::EndScene { outcome };
        assert_eq!(curtain(test, end(Outcome::Lost)), Curtain::ShowScene);
        assert_eq!(curtain(test, Command::NextScene), Curtain::ShowScene);
        assert_eq!(curtain(test, Command::SetDifficulty { difficulty: Id::new(0) }), Curtain::Stay);
        assert_eq!(curtain(test, Command::Choose { option: None }), Curtain::Stay);
        assert_eq!(curtain(test, end(Outcome::Won)), Curtain::ShowScene);
        assert_eq!(curtain(test, Command::NextScene), Curtain::Clear);
        assert_eq!(curtain(test, Command::Reply { is_yes: false }), Curtain::ShowScene);
    }
}
