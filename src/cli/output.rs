//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use engine::Fault;
use words::Problem;

/// Why a command failed, in lines for standard error.
pub struct Failure(pub String);

impl Failure {
    pub fn new(file: &str, cause: impl Display) -> Self {
        Self(line(file, cause))
    }

    pub fn faults(file: &str, faults: Vec<Fault>) -> Self {
        Self::problems(file, &words::problems(faults))
    }

    pub fn problems(file: &str, problems: &[Problem]) -> Self {
        Self(problems.iter().map(|problem| line(file, problem)).collect::<Vec<_>>().join("\n"))
    }
}

/// A message may quote a stranger's file, whose control characters must not reach a terminal.
pub fn line(file: &str, cause: impl Display) -> String {
    format!("{file}: {cause}").replace(char::is_control, " ")
}

/// A reader that has seen enough and closed the pipe is no failure.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::new("standard output", error))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error.
pub fn print_error(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}
