//! The command line, for packs kept in git.

mod balance;
mod check;
mod csv;
mod episode;
mod games;
mod grid;
mod input;
mod odds;
mod output;
mod playtests;
mod schema;
mod simulate;
mod skill;
mod streamline;
mod study;
mod sweep;
mod tables;
mod terms;
mod translation;

use std::process::ExitCode;

use clap::Parser;

/// Works on Understudy packs. PACK is a file, or a bundled pack: starter or fantasy.
#[derive(Parser)]
#[command(name = "understudy", version)]
enum Command {
    /// List a pack's errors and warnings
    Check(check::Args),
    /// Work out the exact odds of attacks, tables, encounters and first phases
    Odds(odds::Args),
    /// Play a scene many times, and report how it went
    Simulate(simulate::Args),
    /// Play a whole episode many times, with all that the party carries on
    Episode(episode::Args),
    /// Play every scene for each party size at each difficulty, and mark the outliers
    Grid(grid::Args),
    /// Measure how much more often careful players win
    Skill(skill::Args),
    /// Play a scene with one number of the pack at each value of a range
    Sweep(sweep::Args),
    /// Search for the smallest edits that bring a scene to a win rate
    Balance(balance::Args),
    /// Count the work that a scene is with cardboard, and price what it could do without
    Streamline(streamline::Args),
    /// Read the results that players have sent, and set them against simulated games
    Playtests(playtests::Args),
    /// Print the JSON Schema of a pack
    Schema,
    /// Move a deck, a table or the enemies to or from a spreadsheet
    #[command(subcommand)]
    Csv(csv::Command),
    /// Move a pack's texts in another language to or from a spreadsheet
    #[command(subcommand)]
    Translation(translation::Command),
}

pub fn main() -> ExitCode {
    let outcome = match Command::try_parse() {
        Ok(Command::Check(args)) => check::run(&args),
        Ok(Command::Odds(args)) => odds::run(&args),
        Ok(Command::Simulate(args)) => simulate::run(&args),
        Ok(Command::Episode(args)) => episode::run(&args),
        Ok(Command::Grid(args)) => grid::run(&args),
        Ok(Command::Skill(args)) => skill::run(&args),
        Ok(Command::Sweep(args)) => sweep::run(&args),
        Ok(Command::Balance(args)) => balance::run(&args),
        Ok(Command::Streamline(args)) => streamline::run(&args),
        Ok(Command::Playtests(args)) => playtests::run(&args),
        Ok(Command::Schema) => schema::run(),
        Ok(Command::Csv(command)) => csv::run(&command),
        Ok(Command::Translation(command)) => translation::run(&command),
        Err(error) if error.use_stderr() => {
            Err(output::Failure(error.to_string().trim_end().to_owned()))
        }
        Err(help) => output::print(&help.to_string()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::print_error(&failure.0);
            ExitCode::FAILURE
        }
    }
}
