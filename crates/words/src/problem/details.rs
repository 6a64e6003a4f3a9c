//! The messages of causes that come in many kinds.

use engine::problem::{Expected, Found, Nearest, Noun, Syntax};

use crate::t;

pub(super) fn no_such(noun: Noun, word: &str, nearest: &Nearest) -> String {
    let problem = match noun {
        Noun::Field => t!("problem-unknown-field", word = word),
        Noun::Choice => t!("problem-unknown-choice", word = word),
        Noun::Effect => t!("problem-unknown-effect", word = word),
        Noun::Column => t!("problem-unknown-column", word = word),
        Noun::Cube => t!("problem-unknown-cube", word = word),
        Noun::Defence => t!("problem-unknown-defence", word = word),
        Noun::Track => t!("problem-unknown-track", word = word),
        Noun::Species => t!("problem-unknown-species", word = word),
        Noun::Role => t!("problem-unknown-role", word = word),
        Noun::Attack => t!("problem-unknown-attack", word = word),
        Noun::Enemy => t!("problem-unknown-enemy", word = word),
        Noun::Hero => t!("problem-unknown-hero", word = word),
        Noun::Npc => t!("problem-unknown-npc", word = word),
        Noun::RoleAttack => t!("problem-unknown-role-attack", word = word),
        Noun::Scene => t!("problem-unknown-scene", word = word),
        Noun::Episode => t!("problem-unknown-episode", word = word),
        Noun::Condition => t!("problem-unknown-condition", word = word),
        Noun::Cue => t!("problem-unknown-cue", word = word),
        Noun::Ability => t!("problem-unknown-ability", word = word),
        Noun::Item => t!("problem-unknown-item", word = word),
        Noun::Table => t!("problem-unknown-table", word = word),
        Noun::Counter => t!("problem-unknown-counter", word = word),
        Noun::Passage => t!("problem-unknown-passage", word = word),
        Noun::Difficulty => t!("problem-unknown-difficulty", word = word),
        Noun::Figure => t!("problem-unknown-figure", word = word),
        Noun::Encounter => t!("problem-unknown-encounter", word = word),
    };
    match nearest {
        Nearest::Name(name) => t!("problem-nearest", problem = problem, nearest = name.as_str()),
        Nearest::Nothing => t!("problem-nothing-near", problem = problem),
        Nearest::Far | Nearest::NotSought => problem,
    }
}

pub(super) fn not_json(found: &str, syntax: Syntax) -> String {
    let reason = match syntax {
        Syntax::Quotes => t!("problem-syntax-quotes"),
        Syntax::OpenComment => t!("problem-syntax-open-comment"),
        Syntax::Comma { or } => t!("problem-syntax-comma", bracket = or.to_string()),
        Syntax::Colon => t!("problem-syntax-colon"),
        Syntax::Key => t!("problem-syntax-key"),
        Syntax::Value => t!("problem-syntax-value"),
        Syntax::Number => t!("problem-syntax-number"),
        Syntax::Escape => t!("problem-syntax-escape"),
        Syntax::ControlCharacter => t!("problem-syntax-control-character"),
        Syntax::Trailing => t!("problem-syntax-trailing"),
    };
    t!("problem-not-json", found = found, reason = reason)
}

pub(super) fn mismatch(expected: &Expected, found: &Found) -> String {
    let found = match found {
        Found::Null => "null".to_owned(),
        Found::Flag(flag) => flag.to_string(),
        Found::Whole(number) => number.to_string(),
        Found::Fraction => t!("problem-found-fraction"),
        Found::Huge => t!("problem-found-huge"),
        Found::Text(text) => t!("problem-found-text", text = text.as_str()),
        Found::List => t!("problem-found-list"),
        Found::Object => t!("problem-found-object"),
    };
    match expected {
        Expected::Whole => t!("problem-expected-whole", found = found),
        Expected::Between(least, most) => {
            t!("problem-expected-between", found = found, least = *least, most = *most)
        }
        Expected::Flag => t!("problem-expected-flag", found = found),
        Expected::Text => t!("problem-expected-text", found = found),
        Expected::List => t!("problem-expected-list", found = found),
        Expected::Pair => t!("problem-expected-pair", found = found),
        Expected::Object => t!("problem-expected-object", found = found),
        Expected::Effect => t!("problem-expected-effect", found = found),
        Expected::Nothing => t!("problem-expected-nothing", found = found),
        Expected::OneOf(choices) => {
            t!("problem-expected-one-of", found = found, choices = crate::commas(choices))
        }
    }
}

/// A number below a million, with its thousands set apart. Fluent does not do that in Rust.
pub(super) fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => {
            t!("problem-thousands", thousands = thousands, rest = format!("{:03}", number % 1000))
        }
    }
}
