//! The one source of luck.

use rand::distr::uniform::{UniformInt, UniformSampler};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::pack::{Id, Role, RollTable};

/// What a pick is for. Each has its own run of luck, so that changing one choice after an undo
/// does not change the die or the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// The enemies' die.
    Die,
    /// The draws from one role's deck.
    Deck(Id<Role>),
    /// The choice among targets, and among equally capable heroes.
    Target,
    /// The rows of tables.
    Table,
    /// The percentile dice of encounters.
    Check,
    /// The tests of abilities.
    HeroDie,
    /// The options of patterns.
    Pattern,
}

impl Stream {
    /// Saves hold positions by this number, so a stream never changes its own.
    fn number(self) -> usize {
        const FIRST_DECK: usize = 6;
        match self {
            Stream::Die => 0,
            Stream::Target => 1,
            Stream::Table => 2,
            Stream::Check => 3,
            Stream::HeroDie => 4,
            Stream::Pattern => 5,
            Stream::Deck(role) => FIRST_DECK + role.index(),
        }
    }
}

/// The weights of a pick. Their sum is never 0.
#[derive(Clone, Copy, Debug)]
pub enum Weights<'a> {
    /// This many outcomes, all as likely.
    Even(usize),
    /// One weight for each outcome.
    Listed(&'a [u32]),
    /// `outcomes` that are all as likely, of which the rules ask only whether one is `below` a
    /// mark. Exact odds then need two branches and not all of them.
    Split {
        /// How many outcomes there are.
        outcomes: usize,
        /// How many of them are on the near side.
        below: usize,
    },
}

/// Picks an index from whole-number weights. All luck in the rules is this one call.
pub trait Chance {
    /// The index of the outcome that happens.
    fn pick(&mut self, stream: Stream, weights: Weights<'_>) -> usize;

    /// The row of `table` that is rolled. Exact odds need the table, to see a row that rolls again.
    fn pick_row(&mut self, _table: Id<RollTable>, weights: &[u32]) -> usize {
        self.pick(Stream::Table, Weights::Listed(weights))
    }

    /// One of several figures, where the choice changes only a name in the log. Exact odds need not
    /// branch on it.
    fn pick_name(&mut self, rates: &[u32]) -> usize {
        self.pick(Stream::Target, Weights::Listed(rates))
    }
}

/// The luck of a game in play: the nth pick of a stream depends only on the seed and on n.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    /// The seed, mixed. Otherwise neighbouring seeds would give the same picks in another order.
    base: u64,
    positions: Vec<u32>,
}

impl Dice {
    /// Dice that have not been rolled yet.
    pub fn new(seed: u64) -> Self {
        Self::resume(seed, Vec::new())
    }

    pub(crate) fn resume(seed: u64, positions: Vec<u32>) -> Self {
        Self { base: Xoshiro128PlusPlus::seed_from_u64(seed).random(), positions }
    }

    /// Becomes [`Dice::new`], and keeps its memory.
    pub fn reseed(&mut self, seed: u64) {
        self.positions.clear();
        self.base = Self::new(seed).base;
    }

    /// Whether any pick has been made.
    pub fn is_used(&self) -> bool {
        !self.positions.is_empty()
    }

    pub(crate) fn into_positions(self) -> Vec<u32> {
        self.positions
    }
}

impl Chance for Dice {
    fn pick(&mut self, stream: Stream, weights: Weights<'_>) -> usize {
        let number = stream.number();
        if self.positions.len() <= number {
            self.positions.resize(number + 1, 0);
        }
        let position = self.positions[number];
        self.positions[number] = position.wrapping_add(1);

        let turn = (number as u64) << 32 | u64::from(position);
        let mut luck = Xoshiro128PlusPlus::seed_from_u64(self.base ^ turn);
        let total = match weights {
            Weights::Even(outcomes) | Weights::Split { outcomes, .. } => outcomes as u32,
            Weights::Listed(weights) => {
                weights.iter().fold(0, |sum, weight| weight.saturating_add(sum))
            }
        };
        // As `random_range`, but it is inlined, which drops the steps of `luck` that are never used.
        let point = UniformInt::<u32>::sample_single(0, total, &mut luck).unwrap_or(0);
        let Weights::Listed(weights) = weights else { return point as usize };
        // Counting them all beats stopping early, at a place that cannot be predicted.
        let mut reached = 0;
        let passed = weights.iter().filter(|weight| {
            reached = weight.saturating_add(reached);
            reached <= point
        });
        passed.count()
    }
}

/// An exact chance: so many ways out of so many. It is kept unreduced, as "3/12 cards".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The outcomes that count.
    pub ways: u64,
    /// All outcomes.
    pub out_of: u64,
}

impl Odds {
    /// The nearest whole percentage, except that only certainties read 0 or 100.
    pub fn percent(self) -> u64 {
        if self.ways == 0 {
            0
        } else if self.ways >= self.out_of {
            100
        } else {
            ((self.ways * 200 + self.out_of) / (self.out_of * 2)).clamp(1, 99)
        }
    }
}
