//! What is wrong with a file, and where.

use std::fmt;

/// One fault in a pack or a save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// A path such as `enemies[2].role`, a line and column, or empty for the whole file.
    pub place: String,
    /// What is wrong there, and how to mend it where that is known.
    pub cause: String,
}

impl Problem {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { place: String::new(), cause: cause.into() }
    }

    /// The same problem, seen from the object that holds `field`.
    pub(crate) fn in_field(self, field: &str) -> Self {
        self.inside(field.to_owned())
    }

    /// The same problem, seen from the list that holds item `index`.
    pub(crate) fn in_item(self, index: usize) -> Self {
        self.inside(format!("[{index}]"))
    }

    fn inside(mut self, mut outer: String) -> Self {
        if !self.place.is_empty() && !self.place.starts_with('[') {
            outer.push('.');
        }
        self.place = outer + &self.place;
        self
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.place.is_empty() {
            f.write_str(&self.cause)
        } else {
            write!(f, "{}: {}", self.place, self.cause)
        }
    }
}

impl std::error::Error for Problem {}

/// Says that `word` is no known `kind`, and names the nearest one that is.
pub(crate) fn unknown(kind: &str, word: &str, known: &[&str]) -> String {
    let word = shortened(word);
    let plain = word.to_ascii_lowercase();
    let nearest = known.iter().min_by_key(|other| strsim::levenshtein(&plain, other));
    match nearest {
        Some(nearest) => format!("there is no {kind} \"{word}\"; the nearest is \"{nearest}\""),
        None => format!("there is no {kind} \"{word}\", nor any other"),
    }
}

/// Enough of a stranger's text to recognise it in a message.
pub(crate) fn shortened(text: &str) -> String {
    let mut short: String = text.chars().take(60).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short
}
