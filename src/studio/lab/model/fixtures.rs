//! Packs and runs for the Lab's tests.

use std::sync::Arc;

use engine::Rules;
use engine::pack::Id;
use lab::{Experiment, Policy, Terms};
use serde_json::Value;

use super::baseline::Baseline;
use super::run::Run;

pub const STARTER: &str = include_str!("../../../../public/packs/starter.json");
pub const REFERENCE: &str = include_str!("../../../../tests/reference/pack.json");
pub const STORY: &str = include_str!("../../../../tests/inputs/packs/toll-gate.json");

pub fn read(text: &str) -> Arc<Rules> {
    Arc::new(Rules::read(text).unwrap())
}

pub fn edited_starter(edit: impl FnOnce(&mut Value)) -> Arc<Rules> {
    let mut pack = serde_json::from_str(STARTER).unwrap();
    edit(&mut pack);
    read(&pack.to_string())
}

/// The starter's first scene for one hero and for two, with nothing played yet.
pub fn new_run(trials: u32, baseline: Option<Baseline>) -> Run {
    let experiments = [1, 2].map(|heroes| Experiment {
        scene: Id::new(0),
        policy: Policy::Objective,
        heroes,
        seed: 1,
        terms: Terms::USUAL,
    });
    Run::new(read(STARTER), baseline, &experiments, trials).unwrap()
}

/// Does the workers' part.
pub fn play(mut run: Run) -> Run {
    for job in run.jobs() {
        let before = run.baseline.as_ref().map(|baseline| &*baseline.rules);
        let answer = job.answer(&run.rules, before);
        run.record(answer);
    }
    run
}

pub fn played_run(trials: u32) -> Run {
    play(new_run(trials, None))
}
