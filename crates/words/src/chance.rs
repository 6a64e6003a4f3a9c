//! A chance at the table, in whole percents.

use engine::chance::Odds;

use crate::t;

/// "25%", for 3 ways out of 12.
pub fn odds(odds: Odds) -> String {
    t!("rules-percent", number = odds.percent())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    /// From 0 to 1.
    pub share: f64,
    /// Otherwise it comes from samples.
    pub is_exact: bool,
}

/// A sum of many fractions may miss 1 by this much.
const ROUNDING: f64 = 1e-9;

impl Chance {
    /// "41%", or "about 41%".
    pub fn text(self) -> String {
        if self.is_exact {
            self.percent()
        } else {
            t!("rules-chance-about", chance = self.percent())
        }
    }

    /// "41%", or "≈41%".
    pub fn short(self) -> String {
        if self.is_exact {
            self.percent()
        } else {
            t!("rules-chance-about-short", chance = self.percent())
        }
    }

    /// Whether it happens on every branch, or in every sample.
    pub fn is_whole(self) -> bool {
        self.share > 1.0 - ROUNDING
    }

    /// Only what cannot happen reads 0, and only what must happen reads 100.
    fn percent(self) -> String {
        let least = u32::from(self.share > 0.0);
        let most = if self.is_whole() { 100 } else { 99 };
        t!("rules-percent", number = ((self.share * 100.0).round() as u32).clamp(least, most))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainties_read_0_or_100_and_a_sample_says_so() {
        let exact = [0.0, 0.001, 0.414, 0.999, 1.0 - 1e-12]
            .map(|share| Chance { share, is_exact: true }.text());
        assert_eq!(exact, ["0%", "1%", "41%", "99%", "100%"]);
        let sampled = Chance { share: 0.414, is_exact: false };
        assert_eq!([sampled.text(), sampled.short()], ["about 41%", "≈41%"]);
    }
}
