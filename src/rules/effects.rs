//! The one interpreter of effects.

use super::{Refusal, Table};
use crate::game::{Event, FigureId, Frame, Kind, Stat, Strike};
use crate::narrate;
use crate::pack::{Effect, Gauge, ScriptId, Whom};

/// More effects than this from one action are taken to be a loop.
const MOST_EFFECTS: i32 = 200;

impl Table<'_> {
    /// Makes `script` the next to run, before whatever is under way.
    pub(super) fn begin(
        &mut self,
        script: ScriptId,
        actor: Option<FigureId>,
        target: Option<FigureId>,
    ) {
        self.stack.push(Frame { script, next: 0, actor, target });
    }

    /// Runs effects until none is left. An attack that waits takes the rest of them with it.
    pub(super) fn run_effects(&mut self) -> Result<(), Refusal> {
        while let Some(frame) = self.stack.pop() {
            let Some(effect) = self.rules.effects(frame.script).get(frame.next) else { continue };
            self.spent += 1;
            if self.spent > MOST_EFFECTS {
                let name = narrate::loop_name(self.rules, self.game, frame);
                return Err(Refusal::Loop { name });
            }
            if frame.next + 1 < self.rules.effects(frame.script).len() {
                self.stack.push(Frame { next: frame.next + 1, ..frame });
            }
            self.run(effect, frame);
        }
        Ok(())
    }

    fn run(&mut self, effect: &Effect, frame: Frame) {
        match *effect {
            Effect::Say { .. } => self.emit(Event::PlayersTold { effect: frame }),
            Effect::Attack { ref attack, modifier } => {
                if let Some(enemy) = frame.actor.filter(|actor| self.game.board.contains(actor)) {
                    self.attack(Strike { enemy, attack: attack.id(), modifier });
                }
            }
            Effect::AddCube { ref cube, count, ref to } => {
                for enemy in self.figures(to, frame) {
                    (0..count).for_each(|_| self.add_cube(enemy, cube.id()));
                }
            }
            Effect::RemoveCube { ref cube, count, ref to } => {
                let colour = cube.as_ref().map(|cube| cube.id());
                for enemy in self.figures(to, frame) {
                    (0..count).for_each(|_| self.remove_cube(enemy, colour));
                }
            }
            Effect::Change { ref track, by, ref to } => {
                if self.is_untracked(to, frame) {
                    return self.emit(Event::PlayersTold { effect: frame });
                }
                let stat = match track {
                    Gauge::Health => Stat::Health,
                    Gauge::Track(track) => Stat::Track(track.id()),
                };
                for figure in self.figures(to, frame) {
                    self.change_stat(figure, stat, by);
                }
            }
        }
    }

    /// Whether the players keep these figures themselves, so that they must be told what to do.
    fn is_untracked(&self, whom: &Whom, frame: Frame) -> bool {
        match whom {
            Whom::Target => frame.target.is_none(),
            Whom::Heroes | Whom::Npcs => !self.game.knows_heroes(),
            _ => false,
        }
    }

    /// The figures in play that `whom` names, in board order and then party order.
    fn figures(&self, whom: &Whom, frame: Frame) -> Vec<FigureId> {
        let is_named = |id: &FigureId| match (whom, self.game[*id].kind) {
            (Whom::Actor, _) => frame.actor == Some(*id),
            (Whom::Target, _) => frame.target == Some(*id),
            (Whom::Others, Kind::Enemy { .. }) => frame.actor != Some(*id),
            (Whom::Role(role), Kind::Enemy { card, .. }) => self.rules[card].role.id() == role.id(),
            (Whom::Enemies, Kind::Enemy { .. })
            | (Whom::Heroes, Kind::Hero { .. })
            | (Whom::Npcs, Kind::Npc { .. }) => true,
            _ => false,
        };
        self.game.board.iter().chain(&self.game.party).copied().filter(is_named).collect()
    }
}
