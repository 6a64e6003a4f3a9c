//! What the screen is showing, apart from the game itself.

use std::mem::Discriminant;
use std::sync::Arc;

use design::link::LinkPayload;
use engine::game::{FigureId, Pile, Task};
use engine::pack::{CHECKS, Id, Role, RollTable, Species};
use engine::rules::Source;
use engine::save::{Listing, Unreadable};
use engine::{Command, Rules};
use lab::Likelihood;

use crate::play::preferences::Preferences;
use crate::play::sharing::Offer;
use crate::play::shelf::Packs;
use crate::web::storage::StorageError;

#[derive(Default)]
pub struct Ui {
    /// Until storage has been read, the page's own splash shows.
    pub is_ready: bool,
    pub route: Route,
    /// An address that asks for more than a screen, until storage has been read.
    pub errand: Option<String>,
    pub exit: Exit,
    pub is_wide: bool,
    pub tab: Tab,
    pub sheet: Option<Sheet>,
    pub preferences: Preferences,

    pub games: Vec<Listing>,
    pub starter: Option<Arc<Rules>>,
    pub packs: Packs,
    /// Why the game that was asked for is not on the screen.
    pub hitch: Option<Hitch>,
    pub storage_trouble: Option<StorageError>,
    /// The open game came from its spare copy.
    pub recovered: bool,
    /// The notice of damage to the game's oldest steps was dismissed.
    pub knows_of_damage: bool,
    pub update_ready: bool,
    pub installable: bool,

    /// A short message, until the next tap.
    pub toast: String,
    /// The toast for the address that is about to come.
    pub next_toast: String,
    /// What a screen reader says next, and a count so that equal words are said again.
    pub announcement: (u32, String),
    /// The players asked for the forecast in place of the results, or the other way round.
    pub is_flipped: bool,
    /// The map is shrunk to fit, at the price of small markers.
    pub shows_whole_map: bool,
    /// The figures that are picked up from the map.
    pub picked: Vec<FigureId>,
    /// The section that they have no open way to, and why.
    pub barred: Option<(i32, String)>,
    /// Who the players have taken out of an area attack, or added to it.
    pub toggled_targets: Vec<FigureId>,
    /// How many more pages of the log are shown.
    pub older_log: usize,
    /// The last command that a double tap could repeat, and its time in milliseconds.
    pub last_tap: Option<(Discriminant<Command>, f64)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Play,
    Games,
    /// Any of its addresses. The second bundle reads the rest.
    Studio,
}

impl Route {
    pub fn of(fragment: &str) -> Self {
        [Route::Games, Route::Studio]
            .into_iter()
            .find(|it| fragment.starts_with(it.fragment()))
            .unwrap_or_default()
    }

    pub fn fragment(self) -> &'static str {
        match self {
            Route::Play => "#/",
            Route::Games => "#/games",
            Route::Studio => "#/studio",
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Board,
    Party,
    Map,
    Decks,
    Log,
}

impl Ui {
    pub fn shows_board(&self) -> bool {
        self.is_wide || self.tab == Tab::Board
    }
}

pub enum Hitch {
    Unreadable {
        game: String,
        why: Unreadable,
    },
    /// Another tab is playing it.
    Elsewhere {
        game: String,
    },
}

#[derive(Clone)]
pub enum Sheet {
    Menu,
    Settings,
    HowItWorks,
    Keys,
    Install,
    Slot {
        enemy: FigureId,
        slot: usize,
    },
    Figure(FigureId),
    Hero(FigureId, Page),
    Aim(Aim),
    Item {
        hero: FigureId,
        at: usize,
    },
    Encounters,
    Encounter(Plan),
    /// The five checks of the last step.
    Checks,
    Tables,
    Table {
        table: Id<RollTable>,
        figure: Option<FigureId>,
        section: Option<i32>,
    },
    Hit,
    Cues,
    Scene,
    Section(i32),
    AddEnemy,

    AddHero(OwnHero),
    Card {
        deck: Id<Role>,
        pile: Pile,
        at: usize,
    },
    Game {
        id: String,
        name: String,
    },
    Delete {
        id: String,
    },
    Message {
        title: &'static str,
        lines: Vec<String>,
    },
    Faults {
        title: &'static str,
        lines: Vec<String>,
        mend: Mend,
    },
    Share(Offer),
    /// With what has been typed.
    Paste(String),
    /// A link that waits for its base.
    Opening(String),
    /// `replaces` is the choice about a pack of the same id on the shelf.
    Preview {
        cargo: Arc<LinkPayload>,
        replaces: bool,
    },
}

/// What the Studio could mend.
#[derive(Clone)]
pub enum Mend {
    No,
    /// By its key.
    Draft(String),
    /// The text of a file that is not on the shelf.
    File(Arc<str>),
}

/// Where closing the sheet leads.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Exit {
    #[default]
    Stay,
    Home,
    Back,
}

/// One side of a hero's sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Act,
    Skills,
    Items,
    Card,
}

/// What has been typed for a hero of the players' own.
#[derive(Clone)]
pub struct OwnHero {
    pub name: String,
    pub defences: Vec<i32>,
    pub species: Option<Id<Species>>,
}

/// An ability or an item that is being aimed.
#[derive(Clone)]
pub struct Aim {
    pub user: FigureId,
    pub source: Source,
    pub targets: Vec<FigureId>,
    pub face: Option<i32>,
}

/// An attempt that is being put together.
#[derive(Clone)]
pub struct Plan {
    pub task: Task,
    pub party: Vec<FigureId>,
    /// What has been typed for real dice.
    pub rolls: [String; CHECKS as usize],
    pub looter: Option<FigureId>,
    /// Kept, since working it out takes longer than a keystroke should.
    pub chance: Option<Likelihood>,
}

/// Takes `item` out of `list`, or puts it in.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(at) => drop(list.remove(at)),
        None => list.push(item),
    }
}
