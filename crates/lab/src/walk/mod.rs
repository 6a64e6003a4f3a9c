//! Exact odds with no rules of their own: the rules are played down every branch of their luck.

mod path;
mod state;

use std::hash::Hash;

use engine::chance::{Chance, Dice};
use engine::{Game, Refusal, Rules};
use indexmap::IndexMap;
use num_traits::{CheckedAdd, CheckedMul, Zero};
use rustc_hash::FxBuildHasher;

pub(crate) use self::path::Path;
use self::state::{Bench, State};
use crate::likelihood::{Fraction, Likelihood};

/// When the games that a walk holds come to more bytes than this, the answer is sampled.
const MOST_BYTES: u64 = 64_000_000;
/// A loop that takes luck with more ways than this to reach is only a long run of "roll again", or of
/// options that lead back.
const WIDEST_LOOP: u64 = 1 << 32;
/// After this many states of a stage, the rest are taken to branch as they did.
const FAIR_SAMPLE: u64 = 50;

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
    pub const THOROUGH: Self = Self { branches: 100_000, samples: 40_000 };
}

/// Plays a game one stage further, with the question's own notes, and gives its outcome, a small
/// number, once it has one.
pub(super) type Stage<'a, T> =
    &'a dyn Fn(&mut Game, &mut T, &mut dyn Chance) -> Result<Option<usize>, Refusal>;

/// The states of one stage with the chance of each. They keep their order, so that every machine
/// gives up on the same walks.
type States<T> = IndexMap<State<T>, Fraction, FxBuildHasher>;

/// The chance of each outcome from 0 up to the highest that can happen. `game` has all its decks.
pub(super) fn outcomes<T: Copy + Eq + Hash>(
    rules: &Rules,
    game: &Game,
    notes: T,
    stage: Stage<T>,
    effort: Effort,
) -> Result<Vec<Likelihood>, Refusal> {
    let mut bench = Bench::new(game, notes);
    let start = bench.unload().clone();
    if let Some(exact) = walk(rules, &mut bench, &start, stage, effort.branches) {
        return Ok(exact?.into_iter().map(Likelihood::Exact).collect());
    }
    // With no samples there would be no outcomes, which reads as an exact 0.
    let (mut counts, trials, mut dice) = (Vec::new(), effort.samples.max(1), Dice::new(0));
    for seed in 0..trials {
        bench.load(&start);
        dice.reseed(seed);
        let outcome = loop {
            if let Some(outcome) = stage(&mut bench.game, &mut bench.notes, &mut dice)? {
                break outcome;
            }
        };
        counts.resize(counts.len().max(outcome + 1), 0);
        counts[outcome] += 1;
    }
    Ok(counts.into_iter().map(|times| Likelihood::Sampled { times, trials }).collect())
}

/// Equal states are merged after each stage. None if the branches, the memory or a fraction grow
/// too large.
fn walk<T: Copy + Eq + Hash>(
    rules: &Rules,
    bench: &mut Bench<T>,
    start: &State<T>,
    stage: Stage<T>,
    mut branches: u64,
) -> Option<Result<Vec<Fraction>, Refusal>> {
    bench.load(start);
    let (mut outcomes, mut path, mut bytes) =
        (Vec::new(), Path::new(rules, &bench.game), start.size());
    let mut states = States::from_iter([(start.clone(), Fraction::from_integer(1))]);
    while !states.is_empty() {
        let (count, allowed) = (states.len() as u64, branches);
        for (played, (state, reached)) in (0..).zip(std::mem::take(&mut states)) {
            // Each state takes a branch at least, so a walk that is too long is known early.
            let each = if played < FAIR_SAMPLE { 1 } else { (allowed - branches) / played };
            if (count - played) * each + states.len() as u64 > branches {
                return None;
            }
            loop {
                branches = branches.checked_sub(1)?;
                bench.load(&state);
                let total = match stage(&mut bench.game, &mut bench.notes, &mut path) {
                    Err(Refusal::Loop { .. } | Refusal::Circle { .. })
                        if path.width() > WIDEST_LOOP =>
                    {
                        return None;
                    }
                    Err(refusal) => return Some(Err(refusal)),
                    Ok(None) => {
                        let next = bench.unload();
                        let at = states.get_index_of(next).unwrap_or_else(|| {
                            bytes += next.size();
                            states.insert_full(next.clone(), Fraction::zero()).0
                        });
                        (bytes <= MOST_BYTES).then_some(&mut states[at])?
                    }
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
            bytes -= state.size();
        }
    }
    // Callers add these up, so every such sum must fit too.
    outcomes.iter().try_fold(1u128, |common, chance| {
        (common / num_integer::gcd(common, *chance.denom())).checked_mul(*chance.denom())
    })?;
    Some(Ok(outcomes))
}
