//! What has happened. Events are the log, the undo stack and the save.
//!
//! They state results, so that loading runs no rules. That makes this a file format: never change
//! the meaning of a variant or a field.

use serde::{Deserialize, Serialize};

use super::{Figure, FigureId, Frame, Pile, Shown, Stat, Strike, Tracking, Waiting};
use crate::pack::{Card, Cube, Id, Role, Scene};

/// One thing that has happened. Slots and places count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The table is cleared of all but the heroes. No scene means a free game.
    SceneStarted {
        scene: Option<Id<Scene>>,
    },
    /// The next role's deck, shuffled.
    DeckBuilt {
        cards: Vec<Id<Card>>,
    },
    RoundStarted {
        round: i32,
    },
    TrackingChanged {
        tracking: Tracking,
    },

    FigureArrived {
        id: FigureId,
        figure: Box<Figure>,
    },
    FigureLeft {
        figure: FigureId,
        why: Exit,
    },
    FigureRenamed {
        figure: FigureId,
        from: String,
        to: String,
    },
    StatChanged {
        figure: FigureId,
        stat: Stat,
        from: i32,
        to: i32,
    },
    EnemyReordered {
        enemy: FigureId,
        place: usize,
    },
    SkipSet {
        enemy: FigureId,
        skips: bool,
    },

    /// With a cube pushed out of the first slot, the others slid down to make room.
    CubeAdded {
        enemy: FigureId,
        cube: Id<Cube>,
        slot: usize,
        pushed_out: Option<Id<Cube>>,
    },
    CubeTurnedAway {
        enemy: FigureId,
        cube: Id<Cube>,
    },
    CubeRemoved {
        enemy: FigureId,
        cube: Id<Cube>,
        slot: usize,
    },
    SlotSet {
        enemy: FigureId,
        slot: usize,
        cube: Option<Id<Cube>>,
    },

    DieRolled {
        slot: usize,
        by_hand: bool,
    },
    ActionTaken {
        enemy: FigureId,
        cube: Option<Id<Cube>>,
    },
    EnemySkipped {
        enemy: FigureId,
    },
    PhaseEnded,
    /// The players are to read out, or carry out, the effect that `effect` has next.
    PlayersTold {
        effect: Frame,
    },

    AttackPaused {
        waiting: Box<Waiting>,
    },
    AttackResumed,
    /// The card went from position `at` of the pile `from` to the discards.
    CardDrawn {
        deck: Id<Role>,
        card: Id<Card>,
        from: Pile,
        at: usize,
        reshuffles: bool,
        by_hand: bool,
    },
    AttackMade {
        shown: Shown,
        target: FigureId,
        defence: i32,
        hit: bool,
    },
    AttackShown {
        shown: Shown,
    },
    /// `answer` is whether it hit; none means that it had no target.
    AttackAnswered {
        shown: Shown,
        answer: Option<bool>,
    },
    /// The attack drew no card, for lack of a target or of any card.
    AttackDropped {
        strike: Strike,
        no_cards: bool,
    },
    /// The card went from position `at` of the discards back on top, as if never drawn.
    CardReturned {
        deck: Id<Role>,
        card: Id<Card>,
        at: usize,
        reshuffles: bool,
    },
    CardMoved {
        deck: Id<Role>,
        card: Id<Card>,
        from: Pile,
        at: usize,
        to: Pile,
    },
    /// The card at position `at` of the pool turned out to be the next under the known top cards.
    CardPeeked {
        deck: Id<Role>,
        card: Id<Card>,
        at: usize,
    },
    DeckShuffled {
        deck: Id<Role>,
        why: Shuffle,
    },
}

/// Why a figure left play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    /// Its health reached 0.
    Defeated,
    Removed,
}

/// Why a deck was shuffled. All but the last take the discards back in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shuffle {
    RanOut,
    MarkedCard,
    ByHand,
    /// By hand, leaving the discards out.
    RemainingOnly,
}
