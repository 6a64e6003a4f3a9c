//! Going from page to page, from draft to draft, and over to the play screens.

use std::convert::identity;

use engine::json::{Path, ValueExt};
use engine::save::OwnPack;
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use super::casting::Trial;
use super::context::{Dialog, Jump, Studio};
use super::open_draft::OpenDraft;
use super::route::{Page, Route};
use super::templates::{TEMPLATES, Template};
use super::{drafts, history, tabs};
use crate::ui::browser::{address, storage};

impl Studio {
    /// Shows what the address has changed to.
    pub fn arrive(self, route: Route) {
        if let Route::Copy(id) = &route {
            let template = TEMPLATES.iter().find(|template| template.id == id);
            return self.redirect(template.map_or(Route::Drafts, new_draft));
        }
        self.close_dialog();
        if *self.route.read_untracked() == route {
            return;
        }
        self.save();
        self.messages.clear_toast();
        self.route.set(route.clone());
        self.load();
        self.folds.write().section = None;
        if let Route::Pack { page: Page::Edit(at), .. } = route
            && let ("scenes", Some(scene)) = (at.name(0), at.index())
        {
            self.last_scene.set(scene);
        }
    }

    /// Reads what the route shows from storage.
    pub fn load(self) {
        match self.route.get_untracked() {
            Route::Drafts => self.listings.set(drafts::list()),
            Route::Pack { key, page } => {
                self.open(&key);
                if page == Page::Lab {
                    self.load_playtests();
                }
                self.game.set(drafts::running_game(&key));
            }
            Route::Playtests => self.load_playtests(),
            Route::Away | Route::Copy(_) | Route::PrintGame(_) | Route::Result(_) => {}
        }
    }

    pub fn turn_to(self, page: Page) {
        self.go_to(Route::Pack { key: self.key(), page });
    }

    /// Shows the field at `to`, wherever it is.
    pub fn jump_to(self, to: Path, takes_focus: bool) {
        self.turn_to(Page::showing(&to));
        self.with_pack(|pack| self.folds.write().open_to(pack, &to));
        self.jump.set(Some(Jump { to, takes_focus }));
    }

    pub fn start_from(self, template: &Template) {
        self.go_to(new_draft(template));
    }

    /// Opens a copy of the open draft.
    pub fn copy_draft(self) {
        self.save();
        let key =
            drafts::add(self.with_pack(Value::clone), |name| t!("studio-copy-name", name = name));
        self.go_to(Route::Pack { key, page: Page::Home });
    }

    pub fn delete_draft(self) {
        let mut stored = self.draft.read_untracked().stored().clone();
        stored.text.clear();
        let (_, error) = storage::with_stores(|stores| {
            history::delete(stores, &stored.key);
            stored.write(stores);
        });
        if error.is_some() {
            tabs::announce(&stored);
        }
        self.replace_draft(OpenDraft::default());
        self.redirect(Route::Drafts);
    }

    pub fn try_scene(self) {
        self.save();
        let scene = match untrack(|| self.trial()) {
            Trial::EmptyBoard => None,
            Trial::Scene(scene) => Some(scene),
            // A pack that cannot be played is left as it is.
            Trial::Enemy(_) if self.checked.read_untracked().errors() > 0 => None,
            Trial::Enemy(enemy) => {
                let Some(scene) = self.add_to_any_scene(enemy) else { return };
                Some(scene)
            }
        };
        self.hand_over("try", scene);
    }

    /// Shares the scene at this position, or the whole pack.
    pub fn share(self, scene: Option<usize>) {
        self.hand_over("share", scene);
    }

    /// Saves first, so that the game sees the edits.
    pub fn return_to_game(self) {
        self.save();
        if let Some(game) = self.game.get_untracked() {
            address::navigate(&format!("#/game/{game}"));
        }
    }

    /// Hands the draft to the play screens at `#/VERB/KEY/SCENE`, unless it has errors.
    fn hand_over(self, verb: &str, scene: Option<usize>) {
        self.save();
        if self.checked.read_untracked().errors() > 0 {
            return self.open_dialog(Dialog::Problems);
        }
        let key = self.key();
        address::navigate(&self.with_pack(
            |pack| match scene.and_then(|at| pack["scenes"].get(at)) {
                Some(scene) => format!("#/{verb}/{key}/{}", scene["id"].as_text()),
                None => format!("#/{verb}/{key}"),
            },
        ));
    }

    fn go_to(self, route: Route) {
        if address::fragment() != route.fragment() {
            address::push(&route.fragment());
        }
        self.arrive(route);
    }

    /// Goes to `route` in place of the present entry of the history.
    pub fn redirect(self, route: Route) {
        address::replace(&route.fragment());
        self.arrive(route);
    }

    /// A draft that is open already stays, unless another tab has changed it. Undo then brings
    /// back this tab's version.
    fn open(self, key: &str) {
        let is_open = self.key() == key;
        if is_open
            && !storage::read(|stores| self.draft.read_untracked().stored().is_overtaken(stores))
        {
            return;
        }
        let (stored, error) = storage::with_stores(|stores| OwnPack::open(stores, key));
        // Reading cannot tell that storage is still full.
        if !is_open {
            self.storage_error.set(error);
        }
        if let Some(stored) = stored {
            let mut draft = OpenDraft::new(stored);
            if is_open && draft.is_editable() && self.draft.read_untracked().is_editable() {
                let own = self.with_pack(Value::clone);
                draft.keep_for_undo(&t!("studio-edit-elsewhere"), own);
                self.messages.toast(t!("studio-changed-elsewhere"));
            } else {
                storage::read(|stores| history::restore(stores, &mut draft));
            }
            self.replace_draft(draft);
        } else {
            self.replace_draft(OpenDraft::default());
            self.redirect(Route::Drafts);
            self.messages.toast(t!("studio-not-on-device"));
        }
    }
}

/// Stores a draft of `template`, and gives the way to it.
fn new_draft(template: &Template) -> Route {
    let remix = |name: String| t!("studio-remix-name", name = name);
    let key =
        drafts::add(template.translated_pack(), if template.is_game { remix } else { identity });
    Route::Pack { key, page: Page::Home }
}
