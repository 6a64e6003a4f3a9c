//! The results that a device keeps.
//!
//! A history goes only to the last store. In a browser that is IndexedDB, so that histories never
//! take the little room that games have in localStorage.

use std::collections::BTreeSet;

use engine::json;
use engine::save::Store;
use words::t;

use super::read::from_json;
use super::{Added, Pile, Playtest};

/// A device keeps no more.
pub const MOST_KEPT: usize = 1_000;

const RESULT: &str = "result:";
const HISTORY: &str = "result-history:";

/// The games that have a result here.
pub fn games(stores: &[&dyn Store]) -> BTreeSet<String> {
    keys(stores, RESULT)
}

/// Those whose result has its history.
pub fn games_with_history(stores: &[&dyn Store]) -> BTreeSet<String> {
    keys(stores, HISTORY)
}

/// Every result without its history, the latest first.
pub fn all(stores: &[&dyn Store]) -> Vec<Playtest> {
    let mut pile = Pile::default();
    games(stores).iter().filter_map(|game| summary(stores, game)).for_each(|own| _ = pile.add(own));
    pile.into_results()
}

/// The result of `game`, with its history.
pub fn open(stores: &[&dyn Store], game: &str) -> Option<Playtest> {
    let history = stores.iter().find_map(|store| store.get(&[HISTORY, game].concat()));
    Some(Playtest { history: history.unwrap_or_default(), ..summary(stores, game)? })
}

/// Keeps each of `results` that there is room for, and says what became of it.
pub fn keep(stores: &[&dyn Store], results: Vec<Playtest>) -> Vec<Result<Added, String>> {
    let mut room = MOST_KEPT.saturating_sub(games(stores).len());
    let keep_one = |result: Playtest| {
        let (mut result, added) = match open(stores, &result.game) {
            Some(known) => known.merged(result),
            None => {
                room = room.checked_sub(1).ok_or_else(|| t!("playtest-full", most = MOST_KEPT))?;
                (result, Added::New)
            }
        };
        let history = std::mem::take(&mut result.history);
        // A store that is full must not hold on to an older copy.
        remove(stores, &result.game);
        let text = json::write(&result);
        stores.iter().for_each(|store| _ = store.set(&[RESULT, &result.game].concat(), &text));
        if let Some(store) = stores.last().filter(|_| !history.is_empty()) {
            store.set(&[HISTORY, &result.game].concat(), &history);
        }
        Ok(added)
    };
    results.into_iter().map(keep_one).collect()
}

pub fn remove(stores: &[&dyn Store], game: &str) {
    for store in stores {
        [RESULT, HISTORY].into_iter().for_each(|kind| store.remove(&[kind, game].concat()));
    }
}

/// From the first store that has it whole.
fn summary(stores: &[&dyn Store], game: &str) -> Option<Playtest> {
    let read = |store: &&dyn Store| from_json(&store.get(&[RESULT, game].concat())?).ok();
    stores.iter().filter_map(read).find(|result| result.game == game)
}

fn keys(stores: &[&dyn Store], prefix: &str) -> BTreeSet<String> {
    let keys = stores.iter().flat_map(|store| store.keys());
    keys.filter_map(|key| key.strip_prefix(prefix).map(str::to_owned)).collect()
}
