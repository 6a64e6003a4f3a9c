//! `understudy odds`.

use indicatif::ProgressBar;
use lab::{Effort, odds};

use crate::cli::input::Source;
use crate::cli::output::Failure;
use crate::cli::tables::Format;
use crate::cli::terms::TermsArgs;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
    #[command(flatten)]
    terms: TermsArgs,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let rules = Source::open(&args.pack)?.rules()?;
    let terms = args.terms.read(&rules).map_err(|cause| Failure::new(&args.pack, cause))?;
    let fail = |refusal| Failure::new(&args.pack, words::refusal(&rules, &refusal));
    // It draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(odds::walks(&rules) as u64);
    bar.tick();
    let on_walk = || bar.inc(1);
    args.format.print(
        || cleared(&bar, odds::json(&rules, &terms, Effort::THOROUGH, &on_walk)).map_err(fail),
        || cleared(&bar, odds::findings(&rules, &terms, Effort::THOROUGH, &on_walk)).map_err(fail),
    )
}

/// Takes the bar away before `result` is printed.
fn cleared<T>(bar: &ProgressBar, result: T) -> T {
    bar.finish_and_clear();
    result
}
