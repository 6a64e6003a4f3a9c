//! One run of the simulator, whose tallies grow as the workers answer.

use std::sync::Arc;

use engine::Rules;
use lab::job::{Answer, Job};
use lab::{Comparison, Experiment, Finding, Tally, report};

use super::crew::Crew;

/// Few enough that results show early, and enough that sending them costs little.
const TRIALS_PER_JOB: u32 = 200;

pub struct Run {
    /// The draft as it was when the run began.
    pub rules: Arc<Rules>,
    /// The name of the version that it is compared with.
    pub against: Option<String>,
    /// One for each party size, the smallest first. There is at least one.
    pub parties: Vec<(Experiment, Comparison)>,
    /// For each party size.
    pub trials: u32,
    pub stop: Option<Stop>,
    /// The position of the party that is shown in detail.
    pub chosen: usize,
    pub shows_enemy_heat: bool,
    pub typed_trial: String,
}

/// Why a run ended early.
pub enum Stop {
    Cancelled,
    Failed(String),
}

impl Run {
    pub fn start(
        rules: Arc<Rules>,
        before: Option<(Arc<Rules>, String)>,
        experiments: &[Experiment],
        trials: u32,
    ) -> Self {
        // The sizes take turns, so that all of them fill in together.
        let jobs: Vec<Job> = (0..trials)
            .step_by(TRIALS_PER_JOB as usize)
            .flat_map(|first| {
                let batch = first..trials.min(first + TRIALS_PER_JOB);
                experiments.iter().map(move |it| Job::Trials(*it, batch.clone()))
            })
            .collect();
        let (before, against) = before.unzip();
        Crew::Trials.hire(&rules, before.as_deref(), &jobs);
        let empty = Comparison { tallies: [Tally::default(), Tally::new(&rules)], only: [0; 2] };
        Self {
            parties: experiments.iter().map(|it| (*it, empty.clone())).collect(),
            rules,
            against,
            trials,
            stop: None,
            chosen: experiments.len() - 1,
            shows_enemy_heat: false,
            typed_trial: String::new(),
        }
    }

    pub fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Trials(experiment, more) => {
                let party = self.parties.iter_mut().find(|it| it.0 == experiment);
                party.into_iter().for_each(|(_, so_far)| so_far.merge(&more));
            }
            Answer::Refused(why) => {
                Crew::Trials.dismiss();
                self.stop = Some(Stop::Failed(why));
            }
            Answer::Odds(..) => {}
        }
    }

    pub fn cancel(&mut self) {
        Crew::Trials.dismiss();
        self.stop = Some(Stop::Cancelled);
    }

    /// The games played so far, and those asked for.
    pub fn progress(&self) -> (u64, u64) {
        let played = self.parties.iter().map(|(_, both)| both.tallies[1].trials).sum();
        (played, u64::from(self.trials) * self.parties.len() as u64)
    }

    pub fn is_going(&self) -> bool {
        let (played, wanted) = self.progress();
        self.stop.is_none() && played < wanted
    }

    pub fn in_detail(&self) -> (&Experiment, &Tally) {
        let (experiment, both) = &self.parties[self.chosen];
        (experiment, &both.tallies[1])
    }

    pub fn wins(&self) -> Finding {
        report::wins(&self.rules, self.parties.iter().map(|(it, both)| (it, &both.tallies[1])))
    }

    pub fn comparison(&self) -> Option<Finding> {
        self.against.as_ref().map(|_| report::comparison(&self.rules, &self.parties))
    }

    /// With the details of every party size.
    pub fn csv(&self) -> String {
        Finding::csv(&report::whole(&self.rules, &self.parties, self.against.is_some(), usize::MAX))
    }
}
