//! Two versions of a pack, played on the same seeds.

use std::ops::Range;

use engine::json::number;
use engine::pack::Rules;
use engine::rules::Refusal;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::likelihood::Z;
use crate::tally::Tally;
use crate::trial::{Experiment, Runner};
use crate::versions::same_scene;

/// The tallies of both versions, and the trials on which they differ.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    /// Of the version before, and of the one after.
    pub tallies: [Tally; 2],
    /// The trials that only the first won, and that only the second did.
    pub only: [u64; 2],
}

/// The change in the share of all trials that were won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    /// From −1 to 1. Above 0, the second version is won more often.
    pub change: f64,
    /// Its 95% interval.
    pub interval: (f64, f64),
}

impl Difference {
    /// From the trials that `only` the first version won, and that only the second did. Agresti and
    /// Min's interval adds half a trial to each of the four outcomes, so that it holds for few
    /// differences too.
    pub(crate) fn paired(trials: u64, only: [u64; 2]) -> Self {
        let trials = trials as f64;
        let [lost, gained] = only.map(|games| games as f64);
        let padded = trials + 2.0;
        let centre = (gained - lost) / padded;
        let spread = Z * (gained + lost + 1.0 - (gained - lost) * centre).sqrt() / padded;
        Self {
            change: (gained - lost) / trials.max(1.0),
            interval: ((centre - spread).max(-1.0), (centre + spread).min(1.0)),
        }
    }

    pub(crate) fn json(self) -> Value {
        let interval = [self.interval.0, self.interval.1].map(number);
        json!({ "change": number(self.change), "interval": interval, "is_noise": self.is_noise() })
    }

    /// Whether chance alone could well have made it.
    pub fn is_noise(self) -> bool {
        self.interval.0 <= 0.0 && self.interval.1 >= 0.0
    }
}

impl Comparison {
    /// The tally of a version that is compared with nothing.
    pub fn alone(tally: Tally) -> Self {
        Self { tallies: [Tally::default(), tally], only: [0; 2] }
    }

    /// Whether games were played on the later version only.
    pub fn is_alone(&self) -> bool {
        self.before().trials < self.after().trials
    }

    /// The tally of the earlier version.
    pub fn before(&self) -> &Tally {
        &self.tallies[0]
    }

    /// The tally of the later version.
    pub fn after(&self) -> &Tally {
        &self.tallies[1]
    }

    /// Plays `experiment`, whose scene is that of `after`, on both versions. A party that `before`
    /// has too few heroes for plays [alone](Self::is_alone). Its terms are found in each version by
    /// their ids.
    ///
    /// # Errors
    /// If `before` lacks [that scene](same_scene), or as [`Experiment::run`].
    pub fn run(
        before: &Rules,
        after: &Rules,
        experiment: &Experiment,
        trials: Range<u32>,
    ) -> Result<Self, Refusal> {
        experiment.check(after)?;
        let Some(scene) = same_scene(after, experiment.scene, before) else {
            return Err(Refusal::SceneNotInBoth { id: after[experiment.scene].id.clone() });
        };
        if !Experiment::party_sizes(before).contains(&experiment.heroes) {
            return experiment.run(after, trials).map(Self::alone);
        }
        let earlier = Experiment { scene, ..experiment.clone() };
        let mut runners = [Runner::new(before, &earlier), Runner::new(after, experiment)];
        let mut only = [0; 2];
        for trial in trials {
            let (first, second) = (runners[0].run(trial)?, runners[1].run(trial)?);
            only[usize::from(second)] += u64::from(first != second);
        }
        Ok(Self { tallies: runners.map(Runner::into_tally), only })
    }

    /// Adds the trials of `other`.
    pub fn merge(&mut self, other: &Self) {
        for version in 0..2 {
            self.tallies[version].merge(&other.tallies[version]);
            self.only[version] += other.only[version];
        }
    }

    /// Among all trials.
    pub fn difference(&self) -> Difference {
        Difference::paired(self.before().trials, self.only)
    }
}
