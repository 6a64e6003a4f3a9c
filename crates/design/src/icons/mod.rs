//! The icons that a pack can name. The play screens never ask, so the list is not in their download.

mod search;

use std::sync::LazyLock;

pub use search::{search, suggest};

/// `scripts/list-icons` writes the file, in the order of the alphabet.
static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("names.txt").lines().collect());

/// A name that takes more edits than this is another word, and no slip.
const MOST_SLIPS: usize = 3;

/// The name of every icon of the set.
pub fn names() -> &'static [&'static str] {
    &NAMES
}

/// Whether the set has an icon of this name.
pub fn exists(name: &str) -> bool {
    NAMES.binary_search(&name).is_ok()
}

/// The name that `word` is likely a misspelling of.
pub fn nearest(word: &str) -> Option<&'static str> {
    let most = (word.len() / 3).min(MOST_SLIPS);
    let alike = NAMES.iter().filter(|name| name.len().abs_diff(word.len()) <= most);
    let (slips, name) = alike.map(|name| (strsim::osa_distance(word, name), *name)).min()?;
    (slips <= most).then_some(name)
}
