//! `understudy simulate`.

use std::ops::Range;

use engine::json::ValueExt;
use engine::{Refusal, Rules};
use indicatif::ProgressBar;
use lab::{Comparison, Experiment, report, trials_per_job, usual_trials};
use rayon::prelude::*;
use serde_json::Value;

use crate::cli::games::{GameArgs, PolicyArg, SceneArg, trials_parser};
use crate::cli::input::Source;
use crate::cli::output::Failure;
use crate::cli::tables::Format;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
    #[command(flatten)]
    scene: SceneArg,
    #[command(flatten)]
    policy: PolicyArg,
    /// Games for each party size [default: 10000, or 200 under careful]
    #[arg(long, value_name = "N", value_parser = trials_parser())]
    trials: Option<u32>,
    /// Party sizes, such as 2,3,4 [default: every size, the largest in detail]
    #[arg(long, value_name = "SIZES", value_delimiter = ',')]
    heroes: Vec<usize>,
    /// An earlier version of the pack, to compare with on the same seeds
    #[arg(long, value_name = "PACK")]
    against: Option<String>,
    #[command(flatten)]
    games: GameArgs,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let rules = Source::open(&args.pack)?.rules()?;
    let before = args.against.as_deref().map(|name| Source::open(name)?.rules()).transpose()?;
    let fail = |cause: &dyn std::fmt::Display| Failure::new(&args.pack, cause);
    let PolicyArg { policy } = args.policy;
    let experiments = args
        .scene
        .read(&rules)
        .and_then(|scene| args.games.parties(&rules, scene, policy, &args.heroes));
    let experiments = experiments.map_err(|cause| fail(&cause))?;
    let pool = args.games.pool().map_err(|cause| fail(&cause))?;
    let trials = args.trials.unwrap_or(usual_trials(policy, 10_000));
    // It draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(u64::from(trials) * experiments.len() as u64);
    let each = |experiment: &Experiment| {
        let batch = |trials: Range<u32>| {
            let result = match &before {
                Some(before) => Comparison::run(before, &rules, experiment, trials.clone()),
                None => experiment.run(&rules, trials.clone()).map(Comparison::alone),
            };
            bar.inc(trials.len() as u64);
            result
        };
        Ok((
            experiment.clone(),
            pool.install(|| in_batches(trials, trials_per_job(policy), &batch))?,
        ))
    };
    let runs: Result<Vec<_>, Refusal> = experiments.iter().map(each).collect();
    bar.finish_and_clear();
    let runs = runs.map_err(|refusal| fail(&words::refusal(&rules, &refusal)))?;

    let detailed = if args.format.csv { runs.len() } else { 1 };
    let findings = || Ok(report::whole(&rules, &runs, before.as_ref(), detailed));
    args.format.print(|| Ok(json(&rules, &runs, before.as_ref())), findings)
}

fn in_batches(
    trials: u32,
    size: u32,
    batch: &(dyn Fn(Range<u32>) -> Result<Comparison, Refusal> + Sync),
) -> Result<Comparison, Refusal> {
    let starts = (0..trials.div_ceil(size)).into_par_iter().map(|index| index * size);
    starts.map(|start| batch(start..trials.min(start + size))).try_reduce(
        Comparison::default,
        |mut all, more| {
            all.merge(&more);
            Ok(all)
        },
    )
}

/// The largest party's results, with every size's under `parties`.
fn json(rules: &Rules, runs: &[(Experiment, Comparison)], before: Option<&Rules>) -> Value {
    let one = |(experiment, both): &(Experiment, Comparison)| {
        let mut json = report::json(rules, experiment, &both.tallies[1]);
        if let Some(before) = before {
            json.set("against", report::comparison_json(before, &experiment.terms, both));
        }
        json
    };
    let mut json = runs.last().map_or(Value::Null, one);
    json.set("parties", runs.iter().map(one).collect());
    json
}
