//! A session together with its pieces, and how they are written.

use super::head::{Head, chunk_key, head_key, pack_key};
use super::pieces::{Piece, STEPS_PER_CHUNK};
use super::{FORMAT, Store, Unreadable};
use crate::{Session, json};

/// A named game that can be written to stores.
#[derive(Clone, Debug)]
pub struct SavedGame {
    /// The game itself. Call [`SavedGame::write`] after changing it.
    pub session: Session,
    pub(super) id: String,
    pub(super) head: Head,
    pub(super) chunks: Vec<Piece>,
    /// Every store was seen to hold all that its head points to.
    pub(super) stores_are_whole: bool,
}

/// How a write went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// Every store has the game.
    Everywhere,
    /// Some store is full or blocked. It keeps the last version that it took.
    Partly,
    /// No store took it.
    Nowhere,
    /// Another tab has played on or deleted the game, so nothing was written.
    Overtaken,
}

impl SavedGame {
    /// A game that has not been written yet. No other may have `id`.
    pub fn new(id: u64, name: String, session: Session) -> Self {
        let head = Head {
            format: FORMAT,
            name,
            seed: vec![(session.seed() >> 32) as u32, session.seed() as u32],
            pack: Piece::new(session.rules().text().to_owned()).hash,
            ..Head::default()
        };
        Self { session, id: id_text(id), head, chunks: Vec::new(), stores_are_whole: false }
    }

    /// What [`open`](super::open) finds it by.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What the players call it.
    pub fn name(&self) -> &str {
        &self.head.name
    }

    /// Gives it another name, from the next write on.
    pub fn rename(&mut self, name: String) {
        self.head.name = name;
    }

    /// Whether a store holds a later version than this one.
    pub fn is_overtaken(&self, stores: &[&dyn Store]) -> bool {
        stores.iter().any(|store| self.is_behind(&Head::read(*store, &self.id)))
    }

    /// Writes what has changed to each of `stores`. `now` is in seconds since 1970.
    pub fn write(&mut self, stores: &[&dyn Store], now: u32) -> Written {
        let old: Vec<_> = stores.iter().map(|store| Head::read(*store, &self.id)).collect();
        if old.iter().any(|old| self.is_behind(old)) {
            return Written::Overtaken;
        }
        self.refresh(now);
        let written = stores.iter().zip(old).filter(|(store, old)| {
            self.write_to(**store, old.as_ref().map_or(&[], |old| &old.chunks))
        });
        let written = written.count();
        self.stores_are_whole = written == stores.len();
        match written {
            0 => Written::Nowhere,
            _ if self.stores_are_whole => Written::Everywhere,
            _ => Written::Partly,
        }
    }

    /// Writes the version of the last [`SavedGame::write`] to one more store, whatever it holds.
    pub(super) fn copy_to(&self, store: &dyn Store) -> bool {
        self.write_to(store, &[])
    }

    fn is_behind(&self, stored: &Result<Head, Unreadable>) -> bool {
        match stored {
            Ok(stored) => stored.revision > self.head.revision,
            Err(why) => *why == Unreadable::Newer,
        }
    }

    fn refresh(&mut self, now: u32) {
        let kept = (self.session.take_unchanged() / STEPS_PER_CHUNK).min(self.chunks.len());
        self.chunks.truncate(kept);
        let changed = self.session.all_steps().chunks(STEPS_PER_CHUNK).skip(kept);
        self.chunks.extend(changed.map(Piece::of_steps));
        self.head.chunks = self.chunks.iter().map(|chunk| chunk.hash.clone()).collect();
        self.head.done = self.session.steps().len();
        self.head.round = self.session.game().round;
        self.head.played_at = now;
        self.head.revision += 1;
    }

    /// New pieces, then the head, then away with the old: a cut at any point leaves a whole game.
    fn write_to(&self, store: &dyn Store, old: &[String]) -> bool {
        let is_trusted = self.stores_are_whole && !old.is_empty();
        let put =
            |key: &str, text: &str| store.get(key).as_deref() == Some(text) || store.set(key, text);
        let written = (is_trusted || put(&pack_key(&self.head.pack), self.session.rules().text()))
            && self.chunks.iter().enumerate().all(|(index, chunk)| {
                (is_trusted && old.get(index) == Some(&chunk.hash))
                    || put(&chunk_key(&self.id, index, &chunk.hash), &chunk.text)
            })
            && store.set(&head_key(&self.id), &json::write(&self.head));
        let new = self.head.chunks.as_slice();
        let (kept, dropped) = if written { (new, old) } else { (old, new) };
        for (index, hash) in dropped.iter().enumerate() {
            if kept.get(index) != Some(hash) {
                store.remove(&chunk_key(&self.id, index, hash));
            }
        }
        written
    }
}

pub(super) fn id_text(id: u64) -> String {
    format!("{id:016x}")
}
