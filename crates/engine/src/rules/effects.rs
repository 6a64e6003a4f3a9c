//! The one interpreter of effects.

use super::abilities::{self, Casting};
use super::{Refusal, Resolver, cues};
use crate::game::{Cause, Event, FigureId, Frame, Kind, Site, Stat, Strike};
use crate::pack::{Aim, Effect, LARGEST_BOARD, MOST_CUES, ScriptId, Trigger, Whom};

/// More effects than this from one action or cue are taken to be a loop.
const MOST_EFFECTS: i32 = 200;
/// So are more lists than this that wait to run. It lets every cue fire four times for every enemy,
/// and stops cues that raise each other long before they fill the memory.
const MOST_LISTS: usize = 4 * MOST_CUES * LARGEST_BOARD as usize;

impl Resolver<'_> {
    /// Has `script` run after the present effect, and before whatever else is under way.
    #[inline]
    pub(super) fn queue_effects(
        &mut self,
        script: ScriptId,
        actor: FigureId,
        target: Option<FigureId>,
    ) {
        // An empty list matters only if the ending is still to be checked.
        let is_needless = self.rules.effects(script).is_empty() && self.is_settled();
        if !is_needless {
            self.queued.push(Frame::new(script, Some(actor), target));
        }
    }

    /// Whether [`Resolver::run_effects`] would find no effect to run and no ending to check.
    #[inline]
    pub(super) fn is_settled(&self) -> bool {
        self.queued.is_empty()
            && self.stack.is_empty()
            && self.ending_checked == Some(self.game.round - 1)
    }

    /// Puts what is queued on the stack, so that the first queued runs first.
    pub(super) fn stack_queued(&mut self) {
        let next = self.next_frame();
        self.stack.extend(next);
    }

    /// Takes the list that runs next: the first queued, or else the innermost. The rest go on the stack.
    #[inline]
    pub(super) fn next_frame(&mut self) -> Option<Frame> {
        while let Some(frame) = self.queued.pop() {
            if self.queued.is_empty() {
                return Some(frame);
            }
            self.stack.push(frame);
        }
        self.stack.pop()
    }

    /// Runs effects until none is left. An attack that waits takes the rest of them with it.
    pub(super) fn run_effects(&mut self) -> Result<(), Refusal> {
        loop {
            let next = self.next_frame();
            // A cue runs before the ending is checked, since it may bring reinforcements.
            if !self.in_encounter && next.is_none_or(|frame| frame.cue.is_none()) {
                self.check_ending(self.game.round - 1);
            }
            let Some(frame) = next.filter(|_| self.game.ending.is_none()) else {
                self.stack.clear();
                return Ok(());
            };
            if frame.next == 0 && !self.fire_cue_of(frame) {
                continue;
            }
            let effects = self.rules.effects(frame.script);
            let Some(effect) = effects.get(frame.next) else { continue };
            self.spent += 1;
            if self.spent > MOST_EFFECTS || self.stack.len() > MOST_LISTS {
                let name = |figure: Option<FigureId>| Some(self.game[figure?].name.clone());
                let (actor, target) = (name(frame.actor), name(frame.target));
                return Err(Refusal::Loop { frame, actor, target });
            }
            if frame.next + 1 < effects.len() {
                self.stack.push(Frame { next: frame.next + 1, ..frame });
            }
            if !matches!(effect, Effect::Attack { .. }) && self.is_for_the_players(effect, frame) {
                self.tell_players(effect, frame);
            } else {
                (self.in_effect, self.acting_hero) =
                    (true, frame.actor.filter(|actor| self.game[*actor].is_hero()));
                self.run(effect, frame);
                (self.in_effect, self.acting_hero) = (false, None);
            }
            if self.is_settled() {
                return Ok(());
            }
        }
    }

    /// Fires the cue that `frame` begins, if it begins one, and says whether it is to run.
    fn fire_cue_of(&mut self, frame: Frame) -> bool {
        let Some(cue) = frame.cue else { return true };
        // The hit that fired it may have turned out to be the last.
        let is_defeated = self.rules[cue].when == Trigger::Hit
            && frame.actor.is_some_and(|actor| !self.game[actor].in_play);
        if is_defeated || cues::is_used_up(self.rules, self.game, cue, frame.actor) {
            return false;
        }
        if frame.is_root {
            self.spent = 0;
        }
        self.emit(Event::CueFired { cue, actor: frame.actor });
        true
    }

    fn tell_players(&mut self, effect: &Effect, frame: Frame) {
        self.emit(Event::PlayersTold { effect: frame });
        // The players apply the ability, but the app keeps its user's tracks.
        if let (Effect::UseAbility { ability, .. }, Some(user)) = (effect, frame.actor) {
            self.pay(user, ability.id());
        }
        // The players place the barrier, but the app still runs the encounter that opens it.
        if let Effect::Block { link, rounds, encounter: Some(encounter) } = effect {
            self.start_encounter(
                encounter.id(),
                self.barrier_site(encounter.id(), *link, frame.actor),
                rounds.map(|rounds| rounds.at(frame.level)),
            );
        }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn run(&mut self, effect: &Effect, frame: Frame) {
        match *effect {
            Effect::Attack { ref attack, modifier } => {
                let is_on_board =
                    |id: &FigureId| self.game[*id].in_play && self.game[*id].enemy_card().is_some();
                if let Some(enemy) = frame.actor.filter(is_on_board) {
                    let modifier = modifier.saturating_add(self.game[enemy].adjustments.attack);
                    self.attack(Strike { enemy, attack: attack.id(), modifier });
                }
            }
            Effect::Block { link, rounds, ref encounter } => {
                let blocked = self.block(link, rounds.map(|rounds| rounds.at(frame.level)), frame);
                if let Some((link, encounter)) = blocked.zip(encounter.as_ref()) {
                    self.start_encounter(encounter.id(), Site::Link(link), None);
                }
            }
            Effect::StartEncounter { ref encounter, section } => {
                self.start_encounter(encounter.id(), self.site(section), None)
            }
            Effect::UseAbility { ref ability, level } => {
                self.use_by_effect(ability.id(), level, frame)
            }
            Effect::RollTable { ref table } => self.roll_table(table.id(), None, frame),
            Effect::Pattern { ref options } => self.choose(options, frame),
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
            Effect::EndScene { outcome } if self.in_encounter => {
                self.postponed.get_or_insert(outcome);
            }
            Effect::EndScene { outcome } => self.end_scene(outcome, Cause::Effect),
            Effect::AddCube { ref cube, count, ref to } => {
                self.on_each(to, frame, &|resolver, figure| {
                    (0..count.at(frame.level)).for_each(|_| resolver.add_cube(figure, cube.id()));
                })
            }
            Effect::RemoveCube { ref cube, count, ref to } => {
                self.on_each(to, frame, &|resolver, figure| {
                    let cube = cube.as_ref().map(|cube| cube.id());
                    (0..count.at(frame.level)).for_each(|_| resolver.remove_cube(figure, cube));
                })
            }
            Effect::Change { ref track, by, ref to } => {
                self.on_each(to, frame, &|resolver, figure| {
                    resolver.change_stat(figure, Stat::of(track), by.at(frame.level));
                })
            }
            Effect::GiveItem { ref item, ref to } => {
                self.on_each(to, frame, &|resolver, figure| resolver.give_item(figure, item.id()));
            }
            Effect::GiveCondition { ref condition, rounds, ref to } => {
                let rounds = rounds.map(|rounds| rounds.at(frame.level));
                self.on_each(to, frame, &|resolver, figure| {
                    resolver.give(figure, condition.id(), rounds)
                });
            }
            Effect::LiftCondition { ref condition, ref to } => {
                self.on_each(to, frame, &|resolver, figure| resolver.lift(figure, condition.id()));
            }
            Effect::Move { toward, away, steps, within, ref to } => {
                let Some(mark) = toward.or(away) else { return };
                self.on_each(to, frame, &|resolver, figure| {
                    resolver.walk(
                        figure,
                        mark,
                        steps.at(frame.level),
                        toward.map(|_| within),
                        frame,
                    );
                });
            }
            Effect::Push { steps, ref to } => self.on_each(to, frame, &|resolver, figure| {
                _ = resolver.shove(figure, steps.at(frame.level), true, frame);
            }),
            Effect::Pull { steps, ref to } => self.on_each(to, frame, &|resolver, figure| {
                _ = resolver.shove(figure, steps.at(frame.level), false, frame);
            }),
            Effect::Place { section, ref to } => {
                self.on_each(to, frame, &|resolver, figure| _ = resolver.place(figure, section));
            }
            Effect::Remove { ref to } => {
                self.on_each(to, frame, &|resolver, figure| resolver.remove(figure))
            }
            // Words are always for the players, who have been told.
            Effect::Say { .. } => {}
        }
    }

    /// Does `act` to each figure that `whom` names.
    fn on_each(&mut self, whom: &Whom, frame: Frame, act: &dyn Fn(&mut Self, FigureId)) {
        self.with_list(|resolver, figures| {
            resolver.name_figures(whom, frame, figures);
            figures.iter().for_each(|figure| act(resolver, *figure));
        });
    }

    /// Whether the effect is words, or needs what the players keep themselves.
    fn is_for_the_players(&self, effect: &Effect, frame: Frame) -> bool {
        let lacks_map = || self.game.map(self.rules).is_none();
        let is_untracked = effect.whom().is_some_and(|whom| match whom {
            Whom::Target => frame.target.is_none(),
            Whom::Heroes | Whom::Npcs => !self.game.knows_heroes(),
            // A table can be rolled for nobody.
            Whom::Actor => frame.actor.is_none(),
            Whom::Here => lacks_map() || frame.actor.is_none(),
            Whom::Section(_) => lacks_map(),
            _ => false,
        });
        let is_hero = |id: Option<FigureId>| id.is_some_and(|id| self.game[id].is_hero());
        let is_theirs = match effect {
            Effect::Say { .. } => true,
            Effect::GiveItem { to: Whom::Target, .. } => !is_hero(frame.target),
            Effect::GiveItem { to: Whom::Actor, .. } => !is_hero(frame.actor),
            Effect::UseAbility { ability, .. } => frame.actor.is_none_or(|user| {
                let casting = Casting { ability: ability.id(), level: 1, power: None };
                self.rules[ability.id()].targets == Aim::Foe
                    && !is_hero(frame.actor)
                    && !self.game.knows_heroes()
                    && abilities::hindrance(self.rules, &self.game[user], casting).is_none()
            }),
            Effect::GiveItem { .. }
            | Effect::Attack { .. }
            | Effect::AddCube { .. }
            | Effect::RemoveCube { .. }
            | Effect::Change { .. }
            | Effect::GiveCondition { .. }
            | Effect::LiftCondition { .. }
            | Effect::Move { .. }
            | Effect::Push { .. }
            | Effect::Pull { .. }
            | Effect::Place { .. }
            | Effect::Block { .. }
            | Effect::Open { .. }
            | Effect::Spawn { .. }
            | Effect::Remove { .. }
            | Effect::RaiseCue { .. }
            | Effect::EndScene { .. }
            | Effect::RollTable { .. }
            | Effect::Pattern { .. }
            | Effect::StartEncounter { .. } => effect.needs_map() && lacks_map(),
        };
        is_untracked || is_theirs
    }

    /// Adds the figures in play that `whom` names, in board order and then party order.
    fn name_figures(&self, whom: &Whom, frame: Frame, figures: &mut Vec<FigureId>) {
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
        self.game.everyone().filter(is_named).for_each(|id| figures.push(id));
    }
}
