//! What conditions do to a figure, and how they and blocks count down.

use super::Resolver;
use crate::game::{Event, Figure, FigureId, Lasting, Stat};
use crate::pack::{Condition, Defence, Id, Ref, Rules};

/// Keeps the sum of any party's weights far from overflow.
const HIGHEST_RATE: u64 = 100_000_000;

/// Every condition that the figure has, once each: those that it was given, then the [`innate`].
#[inline]
pub fn all(rules: &Rules, figure: &Figure) -> impl Iterator<Item = Id<Condition>> {
    figure.conditions.iter().map(|held| held.condition).chain(innate(rules, figure))
}

/// Those that come with its species and its items, unless it was also given them. Nothing lifts these.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn innate(rules: &Rules, figure: &Figure) -> Vec<Id<Condition>> {
    let has_any = || {
        figure.species.is_some_and(|species| !rules[species].conditions.is_empty())
            || figure.items().iter().any(|carried| !rules[carried.item].conditions.is_empty())
    };
    if rules.uses.innate_conditions && has_any() { find_innate(rules, figure) } else { Vec::new() }
}

#[cold]
fn find_innate(rules: &Rules, figure: &Figure) -> Vec<Id<Condition>> {
    let of_species = figure.species.iter().flat_map(|species| &rules[*species].conditions);
    let of_items = figure.items().iter().flat_map(|carried| &rules[carried.item].conditions);
    let mut found = Vec::new();
    for condition in of_species.chain(of_items).map(Ref::id) {
        if !found.contains(&condition) && figure.holds(condition).is_none() {
            found.push(condition);
        }
    }
    found
}

/// Whether it is plain at a glance that the figure has no condition. Most have none.
#[inline]
fn is_unaffected(rules: &Rules, figure: &Figure) -> bool {
    figure.conditions.is_empty() && !rules.uses.innate_conditions
}

/// Whether the figure has `condition`, for whatever reason.
pub fn has(rules: &Rules, figure: &Figure, condition: Id<Condition>) -> bool {
    all(rules, figure).any(|other| other == condition)
}

#[inline]
fn held<'a>(rules: &'a Rules, figure: &'a Figure) -> impl Iterator<Item = &'a Condition> {
    all(rules, figure).map(|condition| &rules[condition])
}

/// The defence that attacks are compared with. One that a figure lacks is 0, and none is less.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn defence(rules: &Rules, figure: &Figure, defence: Id<Defence>) -> i32 {
    let change = if is_unaffected(rules, figure) { 0 } else { change_in(rules, figure, defence) };
    (figure.stat(Stat::Defence(defence)).unwrap_or(0) + change).max(0)
}

fn change_in(rules: &Rules, figure: &Figure, defence: Id<Defence>) -> i32 {
    held(rules, figure).filter_map(|condition| condition.defences.get(defence)).sum()
}

/// How many links the figure goes on a move of `steps`.
pub fn moves(rules: &Rules, figure: &Figure, steps: i32) -> i32 {
    (steps.saturating_add(figure.adjustments.moves)
        + held(rules, figure).map(|condition| condition.moves).sum::<i32>())
    .max(0)
}

/// What the figure's conditions add to its capability.
pub fn capability(rules: &Rules, figure: &Figure) -> i32 {
    held(rules, figure).map(|condition| condition.capability).sum()
}

/// The figure's weight among targets.
pub fn target_rate(rules: &Rules, figure: &Figure) -> u32 {
    let scale = |rate: u64, condition: &Condition| {
        (rate * condition.target_rate_percent as u64).div_ceil(100).min(HIGHEST_RATE)
    };
    held(rules, figure).fold(figure.target_rate.max(0) as u64, scale) as u32
}

/// The condition that costs the figure its action, if one does.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn stops_action(rules: &Rules, figure: &Figure) -> Option<Id<Condition>> {
    if is_unaffected(rules, figure) { None } else { first_stop(rules, figure) }
}

fn first_stop(rules: &Rules, figure: &Figure) -> Option<Id<Condition>> {
    all(rules, figure).find(|id| rules[*id].no_action)
}

/// Giving something again never shortens it.
pub(super) fn longer(present: Option<Lasting>, rounds: Option<i32>) -> Option<i32> {
    present.map_or(rounds, |present| Some(present.rounds?.max(rounds?)))
}

/// The rounds left after this one, if it counts down now.
pub(super) fn rounds_after_this(lasts: Lasting) -> Option<i32> {
    lasts.rounds.filter(|_| !lasts.is_fresh).map(|rounds| rounds - 1)
}

impl Resolver<'_> {
    pub(super) fn give(&mut self, figure: FigureId, condition: Id<Condition>, rounds: Option<i32>) {
        let rounds =
            longer(self.game[figure].holds(condition), rounds.or(self.rules[condition].rounds));
        self.emit(Event::ConditionSet { figure, condition, rounds, waned: false });
    }

    pub(super) fn lift(&mut self, figure: FigureId, condition: Id<Condition>) {
        if self.game[figure].holds(condition).is_some() {
            self.emit(Event::ConditionLifted { figure, condition });
        }
    }

    pub(super) fn count_down(&mut self) {
        let mut holders = Vec::new();
        self.game
            .everyone()
            .filter(|id| !self.game[*id].conditions.is_empty())
            .for_each(|id| holders.push(id));
        for figure in holders {
            for held in self.game[figure].conditions.clone() {
                let condition = held.condition;
                match rounds_after_this(held.lasts) {
                    Some(..=0) => self.lift(figure, condition),
                    None => {}
                    rounds => {
                        self.emit(Event::ConditionSet { figure, condition, rounds, waned: true })
                    }
                }
            }
        }
        for block in self.game.blocks.clone() {
            match rounds_after_this(block.lasts) {
                Some(..=0) => self.emit(Event::LinkOpened { link: block.link }),
                None => {}
                rounds => self.emit(Event::LinkBlocked { link: block.link, rounds, waned: true }),
            }
        }
    }
}
