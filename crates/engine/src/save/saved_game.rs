//! A session together with its pieces, and how they are written.

use super::chain::{Chain, Change};
use super::head::{Head, head_key, owner, pack_key};
use super::pieces::Piece;
use super::stopwatch::{self, PlayTime};
use super::{FORMAT, Store, Unreadable};
use crate::session::Playthrough;
use crate::{Session, json};

/// A named game that can be written to stores.
#[derive(Clone, Debug)]
pub struct SavedGame {
    /// The game itself. Call [`SavedGame::write`] after changing it.
    pub session: Session,
    pub(super) id: String,
    pub(super) head: Head,
    pub(super) chain: Chain,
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
    /// A game that has not been written yet, and was not opened from a save. No other may have `id`.
    pub fn new(id: u64, name: String, session: Session) -> Self {
        let head = Head {
            format: FORMAT,
            name,
            seed: vec![(session.seed() >> 32) as u32, session.seed() as u32],
            pack: Piece::new(session.rules().text().to_owned()).hash,
            ..Head::default()
        };
        let chain = Chain { root: head.pack.clone(), ..Chain::default() };
        Self { session, id: id_text(id), head, chain, stores_are_whole: false }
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

    /// Notes that the game was started, or changed by a tap, at `now`: in seconds since 1970.
    pub fn note_tap(&mut self, now: u32) {
        stopwatch::tap(&mut self.head.laps, &self.session, now);
        if !self.head.laps.is_empty() {
            self.head.format = FORMAT;
        }
    }

    /// How long `playthrough` took, if its taps were noted from its start.
    pub fn play_time(&self, playthrough: &Playthrough) -> Option<PlayTime> {
        stopwatch::read(&self.head.laps, playthrough.first_step)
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
        let revision = self.head.revision;
        let change = self.refresh(now);
        let written = stores.iter().zip(old).filter(|(store, old)| {
            let is_in_step = old.as_ref().is_ok_and(|old| old.revision == revision);
            self.write_to(**store, Some(&change).filter(|_| is_in_step && self.stores_are_whole))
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
        self.write_to(store, None)
    }

    fn is_behind(&self, stored: &Result<Head, Unreadable>) -> bool {
        match stored {
            Ok(stored) => stored.revision > self.head.revision,
            Err(why) => *why == Unreadable::Newer,
        }
    }

    fn refresh(&mut self, now: u32) -> Change {
        let change = self.chain.update(&self.id, &mut self.session);
        self.chain.describe(&mut self.head);
        self.head.done = self.session.done();
        let (rules, game) = (self.session.rules(), self.session.game());
        self.head.scene = game.scene.map(|scene| rules[scene].name.clone()).unwrap_or_default();
        self.head.round = crate::rules::scenes::round_shown(rules, game).0;
        self.head.played_at = now;
        self.head.revision = self.head.revision.saturating_add(1);
        change
    }

    /// Writes the new pieces, then the head, and then removes the old pieces, so that a cut at any
    /// point leaves a whole game. With no `change`, every piece in the store is checked.
    fn write_to(&self, store: &dyn Store, change: Option<&Change>) -> bool {
        let pieces = self.chain.pieces(&self.id, change);
        let (pack, text) = (pack_key(&self.head.pack), self.session.rules().text());
        let has_pack =
            change.is_some() || store.get(&pack).as_deref() == Some(text) || store.set(&pack, text);
        let mut added = Vec::new();
        let written = has_pack
            && pieces.iter().all(|(key, text)| {
                let old = store.get(key);
                if old.is_none() {
                    added.push(key.clone());
                }
                old.as_deref() == Some(text) || store.set(key, text)
            })
            && store.set(&head_key(&self.id), &json::write(&self.head));
        let unwanted = match change {
            _ if !written => added,
            Some(change) => change.dropped.clone(),
            None => store.keys(),
        };
        for key in unwanted {
            let is_piece = key.starts_with("steps:") || key.starts_with("checkpoint:");
            let is_wanted = written && pieces.iter().any(|(wanted, _)| *wanted == key);
            if is_piece && owner(&key) == Some(&self.id) && !is_wanted && !self.chain.is_lost(&key)
            {
                store.remove(&key);
            }
        }
        written
    }
}

pub(super) fn id_text(id: u64) -> String {
    format!("{id:016x}")
}
