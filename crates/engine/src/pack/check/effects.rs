//! Checks lists of effects, and numbers them.

use super::Source;
use super::checker::{Checker, Place};
use crate::pack::{
    Amount, AttackId, AttackRef, Counter, Effect, Gauge, HIGHEST_LEVEL, Id, LARGEST_NUMBER,
    LAST_SECTION, LONGEST_NAME, Link, MOST_HEROES, MOST_SLOTS, Mark, Quantity, Ref, Role, Script,
    Whom,
};
use crate::problem::{Cause, Noun};

const ANY_NUMBER: (i32, i32) = (-LARGEST_NUMBER, LARGEST_NUMBER);

/// What is known, where a list stands in the pack, about the figures that it will run for.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub role: Option<Id<Role>>,
    pub has_actor: bool,
    pub has_target: bool,
    /// Its actor and target are heroes.
    pub is_hero: bool,
    /// An ability may run it, at some level.
    pub has_level: bool,
    /// It is a hit or a miss, so a card has been drawn.
    pub has_card: bool,
}

impl Scope {
    /// A cue that is about nobody.
    pub const NOBODY: Self = Self {
        role: None,
        has_actor: false,
        has_target: false,
        is_hero: false,
        has_level: false,
        has_card: false,
    };
    /// An ability or a row of a table, which any figure may come to.
    pub const ANYONE: Self =
        Self { has_actor: true, has_target: true, has_level: true, ..Self::NOBODY };
    /// The result of a check or an encounter.
    pub const HERO: Self =
        Self { has_actor: true, has_target: true, is_hero: true, ..Self::NOBODY };

    /// An enemy's own action.
    pub fn enemy(role: Option<Id<Role>>) -> Self {
        Self { role, has_actor: true, ..Self::NOBODY }
    }

    /// The hit or miss of an attack.
    pub fn attack(role: Id<Role>) -> Self {
        Self { role: Some(role), has_actor: true, has_target: true, has_card: true, ..Self::NOBODY }
    }
}

impl Checker {
    pub fn script(&mut self, at: &Place, field: &str, script: &mut Script, scope: Scope) {
        let mut effects = std::mem::take(&mut script.written);
        for (at, effect) in at.field(field).items(&mut effects) {
            self.effect(&at, effect, scope);
        }
        if !effects.is_empty() {
            script.found = Id::new(self.scripts.len());
            self.scripts.push(effects);
            let name = self.source.chars().take(LONGEST_NAME).collect();
            self.sources.push(Source { name, has_actor: scope.has_actor });
        }
    }

