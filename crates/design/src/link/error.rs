//! Why a link cannot be opened.

use std::fmt;

use engine::Fault;
use words::Problem;
use words::t;

/// No link is inflated to more bytes. That is twice the largest pack.
pub const LARGEST_INFLATED: usize = 4_000_000;

/// Why a link cannot be opened. `Display` puts it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    NotALink,
    /// Its end is missing.
    Cut,
    /// It does not match its checksum.
    Changed,
    /// A later release wrote it.
    Newer,
    TooLarge,
    /// It holds the differences from a base that was not given.
    NoBase,
    /// It arrived whole, and what it holds does not pass the checks.
    Faulty(Problem),
}

impl From<Fault> for LinkError {
    fn from(fault: Fault) -> Self {
        LinkError::Faulty(fault.into())
    }
}

impl From<Problem> for LinkError {
    fn from(problem: Problem) -> Self {
        LinkError::Faulty(problem)
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            LinkError::NotALink => t!("link-not-a-link"),
            LinkError::Cut => t!("link-cut"),
            LinkError::Changed => t!("link-changed"),
            LinkError::Newer => t!("link-newer"),
            LinkError::TooLarge => t!("link-too-large", megabytes = LARGEST_INFLATED / 1_000_000),
            LinkError::NoBase => t!("link-no-base"),
            LinkError::Faulty(problem) => t!("link-faulty", problem = problem.to_string()),
        })
    }
}

impl std::error::Error for LinkError {}
