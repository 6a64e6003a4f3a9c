//! Weighted tables and rated patterns.

use serde::Deserialize;

use super::{Condition, Cue, Ref, Script, Span};
use crate::json;

json::from_object!(RollTable, Row, Choice);
json::from_choice!(Proviso);

/// Rows with weights, of which one is drawn.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct RollTable {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub rows: Vec<Row>,
}

/// One result of a table.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Row {
    pub name: String,
    pub weight: i32,
    /// If any are listed, it is eligible only in these.
    #[serde(default)]
    pub sections: Vec<i32>,
    #[serde(default)]
    pub rounds: Span,
    /// The party sizes that it is eligible for.
    #[serde(default)]
    pub heroes: Span,
    #[serde(default)]
    pub effects: Script,
}

/// One option of a pattern.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Choice {
    pub name: String,
    pub rating: i32,
    #[serde(default)]
    pub when: Option<Proviso>,
    #[serde(default)]
    pub effects: Script,
}

/// What must hold for an option to be available.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case", deny_unknown_fields)]
pub enum Proviso {
    /// Round `first`, and every `every` rounds after it unless that is 0.
    Round {
        first: i32,
        #[serde(default)]
        every: i32,
    },
    Health(Span),
    Condition(Ref<Condition>),
    Heroes(Span),
    /// A cue with this id has fired in this scene.
    Cue(Ref<Cue>),
}
