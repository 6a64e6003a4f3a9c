//! `understudy sweep`.

use design::numbers::{self, Number};
use engine::json::{self, Path};
use engine::problem::Noun;
use lab::study::Sweep;
use lab::usual_trials;
use serde_json::Value;

use crate::cli::games::{GameArgs, PolicyArg, SceneArg, trials_parser};
use crate::cli::input::Source;
use crate::cli::output;
use crate::cli::output::Failure;
use crate::cli::study;
use crate::cli::tables::Format;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
    /// Which number, such as enemies.brute.health. Without one, the pack's numbers are listed
    number: Option<String>,
    /// The first value [default: a little below the pack's]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    from: Option<i32>,
    /// The last value [default: a little above the pack's]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<i32>,
    /// [default: what gives about a dozen values]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    step: Option<u32>,
    #[command(flatten)]
    scene: SceneArg,
    #[command(flatten)]
    policy: PolicyArg,
    /// Games for each value and party size [default: 2000, or 200 under careful]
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
    let Some(typed) = &args.number else { return list(&args.pack) };
    let PolicyArg { policy } = args.policy;
    let played = study::play(&args.pack, &args.games, |rules| {
        let number = find(&json::parse(rules.text()).unwrap_or_default(), typed)?;
        let usual = Sweep::usual_range(&number);
        let range = args.from.unwrap_or(*usual.start())..=args.to.unwrap_or(*usual.end());
        let step = args.step.unwrap_or(Sweep::usual_step(&range));
        let parties = args.games.parties(&rules, args.scene.read(&rules)?, policy, &args.heroes)?;
        Sweep::new(
            rules,
            &parties,
            &number,
            range,
            step,
            args.trials.unwrap_or(usual_trials(policy, 2_000)),
        )
    })?;
    played.print(&args.format)
}

fn list(pack: &str) -> Result<(), Failure> {
    let source = Source::open(pack)?;
    let pack = source.rules().and_then(|_| source.tree())?;
    let line = |number: &Number| format!("{} = {}\n", number.key(&pack), number.value);
    output::print(&numbers::all(&pack).iter().map(line).collect::<String>())
}

/// By its key, or by its path as a fault gives it.
fn find(pack: &Value, typed: &str) -> Result<Number, String> {
    let (all, path) = (numbers::all(pack), Path::parse(typed));
    let keys: Vec<String> = all.iter().map(|number| number.key(pack)).collect();
    let found = all.into_iter().zip(&keys).find(|(number, key)| *key == typed || number.at == path);
    found.map(|(number, _)| number).ok_or_else(|| {
        let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
        format!("{}. Leave it out to list the numbers", words::unknown(Noun::Field, typed, &keys))
    })
}
