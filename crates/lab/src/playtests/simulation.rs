//! The simulated games that real ones are set against.

use engine::Rules;
use engine::rules::Refusal;

use super::{Group, Version};
use crate::job::{Answer, Job};
use crate::{Experiment, Policy, Tally, Terms, trials_per_job};

/// That is within about 2 points, which is far closer than any number of real games will be.
pub const USUAL_TRIALS: u32 = 2_000;
pub const USUAL_SEED: u32 = 1;

/// One experiment for each scene, party size and difficulty that was really played.
#[derive(Clone, Debug, PartialEq)]
pub struct Simulation {
    pub policy: Policy,
    pub seed: u32,
    /// For each experiment.
    pub trials: u32,
    runs: Vec<(Experiment, Result<Tally, Refusal>)>,
}

impl Simulation {
    /// With nothing played yet. `versions` must have been sorted with `rules`.
    pub fn new(
        rules: &Rules,
        versions: &[Version],
        policy: Policy,
        seed: u32,
        trials: u32,
    ) -> Self {
        let mut simulation = Self { policy, seed, trials, runs: Vec::new() };
        for version in versions {
            for group in version.groups() {
                let has_difficulty = |own: &Experiment| own.terms.check(rules).is_ok();
                if let Some(experiment) =
                    simulation.experiment(version, &group).filter(has_difficulty)
                    && simulation.runs.iter().all(|(other, _)| *other != experiment)
                {
                    let tally = experiment.check(rules).map(|()| Tally::new(rules));
                    simulation.runs.push((experiment, tally));
                }
            }
        }
        simulation
    }

    /// Whether it asks what `other` asks, however far either has come.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let mut experiments = self.runs.iter().map(|(experiment, _)| experiment);
        (self.policy, self.trials, self.runs.len())
            == (other.policy, other.trials, other.runs.len())
            && experiments.all(|own| other.runs.iter().any(|(theirs, _)| theirs == own))
    }

    /// All of its work. The experiments take turns, so that they fill in together.
    pub fn jobs(&self) -> Vec<Job> {
        let size = trials_per_job(self.policy);
        let jobs = (0..self.trials).step_by(size as usize).flat_map(|first| {
            let trials = first..self.trials.min(first.saturating_add(size));
            let possible = self.runs.iter().filter(|(_, tally)| tally.is_ok());
            possible.map(move |(experiment, _)| Job::Trials(experiment.clone(), trials.clone()))
        });
        jobs.collect()
    }

    pub fn record(&mut self, answer: Answer) {
        let Answer::Trials(experiment, result) = answer else { return };
        if let Some((_, so_far)) = self.runs.iter_mut().find(|(other, _)| *other == experiment)
            && let Ok(tally) = so_far
        {
            match result {
                Ok(more) => tally.merge(more.after()),
                Err(refusal) => *so_far = Err(refusal),
            }
        }
    }

    /// The games played so far, and the games asked for.
    pub fn progress(&self) -> (u64, u64) {
        let tallies = self.runs.iter().filter_map(|(_, tally)| tally.as_ref().ok());
        tallies.fold((0, 0), |(played, wanted), tally| {
            (played + tally.trials, wanted + u64::from(self.trials))
        })
    }

    /// None if `group` is not simulated.
    pub(super) fn of(&self, version: &Version, group: &Group) -> Option<&Result<Tally, Refusal>> {
        let experiment = self.experiment(version, group)?;
        self.runs.iter().find(|(other, _)| *other == experiment).map(|(_, tally)| tally)
    }

    /// The same, once a game has finished.
    pub(super) fn tally(&self, version: &Version, group: &Group) -> Option<&Tally> {
        self.of(version, group)?.as_ref().ok().filter(|tally| tally.finished() > 0)
    }

    fn experiment(&self, version: &Version, group: &Group) -> Option<Experiment> {
        Some(Experiment {
            scene: version.scene().filter(|_| group.heroes() > 0)?,
            policy: self.policy,
            heroes: group.heroes(),
            seed: self.seed,
            terms: Terms { difficulty: group.difficulty().cloned(), ..Terms::USUAL },
        })
    }
}
