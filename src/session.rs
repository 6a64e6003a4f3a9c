//! A game with its history: steps, undo and redo.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use crate::chance::Dice;
use crate::game::{Event, Game, Snapshot};
use crate::pack::{Id, Rules, Scene};
use crate::rules::{self, Command, Habits, Refusal, SetUp};
use crate::{Problem, narrate};

/// The game is copied every so many steps, so that an undo replays at most that many.
const STEPS_PER_CHECKPOINT: usize = 32;

/// The events of one tap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// What Undo and Redo call it.
    pub name: String,
    /// What happened.
    pub events: Vec<Event>,
    /// How far each stream of luck had run afterwards, so that an undo rewinds the dice too.
    luck: Vec<u32>,
    /// What the events follow from, in the first step of a game that was handed over.
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "write_from")]
    pub from: Option<Box<Snapshot>>,
}

/// Apart, so that the code for it stays out of the first download.
#[inline(never)]
fn write_from<S: Serializer>(from: &Option<Box<Snapshot>>, to: S) -> Result<S::Ok, S::Error> {
    from.serialize(to)
}

/// A game being played.
#[derive(Clone, Debug)]
pub struct Session {
    /// Where phases wait. Change it at any time.
    pub habits: Habits,
    rules: Arc<Rules>,
    seed: u64,
    /// The first is the set-up, which cannot be undone. Those from `done` on can be redone.
    steps: Vec<Step>,
    done: usize,
    game: Game,
    /// The nth is the game before step n × [`STEPS_PER_CHECKPOINT`].
    checkpoints: Vec<Game>,
    /// How many steps are as they were when [`Session::take_unchanged`] was last called.
    unchanged: usize,
}

impl Session {
    /// Sets up `scene`, or a free game with an empty board.
    ///
    /// # Errors
    /// If the pack has no such scene.
    pub fn start(rules: Arc<Rules>, scene: Option<Id<Scene>>, seed: u64) -> Result<Self, Refusal> {
        let set_up = SetUp::usual(&rules, scene);
        Self::set_up(rules, &set_up, seed)
    }

    pub(crate) fn set_up(rules: Arc<Rules>, set_up: &SetUp, seed: u64) -> Result<Self, Refusal> {
        let (mut game, mut dice) = (Game::default(), Dice::new(seed));
        let events = rules::start(&rules, &mut game, &mut dice, set_up)?;
        let mut session = Self::empty(rules, seed);
        session.record(narrate::SET_UP.to_owned(), events, dice, game);
        Ok(session)
    }

    /// Rebuilds a session from its steps, running no rules and rolling nothing.
    pub(crate) fn restore(
        rules: Arc<Rules>,
        seed: u64,
        steps: Vec<Step>,
        done: usize,
    ) -> Result<Self, Problem> {
        if !(1..=steps.len()).contains(&done) {
            return Err(Problem::new("there is no such step").in_field("done"));
        }
        let mut session = Self::empty(rules, seed);
        let (rules, game) = (&session.rules, &mut session.game);
        for (index, step) in steps.iter().enumerate() {
            if let Some(snapshot) = &step.from {
                let problem = || Problem::new("no game can be in this position").in_field("from");
                let checked = snapshot.checked(rules).filter(|_| index == 0);
                *game = checked.ok_or_else(|| problem().in_item(index).in_field("steps"))?;
            }
            if index % STEPS_PER_CHECKPOINT == 0 {
                session.checkpoints.push(game.clone());
            }
            let mut events = step.events.iter();
            let fits = events.all(|event| event.fits(rules, game) && game.apply(event).is_some());
            if !(fits && game.is_at_rest(rules)) {
                let problem = Problem::new("this step cannot follow those before it");
                return Err(problem.in_item(index).in_field("steps"));
            }
        }
        (session.unchanged, session.done, session.steps) = (steps.len(), steps.len(), steps);
        session.go_to(done);
        Ok(session)
    }

