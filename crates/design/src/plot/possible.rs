//! Whether provisos can ever hold, going by the values that counters can come to.

use std::collections::{BTreeMap, BTreeSet};

use engine::Rules;
use engine::pack::{Amount, Counter, Effect, Id, MOST_HEROES, Proviso, Span};

use super::uses::Use;

/// Beyond this many, the remaining numbers are taken to have any value in each proviso.
const MOST_CASES: usize = 64;

/// A number that provisos ask about, and that is the same for all which are asked at one moment.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Number {
    Counter(usize),
    Difficulty,
    Heroes,
}

/// The least and the most.
pub(crate) type Bounds = (i32, i32);
/// Narrower bounds for some numbers. A later entry replaces an earlier one.
pub(crate) type Known = [(Number, Bounds)];

pub(crate) struct Possible<'a> {
    rules: &'a Rules,
    counters: Vec<Bounds>,
}

impl<'a> Possible<'a> {
    pub fn new(rules: &'a Rules, uses: &[Use]) -> Self {
        let starts = |(id, counter): (Id<Counter>, &Counter)| {
            let starts = (rules.difficulties.iter())
                .map(|difficulty| difficulty.counters.get(id).copied().unwrap_or(counter.start));
            (starts.clone().min().unwrap_or(counter.start), starts.max().unwrap_or(counter.start))
        };
        let mut counters: Vec<Bounds> = Id::each(&rules.counters).map(starts).collect();
        for used in uses {
            let Effect::Count { counter, by, set } = used.effect else { continue };
            let (bounds, max) = (&mut counters[counter.id().index()], rules[counter.id()].max);
            let (least, most) =
                match [by, set].map(|amount| amount.as_ref().and_then(Amount::fixed)) {
                    [_, Some(value)] => (value.clamp(0, max), value.clamp(0, max)),
                    [Some(0), _] => *bounds,
                    [Some(1..), _] => (max, max),
                    [Some(_), _] => (0, 0),
                    [None, None] => (0, max),
                };
            *bounds = (bounds.0.min(least), bounds.1.max(most));
        }
        Self { rules, counters }
    }

    /// The values that `counter` can come to.
    pub fn counter(&self, counter: Id<Counter>) -> Bounds {
        self.counters[counter.index()]
    }

    /// What is sure of the counters once `effects` have run.
    pub fn after<'e>(&self, effects: impl Iterator<Item = &'e Effect>) -> Vec<(Number, Bounds)> {
        let mut known = Vec::new();
        for effect in effects {
            match effect {
                Effect::Count { counter, by, set } => {
                    let number = Number::Counter(counter.id().index());
                    let (least, most) = self.bounds(number, &known);
                    let held = |value: i32| value.clamp(0, self.rules[counter.id()].max);
                    let fixed = [by, set].map(|amount| amount.as_ref().and_then(Amount::fixed));
                    let bounds = match fixed {
                        [_, Some(value)] => (held(value), held(value)),
                        [Some(by), _] => (held(least + by), held(most + by)),
                        [None, None] => self.counter(counter.id()),
                    };
                    known.push((number, bounds));
                }
                // What is written inside it may change any of them, or not.
                _ if !effect.lists().is_empty() => known.clear(),
                _ => {}
            }
        }
        known
    }

    pub fn can_hold(&self, proviso: &Proviso) -> bool {
        self.can_be_at_once(&[(proviso, true)], &[])
    }

    /// Whether each proviso can have the truth that is given with it, all at one moment.
    pub fn can_be_at_once(&self, wanted: &[(&Proviso, bool)], known: &Known) -> bool {
        // Between two of these values, no proviso changes.
        let mut steps: BTreeMap<Number, BTreeSet<i32>> = BTreeMap::new();
        for (proviso, _) in wanted {
            proviso.walk(&mut |part| {
                let Some((number, span)) = asked(part) else { return };
                let (least, most) = self.bounds(number, known);
                let values = [Some(least), span.from, span.to.map(|to| to + 1)];
                let values = values.into_iter().flatten();
                let values = values.filter(|value| (least..=most).contains(value));
                steps.entry(number).or_default().extend(values);
            });
        }
        let mut cases = vec![known.to_vec()];
        for (number, values) in steps {
            if cases.len() * values.len() <= MOST_CASES {
                let with = |value: &i32| {
                    let entry = [(number, (*value, *value))];
                    cases.iter().map(move |case| [&case[..], &entry].concat())
                };
                cases = values.iter().flat_map(with).collect();
            }
        }
        (cases.iter())
            .any(|case| wanted.iter().all(|(proviso, truth)| self.can_be(proviso, *truth, case)))
    }

    fn can_be(&self, proviso: &Proviso, truth: bool, known: &Known) -> bool {
        if let Some((number, span)) = asked(proviso) {
            let (least, most) = self.bounds(number, known);
            return if truth {
                span.from.unwrap_or(least).max(least) <= span.to.unwrap_or(most).min(most)
            } else {
                !span.holds(least) || !span.holds(most)
            };
        }
        let part_can = |part: &Proviso| self.can_be(part, truth, known);
        match (proviso, truth) {
            (Proviso::Not(inner), _) => self.can_be(inner, !truth, known),
            (Proviso::Target(inner), true) => part_can(inner),
            (Proviso::All(parts), true) | (Proviso::Any(parts), false) => {
                parts.iter().all(part_can)
            }
            (Proviso::All(parts), false) | (Proviso::Any(parts), true) => {
                parts.iter().any(part_can)
            }
            (Proviso::Round { first: 0, every: 0 }, true) => false,
            // The rest depends on how the game goes.
            _ => true,
        }
    }

    fn bounds(&self, number: Number, known: &Known) -> Bounds {
        let known = known.iter().rfind(|(other, _)| *other == number);
        known.map(|(_, bounds)| *bounds).unwrap_or_else(|| match number {
            Number::Counter(counter) => self.counters[counter],
            Number::Difficulty => (0, self.rules.difficulties.len() as i32 - 1),
            Number::Heroes => (1, MOST_HEROES as i32),
        })
    }
}

/// The number that `proviso` is about, and the values for which it holds.
fn asked(proviso: &Proviso) -> Option<(Number, Span)> {
    match *proviso {
        Proviso::Counter { ref id, from, to } => {
            Some((Number::Counter(id.id().index()), Span { from, to }))
        }
        Proviso::Difficulty(ref difficulty) => {
            let index = Some(difficulty.id().index() as i32);
            Some((Number::Difficulty, Span { from: index, to: index }))
        }
        Proviso::Heroes(span) => Some((Number::Heroes, span)),
        _ => None,
    }
}
