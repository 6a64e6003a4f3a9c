//! Which sheet is open. What has been typed or chosen in it is the sheet's own state.

use std::sync::Arc;

use design::link::LinkPayload;
use engine::game::{FigureId, Pile, Task};
use engine::pack::{Id, Item, Role, RollTable};
use engine::rules::Source;
use live::Invitation;

#[derive(Clone)]
pub enum SheetKind {
    Menu,
    Settings,
    HowItWorks,
    Keys,
    Install,
    Credits,

    Slot {
        enemy: FigureId,
        slot: usize,
    },
    Figure(FigureId),
    Hero(FigureId, HeroPage),
    /// An ability or an item that is being aimed.
    Aim {
        user: FigureId,
        source: Source,
    },
    Item {
        hero: FigureId,
        at: usize,
    },
    Encounters,
    /// An attempt that is being put together.
    Encounter(Task),
    /// The five checks of the last step.
    Checks,
    Tables,
    Table(Id<RollTable>),
    Hit,
    Cues,
    Overrule,
    /// Asks whether to roll although no hero has had a turn.
    SkipTurns,
    /// What came of a choice. The players say who takes the `gift`.
    Outcome {
        choice: String,
        gift: Option<Id<Item>>,
    },
    Scene,
    /// The result of the scene that has ended, to send.
    Result,
    Journal,
    Counters,
    Difficulty,
    Section(i32),
    AddEnemy,
    AddHero,
    Card {
        deck: Id<Role>,
        pile: Pile,
        at: usize,
    },

    /// A saved game, by its id.
    Game(String),
    DeleteGame(String),
    /// Lines to read, and perhaps a way to mend what they report.
    Report {
        title: String,
        lines: Vec<String>,
        fix: Option<FixTarget>,
    },
    Share(Arc<LinkPayload>),
    Paste,
    /// A link that waits for its base to be downloaded.
    Opening,
    Preview(Arc<LinkPayload>),
    Together,
    Join(Invitation),
}

impl SheetKind {
    /// A report with nothing to mend.
    pub fn report(title: String, lines: Vec<String>) -> Self {
        Self::Report { title, lines, fix: None }
    }
}

/// What the Studio could mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FixTarget {
    /// By its key.
    Draft(String),
    /// The text of a file that is not stored yet.
    File(Arc<str>),
}

/// One side of a hero's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeroPage {
    Act,
    Skills,
    Items,
    Card,
}
