//! Where pieces are kept.

use std::cell::RefCell;

/// Text by key, as a browser keeps it.
pub trait Store {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores `text`, and says whether it could. A failed write keeps the old text.
    fn set(&self, key: &str, text: &str) -> bool;
    /// Forgets `key`.
    fn remove(&self, key: &str);
    /// Every key that has text.
    fn keys(&self) -> Vec<String>;
}

/// A store in memory: the content of a backup file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryStore(pub(super) RefCell<Vec<(String, String)>>);

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|(other, _)| other == key).map(|(_, text)| text.clone())
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.remove(key);
        self.0.borrow_mut().push((key.to_owned(), text.to_owned()));
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|(other, _)| other != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|(key, _)| key.clone()).collect()
    }
}
