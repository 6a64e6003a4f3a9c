//! `understudy playtests`.

use crate::cli::output::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<(), Failure> {
    Ok(())
}
