//! Finding, opening and deleting the games in a set of stores.

use super::assemble::assemble;
use super::head::{Head, aside_key, head_key, owner, pack_key};
use super::{FORMAT, SavedGame, Store, Unreadable};
use crate::{Fault, json};

/// A game as the list of games shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// What [`open`] finds it by.
    pub id: String,
    /// Empty if it cannot be read.
    pub name: String,
    /// The name of the scene that it has reached. Empty in a free game.
    pub scene: String,
    /// The round that it has reached.
    pub round: i32,
    /// Seconds since 1970.
    pub played_at: u32,
    /// Why not even this much could be read. Opening may find more.
    pub trouble: Option<Unreadable>,
}

/// A game that was opened.
#[derive(Debug)]
pub struct Opened {
    /// The latest version that is whole.
    pub game: SavedGame,
    /// What was wrong with another copy. That copy has been set aside, and is in every backup.
    pub recovered_from: Option<Fault>,
}

/// Every game that is not deleted, the last played first.
pub fn list(stores: &[&dyn Store]) -> Vec<Listing> {
    let mut games: Vec<Listing> = Vec::new();
    for id in ids(stores) {
        let (head, trouble) = match heads(stores, &id) {
            Ok((mut heads, _)) => (heads.swap_remove(0), None),
            Err(Unreadable::Missing) => continue,
            Err(why) => (Head::default(), Some(why)),
        };
        let Head { name, scene, round, played_at, .. } = head;
        let at = games.partition_point(|other| other.played_at >= played_at);
        games.insert(at, Listing { id, name, scene, round, played_at, trouble });
    }
    games
}

/// Opens the highest whole revision of a game, taking each piece from any store that has it.
///
/// # Errors
/// If no copy is whole, or any is from a newer version. No store is changed then.
pub fn open(stores: &[&dyn Store], id: &str) -> Result<Opened, Unreadable> {
    let (heads, mut damage) = heads(stores, id)?;
    let highest = heads[0].revision;
    for head in heads.into_iter().filter(|head| !head.deleted) {
        match assemble(stores, id, head, &mut damage) {
            Ok(mut game) => {
                // Otherwise the damaged copy would seem to be another tab that has played on.
                game.head.revision = highest;
                if damage.is_some() {
                    set_aside(stores, &game);
                }
                return Ok(Opened { game, recovered_from: damage });
            }
            Err(fault) => damage = damage.or(Some(fault)),
        }
    }
    Err(damage.map_or(Unreadable::Missing, Unreadable::Damaged))
}

/// Deletes a game, and its pack unless another game may need it.
pub fn delete(stores: &[&dyn Store], id: &str) {
    let head = heads(stores, id).map(|(mut heads, _)| heads.swap_remove(0)).unwrap_or_default();
    // Above any revision of play, so that it also outranks a copy that cannot be seen now.
    let revision = i32::MAX as usize;
    let mark = json::write(&Head { format: FORMAT, revision, deleted: true, ..Head::default() });
    for store in stores {
        for key in store.keys().iter().filter(|key| owner(key) == Some(id)) {
            store.remove(key);
        }
        store.set(&head_key(id), &mark);
    }
    let needs_pack = |other: &String| match heads(stores, other) {
        Ok((heads, _)) => heads.iter().any(|other| other.pack == head.pack),
        Err(why) => why != Unreadable::Missing,
    };
    if !ids(stores).iter().any(needs_pack) {
        stores.iter().for_each(|store| store.remove(&pack_key(&head.pack)));
    }
}

pub(super) fn ids(stores: &[&dyn Store]) -> Vec<String> {
    let mut ids: Vec<String> = Vec::new();
    for key in stores.iter().flat_map(|store| store.keys()) {
        if let Some(id) =
            key.strip_prefix("game:").filter(|id| !ids.iter().any(|known| known == id))
        {
            ids.push(id.to_owned());
        }
    }
    ids
}

/// The readable heads of a game, at least one and the highest first, and any damage to another.
pub(super) fn heads(
    stores: &[&dyn Store],
    id: &str,
) -> Result<(Vec<Head>, Option<Fault>), Unreadable> {
    let (mut heads, mut damage) = (Vec::<Head>::new(), None);
    for store in stores {
        match Head::read(*store, id) {
            Ok(head) => {
                heads.insert(heads.partition_point(|other| other.revision >= head.revision), head)
            }
            Err(Unreadable::Damaged(fault)) => damage = Some(fault),
            Err(Unreadable::Newer) => return Err(Unreadable::Newer),
            Err(Unreadable::Missing) => {}
        }
    }
    match heads.first() {
        Some(head) if head.deleted => Err(Unreadable::Missing),
        Some(_) => Ok((heads, damage)),
        None => Err(damage.map_or(Unreadable::Missing, Unreadable::Damaged)),
    }
}

/// Keeps a copy of whatever the next write of `game` would replace or remove.
fn set_aside(stores: &[&dyn Store], game: &SavedGame) {
    let whole = super::MemoryStore::default();
    game.copy_to(&whole);
    for store in stores {
        for key in store.keys() {
            let is_its_own = owner(&key) == Some(&game.id) || key == pack_key(&game.head.pack);
            let Some(text) = store.get(&key).filter(|_| is_its_own) else { continue };
            let stays = key.starts_with("aside:") || game.chain.is_lost(&key);
            if !stays && whole.get(&key).as_ref() != Some(&text) {
                store.set(&aside_key(&game.id, &key), &text);
            }
        }
    }
}
