//! A whole game on its way to another device. It goes as its pieces, which are packed already.

use super::head::pack_key;
use super::saved_game::id_text;
use super::{MemoryStore, SavedGame, Store, Unreadable, list, open};
use crate::json;

impl SavedGame {
    /// The game as text. A device that has another version of it can do without the pack.
    pub fn send(&self, with_pack: bool) -> String {
        let (mut copy, store) = (self.clone(), MemoryStore::default());
        copy.write(&[&store], self.head.played_at);
        if !with_pack {
            store.remove(&pack_key(&self.head.pack));
        }
        json::write(&store.0.into_inner())
    }

    /// Reads what [`SavedGame::send`] wrote, with the checks of any save. `own` lends its pack.
    ///
    /// # Errors
    /// If it is not a whole game.
    pub fn receive(text: &str, own: Option<&SavedGame>) -> Result<Self, Unreadable> {
        let store = MemoryStore(json::read::<Vec<_>>(text)?.into());
        if let Some(own) = own {
            store.set(&pack_key(&own.head.pack), own.session.rules().text());
        }
        let listing = list(&[&store]).pop().ok_or(Unreadable::Missing)?;
        Ok(open(&[&store], &listing.id)?.game)
    }

    /// The same game as one that has not been written yet. No other may have `id`.
    pub fn into_new(mut self, id: u64) -> Self {
        (self.id, self.head.revision, self.stores_are_whole) = (id_text(id), 0, false);
        self
    }

    /// Takes the history of `other` under its own id and name, and returns what it was.
    pub fn replace_with(&mut self, mut other: SavedGame) -> SavedGame {
        (other.id, other.head.name) = (self.id.clone(), self.head.name.clone());
        (other.head.revision, other.stores_are_whole) = (self.head.revision, false);
        other.session.options = self.session.options;
        std::mem::replace(self, other)
    }
}
