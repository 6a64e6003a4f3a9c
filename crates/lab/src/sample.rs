//! Trials of a pack with some edits made, and the little that a study keeps of them.

use std::ops::Range;

use design::Draft;
use engine::{Refusal, Rules};
use serde::{Deserialize, Serialize};

use crate::cardboard::Cardboard;
use crate::compare::Difference;
use crate::edit::{Edit, tree};
use crate::likelihood::Likelihood;
use crate::trial::{Experiment, Runner};

/// A version of the pack, and what is played on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub edits: Vec<Edit>,
    pub experiments: Vec<Experiment>,
    pub counts_cardboard: bool,
}

/// The trials of one experiment.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    pub trials: u64,
    pub finished: u64,
    /// The numbers of the trials that were won, so that two samples can be paired.
    pub wins: Vec<u32>,
    pub cardboard: Cardboard,
    /// The set-up has an enemy that finds no room.
    pub is_crowded: bool,
}

impl Variant {
    pub(crate) fn new(edits: Vec<Edit>, experiments: Vec<Experiment>) -> Self {
        Self { edits, experiments, counts_cardboard: false }
    }

    /// One sample for each experiment, or none if the edits break the pack.
    pub(crate) fn play(
        &self,
        rules: &Rules,
        trials: Range<u32>,
    ) -> Result<Option<Vec<Sample>>, Refusal> {
        let edited;
        let rules = if self.edits.is_empty() {
            rules
        } else {
            let mut draft = Draft::new(tree(rules));
            Edit::apply_all(&self.edits, &mut draft);
            let Ok(checked) = Rules::check(draft.pack()) else { return Ok(None) };
            edited = checked;
            &edited
        };
        let sample = |experiment: &Experiment| {
            experiment.check(rules)?;
            let (mut runner, mut wins) = (Runner::new(rules, experiment), Vec::new());
            runner.table.cardboard = self.counts_cardboard.then(Cardboard::default);
            for trial in trials.clone() {
                wins.extend(runner.run(trial)?.then_some(trial));
            }
            let table = runner.table;
            Ok(Sample {
                trials: table.tally.trials,
                finished: table.tally.finished(),
                wins,
                cardboard: table.cardboard.unwrap_or_default(),
                is_crowded: table.is_crowded,
            })
        };
        self.experiments.iter().map(sample).collect::<Result<_, _>>().map(Some)
    }
}

impl Sample {
    /// Among all trials, so that a game that drags on for ever is no win.
    pub fn share_won(&self) -> Likelihood {
        Likelihood::Sampled { times: self.wins.len() as u64, trials: self.trials }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.trials += other.trials;
        self.finished += other.finished;
        self.wins.extend(&other.wins);
        self.cardboard.merge(&other.cardboard);
        self.is_crowded |= other.is_crowded;
    }

    /// The change in wins from `before`, which is of the same trials.
    pub(crate) fn change_from(&self, before: &Self) -> Difference {
        let mut earlier = before.wins.clone();
        earlier.sort_unstable();
        let both = self.wins.iter().filter(|trial| earlier.binary_search(trial).is_ok()).count();
        Difference::paired(
            self.trials,
            [before, self].map(|sample| (sample.wins.len() - both) as u64),
        )
    }
}
