//! Undo and Redo in storage, so that they outlive a reload.
//!
//! They go only to the last store, IndexedDB, since games and drafts need all of localStorage.

use engine::save::Store;

use super::open_draft::OpenDraft;

const PREFIX: &str = "undo:";
/// Only the drafts that were edited last keep their history.
const MOST_DRAFTS: usize = 4;

/// `now` is in seconds since 1970.
pub fn store(stores: &[&dyn Store], draft: &OpenDraft, now: u32) {
    let Some(store) = stores.last() else { return };
    let own = [PREFIX, &draft.stored().key].concat();
    let mut others = store.keys();
    others.retain(|key| key.starts_with(PREFIX) && *key != own);
    if others.len() >= MOST_DRAFTS {
        others.sort_by_cached_key(|key| store.get(key)?.split_once('\n')?.0.parse::<u32>().ok());
        others.iter().rev().skip(MOST_DRAFTS - 1).for_each(|key| store.remove(key));
    }
    store.set(&own, &format!("{now}\n{}", draft.write_history()));
}

pub fn restore(stores: &[&dyn Store], draft: &mut OpenDraft) {
    let stored = stores.last().and_then(|store| store.get(&[PREFIX, &draft.stored().key].concat()));
    if let Some((_, history)) = stored.as_ref().and_then(|text| text.split_once('\n')) {
        draft.read_history(history);
    }
}

pub fn delete(stores: &[&dyn Store], key: &str) {
    stores.iter().for_each(|store| store.remove(&[PREFIX, key].concat()));
}

#[cfg(test)]
mod tests {
    use engine::json::Path;
    use engine::save::{MemoryStore, OwnPack};

    use super::*;

    #[test]
    fn the_latest_drafts_keep_their_history_outside_local_storage() {
        let (local, mirror) = (MemoryStore::default(), MemoryStore::default());
        let (stores, at): ([&dyn Store; 2], _) = ([&local, &mirror], Path::parse("about"));
        for key in 0..6 {
            let mut open = OpenDraft::new(OwnPack::new(key, "{}".to_owned()));
            open.edit("About", &at, false, &mut |draft| draft.set(&at, "Mud".into()));
            open.save(&stores);
            store(&stores, &open, key as u32);
        }
        let can_undo = OwnPack::all(&stores).into_iter().map(|stored| {
            let mut open = OpenDraft::new(stored);
            restore(&stores, &mut open);
            open.undo().is_some() && open.pack().get("about").is_none()
        });
        assert_eq!(can_undo.collect::<Vec<_>>(), [false, false, true, true, true, true]);
        assert!(local.keys().iter().all(|key| !key.starts_with(PREFIX)));
    }
}
