//! The two stores of a browser: localStorage, written at once, and its mirror in IndexedDB.

use std::cell::Cell;

use engine::save::Store;
use gloo_storage::{LocalStorage, Storage};
use leptos::ev;
use leptos::prelude::window_event_listener;
use wasm_bindgen::prelude::*;

/// Sites on one origin share their storage. `public/js/mirror.js` has the same prefix.
pub const PREFIX: &str = "understudy:";
/// The key of the id of the game that a visit opens.
pub const LAST: &str = "last";
/// The key of the last trial of a draft: its game's id, a space and its draft's key.
pub const TRIAL: &str = "trial";
/// The key of the game from which the Studio was last opened, and its draft, in the same form.
pub const EDITED: &str = "edited";
/// The key of the trial that the Lab last opened: its game's id, its draft's key and its name.
pub const LAB_TRIAL: &str = "lab";
/// What stands there for the draft's key, if the game is a playtest that was opened with no draft.
pub const NO_DRAFT: &str = "playtests";
/// The key of a text with results, on its way from the play screens to the Studio.
pub const RESULTS_TO_OPEN: &str = "results-to-open";
/// The key that is set once the warning about Safari's deletion has been dismissed.
pub const TOLD_OF_DELETION: &str = "told-of-deletion";

#[wasm_bindgen(raw_module = "./js/mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = load)]
    async fn mirror_load();
    #[wasm_bindgen(js_name = get)]
    fn mirror_get(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = set)]
    fn mirror_set(key: &str, text: &str);
    #[wasm_bindgen(js_name = remove)]
    fn mirror_remove(key: &str);
    #[wasm_bindgen(js_name = keys)]
    fn mirror_keys() -> Vec<String>;
}

/// Why localStorage did not take a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StorageError {
    Blocked,
    Full,
}

/// Runs `work` on the stores, and says whether localStorage took all that it was given.
pub fn with_stores<T>(work: impl FnOnce(&[&dyn Store]) -> T) -> (T, Option<StorageError>) {
    let local = Local::open();
    let result = work(&[&local, &Mirror]);
    (result, local.error.get())
}

/// Runs `work` on the stores, where it only reads.
pub fn read<T>(work: impl FnOnce(&[&dyn Store]) -> T) -> T {
    with_stores(work).0
}

/// Calls `changed` with the key that another tab has written, for as long as the page lives.
pub fn on_change(changed: impl Fn(&str) + 'static) {
    window_event_listener(ev::storage, move |event| {
        if let Some(key) = event.key().as_deref().and_then(|key| key.strip_prefix(PREFIX)) {
            changed(key);
        }
    });
}

/// Reads IndexedDB again, since another tab may have written to it.
pub async fn load_mirror() {
    mirror_load().await;
}

/// A small value that is no part of any game.
pub fn recall(key: &str) -> Option<String> {
    Local::open().get(key).or_else(|| Mirror.get(key))
}

/// Stores a value for [`recall`].
pub fn remember(key: &str, text: &str) {
    let local = Local::open();
    if !local.set(key, text) {
        // Or its old value would hide the mirror's new one.
        local.remove(key);
    }
    Mirror.set(key, text);
}

/// Removes what [`remember`] stored.
pub fn forget(key: &str) {
    Local::open().remove(key);
    Mirror.remove(key);
}

/// Leaves a text of any size for the other bundle to [`take`].
pub fn hand_over(key: &str, text: &str) {
    Mirror.set(key, text);
}

/// What [`hand_over`] left, once.
pub fn take(key: &str) -> Option<String> {
    Mirror.get(key).inspect(|_| Mirror.remove(key))
}

struct Local {
    storage: Option<web_sys::Storage>,
    error: Cell<Option<StorageError>>,
}

impl Local {
    fn open() -> Self {
        // gloo-storage throws where storage is blocked, so ask first.
        let is_allowed =
            web_sys::window().is_some_and(|window| matches!(window.local_storage(), Ok(Some(_))));
        let error = Cell::new((!is_allowed).then_some(StorageError::Blocked));
        Self { storage: is_allowed.then(LocalStorage::raw), error }
    }
}

impl Store for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(&[PREFIX, key].concat()).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let Some(storage) = &self.storage else { return false };
        let is_written = storage.set_item(&[PREFIX, key].concat(), text).is_ok();
        if !is_written {
            self.error.set(Some(StorageError::Full));
        }
        is_written
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.storage {
            let _ = storage.remove_item(&[PREFIX, key].concat());
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.storage else { return Vec::new() };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).collect()
    }
}

/// It answers from memory and writes behind, so it also carries a game when all storage fails.
struct Mirror;

impl Store for Mirror {
    fn get(&self, key: &str) -> Option<String> {
        mirror_get(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        mirror_set(key, text);
        true
    }

    fn remove(&self, key: &str) {
        mirror_remove(key);
    }

    fn keys(&self) -> Vec<String> {
        mirror_keys()
    }
}
