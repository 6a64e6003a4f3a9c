//! What a scene asks of the heroes, worked out once for all its trials.

use engine::game::Game;
use engine::pack::{Effect, Goal, Id, Proviso, Rules, Scene, Span, Whom};
use engine::rules::provisos::Situation;
use engine::rules::scenes;

use super::leads::{Lead, Search, cues_in};
use super::stakes::Stake;
use super::worth::URGENT;
use crate::chooser::Chooser;

/// A scene's first way to win, and the counters that its endings turn on.
pub(super) struct Quest<'a> {
    pub want: Option<Want<'a>>,
    stakes: Vec<Stake>,
}

/// A way to win, or a part of one.
pub(super) enum Want<'a> {
    /// One that is neither `when` nor `all`.
    Goal(&'a Goal),
    /// A proviso with no parts, which is to hold or to fail.
    Proviso {
        proviso: &'a Proviso,
        holds: bool,
        leads: Vec<Lead>,
    },
    Count {
        stake: Stake,
        leads: Vec<Lead>,
    },
    /// None of its parts is another `All`.
    All(Vec<Want<'a>>),
    Any(Vec<Want<'a>>),
}

impl<'a> Quest<'a> {
    pub fn new(rules: &'a Rules, scene: Id<Scene>, chooser: &Chooser) -> Self {
        let (reader, stakes) =
            (Reader { rules, scene, chooser }, Stake::all(rules, scene, chooser));
        // A scene with no goal may still be won by a counter's cue.
        let want =
            rules[scene].win.first().map(|goal| reader.goal(goal)).or_else(|| {
                stakes.iter().find(|stake| stake.wins).map(|stake| reader.count(*stake))
            });
        Self { want, stakes }
    }

    /// What it is worth to the quest that the game `before` becomes `after`, short of an ending.
    #[inline]
    pub fn worth(&self, rules: &Rules, before: &Game, after: &Game) -> f64 {
        let mut worth = 0.0;
        for stake in
            self.stakes.iter().filter(|stake| before[stake.counter] != after[stake.counter])
        {
            worth += stake.worth(rules, before, after);
        }
        if let Some(want @ (Want::All(_) | Want::Any(_))) = &self.want {
            worth += URGENT
                * f64::from(want.provisos_met(rules, after) - want.provisos_met(rules, before));
        }
        worth
    }
}

impl Want<'_> {
    pub fn is_met(&self, rules: &Rules, game: &Game) -> bool {
        match *self {
            Want::Goal(goal) => game.scene.is_some_and(|scene| {
                scenes::is_met(rules, game, &rules[scene], goal, game.round - 1)
            }),
            Want::Proviso { proviso, holds, .. } => {
                Situation::new(rules, game).holds(proviso) == Ok(holds)
            }
            Want::Count { stake, .. } => stake.steps_from(rules, game[stake.counter]) == Some(0),
            Want::All(ref parts) => parts.iter().all(|part| part.is_met(rules, game)),
            Want::Any(ref parts) => parts.iter().any(|part| part.is_met(rules, game)),
        }
    }

    /// Goals and counters have a worth of their own, so they are left out.
    fn provisos_met(&self, rules: &Rules, game: &Game) -> i32 {
        match self {
            Want::Goal(_) | Want::Count { .. } => 0,
            Want::Proviso { .. } => self.is_met(rules, game).into(),
            Want::All(parts) | Want::Any(parts) => {
                parts.iter().map(|part| part.provisos_met(rules, game)).sum()
            }
        }
    }
}

/// Turns the goals of a scene into wants.
struct Reader<'a, 'b> {
    rules: &'a Rules,
    scene: Id<Scene>,
    chooser: &'b Chooser,
}

impl<'a> Reader<'a, '_> {
    fn goal(&self, goal: &'a Goal) -> Want<'a> {
        match goal {
            Goal::When(proviso) => self.proviso(proviso, true),
            Goal::All(parts) => all(parts.iter().map(|part| self.goal(part))),
            _ => Want::Goal(goal),
        }
    }

    fn proviso(&self, proviso: &'a Proviso, holds: bool) -> Want<'a> {
        match *proviso {
            Proviso::Not(ref inner) => self.proviso(inner, !holds),
            Proviso::All(ref parts) | Proviso::Any(ref parts) => {
                let parts = parts.iter().map(|part| self.proviso(part, holds));
                let needs_all = matches!(proviso, Proviso::All(_)) == holds;
                if needs_all { all(parts) } else { Want::Any(parts.collect()) }
            }
            Proviso::Counter { ref id, from, to } => {
                let span = Span { from, to };
                self.count(Stake { counter: id.id(), span, is_inside: holds, wins: true })
            }
            _ => {
                let leads = if holds { self.leads(proviso) } else { Vec::new() };
                Want::Proviso { proviso, holds, leads }
            }
        }
    }

    /// Its leads are those that move the counter the right way, or may do.
    fn count(&self, stake: Stake) -> Want<'a> {
        let Span { from, to } = stake.span;
        let (has_floor, has_ceiling) = (
            from.is_some_and(|from| from > 0),
            to.is_some_and(|to| to < self.rules[stake.counter].max),
        );
        let (may_rise, may_fall) =
            if stake.is_inside { (has_floor, has_ceiling) } else { (has_ceiling, has_floor) };
        let helps = |effect: &Effect| {
            let Effect::Count { counter, by, set } = effect else { return false };
            let [by, set] = [by, set].map(|amount| amount.as_ref()?.fixed());
            counter.id() == stake.counter
                && by.is_none_or(|by| (by > 0 && may_rise) || (by < 0 && may_fall))
                && set.is_none_or(|value| stake.steps_from(self.rules, value) == Some(0))
        };
        Want::Count { stake, leads: self.search(&helps) }
    }

    /// What may make `proviso` hold.
    fn leads(&self, proviso: &Proviso) -> Vec<Lead> {
        let rules = self.rules;
        match proviso {
            Proviso::Cue(cue) => {
                let id = &rules[cue.id()].id;
                let own = cues_in(rules, self.scene).filter(|(_, other)| other.id == *id);
                let raises = |effect: &Effect| matches!(effect, Effect::RaiseCue { cue } if rules[cue.id()].id == *id);
                own.filter_map(|(cue, _)| Lead::of(rules, cue))
                    .chain(self.search(&raises))
                    .collect()
            }
            Proviso::Item(wanted) => self.search(
                &|effect| matches!(effect, Effect::GiveItem { item, .. } if item == wanted),
            ),
            Proviso::InPlay(Whom::Npcs | Whom::Species(_)) => {
                self.search(&|effect| matches!(effect, Effect::Join { .. }))
            }
            _ => Vec::new(),
        }
    }

    fn search(&self, is_sought: &dyn Fn(&Effect) -> bool) -> Vec<Lead> {
        Search::new(self.rules, self.scene, self.chooser, is_sought).leads()
    }
}

fn all<'a>(parts: impl Iterator<Item = Want<'a>>) -> Want<'a> {
    let flat = parts.flat_map(|part| if let Want::All(inner) = part { inner } else { vec![part] });
    Want::All(flat.collect())
}
