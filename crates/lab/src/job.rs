//! The slow questions, in pieces that can be sent to another thread as JSON.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Comparison, Effort, Experiment, Finding, Tally, odds};
use engine::pack::{Encounter, Id, Person, Rules, Scene};
use engine::rules::Refusal;

/// One piece of work. Its ids are those of the pack that it is done on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Some trials of an experiment.
    Trials(Experiment, Range<u32>),
    /// An encounter at each difficulty, for a party.
    Encounter(Id<Encounter>, Vec<Id<Person>>),
    /// The hits on a party in a scene's first enemy phase.
    FirstPhase(Id<Scene>, Vec<Id<Person>>),
}

/// Each says what it is about, since they come back in any order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    /// With no earlier version, the first tally is empty.
    Trials(Experiment, Box<Comparison>),
    /// About the encounter or the scene at this position, or why it has no odds.
    Odds(usize, Result<Finding, String>),
    /// Why no job of this kind can be done.
    Refused(String),
}

impl Job {
    /// Does it on `rules`. Trials are also played on `before`, if there is one.
    pub fn answer(&self, rules: &Rules, before: Option<&Rules>) -> Answer {
        let odds = |at, found: Result<Finding, Refusal>| {
            Answer::Odds(at, found.map_err(|why| words::refusal(rules, &why)))
        };
        match self {
            Job::Trials(experiment, trials) => {
                let alone = |tally| Comparison { tallies: [Tally::default(), tally], only: [0; 2] };
                match before {
                    Some(before) => Comparison::run(before, rules, experiment, trials.clone()),
                    None => experiment.run(rules, trials.clone()).map(alone),
                }
                .map_or_else(
                    |why| Answer::Refused(words::refusal(rules, &why)),
                    |both| Answer::Trials(*experiment, Box::new(both)),
                )
            }
            Job::Encounter(id, party) => {
                odds(id.index(), odds::difficulty_finding(rules, *id, party))
            }
            Job::FirstPhase(id, party) => {
                odds(id.index(), odds::first_phase_finding(rules, *id, party, Effort::THOROUGH))
            }
        }
    }
}
