//! Who can be attacked, and who is.

use super::{Resolver, conditions};
use crate::chance::{Chance, Stream, Weights};
use crate::game::{Event, FigureId, Game, Strike};
use crate::pack::{Map, Pick, Rules, Targets};

/// Why an attack would not pick a figure. The players may still name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spared {
    /// The attack is for heroes only, or for NPCs only.
    WrongKind,
    OutOfRange,
    OutOfSight,
}

/// The heroes and NPCs who are standing.
pub fn standing(game: &Game) -> impl Iterator<Item = FigureId> {
    game.party.iter().copied().filter(|id| !game[*id].is_down())
}

/// Why `strike` would not pick `target`, if it would not.
pub fn spared(rules: &Rules, game: &Game, strike: Strike, target: FigureId) -> Option<Spared> {
    spared_by(rules, game, strike)(target)
}

/// [`spared`], with what all targets share looked up once.
#[inline]
fn spared_by(rules: &Rules, game: &Game, strike: Strike) -> impl Fn(FigureId) -> Option<Spared> {
    let (attack, map) = (&rules[strike.attack], game.map(rules));
    let kinds = attack.targets;
    move |target| {
        if kinds != Targets::Both && (kinds == Targets::Heroes) != game[target].is_hero() {
            return Some(Spared::WrongKind);
        }
        out_of_reach(map?, game, strike.enemy, target, attack.range, attack.sight)
    }
}

/// Why `from` cannot reach `target` on the map.
pub(super) fn out_of_reach(
    map: &Map,
    game: &Game,
    from: FigureId,
    target: FigureId,
    range: Option<i32>,
    needs_sight: bool,
) -> Option<Spared> {
    let range = game[from].reach(range);
    let Some((from, to)) = game[from].section.zip(game[target].section) else {
        return Some(Spared::OutOfRange);
    };
    if range.is_some_and(|range| map.links_from(from).distance(to) > range) {
        return Some(Spared::OutOfRange);
    }
    (needs_sight && !map.sees(from, to)).then_some(Spared::OutOfSight)
}

/// Those that `strike` picks from.
#[inline]
pub(super) fn possible(
    rules: &Rules,
    game: &Game,
    strike: Strike,
) -> impl Iterator<Item = FigureId> {
    let spared = spared_by(rules, game, strike);
    standing(game).filter(move |id| spared(*id).is_none())
}

/// Keeps those of `figures` that the `pick` of the attack prefers. With the map off, nobody is
/// nearer than another.
pub(super) fn keep_preferred(
    rules: &Rules,
    game: &Game,
    strike: Strike,
    figures: &mut Vec<FigureId>,
) {
    let attack = &rules[strike.attack];
    let distance = |id: FigureId| {
        Some(game.map(rules)?.links_from(game[strike.enemy].section?).distance(game[id].section?))
    };
    let rank = |id: &FigureId| match attack.pick {
        Pick::Rate => 0,
        Pick::Nearest => distance(*id).unwrap_or(0),
        Pick::Farthest => -distance(*id).unwrap_or(0),
        Pick::Weakest => conditions::defence(rules, &game[*id], attack.against.id()),
        Pick::MostHurt => game[*id].health.map_or(i32::MAX, |health| health.now),
    };
    let best = figures.iter().map(rank).min();
    figures.retain(|id| Some(rank(id)) == best);
}

/// Sets `rates` to the weight of each of `figures`: its target rate, or all on the first if every
/// rate is 0.
#[inline]
pub(super) fn weigh(rules: &Rules, game: &Game, figures: &[FigureId], rates: &mut Vec<u32>) {
    rates.clear();
    rates.extend(figures.iter().map(|id| conditions::target_rate(rules, &game[*id])));
    if rates.iter().all(|rate| *rate == 0)
        && let Some(first) = rates.first_mut()
    {
        *first = 1;
    }
}

/// The figures of the last draw by target rate, and their weights.
#[derive(Default)]
pub(super) struct Pool {
    figures: Vec<FigureId>,
    rates: Vec<u32>,
    /// Off the map every attack on this kind of figure has the same pool, until an event changes it.
    pub is_for: Option<Targets>,
}

/// Whether `event` may change a [`Pool`].
#[cfg_attr(not(any(target_arch = "wasm32", debug_assertions)), inline(always))]
pub(super) fn affects_pool(event: &Event) -> bool {
    !matches!(
        event,
        Event::RoundStarted { .. }
            | Event::DieRolled { .. }
            | Event::PhaseEnded
            | Event::ActionTaken { .. }
            | Event::CardDrawn { .. }
            | Event::DeckShuffled { .. }
            | Event::AttackMade { .. }
    )
}

impl Resolver<'_> {
    /// One of those that `strike` can pick, drawn by target rate.
    #[inline]
    pub(super) fn draw_target(&mut self, strike: Strike) -> Option<FigureId> {
        if self.rules[strike.attack].pick != Pick::Rate {
            let mut figures = possible(self.rules, self.game, strike).collect();
            keep_preferred(self.rules, self.game, strike, &mut figures);
            self.keep_one(&mut figures);
            return figures.first().copied();
        }
        let (rules, game, pool) = (self.rules, &*self.game, &mut *self.pool);
        let kinds = rules[strike.attack].targets;
        if pool.is_for != Some(kinds) {
            pool.figures.clear();
            possible(rules, game, strike).for_each(|id| pool.figures.push(id));
            weigh(rules, game, &pool.figures, &mut pool.rates);
            pool.is_for = game.map(rules).is_none().then_some(kinds);
        }
        debug_assert!(
            possible(rules, game, strike).eq(pool.figures.clone()),
            "`affects_pool` misses an event"
        );
        match pool.figures[..] {
            [] => None,
            [only] => Some(only),
            _ => Some(pool.figures[self.chance.pick(Stream::Target, Weights::Listed(&pool.rates))]),
        }
    }

    /// Keeps one of `figures`, drawn by target rate.
    pub(super) fn keep_one(&mut self, figures: &mut Vec<FigureId>) {
        self.keep_drawn(figures, |chance, rates| {
            chance.pick(Stream::Target, Weights::Listed(rates))
        });
    }

    /// The same, where all that matters of a figure is its section.
    pub(super) fn keep_one_section(&mut self, figures: &mut Vec<FigureId>) {
        if figures.windows(2).all(|pair| self.game[pair[0]].section == self.game[pair[1]].section) {
            self.keep_drawn(figures, |chance, rates| chance.pick_name(rates));
        } else {
            self.keep_one(figures);
        }
    }

    fn keep_drawn(
        &mut self,
        figures: &mut Vec<FigureId>,
        draw: impl FnOnce(&mut dyn Chance, &[u32]) -> usize,
    ) {
        if figures.len() > 1 {
            self.pool.is_for = None;
            weigh(self.rules, self.game, figures, &mut self.pool.rates);
            figures[0] = figures[draw(self.chance, &self.pool.rates)];
            figures.truncate(1);
        }
    }
}
