//! `understudy episode`.

use engine::problem::Noun;
use lab::study::{EpisodeStudy, MOST_TRIES};
use lab::usual_trials;

use crate::cli::games::{self, GameArgs, PolicyArg, trials_parser};
use crate::cli::output::Failure;
use crate::cli::study;
use crate::cli::tables::Format;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
    /// The episode's id [default: the first]
    #[arg(long, value_name = "ID")]
    episode: Option<String>,
    /// How often the players try a scene whose loss leads nowhere
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_TRIES)))]
    tries: u32,
    #[command(flatten)]
    policy: PolicyArg,
    /// Episodes to play [default: 10000, or 200 under careful]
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
        let ids = rules.episodes.iter().map(|episode| &episode.id);
        let episode = games::position(Noun::Episode, args.episode.as_deref(), ids)?;
        let party = args.games.party(&rules, games::scene(&rules, None)?, policy, args.heroes)?;
        EpisodeStudy::new(
            rules,
            episode,
            &party,
            args.tries,
            args.trials.unwrap_or(usual_trials(policy, 10_000)),
        )
    })?;
    played.print(&args.format)
}
