//! `understudy playtests`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use design::playtest::{self, Added, LARGEST_TEXT, Pile, Playtest, Reading, Versions, wording};
use engine::Rules;
use engine::json::ValueExt;
use indicatif::ProgressBar;
use lab::Policy;
use lab::job::Answer;
use lab::playtests::{self, Simulation, USUAL_SEED, USUAL_TRIALS, Version};
use rayon::prelude::*;
use serde_json::json;

use crate::cli::games::policy_parser;
use crate::cli::input::Source;
use crate::cli::output::{self, Failure};
use crate::cli::tables::Format;

/// So many answers are held at a time.
const JOBS_PER_BATCH: usize = 256;

#[derive(clap::Args)]
#[command(mut_arg("csv", |csv| csv.help("Print CSV, a row for each game")))]
pub struct Args {
    /// Folders, results' files, or any texts with results' links in them; - is standard input
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// A file or a bundled pack's name, to simulate the versions that it plays
    #[arg(long, value_name = "PACK")]
    pack: Option<String>,
    /// How the simulated heroes play
    #[arg(long, value_name = "P", requires = "pack", default_value = "objective", value_parser = policy_parser())]
    policy: Policy,
    /// Simulated games for each party size and difficulty that was played
    /// [default: 2000, or 200 under careful]
    #[arg(long, value_name = "N", requires = "pack", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    trials: Option<u32>,
    /// The same seed gives the same result
    #[arg(long, value_name = "K", requires = "pack", default_value_t = USUAL_SEED)]
    seed: u32,
    #[command(flatten)]
    format: Format,
}

/// All that the paths held.
#[derive(Default)]
struct Found {
    /// Each with the name of its file.
    results: Vec<(String, Playtest)>,
    faults: Vec<(String, String)>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let rules = args.pack.as_deref().map(|name| Source::open(name)?.rules()).transpose()?;
    let mut found = Found::default();
    args.paths.iter().for_each(|path| found.read(path));
    let Found { mut results, faults } = found;
    let lines: Vec<String> = faults.iter().map(|(file, why)| output::line(file, why)).collect();
    if results.is_empty() {
        let why =
            if lines.is_empty() { "There is no file to read.".into() } else { lines.join("\n") };
        return Err(Failure(why));
    }
    lines.iter().for_each(|line| output::print_error(line));

    // In this order, the names of the files do not decide which note of a game is kept.
    results.sort_by(|(_, one), (_, other)| one.sent.cmp(&other.sent));
    let (count, mut pile) = (results.len(), Pile::default());
    for (file, result) in results {
        let game = wording::short(&result.game).to_owned();
        if pile.add(result) == Added::OtherEnding {
            let note =
                format!("note: game {game} was sent before with another ending; this one counts");
            output::print_error(&output::line(&file, note));
        }
    }
    let results = pile.into_results();
    let (games, duplicates) = (results.len(), count - results.len());
    let versions = playtests::by_version(results, rules.as_ref().map(Versions::new).as_ref());
    let simulation = rules.as_ref().map(|rules| simulate(args, rules, &versions));
    let against = rules.as_ref().zip(simulation.as_ref());

    if args.format.csv {
        return output::print(&playtests::csv(&versions, against));
    }
    let mut is_text = false;
    let json = || {
        let mut json = playtests::json(&versions, against);
        json.set("games", games.into());
        json.set("duplicates", duplicates.into());
        json.set(
            "faults",
            faults.iter().map(|(file, why)| json!({ "file": file, "why": why })).collect(),
        );
        Ok(json)
    };
    args.format.print(json, || {
        is_text = true;
        Ok(versions.iter().flat_map(|version| {
            let (first, last) =
                (playtests::wins_finding(version, against), playtests::games_finding(version));
            [first].into_iter().chain(playtests::findings(version, against)).chain([last])
        }))
    })?;
    if is_text {
        let totals = format!("Games: {games}. Duplicates: {duplicates}. Faults: {}.", faults.len());
        output::print(&format!("{}\n{totals}\n", notes(&versions)))?;
    }
    Ok(())
}

impl Found {
    /// A folder is read with the folders in it, but without what is hidden or is a link to a folder.
    fn read(&mut self, path: &Path) {
        let name = path.display().to_string();
        if !path.is_dir() {
            let Reading { results, faults } = match text(path) {
                Ok(text) => playtest::read(&text),
                Err(why) => Reading { results: Vec::new(), faults: vec![why] },
            };
            self.faults.extend(faults.into_iter().map(|why| (name.clone(), why)));
            // Only the Lab steps through a history.
            return self
                .results
                .extend(results.iter().map(|own| (name.clone(), own.without_history())));
        }
        match fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
            Ok(mut entries) => {
                entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
                entries.sort_by_key(fs::DirEntry::file_name);
                for entry in entries {
                    if entry.file_type().is_ok_and(|kind| kind.is_dir()) || entry.path().is_file() {
                        self.read(&entry.path());
                    }
                }
            }
            Err(error) => self.faults.push((name, error.to_string())),
        }
    }
}

fn text(path: &Path) -> Result<String, String> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).map_err(|error| error.to_string())?),
    };
    let mut bytes = Vec::new();
    source
        .take(LARGEST_TEXT as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| error.to_string())?;
    if bytes.len() > LARGEST_TEXT {
        return Err(playtest::too_large());
    }
    Ok(design::text::decode(&bytes))
}

fn simulate(args: &Args, rules: &Rules, versions: &[Version]) -> Simulation {
    let mut simulation = Simulation::new(
        rules,
        versions,
        args.policy,
        args.seed,
        args.trials.unwrap_or(lab::usual_trials(args.policy, USUAL_TRIALS)),
    );
    let jobs = simulation.jobs();
    // It draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(jobs.len() as u64);
    for batch in jobs.chunks(JOBS_PER_BATCH) {
        let answers = batch.par_iter().map(|job| job.answer(rules, None)).inspect(|_| bar.inc(1));
        answers.collect::<Vec<Answer>>().into_iter().for_each(|answer| simulation.record(answer));
    }
    bar.finish_and_clear();
    simulation
}

/// Each line of a note is quoted, so that none can pass for the program's own.
fn notes(versions: &[Version]) -> String {
    let mut text = String::new();
    for version in versions {
        for game in version.games().iter().filter(|game| !game.note.is_empty()) {
            let (id, outcome) = (wording::short(&game.game), wording::outcome(game));
            text += &format!("\nNote on game {id} ({}). {outcome}.\n", version.title());
            game.note.lines().for_each(|line| text.extend(["  > ", line, "\n"]));
        }
    }
    text
}
