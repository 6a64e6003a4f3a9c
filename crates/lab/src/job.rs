//! The slow questions, in pieces that can be sent to another thread as JSON. An answer holds only
//! facts, so that thread needs no language.

use std::ops::Range;

use engine::pack::{Encounter, Id, Person, Rules, Scene};
use engine::rules::Refusal;
use serde::{Deserialize, Serialize};

use crate::compare::Comparison;
use crate::likelihood::Likelihood;
use crate::odds;
use crate::terms::Terms;
use crate::trial::Experiment;
use crate::walk::Effort;

/// One piece of work. Its ids are those of the pack that it is done on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Some trials of an experiment.
    Trials(Experiment, Range<u32>),
    /// An encounter at each difficulty, for a party.
    Encounter(Id<Encounter>, Vec<Id<Person>>, Terms),
    /// The hits on a party in a scene's first enemy phase.
    FirstPhase(Id<Scene>, Vec<Id<Person>>, Terms),
}

/// The result of a job. Each says what it is about, since they come back in any order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// With no earlier version, the first tally is empty.
    Trials(Experiment, Result<Box<Comparison>, Refusal>),
    /// The chances for the encounter or the scene at this position.
    Odds(usize, Result<Vec<Likelihood>, Refusal>),
}

impl Job {
    /// Does it on `rules`. Trials are also played on `before`, if there is one.
    pub fn answer(&self, rules: &Rules, before: Option<&Rules>) -> Answer {
        match self {
            Job::Trials(experiment, trials) => {
                let result = match before {
                    Some(before) => Comparison::run(before, rules, experiment, trials.clone()),
                    None => experiment.run(rules, trials.clone()).map(Comparison::alone),
                };
                Answer::Trials(experiment.clone(), result.map(Box::new))
            }
            Job::Encounter(id, party, terms) => Answer::Odds(
                id.index(),
                odds::encounter(rules, terms, *id, party, Effort::THOROUGH),
            ),
            Job::FirstPhase(id, party, terms) => Answer::Odds(
                id.index(),
                odds::first_phase(rules, terms, *id, party, Effort::THOROUGH),
            ),
        }
    }
}
