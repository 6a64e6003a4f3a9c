//! The choices of earlier imports on this device.

use design::csv::{Choices, Sheet};
use engine::json::{self, ValueExt};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::ui::browser::storage;

const KEY: &str = "imports";
/// More than a pack has lists. The oldest go first.
const MOST_ENTRIES: usize = 700;

/// The newest is last.
#[derive(Default, Serialize, Deserialize)]
pub struct Memory(Vec<Entry>);

#[derive(Serialize, Deserialize)]
struct Entry {
    pack: String,
    /// As [`Sheet::key`] writes it. It is empty for a sheet that was left out.
    list: String,
    /// The name of the workbook's sheet, if it came from one.
    tab: Option<String>,
    choices: Choices,
}

impl Memory {
    pub fn load() -> Self {
        storage::recall(KEY).and_then(|text| json::read(&text).ok()).unwrap_or_default()
    }

    pub fn store(&self) {
        storage::remember(KEY, &json::write(self));
    }

    /// Keeps how a file was read into `list`, or that the sheet `tab` was left out.
    pub fn learn(
        &mut self,
        pack: &Value,
        list: Option<Sheet>,
        tab: Option<&str>,
        choices: &Choices,
    ) {
        let new = Entry {
            pack: pack["id"].as_text().to_owned(),
            list: list.map(|list| list.key(pack)).unwrap_or_default(),
            tab: tab.map(str::to_owned),
            choices: choices.clone(),
        };
        self.0.retain(|old| {
            old.pack != new.pack || old.list != new.list || (list.is_none() && old.tab != new.tab)
        });
        self.0.push(new);
        self.0.drain(..self.0.len().saturating_sub(MOST_ENTRIES));
    }

    /// Those for `list`, or else for the last of its kind, since a designer's decks look alike.
    pub fn choices(&self, pack: &Value, list: Sheet) -> Choices {
        let alike = || self.of(pack).find(|entry| entry.list.starts_with(list.kind()));
        self.entry(pack, list).or_else(alike).map(|entry| entry.choices.clone()).unwrap_or_default()
    }

    /// The sheet that `list` last came from.
    pub fn tab(&self, pack: &Value, list: Sheet) -> Option<&str> {
        self.entry(pack, list)?.tab.as_deref()
    }

    /// Where the sheet `tab` last went, if that is known. That may be nowhere.
    pub fn list(&self, pack: &Value, tab: &str) -> Option<Option<Sheet>> {
        match &*self.of(pack).find(|entry| entry.tab.as_deref() == Some(tab))?.list {
            "" => Some(None),
            key => Sheet::all(pack).into_iter().find(|list| list.key(pack) == key).map(Some),
        }
    }

    fn entry(&self, pack: &Value, list: Sheet) -> Option<&Entry> {
        let key = list.key(pack);
        self.of(pack).find(|entry| entry.list == key)
    }

    fn of(&self, pack: &Value) -> impl Iterator<Item = &Entry> {
        self.0.iter().rev().filter(|entry| entry.pack == pack["id"].as_text())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn pack(id: &str, tables: [&str; 2]) -> Value {
        json!({ "id": id, "tables": tables.map(|id| json!({ "id": id })) })
    }

    fn chosen(theirs: &str) -> Choices {
        Choices { columns: [(theirs.into(), "Weight".into())].into(), ..Choices::default() }
    }

    #[test]
    fn choices_follow_their_list_and_serve_the_next_of_its_kind() {
        let (bog, mut memory) = (pack("bog", ["finds", "fog"]), Memory::default());
        memory.learn(&bog, Some(Sheet::Table(0)), Some("Loot"), &chosen("a"));
        assert_eq!(memory.choices(&bog, Sheet::Table(1)), chosen("a"));
        memory.learn(
            &bog,
            Some(Sheet::Table(1)),
            None,
            &Choices { has_header: Some(true), ..chosen("b") },
        );
        let memory: Memory = json::read(&json::write(&memory)).unwrap();
        let swapped = pack("bog", ["fog", "finds"]);
        assert_eq!(
            [0, 1].map(|at| memory.choices(&swapped, Sheet::Table(at))),
            [chosen("b"), chosen("a")]
        );
        assert_eq!(memory.list(&swapped, "Loot"), Some(Some(Sheet::Table(1))));
        assert_eq!(memory.choices(&bog, Sheet::Enemies), Choices::default());
        assert_eq!(
            memory.choices(&pack("fen", ["finds", "fog"]), Sheet::Table(0)),
            Choices::default()
        );
    }

    #[test]
    fn each_sheet_that_was_left_out_stays_out() {
        let (bog, mut memory) = (pack("bog", ["finds", "fog"]), Memory::default());
        ["Old", "Ideas"]
            .iter()
            .for_each(|tab| memory.learn(&bog, None, Some(tab), &Choices::default()));
        assert_eq!(
            ["Old", "Ideas", "New"].map(|tab| memory.list(&bog, tab)),
            [Some(None), Some(None), None]
        );
    }
}
