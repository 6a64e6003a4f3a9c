//! `understudy grid`.

use lab::study::Grid;
use lab::usual_trials;

use crate::cli::games::{self, GameArgs, PolicyArg, trials_parser};
use crate::cli::output::Failure;
use crate::cli::study;
use crate::cli::tables::Format;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
    #[command(flatten)]
    policy: PolicyArg,
    /// Games for each cell [default: 1000, or 200 under careful]
    #[arg(long, value_name = "N", value_parser = trials_parser())]
    trials: Option<u32>,
    /// Party sizes, such as 2,3,4 [default: every size]
    #[arg(long, value_name = "SIZES", value_delimiter = ',')]
    heroes: Vec<usize>,

    #[command(flatten)]
    games: GameArgs,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let PolicyArg { policy } = args.policy;
    let played = study::play(&args.pack, &args.games, |rules| {
        let parties =
            args.games.parties(&rules, games::scene(&rules, None)?, policy, &args.heroes)?;
        if parties.iter().any(|party| party.terms.difficulty.is_some()) {
            return Err("the grid has every difficulty, so leave --difficulty out".to_owned());
        }
        Grid::new(rules, &parties, args.trials.unwrap_or(usual_trials(policy, 1_000)))
    })?;
    played.print(&args.format)
}
