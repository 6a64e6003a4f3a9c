//! Playing whole scenes under a policy.

use std::ops::Range;
use std::sync::Arc;

use engine::Session;
use engine::chance::{Chance, Dice, Stream, Weights};
use engine::game::{Game, Tracking};
use engine::pack::{Id, MOST_HEROES, Outcome, Rules, Scene};
use engine::rules::{Command, Refusal, SetUp};
use serde::{Deserialize, Serialize};

use crate::chooser::{Chooser, Streak};
use crate::counted::{Counted, whims};
use crate::policy::{OPTIONS, Playable, Players, Policy};
use crate::tally::Tally;
use crate::terms::Terms;

/// What is simulated. With a trial's number, it fixes every roll of that trial.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experiment {
    /// What is played.
    pub scene: Id<Scene>,
    /// How the heroes play it.
    pub policy: Policy,
    /// The size of the party. Each trial draws that many of the pack's heroes.
    pub heroes: usize,
    /// Where the luck starts.
    pub seed: u32,
    /// The difficulty, and the options that the players take.
    pub terms: Terms,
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
    /// As [`Experiment::check`], or if the choices of its terms go round in a circle.
    pub fn run(&self, rules: &Rules, trials: Range<u32>) -> Result<Tally, Refusal> {
        self.check(rules)?;
        let mut runner = Runner::new(rules, self);
        for trial in trials {
            runner.run(trial)?;
        }
        Ok(runner.into_tally())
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
        let _ = self.play_on(&rules, &mut session);
        while session.undo() {}
        Ok(session)
    }

    /// Plays on in `session` to the end of its scene.
    ///
    /// # Errors
    /// If some effects loop.
    pub fn play_on(&self, rules: &Rules, session: &mut Session) -> Result<(), Refusal> {
        let (chooser, whims) = (Chooser::new(rules, &self.terms), whims(session.seed()));
        self.players(rules).play_scene(&mut Watched { session, chooser, whims })
    }

    fn players<'a>(&self, rules: &'a Rules) -> Players<'a> {
        Players::new(rules, self.scene, self.policy, &self.terms)
    }

    pub(crate) fn set_up(&self, rules: &Rules, trial: u32) -> SetUp {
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
        let difficulty = self.terms.difficulty(rules);
        SetUp {
            scene: Some(self.scene),
            party,
            tracking: Tracking::Map,
            difficulty,
            is_refereed: false,
        }
    }

    pub(crate) fn trial_seed(&self, trial: u32) -> u64 {
        u64::from(self.seed) << 32 | u64::from(trial)
    }
}

/// Plays one trial after another in the same memory.
pub(super) struct Runner<'a> {
    experiment: &'a Experiment,
    players: Players<'a>,
    pub table: Counted<'a>,
}

impl<'a> Runner<'a> {
    pub fn new(rules: &'a Rules, experiment: &'a Experiment) -> Self {
        Self {
            experiment,
            players: experiment.players(rules),
            table: Counted::new(rules, &experiment.terms),
        }
    }

    /// Adds one trial to the tally, and says whether it was won.
    pub fn run(&mut self, trial: u32) -> Result<bool, Refusal> {
        let Self { experiment, players, table } = self;
        let set_up = experiment.set_up(table.rules, trial);
        let started = table.start(set_up, experiment.trial_seed(trial));
        let played = started.and_then(|()| players.play_scene(table));
        Ok(table.close(trial, played)? == Some(Outcome::Won))
    }

    pub fn into_tally(self) -> Tally {
        self.table.tally
    }
}

/// A trial that keeps its steps.
struct Watched<'a> {
    session: &'a mut Session,
    chooser: Chooser,
    whims: Dice,
}

impl Playable for Watched<'_> {
    fn game(&self) -> &Game {
        self.session.game()
    }

    fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        self.session.play(command)
    }

    fn answer(&mut self, streak: &mut Streak) -> Result<Command, Refusal> {
        self.chooser.answer(self.session.rules(), self.session.game(), &mut self.whims, streak)
    }

    fn whims(&mut self) -> &mut dyn Chance {
        &mut self.whims
    }
}
