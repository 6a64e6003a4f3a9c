//! `understudy simulate`.

use std::ops::Range;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use engine::json::ValueExt;
use engine::pack::Id;
use engine::problem::Noun;
use engine::{Refusal, Rules};
use indicatif::ProgressBar;
use lab::{Comparison, Experiment, Policy, report};
use rayon::prelude::*;
use serde_json::Value;
use words::unknown;

use crate::cli::input::Source;
use crate::cli::output::Failure;
use crate::cli::tables::Format;
use crate::cli::terms::TermsArgs;

/// Enough that a thread's own tally costs nothing, and few enough that the threads end together.
const TRIALS_PER_BATCH: u32 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
    /// The scene's id [default: the first]
    #[arg(long, value_name = "ID")]
    scene: Option<String>,
    /// How the heroes play
    #[arg(long, value_name = "P", default_value = "objective", value_parser = policy_parser())]
    policy: Policy,
    /// Games for each party size
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    trials: u32,
    /// The same seed gives the same result
    #[arg(long, value_name = "K", default_value_t = 1)]
    seed: u32,
    /// Party sizes, such as 2,3,4 [default: every size, the largest in detail]
    #[arg(long, value_name = "SIZES", value_delimiter = ',')]
    heroes: Vec<usize>,
    /// An earlier version of the pack, to compare with on the same seeds
    #[arg(long, value_name = "PACK")]
    against: Option<String>,
    /// [default: all cores]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    terms: TermsArgs,
    #[command(flatten)]
    format: Format,
}

fn policy_parser() -> impl TypedValueParser<Value = Policy> {
    PossibleValuesParser::new(Policy::ALL.iter().map(|policy| policy.name())).try_map(|name| {
        Policy::ALL.iter().copied().find(|policy| policy.name() == name).ok_or("no such policy")
    })
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let rules = Source::open(&args.pack)?.rules()?;
    let before = args.against.as_deref().map(|name| Source::open(name)?.rules()).transpose()?;
    let fail = |cause: &dyn std::fmt::Display| Failure::new(&args.pack, cause);
    let experiments = experiments(args, &rules).map_err(|cause| fail(&cause))?;
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, usize::from))
        .build()
        .map_err(|error| fail(&error))?;
    // It draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(u64::from(args.trials) * experiments.len() as u64);
    let each = |experiment: &Experiment| {
        let batch = |trials: Range<u32>| {
            let result = match &before {
                Some(before) => Comparison::run(before, &rules, experiment, trials.clone()),
                None => experiment.run(&rules, trials.clone()).map(Comparison::alone),
            };
            bar.inc(trials.len() as u64);
            result
        };
        Ok((experiment.clone(), pool.install(|| in_batches(args.trials, &batch))?))
    };
    let runs: Result<Vec<_>, Refusal> = experiments.iter().map(each).collect();
    bar.finish_and_clear();
    let runs = runs.map_err(|refusal| fail(&words::refusal(&rules, &refusal)))?;

    let detailed = if args.format.csv { runs.len() } else { 1 };
    let findings = || Ok(report::whole(&rules, &runs, before.as_ref(), detailed));
    args.format.print(|| Ok(json(&rules, &runs, before.as_ref())), findings)
}

/// One for each party size, the largest last.
fn experiments(args: &Args, rules: &Rules) -> Result<Vec<Experiment>, String> {
    let ids: Vec<&str> = rules.scenes.iter().map(|scene| scene.id.as_str()).collect();
    let first = ids.first().ok_or("The pack has no scene to simulate.")?;
    let wanted = args.scene.as_deref().unwrap_or(first);
    let scene = ids
        .iter()
        .position(|id| *id == wanted)
        .ok_or_else(|| unknown(Noun::Scene, wanted, &ids))?;
    let mut sizes = if args.heroes.is_empty() {
        (1..Experiment::party_sizes(rules).end.max(2)).collect()
    } else {
        args.heroes.clone()
    };
    sizes.sort_unstable();
    sizes.dedup();
    let terms = args.terms.read(rules)?;
    Ok(sizes
        .into_iter()
        .map(|heroes| Experiment {
            scene: Id::new(scene),
            policy: args.policy,
            heroes,
            seed: args.seed,
            terms: terms.clone(),
        })
        .collect())
}

fn in_batches(
    trials: u32,
    batch: &(dyn Fn(Range<u32>) -> Result<Comparison, Refusal> + Sync),
) -> Result<Comparison, Refusal> {
    let starts = (0..trials.div_ceil(TRIALS_PER_BATCH))
        .into_par_iter()
        .map(|index| index * TRIALS_PER_BATCH);
    starts.map(|start| batch(start..trials.min(start + TRIALS_PER_BATCH))).try_reduce(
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
