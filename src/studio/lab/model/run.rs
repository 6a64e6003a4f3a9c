//! One run of the simulator, whose tallies grow as the workers answer.

use std::sync::Arc;

use engine::Rules;
use lab::job::{Answer, Job};
use lab::{Comparison, Experiment, Finding, Tally, report, trials_per_job};

use super::baseline::Baseline;

pub struct Run {
    /// The draft as it was when the run began.
    pub rules: Arc<Rules>,
    pub baseline: Option<Baseline>,
    /// One for each party size, the smallest first.
    pub parties: Vec<(Experiment, Comparison)>,
    /// For each party size.
    pub trials: u32,
    pub stop: Option<Stop>,
    /// The position of the party that is shown in detail.
    pub selected: usize,
}

/// Why a run ended early.
pub enum Stop {
    Cancelled,
    Failed(String),
}

/// Whose time in each section a heat map shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    Heroes,
    Enemies,
}

impl Run {
    /// A run with nothing played yet, or why the baseline cannot play it.
    pub fn new(
        rules: Arc<Rules>,
        baseline: Option<Baseline>,
        experiments: &[Experiment],
        trials: u32,
    ) -> Result<Self, String> {
        // The workers would refuse too, but by then the last run's results would be gone.
        if let Some(baseline) = &baseline {
            for experiment in experiments {
                Comparison::run(&baseline.rules, &rules, experiment, 0..0)
                    .map_err(|refusal| words::refusal(&rules, &refusal))?;
            }
        }
        let empty = Comparison::alone(Tally::new(&rules));
        let parties =
            experiments.iter().map(|experiment| (experiment.clone(), empty.clone())).collect();
        let selected = experiments.len().saturating_sub(1);
        Ok(Self { rules, baseline, parties, trials, stop: None, selected })
    }

    /// The party sizes take turns, so that all of them fill in together.
    pub fn jobs(&self) -> Vec<Job> {
        let size =
            self.parties.first().map_or(1, |(experiment, _)| trials_per_job(experiment.policy));
        let firsts = (0..self.trials).step_by(size as usize);
        let jobs = firsts.flat_map(|first| {
            let trials = first..self.trials.min(first + size);
            self.parties
                .iter()
                .map(move |(experiment, _)| Job::Trials(experiment.clone(), trials.clone()))
        });
        jobs.collect()
    }

    pub fn record(&mut self, answer: Answer) {
        match answer {
            Answer::Trials(experiment, Ok(more)) => {
                let party = self.parties.iter_mut().find(|(other, _)| *other == experiment);
                if let Some((_, so_far)) = party {
                    so_far.merge(&more);
                }
            }
            Answer::Trials(_, Err(refusal)) => self.fail(words::refusal(&self.rules, &refusal)),
            Answer::Odds(..) | Answer::Variant(..) | Answer::Episode(..) => {}
        }
    }

    pub fn fail(&mut self, reason: String) {
        self.stop = Some(Stop::Failed(reason));
    }

    pub fn cancel(&mut self) {
        self.stop = Some(Stop::Cancelled);
    }

    /// The games played so far.
    pub fn played(&self) -> u64 {
        self.parties.iter().map(|(_, both)| both.after().trials).sum()
    }

    /// The games asked for.
    pub fn wanted(&self) -> u64 {
        u64::from(self.trials) * self.parties.len() as u64
    }

    pub fn is_going(&self) -> bool {
        self.stop.is_none() && self.played() < self.wanted()
    }

    /// The party that is shown in detail, once it has played a game.
    pub fn in_detail(&self) -> Option<(&Experiment, &Tally)> {
        let (experiment, both) = self.parties.get(self.selected)?;
        Some((experiment, both.after())).filter(|(_, tally)| tally.trials > 0)
    }

    /// Every finding, with the details of every party size.
    pub fn csv(&self) -> String {
        Finding::csv(&report::whole(&self.rules, &self.parties, self.before(), usize::MAX))
    }

    /// The rules that it is compared with.
    pub fn before(&self) -> Option<&Rules> {
        self.baseline.as_ref().map(|baseline| &*baseline.rules)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::lab::model::fixtures::{REFERENCE, new_run, play, read};

    #[test]
    fn the_party_sizes_take_turns_at_batches_of_trials() {
        let batches = new_run(250, None).jobs().into_iter().map(|job| match job {
            Job::Trials(experiment, trials) => (experiment.heroes, trials),
            other => panic!("{other:?}"),
        });
        assert!(batches.eq([(1, 0..200), (2, 0..200), (1, 200..250), (2, 200..250)]));
    }

    #[test]
    fn a_run_goes_until_every_game_is_recorded() {
        let run = new_run(5, None);
        assert!(run.is_going() && run.in_detail().is_none());
        let run = play(run);
        assert!(!run.is_going());
        let (experiment, tally) = run.in_detail().unwrap();
        assert_eq!(experiment.heroes, 2);
        assert_eq!(*tally, experiment.run(&run.rules, 0..5).unwrap());
    }

    #[test]
    fn a_baseline_without_the_scene_is_refused_before_the_run() {
        let Run { rules, parties, .. } = new_run(1, None);
        let baseline = Baseline { rules: read(REFERENCE), is_previous_version: false };
        let reason = Run::new(rules, Some(baseline), &[parties[0].0.clone()], 1).err().unwrap();
        assert!(reason.contains("has no scene with the id"), "{reason}");
    }
}
