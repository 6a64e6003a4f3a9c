//! One stage of a study: some variants of the pack, each played as often.

use std::ops::Range;

use engine::Refusal;
use words::t;

use super::Progress;
use crate::finding::grouped;
use crate::job::{Answer, Job};
use crate::policy::trials_per_job;
use crate::sample::{Sample, Variant};

/// A stage keeps the number of each game that was won, so its memory needs a limit.
pub const MOST_GAMES: u64 = 10_000_000;

#[derive(Default)]
pub(super) struct Survey {
    pub variants: Vec<Variant>,
    pub trials: u32,
    /// For each variant, one for each experiment. None if its edits break the pack.
    samples: Vec<Option<Vec<Sample>>>,
    is_begun: bool,
}

/// Refuses more games than one stage may have.
pub(super) fn check_size(experiments: usize, trials: u32) -> Result<(), String> {
    let games = experiments as u64 * u64::from(trials);
    if games > MOST_GAMES {
        return Err(t!(
            "balance-too-many-games",
            games = grouped(games),
            most = grouped(MOST_GAMES)
        ));
    }
    Ok(())
}

/// `trials` in runs of at most `size`.
pub(super) fn batches(trials: u32, size: u32) -> impl Iterator<Item = Range<u32>> {
    (0..trials)
        .step_by(size as usize)
        .map(move |first| first..trials.min(first.saturating_add(size)))
}

impl Survey {
    pub fn new(variants: Vec<Variant>, trials: u32) -> Self {
        let blank = |variant: &Variant| Some(vec![Sample::default(); variant.experiments.len()]);
        Self { samples: variants.iter().map(blank).collect(), variants, trials, is_begun: false }
    }

    /// All of them at the first call, and none after that.
    pub fn jobs(&mut self) -> Vec<Job> {
        if std::mem::replace(&mut self.is_begun, true) {
            return Vec::new();
        }
        let jobs = self.variants.iter().enumerate().flat_map(|(at, variant)| {
            let size = variant
                .experiments
                .iter()
                .map(|experiment| trials_per_job(experiment.policy))
                .min();
            batches(self.trials, size.unwrap_or(self.trials.max(1)))
                .map(move |trials| Job::Variant(at, variant.clone(), trials))
        });
        jobs.collect()
    }

    pub fn record(&mut self, answer: Answer) -> Result<(), Refusal> {
        let Answer::Variant(at, more) = answer else { return Ok(()) };
        match (&mut self.samples[at], more?) {
            (Some(samples), Some(more)) => {
                samples.iter_mut().zip(&more).for_each(|(sample, more)| sample.merge(more))
            }
            (samples, _) => *samples = None,
        }
        Ok(())
    }

    /// What the variant at this position has come to so far, unless its edits break the pack.
    pub fn samples(&self, variant: usize) -> Option<&[Sample]> {
        self.samples.get(variant)?.as_deref()
    }

    /// The same, once all its trials are in.
    pub fn whole_samples(&self, variant: usize) -> Option<&[Sample]> {
        self.samples(variant)
            .filter(|samples| samples.iter().all(|sample| sample.trials == u64::from(self.trials)))
    }

    pub fn progress(&self, stage: String) -> Progress {
        let (mut played, mut wanted) = (0, 0);
        for (variant, samples) in self.variants.iter().zip(&self.samples) {
            let all = variant.experiments.len() as u64 * u64::from(self.trials);
            played += samples
                .as_ref()
                .map_or(all, |samples| samples.iter().map(|sample| sample.trials).sum());
            wanted += all;
        }
        Progress { stage, played, wanted }
    }
}
