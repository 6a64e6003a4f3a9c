//! The signals that every play screen shares.

use std::sync::Arc;

use design::playtest::Playtest;
use engine::Rules;
use engine::save::{Listing, SavedGame, Unreadable};
use lab::futures::Futures;
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;

use super::pack_library::PackLibrary;
use super::playback::Playback;
use super::preferences::{Preference, Preferences};
use super::route::{Route, Tab};
use super::selection::Selection;
use super::sheet_kind::SheetKind;
use super::together::Together;
use super::turn::Turn;
use crate::ui::Messages;
use crate::ui::browser::device;
use crate::ui::browser::lock::Lock;
use crate::ui::browser::storage::{self, StorageError};

/// Matches the two-pane layout in `style/layout.css`.
const WIDE: &str = "(min-width: 45em) and (min-height: 35em)";
const PREFERENCES: &str = "preferences";
const STARTER: &str = include_str!("../../../public/packs/starter.json");

/// The state of the play bundle. It lives as long as the page.
pub struct AppState {
    pub route: RwSignal<Route>,
    /// Whether there is room for a pane beside the board.
    pub is_wide: Signal<bool>,
    pub messages: Messages,
    pub preferences: RwSignal<Preferences>,
    /// Rises with each change of language. Whatever shows words is then built anew.
    pub language: RwSignal<usize>,
    /// With a serial number, so that each opening starts afresh.
    pub sheet: RwSignal<Option<(u32, SheetKind)>>,

    pub games: RwSignal<Vec<Listing>>,
    pub packs: PackLibrary,
    pub starter: Option<Arc<Rules>>,
    pub game: RwSignal<Option<OpenGame>>,
    /// Why the game that was asked for is not on the screen.
    pub open_error: RwSignal<Option<OpenError>>,

    pub together: Together,

    pub storage_error: RwSignal<Option<StorageError>>,
    pub is_update_ready: RwSignal<bool>,
    pub is_installable: RwSignal<bool>,
    /// The notices about storage that does not last are yet to be dismissed.
    pub is_frame_untold: RwSignal<bool>,
    pub is_deletion_untold: RwSignal<bool>,

    pub(super) serial: StoredValue<u32>,
    pub(super) lock: StoredValue<Option<Lock>>,
    pub(super) after_sheet: StoredValue<AfterSheet>,
    /// Whether Back stays within the app.
    pub(super) has_navigated: StoredValue<bool>,
}

/// A handle that is as cheap to copy into a closure as a pointer.
#[derive(Clone, Copy)]
pub struct App(&'static AppState);

impl std::ops::Deref for App {
    type Target = AppState;

    fn deref(&self) -> &AppState {
        self.0
    }
}

/// The game that this tab plays, and how it is being shown.
///
/// Each opening has signals of its own, so no screen ever looks up one game's figures in another.
#[derive(Clone)]
pub struct OpenGame {
    pub serial: u32,
    pub id: String,
    /// This device came to it by a link that only watches.
    pub is_watched: bool,
    pub saved: ArcRwSignal<SavedGame>,
    pub tab: ArcRwSignal<Tab>,
    /// The players asked for the forecast in place of the results, or the other way round.
    pub is_flipped: ArcRwSignal<bool>,
    pub selection: ArcRwSignal<Selection>,
    pub turn: ArcRwSignal<Turn>,
    /// What each face of the die would bring now. None until that has been worked out.
    pub futures: ArcRwSignal<Option<Arc<Futures>>>,
    /// The face whose future the players are looking at, from 0.
    pub studied: ArcRwSignal<Option<usize>>,
    pub playback: ArcRwSignal<Option<Playback>>,
    /// The passage that waits was put aside, to look at the table.
    pub is_passage_aside: ArcRwSignal<bool>,
    /// The result that the players last rated or wrote a note for.
    pub result: ArcRwSignal<Option<Playtest>>,
    /// It came from its spare copy, and the players have not dismissed that notice.
    pub is_recovered: ArcRwSignal<bool>,
    /// The notice of damage to its oldest steps was dismissed.
    pub knows_of_damage: ArcRwSignal<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    Unreadable {
        game: String,
        why: Unreadable,
    },
    /// Another tab is playing it.
    Elsewhere {
        game: String,
    },
}

/// Where closing the sheet leads, if an address opened it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum AfterSheet {
    #[default]
    Stay,
    Home,
    Back,
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    /// Makes the state, once, and offers it to the components below.
    pub fn provide() -> Self {
        let preferences = Preferences(storage::recall(PREFERENCES).unwrap_or_default());
        let app = Self(Box::leak(Box::new(AppState {
            route: RwSignal::default(),
            is_wide: use_media_query(WIDE),
            messages: Messages::default(),
            preferences: RwSignal::new(preferences),
            language: RwSignal::default(),
            sheet: RwSignal::default(),
            games: RwSignal::default(),
            packs: PackLibrary::default(),
            starter: Rules::read(STARTER).ok().map(Arc::new),
            game: RwSignal::default(),
            open_error: RwSignal::default(),
            together: Together::default(),
            storage_error: RwSignal::default(),
            is_update_ready: RwSignal::default(),
            is_installable: RwSignal::default(),
            is_frame_untold: RwSignal::new(device::is_framed()),
            is_deletion_untold: RwSignal::default(),
            serial: StoredValue::default(),
            lock: StoredValue::default(),
            after_sheet: StoredValue::default(),
            has_navigated: StoredValue::default(),
        })));
        provide_context(app);
        app
    }

    pub fn prefers(self, preference: Preference) -> bool {
        self.preferences.read().has(preference)
    }

    pub fn set_preference(self, preference: Preference, is_on: bool) {
        self.preferences.write().set(preference, is_on);
        if let Some(game) = self.game.get_untracked().filter(|_| preference == Preference::HideOdds)
        {
            game.studied.set(None);
        }
        storage::remember(PREFERENCES, &self.preferences.read_untracked().0);
    }

    /// Opens a sheet, in place of any other.
    pub fn show(self, sheet: SheetKind) {
        self.sheet.set(Some((self.next_serial(), sheet)));
        self.messages.clear_toast();
    }

    /// Whether the game is on the big screen, which has no controls and no sheets.
    pub fn is_big_screen(self) -> bool {
        match self.route.get() {
            Route::BigScreen => true,
            Route::Play => self.game.read().as_ref().is_some_and(|game| game.is_watched),
            Route::Games | Route::Studio => false,
        }
    }

    /// Whether the game is on the screen with its controls.
    pub(super) fn is_at_table(self) -> bool {
        untrack(|| self.route.get() == Route::Play && !self.is_big_screen())
    }

    /// Takes the sheet away, and leaves the address as it is.
    pub(super) fn hide_sheet(self) {
        if self.sheet.read_untracked().is_some() {
            self.sheet.set(None);
            // A toast is about the screen that it came up on.
            self.messages.clear_toast();
        }
    }

    pub(super) fn next_serial(self) -> u32 {
        *self.serial.write_value() += 1;
        self.serial.get_value()
    }

    /// Runs `work` on the stores, and shows a notice if they refuse what it writes.
    pub(super) fn write<T>(self, work: impl FnOnce(&[&dyn engine::save::Store]) -> T) -> T {
        let (result, error) = storage::with_stores(work);
        if error.is_some() {
            self.storage_error.set(error);
        }
        result
    }
}

/// Sets a signal, and wakes nothing if it held that value already.
pub(super) fn set_if_changed<T: PartialEq>(signal: &impl Update<Value = T>, value: T) {
    signal.maybe_update(|held| std::mem::replace(held, value) != *held);
}
