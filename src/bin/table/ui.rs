//! What the screen is showing, apart from the game itself.

use std::mem::Discriminant;
use std::sync::Arc;

use understudy::game::{FigureId, Pile};
use understudy::pack::{Id, Role};
use understudy::save::{Listing, Unreadable};
use understudy::{Command, Rules};

use crate::preferences::Preferences;
use crate::web::storage::Trouble;

#[derive(Default)]
pub struct Ui {
    /// Until storage has been read, the page's own splash shows.
    pub is_ready: bool,
    pub route: Route,
    pub is_wide: bool,
    pub tab: Tab,
    pub sheet: Option<Sheet>,
    pub preferences: Preferences,

    pub games: Vec<Listing>,
    /// A pack from a file, whose scenes can be started.
    pub pack: Option<Arc<Rules>>,
    /// Why the game that was asked for is not on the screen.
    pub hitch: Option<Hitch>,
    pub storage_trouble: Option<Trouble>,
    /// The open game came from its spare copy.
    pub recovered: bool,
    pub update_ready: bool,
    pub installable: bool,

    /// A short message, until the next tap.
    pub toast: String,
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
}

impl Route {
    pub fn of(fragment: &str) -> Self {
        if fragment == Route::Games.fragment() { Route::Games } else { Route::Play }
    }

    pub fn fragment(self) -> &'static str {
        match self {
            Route::Play => "#/",
            Route::Games => "#/games",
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
    Hit,
    Cues,
    Scene,
    Section(i32),
    AddEnemy,
    /// With what has been typed for a hero of the players' own.
    AddHero {
        name: String,
        defences: Vec<i32>,
    },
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
        name: String,
    },
    Message {
        title: &'static str,
        lines: Vec<String>,
    },
}
