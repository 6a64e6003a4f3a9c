//! The columns that each sheet may have.

use engine::json::{Path, ValueExt};
use engine::pack::MOST_SLOTS;
use serde_json::Value;

use super::names::plain;
use super::sheet::Sheet;
use super::{grid, numbers, ranges};

/// More than a sound pack has attacks, defences, cubes or tracks.
const MOST_OF_A_KIND: usize = 30;

/// What the cells of a column hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CellType {
    Text,
    Number,
    /// A number, or an amount as JSON.
    Amount,
    Copies,
    Flag,
    Span,
    Sections,
    Role,
    Species,
    Cubes,
    Effects,
    Action,
    Json,
    /// The cube in one slot.
    Slot,
    /// The faces of a die that give a row.
    Faces,
}

#[derive(Clone)]
pub(super) struct Column {
    pub title: String,
    /// For a column that the pack adds, a header that no other can have: `defence: armour`.
    pub full_title: Option<String>,
    /// The headers that mean it, as [`plain`] writes them.
    pub spellings: Vec<String>,
    /// Headers that are guessed to mean it, unless another column does.
    pub synonyms: Vec<String>,
    /// Where its value is in a card, a row or an enemy.
    pub path: Path,
    pub cell_type: CellType,
    pub is_required: bool,
    /// It is exported only if something is in it.
    pub is_rare: bool,
}

impl Column {
    /// The header that it is exported under, among `columns`.
    pub fn header(&self, columns: &[Column]) -> String {
        let short = grid::escape(&self.title);
        let is_clear = !short.trim().is_empty()
            && matches!(matching(&short, columns)[..], [only] if only.path == self.path);
        self.full_title.clone().filter(|_| !is_clear).unwrap_or(short)
    }

    /// A header that means no other column.
    pub fn unique_title(&self) -> &str {
        self.full_title.as_ref().unwrap_or(&self.title)
    }

    pub fn holds_numbers(&self) -> bool {
        matches!(self.cell_type, CellType::Number | CellType::Amount | CellType::Copies)
    }

    fn new(title: &str, cell_type: CellType) -> Self {
        Self {
            title: title.to_owned(),
            full_title: None,
            spellings: vec![plain(title)],
            synonyms: Vec::new(),
            path: Path::parse(&plain(title)),
            cell_type,
            is_required: false,
            is_rare: false,
        }
    }

    fn at(self, field: &str) -> Self {
        Self { path: Path::parse(field), ..self }
    }

    fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }

    /// `synonyms` are parted by commas.
    fn perhaps(mut self, synonyms: &str) -> Self {
        self.synonyms.extend(synonyms.split(',').map(|synonym| plain(synonym.trim())));
        self
    }

    fn or(mut self, spellings: &[&str]) -> Self {
        self.spellings.extend(spellings.iter().map(|spelling| plain(spelling)));
        self
    }
}

/// The columns that a header may mean. The sheet's own go before those that the pack adds, and a
/// number means none.
pub(super) fn matching<'a>(header: &str, columns: &'a [Column]) -> Vec<&'a Column> {
    let header = grid::unescape(header);
    if numbers::whole(&header).is_ok() {
        return Vec::new();
    }
    let word = plain(&header);
    let fitting = || columns.iter().filter(|column| column.spellings.contains(&word));
    let is_certain = |column: &&Column| match &column.full_title {
        Some(full_title) => *full_title == header,
        None => column.spellings.first() == Some(&word),
    };
    fitting().find(is_certain).map_or_else(|| fitting().collect(), |only| vec![only])
}

