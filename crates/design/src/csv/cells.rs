//! One value as one cell, and back.

use super::columns::{Column, Holds};
use super::{effects, grid, names, numbers};
use engine::json::ValueExt;
use serde_json::Value;

const EMPTY_SLOT: &str = "empty";
/// No enemy has more slots.
const MOST_CUBES: usize = 12;

impl Column {
    /// The value that a restored cell stands for in `item`. None leaves the field out.
    pub fn read(&self, cell: &str, pack: &Value, item: &Value) -> Result<Option<Value>, String> {
        let is_json = match self.holds {
            Holds::Json => true,
            Holds::Span | Holds::Action => cell.starts_with('{'),
            Holds::Sections | Holds::Cubes => cell.starts_with('['),
            _ => false,
        };
        let value = match self.holds {
            _ if cell.is_empty() => return Ok(None),
            _ if is_json => effects::json(cell)?,
            Holds::Text | Holds::Json => cell.into(),
            Holds::Number => numbers::whole(cell)?.into(),
            Holds::Copies => {
                return Ok(Some(numbers::whole(cell)?).filter(|it| *it != 1).map(Value::from));
            }
            Holds::Flag => return Ok(numbers::flag(cell)?.then_some(Value::Bool(true))),
            Holds::Span => numbers::span(cell)?,
            Holds::Sections => numbers::sections(cell)?,
            Holds::Ref(list) => names::id(self.path.last_name(), cell, &pack[list])?,
            Holds::Cubes => cubes(cell, &pack["cubes"])?,
            Holds::Effects => effects::effects(cell, None)?,
            Holds::Action => effects::action(cell, attacks(pack, item))?,
        };
        Ok(Some(value))
    }

    /// The cell for `value`: in its short form if that reads back the same, and else as JSON.
    pub fn show(&self, value: Option<&Value>, pack: &Value, item: &Value) -> String {
        let Some(value) = value.filter(|it| **it != Value::Null) else {
            return if self.holds == Holds::Copies { "1" } else { "" }.to_owned();
        };
        let each =
            |show: &dyn Fn(&Value) -> String| value.as_list().iter().map(show).collect::<Vec<_>>();
        let cube = |id: &Value| match id {
            Value::Null => EMPTY_SLOT.to_owned(),
            _ => names::name(id, &pack["cubes"]).to_owned(),
        };
        let short = match (self.holds, value) {
            // A negative number is no formula.
            (_, Value::Number(_)) => return value.compact(),
            (Holds::Flag, Value::Bool(flag)) => return if *flag { "yes" } else { "" }.to_owned(),
            (Holds::Text, Value::String(text)) => text.clone(),
            (Holds::Span, _) => numbers::show_span(value),
            (Holds::Sections, _) => each(&Value::compact).join(" "),
            (Holds::Ref(list), _) => names::name(value, &pack[list]).to_owned(),
            (Holds::Cubes, _) => each(&cube).join(", "),
            (Holds::Effects, _) => effects::show_effects(value, None),
            (Holds::Action, _) => effects::show_action(value, attacks(pack, item)),
            _ => value.compact(),
        };
        let is_faithful = matches!(value, Value::String(_))
            || self.read(&short, pack, item).is_ok_and(|it| it.is_some_and(|it| it == *value));
        grid::defuse(&if is_faithful { short } else { value.compact() })
    }
}

fn attacks<'a>(pack: &'a Value, enemy: &Value) -> &'a Value {
    &names::with_id(&enemy["role"], &pack["roles"])["attacks"]
}

fn cubes(cell: &str, cubes: &Value) -> Result<Value, String> {
    let slot = |word: &str| match word.trim() {
        "" | "-" => Ok(Value::Null),
        word if word.eq_ignore_ascii_case(EMPTY_SLOT) => Ok(Value::Null),
        word => names::id("cube", word, cubes),
    };
    let slots = cell.trim_end_matches([',', ';']).split([',', ';']);
    if slots.clone().count() > MOST_CUBES {
        return Err(format!("no enemy has more than {MOST_CUBES} slots"));
    }
    slots.map(slot).collect()
}
