//! A chance that is known exactly, or from samples.

use std::fmt;

use engine::json;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use words::{percent, t};

/// A chance in its lowest terms.
pub type Fraction = num_rational::Ratio<u128>;

/// A normal distribution has 95% of its weight within this many standard deviations.
pub(super) const Z: f64 = 1.959_964;

/// How likely something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Likelihood {
    /// Every branch was walked.
    Exact(Fraction),
    /// It happened `times` in `trials`.
    Sampled {
        /// How often it happened.
        times: u64,
        /// How often it could have.
        trials: u64,
    },
}

impl Likelihood {
    /// From 0 to 1.
    pub fn value(self) -> f64 {
        match self {
            Likelihood::Exact(chance) => *chance.numer() as f64 / *chance.denom() as f64,
            Likelihood::Sampled { times, trials } => times as f64 / trials.max(1) as f64,
        }
    }

    /// Wilson's 95% interval. An exact chance has none.
    pub fn interval(self) -> Option<(f64, f64)> {
        let Likelihood::Sampled { trials, .. } = self else { return None };
        let (rate, trials) = (self.value(), trials.max(1) as f64);
        let pull = Z * Z / trials;
        let spread = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
        let end = |spread: f64| ((rate + pull / 2.0 + spread) / (1.0 + pull)).clamp(0.0, 1.0);
        // Rounding must not leave a rate of 0 or 1 outside its own interval.
        Some((end(-spread).min(rate), end(spread).max(rate)))
    }

    /// The chance of outcome `least` or any later one.
    pub(super) fn of_any(outcomes: &[Likelihood], least: usize) -> Self {
        let none = match outcomes.first() {
            Some(&Likelihood::Sampled { trials, .. }) => Likelihood::Sampled { times: 0, trials },
            _ => Likelihood::Exact(Fraction::from_integer(0)),
        };
        outcomes.iter().skip(least).fold(none, |sum, more| match (sum, *more) {
            (Likelihood::Exact(sum), Likelihood::Exact(more)) => Likelihood::Exact(sum + more),
            (Likelihood::Sampled { times, trials }, Likelihood::Sampled { times: more, .. }) => {
                Likelihood::Sampled { times: times + more, trials }
            }
            _ => sum,
        })
    }

    /// A fraction as text or, if it was sampled, an object with its interval.
    pub fn json(self) -> Value {
        let (Likelihood::Sampled { trials, .. }, Some((low, high))) = (self, self.interval())
        else {
            return self.basis().as_str().into();
        };
        json::object([
            ("estimate", json::number(self.value())),
            ("interval", Value::from_iter([low, high].map(json::number))),
            ("samples", json::number(trials as f64)),
        ])
    }

    /// The games and the wins that a win rate comes from, with its interval.
    pub(crate) fn counts_json(self) -> Value {
        let Likelihood::Sampled { times, trials } = self else { return self.json() };
        let interval = self.interval().filter(|_| trials > 0);
        let interval = interval.map(|(low, high)| Value::from_iter([low, high].map(json::number)));
        json::object([
            ("games", trials.into()),
            ("won", times.into()),
            ("interval", interval.into()),
        ])
    }

    /// "339/1600", or the interval and the number of samples.
    pub fn basis(self) -> String {
        let (low, high) = self.interval().unwrap_or_default();
        match self {
            Likelihood::Exact(chance) => format!("{}/{}", chance.numer(), chance.denom()),
            Likelihood::Sampled { trials, .. } => {
                t!("ui-chance-samples", low = percent(low), high = percent(high), count = trials)
            }
        }
    }
}

impl fmt::Display for Likelihood {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chance = percent(self.value());
        f.write_str(&match self {
            Likelihood::Exact(_) => chance,
            Likelihood::Sampled { .. } => t!("ui-chance-about", chance = chance),
        })
    }
}
