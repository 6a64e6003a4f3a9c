//! A game with its history: steps, undo and redo.

mod earlier;
mod overrules;
mod playthrough;
mod restart;
mod step;
mod step_name;

use std::sync::{Arc, OnceLock};

pub(crate) use earlier::{Archive, Earlier};
pub use overrules::Overrules;
pub use playthrough::Playthrough;
pub use step::Step;
pub use step_name::StepName;

use crate::Fault;
use crate::chance::Dice;
use crate::game::{Event, Game, Opening, Snapshot};
use crate::pack::{Id, Rules, Scene};
use crate::problem::Cause;
use crate::rules::{self, Command, PlayOptions, Refusal, SetUp};

/// The game is copied every so many steps, so that an undo replays at most that many.
const STEPS_PER_COPY: usize = 32;
/// Only the latest copies are kept, since a game grows with every scene.
const MOST_COPIES: usize = 12;

/// A game being played.
#[derive(Clone, Debug)]
pub struct Session {
    /// Where phases wait. Change it at any time.
    pub options: PlayOptions,
    /// As they are shown. The game is played by their original.
    rules: Arc<Rules>,
    seed: u64,
    /// The steps before `steps`, in a game that was opened from a checkpoint.
    earlier: Option<Earlier>,
    /// How many earlier steps there are.
    first: usize,
    /// A game's first step is the set-up, which cannot be undone.
    steps: Vec<Step>,
    /// How many steps led here, with the earlier ones. Any after that can be redone.
    done: usize,
    game: Game,
    /// The game with its names translated, once that has been asked for since the last change.
    shown: OnceLock<Game>,
    /// Copies of the game, each with its number of steps. They run from `first` up to `done`.
    copies: Vec<(usize, Game)>,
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

    /// Starts a game with this party and tracking.
    ///
    /// # Errors
    /// If the pack has no such scene or hero, or the party is too large.
    pub fn set_up(rules: Arc<Rules>, set_up: &SetUp, seed: u64) -> Result<Self, Refusal> {
        let (mut game, mut dice) = (Game::default(), Dice::new(seed));
        let events = rules::start(rules.original(), &mut game, &mut dice, set_up)?;
        let mut session = Self::at_checkpoint(rules, seed, 0, Game::default());
        session.game = game;
        session.record(StepName::SetUp, events, dice);
        Ok(session)
    }

    /// Rebuilds a session from its steps, running no rules and rolling nothing.
    pub fn restore(
        rules: Arc<Rules>,
        seed: u64,
        steps: Vec<Step>,
        done: usize,
    ) -> Result<Self, Fault> {
        let origin = earlier::origin(&rules, &steps)?;
        Self::at_checkpoint(rules, seed, 0, origin).followed_by(steps, done)
    }

    /// As [`Session::restore`], but from a `checkpoint`. The `first` steps before it stay packed in
    /// `earlier`.
    pub(crate) fn resume(
        rules: Arc<Rules>,
        seed: u64,
        (first, earlier, checkpoint): (usize, Earlier, Game),
        steps: Vec<Step>,
        done: usize,
    ) -> Result<Self, Fault> {
        let session =
            Self { earlier: Some(earlier), ..Self::at_checkpoint(rules, seed, first, checkpoint) };
        session.followed_by(steps, done)
    }

