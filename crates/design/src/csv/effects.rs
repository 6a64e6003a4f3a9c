//! The short ways to write effects and actions in a cell.

use engine::json::{self, ValueExt};
use engine::problem::{Nearest, Noun, shortened};
use serde_json::Value;
use words::t;

use super::names;

const QUOTES: [char; 3] = ['"', '“', '”'];

/// The attacks of an enemy's role.
#[derive(Clone, Copy)]
pub(super) struct Attacks<'a> {
    pub own: &'a Value,
    pub pack: &'a Value,
}

impl Attacks<'_> {
    /// Whether `cell`, which names none of the role's attacks, was likely meant to.
    fn is_meant_by(self, cell: &str) -> bool {
        let own = self.own.as_list().iter();
        let known: Vec<&str> =
            own.flat_map(|attack| [attack["name"].as_text(), attack["id"].as_text()]).collect();
        let is_near = |word: &str| matches!(Nearest::among(&known, word), Nearest::Name(_));
        let is_of = |role: &Value| !names::matches(cell, role["attacks"].as_list()).is_empty();
        // "Bite x2" is a try at an attack, and "Bite the nearest hero" is a sentence.
        let words: Vec<&str> = cell.split_whitespace().take(3).collect();
        is_near(cell)
            || (words.len() < 3 && words.into_iter().any(is_near))
            || self.pack["roles"].as_list().iter().any(is_of)
    }
}

pub(super) fn json(cell: &str) -> Result<Value, String> {
    json::parse(cell).map_err(|fault| words::Problem::from(fault).cause)
}

/// Whether it starts as JSON does, and not as `{self} hops` does.
pub(super) fn is_object(cell: &str) -> bool {
    cell.strip_prefix('{').is_some_and(|rest| {
        let after = rest.trim_start_matches(char::is_alphabetic);
        after.len() == rest.len() || !after.starts_with('}')
    })
}

fn quoted(cell: &str) -> Option<&str> {
    cell.strip_prefix(QUOTES)?.strip_suffix(QUOTES)
}

/// Whether `cell` became the words that `value` says, though nothing marked it as such.
pub(super) fn is_taken_for_words(cell: &str, value: &Value) -> bool {
    let effects = value.get("effects").unwrap_or(value);
    matches!(effects.as_list(), [only] if only["text"].as_str().is_some_and(|text| {
        !text.is_empty() && cell.ends_with(text) && *only == say(text) && !is_object(cell)
            && !cell.ends_with(QUOTES) && !cell.starts_with('[')
    }))
}

/// Reads a JSON list, one effect, words to say or, if there are `attacks`, the name of one.
pub(super) fn effects(cell: &str, attacks: Option<Attacks>) -> Result<Value, String> {
    let found = attacks.map(|attacks| (attacks, names::id(Noun::RoleAttack, cell, attacks.own)));
    let effect = match (quoted(cell), found) {
        _ if cell.starts_with('[') => return json(cell),
        _ if is_object(cell) => json(cell)?,
        (Some(text), _) => say(text),
        (_, Some((_, Ok(id)))) => attack(id),
        (_, Some((attacks, Err(cause)))) if attacks.is_meant_by(cell) => {
            return Err(t!("csv-not-action", cause = cause));
        }
        // A number, or a spreadsheet's `#REF!`, is in the wrong place.
        _ if cell.starts_with('#') || !cell.contains(char::is_alphabetic) => {
            return Err(t!("csv-not-effects", cell = shortened(cell)));
        }
        _ => say(cell),
    };
    Ok(Value::Array(vec![effect]))
}

pub(super) fn say(text: &str) -> Value {
    json::object([("do", "say".into()), ("text", text.into())])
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

/// Reads an attack's name, `Name: effects`, or words to say.
pub(super) fn action(cell: &str, attacks: Attacks) -> Result<Value, String> {
    let is_name = |name: &str| names::fitted(name) == name && !name.starts_with(QUOTES);
    let (name, effects) = match cell.split_once(':').filter(|(name, _)| is_name(name)) {
        Some((name, "")) => return Ok(json::object([("name", name.trim().into())])),
        Some((name, rest)) => (name.trim().to_owned(), effects(rest.trim(), Some(attacks))?),
        None if cell.starts_with('[') => return Err(t!("csv-action-unnamed")),
        None => {
            let effects = effects(cell, Some(attacks))?;
            let name = match effects[0]["text"].as_str() {
                Some(text) => names::fitted(&text.replace("{self} ", "")),
                None => names::with_id(&effects[0]["attack"], attacks.own)["name"].as_text().into(),
            };
            (name, effects)
        }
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
