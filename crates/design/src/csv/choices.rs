//! What the designer has said about a file, where a guess would not do.

use std::collections::BTreeMap;

use engine::problem::{Noun, shortened};
use serde::{Deserialize, Serialize};
use words::{Problem, t};

use super::columns::{self, Column};
use super::names::{folded, plain};
use super::preview::{Grid, Target};
use super::{grid, numbers};

/// The designer's answers. Any that do not fit a file are passed over, so they can be kept for the
/// next one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// For a header of the file, or a column's number, ours. An empty one leaves the column out.
    pub columns: BTreeMap<String, String>,
    /// The role of new enemies that name none.
    pub role: Option<String>,
    /// Whether the first row is a header. It is not stored, since the next file would lose a row.
    #[serde(skip)]
    pub has_header: Option<bool>,
}

impl Choices {
    /// Makes the column of `grid` at `index` one of its targets, or leaves it out. Another column
    /// that was given that target goes back to the guess.
    pub fn choose(&mut self, grid: &Grid, index: usize, target: Option<usize>) {
        let Some(column) = grid.columns.get(index) else { return };
        if let Some(target) = target {
            for other in grid.columns.iter().filter(|other| other.target == Target::Ours(target)) {
                self.columns.remove(&other.key);
            }
        }
        let ours = target.and_then(|target| grid.target_keys.get(target));
        self.columns.insert(column.key.clone(), ours.cloned().unwrap_or_default());
    }

    /// A fault for each choice of a column that fits none of `grids`.
    pub fn unused(&self, grids: &[&Grid]) -> Vec<Problem> {
        let columns = || grids.iter().flat_map(|grid| &grid.columns);
        let fault = |(theirs, ours): (&String, &String)| {
            let is_there = columns().any(|column| {
                column.key == folded(theirs) || theirs.parse() == Ok(column.position + 1)
            });
            if columns().any(|column| column.choice.as_ref() == Some(theirs)) {
                None
            } else if is_there {
                let known = grids.iter().flat_map(|grid| &grid.targets).map(String::as_str);
                let cause = words::unknown(Noun::Column, ours, &Vec::from_iter(known));
                Some(t!("csv-choice-ours", theirs = shortened(theirs), cause = cause))
            } else {
                let headers = columns().map(|column| column.header.as_str());
                let cause = words::unknown(Noun::Column, theirs, &Vec::from_iter(headers));
                Some(t!("csv-choice-theirs", cause = cause))
            }
        };
        self.columns.iter().filter_map(fault).map(Problem::new).collect()
    }

    /// Whether a choice is about this header.
    pub(super) fn names(&self, header: &str) -> bool {
        !self.columns.is_empty()
            && numbers::whole(header).is_err()
            && self.of(&folded(&grid::unescape(header))).is_some()
    }

    /// The choice for the column with this key, as it is written.
    pub(super) fn of(&self, key: &str) -> Option<(&String, &String)> {
        self.columns.iter().find(|(theirs, _)| folded(theirs) == key)
    }
}

/// The column that the second half of a choice names.
pub(super) fn target<'a>(ours: &str, columns: &'a [Column]) -> Option<&'a Column> {
    let by_title = || columns.iter().find(|column| plain(&column.title) == plain(ours));
    let exact = columns.iter().find(|column| column.unique_title() == ours);
    exact.or_else(|| match columns::matching(ours, columns)[..] {
        [only] => Some(only),
        [] => by_title(),
        _ => None,
    })
}
