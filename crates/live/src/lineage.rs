//! Which leaders made a history, so that two devices can tell whether one is only behind the other.

use serde::{Deserialize, Serialize};

use crate::limits::MOST_TERMS;

/// A moment in a shared game. An undo is a change like any other, so no moment comes twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    /// How many changes led here.
    pub changes: u32,
    /// The spell of leading in which the last of them was made. No two have the same number.
    pub term: u64,
}

/// Where each of a history's latest terms ended. It is empty on a device that has no game yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineage(Vec<Position>);

impl Lineage {
    /// A history that continues no other.
    pub(crate) fn starting_at(position: Position) -> Self {
        Self(vec![position])
    }

    /// Where it stands now.
    pub fn tip(&self) -> Option<Position> {
        self.0.last().copied()
    }

    /// Whether this history is `other`, or goes on from it.
    pub fn continues(&self, other: &Lineage) -> bool {
        other.tip().is_some_and(|tip| {
            self.0.iter().any(|end| end.term == tip.term && end.changes >= tip.changes)
        })
    }

    /// Counts a change that was made in `term`.
    pub(crate) fn extend(&mut self, term: u64) {
        let changes = self.tip().map_or(0, |tip| tip.changes).saturating_add(1);
        self.0.pop_if(|end| end.term == term);
        self.0.push(Position { changes, term });
        self.0.drain(..self.0.len().saturating_sub(MOST_TERMS));
    }

    pub(crate) fn is_within_limits(&self) -> bool {
        self.0.len() <= MOST_TERMS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn led_by(terms: impl IntoIterator<Item = u64>) -> Lineage {
        let mut lineage = Lineage::default();
        terms.into_iter().for_each(|term| lineage.extend(term));
        lineage
    }

    #[test]
    fn a_history_continues_its_own_past_and_no_branch_from_it() {
        let history = led_by([1, 1, 2, 2]);
        assert!(history.continues(&led_by([1])) && history.continues(&history));
        assert!(!history.continues(&led_by([1, 1, 1])) && !history.continues(&led_by([1, 1, 3])));
        assert!(!led_by([1]).continues(&history));
    }

    #[test]
    fn a_forgotten_term_counts_as_a_branch() {
        let history = led_by(0..=MOST_TERMS as u64);
        assert!(history.continues(&led_by([0, 1])) && !history.continues(&led_by([0])));
    }
}
