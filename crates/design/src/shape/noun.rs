//! What the items of a list are called.

use words::t;

/// Selects among the variants of a message, so that a language can inflect each label as it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noun(pub &'static str);

impl Noun {
    /// For a value that has no name.
    pub(crate) const UNNAMED: Self = Self("other");

    /// "Add enemy".
    pub fn add_label(self) -> String {
        t!("form-noun-add", noun = self.0)
    }

    /// "New enemy": the name of a new one, and the button that makes it in a top-level list.
    pub fn new_label(self) -> String {
        t!("form-noun-new", noun = self.0)
    }

    /// "link 2": an item that is a single control. The first is number 1.
    pub fn item_label(self, number: usize) -> String {
        t!("form-noun-item", noun = self.0, number = number)
    }

    /// "Remove link 2".
    pub fn remove_label(self, number: usize) -> String {
        t!("form-noun-remove", noun = self.0, number = number)
    }
}
