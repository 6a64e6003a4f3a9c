//! Many results, with each game once.

use std::collections::BTreeMap;

use super::Playtest;

/// What became of a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    New,
    /// Its game was there already. It may have brought a rating, a note or a history.
    Again,
    /// Its game was there with another ending, as after an undo. The one that was sent later counts.
    OtherEnding,
}

/// Results by their game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pile(BTreeMap<String, Playtest>);

impl Pile {
    pub fn add(&mut self, result: Playtest) -> Added {
        let (result, added) = match self.0.remove(&result.game) {
            Some(known) => known.merged(result),
            None => (result, Added::New),
        };
        self.0.insert(result.game.clone(), result);
        added
    }

    /// The latest first.
    pub fn into_results(self) -> Vec<Playtest> {
        let mut results: Vec<Playtest> = self.0.into_values().collect();
        results.sort_by(|one, other| other.sent.cmp(&one.sent));
        results
    }
}

impl Playtest {
    /// The later of two results of one game, with whatever only the earlier has.
    pub(super) fn merged(self, other: Self) -> (Self, Added) {
        let (earlier, mut later) =
            if other.sent < self.sent { (other, self) } else { (self, other) };
        let ending = |own: &Self| (own.outcome, own.cause, own.rounds, own.overrules);
        let is_same = ending(&earlier) == ending(&later);
        later.rating = later.rating.or(earlier.rating);
        if later.note.is_empty() {
            later.note = earlier.note;
        }
        if later.history.is_empty() && is_same {
            later.history = earlier.history;
        }
        (later, if is_same { Added::Again } else { Added::OtherEnding })
    }
}
