//! The columns that each sheet may have.

use super::Sheet;
use super::names::plain;
use engine::json::{Path, ValueExt};
use serde_json::Value;

/// More than a sound pack has attacks, defences, cubes or tracks.
const MOST_OF_A_KIND: usize = 30;

/// What the cells of a column hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    Text,
    Number,
    Copies,
    Flag,
    Span,
    Sections,
    /// The name or id of something in this list of the pack.
    Ref(&'static str),
    Cubes,
    Effects,
    Action,
    Json,
}

pub(super) struct Column {
    pub title: String,
    /// For a column that the pack adds, a header that no other can have: `defence: armour`.
    pub full_title: Option<String>,
    /// The headers that mean it, made plain.
    pub spellings: Vec<String>,
    /// Where its value is in a card, a row or an enemy.
    pub path: Path,
    pub holds: Holds,
    pub is_needed: bool,
    /// It is exported only if something is in it.
    pub is_rare: bool,
}

impl Column {
    fn new(title: &str, holds: Holds) -> Self {
        Self {
            title: title.to_owned(),
            full_title: None,
            spellings: vec![plain(title)],
            path: Path::parse(&plain(title)),
            holds,
            is_needed: false,
            is_rare: false,
        }
    }

    fn needed(self) -> Self {
        Self { is_needed: true, ..self }
    }

    fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }

    fn or(mut self, spellings: &[&str]) -> Self {
        self.spellings.extend(spellings.iter().map(|it| plain(it)));
        self
    }
}

/// In the order of export. An enemy's role comes before its actions, which are read by it.
pub(super) fn of(pack: &Value, sheet: Sheet) -> Vec<Column> {
    let new = Column::new;
    let mut columns = Vec::new();
    match sheet {
        Sheet::Deck(_) => {
            let attacks = each("attack", &sheet.owner(pack)["attacks"], "numbers", Holds::Number);
            for (index, column) in attacks.enumerate() {
                columns.push(Column { path: column.path.parent().item(index), ..column.needed() });
            }
            columns.extend([
                new("Copies", Holds::Copies).or(&["count", "quantity", "qty"]),
                new("Name", Holds::Text),
                new("Reshuffle", Holds::Flag),
                new("Instead", Holds::Json).rare(),
            ]);
        }
        Sheet::Table(_) => columns.extend([
            new("Name", Holds::Text).needed(),
            new("Weight", Holds::Number).needed(),
            new("Sections", Holds::Sections),
            new("Rounds", Holds::Span),
            new("Heroes", Holds::Span),
            new("Effects", Holds::Effects),
        ]),
        Sheet::Enemies => {
            columns.extend([
                new("Id", Holds::Text),
                new("Name", Holds::Text).needed(),
                new("Role", Holds::Ref("roles")).needed(),
                new("Species", Holds::Ref("species")),
                new("Health", Holds::Number).needed().or(&["hp"]),
            ]);
            columns.extend(each("defence", &pack["defences"], "defences", Holds::Number));
            columns.extend([new("Cubes", Holds::Cubes), new("Default", Holds::Action)]);
            columns.extend(each("cube", &pack["cubes"], "actions", Holds::Action));
            columns
                .extend(each("track", &pack["tracks"], "tracks", Holds::Number).map(Column::rare));
            let rest = [("About", Holds::Text), ("Cues", Holds::Json), ("Picture", Holds::Text)];
            columns.extend(rest.map(|(title, holds)| new(title, holds).rare()));
        }
    }
    columns
}

/// A column for each item of `list`, whose values are kept by id in `field`.
fn each(kind: &str, list: &Value, field: &str, holds: Holds) -> impl Iterator<Item = Column> {
    list.as_list().iter().take(MOST_OF_A_KIND).map(move |item| {
        let (id, name) = (item["id"].as_text(), item["name"].as_text());
        let full_title = format!("{kind}: {id}");
        let column = Column::new(name, holds).or(&[id, &full_title, &format!("{kind} {name}")]);
        Column { full_title: Some(full_title), path: Path::parse(field).field(id), ..column }
    })
}
