//! Trying a command on a copy of the game, by the real rules and with imagined luck.
//!
//! Nothing here can reach the game's own dice, so a hero never learns what they will show.

use engine::chance::{Chance, Dice, Stream, Weights};
use engine::game::{Event, FigureId, Game};
use engine::pack::{Id, RollTable, Rules};
use engine::rules::{Buffers, Command, Refusal, check};

use super::{OPTIONS, Playable};
use crate::chooser::{Chooser, MOST_PASSAGES, Streak};

use crate::walk::Path;

/// A command with more ways to go than this is sampled as many times instead.
const MOST_BRANCHES: u64 = 24;
/// A trial's number is the lower half of its seed, and no run is long enough to reach these.
const IMAGINED_SEED: u64 = u64::MAX - MOST_BRANCHES;

/// The face that the hero die shows for a command's own tests, and how many of those there are.
#[derive(Clone, Copy)]
pub(super) struct OwnRolls {
    pub face: usize,
    pub count: usize,
}

/// Scores the copy after a command. It is told which figures may have changed, or none if anything may have.
pub(super) type Score<'a> = &'a dyn Fn(&Game, Option<&[FigureId]>) -> f64;

/// A copy of the game, whose memory is used again for each try.
pub(super) struct Rehearsal {
    chooser: Chooser,
    copy: Game,
    buffers: Buffers,
    changes: Changes,
}

/// How the copy differs from the game. Most tries touch two figures, and a whole copy would cost
/// more than the try itself.
#[derive(Default)]
struct Changes {
    figures: Vec<FigureId>,
    /// The events that put their numbers and the counters back, the last first.
    reversals: Vec<Event>,
    /// Those of them that changed in more than a number.
    reshaped: Vec<FigureId>,
    /// The lists of who is in play or defeated, of the cues that have fired or of the rows that
    /// are drawn have changed.
    has_lists: bool,
    /// Nothing else has.
    is_local: bool,
}

impl Changes {
    fn note(&mut self, event: &Event) {
        match *event {
            Event::AbilityUsed { .. }
            | Event::TestRolled { .. }
            | Event::ItemUsed { .. }
            | Event::EnemyHit { .. }
            | Event::AbilityFailed { .. }
            | Event::TableRolled { stays_out: false, .. }
            | Event::OptionChosen { .. }
            | Event::CubeTurnedAway { .. }
            | Event::PlayersTold { .. } => {}
            // A try goes on until nothing waits, so these cancel out.
            Event::PassageTold { .. }
            | Event::PlayersAsked { .. }
            | Event::OptionTaken { .. }
            | Event::QuestionAnswered { .. } => {}
            Event::CueFired { .. } | Event::TableRolled { .. } | Event::TableShuffled { .. } => {
                self.has_lists = true
            }
            Event::CounterChanged { counter, from, to, script, actor } => {
                let reversal = Event::CounterChanged { counter, from: to, to: from, script, actor };
                self.reversals.push(reversal);
            }
            Event::FigureLeft { figure, .. } => {
                self.has_lists = true;
                self.touch(figure);
            }
            Event::StatChanged { figure, stat, from, to } => {
                add(&mut self.figures, figure);
                self.reversals.push(Event::StatChanged { figure, stat, from: to, to: from });
            }
            Event::ConditionSet { figure, .. }
            | Event::FigureMoved { figure, .. }
            | Event::ChargesSet { hero: figure, .. }
            | Event::CubeAdded { enemy: figure, .. }
            | Event::ConditionLifted { figure, .. }
            | Event::ItemGained { hero: figure, .. }
            | Event::CubeRemoved { enemy: figure, .. } => self.touch(figure),
            _ => self.is_local = false,
        }
    }

    fn touch(&mut self, figure: FigureId) {
        add(&mut self.figures, figure);
        add(&mut self.reshaped, figure);
    }

    /// Makes `copy` the same as `game` again.
    fn undo(&mut self, copy: &mut Game, game: &Game) {
        if !self.is_local {
            copy.clone_from(game);
        } else {
            self.reversals.iter().rev().for_each(|event| _ = copy.apply(event));
            self.reshaped.iter().for_each(|id| copy.figures[id.index()].clone_from(&game[*id]));
            if self.has_lists {
                copy.board.clone_from(&game.board);
                copy.party.clone_from(&game.party);
                copy.fired.clone_from(&game.fired);
                copy.defeated.clone_from(&game.defeated);
                copy.drawn_rows.clone_from(&game.drawn_rows);
                copy.unanswered.clone_from(&game.unanswered);
            }
        }
        debug_assert!(copy == game, "`Changes::note` misses what an event does");
        self.figures.clear();
        self.reversals.clear();
        self.reshaped.clear();
        (self.is_local, self.has_lists) = (true, false);
    }
}

