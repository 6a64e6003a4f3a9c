//! Playing whole scenes under a policy.

use std::ops::Range;
use std::sync::Arc;

use engine::Session;
use engine::chance::{Chance, Dice, Stream, Weights};
use engine::game::{Event, Game, Tracking};
use engine::pack::{Id, MOST_HEROES, Outcome, Rules, Scene};
use engine::rules::{self, Buffers, Command, PlayOptions, Refusal, SetUp, scenes};
use serde::{Deserialize, Serialize};

use crate::chooser::{Chooser, Streak};
use crate::policy::{self, Playable, Players, Policy};
use crate::tally::{Notes, Tally};
use crate::terms::Terms;

/// A scene with no limit of its own is left unfinished after this many rounds.
pub const MOST_ROUNDS: i32 = 100;

/// Enough for every party of one size that six heroes can form.
const MOST_OPENINGS: usize = 20;

pub(super) const OPTIONS: PlayOptions = PlayOptions { one_tap: true, real_cards: false };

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
        play_out(rules, &mut Watched { session, chooser, whims }, &mut Players::new(rules, self))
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
        let difficulty = self.terms.difficulty(rules);
        SetUp {
            scene: Some(self.scene),
            party,
            tracking: Tracking::Map,
            difficulty,
            is_refereed: false,
        }
    }

    fn trial_seed(&self, trial: u32) -> u64 {
        u64::from(self.seed) << 32 | u64::from(trial)
    }
}

/// The luck of the players' choices. It is not the game's own, of which a session keeps count.
fn whims(seed: u64) -> Dice {
    Dice::new(!seed)
}

fn play_out(rules: &Rules, trial: &mut dyn Playable, players: &mut Players) -> Result<(), Refusal> {
    let last = scenes::last_round(rules, trial.game()).unwrap_or(MOST_ROUNDS);
    policy::resolve_waiting(trial)?;
    while trial.game().ending.is_none() && trial.game().round <= last {
        players.take_turns(trial)?;
        if trial.game().ending.is_none() {
            policy::play(trial, &Command::Roll { slot: None })?;
        }
    }
    Ok(())
}

/// Plays one trial after another in the same memory.
pub(super) struct Runner<'a> {
    experiment: &'a Experiment,
    players: Players<'a>,
    table: Counted<'a>,
    openings: Vec<Opening>,
}

/// A trial that keeps no history, only counts.
struct Counted<'a> {
    rules: &'a Rules,
    game: Game,
    dice: Dice,
    chooser: Chooser,
    /// Made when first needed, since most trials of most packs choose nothing.
    whims: Option<Dice>,
    seed: u64,
    buffers: Buffers,
    notes: Notes,
    tally: Tally,
}

/// A set-up that took no luck, and so is the same in every trial with its party.
struct Opening {
    set_up: SetUp,
    game: Game,
    events: Vec<Event>,
}

impl<'a> Runner<'a> {
    pub fn new(rules: &'a Rules, experiment: &'a Experiment) -> Self {
        let table = Counted {
            rules,
            game: Game::default(),
            dice: Dice::new(0),
            chooser: Chooser::new(rules, &experiment.terms),
            whims: None,
            seed: 0,
            buffers: Buffers::default(),
            notes: Notes::default(),
            tally: Tally::new(rules),
        };
        Self { experiment, players: Players::new(rules, experiment), table, openings: Vec::new() }
    }

    /// Adds one trial to the tally, and says whether it was won. A circle that the terms force is
    /// their fault and not the pack's, so it is refused and not counted.
    pub fn run(&mut self, trial: u32) -> Result<bool, Refusal> {
        let (rules, seed) = (self.table.rules, self.experiment.trial_seed(trial));
        self.table.dice.reseed(seed);
        self.table.buffers.forget();
        (self.table.seed, self.table.whims, self.table.notes) = (seed, None, Notes::default());
        let result = self
            .start(self.experiment.set_up(rules, trial))
            .and_then(|()| play_out(rules, &mut self.table, &mut self.players));
        if let Err(circle @ Refusal::Circle { told: Some(_), .. }) = result {
            return Err(circle);
        }
        let Counted { game, notes, tally, .. } = &mut self.table;
        let ending = game.ending.filter(|_| result.is_ok());
        tally.close(game, trial, notes, result.err());
        Ok(ending.is_some_and(|ending| ending.outcome == Outcome::Won))
    }

    pub fn into_tally(self) -> Tally {
        self.table.tally
    }

    fn start(&mut self, set_up: SetUp) -> Result<(), Refusal> {
        let Counted { rules, game, dice, notes, tally, .. } = &mut self.table;
        if let Some(opening) = self.openings.iter().find(|opening| opening.set_up == set_up) {
            game.clone_from(&opening.game);
            tally.count(rules, game, &opening.events, notes);
            return Ok(());
        }
        *game = Game::default();
        let events = rules::start(rules, game, dice, &set_up)?;
        tally.count(rules, game, &events, notes);
        if !dice.is_used() && self.openings.len() < MOST_OPENINGS {
            self.openings.push(Opening { set_up, game: game.clone(), events });
        }
        Ok(())
    }
}

impl Playable for Counted<'_> {
    fn game(&self) -> &Game {
        &self.game
    }

    fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        let events =
            self.buffers.play(self.rules, &mut self.game, &mut self.dice, OPTIONS, command)?;
        self.tally.count(self.rules, &self.game, events, &mut self.notes);
        Ok(())
    }

    fn answer(&mut self, streak: &mut Streak) -> Result<Command, Refusal> {
        let whims = self.whims.get_or_insert_with(|| whims(self.seed));
        self.chooser.answer(self.rules, &self.game, whims, streak)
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
}
