//! Every scene, for each party size, at each difficulty.

use std::sync::Arc;

use engine::pack::Difficulty;
use engine::{Refusal, Rules};
use serde_json::{Value, json};
use words::{percent, t};

use super::survey::{Survey, check_size};
use super::{Picture, Progress, Study, basis, common_assumptions, interval, rate_cell, scenes};
use crate::finding::ColumnKind::Names;
use crate::finding::{Basis, Cell, Finding, grouped};
use crate::job::{Answer, Job};
use crate::likelihood::Likelihood;
use crate::sample::Variant;
use crate::terms::Terms;
use crate::trial::Experiment;

/// An outlier's whole interval is further than this from the median of its difficulty.
const FAR: f64 = 0.10;

pub struct Grid {
    rules: Arc<Rules>,
    sizes: Vec<usize>,
    /// A variant for each scene and then each difficulty, with an experiment for each size.
    survey: Survey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlier {
    Easy,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridCell {
    pub rate: Likelihood,
    pub outlier: Option<Outlier>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GridView {
    /// A pack with no difficulties has one with no name.
    pub difficulties: Vec<String>,
    pub sizes: Vec<usize>,
    /// Each scene's name, with its cells by difficulty and then by size. One that is yet to be played is none.
    pub rows: Vec<(String, Vec<Option<GridCell>>)>,
}

impl Grid {
    /// The `parties` differ only in size. Their scene and their difficulty are not used.
    ///
    /// # Errors
    /// If that is too many games.
    pub fn new(rules: Arc<Rules>, parties: &[Experiment], trials: u32) -> Result<Self, String> {
        let variant = |scene, difficulty: Option<&Difficulty>| {
            let experiments = parties.iter().map(|party| {
                let difficulty = difficulty.map(|difficulty| difficulty.id.clone());
                Experiment {
                    scene,
                    terms: Terms { difficulty, ..party.terms.clone() },
                    ..party.clone()
                }
            });
            Variant::new(Vec::new(), experiments.collect())
        };
        let levels = difficulties(&rules);
        check_size(rules.scenes.len() * levels.len() * parties.len(), trials)?;
        let variants =
            scenes(&rules).flat_map(|scene| levels.iter().map(move |level| variant(scene, *level)));
        let survey = Survey::new(variants.collect(), trials);
        Ok(Self { sizes: parties.iter().map(|party| party.heroes).collect(), survey, rules })
    }

    /// By variant and then by size.
    fn cells(&self) -> Vec<Vec<GridCell>> {
        let levels = difficulties(&self.rules).len();
        let rates = |variant| {
            self.survey.samples(variant).unwrap_or_default().iter().map(|sample| sample.share_won())
        };
        let median = |level| {
            let known = (level..self.survey.variants.len()).step_by(levels).flat_map(rates);
            let mut values: Vec<f64> =
                known.filter(|rate| interval(*rate).is_some()).map(Likelihood::value).collect();
            values.sort_by(f64::total_cmp);
            values
                .get(values.len() / 2)
                .map_or(0.0, |upper| (upper + values[(values.len() - 1) / 2]) / 2.0)
        };
        let medians: Vec<f64> = (0..levels).map(median).collect();
        let row = |variant| {
            let median = medians[variant % levels];
            let outlier = |rate| match interval(rate)? {
                (low, _) if low > median + FAR => Some(Outlier::Easy),
                (_, high) => (high < median - FAR).then_some(Outlier::Hard),
            };
            rates(variant).map(|rate| GridCell { rate, outlier: outlier(rate) }).collect()
        };
        (0..self.survey.variants.len()).map(row).collect()
    }

    /// Each cell with its experiment.
    fn experiments(&self) -> impl Iterator<Item = (&Experiment, GridCell)> {
        let experiments = self.survey.variants.iter().flat_map(|variant| &variant.experiments);
        experiments.zip(self.cells().into_iter().flatten())
    }

    fn label(&self, experiment: &Experiment) -> String {
        let scene = &self.rules[experiment.scene].name;
        match experiment.terms.difficulty(&self.rules) {
            Some(level) => {
                t!("balance-grid-row", scene = scene, difficulty = &self.rules[level].name)
            }
            None => scene.clone(),
        }
    }

    fn table(&self, first: &Experiment) -> Finding {
        let samples = (0..self.survey.variants.len())
            .filter_map(|variant| self.survey.samples(variant))
            .flatten();
        let unfinished: u64 = samples.map(|sample| sample.trials - sample.finished).sum();
        let sizes = self.sizes.iter().map(|heroes| t!("balance-heroes", heroes = heroes));
        let mut finding = Finding::new(
            t!("balance-grid"),
            t!("balance-grid-note", points = FAR * 100.0),
            Names.titled(t!("balance-column-scene")),
            sizes,
        )
        .noting(common_assumptions(&self.rules, first, self.survey.trials))
        .noting(
            (unfinished > 0)
                .then(|| t!("balance-unfinished", count = unfinished, games = grouped(unfinished))),
        );
        for (variant, cells) in self.survey.variants.iter().zip(self.cells()) {
            let cells = cells.into_iter().map(|GridCell { rate, outlier }| {
                let mut cell = rate_cell(rate);
                cell.text.insert_str(0, outlier.map_or("", Outlier::sign));
                cell
            });
            let first = &variant.experiments[0];
            finding.add_line(self.label(first), cells.collect(), None).basis =
                basis(&self.rules, first).map(|basis| Basis { heroes: None, ..basis });
        }
        finding
    }

    fn outliers(&self) -> Finding {
        let figures = [
            t!("finding-column-party-size"),
            t!("finding-column-won"),
            t!("finding-column-verdict"),
        ];
        let mut finding = Finding::new(
            t!("balance-outliers"),
            String::new(),
            Names.titled(t!("balance-column-scene")),
            figures,
        );
        for (experiment, GridCell { rate, outlier }) in self.experiments() {
            let Some(outlier) = outlier else { continue };
            let cells = vec![
                Cell::aside(experiment.heroes.to_string()),
                Cell::chance(percent(rate.value()), rate),
                Cell::words(outlier.word()),
            ];
            finding.add_line(self.label(experiment), cells, None).basis =
                basis(&self.rules, experiment);
        }
        finding
    }
}

impl Outlier {
    pub fn sign(self) -> &'static str {
        match self {
            Outlier::Easy => "▲",
            Outlier::Hard => "▼",
        }
    }

    pub fn word(self) -> String {
        match self {
            Outlier::Easy => t!("balance-outlier-easy"),
            Outlier::Hard => t!("balance-outlier-hard"),
        }
    }
}

fn difficulties(rules: &Rules) -> Vec<Option<&Difficulty>> {
    if rules.difficulties.is_empty() {
        vec![None]
    } else {
        rules.difficulties.iter().map(Some).collect()
    }
}

impl Study for Grid {
    fn next_stage(&mut self) -> Vec<Job> {
        self.survey.jobs()
    }

    fn record(&mut self, answer: Answer) -> Result<(), Refusal> {
        self.survey.record(answer)
    }

    fn progress(&self) -> Progress {
        self.survey.progress(t!("balance-playing"))
    }

    fn findings(&self) -> Vec<Finding> {
        let Some((first, _)) = self.experiments().next() else { return Vec::new() };
        [self.table(first), self.outliers()]
            .into_iter()
            .filter(|finding| !finding.lines.is_empty())
            .collect()
    }

    fn json(&self) -> Value {
        let cells = self.experiments().map(|(experiment, cell)| {
            let outlier =
                cell.outlier.map(|outlier| if outlier == Outlier::Easy { "easy" } else { "hard" });
            json!({
                "scene": self.rules[experiment.scene].id,
                "difficulty": experiment.terms.difficulty,
                "heroes": experiment.heroes,
                "wins": cell.rate.counts_json(),
                "outlier": outlier,
            })
        });
        json!({ "trials": self.survey.trials, "cells": cells.collect::<Value>() })
    }

    fn picture(&self) -> Option<Picture> {
        let levels = difficulties(&self.rules);
        let cells = self.cells();
        let rows =
            self.rules.scenes.iter().zip(cells.chunks(levels.len())).map(|(scene, cells)| {
                (
                    scene.name.clone(),
                    cells.iter().flatten().map(|cell| interval(cell.rate).map(|_| *cell)).collect(),
                )
            });
        Some(Picture::Grid(GridView {
            difficulties: levels
                .iter()
                .map(|level| level.map(|level| level.name.clone()).unwrap_or_default())
                .collect(),
            sizes: self.sizes.clone(),
            rows: rows.collect(),
        }))
    }
}
