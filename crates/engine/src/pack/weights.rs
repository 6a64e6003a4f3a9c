//! Weighted tables and rated patterns.

use serde::Deserialize;

use super::{Proviso, Script, Span};
use crate::json;

json::from_object!(RollTable, Row, Choice);
json::from_choice!(Draw);

/// Rows with weights, of which one is drawn.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct RollTable {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub draw: Draw,
    pub rows: Vec<Row>,
}

/// How a table gives its result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Draw {
    #[default]
    Weights,
    /// A row's weight is its copies, and a drawn copy stays out.
    Deck,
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
    pub only_if: Option<Proviso>,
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
