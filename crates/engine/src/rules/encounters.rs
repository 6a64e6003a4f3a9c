//! Encounters: capability, the five checks, and what follows.

use super::talents::Proficiency;
use super::{Buffers, PlayOptions, Refusal, Resolver, conditions};
use crate::chance::{Chance, Stream, Weights};
use crate::game::{Cause, Event, Figure, FigureId, Frame, Game, Site, Stat, Task};
use crate::pack::{Ability, CHECKS, Encounter, FULL_MARKS, Id, Rules, Script};

/// A hero's capability for a task, in its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capability {
    /// The weighted mean of the hero's proficiencies, rounded down.
    pub skill: i32,
    /// What tiredness takes off.
    pub fatigue: i32,
    /// What conditions add.
    pub conditions: i32,
}

impl Capability {
    /// Of `hero` for `task`, as the hero is now.
    pub fn of(rules: &Rules, hero: &Figure, task: Task) -> Self {
        let (mut sum, mut weights) = (0, 0);
        for (ability, weight) in tested(rules, task) {
            sum += weight * Proficiency::of(rules, hero, ability).value();
            weights += weight;
        }
        let tiredness = hero.stat(Stat::Tiredness).unwrap_or(0);
        Self {
            skill: sum / weights,
            fatigue: tiredness.checked_div(rules.settings.fatigue_step).unwrap_or(0),
            conditions: conditions::capability(rules, hero),
        }
    }

    /// A roll below this passes.
    pub fn value(self) -> i32 {
        (self.skill - self.fatigue + self.conditions).clamp(0, FULL_MARKS)
    }
}

/// The abilities that `task` calls for, with their weights.
pub fn tested(rules: &Rules, task: Task) -> impl Iterator<Item = (Id<Ability>, i32)> {
    let listed =
        encounter(rules, task).into_iter().flat_map(|encounter| encounter.abilities.iter());
    let quick = if let Task::Quick { ability, .. } = task { Some((ability, 1)) } else { None };
    listed.map(|(ability, weight)| (ability, *weight)).chain(quick)
}

/// The passes that `task` takes.
pub fn difficulty(rules: &Rules, task: Task) -> i32 {
    match task {
        Task::Listed(challenge) => rules[challenge.encounter].difficulty,
        Task::Quick { difficulty, .. } => difficulty,
    }
}

/// The pack's entry for `task`. A quick one has none.
pub fn encounter(rules: &Rules, task: Task) -> Option<&Encounter> {
    if let Task::Listed(challenge) = task { Some(&rules[challenge.encounter]) } else { None }
}

/// Whether `hero` stands where `task` is, as far as the app knows. This is advice.
pub fn is_at(rules: &Rules, game: &Game, task: Task, hero: FigureId) -> bool {
    match (task, game.map(rules).and(game[hero].section)) {
        (Task::Listed(challenge), Some(section)) => challenge.site.touches(section),
        _ => true,
    }
}

/// The heroes who can act and, on the map, are where `task` is.
pub fn ready(rules: &Rules, game: &Game, task: Task) -> Vec<FigureId> {
    let is_ready = |id: &FigureId| {
        let attempt =
            super::Command::Attempt { task, party: vec![*id], rolls: Vec::new(), looter: None };
        super::check(rules, game, &attempt).is_ok() && is_at(rules, game, task, *id)
    };
    game.heroes().filter(is_ready).collect()
}

/// Those of `party` who might take the next check: the most capable of those still standing.
pub fn leaders(rules: &Rules, game: &Game, task: Task, party: &[FigureId]) -> Vec<FigureId> {
    let rank = |id: &FigureId| {
        (game[*id].in_play && !game[*id].is_down(), Capability::of(rules, &game[*id], task).value())
    };
    let best = party.iter().map(rank).max();
    party.iter().copied().filter(|id| Some(rank(id)) == best).collect()
}

/// Makes one check and says whether it passed, so that exact odds can merge games between checks.
pub fn make_check(
    rules: &Rules,
    game: &mut Game,
    chance: &mut dyn Chance,
    task: Task,
    party: &[FigureId],
) -> Result<bool, Refusal> {
    Resolver::new(rules, game, chance, PlayOptions::default(), &mut Buffers::default())
        .make_check(task, party, None)
}

impl Resolver<'_> {
    pub(super) fn attempt(
        &mut self,
        task: Task,
        party: &[FigureId],
        rolls: &[Option<i32>],
        looter: Option<FigureId>,
    ) -> Result<(), Refusal> {
        let looter = looter.unwrap_or_else(|| leaders(self.rules, self.game, task, party)[0]);
        self.emit(Event::EncounterAttempted { task, party: party.to_vec() });
        let mut passes = 0;
        for check in 0..CHECKS as usize {
            passes +=
                i32::from(self.make_check(task, party, rolls.get(check).copied().flatten())?);
        }
        let (difficulty, encounter) = (difficulty(self.rules, task), encounter(self.rules, task));
        let mastered = passes >= difficulty;
        let closes = mastered || encounter.is_none_or(|encounter| !encounter.retry);
        self.emit(Event::EncounterEnded { task, passes, mastered, closes });
        if mastered {
            party.iter().for_each(|hero| {
                self.change_stat(*hero, Stat::Experience, difficulty * difficulty)
            });
            if let Task::Listed(challenge) = task
                && let Site::Link(link) = challenge.site
            {
                self.emit(Event::LinkOpened { link });
            }
        }
        let Some(encounter) = encounter else { return Ok(()) };
        let aftermath = if mastered { &encounter.success } else { &encounter.failure };
        party.iter().try_for_each(|hero| self.run_for_hero(*hero, &aftermath.each))?;
        // Loot is not lost with a member who left play during the checks.
        let looter = if self.game[looter].in_play {
            looter
        } else {
            leaders(self.rules, self.game, task, party)[0]
        };
        self.run_for_hero(looter, &aftermath.once)?;
        if let Some(outcome) = self.postponed.take() {
            self.end_scene(outcome, Cause::Effect);
        }
        self.queued.append(&mut self.after_encounter);
        Ok(())
    }

    fn make_check(
        &mut self,
        task: Task,
        party: &[FigureId],
        entered: Option<i32>,
    ) -> Result<bool, Refusal> {
        let hero = match leaders(self.rules, self.game, task, party)[..] {
            [only] => only,
            ref tied => tied[self.chance.pick(Stream::Target, Weights::Even(tied.len()))],
        };
        let capability = Capability::of(self.rules, &self.game[hero], task).value();
        let percentile =
            Weights::Split { outcomes: FULL_MARKS as usize, below: capability as usize };
        let roll = entered.unwrap_or_else(|| self.chance.pick(Stream::Check, percentile) as i32);
        let passed = roll < capability;
        self.emit(Event::CheckMade { hero, roll, capability, passed });
        self.change_stat(hero, Stat::Tiredness, self.rules.settings.tiredness_per_check);
        if let Some(encounter) = encounter(self.rules, task) {
            self.run_for_hero(hero, if passed { &encounter.passed } else { &encounter.failed })?;
        }
        Ok(passed)
    }

    /// Runs a list to its end. It can neither wait nor end the scene, since all five checks are made.
    fn run_for_hero(&mut self, hero: FigureId, script: &Script) -> Result<(), Refusal> {
        (self.in_encounter, self.spent) = (true, 0);
        self.queue_effects(Frame::new(script.id(), Some(hero), Some(hero)));
        let result = self.run_effects();
        self.in_encounter = false;
        result
    }
}
