//! One value as one cell, and back.

use engine::json::ValueExt;
use engine::pack::MOST_SLOTS;
use engine::problem::Noun;
use serde_json::Value;
use words::t;

use super::columns::{CellType, Column};
use super::effects::Attacks;
use super::{effects, grid, names, numbers};
use crate::inheritance;

const EMPTY_SLOT: &str = "empty";

impl Column {
    /// The value that an unescaped cell stands for in `item`. None leaves the field out.
    pub fn read(&self, cell: &str, pack: &Value, item: &Value) -> Result<Option<Value>, String> {
        let is_json = match self.cell_type {
            CellType::Json => true,
            CellType::Span | CellType::Amount => cell.starts_with('{'),
            CellType::Action => effects::is_object(cell),
            CellType::Sections | CellType::Cubes => cell.starts_with('['),
            _ => false,
        };
        let value = match self.cell_type {
            _ if cell.is_empty() => return Ok(None),
            CellType::Action | CellType::Effects if is_dash(cell) => return Ok(None),
            _ if is_json => effects::json(cell)?,
            CellType::Text | CellType::Json => cell.into(),
            CellType::Number | CellType::Amount | CellType::Faces => numbers::whole(cell)?.into(),
            CellType::Copies => {
                return Ok(Some(numbers::whole(cell)?)
                    .filter(|copies| *copies != 1)
                    .map(Value::from));
            }
            CellType::Flag => return Ok(numbers::flag(cell)?.then_some(Value::Bool(true))),
            CellType::Span => numbers::span(cell)?,
            CellType::Sections => numbers::sections(cell)?,
            CellType::Role => names::id(Noun::Role, cell, &pack["roles"])?,
            CellType::Species => names::id(Noun::Species, cell, &pack["species"])?,
            CellType::Cubes => cubes(cell, &pack["cubes"])?,
            CellType::Slot => slot(cell, &pack["cubes"])?,
            CellType::Effects => effects::effects(cell, None)?,
            CellType::Action => {
                let role = inheritance::value(pack, item, "role").unwrap_or(&Value::Null);
                effects::action(cell, Attacks { own: attacks(pack, role), pack })?
            }
        };
        Ok(Some(value))
    }

    /// The cell for `value`: in its short form if that reads back the same, and else as JSON.
    pub fn show(&self, value: Option<&Value>, pack: &Value, item: &Value) -> String {
        let Some(value) = value.filter(|value| !value.is_null()) else {
            return if self.cell_type == CellType::Copies { "1" } else { "" }.to_owned();
        };
        let each =
            |show: &dyn Fn(&Value) -> String| value.as_list().iter().map(show).collect::<Vec<_>>();
        let cube = |id: &Value| match id {
            Value::Null => EMPTY_SLOT.to_owned(),
            _ => names::name(id, &pack["cubes"]).to_owned(),
        };
        let short = match (self.cell_type, value) {
            // A negative number is no formula.
            (_, Value::Number(_)) => return value.compact(),
            (CellType::Flag, Value::Bool(flag)) => {
                return if *flag { "yes" } else { "" }.to_owned();
            }
            (CellType::Text, Value::String(text)) => text.clone(),
            (CellType::Span, _) => numbers::show_span(value),
            (CellType::Sections, _) => each(&Value::compact).join(" "),
            (CellType::Role, _) => names::name(value, &pack["roles"]).to_owned(),
            (CellType::Species, _) => names::name(value, &pack["species"]).to_owned(),
            (CellType::Cubes, _) => each(&cube).join(", "),
            (CellType::Effects, _) => effects::show_effects(value, None),
            // An inherited role may be in a row that is not read yet, so only its own counts.
            (CellType::Action, _) => effects::show_action(value, attacks(pack, &item["role"])),
            _ => value.compact(),
        };
        let reads_back = matches!(value, Value::String(_))
            || self.read(&short, pack, item).is_ok_and(|read| read.as_ref() == Some(value));
        grid::escape(&if reads_back { short } else { value.compact() })
    }
}

fn attacks<'a>(pack: &'a Value, role: &Value) -> &'a Value {
    &names::with_id(role, &pack["roles"])["attacks"]
}

/// People put one where there is nothing.
fn is_dash(cell: &str) -> bool {
    ["-", "–", "—"].contains(&cell)
}

fn slot(word: &str, cubes: &Value) -> Result<Value, String> {
    match word.trim() {
        word if word.is_empty() || is_dash(word) => Ok(Value::Null),
        word if word.eq_ignore_ascii_case(EMPTY_SLOT) => Ok(Value::Null),
        word => names::id(Noun::Cube, word, cubes),
    }
}

fn cubes(cell: &str, cubes: &Value) -> Result<Value, String> {
    let slots = cell.trim_end_matches([',', ';']).split([',', ';']);
    if slots.clone().count() > MOST_SLOTS as usize {
        return Err(t!("csv-too-many-slots", most = MOST_SLOTS));
    }
    slots.map(|word| slot(word, cubes)).collect()
}
