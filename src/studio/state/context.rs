//! The signals that every screen of the Studio shares.

use std::sync::Arc;

use design::csv;
use engine::Rules;
use engine::json::Path;
use engine::save::OwnPack;
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use super::autosave::Autosave;
use super::checked::Checked;
use super::drafts::Listing;
use super::folds::Folds;
use super::open_draft::OpenDraft;
use super::playtests::Playtests;
use super::route::{Page, Route};
use super::{history, tabs};
use crate::ui::Messages;
use crate::ui::browser::exports::{self, Original};
use crate::ui::browser::storage::{self, StorageError};
use crate::ui::browser::{clock, files};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Problems,
    Search,
    /// With each row that would go too.
    Delete {
        at: Path,
        losses: Vec<String>,
    },
    DeletePack,
    /// The enemies by species and role.
    Combinations,
    /// The picker for the icon at this path.
    Icons(Path),
    /// For the deck of this role.
    Tuner(Path),
    /// With the cells that it starts from.
    Spreadsheet {
        sheet: csv::Sheet,
        cells: String,
    },
    /// All the lists, to and from one file.
    Workbook,
    /// The spreadsheet of the language with this tag.
    Translation(String),
}

/// A request to bring a field into view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jump {
    pub to: Path,
    pub takes_focus: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Studio {
    pub route: RwSignal<Route>,
    pub listings: RwSignal<Vec<Listing>>,
    /// It changes at every key.
    pub draft: RwSignal<OpenDraft>,
    /// Follows the draft too, except that typing counts only once it pauses.
    pub(super) settled: Trigger,
    pub checked: RwSignal<Checked>,
    pub folds: RwSignal<Folds>,
    /// The position of the scene that was last looked at, which Try prefers.
    pub last_scene: RwSignal<usize>,
    /// The id of the device's last game, if that plays the open draft.
    pub game: RwSignal<Option<String>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub jump: RwSignal<Option<Jump>>,
    pub storage_error: RwSignal<Option<StorageError>>,
    pub playtests: Playtests,
    pub messages: Messages,
    /// Rises whenever the page's language changes.
    pub language: RwSignal<usize>,
    pub(super) autosave: Autosave,
}

impl Studio {
    /// The one that the root component provides.
    pub fn get() -> Self {
        expect_context()
    }

    /// The key of the open draft.
    pub fn key(self) -> String {
        self.draft.read_untracked().stored().key.clone()
    }

    /// The address of a page of the open draft.
    pub fn href(self, page: Page) -> String {
        Route::Pack { key: self.key(), page }.fragment()
    }

    /// Reads the pack without following it.
    pub fn with_pack<T>(self, read: impl FnOnce(&Value) -> T) -> T {
        read(self.draft.read_untracked().pack())
    }

    /// Reads the pack, and follows it but for typing that has not paused. This is for what grows
    /// with the pack, so that a key costs the same in a pack of any size.
    pub fn with_settled_pack<T>(self, read: impl FnOnce(&Value) -> T) -> T {
        self.settled.track();
        self.with_pack(read)
    }

    /// Follows the last version that had no errors, if there has been one.
    pub fn rules(self) -> Option<Memo<Arc<Rules>>> {
        let first = self.checked.read_untracked().rules.clone()?;
        Some(Memo::new_with_compare(
            move |_| Arc::clone(self.checked.read().rules.as_ref().unwrap_or(&first)),
            |old, new| old.map(Arc::as_ptr) != new.map(Arc::as_ptr),
        ))
    }

    pub fn open_dialog(self, dialog: Dialog) {
        self.dialog.set(Some(dialog));
    }

    pub fn close_dialog(self) {
        self.dialog.set(None);
    }

    /// Saves and checks the draft, if it has changed.
    pub fn save(self) {
        if self.draft.read_untracked().is_unsaved() {
            self.autosave.run(|| {
                let (_, error) = storage::with_stores(|stores| {
                    let mut draft = self.draft.write();
                    draft.save(stores);
                    history::store(stores, &draft, clock::now());
                });
                if error.is_some() {
                    tabs::announce(self.draft.read_untracked().stored());
                }
                self.storage_error.set(error);
                self.check();
            });
        }
    }

    /// Downloads the draft as a file.
    pub fn export(self) {
        self.save();
        let draft = self.draft.read_untracked();
        if draft.is_editable() {
            let (name, key) = (words::pack_name(draft.stored()), draft.stored().key.clone());
            exports::export(&name, &OwnPack::file(draft.pack()), vec![Original::Pack(key)]);
        } else {
            files::download(&t!("studio-damaged-file-name"), &draft.stored().text, "json");
        }
    }

    /// Shows `draft` in place of the open one, and forgets all that was about that.
    pub(super) fn replace_draft(self, draft: OpenDraft) {
        self.draft.set(draft);
        self.checked.set(Checked::default());
        self.folds.set(Folds::default());
        self.last_scene.set(0);
        self.close_dialog();
        self.check();
    }

    /// Words anew all that was kept in the last language.
    pub fn follow_language(self) {
        self.save();
        self.close_dialog();
        self.messages.clear_toast();
        self.check();
        self.load();
        *self.language.write() += 1;
    }

    fn check(self) {
        self.with_pack(|pack| self.checked.write().check(pack));
        self.settled.notify();
    }
}
