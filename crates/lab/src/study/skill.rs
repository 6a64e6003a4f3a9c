//! How much skill matters: `careful` against `objective`, on the same seeds.

use std::sync::Arc;

use engine::{Refusal, Rules};
use serde_json::{Value, json};
use words::t;

use super::survey::{Survey, check_size};
use super::{Progress, Study, basis, change_cells, rate_cell};
use crate::finding::ColumnKind::{Names, Remarks};
use crate::finding::{Cell, Finding, grouped};
use crate::job::{Answer, Job};
use crate::policy::{Policy, policy_label};
use crate::sample::{Sample, Variant};
use crate::trial::Experiment;

const POLICIES: [Policy; 2] = [Policy::Objective, Policy::Careful];

pub struct Skill {
    rules: Arc<Rules>,
    /// A variant for each scene, with an experiment for each policy.
    survey: Survey,
}

impl Skill {
    /// The experiments differ only in their scenes. Their policy is not used.
    ///
    /// # Errors
    /// If that is too many games.
    pub fn new(rules: Arc<Rules>, scenes: &[Experiment], trials: u32) -> Result<Self, String> {
        check_size(POLICIES.len() * scenes.len(), trials)?;
        let variant = |scene: &Experiment| {
            Variant::new(
                Vec::new(),
                POLICIES.map(|policy| Experiment { policy, ..scene.clone() }).into(),
            )
        };
        Ok(Self { rules, survey: Survey::new(scenes.iter().map(variant).collect(), trials) })
    }

    /// Each scene that has been played, with its plain and its careful games.
    fn pairs(&self) -> impl Iterator<Item = (&Experiment, &Sample, &Sample)> {
        self.survey.variants.iter().enumerate().filter_map(|(at, variant)| {
            match self.survey.samples(at)? {
                [plain, careful] if plain.trials > 0 => {
                    Some((&variant.experiments[1], plain, careful))
                }
                _ => None,
            }
        })
    }
}

impl Study for Skill {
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
        let Some((first, ..)) = self.pairs().next() else { return Vec::new() };
        let trials = self.survey.trials;
        let note = t!(
            "balance-skill-note",
            heroes = first.heroes,
            count = trials,
            trials = grouped(trials.into()),
            seed = first.seed
        );
        let figures =
            [t!("balance-column-gap"), policy_label(POLICIES[0]), policy_label(POLICIES[1])];
        let mut finding = Finding::new(
            t!("balance-skill"),
            note,
            Names.titled(t!("balance-column-scene")),
            figures,
        )
        .noting(first.terms.sentences(&self.rules));
        finding.columns.push(Remarks.titled(t!("finding-column-95-interval")));
        for (experiment, plain, careful) in self.pairs() {
            let gap = careful.change_from(plain);
            let [change, range] = change_cells(gap);
            let remark = match gap.is_noise() {
                true => t!("balance-gap-noise", interval = range.text),
                false => t!("balance-gap-real", interval = range.text),
            };
            let cells = vec![
                change,
                rate_cell(plain.share_won()),
                rate_cell(careful.share_won()),
                Cell::aside(remark),
            ];
            let line = finding.add_line(
                &self.rules[experiment.scene].name,
                cells,
                Some(gap.change.max(0.0)),
            );
            line.interval = Some((gap.interval.0.max(0.0), gap.interval.1.max(0.0)));
            line.basis = basis(&self.rules, experiment);
        }
        vec![finding]
    }

    fn json(&self) -> Value {
        let scenes = self.pairs().map(|(experiment, plain, careful)| {
            let both = json!({
                "heroes": experiment.heroes,
                "objective": plain.share_won().counts_json(),
                "careful": careful.share_won().counts_json(),
                "gap": careful.change_from(plain).json(),
            });
            (&self.rules[experiment.scene].id, both)
        });
        json!({ "scenes": scenes.collect::<Value>() })
    }
}
