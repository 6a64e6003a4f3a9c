//! Playing whole scenes under a policy.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Tally;
use super::policy::{self, Policy, Seat};
use crate::Session;
use crate::chance::{Chance, Dice, Stream, Weights};
use crate::game::{Game, Tracking};
use crate::pack::{Id, MOST_HEROES, Outcome, Rules, Scene};
use crate::rules::{self, Command, Habits, Refusal, SetUp};

/// A scene with no limit of its own is left unfinished after this many rounds.
pub const MOST_ROUNDS: i32 = 100;

const HABITS: Habits = Habits { one_tap: true, real_cards: false };

/// What is simulated. With a trial's number, it fixes every roll of that trial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experiment {
    /// What is played.
    pub scene: Id<Scene>,
    /// How the heroes play it.
    pub policy: Policy,
    /// The size of the party. Each trial draws that many of the pack's heroes.
    pub heroes: usize,
    /// Where the luck starts.
    pub seed: u32,
}

impl Experiment {
    /// The party sizes that the pack has heroes for.
    pub fn party_sizes(rules: &Rules) -> Range<usize> {
        1..rules.heroes.len().min(MOST_HEROES) + 1
    }

    /// Whether the pack has its scene and enough heroes.
    ///
    /// # Errors
    /// Why not.
    pub fn check(&self, rules: &Rules) -> Result<(), Refusal> {
        let sizes = Self::party_sizes(rules);
        if self.scene.index() >= rules.scenes.len() {
            Err(Refusal::NoSuchThing)
        } else if sizes.contains(&self.heroes) {
            Ok(())
        } else {
            Err(Refusal::Unable {
                why: format!(
                    "The pack has heroes for a party of at most {}, and {} cannot be played.",
                    sizes.len(),
                    self.heroes
                ),
            })
        }
    }

    /// Plays these trials. Tallies of any ranges merge to the same whole, in any order.
    ///
    /// # Errors
    /// As [`Experiment::check`].
    pub fn run(&self, rules: &Rules, trials: Range<u32>) -> Result<Tally, Refusal> {
        self.check(rules)?;
        let mut tally = Tally::new(rules);
        trials.for_each(|trial| _ = self.play(rules, trial, &mut tally));
        Ok(tally)
    }

    /// One trial as a game at its set-up, whose every step can be redone.
    ///
    /// # Errors
    /// As [`Experiment::check`], or if the set-up loops.
    pub fn replay(&self, rules: Arc<Rules>, trial: u32) -> Result<Session, Refusal> {
        self.check(&rules)?;
        let mut session = Session::set_up(
            Arc::clone(&rules),
            &self.set_up(&rules, trial),
            self.trial_seed(trial),
        )?;
        session.habits = HABITS;
        // A loop ends the trial here as it did in the tally, with the steps so far.
        let _ = self.play_out(&rules, &mut session);
        while session.undo() {}
        Ok(session)
    }

    /// Adds one trial to `tally`, and says whether it was won.
    pub(super) fn play(&self, rules: &Rules, trial: u32, tally: &mut Tally) -> bool {
        let mut bench = Bench {
            rules,
            game: Game::default(),
            dice: Dice::new(self.trial_seed(trial)),
            tally,
            hits: 0,
        };
        let result =
            rules::start(rules, &mut bench.game, &mut bench.dice, &self.set_up(rules, trial))
                .and_then(|events| {
                    bench.hits = bench.tally.count(rules, &bench.game, &events);
                    self.play_out(rules, &mut bench)
                });
        let ending = bench.game.ending.filter(|_| result.is_ok());
        bench.tally.close(&bench.game, trial, bench.hits, result.err());
        ending.is_some_and(|it| it.outcome == Outcome::Won)
    }

    fn play_out(&self, rules: &Rules, seat: &mut dyn Seat) -> Result<(), Refusal> {
        let last = rules[self.scene].last_round().unwrap_or(MOST_ROUNDS);
        while seat.game().ending.is_none() && seat.game().round <= last {
            policy::take_turns(rules, self.policy, seat)?;
            if seat.game().ending.is_none() {
                policy::play(seat, &Command::Roll { slot: None })?;
            }
        }
        Ok(())
    }

    fn set_up(&self, rules: &Rules, trial: u32) -> SetUp {
        let (mut dice, mut party) =
            (Dice::new(!self.trial_seed(trial)), Vec::with_capacity(self.heroes));
        // Each hero in turn is taken with the chance of places left among heroes left.
        for hero in 0..rules.heroes.len() {
            let (places, left) = (self.heroes - party.len(), rules.heroes.len() - hero);
            if places == left
                || (places > 0 && dice.pick(Stream::Target, Weights::Even(left)) < places)
            {
                party.push(Id::new(hero));
            }
        }
        SetUp { scene: Some(self.scene), party, tracking: Tracking::Map }
    }

    fn trial_seed(&self, trial: u32) -> u64 {
        u64::from(self.seed) << 32 | u64::from(trial)
    }
}

/// A game that keeps no history, only counts.
struct Bench<'a> {
    rules: &'a Rules,
    game: Game,
    dice: Dice,
    tally: &'a mut Tally,
    hits: u64,
}

impl Seat for Bench<'_> {
    fn game(&self) -> &Game {
        &self.game
    }

    fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        let events = rules::play(self.rules, &mut self.game, &mut self.dice, HABITS, command)?;
        self.hits += self.tally.count(self.rules, &self.game, &events);
        Ok(())
    }
}

impl Seat for Session {
    fn game(&self) -> &Game {
        Session::game(self)
    }

    fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        Session::play(self, command)
    }
}
