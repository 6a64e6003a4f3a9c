//! The packs on this device: the Studio's drafts, and those that came as a file or a link.

use serde_json::Value;

use super::Store;
use crate::json::{self, ValueExt};
use crate::pack::LARGEST_FILE;

pub(super) const PREFIX: &str = "own:";

/// A pack as it is stored. It may be broken, and need not even be JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnPack {
    /// What it is stored under. Unlike its id, this never changes.
    pub key: String,
    /// Rises with every write. Of two copies, the higher is the pack.
    pub revision: u32,
    /// Empty once it is deleted, so that a stale copy cannot revive it.
    pub text: String,
}

impl OwnPack {
    /// One that has not been written yet. No other may have `key`.
    pub fn new(key: u64, text: String) -> Self {
        Self { key: format!("{key:016x}"), revision: 0, text }
    }

    /// The latest copy of the pack under `key`, unless it is deleted.
    pub fn open(stores: &[&dyn Store], key: &str) -> Option<Self> {
        latest(stores, key).filter(|pack| !pack.text.is_empty())
    }

    /// Whether the stores have ever held one.
    pub fn is_any_in(stores: &[&dyn Store]) -> bool {
        stores.iter().any(|store| store.keys().iter().any(|key| key.starts_with(PREFIX)))
    }

    /// Every pack, in the order of their keys.
    pub fn all(stores: &[&dyn Store]) -> Vec<Self> {
        let mut keys: Vec<String> = Vec::new();
        for key in stores.iter().flat_map(|store| store.keys()) {
            if let Some(key) = key.strip_prefix(PREFIX).map(str::to_owned)
                && !keys.contains(&key)
            {
                keys.insert(keys.partition_point(|other| *other < key), key);
            }
        }
        keys.iter().filter_map(|key| Self::open(stores, key)).collect()
    }

    /// Whether a store holds a later version, written by another tab.
    pub fn is_overtaken(&self, stores: &[&dyn Store]) -> bool {
        latest(stores, &self.key).is_some_and(|stored| stored.rank() > self.rank())
    }

    /// Stores a version that another tab wrote, unless there is a later one.
    pub fn take_in(&self, stores: &[&dyn Store]) {
        if latest(stores, &self.key).is_none_or(|stored| stored.rank() < self.rank()) {
            self.put(stores);
        }
    }

    /// Two tabs that write at once reach the same revision, and must agree on which one wins.
    fn rank(&self) -> (u32, usize, &str) {
        (self.revision, self.text.len(), &self.text)
    }

    /// Writes it to each store as the latest version.
    pub fn write(&mut self, stores: &[&dyn Store]) {
        let stored = latest(stores, &self.key).map_or(0, |stored| stored.revision);
        self.revision = self.revision.max(stored).saturating_add(1);
        self.put(stores);
    }

    fn put(&self, stores: &[&dyn Store]) {
        let text = format!("{}\n{}", self.revision, self.text);
        stores.iter().for_each(|store| _ = store.set(&[PREFIX, &self.key].concat(), &text));
    }

    /// Deletes it. Games keep their own copies.
    pub fn delete(mut self, stores: &[&dyn Store]) {
        self.text.clear();
        self.write(stores);
    }

    /// Whether it says the same as `text`, however each is laid out.
    pub fn says(&self, text: &str) -> bool {
        self.text == text
            || json::parse(text).is_ok_and(|other| json::parse(&self.text) == Ok(other))
    }

    /// Whether it is `pack`, or what [`OwnPack::make_distinct`] made of that.
    pub fn is_copy_of(&self, pack: &Value) -> bool {
        let Ok(own) = json::parse(&self.text) else { return false };
        let number = own["id"].as_text().rsplit_once('-').and_then(|(_, end)| end.parse().ok());
        own == *pack
            || number.is_some_and(|number| {
                own["id"] == numbered_id(pack, number) && own == numbered(pack.clone(), number)
            })
    }

    /// Numbers its id and its name, if one of `others` has that id.
    pub fn make_distinct(&mut self, others: &[OwnPack]) {
        let Ok(pack) = json::parse(&self.text) else { return };
        let taken: Vec<String> = others.iter().map(Self::id).collect();
        let id = self.id();
        if id.is_empty() || !taken.contains(&id) {
            return;
        }
        let number = (2..).find(|number| !taken.contains(&numbered_id(&pack, *number)));
        self.text = numbered(pack, number.unwrap_or(0)).compact();
    }

    /// The text of a file that holds `pack`. It is laid out, unless that would make it too large
    /// to import.
    pub fn file(pack: &Value) -> String {
        Some(pack.laid_out())
            .filter(|text| text.len() <= LARGEST_FILE)
            .unwrap_or_else(|| pack.compact())
    }

    /// The id in its text. Empty if it has none.
    pub fn id(&self) -> String {
        json::parse(&self.text).map(|pack| pack["id"].as_text().to_owned()).unwrap_or_default()
    }

    /// The name in its text, if it has one, cut to a length that can be shown.
    pub fn name(&self) -> Option<String> {
        let pack = json::parse(&self.text).ok()?;
        let name = pack["name"].as_text().trim();
        (!name.is_empty()).then(|| crate::problem::shortened(name))
    }
}

/// Leaves room for a number.
fn stem(text: &str) -> String {
    text.chars().take(54).collect()
}

fn numbered_id(pack: &Value, number: usize) -> String {
    format!("{}-{number}", stem(pack["id"].as_text()))
}

fn numbered(mut pack: Value, number: usize) -> Value {
    pack.set("id", numbered_id(&pack, number).into());
    let name = stem(pack["name"].as_text().trim());
    if !name.is_empty() {
        pack.set("name", format!("{name} {number}").into());
    }
    pack
}

fn latest(stores: &[&dyn Store], key: &str) -> Option<OwnPack> {
    let read = |stored: String| {
        let numbered = stored
            .split_once('\n')
            .and_then(|(revision, text)| Some((revision.parse().ok()?, text)));
        let (revision, text) = numbered.unwrap_or((0, &stored));
        OwnPack { key: key.to_owned(), revision, text: text.to_owned() }
    };
    let copies = stores.iter().filter_map(|store| store.get(&[PREFIX, key].concat())).map(read);
    copies.max_by(|one, other| one.rank().cmp(&other.rank()))
}
