//! A game that keeps no history, only counts.

use engine::chance::{Chance, Dice};
use engine::game::{Event, Game};
use engine::pack::{Cue, Id, Outcome, Rules};
use engine::rules::{self, Buffers, Command, Refusal, SetUp};

use crate::cardboard::Cardboard;
use crate::chooser::{Chooser, Streak};
use crate::policy::{OPTIONS, Playable};
use crate::tally::{Notes, Tally};
use crate::terms::Terms;

/// Enough for every party of one size that six heroes can form.
const MOST_OPENINGS: usize = 20;

/// It plays one trial after another in the same memory.
pub(crate) struct Counted<'a> {
    pub rules: &'a Rules,
    pub game: Game,
    pub notes: Notes,
    pub tally: Tally,
    /// It is counted only on request, since that is slow.
    pub cardboard: Option<Cardboard>,
    /// A set-up has had an enemy that found no room.
    pub is_crowded: bool,
    dice: Dice,
    chooser: Chooser,
    /// Made when first needed, since most trials of most packs choose nothing.
    whims: Option<Dice>,
    seed: u64,
    buffers: Buffers,
    openings: Vec<Opening>,
}

/// A set-up that took no luck, and so is the same in every trial with its party.
struct Opening {
    set_up: SetUp,
    game: Game,
    events: Vec<Event>,
}

/// The luck of the players' choices. It is not the game's own, of which a session keeps count.
pub(crate) fn whims(seed: u64) -> Dice {
    Dice::new(!seed)
}

impl<'a> Counted<'a> {
    pub fn new(rules: &'a Rules, terms: &Terms) -> Self {
        Self {
            rules,
            game: Game::default(),
            notes: Notes::default(),
            tally: Tally::new(rules),
            cardboard: None,
            is_crowded: false,
            dice: Dice::new(0),
            chooser: Chooser::new(rules, terms),
            whims: None,
            seed: 0,
            buffers: Buffers::default(),
            openings: Vec::new(),
        }
    }

    /// Begins a trial.
    pub fn start(&mut self, set_up: SetUp, seed: u64) -> Result<(), Refusal> {
        self.dice.reseed(seed);
        self.buffers.forget();
        (self.seed, self.whims, self.notes) = (seed, None, Notes::default());
        let Self { rules, game, dice, notes, tally, cardboard, openings, .. } = self;
        let mut count = |game: &Game, events: &[Event]| {
            tally.count(rules, game, events, notes);
            cardboard.iter_mut().for_each(|cardboard| cardboard.count_set_up(rules, game, events));
        };
        if let Some(opening) = openings.iter().find(|opening| opening.set_up == set_up) {
            game.clone_from(&opening.game);
            count(game, &opening.events);
            return Ok(());
        }
        *game = Game::default();
        let events = rules::start(rules, game, dice, &set_up)?;
        count(game, &events);
        self.is_crowded |= events.iter().any(|event| matches!(event, Event::SpawnFailed { .. }));
        if !dice.is_used() && openings.len() < MOST_OPENINGS {
            openings.push(Opening { set_up, game: game.clone(), events });
        }
        Ok(())
    }

    /// Counts a scene that has been `played`, and gives its outcome if it was finished. A circle that
    /// the terms force is their fault and not the pack's, so it is refused and not counted.
    pub fn close(
        &mut self,
        trial: u32,
        played: Result<(), Refusal>,
    ) -> Result<Option<Outcome>, Refusal> {
        if let Err(circle @ Refusal::Circle { told: Some(_), .. }) = played {
            return Err(circle);
        }
        let ending = self.game.ending.filter(|_| played.is_ok());
        self.tally.close(&self.game, trial, &self.notes, played.err());
        Ok(ending.map(|ending| ending.outcome))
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
        if let Some(cardboard) = &mut self.cardboard {
            cardboard.count(self.rules, &self.game, events);
        }
        Ok(())
    }

    fn answer(&mut self, streak: &mut Streak) -> Result<Command, Refusal> {
        let whims = self.whims.get_or_insert_with(|| whims(self.seed));
        self.chooser.answer(self.rules, &self.game, whims, streak)
    }

    fn whims(&mut self) -> &mut dyn Chance {
        self.whims.get_or_insert_with(|| whims(self.seed))
    }

    fn note_button(&mut self, button: Id<Cue>, is_tapped: bool) {
        self.notes.add_button(button, is_tapped);
    }
}
