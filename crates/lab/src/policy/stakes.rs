//! The counters that lead to a win or a loss, and what a change in them is worth.

use engine::game::Game;
use engine::pack::{
    Counter, Effect, Goal, Id, Outcome, Proviso, Rules, Scene, ScriptId, Span, Trigger,
};

use super::leads::{Search, cues_in};
use super::worth::{ENDING, HASTE};
use crate::chooser::Chooser;

/// For each step toward a loss, however far off that is.
const TICK: f64 = 2.0;
/// Shared among the steps toward a loss, so that the last ones weigh most.
const DREAD: f64 = 120.0;

/// A counter that brings the scene's end when it comes into a span, or leaves it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stake {
    pub counter: Id<Counter>,
    pub span: Span,
    pub is_inside: bool,
    pub wins: bool,
}

impl Stake {
    /// Those of the scene's goals and losses, and of the cues that end it.
    pub fn all(rules: &Rules, scene: Id<Scene>, chooser: &Chooser) -> Vec<Self> {
        let mut stakes = Vec::new();
        if rules.counters.is_empty() {
            return stakes;
        }
        for goal in rules[scene].win.iter().flat_map(Goal::parts) {
            if let Goal::When(proviso) = goal {
                gather(proviso, true, true, &mut stakes);
            }
        }
        rules[scene].lose.iter().for_each(|proviso| gather(proviso, true, false, &mut stakes));

        let wins = |effect: &Effect| matches!(effect, Effect::EndScene { outcome: Outcome::Won });
        let loses = |effect: &Effect| matches!(effect, Effect::EndScene { outcome: Outcome::Lost });
        let (win, loss) =
            (Search::new(rules, scene, chooser, &wins), Search::new(rules, scene, chooser, &loses));
        // What may end either way is nothing to seek, and nothing to shun.
        let ends =
            |script: ScriptId| Some(win.finds(script)).filter(|wins| *wins != loss.finds(script));
        for (_, cue) in cues_in(rules, scene) {
            if let Some(wins) = ends(cue.effects.id()) {
                if let Trigger::Reaches { ref counter, value } = cue.when {
                    let span = Span { from: Some(value), to: None };
                    add(Self { counter: counter.id(), span, is_inside: true, wins }, &mut stakes);
                }
                cue.only_if.iter().for_each(|only_if| gather(only_if, true, wins, &mut stakes));
            }
            rules.walk(cue.effects.id(), &mut |effect, _| {
                let Effect::If { when, then, otherwise } = effect else { return };
                for (holds, branch) in [(true, then), (false, otherwise)] {
                    if let Some(wins) = ends(branch.id()) {
                        gather(when, holds, wins, &mut stakes);
                    }
                }
            });
        }
        stakes
    }

    /// How far `value` is from bringing the ending. None if no value would bring it.
    pub fn steps_from(self, rules: &Rules, value: i32) -> Option<i32> {
        let most = rules[self.counter].max;
        let (from, to) = (self.span.from.unwrap_or(0), self.span.to.unwrap_or(most));
        if self.span.holds(value) == self.is_inside {
            Some(0)
        } else if self.is_inside {
            Some((from - value).max(value - to))
        } else {
            let (down, up) =
                ((from > 0).then(|| value - from + 1), (to < most).then(|| to - value + 1));
            down.into_iter().chain(up).min()
        }
    }

    /// What it is worth that the game `before` becomes `after`.
    pub fn worth(self, rules: &Rules, before: &Game, after: &Game) -> f64 {
        let steps =
            |game: &Game| f64::from(self.steps_from(rules, game[self.counter]).unwrap_or(0));
        let (old, new) = (steps(before), steps(after));
        let worth = if self.wins {
            HASTE * (old - new)
        } else {
            TICK * (new - old) + DREAD / (old + 1.0) - DREAD / (new + 1.0)
        };
        worth.clamp(-ENDING / 2.0, ENDING / 2.0)
    }
}

/// Adds the counters of a proviso that brings an ending when it `holds`, or when it fails.
fn gather(proviso: &Proviso, holds: bool, wins: bool, stakes: &mut Vec<Stake>) {
    match *proviso {
        Proviso::Counter { ref id, from, to } => {
            add(
                Stake { counter: id.id(), span: Span { from, to }, is_inside: holds, wins },
                stakes,
            );
        }
        Proviso::Not(ref inner) => gather(inner, !holds, wins, stakes),
        Proviso::All(ref parts) | Proviso::Any(ref parts) => {
            parts.iter().for_each(|part| gather(part, holds, wins, stakes));
        }
        _ => {}
    }
}

fn add(stake: Stake, stakes: &mut Vec<Stake>) {
    if !stakes.contains(&stake) {
        stakes.push(stake);
    }
}
