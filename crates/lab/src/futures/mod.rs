//! What the next enemy phase may bring, for each face of the die.
//!
//! The real rules are played on copies of the game, with luck of their own. The game's dice are never
//! asked, so the answer gives nothing away.

mod future;

use engine::chance::{Chance, Dice};
use engine::rules::{Buffers, PlayOptions, check};
use engine::{Command, Game, Refusal, Rules};

use self::future::Branch;
pub use self::future::{Future, Futures, Intent};
use crate::chooser::{Chooser, MOST_PASSAGES, Streak};
use crate::terms::Terms;
use crate::walk::{Effort, Path};

impl Effort {
    /// For each face of the die, after every tap at the table.
    pub const GLANCE: Self = Self { branches: 1_600, samples: 500 };
}

/// The work of finding the [`Futures`]. It comes a phase at a time, so that a screen can pause it.
pub struct Foresight<'a> {
    table: Table<'a>,
    effort: Effort,
    done: Vec<Future>,
    future: Future,
    /// How many phases `future` holds.
    played: u64,
    path: Path<'a>,
}

/// The game, and the copy of it that is played on.
struct Table<'a> {
    rules: &'a Rules,
    start: &'a Game,
    game: Game,
    buffers: Buffers,
    chooser: Chooser,
}

impl<'a> Foresight<'a> {
    /// # Errors
    /// Why the die cannot be rolled now.
    pub fn new(rules: &'a Rules, game: &'a Game, effort: Effort) -> Result<Self, Refusal> {
        check(rules, game, &Command::Roll { slot: None })?;
        let chooser = Chooser::new(rules, &Terms::default());
        Ok(Self {
            table: Table {
                rules,
                start: game,
                game: game.clone(),
                buffers: Buffers::default(),
                chooser,
            },
            effort,
            done: Vec::new(),
            future: Future::exact(),
            played: 0,
            path: Path::new(rules, game),
        })
    }

    /// Plays one more phase, and gives the answer once that was the last.
    ///
    /// # Errors
    /// If the rules refuse the phase, as they do a loop.
    pub fn advance(&mut self) -> Result<Option<Futures>, Refusal> {
        let is_complete = if self.future.is_exact { self.walk() } else { self.sample()? };
        if is_complete {
            self.done.push(std::mem::replace(&mut self.future, Future::exact()));
            self.played = 0;
        }
        let is_last = self.done.len() == self.table.rules.settings.slot_count();
        Ok(is_last.then(|| Futures { faces: std::mem::take(&mut self.done) }))
    }

    /// All of the work at once.
    ///
    /// # Errors
    /// As [`Foresight::advance`].
    pub fn finish(mut self) -> Result<Futures, Refusal> {
        loop {
            if let Some(futures) = self.advance()? {
                return Ok(futures);
            }
        }
    }

    /// Takes the next branch, and says whether it was the face's last. With too many it turns to samples.
    fn walk(&mut self) -> bool {
        let branch = self.table.play(self.done.len(), &mut self.path);
        self.played += 1;
        match branch {
            Ok(branch) if self.played.max(self.path.width()) <= self.effort.branches => {
                self.future.add(&branch, self.path.share());
                !self.path.advance()
            }
            // A branch that never ends may be too unlikely ever to be played.
            _ => {
                (self.future, self.played) = (Future::default(), 0);
                self.path = Path::new(self.table.rules, self.table.start);
                false
            }
        }
    }

    /// Takes the next sample, and says whether it was the face's last.
    fn sample(&mut self) -> Result<bool, Refusal> {
        let (slot, samples) = (self.done.len(), self.effort.samples.max(1));
        let branch = self.table.play(slot, &mut Dice::new(slot as u64 * samples + self.played))?;
        self.future.add(&branch, 1.0 / samples as f64);
        self.played += 1;
        Ok(self.played == samples)
    }
}

impl<'a> Table<'a> {
    /// One whole phase, with the suggested targets. A passage's open options are taken evenly.
    fn play(&mut self, slot: usize, chance: &mut dyn Chance) -> Result<Branch<'a>, Refusal> {
        let Self { rules, start, ref mut game, ref mut buffers, ref chooser } = *self;
        let options = PlayOptions { one_tap: true, real_cards: false };
        let (mut branch, mut streak) = (Branch::default(), Streak::up_to(MOST_PASSAGES));
        let mut command = Command::Roll { slot: Some(slot) };
        game.clone_from(start);
        buffers.forget();
        loop {
            let events = buffers.play_allowed(rules, game, chance, options, &command)?;
            branch.follow(rules, game, events);
            if game.phase.is_none() || game.asking.is_none() {
                return Ok(branch);
            }
            command = chooser.answer(rules, game, chance, &mut streak)?;
        }
    }
}
