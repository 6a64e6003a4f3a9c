//! Which list of a pack a spreadsheet holds.

use engine::json::{Path, ValueExt};
use engine::problem::Noun;
use serde_json::Value;
use words::{Problem, t};

use super::names;
use crate::format;

/// A list of a pack that a spreadsheet can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    /// The cards of the role at this position.
    Deck(usize),
    /// The rows of the table at this position.
    Table(usize),
    Enemies,
}

impl Sheet {
    /// The deck of the role with this id or name.
    pub fn deck(pack: &Value, role: &str) -> Result<Self, Problem> {
        names::find(Noun::Role, role, &pack["roles"]).map(Sheet::Deck).map_err(Problem::new)
    }

    /// The table with this id or name.
    pub fn table(pack: &Value, table: &str) -> Result<Self, Problem> {
        names::find(Noun::Table, table, &pack["tables"]).map(Sheet::Table).map_err(Problem::new)
    }

    /// Each list of `pack` that can take rows: the enemies, the decks and the tables.
    pub fn all(pack: &Value) -> Vec<Self> {
        let decks = (0..pack["roles"].as_list().len()).map(Sheet::Deck);
        let tables = (0..pack["tables"].as_list().len()).map(Sheet::Table);
        let all = [Sheet::Enemies].into_iter().chain(decks).chain(tables);
        all.filter(|sheet| sheet.check_importable(pack).is_ok()).collect()
    }

    /// The word for its kind, as the sheets of a workbook are named.
    pub fn kind(self) -> &'static str {
        match self {
            Sheet::Deck(_) => "Deck",
            Sheet::Table(_) => "Table",
            Sheet::Enemies => "Enemies",
        }
    }

    /// What tells it from the pack's other lists, wherever it moves among them.
    pub fn key(self, pack: &Value) -> String {
        format!("{} {}", self.kind(), self.owner(pack)["id"].as_text())
    }

    /// The list that an import replaces. The pack may lack it.
    pub fn path(self) -> Path {
        let top = Path::default();
        match self {
            Sheet::Deck(role) => top.field("roles").item(role).field("cards"),
            Sheet::Table(table) => top.field("tables").item(table).field("rows"),
            Sheet::Enemies => top.field("enemies"),
        }
    }

    /// Makes `list` this sheet of `pack`, whose format rises if the list needs that.
    pub fn put(self, pack: &mut Value, list: Value) {
        let path = self.path();
        if let Some(owner) = pack.at_mut(&path.parent()) {
            owner.set(path.last_name(), list);
        }
        if let Some(number) = format::raised(pack, &path) {
            pack.set("format", number.into());
        }
    }

    /// The role, table or pack that holds it.
    pub(super) fn owner(self, pack: &Value) -> &Value {
        pack.at(&self.path().parent()).unwrap_or(&Value::Null)
    }

    pub(super) fn items(self, pack: &Value) -> &[Value] {
        pack.at(&self.path()).map_or(&[], Value::as_list)
    }

    /// Fails if `pack` has no place for this sheet's rows.
    pub(super) fn check_importable(self, pack: &Value) -> Result<(), Problem> {
        let owner = self.owner(pack);
        let cause = match self {
            _ if !owner.is_object() => t!("csv-no-such-sheet"),
            Sheet::Deck(_) if !owner["deck"].is_null() => t!("csv-borrowed-deck"),
            Sheet::Deck(_) if owner["attacks"].as_list().is_empty() => t!("csv-no-attacks"),
            _ => return Ok(()),
        };
        Err(Problem::new(cause))
    }
}
