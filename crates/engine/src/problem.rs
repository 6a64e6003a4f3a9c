//! What is wrong with a file, and where.

use std::fmt;

/// One fault, such as in a pack. Its wording may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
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

impl Problem {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { place: String::new(), line: None, column: None, cause: cause.into() }
    }

    /// The same problem, on a line of a file.
    pub fn on_line(self, line: usize, column: Option<usize>) -> Self {
        Self { line: Some(line), column, ..self }
    }

    /// The same problem, seen from the object that holds `field`.
    pub fn in_field(self, field: &str) -> Self {
        self.inside(field.to_owned())
    }

    /// The same problem, seen from the list that holds item `index`.
    pub fn in_item(self, index: usize) -> Self {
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
        if let Some(line) = self.line {
            write!(f, "line {line}")?;
            if let Some(column) = self.column {
                write!(f, " column {column}")?;
            }
            f.write_str(if self.place.is_empty() { ": " } else { ", " })?;
        }
        if !self.place.is_empty() {
            write!(f, "{}: ", self.place)?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Problem {}

/// Says that `word` is no known `kind`, and names the nearest one that is.
pub fn unknown(kind: &str, word: &str, known: &[&str]) -> String {
    let word = shortened(word);
    let plain = word.to_ascii_lowercase();
    let nearest = known
        .iter()
        .map(|other| shortened(other))
        .min_by_key(|other| strsim::levenshtein(&plain, &other.to_ascii_lowercase()));
    match nearest {
        Some(nearest) => format!("there is no {kind} \"{word}\"; the nearest is \"{nearest}\""),
        None => format!("there is no {kind} \"{word}\", nor any other"),
    }
}

/// Enough of a stranger's text to recognise it in a message.
pub fn shortened(text: &str) -> String {
    let mut short: String = text.chars().take(60).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short
}

/// What is wrong with some JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    EmptyFile,
    EndsTooSoon,
    TooDeep,
    NotJson { found: String, syntax: Syntax },
    Mismatch { expected: Expected, found: Found },
    MissingField(String),
    RepeatedField(String),
    Unknown(String),
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    Field,
    Effect,
    Choice,
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Quotes,
    OpenComment,
    Comma { or: char },
    Colon,
    Key,
    Value,
    Number,
    Escape,
    ControlCharacter,
    Trailing,
}
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Whole,
    Between(i64, i64),
    Flag,
    Text,
    List,
    Pair,
    Object,
    Effect,
    Nothing,
    OneOf(Vec<String>),
}
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    Null,
    Flag(bool),
    Whole(i64),
    Fraction,
    Huge,
    Text(String),
    List,
    Object,
}

impl Cause {
    pub fn unknown(noun: Noun, word: &str, known: &[&str]) -> Self {
        Self::Unknown(unknown(&format!("{noun:?}").to_lowercase(), word, known))
    }
}

impl From<Cause> for String {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::EmptyFile => "the file is empty".into(),
            Cause::EndsTooSoon => "the text ends too soon".into(),
            Cause::TooDeep => "lists and objects may be nested at most 127 deep".into(),
            Cause::NotJson { found, syntax } => format!(
                "not valid JSON at \"{found}\": {}",
                match syntax {
                    Syntax::Quotes => "text goes in straight double quotes".into(),
                    Syntax::OpenComment => "this comment is never closed".into(),
                    Syntax::Comma { or } => format!("expected `,` or `{or}`"),
                    other => format!("{other:?}"),
                }
            ),
            Cause::Mismatch { expected, found } => format!(
                "expected {}, found {}",
                match expected {
                    Expected::Whole => "a whole number".into(),
                    Expected::Pair => "a list of exactly 2".into(),
                    other => format!("{other:?}"),
                },
                match found {
                    Found::Text(text) => format!("the text \"{text}\""),
                    Found::Fraction => "a fraction".into(),
                    Found::List => "a list".into(),
                    other => format!("{other:?}"),
                }
            ),
            Cause::MissingField(field) => format!("the field \"{field}\" is missing"),
            Cause::RepeatedField(field) => format!("the field \"{field}\" is there twice"),
            Cause::Unknown(text) => text,
        }
    }
}
