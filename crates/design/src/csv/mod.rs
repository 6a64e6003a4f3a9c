//! Decks, tables and enemies as CSV. `docs/files.md` lists the columns.
//!
//! It works on a pack's tree, which may be a broken draft.

mod cells;
mod columns;
mod effects;
mod grid;
mod header;
mod merge;
mod names;
mod notes;
mod numbers;
mod verify;

use columns::Column;
use engine::json::{Path, ValueExt};
use serde_json::Value;
use words::Problem;

/// No more faults are listed for one file.
const MOST_PROBLEMS: usize = 100;

/// A list of a pack that a spreadsheet can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    /// The cards of the role at this position.
    Deck(usize),
    /// The rows of the table at this position.
    Table(usize),
    Enemies,
}

/// What a file would make of a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    /// The whole new list, for [`Sheet::path`].
    pub list: Value,
    /// A short preview, such as "12 cards replace 10".
    pub notes: Vec<String>,
}

impl Sheet {
    /// The deck of the role with this id or name.
    pub fn deck(pack: &Value, role: &str) -> Result<Self, Problem> {
        names::find("role", role, &pack["roles"]).map(Sheet::Deck).map_err(Problem::new)
    }

    /// The table with this id or name.
    pub fn table(pack: &Value, table: &str) -> Result<Self, Problem> {
        names::find("table", table, &pack["tables"]).map(Sheet::Table).map_err(Problem::new)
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

    /// Makes `list` this sheet of `pack`.
    pub fn put(self, pack: &mut Value, list: Value) {
        let path = self.path();
        if let Some(owner) = pack.at_mut(&path.parent()) {
            owner.set(path.last_name(), list);
        }
    }

    /// The role, table or pack that holds it.
    fn owner(self, pack: &Value) -> &Value {
        pack.at(&self.path().parent()).unwrap_or(&Value::Null)
    }

    fn items(self, pack: &Value) -> &[Value] {
        pack.at(&self.path()).map_or(&[], Value::as_list)
    }
}

/// The sheet with a header and commas. If it is not all ASCII it starts with a byte-order mark,
/// without which Excel takes it for Windows-1252.
pub fn export(pack: &Value, sheet: Sheet) -> String {
    let (columns, items) = (columns::of(pack, sheet), sheet.items(pack));
    let is_used =
        |it: &&Column| !it.is_rare || items.iter().any(|item| item.at(&it.path).is_some());
    let shown = || columns.iter().filter(is_used);
    let mut rows: Vec<Vec<String>> = vec![shown().map(|it| header::title(it, &columns)).collect()];
    for item in items {
        rows.push(shown().map(|it| it.show(item.at(&it.path), pack, item)).collect());
    }
    marked(grid::join(&rows))
}

/// Any rows of text as a file, with the cells that a spreadsheet would run defused.
pub fn write(rows: &[Vec<String>]) -> String {
    let is_negative = |text: &str| {
        text.strip_prefix('-')
            .is_some_and(|rest| rest.chars().all(|it| it.is_ascii_digit() || it == '.'))
    };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let cell = |row: &[String], at: usize| {
        row.get(at)
            .map(|text| if is_negative(text) { text.clone() } else { grid::defuse(text) })
            .unwrap_or_default()
    };
    marked(grid::join(
        &rows.iter().map(|row| (0..width).map(|at| cell(row, at)).collect()).collect::<Vec<_>>(),
    ))
}

fn marked(text: String) -> String {
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// Reads a file or a pasted block. Its rows replace a deck's or a table's; enemies are added or
/// changed, and never removed.
///
/// # Errors
/// Each cell that is wrong or ambiguous, with its line and column.
pub fn import(pack: &Value, sheet: Sheet, text: &str) -> Result<Imported, Vec<Problem>> {
    is_there(pack, sheet).map_err(|cause| vec![Problem::new(cause)])?;
    let columns = columns::of(pack, sheet);
    let file = header::read(text, sheet, &columns)?;
    let merged = merge::merge(pack, sheet, &columns, &file)?;
    verify::verify(pack, sheet, &file, &merged)?;
    let notes = notes::notes(sheet, sheet.items(pack), &columns, &file, &merged);
    Ok(Imported { list: Value::Array(merged.items), notes })
}

fn is_there(pack: &Value, sheet: Sheet) -> Result<(), &'static str> {
    let owner = sheet.owner(pack);
    match sheet {
        _ if !matches!(owner, Value::Object(_)) => Err("the pack has no such deck, table or list"),
        Sheet::Deck(_) if owner["deck"] != Value::Null => {
            Err("this role draws from another role's deck; import the cards there")
        }
        Sheet::Deck(_) if owner["attacks"].as_list().is_empty() => {
            Err("this role has no attacks yet, so its cards can have no numbers")
        }
        _ => Ok(()),
    }
}
