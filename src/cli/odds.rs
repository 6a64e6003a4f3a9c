//! `understudy odds`.

use lab::{Effort, odds};

use crate::cli::input::Source;
use crate::cli::output::Failure;
use crate::cli::tables::Format;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let rules = Source::open(&args.pack)?.rules()?;
    let fail = |refusal| Failure::new(&args.pack, words::refusal(&rules, &refusal));
    args.format.print(
        || odds::json(&rules, Effort::THOROUGH).map_err(fail),
        || odds::findings(&rules, Effort::THOROUGH).map_err(fail),
    )
}
