//! A handle on one value of the open draft.

use design::Draft;
use engine::json::Path;
use leptos::prelude::*;
use serde_json::Value;

use super::checked::Checked;
use super::context::Studio;
use super::open_draft::value_at;

/// What a form is given. It reads its value through memos, so that an edit redraws only the
/// controls that it changes. A value that is missing reads as null.
#[derive(Clone, Copy)]
pub struct Place {
    pub studio: Studio,
    path: StoredValue<Path>,
}

impl Place {
    pub fn new(studio: Studio, path: Path) -> Self {
        Self { studio, path: StoredValue::new(path) }
    }

    pub fn path(self) -> Path {
        self.path.get_value()
    }

    pub fn field(self, key: &str) -> Self {
        Self::new(self.studio, self.path().field(key))
    }

    pub fn item(self, index: usize) -> Self {
        Self::new(self.studio, self.path().item(index))
    }

    pub fn parent(self) -> Self {
        Self::new(self.studio, self.path().parent())
    }

    /// The `data-at` of its element, by which a jump finds it.
    pub fn anchor(self) -> String {
        self.path.read_value().to_string()
    }

    /// Whether its form has been taken off the page.
    pub fn is_gone(self) -> bool {
        self.path.is_disposed()
    }

    /// Follows something about its value.
    pub fn memo<T>(self, read: impl Fn(&Value) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.pack_memo(move |pack, at| read(value_at(pack, at)))
    }

    /// Follows something that needs more of the pack than its value.
    pub fn pack_memo<T>(self, read: impl Fn(&Value, &Path) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let (draft, at) = (self.studio.draft, self.path());
        Memo::new(move |_| read(draft.read().pack(), &at))
    }

    /// The same, for what can wait until the typing pauses.
    pub fn settled_memo<T>(
        self,
        read: impl Fn(&Value, &Path) -> T + Send + Sync + 'static,
    ) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let (studio, at) = (self.studio, self.path());
        Memo::new(move |_| studio.with_settled_pack(|pack| read(pack, &at)))
    }

    /// Follows something that the last check found.
    pub fn checked_memo<T>(
        self,
        read: impl Fn(&Checked, &Path) -> T + Send + Sync + 'static,
    ) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let (checked, at) = (self.studio.checked, self.path());
        Memo::new(move |_| read(&checked.read(), &at))
    }

    /// Makes one edit here. Undo calls it `name`.
    pub fn edit(self, name: &str, mut change: impl FnMut(&mut Draft, &Path)) {
        let at = self.path();
        self.studio.edit(name, &at, |draft| change(draft, &at));
    }

    /// Makes one edit that Undo calls after this place.
    pub fn change(self, change: impl FnMut(&mut Draft, &Path)) {
        self.edit(&self.studio.trail(&self.path()), change);
    }

    /// Makes an edit that gives the path of something new, and goes there.
    pub fn create(self, name: &str, make: impl Fn(&mut Draft, &Path) -> Path) {
        let at = self.path();
        self.studio.create(name, &at, |draft| make(draft, &at));
    }

    pub fn ask_to_delete(self) {
        self.studio.ask_to_delete(self.path());
    }
}
