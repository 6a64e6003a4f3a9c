//! Playing whole scenes under a policy.

use std::ops::Range;
use std::sync::Arc;

use engine::Session;
use engine::chance::{Chance, Dice, Stream, Weights};
use engine::game::{Event, Game, Tracking};
use engine::pack::{Id, MOST_HEROES, Outcome, Rules, Scene};
use engine::rules::{self, Buffers, Command, PlayOptions, Refusal, SetUp};
use serde::{Deserialize, Serialize};

use crate::policy::{self, Playable, Policy, Rehearsal};
use crate::tally::Tally;

/// A scene with no limit of its own is left unfinished after this many rounds.
pub const MOST_ROUNDS: i32 = 100;

/// Enough for every party of one size that six heroes can form.
const MOST_OPENINGS: usize = 20;

pub(super) const OPTIONS: PlayOptions = PlayOptions { one_tap: true, real_cards: false };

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
            Err(Refusal::PartySize { heroes: self.heroes, most: sizes.len() })
        }
    }

    /// Plays these trials. Tallies of any ranges merge to the same whole, in any order.
    ///
    /// # Errors
    /// As [`Experiment::check`].
    pub fn run(&self, rules: &Rules, trials: Range<u32>) -> Result<Tally, Refusal> {
        self.check(rules)?;
        let mut runner = Runner::new(rules, *self);
        trials.for_each(|trial| _ = runner.run(trial));
        Ok(runner.tally)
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
        session.options = OPTIONS;
        // A loop ends the trial here as it did in the tally, with the steps so far.
        let _ = self.play_out(&rules, &mut session, &mut Rehearsal::default());
        while session.undo() {}
        Ok(session)
    }

    /// Plays on in `session` to the end of its scene.
    ///
    /// # Errors
    /// If some effects loop.
    pub fn play_on(&self, rules: &Rules, session: &mut Session) -> Result<(), Refusal> {
        self.play_out(rules, session, &mut Rehearsal::default())
    }

    fn play_out(
        &self,
        rules: &Rules,
        trial: &mut dyn Playable,
        rehearsal: &mut Rehearsal,
    ) -> Result<(), Refusal> {
        let last = rules[self.scene].last_round().unwrap_or(MOST_ROUNDS);
        while trial.game().ending.is_none() && trial.game().round <= last {
            policy::take_turns(rules, self.policy, trial, rehearsal)?;
            if trial.game().ending.is_none() {
                policy::play(trial, &Command::Roll { slot: None })?;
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
        SetUp { scene: Some(self.scene), party, tracking: Tracking::Map, difficulty: None }
    }

    fn trial_seed(&self, trial: u32) -> u64 {
        u64::from(self.seed) << 32 | u64::from(trial)
    }
}

/// Plays one trial after another in the same memory. It keeps no history, only counts.
pub(super) struct Runner<'a> {
    rules: &'a Rules,
    experiment: Experiment,
    game: Game,
    dice: Dice,
    buffers: Buffers,
    rehearsal: Rehearsal,
    openings: Vec<Opening>,
    /// In the present trial.
    hits: u64,
    pub tally: Tally,
}

/// A set-up that took no luck, and so is the same in every trial with its party.
struct Opening {
    set_up: SetUp,
    game: Game,
    events: Vec<Event>,
}

impl<'a> Runner<'a> {
    pub fn new(rules: &'a Rules, experiment: Experiment) -> Self {
        Self {
            rules,
            experiment,
            game: Game::default(),
            dice: Dice::new(0),
            buffers: Buffers::default(),
            rehearsal: Rehearsal::default(),
            openings: Vec::new(),
            hits: 0,
            tally: Tally::new(rules),
        }
    }

    /// Adds one trial to the tally, and says whether it was won.
    pub fn run(&mut self, trial: u32) -> bool {
        let (rules, experiment) = (self.rules, self.experiment);
        self.dice.reseed(experiment.trial_seed(trial));
        self.buffers.forget();
        self.hits = 0;
        let mut rehearsal = std::mem::take(&mut self.rehearsal);
        let result = self
            .start(experiment.set_up(rules, trial))
            .and_then(|()| experiment.play_out(rules, self, &mut rehearsal));
        self.rehearsal = rehearsal;
        let ending = self.game.ending.filter(|_| result.is_ok());
        self.tally.close(&self.game, trial, self.hits, result.err());
        ending.is_some_and(|ending| ending.outcome == Outcome::Won)
    }

    fn start(&mut self, set_up: SetUp) -> Result<(), Refusal> {
        if let Some(opening) = self.openings.iter().find(|opening| opening.set_up == set_up) {
            self.game.clone_from(&opening.game);
            self.hits += self.tally.count(self.rules, &self.game, &opening.events);
            return Ok(());
        }
        self.game = Game::default();
        let events = rules::start(self.rules, &mut self.game, &mut self.dice, &set_up)?;
        self.hits += self.tally.count(self.rules, &self.game, &events);
        if !self.dice.is_used() && self.openings.len() < MOST_OPENINGS {
            self.openings.push(Opening { set_up, game: self.game.clone(), events });
        }
        Ok(())
    }
}

impl Playable for Runner<'_> {
    fn game(&self) -> &Game {
        &self.game
    }

    fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        let events =
            self.buffers.play(self.rules, &mut self.game, &mut self.dice, OPTIONS, command)?;
        self.hits += self.tally.count(self.rules, &self.game, events);
        Ok(())
    }
}

impl Playable for Session {
    fn game(&self) -> &Game {
        Session::game(self)
    }

    fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        Session::play(self, command)
    }
}
