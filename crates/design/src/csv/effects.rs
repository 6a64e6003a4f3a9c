//! The short ways to write effects and actions in a cell.

use super::names;
use engine::json::Json;

pub(super) fn json(cell: &str) -> Result<Json, String> {
    Json::parse(cell).map_err(|problem| problem.cause)
}

/// Reads a JSON list, one effect, `"words to say"` or, if there are `attacks`, the name of one.
pub(super) fn effects(cell: &str, attacks: Option<&Json>) -> Result<Json, String> {
    let said = cell.strip_prefix(['"', '“']).and_then(|it| it.strip_suffix(['"', '”']));
    let effect = match (said, attacks) {
        _ if cell.starts_with('[') => return json(cell),
        _ if cell.starts_with('{') => json(cell)?,
        (Some(text), _) => Json::object([("do", "say".into()), ("text", text.into())]),
        (_, Some(attacks)) => attack(names::id("attack of this role", cell, attacks)?),
        _ => return Err("effects are JSON, or words to say in double quotes".to_owned()),
    };
    Ok(Json::List(vec![effect]))
}

fn attack(id: Json) -> Json {
    Json::object([("do", "attack".into()), ("attack", id)])
}

pub(super) fn show_effects(effects: &Json, attacks: Option<&Json>) -> String {
    match (effects.as_list(), attacks) {
        ([only], Some(attacks)) if only.means(&attack(only.get("attack").clone())) => {
            names::name(only.get("attack"), attacks).to_owned()
        }
        ([only], _) if only.get("do").as_text() == "say" => {
            format!("\"{}\"", only.get("text").as_text())
        }
        _ => effects.compact(),
    }
}

/// Reads an attack's name, or `Name: effects`.
pub(super) fn action(cell: &str, attacks: &Json) -> Result<Json, String> {
    let (name, effects) =
        match (names::find("attack of this role", cell, attacks), cell.split_once(':')) {
            (Ok(at), None) => {
                let found = &attacks.as_list()[at];
                (found.get("name").as_text(), Json::List(vec![attack(found.get("id").clone())]))
            }
            (Err(cause), None) => {
                return Err(format!("{cause}. An action with no attack ends in a colon"));
            }
            (_, Some((name, ""))) => return Ok(Json::object([("name", name.trim().into())])),
            (_, Some((name, rest))) => (name.trim(), effects(rest.trim(), Some(attacks))?),
        };
    Ok(Json::object([("name", name.into()), ("effects", effects)]))
}

pub(super) fn show_action(action: &Json, attacks: &Json) -> String {
    let name = action.get("name").as_text();
    match action.field("effects").map(|it| show_effects(it, Some(attacks))) {
        Some(effects) if effects == name => effects,
        Some(effects) => format!("{name}: {effects}"),
        None => format!("{name}:"),
    }
}
