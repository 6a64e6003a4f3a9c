//! A backup file: the pieces of some games and packs, exactly as they are stored.
//!
//! So a game that this version cannot read can still be downloaded, and opened by one that can.

use serde_json::Value;

use super::game_index::{heads, ids};
use super::head::{owner, pack_key};

use super::{FORMAT, MemoryStore, OwnPack, SavedGame, Store, Unreadable, list, open};
use crate::Fault;
use crate::json::{self, ValueExt};
use crate::problem::Cause;

/// The field that tells a backup from a pack.
const MARK: &str = "understudy_backup";

/// What a backup file held.
#[derive(Debug, Default)]
pub struct Imported {
    /// Games to write. None has the id of a game on the device, so none can replace one.
    pub games: Vec<SavedGame>,
    /// How many were on the device already, exactly so.
    pub already_here: usize,
    /// Packs to write. None has the key or the id of a pack on the shelf.
    pub packs: Vec<OwnPack>,
    /// How many packs were on the shelf already, exactly so.
    pub packs_already_here: usize,
    /// The games that cannot be opened, by name where that can be read.
    pub unreadable: Vec<(String, Unreadable)>,
}

/// The file for the game `only`, or for everything. It has one copy for each store that adds to it.
pub fn backup(stores: &[&dyn Store], only: Option<&str>) -> String {
    // Where the heads cannot say which pack is the game's, every pack goes in.
    let packs = only.and_then(|id| heads(stores, id).ok()).map(|(heads, _)| heads);
    let is_wanted = |key: &str| match (owner(key), &packs) {
        (Some(id), _) => only.is_none_or(|only| only == id),
        (None, Some(heads)) => heads.iter().any(|head| key == pack_key(&head.pack)),
        (None, None) => {
            key.starts_with("pack:") || (only.is_none() && key.starts_with(super::packs::PREFIX))
        }
    };
    let mut copies = Vec::new();
    for (index, store) in stores.iter().enumerate() {
        let mut pieces = Vec::new();
        for key in store.keys().iter().filter(|key| is_wanted(key)) {
            let is_new = |text: &String| {
                stores[..index].iter().all(|other| other.get(key).as_ref() != Some(text))
            };
            if let Some(text) = store.get(key).filter(is_new) {
                pieces.push(format!(
                    "{}:{}",
                    json::write(key.as_str()),
                    json::write(text.as_str())
                ));
            }
        }
        if !pieces.is_empty() {
            copies.push(format!("{{\n{}\n}}", pieces.join(",\n")));
        }
    }
    format!("{{\"{MARK}\":true,\"format\":{FORMAT},\"copies\":[{}]}}\n", copies.join(","))
}

/// Whether `text` is meant as a backup rather than as a pack, even if it is cut short.
pub fn is_backup(text: &str) -> bool {
    text.split('"').take(2).any(|word| word == MARK)
        || json::parse(text).is_ok_and(|json| json.get(MARK).is_some())
}

/// Reads a backup file. Nothing is written: `stores` are only searched for the same games.
/// `new_id` gives each game its id, and each pack its key.
///
/// # Errors
/// If the file as a whole is not a backup that this version can read.
pub fn import(
    text: &str,
    stores: &[&dyn Store],
    new_id: &mut dyn FnMut() -> u64,
) -> Result<Imported, Unreadable> {
    let copies = read_copies(text)?;
    let file: Vec<&dyn Store> = copies.iter().map(|copy| copy as &dyn Store).collect();
    let mut imported = Imported::default();
    let here = ids(stores);
    for listing in list(&file) {
        match open(&file, &listing.id) {
            Ok(opened) if here.iter().any(|id| is_stored_as(&opened.game, stores, id)) => {
                imported.already_here += 1;
            }
            Ok(opened) => imported.games.push(opened.game.into_new(new_id())),
            Err(why) => imported.unreadable.push((listing.name, why)),
        }
    }
    let mut shelf = OwnPack::all(stores);
    for OwnPack { text, .. } in OwnPack::all(&file) {
        let mut pack = OwnPack::new(new_id(), text);
        let tree = json::parse(&pack.text);
        let is_copy = |other: &OwnPack| tree.as_ref().is_ok_and(|tree| other.is_copy_of(tree));
        if shelf.iter().any(|other| other.text == pack.text || is_copy(other)) {
            imported.packs_already_here += 1;
        } else {
            pack.make_distinct(&shelf);
            shelf.push(pack.clone());
            imported.packs.push(pack);
        }
    }
    Ok(imported)
}

fn is_stored_as(game: &SavedGame, stores: &[&dyn Store], id: &str) -> bool {
    let Ok((heads, _)) = heads(stores, id) else { return false };
    let (stored, head) = (&heads[0], &game.head);
    (&stored.seed, &stored.last, stored.done) == (&head.seed, &head.last, head.done)
        // A backup is how a damaged game is brought back, so that one does not count.
        && open(stores, id).is_ok_and(|opened| opened.game.session.damage().is_none())
}

fn read_copies(text: &str) -> Result<Vec<MemoryStore>, Unreadable> {
    let json = json::parse(text)?;
    if json.is_newer_than(FORMAT) {
        return Err(Unreadable::Newer);
    }
    let fault = || Fault::new(Cause::BadCopies).in_field("copies");
    let Some(Value::Array(copies)) = json.get("copies") else { return Err(fault().into()) };
    let mut stores = Vec::new();
    for copy in copies {
        let Value::Object(pieces) = copy else { return Err(fault().into()) };
        let mut store = MemoryStore::default();
        for (key, piece) in pieces {
            let Value::String(text) = piece else { return Err(fault().into()) };
            store.0.get_mut().push((key.clone(), text.clone()));
        }
        stores.push(store);
    }
    Ok(stores)
}
