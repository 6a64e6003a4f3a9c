//! The draft that is open, with its history and its stored copy.

use design::Draft;
use engine::json::{self, Path, ValueExt};
use engine::save::{OwnPack, Store};
use serde_json::Value;
use words::Problem;

/// The value at `at`, or null.
pub fn value_at<'a>(pack: &'a Value, at: &Path) -> &'a Value {
    pack.at(at).unwrap_or(&Value::Null)
}

/// The default has no key, and stands for no draft at all.
pub struct OpenDraft {
    stored: OwnPack,
    draft: Draft,
    damage: Option<Problem>,
    is_unsaved: bool,
    /// A thing whose name is being typed, and the name that its id still follows.
    renaming: Option<(Path, String)>,
}

impl Default for OpenDraft {
    fn default() -> Self {
        let (stored, draft) = (OwnPack::default(), Draft::new(Value::Null));
        Self { stored, draft, damage: None, is_unsaved: false, renaming: None }
    }
}

impl OpenDraft {
    pub fn new(stored: OwnPack) -> Self {
        match json::parse(&stored.text) {
            Ok(pack) => Self { stored, draft: Draft::new(pack), ..Self::default() },
            Err(fault) => Self { stored, damage: Some(fault.into()), ..Self::default() },
        }
    }

    pub fn pack(&self) -> &Value {
        self.draft.pack()
    }

    /// The draft as it was last saved.
    pub fn stored(&self) -> &OwnPack {
        &self.stored
    }

    /// Where the stored text stops being JSON, if it does.
    pub fn damage(&self) -> Option<&Problem> {
        self.damage.as_ref()
    }

    pub fn is_editable(&self) -> bool {
        !self.stored.key.is_empty() && self.damage.is_none()
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// The names of the edits that Undo and Redo would take.
    pub fn history(&self) -> [Option<String>; 2] {
        self.draft.history().map(|name| name.map(str::to_owned))
    }

    /// Undo and Redo as text, for the draft as it was last saved.
    pub fn write_history(&self) -> String {
        self.draft.write_history(&self.stored.text)
    }

    pub fn read_history(&mut self, history: &str) {
        self.draft.read_history(history, &self.stored.text);
    }

    /// Makes `own`, which another tab has overwritten, what Undo returns to.
    pub fn keep_for_undo(&mut self, name: &str, own: Value) {
        let (theirs, top) = (self.pack().clone(), Path::default());
        self.draft = Draft::new(own);
        self.draft.edit(name, &top, false, &mut |draft| draft.set(&top, theirs.clone()));
    }

    /// Makes one step for Undo. Typing in one place joins the step before.
    pub fn edit(
        &mut self,
        name: &str,
        at: &Path,
        is_typing: bool,
        change: &mut dyn FnMut(&mut Draft),
    ) {
        if self.renaming.as_ref().is_some_and(|(thing, _)| thing.field("name") != *at) {
            self.finish_renaming();
        }
        if is_typing && at.last_name() == "name" && self.renaming.is_none() {
            self.renaming = Some((at.parent(), value_at(self.pack(), at).as_text().to_owned()));
        }
        self.draft.edit(name, at, is_typing, change);
        self.is_unsaved = true;
    }

    /// Takes back the last edit, and gives its name and its place.
    pub fn undo(&mut self) -> Option<(String, Path)> {
        self.finish_renaming();
        let [name, _] = self.history();
        self.is_unsaved |= name.is_some();
        name.zip(self.draft.undo())
    }

    /// Makes the last undone edit again, and gives its name and its place.
    pub fn redo(&mut self) -> Option<(String, Path)> {
        self.finish_renaming();
        let [_, name] = self.history();
        self.is_unsaved |= name.is_some();
        name.zip(self.draft.redo())
    }

    pub fn save(&mut self, stores: &[&dyn Store]) {
        self.finish_renaming();
        self.stored.text = self.pack().compact();
        self.stored.write(stores);
        self.is_unsaved = false;
    }

    /// An id follows its name only after the typing, since every reference changes with it.
    fn finish_renaming(&mut self) {
        if let Some((thing, old_name)) = self.renaming.take() {
            let mut follow = |draft: &mut Draft| draft.follow_name(&thing, &old_name);
            self.draft.edit("", &thing.field("name"), true, &mut follow);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PACK: &str = r#"{"cubes":[{"id":"red","name":"Red"}],"enemies":[{"cubes":["red"]}]}"#;

    #[test]
    fn a_typed_name_its_id_and_its_references_are_one_step() {
        let mut open = OpenDraft::new(OwnPack::new(1, PACK.to_owned()));
        let name = Path::parse("cubes[0].name");
        for typed in ["R", "Ro", "Rose"] {
            open.edit("Name", &name, true, &mut |draft| draft.set(&name, typed.into()));
        }
        assert_eq!(open.pack()["cubes"][0]["id"], "red");
        open.save(&[]);
        assert_eq!(open.stored().text, PACK.replace("red", "rose").replace("Red", "Rose"));

        assert_eq!(open.undo(), Some(("Name".to_owned(), name)));
        assert_eq!(open.pack().compact(), PACK);
        assert!(open.is_unsaved());
        assert_eq!(open.undo(), None);
    }

    #[test]
    fn text_that_is_not_json_is_kept_and_cannot_be_edited() {
        let open = OpenDraft::new(OwnPack::new(1, PACK[..20].to_owned()));
        assert!(open.damage().is_some() && !open.is_editable());
        assert_eq!(open.stored().text, PACK[..20]);
    }
}
