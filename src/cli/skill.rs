//! `understudy skill`.

use engine::pack::Id;
use lab::study::Skill;
use lab::{Experiment, Policy};

use crate::cli::games::{self, GameArgs, trials_parser};
use crate::cli::output::Failure;
use crate::cli::study;
use crate::cli::tables::Format;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
    /// The scene's id [default: every scene]
    #[arg(long, value_name = "ID")]
    scene: Option<String>,
    /// Games for each scene and policy
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = trials_parser())]
    trials: u32,
    /// The size of the party [default: the largest]
    #[arg(long, value_name = "SIZE")]
    heroes: Option<usize>,

    #[command(flatten)]
    games: GameArgs,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let played = study::play(&args.pack, &args.games, |rules| {
        let named = games::scene(&rules, args.scene.as_deref())?;
        let party = args.games.party(&rules, named, Policy::Careful, args.heroes)?;
        let scenes =
            Id::each(&rules.scenes).filter(|(scene, _)| args.scene.is_none() || *scene == named);
        let scenes: Vec<_> =
            scenes.map(|(scene, _)| Experiment { scene, ..party.clone() }).collect();
        Skill::new(rules, &scenes, args.trials)
    })?;
    played.print(&args.format)
}
