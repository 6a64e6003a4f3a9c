//! The drafts in this device's storage.

use design::fresh;
use engine::json::ValueExt;
use engine::pack::LONGEST_NAME;
use engine::save::{self, OwnPack};
use serde_json::Value;

use crate::ui::browser::random;
use crate::ui::browser::storage::{self, EDITED, LAST, TRIAL};

/// Leaves room for a word and a number after the name of a copy.
const LONGEST_STEM: usize = LONGEST_NAME - 12;

/// A draft's line in the list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Listing {
    pub key: String,
    pub name: String,
    pub kilobytes: usize,
}

/// Every draft, by name.
pub fn list() -> Vec<Listing> {
    let listing = |pack: OwnPack| Listing {
        name: words::pack_name(&pack),
        kilobytes: pack.text.len().div_ceil(1000),
        key: pack.key,
    };
    let mut listings: Vec<Listing> = storage::read(OwnPack::all).into_iter().map(listing).collect();
    listings.sort_by(|one, other| one.name.cmp(&other.name));
    listings
}

/// Stores `pack` as a new draft with a name and an id of its own, and gives its key.
pub fn add(mut pack: Value, rename: fn(String) -> String) -> String {
    let stem = pack["name"].as_text().chars().take(LONGEST_STEM).collect();
    let name = free_name(&rename(stem), &list());
    let key = random();
    // Testers may hold packs from several designers.
    pack.set("id", format!("{}-{:04x}", fresh::slug(&name), key as u16).into());
    pack.set("name", name.into());
    let mut stored = OwnPack::new(key, pack.compact());
    storage::with_stores(|stores| stored.write(stores));
    stored.key
}

/// The id of the device's last game, if that plays the draft with this key.
pub fn running_game(key: &str) -> Option<String> {
    let last = storage::recall(LAST)?;
    let pair = format!("{last} {key}");
    let plays_it = [TRIAL, EDITED].into_iter().filter_map(storage::recall).any(|note| note == pair);
    (plays_it && storage::read(save::list).iter().any(|game| game.id == last)).then_some(last)
}

fn free_name(wanted: &str, others: &[Listing]) -> String {
    let numbered = (2..).map(|number| format!("{wanted} {number}"));
    let mut names = [wanted.to_owned()].into_iter().chain(numbered);
    names.find(|name| others.iter().all(|other| other.name != *name)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_is_taken_gets_the_first_free_number() {
        let others = ["Caves", "Caves 2"].map(|name| Listing {
            key: String::new(),
            name: name.to_owned(),
            kilobytes: 1,
        });
        assert_eq!(free_name("Caves", &others), "Caves 3");
        assert_eq!(free_name("Towers", &others), "Towers");
    }
}
