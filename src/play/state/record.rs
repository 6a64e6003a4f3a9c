//! The scenes and endings that were reached on this device. It outlives the games.
//!
//! A pack's record has a line for each thing reached: the game and the step that first did so, and
//! then the words of [`Reached::words`]. Ids hold no spaces.

use engine::Session;
use engine::game::{Cause, Event};
use engine::pack::Outcome;
use engine::rules::counters;
use engine::session::StepName;
use leptos::prelude::*;

use super::app::{App, OpenGame};
use super::story;
use crate::ui::browser::storage;

/// How far a scene was played, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Begun,
    Lost,
    Over,
    Won,
}

impl Progress {
    const ALL: [Self; 4] = [Self::Begun, Self::Lost, Self::Over, Self::Won];

    fn word(self) -> &'static str {
        match self {
            Self::Begun => "begun",
            Self::Lost => "lost",
            Self::Over => "over",
            Self::Won => "won",
        }
    }
}

/// It names the pack's parts by their ids, so that it survives edits to the pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reached {
    pub scene: String,
    /// Empty if the pack has none.
    pub difficulty: String,
    pub progress: Progress,
    /// The story ended here.
    pub is_ending: bool,
    /// The passage that brought that ending, if one did, since a scene can have several.
    pub passage: String,
    pub option: String,
}

impl Reached {
    /// What the last step reached, if anything.
    pub fn of(session: &Session) -> Option<Self> {
        let (rules, game, step) = (session.rules(), session.game(), session.to_undo()?);
        let ends = |event: &Event| matches!(event, Event::SceneEnded { .. });
        // An answer may be what shows that the story is over.
        let is_news = step.events.iter().any(ends) || matches!(step.name, StepName::Reply(_));
        let progress = match game.ending.map(|ending| ending.outcome) {
            None if step.name == StepName::Roll(1) || story::goes_on(step) => Progress::Begun,
            Some(Outcome::Lost) if is_news => Progress::Lost,
            Some(Outcome::Over) if is_news => Progress::Over,
            Some(Outcome::Won) if is_news => Progress::Won,
            _ => return None,
        };
        let is_ending = story::is_told(session);
        let is_by_effect = game.ending.is_some_and(|ending| ending.cause == Cause::Effect);
        let (passage, option) = match step.events.first() {
            Some(&Event::OptionTaken { passage, option }) if is_ending && is_by_effect => {
                let passage = &rules[passage];
                (passage.id.clone(), option.map(|option| passage.options[option].id.clone()))
            }
            _ => Default::default(),
        };
        let difficulty = counters::difficulty(rules, game).map(|difficulty| difficulty.id.clone());
        Some(Self {
            scene: rules[game.scene?].id.clone(),
            difficulty: difficulty.unwrap_or_default(),
            progress,
            is_ending,
            passage,
            option: option.unwrap_or_default(),
        })
    }

    fn words(&self) -> [&str; 6] {
        let ending = if self.is_ending { "ending" } else { "" };
        [&self.scene, &self.difficulty, self.progress.word(), ending, &self.passage, &self.option]
    }

    fn read(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split(' ').collect();
        let [_, _, scene, difficulty, progress, ending, passage, option, ..] = words[..] else {
            return None;
        };
        Some(Self {
            scene: scene.to_owned(),
            difficulty: difficulty.to_owned(),
            progress: Progress::ALL.into_iter().find(|other| other.word() == progress)?,
            is_ending: !ending.is_empty(),
            passage: passage.to_owned(),
            option: option.to_owned(),
        })
    }
}

/// A pack's record as it is stored. Lines that cannot be read are kept, for a later version.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Record(String);

impl Record {
    /// That of the pack with this id.
    pub fn of(pack: &str) -> Self {
        Self(storage::recall(&key(pack)).unwrap_or_default())
    }

    pub fn entries(&self) -> Vec<Reached> {
        self.0.lines().filter_map(Reached::read).collect()
    }

    fn add(&mut self, game: &str, step: usize, reached: &Reached) {
        if !self.entries().contains(reached) {
            self.0 += &format!("{game} {step} {}\n", reached.words().join(" "));
        }
    }

    /// Takes back what this very step added. What an earlier game reached stays.
    fn take_back(&mut self, game: &str, step: usize) {
        let by = format!("{game} {step} ");
        self.0 = self.0.split_inclusive('\n').filter(|line| !line.starts_with(&by)).collect();
    }
}

fn key(pack: &str) -> String {
    format!("record:{pack}")
}

impl App {
    /// Records what the last step of `game` reached.
    pub(super) fn record_step(self, game: &OpenGame) {
        let session = &game.saved.read_untracked().session;
        if let Some(reached) = Reached::of(session) {
            self.change_record(session, |record| record.add(&game.id, session.done(), &reached));
        }
    }

    /// Takes back what the step that was just undone had reached.
    pub(super) fn unrecord_step(self, game: &OpenGame) {
        let session = &game.saved.read_untracked().session;
        self.change_record(session, |record| record.take_back(&game.id, session.done() + 1));
    }

    fn change_record(self, session: &Session, change: impl FnOnce(&mut Record)) {
        let mut record = Record::of(&session.rules().id);
        let length = record.0.len();
        change(&mut record);
        if record.0.len() != length && self.packs.lab_draft.read_untracked().is_none() {
            storage::remember(&key(&session.rules().id), &record.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::Command;
    use engine::pack::Id;

    use super::*;
    use crate::play::state::testing::TestGame;

    fn words(test: &TestGame) -> Option<String> {
        Reached::of(&test.session).map(|reached| reached.words().join(" ").trim().to_owned())
    }

    #[test]
    fn a_scene_counts_once_it_is_played_or_come_to_and_at_the_difficulty_of_that_moment() {
        assert_eq!(words(&TestGame::story()), None);
        assert_eq!(words(&TestGame::story().rolled(4)).unwrap(), "shore fair begun");
        let test = TestGame::story().ended(Outcome::Lost);
        assert_eq!(words(&test).unwrap(), "shore fair lost");
        let test = test.after(Command::SetDifficulty { difficulty: Id::new(0) });
        assert_eq!(words(&test), None);
        assert_eq!(words(&test.after(Command::NextScene)).unwrap(), "cellar calm begun");
    }

    #[test]
    fn an_ending_is_known_by_the_choice_that_brought_it() {
        let test = TestGame::story().ended(Outcome::Won).after(Command::NextScene);
        let test = test.cued("Reach the lamp").chose(1);
        assert_eq!(words(&test).unwrap(), "lamp fair won ending wick dark");
    }

    #[test]
    fn undo_takes_back_only_what_its_step_added_and_unknown_lines_are_kept() {
        let won = Reached::of(&TestGame::story().ended(Outcome::Won).session).unwrap();
        let mut record = Record("from a later version\n".to_owned());
        record.add("a", 2, &won);
        record.add("b", 2, &won);
        record.take_back("b", 2);
        assert_eq!(record.entries(), [won]);
        record.take_back("a", 2);
        assert_eq!(record.0, "from a later version\n");
    }
}
