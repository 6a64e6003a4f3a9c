//! The search for the smallest edits that bring a scene to a win rate.
//!
//! Each single change is played briefly. The most promising, alone and together, are played for
//! longer, and the best of those are confirmed on seeds that the search has not seen. If none holds,
//! the search starts again from the nearest.

mod brief;
mod changes;
mod counts;
mod model;
mod verdict;

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::{Refusal, Rules};
use serde_json::Value;
use words::t;

pub use self::brief::{Brief, Lever, MOST_EDITS, Target};
use self::changes::Change;
use self::model::{Model, Recipe, log_odds, toggled};
use super::survey::Survey;
use super::{Offers, Progress, Study};
use crate::edit::Edit;
use crate::finding::Finding;
use crate::job::{Answer, Job};
use crate::policy::usual_trials;
use crate::sample::{Sample, Variant};
use crate::trial::Experiment;

/// For each target: the trials of a single change, of a promising recipe, and of a confirmation.
const BRIEF_TRIALS: u32 = 150;
const LONGER_TRIALS: u32 = 600;
const FRESH_TRIALS: u32 = 2_000;
/// How many recipes are played for longer at a time, and how many such rounds there are.
const PROPOSALS: usize = 14;
const ROUNDS: usize = 4;
const FINALISTS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Unbegun,
    /// The pack as it is.
    Measure,
    /// Each change, added to the anchor or taken from it.
    Screen,
    Try(usize),
    Confirm,
    Done,
}

pub struct Balance {
    rules: Arc<Rules>,
    brief: Brief,
    changes: Vec<Change>,
    stage: Stage,
    /// The stage's games, with the recipe of each variant.
    survey: Survey,
    recipes: Vec<Recipe>,
    /// How many times the search has started again, and from which recipe.
    pass: u32,
    anchor: Recipe,
    effects: Vec<Option<Vec<f64>>>,
    /// The rates of the recipes that were played for longer.
    tried: BTreeMap<Recipe, Vec<f64>>,
    /// The pack as it is, with a sample for each target.
    now: Vec<Sample>,
    confirmed: Vec<(Recipe, Vec<Sample>)>,
}

fn rates(samples: &[Sample]) -> Vec<f64> {
    samples.iter().map(|sample| sample.share_won().value()).collect()
}

impl Balance {
    /// # Errors
    /// If the brief has no target, or allows no change.
    pub fn new(rules: Arc<Rules>, brief: Brief) -> Result<Self, String> {
        if brief.targets.is_empty() || brief.levers.is_empty() {
            return Err(t!("balance-no-levers"));
        }
        let changes = changes::all(&rules, &brief);
        Ok(Self {
            effects: vec![None; changes.len()],
            rules,
            brief,
            changes,
            stage: Stage::Unbegun,
            survey: Survey::default(),
            recipes: Vec::new(),
            pass: 0,
            anchor: Recipe::new(),
            tried: BTreeMap::new(),
            now: Vec::new(),
            confirmed: Vec::new(),
        })
    }