/// In the order of export. An enemy's base comes before what it may inherit, and its role before its
/// actions, which are read by it.
pub(super) fn of(pack: &Value, sheet: Sheet) -> Vec<Column> {
    let new = Column::new;
    let mut columns = Vec::new();
    match sheet {
        Sheet::Deck(_) => {
            let attacks =
                each("attack", &sheet.owner(pack)["attacks"], "numbers", CellType::Number);
            for (index, column) in attacks.enumerate() {
                columns
                    .push(Column { path: column.path.parent().item(index), ..column.required() });
            }
            if let [only] = &mut columns[..] {
                only.synonyms = ["Value", "Attack"].map(plain).into();
            }
            columns.extend([
                new("Copies", CellType::Copies)
                    .or(&["count", "quantity", "qty"])
                    .perhaps("Amount, Card count, Number of cards, Number of copies"),
                new("Name", CellType::Text).perhaps("Card, Card name, Title"),
                new("Reshuffle", CellType::Flag).perhaps("Shuffle"),
                new("Instead", CellType::Json).rare(),
            ]);
        }
        Sheet::Table(_) => columns.extend([
            new("Name", CellType::Text)
                .required()
                .perhaps("Result, Outcome, Event, Encounter, Item, Entry, Title")
                .perhaps(sheet.owner(pack)["name"].as_text()),
            new("Weight", CellType::Number)
                .required()
                .perhaps("Chance, Odds, Probability, Likelihood, Frequency, Count, Copies")
                .perhaps("%, Percent, Percentage"),
            new("Sections", CellType::Sections),
            new("Rounds", CellType::Span),
            new("Heroes", CellType::Span),
            new("Effects", CellType::Effects).perhaps("Effect, Text"),
            new("Only if", CellType::Json).at("only_if").rare(),
        ]),
        Sheet::Enemies => {
            columns.extend([
                new("Id", CellType::Text),
                new("Based on", CellType::Text).at("based_on").rare(),
                new("Name", CellType::Text).required().perhaps("Enemy, Monster, Creature"),
                new("Role", CellType::Role).required(),
                new("Species", CellType::Species),
                new("Health", CellType::Amount)
                    .required()
                    .or(&["hp"])
                    .perhaps("Hit points, Life, Max HP, Max health"),
            ]);
            columns.extend(each("defence", &pack["defences"], "defences", CellType::Number));
            columns.extend([
                new("Cubes", CellType::Cubes),
                new("Default", CellType::Action).perhaps("Action, Default action"),
            ]);
            columns.extend(each("cube", &pack["cubes"], "actions", CellType::Action));
            columns.extend(
                each("track", &pack["tracks"], "tracks", CellType::Number).map(Column::rare),
            );
            let rest = [
                ("About", CellType::Text),
                ("Cues", CellType::Json),
                ("Icon", CellType::Text),
                ("Picture", CellType::Text),
            ];
            columns.extend(rest.map(|(title, cell_type)| new(title, cell_type).rare()));
        }
    }
    columns
}

/// Other ways to give what the columns of [`of`] hold. They are never exported, and a header means
/// one only if it means none of those.
pub(super) fn extra(sheet: Sheet) -> Vec<Column> {
    let new = |title: &str, cell_type| Column {
        spellings: Vec::new(),
        ..Column::new(title, cell_type).perhaps(title)
    };
    let slot = |index: usize| Column {
        path: Path::parse("cubes").item(index),
        ..new(&format!("Slot {}", index + 1), CellType::Slot)
            .perhaps(&format!("Cube {}", index + 1))
    };
    match sheet {
        Sheet::Deck(_) => Vec::new(),
        Sheet::Table(_) => {
            vec![
                new("Die", CellType::Faces)
                    .at("weight")
                    .perhaps("Dice, Roll, Die roll, Dice roll, Faces")
                    .perhaps(ranges::ENDS),
            ]
        }
        Sheet::Enemies => (0..MOST_SLOTS as usize).map(slot).collect(),
    }
}

/// A column for each item of `list`, whose values are kept by id in `field`.
fn each(
    kind: &str,
    list: &Value,
    field: &str,
    cell_type: CellType,
) -> impl Iterator<Item = Column> {
    list.as_list().iter().take(MOST_OF_A_KIND).map(move |item| {
        let (id, name) = (item["id"].as_text(), item["name"].as_text());
        let full_title = format!("{kind}: {id}");
        let column = Column::new(name, cell_type).or(&[id, &full_title, &format!("{kind} {name}")]);
        Column { full_title: Some(full_title), path: Path::parse(field).field(id), ..column }
    })
}
