//! The slow questions, in pieces that can be sent to another thread as JSON. An answer holds only
//! facts, so that thread needs no language.

use std::ops::Range;

use engine::pack::{Encounter, Id, Person, Rules, Scene};
use engine::rules::Refusal;
use serde::{Deserialize, Serialize};

use crate::campaign::{Campaign, EpisodeTally};
use crate::compare::Comparison;
use crate::likelihood::Likelihood;
use crate::odds;
use crate::sample::{Sample, Variant};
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
    /// Some trials of the variant at this position in a study.
    Variant(usize, Variant, Range<u32>),
    /// Some trials of a whole episode.
    Episode(Campaign, Range<u32>),
}

/// The result of a job. Each says what it is about, since they come back in any order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// With no earlier version, the first tally is empty.
    Trials(Experiment, Result<Box<Comparison>, Refusal>),
    /// The chances for the encounter or the scene at this position.
    Odds(usize, Result<Vec<Likelihood>, Refusal>),
    /// One sample for each experiment, or none if the variant's edits break the pack.
    Variant(usize, Result<Option<Vec<Sample>>, Refusal>),
    Episode(Result<Box<EpisodeTally>, Refusal>),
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
            Job::Variant(at, variant, trials) => {
                Answer::Variant(*at, variant.play(rules, trials.clone()))
            }
            Job::Episode(campaign, trials) => {
                Answer::Episode(campaign.play(rules, trials.clone()).map(Box::new))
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
