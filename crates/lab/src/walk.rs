//! Exact odds with no rules of their own: the rules are played down every branch of their luck.

use std::hash::Hash;

use engine::Refusal;
use engine::chance::{Chance, Dice, Stream, Weights};
use fnv::FnvHashMap;
use num_traits::{CheckedAdd, CheckedMul, Zero};

use crate::likelihood::{Fraction, Likelihood};

/// How much work an answer may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// With more branches than this, the answer is sampled.
    pub branches: u64,
    /// How many samples are taken then.
    pub samples: u64,
}

impl Effort {
    /// For a screen that the players are waiting on.
    pub const QUICK: Self = Self { branches: 25_000, samples: 2_000 };
    /// For the Lab.
    pub const THOROUGH: Self = Self { branches: 400_000, samples: 40_000 };
}

/// Plays a state one stage further, and gives its outcome, a small number, once it has one.
pub(super) type Stage<'a, S> =
    &'a dyn Fn(&mut S, &mut dyn Chance) -> Result<Option<usize>, Refusal>;

/// The chance of each outcome from 0 up to the highest that can happen.
pub(super) fn outcomes<S: Clone + Eq + Hash>(
    start: &S,
    stage: Stage<S>,
    effort: Effort,
) -> Result<Vec<Likelihood>, Refusal> {
    if let Some(exact) = walk(start, stage, effort.branches) {
        return Ok(exact?.into_iter().map(Likelihood::Exact).collect());
    }
    // With no samples there would be no outcomes, which reads as an exact 0.
    let (mut counts, trials) = (Vec::new(), effort.samples.max(1));
    for seed in 0..trials {
        let (mut state, mut dice) = (start.clone(), Dice::new(seed));
        let outcome = loop {
            if let Some(outcome) = stage(&mut state, &mut dice)? {
                break outcome;
            }
        };
        counts.resize(counts.len().max(outcome + 1), 0);
        counts[outcome] += 1;
    }
    Ok(counts.into_iter().map(|times| Likelihood::Sampled { times, trials }).collect())
}

/// Equal states are merged after each stage. None if the branches or a fraction grow too large.
fn walk<S: Clone + Eq + Hash>(
    start: &S,
    stage: Stage<S>,
    mut branches: u64,
) -> Option<Result<Vec<Fraction>, Refusal>> {
    let mut outcomes = Vec::new();
    let mut states = FnvHashMap::from_iter([(start.clone(), Fraction::from_integer(1))]);
    while !states.is_empty() {
        let mut unplayed = states.len();
        for (state, reached) in std::mem::take(&mut states) {
            // Each state takes a branch at least, so a walk that is too long is known early.
            if (unplayed + states.len()) as u64 > branches {
                return None;
            }
            unplayed -= 1;
            let mut path = Path::default();
            loop {
                branches = branches.checked_sub(1)?;
                let mut next = state.clone();
                let total = match stage(&mut next, &mut path) {
                    Err(refusal) => return Some(Err(refusal)),
                    Ok(None) => states.entry(next).or_insert_with(Fraction::zero),
                    Ok(Some(outcome)) => {
                        outcomes.resize(outcomes.len().max(outcome + 1), Fraction::zero());
                        &mut outcomes[outcome]
                    }
                };
                *total = total.checked_add(&reached.checked_mul(&path.chance()?)?)?;
                if !path.advance() {
                    break;
                }
            }
        }
    }
    // Callers add these up, so every such sum must fit too.
    outcomes.iter().try_fold(1u128, |common, chance| {
        (common / num_integer::gcd(common, *chance.denom())).checked_mul(*chance.denom())
    })?;
    Some(Ok(outcomes))
}

/// One way through the picks of a stage. It repeats the picks that it has, then takes first ones.
#[derive(Default)]
struct Path {
    forks: Vec<Fork>,
    passed: usize,
}

struct Fork {
    /// Each pick that can happen, with its weight.
    ways: Vec<(usize, u32)>,
    taken: usize,
}

impl Path {
    fn chance(&self) -> Option<Fraction> {
        let (mut ways, mut out_of) = (1u128, 1u128);
        for fork in &self.forks {
            ways = ways.checked_mul(fork.ways[fork.taken].1.into())?;
            out_of = out_of
                .checked_mul(fork.ways.iter().map(|(_, weight)| u128::from(*weight)).sum())?;
        }
        Some(Fraction::new(ways, out_of))
    }

    /// Turns to the next way through, if there is one.
    fn advance(&mut self) -> bool {
        self.passed = 0;
        while let Some(fork) = self.forks.last_mut() {
            fork.taken += 1;
            if fork.taken < fork.ways.len() {
                return true;
            }
            self.forks.pop();
        }
        false
    }
}

impl Chance for Path {
    fn pick(&mut self, _: Stream, weights: Weights<'_>) -> usize {
        if self.passed == self.forks.len() {
            let mut ways: Vec<(usize, u32)> = match weights {
                Weights::Even(outcomes) => (0..outcomes).map(|pick| (pick, 1)).collect(),
                Weights::Listed(weights) => weights.iter().copied().enumerate().collect(),
                Weights::Split { outcomes, below } => {
                    vec![(0, below as u32), (below, (outcomes - below) as u32)]
                }
            };
            ways.retain(|(_, weight)| *weight > 0);
            self.forks.push(Fork { ways, taken: 0 });
        }
        let fork = &self.forks[self.passed];
        self.passed += 1;
        fork.ways[fork.taken].0
    }
}
