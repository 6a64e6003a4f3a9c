//! Luck that goes every way in turn.

use engine::chance::{Chance, Stream, Weights};
use engine::game::Game;
use engine::pack::{Draw, Effect, Id, Proviso, RollTable, Row, Rules};

use crate::likelihood::Fraction;

/// One way through some picks. It repeats the picks that it has, then takes first ones.
pub(crate) struct Path<'a> {
    rules: &'a Rules,
    /// The map answers for the players who is where.
    has_map: bool,
    forks: Vec<Fork>,
    passed: usize,
}

struct Fork {
    /// Each pick that can happen, with its weight.
    ways: Vec<(usize, u32)>,
    total: u64,
    taken: usize,
}

impl Fork {
    fn weight(&self) -> u32 {
        self.ways[self.taken].1
    }
}

impl<'a> Path<'a> {
    pub fn new(rules: &'a Rules, game: &Game) -> Self {
        Self { rules, has_map: game.map(rules).is_some(), forks: Vec::new(), passed: 0 }
    }

    /// The chance of this way, if a fraction holds it.
    pub fn chance(&self) -> Option<Fraction> {
        let (mut ways, mut out_of) = (1u128, 1u128);
        for fork in self.choices() {
            ways = ways.checked_mul(fork.weight().into())?;
            out_of = out_of.checked_mul(fork.total.into())?;
        }
        Some(Fraction::new(ways, out_of))
    }

    /// The same, roughly.
    pub fn share(&self) -> f64 {
        self.choices().map(|fork| f64::from(fork.weight()) / fork.total as f64).product()
    }

    /// How many ways there are, if all fork as this one does.
    pub fn width(&self) -> u64 {
        self.choices().fold(1, |width, fork| width.saturating_mul(fork.ways.len() as u64))
    }

    fn choices(&self) -> impl Iterator<Item = &Fork> {
        self.forks.iter().filter(|fork| fork.ways.len() > 1)
    }

    /// Turns to the next way through. After the last it says no, and is ready to start again.
    pub fn advance(&mut self) -> bool {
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

impl Chance for Path<'_> {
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
            let total = ways.iter().map(|(_, weight)| u64::from(*weight)).sum();
            self.forks.push(Fork { ways, total, taken: 0 });
        }
        let fork = &self.forks[self.passed];
        self.passed += 1;
        fork.ways[fork.taken].0
    }

    fn pick_name(&mut self, _: &[u32]) -> usize {
        0
    }

    /// Rolling again until another row comes up is one roll among those others. That is not so if the
    /// next roll has other weights: in a deck, or where each roll asks the players anew.
    fn pick_row(&mut self, table: Id<RollTable>, weights: &[u32]) -> usize {
        let RollTable { draw, rows, .. } = &self.rules[table];
        if *draw == Draw::Deck || (!self.has_map && rows.iter().any(turns_on_a_place)) {
            return self.pick(Stream::Table, Weights::Listed(weights));
        }
        let rows = rows.iter().zip(weights);
        let others: Vec<u32> = rows
            .map(|(row, weight)| if only_rolls_again(self.rules, table, row) { 0 } else { *weight })
            .collect();
        let has_way_out = others.iter().any(|weight| *weight > 0);
        self.pick(Stream::Table, Weights::Listed(if has_way_out { &others } else { weights }))
    }
}

fn turns_on_a_place(row: &Row) -> bool {
    row.only_if.as_ref().is_some_and(Proviso::is_about_a_place)
}

/// Whether `row` does nothing but roll once more on its own table. Words change nothing.
fn only_rolls_again(rules: &Rules, own: Id<RollTable>, row: &Row) -> bool {
    let effects = rules.effects(row.effects.id()).iter();
    let mut deeds = effects.filter(|effect| !matches!(effect, Effect::Say { .. }));
    matches!((deeds.next(), deeds.next()), (Some(Effect::RollTable { table }), None) if table.id() == own)
}
