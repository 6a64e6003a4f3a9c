//! The topics of the exact odds, and the odds that take so long that the workers find them.

use std::sync::Arc;

use engine::Rules;
use engine::pack::{Id, MOST_HEROES, Person};
use engine::rules::SetUp;
use lab::job::{Answer, Job};
use lab::{Finding, Terms, odds};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Attacks,
    Tables,
    Slow(Question),
}

/// A topic that takes a walk through the rules, for a party.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Encounters,
    FirstPhase,
}

/// The odds of one encounter or scene.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Pending { name: String },
    Refused { name: String, reason: String },
    Found(Finding),
}

/// One question, and its answers as they come.
#[derive(Clone)]
pub struct SlowOdds {
    pub rules: Arc<Rules>,
    pub question: Question,
    pub party: Vec<Id<Person>>,
    pub terms: Terms,
    /// One for each encounter or scene. With no party there are none.
    pub entries: Vec<Entry>,
    /// Why the workers stopped.
    pub failure: Option<String>,
}

impl SlowOdds {
    pub fn new(
        rules: Arc<Rules>,
        question: Question,
        party: Vec<Id<Person>>,
        terms: Terms,
    ) -> Self {
        let names: Vec<&String> = match question {
            _ if party.is_empty() => Vec::new(),
            Question::Encounters => rules.encounters.iter().map(|listed| &listed.name).collect(),
            Question::FirstPhase => rules.scenes.iter().map(|scene| &scene.name).collect(),
        };
        let entries = names.into_iter().map(|name| Entry::Pending { name: name.clone() }).collect();
        Self { rules, question, party, terms, entries, failure: None }
    }

    pub fn is_about(
        &self,
        rules: &Rules,
        question: Question,
        party: &[Id<Person>],
        terms: &Terms,
    ) -> bool {
        self.question == question
            && self.party == party
            && self.terms == *terms
            && self.rules.text() == rules.text()
    }

    pub fn jobs(&self) -> Vec<Job> {
        let job = |index| match self.question {
            Question::Encounters => {
                Job::Encounter(Id::new(index), self.party.clone(), self.terms.clone())
            }
            Question::FirstPhase => {
                Job::FirstPhase(Id::new(index), self.party.clone(), self.terms.clone())
            }
        };
        (0..self.entries.len()).map(job).collect()
    }

    pub fn record(&mut self, answer: Answer) {
        let Answer::Odds(index, chances) = answer else { return };
        let Some(Entry::Pending { name }) = self.entries.get(index) else { return };
        let (rules, party, terms) = (&*self.rules, &self.party, &self.terms);
        self.entries[index] = match (chances, self.question) {
            (Ok(chances), Question::Encounters) => Entry::Found(odds::difficulty_finding(
                rules,
                terms,
                Id::new(index),
                party,
                &chances,
            )),
            (Ok(chances), Question::FirstPhase) => Entry::Found(odds::first_phase_finding(
                rules,
                terms,
                Id::new(index),
                party,
                &chances,
            )),
            (Err(refusal), _) => {
                Entry::Refused { name: name.clone(), reason: words::refusal(rules, &refusal) }
            }
        };
    }

    /// How many entries are no longer pending.
    pub fn answered(&self) -> usize {
        self.entries.iter().filter(|entry| !matches!(entry, Entry::Pending { .. })).count()
    }

    /// What was found, once nothing is pending.
    pub fn findings(&self) -> Option<Vec<Finding>> {
        let mut findings = Vec::new();
        for entry in &self.entries {
            match entry {
                Entry::Pending { .. } => return None,
                Entry::Refused { .. } => {}
                Entry::Found(finding) => findings.push(finding.clone()),
            }
        }
        Some(findings)
    }
}

/// The heroes with the `picked` ids, or the pack's usual party if it has none of them.
pub fn party(rules: &Rules, picked: &[String]) -> Vec<Id<Person>> {
    let heroes = Id::each(&rules.heroes).filter(|(_, hero)| picked.contains(&hero.id));
    let party: Vec<Id<Person>> = heroes.map(|(id, _)| id).collect();
    if party.is_empty() { SetUp::usual(rules, None).party } else { party }
}

/// The ids that are picked after a tap on `hero`, unless that party would be empty or too large.
pub fn toggle_hero(rules: &Rules, picked: &[String], hero: Id<Person>) -> Option<Vec<String>> {
    let party = party(rules, picked);
    let next = Id::each(&rules.heroes).filter(|(id, _)| party.contains(id) != (*id == hero));
    let next: Vec<String> = next.map(|(_, hero)| hero.id.clone()).collect();
    (1..=MOST_HEROES).contains(&next.len()).then_some(next)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::lab::model::fixtures::{REFERENCE, read};

    #[test]
    fn a_tap_takes_a_hero_in_or_out_but_never_empties_the_party() {
        let (rules, [first, second]) = (read(REFERENCE), [Id::new(0), Id::new(1)]);
        assert_eq!(party(&rules, &["deleted".to_owned()]), [first, second]);
        let picked = toggle_hero(&rules, &[], first).unwrap();
        assert_eq!(party(&rules, &picked), [second]);
        assert_eq!(toggle_hero(&rules, &picked, second), None);
        assert_eq!(party(&rules, &toggle_hero(&rules, &picked, first).unwrap()), [first, second]);
    }

    #[test]
    fn answers_in_any_order_become_findings_in_the_order_of_the_pack() {
        let rules = read(REFERENCE);
        let mut odds = SlowOdds::new(
            Arc::clone(&rules),
            Question::Encounters,
            party(&rules, &[]),
            Terms::USUAL,
        );
        for (answered, job) in odds.jobs().iter().rev().enumerate() {
            assert_eq!((odds.answered(), odds.findings()), (answered, None));
            odds.record(job.answer(&rules, None));
        }
        let titles = odds.findings().unwrap().into_iter().map(|finding| finding.title);
        assert!(titles.eq(rules.encounters.iter().map(|listed| listed.name.clone())));
    }

    #[test]
    fn no_party_has_no_odds() {
        assert_eq!(
            SlowOdds::new(read(REFERENCE), Question::FirstPhase, Vec::new(), Terms::USUAL).jobs(),
            []
        );
    }
}