    fn effect(&mut self, at: &Place, effect: &mut Effect, scope: Scope) {
        match effect {
            Effect::Say { text } => {
                self.require(!text.trim().is_empty(), at, "text", Cause::NothingToSay);
                self.text(at, "text", text);
            }
            Effect::Attack { attack, modifier } => {
                let roles = match scope.role {
                    Some(role) => vec![role],
                    None => (0..self.attacks.len()).map(Id::new).collect(),
                };
                self.needs_actor(at, scope, "do");
                self.require(!scope.is_hero, at, "do", Cause::OnlyEnemiesAttack);
                self.find_attack(at, attack, &roles);
                let owners = roles
                    .iter()
                    .filter(|role| self.attacks[role.index()].contains(&attack.written));
                self.require(owners.count() < 2, at, "attack", Cause::AmbiguousAttack);
                self.amount(at, "modifier", modifier, ANY_NUMBER, scope);
            }
            Effect::AddCube { cube, count, to } => {
                self.find(at, "cube", cube);
                self.cube_change(at, count, to, scope);
            }
            Effect::RemoveCube { cube, count, to } => {
                self.find_any(at, "cube", cube);
                self.cube_change(at, count, to, scope);
            }
            Effect::Change { track, by, to } => {
                if let Gauge::Track(track) = track {
                    self.find(at, "track", track);
                }
                self.amount(at, "by", by, ANY_NUMBER, scope);
                self.whom(at, to, scope);
            }
            Effect::GiveCondition { condition, rounds, to } => {
                self.find(at, "condition", condition);
                self.duration(at, rounds, scope);
                self.whom(at, to, scope);
            }
            Effect::LiftCondition { condition, to } => {
                self.find(at, "condition", condition);
                self.whom(at, to, scope);
            }
            Effect::Move { toward, away, steps, within, to } => {
                let cause = Cause::MoveDirection;
                self.require(toward.is_some() != away.is_some(), at, "toward", cause);
                self.mark(at, "toward", *toward, scope);
                self.mark(at, "away", *away, scope);
                self.amount(at, "steps", steps, (1, LAST_SECTION), scope);
                self.within(at, "within", *within, 0, LAST_SECTION);
                self.whom(at, to, scope);
            }
            Effect::Push { steps, to } | Effect::Pull { steps, to } => {
                self.needs_actor(at, scope, "do");
                self.amount(at, "steps", steps, (1, LAST_SECTION), scope);
                self.whom(at, to, scope);
            }
            Effect::Place { section, to } => {
                self.section(at, "section", Some(*section));
                self.whom(at, to, scope);
            }
            Effect::Block { link, rounds, encounter } => {
                self.find_any(at, "encounter", encounter);
                self.barrier(at, link, scope);
                self.duration(at, rounds, scope);
            }
            Effect::Open { link } => self.barrier(at, link, scope),
            Effect::Spawn { enemy, section, cubes, min_heroes } => {
                self.find(at, "enemy", enemy);
                self.section(at, "section", *section);
                self.slots(at, cubes.as_deref_mut().unwrap_or_default());
                self.within(at, "min_heroes", *min_heroes, 1, MOST_HEROES as i32);
            }
            Effect::Remove { to } => self.whom(at, to, scope),
            Effect::RaiseCue { cue } => _ = self.find(at, "cue", cue),
            Effect::EndScene { .. } => {}
            Effect::GiveItem { item, to } => {
                self.find(at, "item", item);
                let may_be_heroes = !matches!(
                    to,
                    Whom::Others | Whom::Enemies | Whom::Npcs | Whom::Role(_) | Whom::Enemy(_)
                );
                self.require(may_be_heroes, at, "to", Cause::OnlyHeroesCarry);
                self.whom(at, to, scope);
            }
            Effect::UseAbility { ability, level } => {
                self.needs_actor(at, scope, "do");
                self.find(at, "ability", ability);
                self.within(at, "level", level.unwrap_or(1), 1, HIGHEST_LEVEL);
            }
            Effect::RollTable { table } => _ = self.find(at, "table", table),
            Effect::Pattern { options } => self.pattern(at, options, scope),
            Effect::StartEncounter { encounter, section } => {
                self.find(at, "encounter", encounter);
                self.section(at, "section", *section);
            }
            Effect::Count { counter, by, set } => {
                let most = self.find_counter(at, counter);
                self.require(by.is_some() != set.is_some(), at, "by", Cause::CountOrSet);
                for (field, amount, limits) in [("by", by, ANY_NUMBER), ("set", set, (0, most))] {
                    if let Some(amount) = amount {
                        self.amount(at, field, amount, limits, scope);
                    }
                }
            }
            Effect::If { when, then, otherwise } => {
                self.proviso(&at.field("when"), when, scope);
                self.script(at, "then", then, scope);
                self.script(at, "else", otherwise, scope);
            }
            Effect::Tell { passage } => _ = self.find(at, "passage", passage),
            Effect::Join { npc, section } => {
                self.find(at, "npc", npc);
                self.section(at, "section", *section);
            }
        }
    }

    /// Finds the field `counter`, and gives the most that it can be.
    pub fn find_counter(&mut self, at: &Place, counter: &mut Ref<Counter>) -> i32 {
        let is_found = self.find(at, "counter", counter);
        if is_found { self.counter_maxima[counter.id().index()].max(0) } else { LARGEST_NUMBER }
    }

