//! A game's chunks, each of which names the one before it, and its checkpoint.

use super::FORMAT;
use super::head::{Head, checkpoint_key, chunk_key};
use super::pieces::{Piece, STEPS_PER_CHUNK};
use crate::Session;
use crate::game::Event;

/// The checkpoint moves on by this many steps, since writing it costs more than a tap.
const CHECKPOINT_INTERVAL: usize = 4 * STEPS_PER_CHUNK;
/// It stays this many rounds back, so that the board and the log's first page need nothing older.
const RECENT_ROUNDS: usize = 12;
/// However long those rounds are, it stays between these numbers of steps back.
const FEWEST_RECENT_STEPS: usize = 32;
const MOST_RECENT_STEPS: usize = 320;

#[derive(Clone, Debug, Default)]
pub(super) struct Chain {
    /// How many chunks before these cannot be read. Whatever is stored of them is left alone.
    pub lost: usize,
    /// The hash that the first of these names: the pack's, or the last lost chunk's.
    pub root: String,
    pub chunks: Vec<Piece>,
    /// With the number of steps that led to it.
    pub checkpoint: Option<(usize, Piece)>,
}

/// How a chain differs from what it was.
pub(super) struct Change {
    /// How many of its chunks are the same.
    kept: usize,
    has_new_checkpoint: bool,
    /// The keys of the pieces that were replaced.
    pub dropped: Vec<String>,
}

impl Chain {
    /// Catches up with what has changed in `session`, at a cost that does not grow with its history.
    pub fn update(&mut self, id: &str, session: &mut Session) -> Change {
        let unchanged = session.take_unchanged();
        let kept = (unchanged / STEPS_PER_CHUNK - self.lost).min(self.chunks.len());
        let mut change = Change { kept, has_new_checkpoint: false, dropped: Vec::new() };
        while self.chunks.len() > kept {
            change.dropped.push(chunk_key(id, self.count() - 1, self.hash_at(self.count())));
            self.chunks.pop();
        }
        for steps in session.steps_after(self.count() * STEPS_PER_CHUNK).chunks(STEPS_PER_CHUNK) {
            self.chunks.push(Piece::of_steps(self.hash_at(self.count()), steps));
        }
        let at = self.checkpoint.as_ref().map_or(0, |(steps, _)| *steps);
        let wanted = checkpoint_place(session);
        // Undo moves it back only when it must, or Undo and Redo could move it at every tap.
        if at < wanted || at > unchanged || at >= session.done() {
            self.move_checkpoint(id, session, wanted, &mut change);
        }
        change
    }

    /// Makes `head` point to it. An older save keeps its format until one of its pieces changes.
    pub fn describe(&self, head: &mut Head) {
        let last = self.hash_at(self.count());
        let checkpoint = self.checkpoint.as_ref().map_or("", |(_, piece)| &piece.hash);
        if head.last != last || head.checkpoint != checkpoint {
            head.format = FORMAT;
        }
        (head.chunks, head.last, head.checkpoint) = (self.count(), last.into(), checkpoint.into());
    }

    /// The key and the text of each piece, or only of those that `change` brought.
    pub fn pieces(&self, id: &str, change: Option<&Change>) -> Vec<(String, &str)> {
        let mut pieces = Vec::new();
        for index in change.map_or(0, |change| change.kept)..self.chunks.len() {
            let Piece { hash, text } = &self.chunks[index];
            pieces.push((chunk_key(id, self.lost + index, hash), text.as_str()));
        }
        if let Some((_, Piece { hash, text })) = &self.checkpoint
            && change.is_none_or(|change| change.has_new_checkpoint)
        {
            pieces.push((checkpoint_key(id, hash), text));
        }
        pieces
    }

    /// Whether `key`, which is this game's, is that of a lost chunk.
    pub fn is_lost(&self, key: &str) -> bool {
        let index = key.strip_prefix("steps:").and_then(|rest| rest.split(':').nth(1));
        self.lost > 0
            && index
                .and_then(|index| index.parse().ok())
                .is_some_and(|index: usize| index < self.lost)
    }

    pub fn count(&self) -> usize {
        self.lost + self.chunks.len()
    }

    /// The hash that a piece names if it follows `count` chunks.
    pub fn hash_at(&self, count: usize) -> &str {
        (count - self.lost).checked_sub(1).map_or(&self.root, |last| &self.chunks[last].hash)
    }

    fn move_checkpoint(&mut self, id: &str, session: &Session, to: usize, change: &mut Change) {
        change.dropped.extend(self.checkpoint.take().map(|(_, old)| checkpoint_key(id, &old.hash)));
        if to > 0 {
            let after = self.hash_at(to / STEPS_PER_CHUNK);
            self.checkpoint = Some((to, Piece::of_snapshot(after, &session.snapshot_after(to))));
            change.has_new_checkpoint = true;
        }
    }
}

/// After how many steps the checkpoint is best placed. 0 is for none.
fn checkpoint_place(session: &Session) -> usize {
    let (mut steps, mut rounds) = (0, 0);
    for step in session.recent().iter().rev().take(MOST_RECENT_STEPS) {
        if steps >= FEWEST_RECENT_STEPS && rounds >= RECENT_ROUNDS {
            break;
        }
        steps += 1;
        rounds +=
            step.events.iter().filter(|event| matches!(event, Event::RoundStarted { .. })).count();
    }
    ((session.done() - steps) / CHECKPOINT_INTERVAL * CHECKPOINT_INTERVAL)
        .max(session.done() - session.recent().len())
}
