//! One tool's study, and the workers that play it.

use std::sync::Arc;

use engine::Rules;
use lab::job::Job;
use lab::study::Study;
use leptos::prelude::*;

use super::model::inquiry::Inquiry;
use super::model::run::Stop;
use super::workers::WorkerPool;

#[derive(Clone, Copy, Default)]
pub struct StudySlot {
    pub inquiry: RwSignal<Option<Inquiry>>,
    /// The number of the offer that was last applied to the draft.
    pub applied: RwSignal<Option<usize>>,
    workers: WorkerPool,
}

impl StudySlot {
    /// Starts `study` in place of the last one.
    pub fn start(self, rules: Arc<Rules>, study: Box<dyn Study>) {
        let (inquiry, jobs) = Inquiry::begin(Arc::clone(&rules), study);
        self.inquiry.set(Some(inquiry));
        self.applied.set(None);
        self.work(rules, jobs);
    }

    pub fn cancel(self) {
        self.stop(Stop::Cancelled);
    }

    pub fn clear(self) {
        self.workers.cancel();
        self.inquiry.set(None);
    }

    /// Something about the study, or its default while there is none.
    pub fn memo<T>(self, read: impl Fn(&Inquiry) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| {
            self.inquiry.with(|inquiry| inquiry.as_ref().map(&read).unwrap_or_default())
        })
    }

    fn stop(self, why: Stop) {
        self.workers.cancel();
        if let Some(inquiry) = self.inquiry.write().as_mut() {
            inquiry.stop = Some(why);
        }
    }

    fn work(self, rules: Arc<Rules>, jobs: Vec<Job>) {
        self.workers.start(Arc::clone(&rules), None, jobs, move |answers| {
            let answers = match answers {
                Ok(answers) => answers,
                Err(error) => return self.stop(Stop::Failed(error.text())),
            };
            let recorded = self
                .inquiry
                .write()
                .as_mut()
                .map(|inquiry| (inquiry.record(answers), inquiry.is_going()));
            match recorded {
                Some((jobs, true)) if jobs.is_empty() => {}
                Some((jobs, true)) => self.work(Arc::clone(&rules), jobs),
                Some((_, false)) | None => self.workers.cancel(),
            }
        });
    }
}
