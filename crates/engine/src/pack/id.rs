//! How one part of a pack names another.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::json;

/// The position of a `T` in its list. A game keeps a frozen copy of its pack, so positions last.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// The id of the item at `index`.
    pub const fn new(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }

    /// The position in the list.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Each item of `list` with its id.
    pub fn each(list: &[T]) -> impl Iterator<Item = (Id<T>, &T)> + Clone {
        list.iter().enumerate().map(|(index, item)| (Id::new(index), item))
    }
}

// By hand, because a derive would ask the same of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        usize::deserialize(deserializer).map(Id::new)
    }
}

/// A `T` named by its id in the file. Checking finds its position.
#[derive(Debug)]
pub struct Ref<T> {
    pub(super) written: String,
    pub(super) found: Id<T>,
}

impl<T> Ref<T> {
    fn new(written: String) -> Self {
        Self { written, found: Id::new(0) }
    }

    /// The item that is named.
    pub fn id(&self) -> Id<T> {
        self.found
    }
}

impl<T> PartialEq for Ref<T> {
    fn eq(&self, other: &Self) -> bool {
        self.written == other.written
    }
}

impl<T> Eq for Ref<T> {}

impl<'de, T> Deserialize<'de> for Ref<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Ref::new)
    }
}

/// An object whose keys are ids of `K`, such as an enemy's actions by cube.
#[derive(Debug)]
pub struct Keyed<K, V>(pub(super) Vec<(Ref<K>, V)>);

impl<K, V> Keyed<K, V> {
    /// The value listed for `key`.
    pub fn get(&self, key: Id<K>) -> Option<&V> {
        self.iter().find(|(other, _)| *other == key).map(|(_, value)| value)
    }

    /// The entries in the order of the file.
    pub fn iter(&self) -> impl Iterator<Item = (Id<K>, &V)> {
        self.0.iter().map(|(key, value)| (key.id(), value))
    }
}

impl<K, V> Default for Keyed<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, K, V: Deserialize<'de>> Deserialize<'de> for Keyed<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, K, V: Deserialize<'de>> Visitor<'de> for Keyed<K, V> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = entries.next_entry::<String, V>()? {
            // Under its own name, a repeated key is reported by the checks.
            let key = json::repeated_field(&key).unwrap_or(&key);
            self.0.push((Ref::new(key.to_owned()), value));
        }
        Ok(self)
    }
}