    fn model(&self) -> Model<'_> {
        Model { brief: &self.brief, changes: &self.changes, effects: &self.effects }
    }

    fn edits(&self, recipe: &[usize]) -> Vec<Edit> {
        recipe.iter().flat_map(|change| self.changes[*change].edits.clone()).collect()
    }

    /// The targets whose games may differ between `recipe` and the anchor.
    fn reached(&self, recipe: &[usize]) -> Vec<usize> {
        let differences = || {
            recipe
                .iter()
                .chain(&self.anchor)
                .filter(|change| recipe.contains(change) != self.anchor.contains(change))
        };
        // A brief look passes over the games that a change cannot touch.
        let is_brief = self.stage == Stage::Screen && recipe != self.anchor;
        (0..self.brief.targets.len())
            .filter(|target| {
                !is_brief || differences().any(|change| self.changes[*change].reaches[*target])
            })
            .collect()
    }

    fn begin(&mut self, stage: Stage, recipes: Vec<Recipe>) {
        self.stage = stage;
        let (trials, seeds_on) = match stage {
            Stage::Measure => (FRESH_TRIALS, 1),
            Stage::Screen => (BRIEF_TRIALS, 0),
            Stage::Try(_) => (LONGER_TRIALS, 0),
            Stage::Confirm | Stage::Unbegun | Stage::Done => (FRESH_TRIALS, 2 + self.pass),
        };
        let variant = |recipe: &Recipe| {
            let experiments = self.reached(recipe).into_iter().map(|target| {
                let own = &self.brief.targets[target].experiment;
                Experiment { seed: own.seed.wrapping_add(seeds_on), ..own.clone() }
            });
            Variant::new(self.edits(recipe), experiments.collect())
        };
        let trials = usual_trials(self.brief.targets[0].experiment.policy, trials);
        self.survey = Survey::new(recipes.iter().map(variant).collect(), trials);
        self.recipes = recipes;
    }

    /// The stage's recipes with their samples, but for those that break the pack or overfill the board.
    fn results(&self) -> Vec<(Recipe, Vec<Sample>)> {
        let results = self.recipes.iter().enumerate().filter_map(|(at, recipe)| {
            let samples = self.survey.whole_samples(at)?;
            let is_crowded = |(target, sample): (usize, &Sample)| {
                sample.is_crowded && self.now.get(target).is_some_and(|now| !now.is_crowded)
            };
            (!self.reached(recipe).into_iter().zip(samples).any(is_crowded))
                .then(|| (recipe.clone(), samples.to_vec()))
        });
        results.collect()
    }

    fn screen(&mut self) {
        let neighbours =
            (0..self.changes.len()).map(|change| toggled(&self.changes, &self.anchor, change));
        self.begin(Stage::Screen, [self.anchor.clone()].into_iter().chain(neighbours).collect());
    }

    fn learn_effects(&mut self) {
        let results: BTreeMap<Recipe, Vec<Sample>> = self.results().into_iter().collect();
        let Some(anchor) = results.get(&self.anchor).map(|samples| rates(samples)) else { return };
        let shift = |change| {
            let recipe = toggled(&self.changes, &self.anchor, change);
            let mut shift = vec![0.0; anchor.len()];
            for (target, rate) in
                self.reached(&recipe).into_iter().zip(rates(results.get(&recipe)?))
            {
                shift[target] = log_odds(rate) - log_odds(anchor[target]);
            }
            Some(shift)
        };
        // A change that took another's place has that one's absence in its shift.
        let effect = |change| {
            let recipe = toggled(&self.changes, &self.anchor, change);
            let mut effect =
                if recipe.contains(&change) { shift(change)? } else { vec![0.0; anchor.len()] };
            for gone in self.anchor.iter().filter(|gone| !recipe.contains(gone)) {
                effect.iter_mut().zip(shift(*gone)?).for_each(|(effect, shift)| *effect -= shift);
            }
            Some(effect)
        };
        self.effects = (0..self.changes.len()).map(effect).collect();
    }

    fn learn_recipes(&mut self) {
        let results = self.results();
        // What cannot be played is as far off as can be, so that it is not proposed again.
        let hopeless: Vec<f64> = self
            .brief
            .targets
            .iter()
            .map(|target| if target.rate < 0.5 { 1.0 } else { 0.0 })
            .collect();
        self.tried.extend(self.recipes.iter().map(|recipe| (recipe.clone(), hopeless.clone())));
        self.tried.extend(results.iter().map(|(recipe, samples)| (recipe.clone(), rates(samples))));
        let Some(base) = self.tried.get(&Recipe::new()).filter(|_| self.pass == 0) else { return };
        for (recipe, samples) in &results {
            if let [only] = recipe[..] {
                self.effects[only] = Some(
                    rates(samples)
                        .iter()
                        .zip(base)
                        .map(|(rate, base)| log_odds(*rate) - log_odds(*base))
                        .collect(),
                );
            }
        }
    }

    /// The first round of all plays single changes, which may well be enough.
    fn try_round(&mut self, round: usize) {
        let is_first = (self.pass, round) == (0, 0);
        let mut recipes = if is_first {
            let unchanged = BTreeMap::from([(Recipe::new(), rates(&self.now))]);
            self.model().proposals(&unchanged, 1, 2 * PROPOSALS)
        } else {
            self.model().proposals(&self.tried, self.brief.most_edits, PROPOSALS)
        };
        recipes.extend(is_first.then(Recipe::new));
        self.begin(Stage::Try(round), recipes);
    }

    /// The recipes that were tried, the best first.
    fn ranking(&self) -> Vec<(&Recipe, &Vec<f64>)> {
        let mut all: Vec<_> = self.tried.iter().filter(|(recipe, _)| !recipe.is_empty()).collect();
        let score = |(recipe, rates): &(&Recipe, &Vec<f64>)| self.model().score(recipe, rates);
        all.sort_by(|one, other| score(one).total_cmp(&score(other)));
        all
    }

    /// The smallest of those that fit, and then the nearest. None holds a recipe that fits well.
    fn finalists(&self) -> Vec<Recipe> {
        let mut ranking = self.ranking();
        ranking.retain(|(recipe, _)| self.confirmed.iter().all(|(other, _)| other != *recipe));
        ranking.sort_by_key(
            |(recipe, rates)| if self.brief.is_met(rates) { recipe.len() } else { usize::MAX },
        );
        let mut finalists: Vec<(&Recipe, &Vec<f64>)> = Vec::new();
        for (recipe, rates) in ranking {
            let is_padded = |(smaller, rates): &(&Recipe, &Vec<f64>)| {
                self.brief.worst_miss(rates) < 0.7
                    && smaller.iter().all(|change| recipe.contains(change))
            };
            if finalists.len() < FINALISTS && !finalists.iter().any(is_padded) {
                finalists.push((recipe, rates));
            }
        }
        finalists.into_iter().map(|(recipe, _)| recipe.clone()).collect()
    }

    /// Takes in the stage that has ended, and begins the next.
    fn advance(&mut self) {
        match self.stage {
            Stage::Unbegun => self.begin(Stage::Measure, vec![Recipe::new()]),
            Stage::Measure => {
                self.now = self.results().pop().map(|(_, samples)| samples).unwrap_or_default();
                if self.brief.is_met(&rates(&self.now)) {
                    self.stage = Stage::Done
                } else {
                    self.screen()
                }
            }
            Stage::Screen => {
                self.learn_effects();
                self.try_round(0);
            }
            Stage::Try(round) => {
                self.learn_recipes();
                let good =
                    self.tried.values().filter(|rates| self.brief.worst_miss(rates) < 0.6).count();
                if round + 1 < ROUNDS && good < 3 {
                    self.try_round(round + 1)
                } else {
                    self.begin(Stage::Confirm, self.finalists())
                }
            }
            Stage::Confirm => {
                self.confirmed.extend(self.results());
                let is_found =
                    self.confirmed.iter().any(|(_, samples)| self.brief.is_met(&rates(samples)));
                let best = self.ranking().first().map(|(recipe, _)| (*recipe).clone());
                let has_passes = (self.pass as usize) < self.brief.most_edits / 2;
                match best.filter(|best| !is_found && has_passes && *best != self.anchor) {
                    Some(best) => {
                        (self.pass, self.anchor) = (self.pass + 1, best);
                        self.screen();
                    }
                    None => self.stage = Stage::Done,
                }
            }
            Stage::Done => {}
        }
    }
}

impl Study for Balance {
    fn next_stage(&mut self) -> Vec<Job> {
        loop {
            self.advance();
            let jobs = self.survey.jobs();
            if !jobs.is_empty() || self.stage == Stage::Done {
                return jobs;
            }
        }
    }

    fn record(&mut self, answer: Answer) -> Result<(), Refusal> {
        self.survey.record(answer)
    }

    fn progress(&self) -> Progress {
        self.survey.progress(match self.stage {
            Stage::Unbegun | Stage::Measure => t!("balance-measuring"),
            Stage::Screen if self.pass > 0 => {
                t!("balance-screening-again", changes = self.changes.len())
            }
            Stage::Screen => t!("balance-screening", changes = self.changes.len()),
            Stage::Try(round) => t!("balance-trying", round = round + 1, rounds = ROUNDS),
            Stage::Confirm | Stage::Done => t!("balance-confirming"),
        })
    }

    fn findings(&self) -> Vec<Finding> {
        self.table().into_iter().collect()
    }

    fn json(&self) -> Value {
        self.verdict_json()
    }

    fn offers(&self) -> Option<Offers> {
        (self.stage == Stage::Done).then(|| self.verdict())
    }
}
