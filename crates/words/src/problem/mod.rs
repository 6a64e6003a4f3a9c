//! The engine's faults as [`Problem`]s that a person can read.

mod cause;
mod details;

use std::fmt;

use engine::Fault;
use engine::problem::{Cause, Noun, SavePart, join_places};
use engine::save::Unreadable;

use crate::t;

/// One fault, such as in a pack. Its wording may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// A path such as `enemies[2].role`, or empty.
    pub place: String,
    /// The line of the file, from 1, if it was read from text and that helps to find it.
    pub line: Option<usize>,
    /// From 1: the character in a line that is not JSON, or the cell in a line of CSV.
    pub column: Option<usize>,
    /// What is wrong there, and how to mend it where that is known.
    pub cause: String,
}

// These are for the other crates, and are no part of the library's public interface.
#[doc(hidden)]
impl Problem {
    /// A problem with no place.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { place: String::new(), line: None, column: None, cause: cause.into() }
    }

    /// The same problem, at a place such as a `Path`.
    pub fn at(self, place: impl fmt::Display) -> Self {
        Self { place: place.to_string(), ..self }
    }

    /// The same problem, on a line of a file.
    pub fn on_line(self, line: usize, column: Option<usize>) -> Self {
        Self { line: Some(line), column, ..self }
    }
}

#[doc(hidden)]
impl From<&Fault> for Problem {
    fn from(fault: &Fault) -> Self {
        let place = match fault.part {
            Some(part) => join_places(&save_part(part), &fault.place),
            None => fault.place.clone(),
        };
        Self { place, line: fault.line, column: fault.column, cause: cause::text(&fault.cause) }
    }
}

#[doc(hidden)]
impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self::from(&fault)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (place, cause) = (self.place.as_str(), self.cause.as_str());
        f.write_str(&match (self.line, self.column, place) {
            (None, _, "") => cause.to_owned(),
            (None, _, _) => t!("problem-at-place", place = place, cause = cause),
            (Some(line), None, "") => t!("problem-at-line", line = line, cause = cause),
            (Some(line), None, _) => {
                t!("problem-at-line-place", line = line, place = place, cause = cause)
            }
            (Some(line), Some(column), "") => {
                t!("problem-at-column", line = line, column = column, cause = cause)
            }
            (Some(line), Some(column), _) => t!(
                "problem-at-column-place",
                line = line,
                column = column,
                place = place,
                cause = cause
            ),
        })
    }
}

impl std::error::Error for Problem {}

/// Each of the engine's faults in words.
pub fn problems(faults: Vec<Fault>) -> Vec<Problem> {
    faults.iter().map(Problem::from).collect()
}

/// Says that `word` names no such thing, and which of the `known` names is nearest, if any is near.
pub fn unknown(noun: Noun, word: &str, known: &[&str]) -> String {
    cause::text(&Cause::unknown(noun, word, known))
}

/// Why a save or a backup cannot be opened, as a sentence.
pub fn unreadable(why: &Unreadable) -> String {
    match why {
        Unreadable::Missing => t!("problem-save-missing"),
        Unreadable::Newer => t!("problem-save-newer"),
        Unreadable::Damaged(fault) => {
            t!("problem-save-damaged", problem = Problem::from(fault).to_string())
        }
    }
}

fn save_part(part: SavePart) -> String {
    match part {
        SavePart::Pack => t!("problem-part-pack"),
        SavePart::Checkpoint => t!("problem-part-checkpoint"),
        SavePart::Steps { first } => t!("problem-part-steps", first = first),
    }
}
