//! A guess at what changes do together, from what each was measured to do alone.
//!
//! Their effects are taken to add up on the scale of log odds. The guess only picks which recipes
//! are played next, and nothing is offered on its word.

use std::collections::{BTreeMap, BTreeSet};

use super::brief::Brief;
use super::changes::Change;

/// How many recipes of each length are built on.
const BEAM: usize = 40;
/// The distance that a recipe of the most changes allowed must make up for.
const PRICE_OF_SIZE: f64 = 0.9;

/// Some changes, by their positions, in order.
pub(super) type Recipe = Vec<usize>;

pub(super) struct Model<'a> {
    pub brief: &'a Brief,
    pub changes: &'a [Change],
    /// For each change that can be made, what it adds to the log odds of each target.
    pub effects: &'a [Option<Vec<f64>>],
}

/// It stays finite for a rate of 0 or 1.
pub(super) fn log_odds(rate: f64) -> f64 {
    ((rate + 0.004) / (1.004 - rate)).ln()
}

fn rate(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// `recipe` without `change` if it has it. Otherwise with it, in place of any change to its place.
pub(super) fn toggled(changes: &[Change], recipe: &[usize], change: usize) -> Recipe {
    let clashes = |other: usize| {
        other == change
            || changes[other].place.is_some() && changes[other].place == changes[change].place
    };
    let mut next: Recipe = recipe.iter().copied().filter(|other| !clashes(*other)).collect();
    if !recipe.contains(&change) {
        next.insert(next.partition_point(|other| *other < change), change);
    }
    next
}

impl Model<'_> {
    pub fn size(&self, recipe: &[usize]) -> f64 {
        recipe.iter().map(|change| self.changes[*change].size).sum()
    }

    /// Lower is better.
    pub fn score(&self, recipe: &[usize], rates: &[f64]) -> f64 {
        self.brief.distance(rates)
            + PRICE_OF_SIZE * self.size(recipe) / self.brief.most_edits as f64
    }

    /// The `count` most promising recipes of up to `length` changes that have not been `tried`.
    pub fn proposals(
        &self,
        tried: &BTreeMap<Recipe, Vec<f64>>,
        length: usize,
        count: usize,
    ) -> Vec<Recipe> {
        let mut seen: BTreeSet<Recipe> = tried.keys().cloned().collect();
        let mut beam: Vec<_> = tried
            .iter()
            .map(|(recipe, rates)| (self.score(recipe, rates), recipe.clone(), rates.clone()))
            .collect();
        let mut found = Vec::new();
        for _ in 0..length {
            beam.sort_by(|one, other| one.0.total_cmp(&other.0));
            let mut next = Vec::new();
            for (_, recipe, rates) in beam.iter().take(BEAM) {
                let odds: Vec<f64> = rates.iter().copied().map(log_odds).collect();
                for change in
                    (0..self.changes.len()).filter(|change| self.effects[*change].is_some())
                {
                    let other = toggled(self.changes, recipe, change);
                    if other.len() <= length && seen.insert(other.clone()) {
                        let rates = self.guess(recipe, &odds, &other);
                        next.push((self.score(&other, &rates), other, rates));
                    }
                }
            }
            found.extend(next.iter().map(|(score, recipe, _)| (*score, recipe.clone())));
            beam = next;
        }
        found.sort_by(|one, other| one.0.total_cmp(&other.0));
        found.into_iter().take(count).map(|(_, recipe)| recipe).collect()
    }

    /// The rates of `other`, from the log `odds` of `known`.
    fn guess(&self, known: &[usize], odds: &[f64], other: &[usize]) -> Vec<f64> {
        let sum = |recipe: &[usize], target: usize| -> f64 {
            recipe.iter().filter_map(|change| Some(self.effects[*change].as_ref()?[target])).sum()
        };
        odds.iter()
            .enumerate()
            .map(|(target, odds)| rate(odds - sum(known, target) + sum(other, target)))
            .collect()
    }
}
