//! The enemy phase, and the turn of the round.

use super::{Refusal, Table};
use crate::chance::{Stream, Weights};
use crate::game::{Acting, Event, FigureId, Phase, Shuffle, Stat};
use crate::pack::{AfterActing, Id};

impl Table<'_> {
    pub(super) fn roll(&mut self, entered: Option<usize>) {
        let faces = Weights::Even(self.rules.settings.slot_count());
        let slot = entered.unwrap_or_else(|| self.chance.pick(Stream::Die, faces));
        self.resolve_all = self.habits.one_tap;
        self.emit(Event::DieRolled { slot, by_hand: entered.is_some() });
    }

    /// Plays on until the players are needed or there is nothing left to do.
    pub(super) fn carry_on(&mut self) -> Result<(), Refusal> {
        loop {
            self.run_effects()?;
            if self.game.waiting.is_some() {
                if self.wait_still_holds() {
                    return Ok(());
                }
                self.restart_attack();
                continue;
            }
            let Some(phase) = self.game.phase else { return Ok(()) };
            self.spend_cube(phase);
            match self.game.board.iter().copied().find(|enemy| self.game[*enemy].due) {
                Some(enemy) => self.act(enemy, phase.slot),
                None => self.end_phase(),
            }
        }
    }

    pub(super) fn skip(&mut self, enemy: FigureId, skips: bool) {
        if skips && self.game.waiting.as_ref().is_some_and(|waiting| waiting.strike.enemy == enemy)
        {
            self.abandon_action();
            self.emit(Event::EnemySkipped { enemy });
        } else {
            self.emit(Event::SkipSet { enemy, skips });
        }
    }

    fn act(&mut self, enemy: FigureId, slot: usize) {
        let figure = &self.game[enemy];
        let cube = figure.slots[slot];
        let Some(card) = figure.enemy_card().filter(|_| !figure.skips) else {
            return self.emit(Event::EnemySkipped { enemy });
        };
        self.emit(Event::ActionTaken { enemy, cube });
        self.spent = 0;
        self.begin(self.rules[card].action(cube).effects.id(), Some(enemy), None);
    }

    fn spend_cube(&mut self, phase: Phase) {
        if self.rules.settings.after_acting == AfterActing::Discard
            && let Some(Acting { enemy, cube_slot: Some(slot) }) = phase.acting
            && let Some(&Some(cube)) = self.game.in_play(enemy).and_then(|it| it.slots.get(slot))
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
        self.emit(Event::RoundStarted { round: self.game.round + 1 });
        self.refill();
    }

    fn refill(&mut self) {
        for (id, track) in Id::each(&self.rules.tracks).filter(|(_, track)| track.refill > 0) {
            for figure in [&self.game.party[..], &self.game.board].concat() {
                self.change_stat(figure, Stat::Track(id), track.refill);
            }
        }
    }
}
