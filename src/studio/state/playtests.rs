//! The results that players have sent to this device.

use std::collections::BTreeSet;
use std::sync::Arc;

use design::playtest::{self, Added, Playtest, Reading, Versions, shelf};
use engine::Rules;
use engine::save::OwnPack;
use lab::playtests::Simulation;
use leptos::prelude::*;
use words::t;

use super::context::Studio;
use crate::ui::browser::storage;

/// It outlasts a visit to the editor or the play screens.
#[derive(Clone, Copy, Default)]
pub struct Playtests {
    /// Every result without its history, the latest first.
    pub kept: RwSignal<Vec<Playtest>>,
    pub with_history: RwSignal<BTreeSet<String>>,
    /// What the last opening or removal came to.
    pub news: RwSignal<Option<News>>,
    /// With the rules that it is of.
    pub simulation: RwSignal<Option<(Arc<Rules>, Simulation)>>,
    /// The game that is being stepped through, where the way back ends.
    pub watched: StoredValue<Option<String>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct News {
    pub summary: String,
    pub faults: Vec<String>,
    /// What Undo would put back.
    pub removed: Vec<Playtest>,
}

impl News {
    fn of_opening(outcomes: Vec<Result<Added, String>>, mut faults: Vec<String>) -> Self {
        let count = |wanted| outcomes.iter().filter(|own| **own == Ok(wanted)).count();
        let (again, other) = (count(Added::Again), count(Added::OtherEnding));
        let summary = words::paragraph(
            [
                Some(t!("playtest-added", count = count(Added::New))),
                (again > 0).then(|| t!("playtest-again", count = again)),
                (other > 0).then(|| t!("playtest-other-ending", count = other)),
            ]
            .into_iter()
            .flatten(),
        );
        faults.extend(outcomes.into_iter().find_map(Result::err));
        Self { summary, faults, removed: Vec::new() }
    }
}

impl Studio {
    /// Reads the results from storage.
    pub fn load_playtests(self) {
        let (kept, with_history) =
            storage::read(|stores| (shelf::all(stores), shelf::games_with_history(stores)));
        self.playtests.kept.maybe_update(|held| std::mem::replace(held, kept) != *held);
        self.playtests.with_history.set(with_history);
    }

    pub fn keep_playtests(self, Reading { mut results, faults }: Reading) {
        results.sort_by(|one, other| one.sent.cmp(&other.sent));
        let (outcomes, error) = storage::with_stores(|stores| shelf::keep(stores, results));
        if error.is_some() {
            self.storage_error.set(error);
        }
        self.playtests.news.set(Some(News::of_opening(outcomes, faults)));
        self.load_playtests();
    }

    pub fn remove_playtests(self, games: &[String]) {
        let (removed, _) = storage::with_stores(|stores| {
            let remove =
                |game: &String| shelf::open(stores, game).inspect(|_| shelf::remove(stores, game));
            games.iter().filter_map(remove).collect::<Vec<_>>()
        });
        let summary = t!("playtest-removed", count = removed.len());
        self.playtests.news.set(Some(News { summary, faults: Vec::new(), removed }));
        self.load_playtests();
    }

    pub fn restore_playtests(self) {
        let results = self.playtests.news.get_untracked().unwrap_or_default().removed;
        self.keep_playtests(Reading { results, faults: Vec::new() });
    }
}

/// The results among `kept` that are of the draft under `key`.
///
/// A draft remembers the ids of the packs that it has matched. So it keeps its results when its id
/// is edited, and a remix keeps those of its original when the two no longer play alike.
pub fn results_of(key: &str, pack: &Versions, kept: &[Playtest]) -> Vec<Playtest> {
    let note = matches_key(key);
    let before = storage::recall(&note).unwrap_or_default();
    let mut ids: BTreeSet<&str> = before.lines().collect();
    let count = ids.len();
    ids.extend(kept.iter().filter(|own| pack.covers(own)).map(|own| own.pack.id.as_str()));
    if ids.len() > count {
        storage::remember(&note, &Vec::from_iter(ids.iter().copied()).join("\n"));
    }
    kept.iter().filter(|own| ids.contains(own.pack.id.as_str())).cloned().collect()
}

/// The key and the name of the draft on this device that `result` is most likely of.
pub fn draft_for(result: &Playtest) -> Option<(String, String)> {
    let rated = storage::read(OwnPack::all).into_iter().filter_map(|own| {
        let (id, rules) = (own.id(), Rules::read(&own.text).ok());
        let is_same = playtest::is_same_pack(&id, result);
        let plays_it =
            rules.as_ref().is_some_and(|own| Versions::new(own).scene_played_in(result).is_some());
        let matched = storage::recall(&matches_key(&own.key)).unwrap_or_default();
        let has_matched = matched.lines().any(|id| id == result.pack.id);
        // A whole pack goes before an excerpt of it, and an original before its numbered copy.
        let scenes = rules.map_or(0, |rules| rules.scenes.len());
        let likeness = (is_same, scenes, plays_it, id == result.pack.id);
        (is_same || plays_it || has_matched).then_some((likeness, own))
    });
    let (_, own) = rated.max_by_key(|(likeness, _)| *likeness)?;
    Some((own.key.clone(), words::pack_name(&own)))
}

fn matches_key(draft: &str) -> String {
    format!("results-of:{draft}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_news_counts_each_kind_and_says_once_that_there_is_no_room() {
        let full = || Err("Full.".to_owned());
        let outcomes = vec![Ok(Added::New), Ok(Added::Again), Ok(Added::Again), full(), full()];
        let news = News::of_opening(outcomes, vec!["Cut.".to_owned()]);
        assert_eq!(news.summary, "1 new game. 2 results were of games that are here already.");
        assert_eq!(news.faults, ["Cut.", "Full."]);
    }
}