fn add(figures: &mut Vec<FigureId>, figure: FigureId) {
    if !figures.contains(&figure) {
        figures.push(figure);
    }
}

impl Rehearsal {
    pub(super) fn new(chooser: Chooser) -> Self {
        let (copy, buffers, changes) = Default::default();
        Self { chooser, copy, buffers, changes }
    }

    /// Call it when the game has moved on since the last try.
    pub(super) fn forget(&mut self) {
        self.changes.is_local = false;
    }

    /// The mean score of what `command` does to `game`, over all luck but the command's own rolls.
    /// The command must be one that the rules allow.
    pub(super) fn mean(
        &mut self,
        rules: &Rules,
        game: &Game,
        command: &Command,
        own: OwnRolls,
        score: Score,
    ) -> Result<f64, Refusal> {
        let mut once = |rest: &mut dyn Chance, most_passages| {
            self.play(rules, game, command, &mut Imagined { own, rest }, most_passages)?;
            let Changes { figures, is_local, .. } = &self.changes;
            Ok(score(&self.copy, is_local.then_some(figures)))
        };
        let (mut path, mut mean) = (Path::new(rules, game), 0.0);
        for _ in 0..MOST_BRANCHES {
            // A path takes first options, which often lead back, so it gives up on a circle early.
            let result = once(&mut path, MOST_BRANCHES as u32);
            if path.width() > MOST_BRANCHES || matches!(result, Err(Refusal::Circle { .. })) {
                break;
            }
            mean += result? * path.share();
            if !path.advance() {
                return Ok(mean);
            }
        }
        let samples = (0..MOST_BRANCHES)
            .map(|seed| once(&mut Dice::new(IMAGINED_SEED + seed), MOST_PASSAGES));
        Ok(samples.sum::<Result<f64, Refusal>>()? / MOST_BRANCHES as f64)
    }

    fn play(
        &mut self,
        rules: &Rules,
        game: &Game,
        command: &Command,
        chance: &mut dyn Chance,
        most_passages: u32,
    ) -> Result<(), Refusal> {
        self.changes.undo(&mut self.copy, game);
        self.buffers.forget();
        let result =
            super::play(&mut Try { rules, rehearsal: self, chance, most_passages }, command);
        self.changes.is_local &= result.is_ok();
        result
    }
}

/// One try, which plays on through waits as a trial does.
struct Try<'a> {
    rules: &'a Rules,
    rehearsal: &'a mut Rehearsal,
    chance: &'a mut dyn Chance,
    most_passages: u32,
}

impl Playable for Try<'_> {
    fn game(&self) -> &Game {
        &self.rehearsal.copy
    }

    fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        let Rehearsal { copy, buffers, changes, .. } = self.rehearsal;
        debug_assert_eq!(check(self.rules, copy, command), Ok(()));
        let events = buffers.play_allowed(self.rules, copy, self.chance, OPTIONS, command)?;
        events.iter().for_each(|event| changes.note(event));
        Ok(())
    }

    fn answer(&mut self, streak: &mut Streak) -> Result<Command, Refusal> {
        self.rehearsal.chooser.answer(self.rules, &self.rehearsal.copy, self.chance, streak)
    }

    fn whims(&mut self) -> &mut dyn Chance {
        self.chance
    }

    fn most_passages(&self) -> u32 {
        self.most_passages
    }
}

struct Imagined<'a> {
    own: OwnRolls,
    rest: &'a mut dyn Chance,
}

impl Chance for Imagined<'_> {
    fn pick(&mut self, stream: Stream, weights: Weights<'_>) -> usize {
        // A command's own tests are all rolled before any of its effects run.
        if stream == Stream::HeroDie && self.own.count > 0 {
            self.own.count -= 1;
            return self.own.face;
        }
        self.rest.pick(stream, weights)
    }

    fn pick_row(&mut self, table: Id<RollTable>, weights: &[u32]) -> usize {
        self.rest.pick_row(table, weights)
    }
}
