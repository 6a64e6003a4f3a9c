//! An enemy phase under way, and the choice that it may be waiting for.
//!
//! A choice is state, never a callback, so that a reload resumes exactly there.

use serde::{Deserialize, Serialize};

use super::{FigureId, is_default};
use crate::pack::{AttackId, Card, Cue, Id, Passage, RollTable, Rules, ScriptId};

/// An enemy phase under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// The slot that the die picked, from 0.
    pub slot: usize,
    pub acting: Option<Acting>,
}

/// The enemy whose action began last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Acting {
    pub enemy: FigureId,
    /// Where the cube that picked the action is now, if it is still on the board.
    pub cube_slot: Option<usize>,
}

/// One attack by one enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strike {
    pub enemy: FigureId,
    pub attack: AttackId,
    pub modifier: i32,
}

impl Strike {
    /// What is compared with the defence if `card` is drawn.
    pub fn number(self, rules: &Rules, card: Id<Card>) -> i32 {
        self.number_on(rules.card(self.attack.role, card))
    }

    /// The same, with the card in hand.
    pub fn number_on(self, card: &Card) -> i32 {
        card.numbers[self.attack.column] + self.modifier
    }
}

/// An attack whose card is drawn, for the players to compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DrawnAttack {
    pub strike: Strike,
    pub card: Id<Card>,
    /// The card's number plus the modifier.
    pub number: i32,
}

/// A list of effects that is part done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frame {
    pub script: ScriptId,
    /// The position of the effect that comes next.
    pub next: usize,
    pub actor: Option<FigureId>,
    pub target: Option<FigureId>,
    /// The level of the ability that they come from, or else 0.
    pub level: i32,
    /// The cue whose effects these are.
    pub cue: Option<Id<Cue>>,
    /// It follows from no other effect, so the count toward a loop starts again with it.
    pub is_root: bool,
    /// In a hit or a miss.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drawn: Option<Drawn>,
    /// The scene does not end by itself before these effects, as it does not before a cue's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holds_ending: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub duty: Duty,
}

/// What the card of an attack came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawn {
    /// With its modifier.
    pub number: i32,
    /// That less the defence. It is 0 where the players did the comparing.
    pub margin: i32,
}

/// What a frame is on the stack for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Duty {
    /// To run its list.
    #[default]
    Effects,
    Tell(Id<Passage>),
    /// To wait for an option, once the passage's own effects have run.
    Ask(Id<Passage>),
    /// To make the players' own roll on a table, in the section that they named.
    Roll(Id<RollTable>, Option<i32>),
}

impl Frame {
    /// The start of a list that follows from another effect, or from a tap.
    pub fn new(script: ScriptId, actor: Option<FigureId>, target: Option<FigureId>) -> Self {
        Self {
            script,
            next: 0,
            actor,
            target,
            level: 0,
            cue: None,
            is_root: false,
            drawn: None,
            holds_ending: false,
            duty: Duty::Effects,
        }
    }

    /// The start of a list that its present effect leads to, for the same figures.
    pub fn inside(self, script: ScriptId) -> Self {
        Self { script, next: 0, cue: None, is_root: false, duty: Duty::Effects, ..self }
    }
}

/// An attack that waits for an answer from the players.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waiting {
    pub strike: Strike,
    pub need: Need,
    /// The effects that follow it, as a stack: the last runs next.
    pub rest: Vec<Frame>,
    /// How many effects its action has run, so that a loop is still found after the wait.
    pub spent: i32,
    /// The players asked for all the rest to be resolved by the suggestions.
    pub resolve_all: bool,
}

/// What a waiting attack needs.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Need {
    /// Who is attacked. Only an area attack suggests several.
    Target { suggested: Vec<FigureId> },
    /// The card that the players drew from their real deck.
    Card { targets: Vec<FigureId> },
    /// Hit, miss or no target, for [`Game::awaited_answer`](super::Game::awaited_answer).
    Verdict,
}

impl Need {
    /// The targets suggested or chosen so far.
    pub fn targets(&self) -> &[FigureId] {
        match self {
            Need::Target { suggested: targets } | Need::Card { targets } => targets,
            Need::Verdict => &[],
        }
    }
}
