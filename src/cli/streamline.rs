//! `understudy streamline`.

use lab::study::Streamline;
use lab::usual_trials;

use crate::cli::games::{GameArgs, PolicyArg, SceneArg, trials_parser};
use crate::cli::output::Failure;
use crate::cli::study;
use crate::cli::tables::Format;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
    #[command(flatten)]
    scene: SceneArg,
    #[command(flatten)]
    policy: PolicyArg,
    /// Games for each scene and each suggestion [default: 2000, or 200 under careful]
    #[arg(long, value_name = "N", value_parser = trials_parser())]
    trials: Option<u32>,
    /// The size of the party [default: the largest]
    #[arg(long, value_name = "SIZE")]
    heroes: Option<usize>,

    #[command(flatten)]
    games: GameArgs,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let PolicyArg { policy } = args.policy;
    let played = study::play(&args.pack, &args.games, |rules| {
        let party = args.games.party(&rules, args.scene.read(&rules)?, policy, args.heroes)?;
        Streamline::new(rules, &party, args.trials.unwrap_or(usual_trials(policy, 2_000)))
    })?;
    played.print(&args.format)
}