    /// Whether the rules allow `command` now.
    ///
    /// # Errors
    /// Why they do not, with the figures named as they are shown.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        rules::check(self.rules.original(), &self.game, command).map_err(|refusal| {
            rules::check(&self.rules, self.game(), command).err().unwrap_or(refusal)
        })
    }

    /// Plays `command` as a new step, in place of any that were undone.
    ///
    /// # Errors
    /// Why the command is refused. Nothing has changed then.
    pub fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        self.check(command)?;
        self.shown.take();
        let name = StepName::of(self.rules.original(), &self.game, command);
        let mut dice = Dice::resume(self.seed, self.luck());
        self.keep_copy();
        let events = match (*command.meant() == Command::Restart).then(|| self.opening()).flatten()
        {
            Some(opening) => self.restart(opening, &mut dice),
            None => {
                rules::play(self.rules.original(), &mut self.game, &mut dice, self.options, command)
            }
        };
        // A loop is found part-way. That is rare, so the game is rebuilt then, which spares a copy
        // at every tap.
        let events = events.inspect_err(|_| self.game = self.game_after(self.done))?;
        self.record(name, events, dice);
        Ok(())
    }

    /// As [`Session::play`], with a player's own `options`. The step keeps their name, if they have one.
    ///
    /// # Errors
    /// Why the command is refused. Nothing has changed then.
    pub fn play_as(
        &mut self,
        player: &str,
        command: &Command,
        options: PlayOptions,
    ) -> Result<(), Refusal> {
        let own = std::mem::replace(&mut self.options, options);
        let played = self.play(command);
        self.options = own;
        if let Some(step) = self.steps.last_mut().filter(|_| played.is_ok() && !player.is_empty()) {
            step.by = Some(player.to_owned());
        }
        played
    }

    /// Takes back the last step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        if self.done == self.first + 1 {
            self.merge_earlier();
        }
        let is_possible = self.to_undo().is_some();
        if is_possible {
            self.go_to(self.done - 1);
            // This reads the earlier steps if they are next, so that any damage is reported now.
            self.to_undo();
        }
        is_possible
    }

    /// Plays again the step that was last undone, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let is_possible = self.to_redo().is_some();
        if is_possible {
            self.go_to(self.done + 1);
        }
        is_possible
    }

    /// The step that [`Session::undo`] would take back.
    pub fn to_undo(&self) -> Option<&Step> {
        self.recent().last().filter(|_| self.recent().len() > 1 || !self.earlier().is_empty())
    }

    /// The step that [`Session::redo`] would play.
    pub fn to_redo(&self) -> Option<&Step> {
        self.steps.get(self.done - self.first)
    }

    /// What is on the table now.
    pub fn game(&self) -> &Game {
        match self.rules.is_translated() {
            true => self.shown.get_or_init(|| self.rules.shown_game(self.game.clone())),
            false => &self.game,
        }
    }

    /// Shows the game in another language from now on. `translate` gives [`Rules::translated`].
    pub fn translate(&mut self, translate: impl FnOnce(&Arc<Rules>) -> Arc<Rules>) {
        self.rules = translate(&self.rules);
        self.shown.take();
    }

    /// The game's own copy of its pack.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same, for work that outlasts a borrow of the session.
    pub fn shared_rules(&self) -> Arc<Rules> {
        Arc::clone(&self.rules)
    }

    /// How many steps led here.
    pub fn done(&self) -> usize {
        self.done
    }

    /// The steps that led here, without any that are undone. This reads the whole history.
    pub fn steps(&self) -> Vec<&Step> {
        self.earlier().iter().chain(self.recent()).collect()
    }

    /// The same, the latest first. Old steps are unpacked only if it gets that far.
    pub fn steps_backward(&self) -> impl Iterator<Item = &Step> {
        (0..self.done).rev().map_while(|index| self.step(index))
    }

    /// The step that led here, even if it is the set-up.
    pub fn last_step(&self) -> Option<&Step> {
        self.recent().last()
    }

    /// What the last step did.
    pub fn last_events(&self) -> &[Event] {
        self.recent().last().map_or(&[], |step| &step.events)
    }

    /// Every event that led here, the latest first.
    pub fn events_backward(&self) -> impl Iterator<Item = &Event> {
        self.steps_backward().flat_map(|step| step.events.iter().rev())
    }

    /// The steps since the one that began this round, the latest first.
    pub fn round_backward(&self) -> impl Iterator<Item = &Step> {
        let begins_round = |event: &Event| matches!(event, Event::RoundStarted { .. });
        self.steps_backward().take_while(move |step| !step.events.iter().any(begins_round))
    }

    /// The steps from this scene's last roll on. There are none before its first.
    pub fn since_roll(&self) -> Vec<&Step> {
        let mut steps = Vec::new();
        for step in self.steps_backward().take_while(|_| self.game.has_begun) {
            steps.push(step);
            if let Some(Event::DieRolled { .. }) = step.events.first() {
                steps.reverse();
                return steps;
            }
        }
        Vec::new()
    }

    /// The table as it was before the last `count` steps.
    pub fn game_before(&self, count: usize) -> Game {
        self.rules.shown_game(self.untranslated_before(count))
    }

    /// The same with its names as they are stored, which is what events apply to.
    pub fn untranslated_before(&self, count: usize) -> Game {
        self.game_after(self.done.saturating_sub(count))
    }

    /// What is wrong with the old steps, once that is known. Undo and the log stop short of them.
    pub fn damage(&self) -> Option<&Fault> {
        self.earlier.as_ref()?.damage()
    }

    /// The present position and luck as a single step, for handing the game over.
    ///
    /// While attacks are open it starts before the roll, so that the board can show the phase.
    pub fn position(&self) -> Step {
        let is_open = self.game.phase.is_some() || !self.game.unanswered.is_empty();
        let steps = if is_open { self.since_roll() } else { Vec::new() };
        let from = self.game_after(self.done - steps.len());
        let opening = from.scene.and_then(|_| self.opening());
        let opening = opening.filter(|opening| *opening != Opening::of(from.clone()));
        Step {
            name: StepName::SetUp,
            events: steps.iter().flat_map(|step| step.events.clone()).collect(),
            luck: self.luck(),
            from: Some(Box::new(Snapshot::of(&from))),
            opening: opening.map(Box::new),
            by: None,
        }
    }

    /// The game after `count` steps, which is within [`Session::recent`].
    pub(crate) fn snapshot_after(&self, count: usize) -> Snapshot {
        Snapshot::of(&self.game_after(count))
    }

    /// The game after `count` steps. If those are earlier ones, they must have been read whole.
    fn game_after(&self, count: usize) -> Game {
        let copy = self.copies.iter().rfind(|(at, _)| *at <= count).cloned();
        let (at, mut game) = copy.unwrap_or_else(|| {
            let read = self
                .earlier
                .as_ref()
                .and_then(|earlier| earlier.read(&self.rules, &self.copies[0].1));
            (0, read.map(|(origin, _)| origin.clone()).unwrap_or_default())
        });
        (at..count).filter_map(|index| self.step(index)).for_each(|step| step.replay(&mut game));
        game
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The last steps that led here: those that need no unpacking.
    pub(crate) fn recent(&self) -> &[Step] {
        &self.steps[..self.done - self.first]
    }

    /// Every step after the first `count`, undone or not. `count` must include the earlier steps.
    pub(crate) fn steps_after(&self, count: usize) -> &[Step] {
        &self.steps[count - self.first..]
    }

    /// How many steps a save need not write again.
    pub(crate) fn take_unchanged(&mut self) -> usize {
        std::mem::replace(&mut self.unchanged, self.first + self.steps.len())
    }

    /// A session that starts from a checkpoint: `game`, which is the position after `first` steps.
    fn at_checkpoint(rules: Arc<Rules>, seed: u64, first: usize, game: Game) -> Self {
        Self {
            options: PlayOptions::default(),
            rules,
            seed,
            earlier: None,
            first,
            steps: Vec::new(),
            done: first,
            copies: vec![(first, game.clone())],
            shown: OnceLock::new(),
            game,
            unchanged: first,
        }
    }

    fn followed_by(mut self, steps: Vec<Step>, done: usize) -> Result<Self, Fault> {
        self.unchanged = self.first + steps.len();
        if !(self.first + 1..=self.unchanged).contains(&done) {
            return Err(Fault::new(Cause::NoSuchStep).in_field("done"));
        }
        earlier::follow(&self.rules, self.game.clone(), &steps, self.first)?;
        self.steps = steps;
        self.go_to(done);
        Ok(self)
    }

    fn luck(&self) -> Vec<u32> {
        self.recent().last().map(|step| step.luck.clone()).unwrap_or_default()
    }

    fn step(&self, index: usize) -> Option<&Step> {
        match index.checked_sub(self.first) {
            Some(index) => self.steps.get(index),
            None => self.earlier().get(index),
        }
    }

    /// Unpacks the earlier steps, the first time. There are none if they are damaged.
    fn earlier(&self) -> &[Step] {
        let read =
            self.earlier.as_ref().and_then(|earlier| earlier.read(&self.rules, &self.copies[0].1));
        read.map_or(&[], |(_, steps)| steps)
    }

    /// Makes the earlier steps like any others, unless they are damaged.
    fn merge_earlier(&mut self) {
        let read =
            self.earlier.as_ref().and_then(|earlier| earlier.read(&self.rules, &self.copies[0].1));
        let Some((origin, mut steps)) = read.cloned() else { return };
        steps.append(&mut self.steps);
        self.copies.insert(0, (0, origin));
        (self.earlier, self.first, self.steps) = (None, 0, steps);
    }

    fn record(&mut self, name: StepName, events: Vec<Event>, dice: Dice) {
        self.steps.truncate(self.done - self.first);
        self.unchanged = self.unchanged.min(self.done);
        self.steps.push(Step {
            name,
            events,
            luck: dice.into_positions(),
            from: None,
            opening: None,
            by: None,
        });
        self.done += 1;
    }

    fn keep_copy(&mut self) {
        let is_new = self.copies.last().is_none_or(|(at, _)| *at < self.done);
        if is_new && self.done.is_multiple_of(STEPS_PER_COPY) {
            if self.copies.len() > MOST_COPIES {
                self.copies.remove(1);
            }
            self.copies.push((self.done, self.game.clone()));
        }
    }

    fn go_to(&mut self, done: usize) {
        self.shown.take();
        if done < self.done {
            self.copies.truncate(self.copies.partition_point(|(at, _)| *at <= done));
            (self.done, self.game) = self.copies[self.copies.len() - 1].clone();
        }
        while self.done < done {
            if done - self.done <= MOST_COPIES * STEPS_PER_COPY {
                self.keep_copy();
            }
            self.steps[self.done - self.first].replay(&mut self.game);
            self.done += 1;
        }
    }
}
