//! Each translation stays with its text, when an edit gives that another key.
//!
//! A key is made of ids and positions. Where a text went is read from the changes themselves, so no
//! edit has to think of it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use engine::json::{Path, Turn, ValueExt};
use engine::pack::translation::{PackText, texts_and_blanks};
use serde_json::Value;

use super::{Change, Draft, apply};

/// What an edit did with a text.
#[derive(PartialEq)]
enum Fate {
    At(Path),
    /// What held it was written anew, as a deck is by an import.
    Rewritten,
    /// Its field was emptied, perhaps to be filled again.
    Cleared,
    Deleted,
}

impl Draft {
    pub(super) fn follow_texts(&mut self) {
        let sets_its_own = |change: &Change| ["", "translations"].contains(&change.at().name(0));
        if self.pack["translations"].as_fields().is_empty()
            || self.reversal.iter().any(sets_its_own)
            || self.reversal.iter().all(|change| self.keeps_keys(change))
        {
            return;
        }
        let (before, after) = (self.texts_before(), texts_and_blanks(&self.pack));
        let fates: Vec<Fate> = before.iter().map(|text| fate(&text.path, &self.reversal)).collect();
        let sources = sources(&before, &fates, &after);

        // For each key, the text whose translations it gets.
        let mut moves: BTreeMap<&str, Option<&PackText>> = BTreeMap::new();
        for (text, fate) in before.iter().zip(&fates) {
            moves.insert(&text.key, (*fate == Fate::Cleared).then_some(text));
        }
        let mut unchanged = BTreeSet::new();
        for (text, source) in after.iter().zip(sources) {
            let Some(source) = source.map(|source| &before[source]) else { continue };
            moves.insert(&text.key, Some(source));
            if (&source.key, &source.original) == (&text.key, &text.original) {
                unchanged.insert(&*text.key);
            }
        }
        moves.retain(|key, _| !unchanged.contains(key));
        let originals: HashMap<&str, &str> =
            after.iter().map(|text| (&*text.key, &*text.original)).collect();

        let mut changes = Vec::new();
        for (tag, entries) in self.pack["translations"].as_fields() {
            let language = Path::default().field("translations").field(tag);
            for (key, source) in &moves {
                let entry = source.and_then(|source| {
                    let mut entry = entries.get(&source.key)?.clone();
                    // Without its original, it would pass for a translation of the new words.
                    if entry["from"].is_null() && originals.get(key) != Some(&&*source.original) {
                        entry.set("from", source.original.as_str().into());
                    }
                    Some(entry)
                });
                changes.push((language.field(key), entry));
            }
        }
        for (at, entry) in changes {
            match entry {
                Some(entry) => self.set(&at, entry),
                None => self.remove(&at),
            }
        }
    }

    /// Whether it undoes no more than a key of the keyboard does, which must not cost a walk.
    fn keeps_keys(&self, reversal: &Change) -> bool {
        let is_plain = |value: &Value| !value.is_object() && !value.is_array();
        matches!(reversal, Change::Replace(at, old) if is_plain(old)
            && is_plain(self.value(at))
            && !["id", "number"].contains(&at.last_name()))
    }

    fn texts_before(&self) -> Vec<PackText> {
        let fields = self.pack.as_fields().iter().filter(|(name, _)| *name != "translations");
        let mut pack: Value = fields.map(|(name, value)| (name, value.clone())).collect();
        for mut change in self.reversal.iter().rev().cloned() {
            // The copy lacks a field, so the positions of the others may not fit.
            if let Change::Insert(at, position, _) = &mut change
                && at.0.len() == 1
            {
                *position = 0;
            }
            apply(&mut pack, change);
        }
        texts_and_blanks(&pack)
    }
}

/// Each of `reversal` is the opposite of what was done.
fn fate(start: &Path, reversal: &[Change]) -> Fate {
    let mut path = start.clone();
    for change in reversal {
        let at = change.at();
        match change {
            Change::Insert(..) if path == *at => return Fate::Cleared,
            Change::Insert(..) if path.is_within(at) => return Fate::Deleted,
            Change::Replace(..) if path != *at && path.is_within(at) => return Fate::Rewritten,
            _ => {}
        }
        if let Some((Turn::Item(index), list)) = at.0.split_last()
            && path.0.starts_with(list)
            && let Some(Turn::Item(own)) = path.0.get_mut(list.len())
        {
            match change {
                Change::Insert(..) if *own > *index => *own -= 1,
                Change::Remove(_) if *own >= *index => *own += 1,
                Change::Swap(_, other) if own == index => *own = *other,
                Change::Swap(_, other) if own == other => *own = *index,
                _ => {}
            }
        }
    }
    Fate::At(path)
}

/// For each text of `after`, the position of the one in `before` that it is, or is a copy of.
fn sources(before: &[PackText], fates: &[Fate], after: &[PackText]) -> Vec<Option<usize>> {
    let (mut by_path, mut rewritten) = (BTreeMap::new(), HashMap::new());
    let mut by_words: HashMap<(&str, &str), Vec<usize>> = HashMap::new();
    for (index, (text, fate)) in before.iter().zip(fates).enumerate() {
        match fate {
            Fate::At(path) => _ = by_path.insert(path, index),
            Fate::Rewritten => _ = rewritten.insert(&*text.key, index),
            Fate::Cleared | Fate::Deleted => {}
        }
        by_words.entry((text.path.last_name(), &text.original)).or_default().push(index);
    }
    let same_words = |text: &PackText| {
        let likeness = |index: &usize| {
            let other = &before[*index];
            let ends = other.key.rsplit('.').zip(text.key.rsplit('.'));
            let starts = other.path.0.iter().zip(&text.path.0);
            let has_left = !matches!(fates[*index], Fate::At(_));
            let start = starts.take_while(|(one, other)| one == other).count();
            (has_left, start, ends.take_while(|(one, other)| one == other).count())
        };
        let alike = by_words.get(&(text.path.last_name(), &*text.original))?;
        alike.iter().copied().max_by_key(likeness)
    };
    let mut sources: Vec<Option<usize>> = after
        .iter()
        .map(|text| by_path.get(&text.path).copied().or_else(|| same_words(text)))
        .collect();
    // A text that was rewritten in other words keeps its translation, which is then out of date.
    let taken: BTreeSet<usize> = sources.iter().flatten().copied().collect();
    for (text, source) in after.iter().zip(&mut sources).filter(|(_, source)| source.is_none()) {
        *source = rewritten.get(&*text.key).copied().filter(|index| !taken.contains(index));
    }
    sources
}
