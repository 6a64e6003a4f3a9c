//! `understudy check`.

use engine::json::{Lines, Path};

use crate::cli::input::Source;
use crate::cli::output::{self, Failure};

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a bundled pack's name
    pack: String,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let source = Source::open(&args.pack)?;
    let rules = source.rules()?;
    let (mut warnings, lines) = (design::warnings(&rules), Lines::new(&source.text));
    for warning in &mut warnings {
        warning.line = lines.of(&Path::parse(&warning.place));
        output::print_error(&output::line(&source.name, format!("warning: {warning}")));
    }
    let count = match warnings.len() {
        0 => "no warnings".to_owned(),
        1 => "1 warning".to_owned(),
        many => format!("{many} warnings"),
    };
    output::print(&format!("{} can be played, and has {count}.\n", rules.name))
}
