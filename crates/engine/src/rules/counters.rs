//! Counters, and the difficulty that they start by.

use super::Resolver;
use crate::game::{Event, Frame, Game};
use crate::pack::{Counter, Difficulty, Id, Lasts, Rules, Trigger};

/// The difficulty that the game is played at, if its pack has any.
pub fn difficulty<'a>(rules: &'a Rules, game: &Game) -> Option<&'a Difficulty> {
    game.difficulty.map(|difficulty| &rules[difficulty])
}

impl Resolver<'_> {
    /// Those that last an episode keep the values that they have, if they have any.
    pub(super) fn lay_counters(&mut self) {
        let difficulty = difficulty(self.rules, self.game);
        let value = |(id, counter): (Id<Counter>, &Counter)| {
            let kept =
                self.game.counters.get(id.index()).filter(|_| counter.lasts == Lasts::Episode);
            let start = difficulty.and_then(|difficulty| difficulty.counters.get(id));
            kept.or(start).copied().unwrap_or(counter.start)
        };
        self.replace_counters(Id::each(&self.rules.counters).map(value).collect());
    }

    /// It fires no cue. With no `values`, the next set-up starts every counter afresh.
    pub(super) fn replace_counters(&mut self, values: Vec<i32>) {
        if values != self.game.counters {
            self.emit(Event::CountersLaid { values });
        }
    }

    /// `by` is the frame of the effect, and none for a correction.
    pub(super) fn set_counter(&mut self, counter: Id<Counter>, to: i32, by: Option<Frame>) {
        let (from, to) = (self.game[counter], to.clamp(0, self.rules[counter].max));
        if from == to {
            return;
        }
        let (script, actor) = (by.map(|frame| frame.script), by.and_then(|frame| frame.actor));
        self.emit(Event::CounterChanged { counter, from, to, script, actor });
        for &cue in self.rules.cues_that_count() {
            if let Trigger::Reaches { counter: ref watched, value } = self.rules[cue].when
                && watched.id() == counter
                && (from + 1..=to).contains(&value)
            {
                self.fire(cue, None);
            }
        }
    }

    /// Before the first roll the scene is set up again, since its enemies depend on the difficulty.
    pub(super) fn set_difficulty(&mut self, difficulty: Id<Difficulty>) {
        self.emit(Event::DifficultySet { difficulty });
        if self.game.scene.is_some() && self.game.ending.is_none() {
            self.replace_counters(self.game.carried_counters.clone());
            self.set_up(self.game.scene, &[]);
        }
    }
}
