//! Changing the open draft.

use design::{Draft, outline};
use engine::json::Path;
use leptos::prelude::*;
use words::t;

use super::context::{Dialog, Studio};
use super::route::Page;

impl Studio {
    /// Makes one edit of the place `at`. Undo calls it `name`.
    pub fn edit(self, name: &str, at: &Path, mut change: impl FnMut(&mut Draft)) {
        self.apply(name, at, false, &mut change);
        self.settled.notify();
    }

    /// Makes the edit that a key in the field at `at` stands for.
    pub fn type_in(self, at: &Path, mut change: impl FnMut(&mut Draft)) {
        self.apply(&self.trail(at), at, true, &mut change);
    }

    /// Makes an edit that gives the path of something new, and goes there.
    pub fn create(self, name: &str, at: &Path, make: impl Fn(&mut Draft) -> Path) {
        let mut made = Path::default();
        self.edit(name, at, |draft| made = make(draft));
        self.jump_to(made, true);
    }

    /// Swaps the item at `at` with the one at position `other`, and follows it there.
    pub fn reorder(self, at: &Path, other: usize) {
        self.edit(&t!("studio-edit-reorder"), at, |draft| draft.swap(at, other));
        self.folds.write().close(|row| row.is_within(at));
        self.jump_to(at.parent().item(other), false);
    }

    /// Deletes at once what nothing uses, and else asks first.
    pub fn ask_to_delete(self, at: Path) {
        self.save();
        let losses = self.with_pack(|pack| Draft::new(pack.clone()).delete(&at));
        if losses.is_empty() {
            self.delete(&at);
        } else {
            self.open_dialog(Dialog::Delete { at, losses });
        }
    }

    /// Deletes what is at `at`, with every row that needs it.
    pub fn delete(self, at: &Path) {
        let (name, parent) = (self.trail(at), at.parent());
        // Later rows move up, and would take the folds of their neighbours.
        self.folds.update(|folds| {
            folds.close(|row| row.is_within(&parent) && *row != parent);
            folds.section = None;
        });
        self.edit(&t!("studio-edit-delete", name = &name), at, |draft| _ = draft.delete(at));
        self.close_dialog();
        if at.index().is_some() && Page::showing(at).path() == Some(at) {
            self.turn_to(Page::Edit(parent));
            self.messages.toast(t!("studio-deleted", name = name));
        }
    }

    pub fn undo(self) {
        let undone = self.draft.write().undo();
        if let Some((name, at)) = undone {
            self.show_change(at, t!("studio-undone", edit = name));
        }
    }

    pub fn redo(self) {
        let redone = self.draft.write().redo();
        if let Some((name, at)) = redone {
            self.show_change(at, t!("studio-redone", edit = name));
        }
    }

    /// The way to `at` in words, such as "Enemies › Mutant › Role".
    pub fn trail(self, at: &Path) -> String {
        self.with_pack(|pack| outline::trail(pack, at))
    }

    fn show_change(self, at: Path, toast: String) {
        self.save();
        // In the Lab the change is one of its own offers, or is looked at through its results.
        if self.with_pack(|pack| self.route.read_untracked().page_in(pack)) != Page::Lab {
            self.jump_to(at, false);
        }
        self.messages.toast(toast);
    }

    fn apply(self, name: &str, at: &Path, is_typing: bool, change: &mut dyn FnMut(&mut Draft)) {
        self.draft.write().edit(name, at, is_typing, change);
        self.messages.clear_toast();
        self.autosave.schedule(move || self.save());
    }
}
