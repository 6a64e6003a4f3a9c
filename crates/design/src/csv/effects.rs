//! The short ways to write effects and actions in a cell.

use engine::json::{self, ValueExt};
use engine::problem::Noun;
use serde_json::Value;
use words::t;

use super::names;

pub(super) fn json(cell: &str) -> Result<Value, String> {
    json::parse(cell).map_err(|fault| words::Problem::from(fault).cause)
}

/// Reads a JSON list, one effect, `"words to say"` or, if there are `attacks`, the name of one.
pub(super) fn effects(cell: &str, attacks: Option<&Value>) -> Result<Value, String> {
    let said = cell.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    let effect = match (said, attacks) {
        _ if cell.starts_with('[') => return json(cell),
        _ if cell.starts_with('{') => json(cell)?,
        (Some(text), _) => json::object([("do", "say".into()), ("text", text.into())]),
        (_, Some(attacks)) => attack(names::id(Noun::RoleAttack, cell, attacks)?),
        _ => return Err(t!("csv-not-effects")),
    };
    Ok(Value::Array(vec![effect]))
}

fn attack(id: Value) -> Value {
    json::object([("do", "attack".into()), ("attack", id)])
}

pub(super) fn show_effects(effects: &Value, attacks: Option<&Value>) -> String {
    match (effects.as_list(), attacks) {
        ([only], Some(attacks))
            if attacks.is_array() && *only == attack(only["attack"].clone()) =>
        {
            names::name(&only["attack"], attacks).to_owned()
        }
        ([only], _) if only["do"].as_text() == "say" => {
            format!("\"{}\"", only["text"].as_text())
        }
        _ => effects.compact(),
    }
}

/// Reads an attack's name, or `Name: effects`.
pub(super) fn action(cell: &str, attacks: &Value) -> Result<Value, String> {
    let (name, effects) = match (names::find(Noun::RoleAttack, cell, attacks), cell.split_once(':'))
    {
        (Ok(at), None) => {
            let found = &attacks.as_list()[at];
            (found["name"].as_text(), Value::Array(vec![attack(found["id"].clone())]))
        }
        (Err(cause), None) => {
            return Err(t!("csv-not-action", cause = cause));
        }
        (_, Some((name, ""))) => return Ok(json::object([("name", name.trim().into())])),
        (_, Some((name, rest))) => (name.trim(), effects(rest.trim(), Some(attacks))?),
    };
    Ok(json::object([("name", name.into()), ("effects", effects)]))
}

pub(super) fn show_action(action: &Value, attacks: &Value) -> String {
    let name = action["name"].as_text();
    match action.get("effects").map(|effects| show_effects(effects, Some(attacks))) {
        Some(effects) if effects == name => effects,
        Some(effects) => format!("{name}: {effects}"),
        None => format!("{name}:"),
    }
}
