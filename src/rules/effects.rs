//! The one interpreter of effects.

use super::{Refusal, Table, cues};
use crate::game::{Cause, Event, FigureId, Frame, Kind, Stat, Strike};
use crate::narrate;
use crate::pack::{Effect, Gauge, ScriptId, Whom};

/// More effects than this from one action or cue are taken to be a loop.
const MOST_EFFECTS: i32 = 200;

impl Table<'_> {
    /// Has `script` run after the present effect, and before whatever else is under way.
    pub(super) fn begin(&mut self, script: ScriptId, actor: FigureId, target: Option<FigureId>) {
        let actor = Some(actor);
        self.queued.push(Frame { script, next: 0, actor, target, cue: None, is_root: false });
    }

    /// Puts what is queued on the stack, so that the first queued runs first.
    pub(super) fn stack_queued(&mut self) {
        self.stack.extend(self.queued.drain(..).rev());
    }

    /// Runs effects until none is left. An attack that waits takes the rest of them with it.
    pub(super) fn run_effects(&mut self) -> Result<(), Refusal> {
        loop {
            self.stack_queued();
            // A cue answers what just happened, such as with reinforcements, before that is judged.
            if self.stack.last().is_none_or(|frame| frame.cue.is_none()) {
                self.judge(self.game.round - 1);
            }
            let Some(frame) = self.stack.pop().filter(|_| self.game.ending.is_none()) else {
                return Ok(());
            };
            if frame.next == 0 && !self.announce(frame) {
                continue;
            }
            let effects = self.rules.effects(frame.script);
            let Some(effect) = effects.get(frame.next) else { continue };
            self.spent += 1;
            if self.spent > MOST_EFFECTS {
                return Err(Refusal::Loop {
                    name: narrate::loop_name(self.rules, self.game, frame),
                });
            }
            if frame.next + 1 < effects.len() {
                self.stack.push(Frame { next: frame.next + 1, ..frame });
            }
            if self.is_for_the_players(effect, frame) {
                self.emit(Event::PlayersTold { effect: frame });
            } else {
                self.in_effect = true;
                self.run(effect, frame);
                self.in_effect = false;
            }
        }
    }

    /// Fires the cue that `frame` begins, if it begins one, and says whether it is to run.
    fn announce(&mut self, frame: Frame) -> bool {
        let Some(cue) = frame.cue else { return true };
        if cues::is_spent(self.rules, self.game, cue, frame.actor) {
            return false;
        }
        if frame.is_root {
            self.spent = 0;
        }
        self.emit(Event::CueFired { cue, actor: frame.actor });
        true
    }

    fn run(&mut self, effect: &Effect, frame: Frame) {
        match *effect {
            Effect::Attack { ref attack, modifier } => {
                if let Some(enemy) = frame.actor.filter(|actor| self.game.board.contains(actor)) {
                    self.attack(Strike { enemy, attack: attack.id(), modifier });
                }
            }
            Effect::Block { link, rounds } => _ = self.block(link, rounds, frame),
            Effect::Open { link } => self.open(link, frame),
            Effect::Spawn { ref enemy, section, ref cubes, min_heroes } => {
                if self.party_size() >= min_heroes {
                    self.spawn(
                        enemy.id(),
                        cubes.as_deref(),
                        section.or(self.section_of(frame.actor)),
                    );
                }
            }
            Effect::RaiseCue { ref cue } => self.raise(cue.id(), frame.target),
            Effect::EndScene { outcome } => self.end_scene(outcome, Cause::Effect),
            _ => {
                for figure in effect.whom().map_or_else(Vec::new, |whom| self.figures(whom, frame))
                {
                    self.run_on(figure, effect, frame);
                }
            }
        }
    }

    fn run_on(&mut self, figure: FigureId, effect: &Effect, frame: Frame) {
        match *effect {
            Effect::AddCube { ref cube, count, .. } => {
                (0..count).for_each(|_| self.add_cube(figure, cube.id()))
            }
            Effect::RemoveCube { ref cube, count, .. } => {
                (0..count)
                    .for_each(|_| self.remove_cube(figure, cube.as_ref().map(|cube| cube.id())));
            }
            Effect::Change { track: Gauge::Health, by, .. } => {
                self.change_stat(figure, Stat::Health, by)
            }
            Effect::Change { track: Gauge::Track(ref track), by, .. } => {
                self.change_stat(figure, Stat::Track(track.id()), by);
            }
            Effect::GiveCondition { ref condition, rounds, .. } => {
                self.give(figure, condition.id(), rounds)
            }
            Effect::LiftCondition { ref condition, .. } => self.lift(figure, condition.id()),
            Effect::Move { toward, away, steps, within, .. } => {
                if let Some(mark) = toward.or(away) {
                    self.walk(figure, mark, steps, toward.map(|_| within), frame);
                }
            }
            Effect::Push { steps, .. } => _ = self.shove(figure, steps, true, frame),
            Effect::Pull { steps, .. } => _ = self.shove(figure, steps, false, frame),
            Effect::Place { section, .. } => _ = self.place(figure, section),
            Effect::Remove { .. } => self.remove(figure),
            _ => debug_assert!(false, "{effect:?} names figures, and does nothing to them"),
        }
    }

    /// Whether the effect is words, or needs what the players keep themselves.
    fn is_for_the_players(&self, effect: &Effect, frame: Frame) -> bool {
        let lacks_map = self.game.map(self.rules).is_none();
        let is_untracked = effect.whom().is_some_and(|whom| match whom {
            Whom::Target => frame.target.is_none(),
            Whom::Heroes | Whom::Npcs => !self.game.knows_heroes(),
            Whom::Section(_) | Whom::Here => lacks_map,
            _ => false,
        });
        is_untracked || matches!(effect, Effect::Say { .. }) || (lacks_map && effect.needs_map())
    }

    /// The figures in play that `whom` names, in board order and then party order.
    fn figures(&self, whom: &Whom, frame: Frame) -> Vec<FigureId> {
        let here = self.section_of(frame.actor);
        let is_named = |id: &FigureId| match (whom, self.game[*id].kind) {
            (Whom::Actor, _) => frame.actor == Some(*id),
            (Whom::Target, _) => frame.target == Some(*id),
            (Whom::Section(section), _) => self.game[*id].section == Some(*section),
            (Whom::Here, _) => frame.actor != Some(*id) && self.game[*id].section == here,
            (Whom::Others, Kind::Enemy { .. }) => frame.actor != Some(*id),
            (Whom::Role(role), Kind::Enemy { card, .. }) => self.rules[card].role.id() == role.id(),
            (Whom::Enemies, Kind::Enemy { .. })
            | (Whom::Heroes, Kind::Hero { .. })
            | (Whom::Npcs, Kind::Npc { .. }) => true,
            _ => false,
        };
        self.game.everyone().filter(is_named).collect()
    }
}
