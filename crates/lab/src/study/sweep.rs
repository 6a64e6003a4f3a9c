//! The win rate as one number of the pack runs over a range.

use std::ops::RangeInclusive;
use std::sync::Arc;

use design::numbers::Number;
use engine::{Refusal, Rules};
use serde_json::{Value, json};
use words::t;

use super::survey::{Survey, check_size};
use super::{Picture, Progress, Study, assumptions, basis, interval, interval_cell, rate_cell};
use crate::edit::{Edit, edited, tree};
use crate::finding::ColumnKind::{Names, Numbers, Remarks};
use crate::finding::{Cell, Finding};
use crate::job::{Answer, Job};
use crate::sample::{Sample, Variant};
use crate::trial::Experiment;

pub const MOST_POINTS: usize = 50;

pub struct Sweep {
    rules: Arc<Rules>,
    key: String,
    label: String,
    /// What the pack has.
    own: i32,
    /// Each with why the pack cannot have it, once that is known.
    values: Vec<(i32, Option<String>)>,
    /// A variant for each value, with an experiment for each party size.
    survey: Survey,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SweepView {
    pub label: String,
    pub values: Vec<i32>,
    pub own: i32,
    /// One for each party size.
    pub curves: Vec<(String, Vec<SweepPoint>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SweepPoint {
    pub value: i32,
    pub rate: f64,
    pub interval: (f64, f64),
}

impl Sweep {
    /// A few values on each side of what the pack has.
    pub fn usual_range(number: &Number) -> RangeInclusive<i32> {
        let reach = (number.value.abs() / 2).max(3);
        (number.value - reach).max(*number.range.start())
            ..=(number.value + reach).min(*number.range.end())
    }

    /// The smallest step that gives about a dozen points.
    pub fn usual_step(range: &RangeInclusive<i32>) -> u32 {
        range.end().abs_diff(*range.start()).div_ceil(12).max(1)
    }

    /// The `parties` differ only in size.
    ///
    /// # Errors
    /// If the number cannot have that range, or that is too many points or games.
    pub fn new(
        rules: Arc<Rules>,
        parties: &[Experiment],
        number: &Number,
        range: RangeInclusive<i32>,
        step: u32,
        trials: u32,
    ) -> Result<Self, String> {
        let (least, most) = number.range.clone().into_inner();
        if !number.range.contains(range.start()) || !number.range.contains(range.end()) {
            return Err(t!("balance-sweep-out-of-range", least = least, most = most));
        }
        let values: Vec<i32> = range.step_by(step.max(1) as usize).take(MOST_POINTS + 1).collect();
        if values.is_empty() {
            return Err(t!("balance-sweep-backward"));
        } else if values.len() > MOST_POINTS {
            return Err(t!("balance-sweep-too-many", most = MOST_POINTS));
        }
        check_size(values.len() * parties.len(), trials)?;
        let variant = |value: &i32| {
            Variant::new(vec![Edit::Set(number.at.clone(), (*value).into())], parties.to_vec())
        };
        let (pack, survey) =
            (tree(&rules), Survey::new(values.iter().map(variant).collect(), trials));
        let values = values.into_iter().map(|value| (value, None)).collect();
        Ok(Self {
            rules,
            key: number.key(&pack),
            label: number.label(&pack),
            own: number.value,
            values,
            survey,
        })
    }

    fn parties(&self) -> impl Iterator<Item = (usize, &Experiment)> {
        self.survey.variants[0].experiments.iter().enumerate()
    }

    /// The values that have been played by the party at this position.
    fn points(&self, party: usize) -> impl Iterator<Item = (i32, &Sample)> {
        let points =
            self.values.iter().enumerate().filter_map(move |(at, (value, _))| {
                Some((*value, &self.survey.samples(at)?[party]))
            });
        points.filter(|(_, sample)| sample.trials > 0)
    }

    fn table(&self, party: usize, experiment: &Experiment) -> Finding {
        let title = t!(
            "balance-sweep",
            scene = &self.rules[experiment.scene].name,
            heroes = experiment.heroes
        );
        let figures = [
            t!("finding-column-won"),
            t!("finding-column-95-interval"),
            t!("finding-column-unfinished"),
        ];
        let note = t!("balance-sweep-note", number = &self.label, value = self.own);
        let mut finding =
            Finding::new(title, note, Numbers.titled(t!("balance-column-value")), figures)
                .noting(assumptions(&self.rules, experiment, self.survey.trials));
        for (value, sample) in self.points(party) {
            let rate = sample.share_won();
            let cells = vec![
                rate_cell(rate),
                interval_cell(rate),
                Cell::count(sample.trials - sample.finished),
            ];
            let line = finding.add_line(value.to_string(), cells, Some(rate.value()));
            (line.interval, line.is_marked) = (interval(rate), value == self.own);
            line.basis = basis(&self.rules, experiment);
        }
        finding
    }

    fn refused(&self) -> Finding {
        let mut finding = Finding::new(
            t!("balance-sweep-refused"),
            String::new(),
            Names.titled(t!("balance-column-value")),
            [],
        );
        finding.columns.push(Remarks.titled(t!("balance-column-reason")));
        for (value, reason) in &self.values {
            if let Some(reason) = reason {
                finding.add_line(value.to_string(), vec![Cell::words(reason.clone())], None);
            }
        }
        finding
    }
}

impl Study for Sweep {
    fn next_stage(&mut self) -> Vec<Job> {
        self.survey.jobs()
    }

    fn record(&mut self, answer: Answer) -> Result<(), Refusal> {
        if let Answer::Variant(at, Ok(None)) = answer {
            self.values[at].1.get_or_insert_with(|| {
                let faults =
                    Rules::check(&edited(&self.rules, &self.survey.variants[at].edits)).err();
                words::problems(faults.unwrap_or_default())
                    .first()
                    .map(ToString::to_string)
                    .unwrap_or_default()
            });
        }
        self.survey.record(answer)
    }

    fn progress(&self) -> Progress {
        self.survey.progress(t!("balance-playing"))
    }

    fn findings(&self) -> Vec<Finding> {
        let tables = self.parties().map(|(party, experiment)| self.table(party, experiment));
        tables.chain([self.refused()]).filter(|finding| !finding.lines.is_empty()).collect()
    }

    fn json(&self) -> Value {
        let points = self.parties().flat_map(|(party, experiment)| {
            self.points(party).map(|(value, sample)| {
                json!({ "value": value, "heroes": experiment.heroes, "wins": sample.share_won().counts_json() })
            })
        });
        let refused =
            self.values.iter().filter(|(_, reason)| reason.is_some()).map(|(value, _)| *value);
        json!({
            "number": self.key,
            "value": self.own,
            "trials": self.survey.trials,
            "points": points.collect::<Value>(),
            "refused": refused.collect::<Value>(),
        })
    }

    fn picture(&self) -> Option<Picture> {
        let curves = self.parties().map(|(party, experiment)| {
            let points = self.points(party).filter_map(|(value, sample)| {
                Some(SweepPoint {
                    value,
                    rate: sample.share_won().value(),
                    interval: interval(sample.share_won())?,
                })
            });
            (t!("balance-heroes", heroes = experiment.heroes), points.collect())
        });
        Some(Picture::Sweep(SweepView {
            label: self.label.clone(),
            values: self.values.iter().map(|(value, _)| *value).collect(),
            own: self.own,
            curves: curves.collect(),
        }))
    }
}
