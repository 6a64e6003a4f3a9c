//! Questions that take many experiments: whole episodes, a grid, skill, a sweep, balancing and
//! streamlining.
//!
//! A study plays nothing itself. It hands out jobs in stages and takes their answers in any order,
//! so the browser's workers and the command line's threads come to the same result.

mod balance;
mod episode;
mod grid;
mod skill;
mod streamline;
mod survey;
mod sweep;

use engine::pack::{Id, Scene};
use engine::{Refusal, Rules};
use serde_json::Value;
use words::{percent, points, t};

pub use self::balance::{Balance, Brief, Lever, MOST_EDITS, Target};
pub use self::episode::{EpisodeStudy, MOST_TRIES};
pub use self::grid::{Grid, GridCell, GridView, Outlier};
pub use self::skill::Skill;
pub use self::streamline::Streamline;
pub use self::survey::MOST_GAMES;
pub use self::sweep::{MOST_POINTS, Sweep, SweepPoint, SweepView};
use crate::compare::Difference;
use crate::edit::Edit;
use crate::finding::{Basis, Cell, Finding, grouped};
use crate::job::{Answer, Job};
use crate::likelihood::Likelihood;
use crate::policy::policy_label;
use crate::trial::Experiment;

pub trait Study: Send + Sync {
    /// Begins the next stage, once every job of the last is answered. No jobs are the end.
    fn next_stage(&mut self) -> Vec<Job>;

    /// # Errors
    /// If the experiments cannot be played, which ends the study.
    fn record(&mut self, answer: Answer) -> Result<(), Refusal>;

    fn progress(&self) -> Progress;

    /// What it has found so far.
    fn findings(&self) -> Vec<Finding>;

    /// The same by ids, in the shape that `docs/reference/command-line.md` gives.
    fn json(&self) -> Value;

    /// A drawing of its first finding.
    fn picture(&self) -> Option<Picture> {
        None
    }

    /// The edits that it has to offer, the best first.
    fn offers(&self) -> Option<Offers> {
        None
    }
}

/// How far a stage has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub stage: String,
    pub played: u64,
    pub wanted: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Grid(GridView),
    Sweep(SweepView),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offers {
    pub title: String,
    pub note: String,
    pub list: Vec<Offer>,
}

/// Some edits that go together.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// One sentence for each change.
    pub changes: Vec<String>,
    /// What they were measured to do.
    pub result: String,
    pub edits: Vec<Edit>,
}

/// Plays all of `study` on this thread.
///
/// # Errors
/// As [`Study::record`].
pub fn complete(study: &mut dyn Study, rules: &Rules) -> Result<(), Refusal> {
    loop {
        let jobs = study.next_stage();
        if jobs.is_empty() {
            return Ok(());
        }
        jobs.iter().try_for_each(|job| study.record(job.answer(rules, None)))?;
    }
}

fn scenes(rules: &Rules) -> impl Iterator<Item = Id<Scene>> {
    Id::each(&rules.scenes).map(|(scene, _)| scene)
}

/// What a result assumes, as sentences.
fn assumptions(rules: &Rules, experiment: &Experiment, trials: u32) -> Vec<String> {
    let difficulty = experiment.terms.difficulty_sentence(rules);
    difficulty.into_iter().chain(common_assumptions(rules, experiment, trials)).collect()
}

/// The same without the difficulty, for a result that has several.
fn common_assumptions(rules: &Rules, experiment: &Experiment, trials: u32) -> Vec<String> {
    let Experiment { policy, seed, ref terms, .. } = *experiment;
    let trials = t!(
        "balance-assumptions",
        policy = policy_label(policy),
        count = trials,
        trials = grouped(trials.into()),
        seed = seed
    );
    [trials].into_iter().chain(terms.choice_sentences(rules)).collect()
}

fn basis(rules: &Rules, experiment: &Experiment) -> Option<Basis> {
    let Experiment { scene, policy, seed, heroes, .. } = *experiment;
    Some(Basis { scene: rules[scene].name.clone(), policy, seed, heroes: Some(heroes) })
}

/// The interval of a rate that rests on any games.
fn interval(rate: Likelihood) -> Option<(f64, f64)> {
    rate.interval().filter(|_| !matches!(rate, Likelihood::Sampled { trials: 0, .. }))
}

fn rate_cell(rate: Likelihood) -> Cell {
    interval(rate).map_or_else(dash, |_| Cell::chance(percent(rate.value()), rate))
}

fn interval_cell(rate: Likelihood) -> Cell {
    let range =
        |(low, high)| Cell::aside(t!("finding-range", low = percent(low), high = percent(high)));
    interval(rate).map_or_else(dash, range)
}

fn dash() -> Cell {
    Cell::aside("–".to_owned())
}

fn mean_cell(sum: f64, count: u64) -> Cell {
    let mean = sum / count.max(1) as f64;
    Cell::number(words::fixed(mean, 1), mean, None)
}

/// "+4.5 points", and its interval.
fn change_cells(difference: Difference) -> [Cell; 2] {
    let Difference { change, interval: (low, high) } = difference;
    [
        Cell::number(t!("finding-points", points = points(change)), change, Some((low, high))),
        Cell::aside(t!("finding-range", low = points(low), high = points(high))),
    ]
}
