//! A win rate from few games.

/// What a 95% interval leaves out at each end.
const TAIL: f64 = 0.025;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    pub won: u32,
    pub games: u32,
}

impl Rate {
    pub fn value(self) -> f64 {
        f64::from(self.won) / f64::from(self.games.max(1))
    }

    /// Clopper and Pearson's interval. Wilson's, which the simulator uses, can hold the true rate
    /// much less often than 95% of the time when games are few. This one never does.
    pub fn interval(self) -> (f64, f64) {
        (1.0 - highest(self.games - self.won, self.games), highest(self.won, self.games))
    }
}

/// The highest chance at which as few as `won` wins in `games` are not rarer than [`TAIL`].
fn highest(won: u32, games: u32) -> f64 {
    if won == games {
        return 1.0;
    }
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..40 {
        let middle = (low + high) / 2.0;
        *(if at_most(won, games, middle) > TAIL { &mut low } else { &mut high }) = middle;
    }
    high
}

/// The chance of `won` wins or fewer. It works in logarithms, since the first terms can underflow.
fn at_most(won: u32, games: u32, chance: f64) -> f64 {
    let (win, loss) = (chance.ln(), (1.0 - chance).ln());
    let (mut term, mut sum) = (f64::from(games) * loss, 0.0);
    for wins in 0..=won {
        sum += term.exp();
        term += (f64::from(games - wins) / f64::from(wins + 1)).ln() + win - loss;
    }
    sum
}
