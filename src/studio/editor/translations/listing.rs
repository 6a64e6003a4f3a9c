//! Which rows of a language are listed.

use design::translations::{Progress, State, unused};
use engine::json::ValueExt;
use engine::pack::translation::PackText;
use serde_json::Value;
use words::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Missing,
    OutOfDate,
    Unused,
}

impl Filter {
    pub const ALL: [Self; 4] = [Self::All, Self::Missing, Self::OutOfDate, Self::Unused];

    pub fn label(self, progress: Progress, unused: usize) -> String {
        match self {
            Self::All => t!("translation-show-all", count = progress.total() + unused),
            Self::Missing => t!("translation-show-missing", count = progress.missing),
            Self::OutOfDate => t!("translation-show-stale", count = progress.out_of_date),
            Self::Unused => t!("translation-show-unused", count = unused),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listed {
    Text(PackText),
    /// The key of a translation that is of no text.
    Unused(String),
}

impl Listed {
    /// Its key, and its original if it has one.
    pub fn identity(&self) -> (&str, &str) {
        match self {
            Listed::Text(text) => (&text.key, &text.original),
            Listed::Unused(key) => (key, ""),
        }
    }
}

/// The rows that pass `filter`, and have `query` in their key, their original or their translation.
pub fn listing(texts: &[PackText], entries: &Value, filter: Filter, query: &str) -> Vec<Listed> {
    let query = query.trim().to_lowercase();
    let is_listed = |row: &Listed| {
        let (key, original) = row.identity();
        let passes = match (filter, row) {
            (Filter::All, _) | (Filter::Unused, Listed::Unused(_)) => true,
            (Filter::Unused, _) | (_, Listed::Unused(_)) => false,
            (Filter::Missing, _) => State::of(&entries[key], original) == State::Missing,
            (Filter::OutOfDate, _) => State::of(&entries[key], original) == State::OutOfDate,
        };
        let words = [key, original, entries[key]["text"].as_text()];
        passes && (query.is_empty() || words.iter().any(|it| it.to_lowercase().contains(&query)))
    };
    let unused = unused(texts, entries).into_iter().cloned().map(Listed::Unused);
    texts.iter().cloned().map(Listed::Text).chain(unused).filter(is_listed).collect()
}

#[cfg(test)]
mod tests {
    use engine::pack::translation::texts;
    use serde_json::json;

    use super::*;

    #[test]
    fn each_filter_lists_its_own_rows_and_a_search_reads_both_languages() {
        let pack =
            json!({ "name": "Caves", "about": "Dark", "cubes": [{ "id": "a", "name": "Red" }] });
        let entries = json!({
            "name": { "text": "Höhlen", "from": "Caves" },
            "about": { "text": "Hell", "from": "Bright" },
            "gone": { "text": "Fort" },
        });
        let keys = |filter, query| {
            let rows = listing(&texts(&pack), &entries, filter, query);
            rows.iter().map(|row| row.identity().0).collect::<Vec<_>>().join(" ")
        };
        let expected = ["name about cubes.a.name gone", "cubes.a.name", "about", "gone"];
        assert_eq!(Filter::ALL.map(|filter| keys(filter, "")), expected);
        assert_eq!([" HÖH", "dark"].map(|query| keys(Filter::All, query)), ["name", "about"]);
        assert_eq!(keys(Filter::Missing, "dark"), "");
    }
}
