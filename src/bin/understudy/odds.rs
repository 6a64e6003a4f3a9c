//! `understudy odds`.

use understudy::internal::lab::{Effort, odds};

use crate::input::Source;
use crate::output::Failure;
use crate::tables::Format;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let rules = Source::open(&args.pack)?.rules()?;
    let fail = |refusal| Failure::new(&args.pack, refusal);
    args.format.print(
        || odds::json(&rules, Effort::THOROUGH).map_err(fail),
        || odds::findings(&rules, Effort::THOROUGH).map_err(fail),
    )
}