    /// Plays `command` as a new step, in place of any that were undone.
    ///
    /// # Errors
    /// Why the command is refused. Nothing has changed then.
    pub fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        let mut game = self.game.clone();
        let luck = self.steps().last().map(|step| step.luck.clone());
        let mut dice = Dice::resume(self.seed, luck.unwrap_or_default());
        let events = rules::play(&self.rules, &mut game, &mut dice, self.habits, command)?;
        self.record(narrate::step_name(&self.rules, &self.game, command), events, dice, game);
        Ok(())
    }

    /// Takes back the last step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.to_undo().is_some() && self.go_to(self.done - 1)
    }

    /// Plays again the step that was last undone, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.to_redo().is_some() && self.go_to(self.done + 1)
    }

    /// The step that [`Session::undo`] would take back.
    pub fn to_undo(&self) -> Option<&Step> {
        self.steps().last().filter(|_| self.done > 1)
    }

    /// The step that [`Session::redo`] would play.
    pub fn to_redo(&self) -> Option<&Step> {
        self.steps.get(self.done)
    }

    /// What is on the table now.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game's own copy of its pack.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The steps that led here, without any that are undone.
    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.done]
    }

    /// What the last step did.
    pub fn last_events(&self) -> &[Event] {
        self.steps().last().map_or(&[], |step| &step.events)
    }

    /// Every event that led here, the latest first.
    pub fn events_backward(&self) -> impl Iterator<Item = &Event> {
        self.steps().iter().rev().flat_map(|step| step.events.iter().rev())
    }

    /// One step that leads to the game as it is now, with its luck, from no history.
    ///
    /// While attacks are open it starts before the roll, so that the board can show the phase.
    pub(crate) fn position(&self) -> Step {
        let is_open = self.game.phase.is_some() || !self.game.unanswered.is_empty();
        let is_roll = |step: &Step| matches!(step.events.first(), Some(Event::DieRolled { .. }));
        let start = self.steps().iter().rposition(is_roll).filter(|_| is_open).unwrap_or(self.done);
        let mut before = self.clone();
        before.go_to(start);
        Step {
            name: narrate::SET_UP.to_owned(),
            events: self.steps()[start..].iter().flat_map(|step| step.events.clone()).collect(),
            luck: self.steps().last().map(|step| step.luck.clone()).unwrap_or_default(),
            from: Some(Box::new(Snapshot::of(&before.game))),
        }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn all_steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many steps a save need not write again.
    pub(crate) fn take_unchanged(&mut self) -> usize {
        std::mem::replace(&mut self.unchanged, self.steps.len())
    }

    fn empty(rules: Arc<Rules>, seed: u64) -> Self {
        Self {
            habits: Habits::default(),
            rules,
            seed,
            steps: Vec::new(),
            done: 0,
            game: Game::default(),
            checkpoints: Vec::new(),
            unchanged: 0,
        }
    }

    fn record(&mut self, name: String, events: Vec<Event>, dice: Dice, after: Game) {
        let before = std::mem::replace(&mut self.game, after);
        self.checkpoints.truncate(self.done.div_ceil(STEPS_PER_CHECKPOINT));
        if self.done.is_multiple_of(STEPS_PER_CHECKPOINT) {
            self.checkpoints.push(before);
        }
        self.steps.truncate(self.done);
        self.unchanged = self.unchanged.min(self.done);
        self.steps.push(Step { name, events, luck: dice.into_positions(), from: None });
        self.done += 1;
    }

    fn go_to(&mut self, done: usize) -> bool {
        if done < self.done {
            let checkpoint = done / STEPS_PER_CHECKPOINT;
            self.game = self.checkpoints[checkpoint].clone();
            self.done = checkpoint * STEPS_PER_CHECKPOINT;
        }
        let mut events = self.steps[self.done..done].iter().flat_map(|step| &step.events);
        self.done = done;
        events.all(|event| self.game.apply(event).is_some())
    }
}
