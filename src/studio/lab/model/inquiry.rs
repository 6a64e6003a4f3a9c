//! A study on its way through the workers.

use std::sync::Arc;

use engine::Rules;
use lab::job::{Answer, Job};
use lab::study::Study;
use lab::{Finding, grouped};
use words::t;

use super::run::Stop;

pub struct Inquiry {
    /// The draft as it was when the study began.
    pub rules: Arc<Rules>,
    pub study: Box<dyn Study>,
    pub stop: Option<Stop>,
    /// The jobs of this stage that are still out.
    unanswered: usize,
}

impl Inquiry {
    /// With the jobs of its first stage.
    pub fn begin(rules: Arc<Rules>, mut study: Box<dyn Study>) -> (Self, Vec<Job>) {
        let jobs = study.next_stage();
        (Self { rules, study, stop: None, unanswered: jobs.len() }, jobs)
    }

    /// Gives the jobs of the next stage, if these answers end one.
    pub fn record(&mut self, answers: Vec<Answer>) -> Vec<Job> {
        self.unanswered = self.unanswered.saturating_sub(answers.len());
        if let Err(refusal) = answers.into_iter().try_for_each(|answer| self.study.record(answer)) {
            self.stop = Some(Stop::Failed(words::refusal(&self.rules, &refusal)));
        }
        if self.unanswered > 0 || self.stop.is_some() {
            return Vec::new();
        }
        let jobs = self.study.next_stage();
        self.unanswered = jobs.len();
        jobs
    }

    pub fn is_going(&self) -> bool {
        self.stop.is_none() && self.unanswered > 0
    }

    /// What it is doing, or how it ended.
    pub fn status(&self) -> String {
        let progress = self.study.progress();
        match &self.stop {
            Some(Stop::Failed(reason)) => reason.clone(),
            Some(Stop::Cancelled) => {
                t!(
                    "lab-cancelled",
                    count = progress.wanted,
                    played = grouped(progress.played),
                    games = grouped(progress.wanted)
                )
            }
            None if self.is_going() => progress.stage,
            None => t!("lab-done"),
        }
    }

    /// The name and the text of the file to export.
    pub fn spreadsheet(&self) -> Option<(String, String)> {
        let findings = self.study.findings();
        Some((findings.first()?.title.clone(), Finding::csv(&findings)))
    }
}

#[cfg(test)]
mod tests {
    use engine::pack::Id;
    use lab::study::Streamline;
    use lab::{Experiment, Policy, Terms};

    use super::*;
    use crate::studio::lab::model::fixtures::{STARTER, read};

    fn begin() -> (Inquiry, Vec<Job>) {
        let experiment = Experiment {
            scene: Id::new(0),
            policy: Policy::Objective,
            heroes: 2,
            seed: 1,
            terms: Terms::USUAL,
        };
        Inquiry::begin(
            read(STARTER),
            Box::new(Streamline::new(read(STARTER), &experiment, 2).unwrap()),
        )
    }

    fn answers(inquiry: &Inquiry, jobs: &[Job]) -> Vec<Answer> {
        jobs.iter().map(|job| job.answer(&inquiry.rules, None)).collect()
    }

    #[test]
    fn the_last_answer_of_a_stage_begins_the_next() {
        let (mut inquiry, jobs) = begin();
        assert_eq!(inquiry.record(answers(&inquiry, &jobs[1..])), []);
        assert_eq!(inquiry.status(), "Counting the work in each scene…");
        let jobs = inquiry.record(answers(&inquiry, &jobs[..1]));
        assert_eq!(inquiry.status(), "Playing without each rule…");
        assert_eq!(inquiry.record(answers(&inquiry, &jobs)), []);
        assert_eq!((inquiry.is_going(), &*inquiry.status()), (false, "Done."));
    }

    #[test]
    fn a_cancelled_study_keeps_what_it_has_found() {
        let (mut inquiry, jobs) = begin();
        inquiry.record(answers(&inquiry, &jobs[..1]));
        inquiry.stop = Some(Stop::Cancelled);
        assert_eq!(inquiry.status(), "Cancelled after 2 of 16 games.");
        assert!(inquiry.spreadsheet().unwrap().1.contains("The Cargo Deck,Draws"));
    }
}
