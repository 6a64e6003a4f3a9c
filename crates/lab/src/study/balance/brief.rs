//! What the designer asks the balancer for.

use words::t;

use crate::trial::Experiment;

/// One offer never has more changes than this.
pub const MOST_EDITS: usize = 8;

/// A miss below this counts for little, and one of up to three times this counts most.
const CLOSE: f64 = 0.45;

/// A kind of number that the balancer may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lever {
    Health,
    /// Which enemies take part, and for which parties.
    Counts,
    Rounds,
    Cards,
    /// Those that the scene's enemies start with.
    Cubes,
}

/// "This experiment is to be won about so often."
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub experiment: Experiment,
    /// From 0 to 1, among all trials.
    pub rate: f64,
    /// How far from that is near enough.
    pub within: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    /// They differ only in their party size and their difficulty.
    pub targets: Vec<Target>,
    pub levers: Vec<Lever>,
    /// The most changes that one offer may have.
    pub most_edits: usize,
}

impl Lever {
    pub const ALL: [Lever; 5] =
        [Lever::Health, Lever::Counts, Lever::Rounds, Lever::Cards, Lever::Cubes];

    /// What the command line calls it.
    pub fn name(self) -> &'static str {
        match self {
            Lever::Health => "health",
            Lever::Counts => "counts",
            Lever::Rounds => "rounds",
            Lever::Cards => "cards",
            Lever::Cubes => "cubes",
        }
    }

    pub fn label(self) -> String {
        match self {
            Lever::Health => t!("balance-lever-health"),
            Lever::Counts => t!("balance-lever-counts"),
            Lever::Rounds => t!("balance-lever-rounds"),
            Lever::Cards => t!("balance-lever-cards"),
            Lever::Cubes => t!("balance-lever-cubes"),
        }
    }
}

impl Brief {
    /// How far each of `rates` is from its target, where 1 is only just near enough.
    fn misses(&self, rates: &[f64]) -> impl Iterator<Item = f64> {
        self.targets
            .iter()
            .zip(rates)
            .map(|(target, rate)| (rate - target.rate).abs() / target.within)
    }

    /// A sum, so that mending one miss shows even beside a larger one that cannot be mended.
    pub(super) fn distance(&self, rates: &[f64]) -> f64 {
        self.misses(rates)
            .map(|miss| {
                (miss - CLOSE).max(0.0) + (miss - 2.0 * CLOSE).clamp(0.0, CLOSE) + 0.1 * miss
            })
            .sum()
    }

    pub(super) fn worst_miss(&self, rates: &[f64]) -> f64 {
        self.misses(rates).fold(0.0, f64::max)
    }

    pub(super) fn is_met(&self, rates: &[f64]) -> bool {
        self.worst_miss(rates) <= 1.0 + 1e-9
    }
}
