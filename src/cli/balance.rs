//! `understudy balance`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use engine::Rules;
use engine::save::OwnPack;
use lab::study::{Balance, Brief, Lever, MOST_EDITS, Study, Target};
use lab::{Experiment, Terms};

use crate::cli::games::{GameArgs, PolicyArg, SceneArg};
use crate::cli::output;
use crate::cli::output::Failure;
use crate::cli::study;
use crate::cli::study::Played;
use crate::cli::tables::Format;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
    /// The win rate in percent, such as 70. For several difficulties: easy=85,hard=40
    #[arg(long, required = true, value_name = "[DIFFICULTY=]PERCENT", value_delimiter = ',', value_parser = wish)]
    target: Vec<(Option<String>, f64)>,
    /// How many points from the target are near enough
    #[arg(long, value_name = "POINTS", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=50))]
    within: u8,
    /// The same for a hero alone [default: as --within]
    #[arg(long, value_name = "POINTS", value_parser = clap::value_parser!(u8).range(1..=50))]
    solo_within: Option<u8>,
    /// What may change [default: all of these]
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = lever_parser())]
    allow: Vec<Lever>,
    /// The most changes in one offer
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=MOST_EDITS as i64))]
    most_edits: u8,
    /// Print the pack with the offer of this number made, instead of the results
    #[arg(long, value_name = "N", conflicts_with_all = ["json", "csv"], value_parser = clap::value_parser!(u8).range(1..))]
    apply: Option<u8>,
    /// With --apply, take the nearest offer although it does not get there
    #[arg(long, requires = "apply")]
    nearest: bool,
    /// With --apply, rewrite PACK instead. Its comments are not kept
    #[arg(long, requires = "apply")]
    write: bool,
    #[command(flatten)]
    scene: SceneArg,
    #[command(flatten)]
    policy: PolicyArg,
    /// Party sizes, such as 2,3,4 [default: every size]
    #[arg(long, value_name = "SIZES", value_delimiter = ',')]
    heroes: Vec<usize>,

    #[command(flatten)]
    games: GameArgs,
    #[command(flatten)]
    format: Format,
}

fn lever_parser() -> impl TypedValueParser<Value = Lever> {
    PossibleValuesParser::new(Lever::ALL.map(Lever::name)).try_map(|name| {
        Lever::ALL.into_iter().find(|lever| lever.name() == name).ok_or("no such kind")
    })
}

fn wish(typed: &str) -> Result<(Option<String>, f64), &'static str> {
    let (difficulty, percent) = typed
        .split_once('=')
        .map_or((None, typed), |(id, percent)| (Some(id.trim().to_owned()), percent));
    // 0.7 is refused, since it more likely means 70% than 0.7%.
    let percent =
        percent.trim().trim_end_matches('%').parse::<u8>().ok().filter(|percent| *percent <= 100);
    Ok((
        difficulty,
        f64::from(percent.ok_or("write a whole percentage from 0 to 100, such as 70")?) / 100.0,
    ))
}

pub fn run(args: &Args) -> Result<(), Failure> {
    if args.write && !std::path::Path::new(&args.pack).is_file() {
        return Err(Failure::new(&args.pack, "--write needs a pack that is a file"));
    }
    let played = study::play(&args.pack, &args.games, |rules| {
        let brief = brief(args, &rules)?;
        Balance::new(rules, brief)
    })?;
    match args.apply {
        Some(number) => apply(&played, number.into(), args),
        None => played.print(&args.format),
    }
}

fn brief(args: &Args, rules: &Rules) -> Result<Brief, String> {
    let parties =
        args.games.parties(rules, args.scene.read(rules)?, args.policy.policy, &args.heroes)?;
    let mut targets: Vec<Target> = Vec::new();
    for (difficulty, rate) in &args.target {
        for party in &parties {
            let terms = Terms {
                difficulty: difficulty.clone().or(party.terms.difficulty.clone()),
                ..party.terms.clone()
            };
            terms.check(rules)?;
            let is_same = |other: &Target| {
                other.experiment.heroes == party.heroes
                    && other.experiment.terms.difficulty(rules) == terms.difficulty(rules)
            };
            if targets.iter().any(is_same) {
                return Err("--target gives two rates for one difficulty".to_owned());
            }
            let within = args.solo_within.filter(|_| party.heroes == 1).unwrap_or(args.within);
            targets.push(Target {
                experiment: Experiment { terms, ..party.clone() },
                rate: *rate,
                within: f64::from(within) / 100.0,
            });
        }
    }
    let levers = if args.allow.is_empty() { Lever::ALL.into() } else { args.allow.clone() };
    Ok(Brief { targets, levers, most_edits: args.most_edits.into() })
}

fn apply(played: &Played<Balance>, number: usize, args: &Args) -> Result<(), Failure> {
    let (name, offers) = (&played.source.name, played.study.offers().unwrap_or_default());
    output::print_error(study::listed(&offers).trim_end());
    let offer = offers
        .list
        .get(number - 1)
        .ok_or_else(|| Failure::new(name, format!("there is no offer {number} to apply")))?;
    if !played.study.is_found() && !args.nearest {
        return Err(Failure::new(
            name,
            "nothing was changed; add --nearest to apply the nearest anyway",
        ));
    }
    let text = OwnPack::file(&lab::edited(&played.rules, &offer.edits));
    Rules::read(&text).map_err(|faults| Failure::faults(name, faults))?;
    if args.write {
        super::csv::replace(name, &text).map_err(|error| Failure::new(name, error))
    } else {
        output::print(&text)
    }
}
