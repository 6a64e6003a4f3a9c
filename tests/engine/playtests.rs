//! Results, from the players' ending to the designer's tables.

mod command;
mod mangled;
mod reading;
mod sending;
mod tables;

use std::sync::Arc;

use design::playtest::{self, Playtest};
use engine::pack::{Id, Outcome};
use engine::save::SavedGame;
use engine::{Command, Rules, Session};

const LIGHTHOUSE: &str = include_str!("../inputs/lighthouse.json");
const SENT: &str = "2027-01-31T19:30:00.000Z";

/// A game as the app keeps it, with a clock that the test moves.
struct Evening {
    saved: SavedGame,
    now: u32,
}

impl Evening {
    fn of(session: Session) -> Self {
        let mut evening = Self { saved: SavedGame::new(1, "Game".into(), session), now: 1 << 30 };
        evening.saved.note_tap(evening.now);
        evening
    }

    fn in_pack(pack: &str, scene: usize, seed: u64) -> Self {
        let rules = Arc::new(Rules::read(pack).unwrap());
        Self::of(Session::start(rules, Some(Id::new(scene)), seed).unwrap())
    }

    fn new(seed: u64) -> Self {
        Self::in_pack(LIGHTHOUSE, 0, seed)
    }

    fn wait(&mut self, minutes: u32) -> &mut Self {
        self.now += minutes * 60;
        self
    }

    #[track_caller]
    fn play(&mut self, command: Command) -> &mut Self {
        self.saved.session.play(&command).unwrap();
        self.saved.note_tap(self.now);
        self
    }

    fn undo(&mut self) -> &mut Self {
        assert!(self.saved.session.undo());
        self.saved.note_tap(self.now);
        self
    }

    /// Knocks at the door, and takes the option at this place.
    fn knock(&mut self, option: usize) -> &mut Self {
        let cues = &self.saved.session.rules().cues;
        let cue = Id::each(cues).find(|(_, cue)| cue.id == "knock").unwrap().0;
        self.play(Command::Cue { cue }).play(Command::Choose { option: Some(option) })
    }

    /// A round in which the Crab only digs.
    fn round(&mut self) -> &mut Self {
        self.play(Command::Roll { slot: Some(3) })
    }

    #[track_caller]
    fn end(&mut self, outcome: Outcome) -> Playtest {
        self.play(Command::EndScene { outcome }).result()
    }

    fn result(&self) -> Playtest {
        Playtest::of(&self.saved, SENT.to_owned()).unwrap()
    }

    fn with_history(&self) -> Playtest {
        let mut result = self.result();
        assert!(result.add_history(&self.saved.session));
        result
    }
}

/// The one result in `text`, which has no fault.
#[track_caller]
fn opened(text: &str) -> Playtest {
    let mut reading = playtest::read(text);
    assert_eq!((reading.results.len(), reading.faults), (1, vec![]));
    reading.results.remove(0)
}

/// So many games of the first scene, of which the first `won` were won.
fn games(won: u64, games: u64) -> Vec<Playtest> {
    let game = |seed| Evening::new(seed).end(if seed < won { Outcome::Won } else { Outcome::Lost });
    (0..games).map(game).collect()
}
