//! What happens on the map: blocks, and the reasons for a move.

use serde::{Deserialize, Serialize};

use super::FigureId;
use crate::pack::Link;

/// A closed link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    pub link: Link,
    pub lasts: Lasting,
}

/// How long a block or a condition has to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lasting {
    /// None means until it is opened or lifted.
    pub rounds: Option<i32>,
    /// It came in this enemy phase, and does not count down at its end.
    pub is_fresh: bool,
}

/// Why a figure moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum How {
    /// The players walked it there.
    ByHand,
    /// It was put there, by the players, an effect or the set-up, without crossing anything.
    Placed,
    Pushed,
    Pulled,
    Toward(Bearing),
    Away(Bearing),
}

/// What a move was measured from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bearing {
    pub spot: Spot,
    /// The figure was chosen as the nearest of its kind.
    pub nearest: bool,
}

/// A figure or a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Figure(FigureId),
    Section(i32),
}

/// What cut a move short, or sent it the long way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    Full(i32),
    Blocked(Link),
    /// No link leads any further.
    DeadEnd,
    /// A condition leaves it no move.
    Held,
}
