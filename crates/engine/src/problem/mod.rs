//! What is wrong with a file, and where. The `words` crate turns a [`Fault`] into a sentence.

mod cause;
mod details;

pub use cause::Cause;
pub use details::{Expected, Found, Nearest, Noun, SavePart, Syntax, shortened};

/// One fault in a pack, a save or a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The part of a save that `place` is in.
    pub part: Option<SavePart>,
    /// A path such as `enemies[2].role`, or empty.
    pub place: String,
    /// The line of the file, from 1, if it was read from text and that helps to find it.
    pub line: Option<usize>,
    /// The character in a line that is not JSON, from 1.
    pub column: Option<usize>,
    pub cause: Cause,
}

impl Fault {
    /// A fault of the file as a whole.
    pub fn new(cause: Cause) -> Self {
        Self { part: None, place: String::new(), line: None, column: None, cause }
    }

    /// The same fault, on a line of a file.
    pub fn on_line(self, line: usize, column: Option<usize>) -> Self {
        Self { line: Some(line), column, ..self }
    }

    /// The same fault, in a part of a save.
    pub fn in_part(self, part: SavePart) -> Self {
        Self { part: Some(part), ..self }
    }

    /// The same fault, seen from the object that holds `field`.
    pub fn in_field(self, field: &str) -> Self {
        // A name that would be taken for several turns is quoted, as in a `Path`.
        let is_plain = !field.contains(['.', '[']);
        self.inside(if is_plain { field.to_owned() } else { format!("[\"{field}\"]") })
    }

    /// The same fault, seen from the list that holds item `index`.
    pub fn in_item(self, index: usize) -> Self {
        self.inside(format!("[{index}]"))
    }

    fn inside(self, outer: String) -> Self {
        Self { place: join_places(&outer, &self.place), ..self }
    }
}

/// The place `inner`, as seen from the top when it is within `outer`.
pub fn join_places(outer: &str, inner: &str) -> String {
    let dot = if inner.is_empty() || inner.starts_with('[') { "" } else { "." };
    [outer, dot, inner].concat()
}
