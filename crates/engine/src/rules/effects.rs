//! The one interpreter of effects.

use super::abilities::{self, Casting};
use super::{Refusal, Resolver, counters, cues};
use crate::game::{Cause, Duty, Event, FigureId, Frame, Game, Kind, Question, Site, Stat, Strike};
use crate::pack::{Aim, Amount, AttackId, Effect, LARGEST_BOARD, MOST_CUES, Rules, Trigger, Whom};

/// More effects than this from one action or cue are taken to be a loop.
const MOST_EFFECTS: i32 = 200;
/// So are more lists than this that wait to run. It lets every cue fire four times for every enemy,
/// and stops cues that raise each other long before they fill the memory.
const MOST_LISTS: usize = 4 * MOST_CUES * LARGEST_BOARD as usize;

impl Resolver<'_> {
    /// Has the list of `frame` run after the present effect, and before whatever else is under way.
    #[inline]
    pub(super) fn queue_effects(&mut self, frame: Frame) {
        // An empty list matters only if the ending is still to be checked.
        let is_needless = self.rules.effects(frame.script).is_empty() && self.is_settled();
        if !is_needless {
            self.queued.push(frame);
        }
    }

    /// Begins an enemy's action. Most are a single attack, which needs no stack while nothing else
    /// is under way.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn begin_action(&mut self, frame: Frame) {
        self.spent = 0;
        match self.rules.effects(frame.script) {
            [Effect::Attack { attack, modifier }] if self.is_settled() => {
                (self.spent, self.in_effect) = (1, true);
                self.attack_by_effect(attack.id(), modifier, frame);
                self.in_effect = false;
            }
            _ => self.queue_effects(frame),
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

    /// Runs effects until none is left. Whatever waits takes the rest of them with it.
    pub(super) fn run_effects(&mut self) -> Result<(), Refusal> {
        loop {
            if self.game.asking.is_some() {
                self.add_to_asking();
                return Ok(());
            }
            let next = self.next_frame();
            if !self.in_encounter && next.is_none_or(|frame| !self.comes_before_ending(frame)) {
                self.check_ending(self.game.round - 1);
            }
            let Some(frame) = next.filter(|_| self.game.ending.is_none()) else {
                self.stack.clear();
                return Ok(());
            };
            match frame.duty {
                Duty::Effects => {}
                Duty::Tell(passage) => self.tell(passage, frame),
                Duty::Ask(passage) => self.offer_options(passage, frame),
                Duty::Roll(table, section) => self.roll_by_hand(table, section, frame),
            }
            if frame.duty != Duty::Effects || (frame.next == 0 && !self.fire_cue_of(frame)) {
                continue;
            }
            let effects = self.rules.effects(frame.script);
            let Some(effect) = effects.get(frame.next) else { continue };
            if let Some(question) = self.question_of(effect, frame) {
                // Its cue has fired, and must not fire again with the answer.
                let holds_ending = frame.holds_ending || frame.cue.is_some();
                self.ask(question, Frame { cue: None, holds_ending, ..frame });
                continue;
            }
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
            self.answers.clear();
            if self.is_settled() {
                return Ok(());
            }
        }
    }

    /// A cue runs before the ending is checked, since it may bring reinforcements. So does a
    /// passage, which would otherwise never be read.
    #[inline]
    fn comes_before_ending(&self, frame: Frame) -> bool {
        let tells = |effect: &Effect| matches!(effect, Effect::Tell { .. });
        frame.cue.is_some()
            || frame.holds_ending
            || (!self.rules.passages.is_empty()
                && (frame.duty != Duty::Effects
                    || self.rules.effects(frame.script).get(frame.next).is_some_and(tells)))
    }

    /// What the players must say before `effect` can run.
    #[inline]
    fn question_of(&self, effect: &Effect, frame: Frame) -> Option<Question> {
        if let Effect::If { when, .. } = effect {
            return self.situation(frame).holds(when).err();
        }
        if let Effect::RollTable { table } = effect {
            return self.table_question(table.id(), None, frame);
        }
        let mut provisos = effect.options().iter().filter_map(|option| option.when.as_ref());
        provisos.find_map(|when| self.situation(frame).holds(when).err())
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
        if let Some(only_if) = &self.rules[cue].only_if {
            let holds = self.situation(frame).holds(only_if);
            match holds {
                Ok(_) => self.answers.clear(),
                Err(question) => self.ask(question, frame),
            }
            if holds != Ok(true) {
                return false;
            }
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
                self.duration(rounds, frame),
            );
        }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn run(&mut self, effect: &Effect, frame: Frame) {
        match *effect {
            Effect::Attack { ref attack, ref modifier } => {
                self.attack_by_effect(attack.id(), modifier, frame)
            }
            Effect::Block { link, ref rounds, ref encounter } => {
                let blocked = self.block(link, self.duration(rounds, frame), frame);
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
            Effect::EndScene { .. } if self.in_encounter && !self.after_encounter.is_empty() => {
                self.after_encounter.push(Frame { cue: None, holds_ending: true, ..frame });
            }
            Effect::EndScene { outcome } if self.in_encounter => {
                self.postponed.get_or_insert(outcome);
            }
            Effect::EndScene { outcome } => {
                if !self.put_off_for_passage(Frame { cue: None, ..frame }) {
                    self.end_scene(outcome, Cause::Effect);
                }
            }
            Effect::Count { ref counter, ref by, ref set } => {
                let start =
                    set.as_ref().map_or(self.game[counter.id()], |set| self.value(set, frame));
                let by = by.as_ref().map_or(0, |by| self.value(by, frame));
                self.set_counter(counter.id(), start + by, Some(frame));
            }
            Effect::If { ref when, ref then, ref otherwise } => {
                let list =
                    if self.situation(frame).holds(when) == Ok(true) { then } else { otherwise };
                let holds_ending = frame.holds_ending || frame.cue.is_some();
                self.queued.push(Frame { holds_ending, ..frame.inside(list.id()) });
            }
            Effect::Tell { ref passage } => self.queue_passage(passage.id(), frame),
            Effect::Join { ref npc, section } => {
                self.join(npc.id(), section.or(self.section_of(frame.actor)));
            }
            Effect::AddCube { ref cube, ref count, ref to } => {
                let count = self.value(count, frame);
                self.on_each(to, frame, &|resolver, figure| {
                    (0..count).for_each(|_| resolver.add_cube(figure, cube.id()));
                })
            }
            Effect::RemoveCube { ref cube, ref count, ref to } => {
                let count = self.value(count, frame);
                self.on_each(to, frame, &|resolver, figure| {
                    let cube = cube.as_ref().map(|cube| cube.id());
                    (0..count).for_each(|_| resolver.remove_cube(figure, cube));
                })
            }
            Effect::Change { ref track, ref by, ref to } => {
                let by = self.value(by, frame);
                self.on_each(to, frame, &|resolver, figure| {
                    resolver.change_stat(figure, Stat::of(track), by);
                })
            }
            Effect::GiveItem { ref item, ref to } => {
                self.on_each(to, frame, &|resolver, figure| resolver.give_item(figure, item.id()));
            }
            Effect::GiveCondition { ref condition, ref rounds, ref to } => {
                let rounds = self.duration(rounds, frame);
                self.on_each(to, frame, &|resolver, figure| {
                    resolver.give(figure, condition.id(), rounds)
                });
            }
            Effect::LiftCondition { ref condition, ref to } => {
                self.on_each(to, frame, &|resolver, figure| resolver.lift(figure, condition.id()));
            }
            Effect::Move { toward, away, ref steps, within, ref to } => {
                let steps = self.value(steps, frame);
                let Some(mark) = toward.or(away) else { return };
                self.on_each(to, frame, &|resolver, figure| {
                    resolver.walk(figure, mark, steps, toward.map(|_| within), frame);
                });
            }
            Effect::Push { ref steps, ref to } => self.on_each(to, frame, &|resolver, figure| {
                _ = resolver.shove(figure, resolver.value(steps, frame), true, frame);
            }),
            Effect::Pull { ref steps, ref to } => self.on_each(to, frame, &|resolver, figure| {
                _ = resolver.shove(figure, resolver.value(steps, frame), false, frame);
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

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn attack_by_effect(&mut self, attack: AttackId, modifier: &Amount, frame: Frame) {
        let is_on_board =
            |id: &FigureId| self.game[*id].in_play && self.game[*id].enemy_card().is_some();
        if let Some(enemy) = frame.actor.filter(is_on_board) {
            let difficulty = counters::difficulty(self.rules, self.game);
            let modifier = (self.value(modifier, frame))
                .saturating_add(difficulty.map_or(0, |difficulty| difficulty.attack))
                .saturating_add(self.game[enemy].adjustments.attack);
            self.attack(Strike { enemy, attack, modifier });
        }
    }

    fn duration(&self, rounds: &Option<Amount>, frame: Frame) -> Option<i32> {
        rounds.as_ref().map(|rounds| self.value(rounds, frame))
    }

    /// Does `act` to each figure that `whom` names.
    fn on_each(&mut self, whom: &Whom, frame: Frame, act: &dyn Fn(&mut Self, FigureId)) {
        // Most effects are for one figure, which needs no search.
        if let Whom::Actor | Whom::Target = whom {
            let only = if matches!(whom, Whom::Actor) { frame.actor } else { frame.target };
            return only
                .filter(|id| self.game[*id].in_play)
                .into_iter()
                .for_each(|id| act(self, id));
        }
        self.with_list(|resolver, figures| {
            named(resolver.rules, resolver.game, whom, frame).for_each(|id| figures.push(id));
            figures.iter().for_each(|figure| act(resolver, *figure));
        });
    }

    /// Whether the effect is words, or needs what the players keep themselves.
    fn is_for_the_players(&self, effect: &Effect, frame: Frame) -> bool {
        let lacks_map = || self.game.map(self.rules).is_none();
        let is_untracked = effect.whom().is_some_and(|whom| match whom {
            Whom::Target => frame.target.is_none(),
            Whom::Heroes | Whom::Npcs | Whom::Hero(_) => !self.game.knows_heroes(),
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
            | Effect::Count { .. }
            | Effect::If { .. }
            | Effect::Tell { .. }
            | Effect::Join { .. }
            | Effect::StartEncounter { .. } => effect.needs_map() && lacks_map(),
        };
        is_untracked || is_theirs
    }
}

/// The figures in play that `whom` names, in board order and then party order.
pub fn named(
    rules: &Rules,
    game: &Game,
    whom: &Whom,
    Frame { actor, target, .. }: Frame,
) -> impl Iterator<Item = FigureId> {
    let here = actor.and_then(|actor| game[actor].section);
    game.everyone().filter(move |id| match (whom, game[*id].kind) {
        (Whom::Actor, _) => actor == Some(*id),
        (Whom::Target, _) => target == Some(*id),
        (Whom::Section(section), _) => game[*id].section == Some(*section),
        (Whom::Here, _) => actor != Some(*id) && game[*id].section == here,
        (Whom::Species(species), _) => game[*id].species == Some(species.id()),
        (Whom::Others, Kind::Enemy { .. }) => actor != Some(*id),
        (Whom::Role(role), Kind::Enemy { card, .. }) => rules[card].role.id() == role.id(),
        (Whom::Enemy(enemy), Kind::Enemy { card, .. }) => card == enemy.id(),
        (Whom::Hero(hero), Kind::Hero { card }) => card == Some(hero.id()),
        (Whom::Enemies, Kind::Enemy { .. })
        | (Whom::Heroes, Kind::Hero { .. })
        | (Whom::Npcs, Kind::Npc { .. }) => true,
        _ => false,
    })
}
