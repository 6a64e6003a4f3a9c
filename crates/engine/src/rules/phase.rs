//! The enemy phase, and the turn of the round.

use super::{Refusal, Resolver, conditions, forecast};
use crate::chance::{Stream, Weights};
use crate::game::{Acting, Cause, Event, FigureId, Frame, Phase, Shuffle, Stat};
use crate::pack::{AfterActing, Goal, Id, Trigger};

/// Whether `event` can make an enemy due, or move one up the board.
#[cfg_attr(not(any(target_arch = "wasm32", debug_assertions)), inline(always))]
pub(super) fn affects_order(event: &Event) -> bool {
    matches!(
        event,
        Event::DieRolled { .. }
            | Event::FigureLeft { .. }
            | Event::FigureReturned { .. }
            | Event::EnemyReordered { .. }
            | Event::SceneStarted { .. }
    )
}

impl Resolver<'_> {
    pub(super) fn roll(&mut self, entered: Option<usize>) {
        let faces = Weights::Even(self.rules.settings.slot_count());
        let slot = entered.unwrap_or_else(|| self.chance.pick(Stream::Die, faces));
        self.resolve_all = self.options.one_tap;
        self.emit(Event::DieRolled { slot, by_hand: entered.is_some() });
    }

    /// Plays on until the players are needed or there is nothing left to do.
    pub(super) fn play_until_waiting(&mut self) -> Result<(), Refusal> {
        loop {
            if !self.is_settled() {
                self.run_effects()?;
            }
            if self.game.asking.is_some() {
                return Ok(());
            }
            if self.game.waiting.is_some() {
                if self.wait_still_holds() {
                    return Ok(());
                }
                self.restart_attack();
                continue;
            }
            let Some(phase) = self.game.phase else { return Ok(()) };
            self.spend_cube(phase);
            match self.next_to_act() {
                Some(enemy) => self.act(enemy, phase.slot),
                None => self.end_phase(),
            }
        }
    }

    /// The enemy that is to act now.
    fn next_to_act(&mut self) -> Option<FigureId> {
        let is_due = |enemy: &FigureId| self.game[*enemy].due;
        debug_assert!(
            !self.game.board[..self.not_due].iter().any(is_due),
            "`affects_order` misses an event"
        );
        let at = self.not_due + self.game.board[self.not_due..].iter().position(is_due)?;
        self.not_due = at + 1;
        Some(self.game.board[at])
    }

    pub(super) fn skip(&mut self, enemy: FigureId, skips: bool) {
        if skips && self.game.waiting.as_ref().is_some_and(|waiting| waiting.strike.enemy == enemy)
        {
            self.abandon_action();
            self.emit(Event::EnemySkipped { enemy, condition: None });
        } else {
            self.emit(Event::SkipSet { enemy, skips });
        }
    }

    /// Takes back an ending. One that came with the end of a round lets the next round start.
    pub(super) fn play_on(&mut self) {
        let rounds_were_up = self.game.ending.is_some_and(|ending| match ending.cause {
            Cause::Goal(goal) => self.game.scene.is_some_and(|scene| {
                self.rules[scene].win[goal]
                    .parts()
                    .iter()
                    .any(|goal| matches!(goal, Goal::Last(last) if *last >= self.game.round))
            }),
            cause => cause == Cause::RoundsRanOut,
        });
        self.emit(Event::SceneResumed);
        if rounds_were_up {
            self.start_round();
        }
    }

    pub(super) fn start_round(&mut self) {
        let round = self.game.round + 1;
        self.emit(Event::RoundStarted { round });
        if round > 1 {
            self.refill();
        }
        self.trigger(Trigger::Round(round), None);
    }

    fn act(&mut self, enemy: FigureId, slot: usize) {
        let figure = &self.game[enemy];
        let (cube, condition) = (figure.slots[slot], conditions::stops_action(self.rules, figure));
        let choice = forecast::action(self.rules, self.game, enemy, cube);
        let Some((action, gave_way)) = choice.filter(|_| !figure.skips && condition.is_none())
        else {
            return self.emit(Event::EnemySkipped { enemy, condition });
        };
        self.emit(Event::ActionTaken { enemy, cube, gave_way });
        self.begin_action(Frame::new(action.effects.id(), Some(enemy), None));
    }

    fn spend_cube(&mut self, phase: Phase) {
        if self.rules.settings.after_acting == AfterActing::Discard
            && let Some(Acting { enemy, cube_slot: Some(slot) }) = phase.acting
            && let Some(&Some(cube)) =
                self.game.in_play(enemy).and_then(|figure| figure.slots.get(slot))
        {
            self.emit(Event::CubeRemoved { enemy, cube, slot });
        }
    }

    fn end_phase(&mut self) {
        for deck in self.rules.decks() {
            if self.game[deck].reshuffles_due > 0 {
                self.emit(Event::DeckShuffled { deck, why: Shuffle::MarkedCard });
            }
        }
        self.emit(Event::PhaseEnded);
        self.count_down();
        self.count_down_encounters();
        self.check_ending(self.game.round);
        if self.game.ending.is_none() {
            self.start_round();
        }
    }

    fn refill(&mut self) {
        for (id, track) in Id::each(&self.rules.tracks).filter(|(_, track)| track.refill > 0) {
            self.with_list(|resolver, figures| {
                figures.extend_from_slice(&resolver.game.party);
                figures.extend_from_slice(&resolver.game.board);
                for figure in figures {
                    resolver.change_stat(*figure, Stat::Track(id), track.refill);
                }
            });
        }
    }
}
