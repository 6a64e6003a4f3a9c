//! Plays a study on all cores, and prints what it found.

use std::fmt::Write;
use std::sync::{Arc, Mutex, PoisonError};

use engine::Rules;
use indicatif::{ProgressBar, ProgressStyle};
use lab::Finding;
use lab::study::{Offers, Study};
use rayon::prelude::*;

use crate::cli::games::GameArgs;
use crate::cli::input::Source;
use crate::cli::output::{self, Failure};
use crate::cli::tables::Format;

/// A study that has been played to its end.
pub struct Played<S> {
    pub source: Source,
    pub rules: Arc<Rules>,
    pub study: S,
}

/// Reads `pack`, and plays the study that `plan` makes of it.
pub fn play<S: Study>(
    pack: &str,
    games: &GameArgs,
    plan: impl FnOnce(Arc<Rules>) -> Result<S, String>,
) -> Result<Played<S>, Failure> {
    let source = Source::open(pack)?;
    let rules = Arc::new(source.rules()?);
    let fail = |cause| Failure::new(pack, cause);
    let (mut study, pool) = (plan(Arc::clone(&rules)).map_err(fail)?, games.pool().map_err(fail)?);
    loop {
        let jobs = study.next_stage();
        if jobs.is_empty() {
            return Ok(Played { source, rules, study });
        }
        // It draws on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(jobs.len() as u64).with_message(study.progress().stage);
        bar.set_style(
            ProgressStyle::with_template("{msg} {wide_bar} {percent}%")
                .unwrap_or_else(|_| bar.style()),
        );
        let shared = Mutex::new(&mut study);
        let played = pool.install(|| {
            jobs.par_iter().try_for_each(|job| {
                let answer = job.answer(&rules, None);
                bar.inc(1);
                shared.lock().unwrap_or_else(PoisonError::into_inner).record(answer)
            })
        });
        bar.finish_and_clear();
        played.map_err(|refusal| fail(words::refusal(&rules, &refusal)))?;
    }
}

impl<S: Study> Played<S> {
    pub fn print(&self, format: &Format) -> Result<(), Failure> {
        if format.csv {
            return output::print(&Finding::csv(&self.study.findings()));
        }
        format.print(|| Ok(self.study.json()), || Ok(self.study.findings()))?;
        match self.study.offers().filter(|_| format.is_for_reading()) {
            Some(offers) => output::print(&format!("\n{}", listed(&offers))),
            None => Ok(()),
        }
    }
}

/// The offers, numbered from 1. A pack's names must not bring control characters to a terminal.
pub fn listed(offers: &Offers) -> String {
    let plain = |text: &str| text.replace(char::is_control, " ");
    let mut text = format!("{}\n{}\n", plain(&offers.title), plain(&offers.note));
    for (number, offer) in (1..).zip(&offers.list) {
        let changes: Vec<String> = offer.changes.iter().map(|change| plain(change)).collect();
        _ = writeln!(
            text,
            "{number:>4}. {}\n      {}",
            changes.join("\n      "),
            plain(&offer.result)
        );
    }
    text
}
