//! Why a command may be refused.

use serde::{Deserialize, Serialize};

use crate::game::{Breach, Frame, Hindrance, Obstacle};
use crate::pack::{Ability, Condition, Id, Item, Species};

/// Why a command changed nothing.
///
/// It carries the names of figures, so that the rules alone are enough to put it into words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NoEnemies,
    AttackWaits,
    NothingWaits,
    CardWanted,
    NotATarget,
    OneTargetOnly,
    NoUnknownCards,

    /// A passage or a question must be answered first.
    PlayersAsked,
    NothingAsked,
    OptionClosed,
    OptionWanted,
    /// The difficulty changes only between scenes.
    SceneUnderWay,

    SceneOver,
    SceneNotOver,
    NoNextScene,

    NoMap,
    NoSuchSection,
    MapFull,
    NoRoom {
        section: i32,
        room: i32,
    },
    NoWay {
        obstacle: Obstacle,
    },

    BoardFull {
        size: i32,
    },
    PartyFull,
    AlreadyInParty,
    BadName,
    NameTaken,

    HeroDown {
        hero: String,
    },
    /// A condition costs the hero the action.
    HeroStopped {
        hero: String,
        condition: Id<Condition>,
    },
    Hindered {
        user: String,
        species: Option<Id<Species>>,
        ability: Id<Ability>,
        why: Hindrance,
    },
    /// The ability has no effects, so only encounters use it.
    OnlyASkill {
        ability: Id<Ability>,
    },
    ItemEmpty {
        item: Id<Item>,
    },
    /// The ability or the item is for another kind of figure.
    WrongTarget {
        target: String,
    },
    /// The hero die has no such face.
    NoSuchFace,

    /// The players may [overrule](super::Command::Overrule) this one.
    Breach(Box<Breach>),

    EmptyParty,
    BadDifficulty,
    EncounterClosed,
    NobodyIsTired,
    NoExperience,
    /// The hero does not know the ability, and no encounter tests it.
    NotLearnt {
        hero: String,
        ability: Id<Ability>,
    },
    CarriesTooMuch {
        hero: String,
    },
    /// The hero's species can train the ability no further than `cap`.
    Restricted {
        hero: String,
        species: Option<Id<Species>>,
        ability: Id<Ability>,
        cap: i32,
    },
    FullyTrained {
        ability: Id<Ability>,
        cap: i32,
    },

    /// A simulation asks for a party of `heroes`, and the pack allows from 1 to `most`.
    PartySize {
        heroes: usize,
        most: usize,
    },
    /// A comparison needs its scene in both versions of the pack.
    SceneNotInBoth {
        id: String,
    },
    /// Simulated players went round some passages without end. It has the name of one of those, and
    /// of the option that they were told to take there.
    Circle {
        passage: String,
        told: Option<String>,
    },

    OutOfRange {
        least: i32,
        most: i32,
    },
    NoChange,
    /// The command names a figure, slot or card that is not there.
    NoSuchThing,
    /// An action ran more effects than any sound one does. It had come to the next of `frame`.
    Loop {
        frame: Frame,
        actor: Option<String>,
        target: Option<String>,
    },
}

impl Refusal {
    /// Whether a nearer target, or one in sight, would have been allowed.
    pub fn is_about_reach(&self) -> bool {
        let Refusal::Breach(breach) = self else { return false };
        matches!(**breach, Breach::OutOfRange { .. } | Breach::OutOfSight { .. })
    }
}