    pub fn amount(
        &mut self,
        at: &Place,
        field: &str,
        amount: &mut Amount,
        (least, most): (i32, i32),
        scope: Scope,
    ) {
        amount.limits = (least, most);
        if let Some(quantity) = &mut amount.of {
            let at = at.field(field);
            self.require(amount.per.is_none(), &at, "per", Cause::PerAndOf);
            self.at_least(&at, "base", amount.base, -LARGEST_NUMBER);
            self.at_least(&at, "times", amount.times.unwrap_or(1), -LARGEST_NUMBER);
            return match quantity {
                Quantity::Heroes => {}
                Quantity::Counter(counter) => _ = self.find_counter(&at.field("of"), counter),
                Quantity::Number | Quantity::Margin => {
                    self.require(scope.has_card, &at, "of", Cause::NoCard)
                }
            };
        }
        let Some(per) = amount.per else { return self.within(at, field, amount.base, least, most) };
        self.require(scope.has_level, at, field, Cause::NoLevel);
        self.within(&at.field(field), "base", amount.base, least, most);
        self.within(&at.field(field), "per", per, 1, HIGHEST_LEVEL);
    }

    fn duration(&mut self, at: &Place, rounds: &mut Option<Amount>, scope: Scope) {
        if let Some(rounds) = rounds {
            self.amount(at, "rounds", rounds, (1, LARGEST_NUMBER), scope);
        }
    }

    pub fn needs_actor(&mut self, at: &Place, scope: Scope, field: &str) {
        let cause = Cause::NoActor;
        self.require(scope.has_actor, at, field, cause);
    }

    pub fn needs_target(&mut self, at: &Place, scope: Scope, field: &str) {
        let cause = Cause::NoTarget;
        self.require(scope.has_target, at, field, cause);
    }

    fn mark(&mut self, at: &Place, field: &str, mark: Option<Mark>, scope: Scope) {
        match mark {
            Some(Mark::Target) => self.needs_target(at, scope, field),
            Some(Mark::Section(section)) => self.section(at, field, Some(section)),
            _ => {}
        }
    }

    fn barrier(&mut self, at: &Place, link: &mut Option<Link>, scope: Scope) {
        if link.is_none() {
            self.needs_actor(at, scope, "link");
        }
        self.link(at, link.as_mut());
    }

    fn cube_change(&mut self, at: &Place, count: &mut Amount, to: &mut Whom, scope: Scope) {
        self.amount(at, "count", count, (1, MOST_SLOTS), scope);
        let has_slots = match to {
            Whom::Heroes | Whom::Npcs | Whom::Hero(_) => false,
            Whom::Actor | Whom::Target => !scope.is_hero,
            _ => true,
        };
        self.require(has_slots, at, "to", Cause::OnlyEnemiesHoldCubes);
        self.whom(at, to, scope);
    }

    fn whom(&mut self, at: &Place, whom: &mut Whom, scope: Scope) {
        self.figures_at(at, "to", whom, scope);
    }

    pub fn figures_at(&mut self, at: &Place, field: &str, whom: &mut Whom, scope: Scope) {
        match whom {
            Whom::Role(role) => _ = self.find(&at.field(field), "role", role),
            Whom::Hero(hero) => self.find_hero(&at.field(field), "hero", hero),
            Whom::Enemy(enemy) => _ = self.find(&at.field(field), "enemy", enemy),
            Whom::Species(species) => _ = self.find(&at.field(field), "species", species),
            Whom::Target => self.needs_target(at, scope, field),
            Whom::Actor | Whom::Here => self.needs_actor(at, scope, field),
            Whom::Section(section) => self.section(at, field, Some(*section)),
            Whom::Others | Whom::Enemies | Whom::Heroes | Whom::Npcs => {}
        }
    }

    /// Finds the attack among those of `roles`, the first role that has it winning.
    pub fn find_attack(&mut self, at: &Place, attack: &mut AttackRef, roles: &[Id<Role>]) -> bool {
        if self.is_full() {
            return false;
        }
        for &role in roles {
            let ids = &self.attacks[role.index()];
            if let Some(column) = ids.iter().position(|id| *id == attack.written) {
                attack.found = AttackId { role, column };
                return true;
            }
        }
        let mut known = Vec::new();
        for role in roles {
            known.extend_from_slice(&self.attacks[role.index()]);
        }
        self.report_unknown(&at.field("attack"), Noun::RoleAttack, &attack.written, &known);
        false
    }
}
