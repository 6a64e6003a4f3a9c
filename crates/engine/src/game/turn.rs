//! The heroes' turns in a game that the app referees. These are in events, and so a file format.

use serde::{Deserialize, Serialize};

use super::FigureId;

/// What a figure has used of its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spent {
    pub figure: FigureId,
    pub moves: i32,
    pub actions: i32,
}

/// A rule of the heroes' turns that a command would break. Figures are named as they were then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Breach {
    EnemyPhase,
    /// Enemies move by their cards.
    MovesAnEnemy(String),
    Down(String),
    NoMoveLeft(String),
    TooFar {
        name: String,
        section: i32,
        links: i32,
        left: i32,
    },
    NoActionLeft(String),
    OutOfRange {
        name: String,
        target: String,
    },
    OutOfSight {
        name: String,
        target: String,
    },
    /// The hero is not where the encounter is.
    NotThere(String),
    /// Nothing in the scene has started the encounter.
    NotStarted,
    /// An item goes only to a hero in the same section.
    Apart {
        name: String,
        other: String,
    },
}
