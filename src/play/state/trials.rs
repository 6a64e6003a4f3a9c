//! Games that try out a draft: those that the Studio starts, and those that the Lab has simulated.

use std::sync::Arc;

use engine::Rules;
use engine::Session;
use engine::json::{self, Value, ValueExt};
use engine::pack::{Id, Scene};
use engine::rules::SetUp;
use leptos::prelude::*;
use words::{Problem, t};

use super::app::App;
use super::pack_library::Draft;
use super::sheet_kind::{FixTarget, SheetKind};
use crate::ui::browser::storage::{self, EDITED, LAB_TRIAL, NO_DRAFT, TRIAL};
use crate::ui::browser::trials::{self, Origin};

/// A pack, and perhaps one of its scenes.
type Playable = (Arc<Rules>, Option<Id<Scene>>);

impl App {
    /// The stored pack under `key` and its scene, or else a sheet that says what is wrong.
    pub(super) fn playable(self, key: &str, scene: &str) -> Option<Playable> {
        let stored = self.packs.find(key);
        let fix = stored.is_some().then(|| FixTarget::Draft(key.to_owned()));
        stored
            .map_or_else(|| Err(vec![t!("play-pack-gone")]), |own| check(&own.pack.text, scene))
            .map_err(|lines| {
                self.show(SheetKind::Report { title: t!("play-pack-unplayable"), lines, fix });
            })
            .ok()
    }

    /// Starts a scene of a draft, or a free game, in place of a trial that nobody would miss.
    pub(super) fn try_draft(self, key: &str, scene: &str) -> bool {
        let Some((rules, scene)) = self.playable(key, scene) else { return false };
        if let Some(last) = Origin::Studio.spare() {
            self.delete(&last);
        }
        let open = || self.game.get_untracked();
        let before = open().map(|game| game.id);
        self.start_with(&rules, &SetUp::trial(&rules, scene));
        // If the scene was refused, the open game is somebody's own.
        if let Some(game) = open().filter(|game| Some(&game.id) != before.as_ref()) {
            Origin::Studio.remember(&game.saved.read_untracked());
            self.remember_draft(TRIAL, key);
        }
        self.refresh_packs();
        true
    }

    pub fn restart_with_edits(self) {
        let (Some(game), Some(draft)) =
            (self.game.get_untracked(), self.packs.draft.get_untracked())
        else {
            return;
        };
        self.refresh_packs();
        let edited = self.packs.find(&draft.key).map(|own| own.pack.text).unwrap_or_default();
        let scene = game.saved.with_untracked(|saved| {
            let (rules, scene) = (saved.session.rules(), saved.session.game().scene?);
            Some(id_after_edits(rules, scene, &edited).unwrap_or_else(|| rules[scene].id.clone()))
        });
        self.try_draft(&draft.key, &scene.unwrap_or_default());
    }

    /// Lets the Studio lead back from the draft under `key` to the open game.
    pub fn remember_way_back(self, key: &str) {
        self.remember_draft(EDITED, key);
    }

    fn remember_draft(self, under: &str, key: &str) {
        if let Some(game) = &*self.game.read_untracked() {
            storage::remember(under, &format!("{} {key}", game.id));
        }
    }

    pub(super) fn find_draft(self) -> Option<Draft> {
        let (game, packs) = (self.game.get_untracked()?, &self.packs);
        let saved = game.saved.read_untracked();
        let (rules, trial) = (saved.session.rules(), storage::recall(TRIAL).unwrap_or_default());
        // A trial knows its draft even if the id has been edited since.
        let tried = trial.strip_prefix(&game.id).and_then(|key| packs.find(key.trim()));
        let own = tried.or_else(|| packs.same_as(rules)).or_else(|| packs.namesake(rules))?.pack;
        Some(Draft { is_edited: !own.says(rules.text()), key: own.key })
    }

    pub(super) fn find_lab_draft(self) -> Option<String> {
        let (trial, game) = (storage::recall(LAB_TRIAL)?, self.game.get_untracked()?);
        let key = trial.strip_prefix(&game.id)?.split(' ').nth(1)?;
        (key == NO_DRAFT || self.packs.find(key).is_some()).then(|| key.to_owned())
    }

    /// Redoes a simulated game until `rounds` more have begun. Only the last step is announced.
    pub fn skip_rounds(self, rounds: i32) {
        let Some(game) = self.game.get_untracked() else { return };
        let has_moved = redo_rounds(&mut game.saved.write_untracked().session, rounds);
        if has_moved {
            game.saved.write_untracked().session.undo();
            self.redo();
        }
    }

    /// Makes a simulated game one like any other, which the next will not replace.
    pub fn take_over(self) {
        if let Some(game) = self.game.get_untracked() {
            trials::keep(&game.id);
        }
        storage::remember(LAB_TRIAL, "");
        self.packs.lab_draft.set(None);
    }
}

/// The pack and its scene with the id `scene`, which may be empty, or else what is wrong.
fn check(text: &str, scene: &str) -> Result<Playable, Vec<String>> {
    let rules = Rules::read(text).map_err(|faults| {
        faults.into_iter().map(|fault| Problem::from(fault).to_string()).collect::<Vec<_>>()
    })?;
    let found = rules.scenes.iter().position(|other| other.id == scene).map(Id::new);
    if found.is_none() && !scene.is_empty() {
        return Err(vec![t!("play-pack-lacks-scene", scene = scene)]);
    }
    Ok((Arc::new(rules), found))
}

/// The id that `scene` has in the `edited` pack, since an id follows its scene's name. Of the scenes
/// with new ids it is the most alike, if that is in the same place or mostly the same.
fn id_after_edits(rules: &Rules, scene: Id<Scene>, edited: &str) -> Option<String> {
    let (old, new) = (json::parse(rules.text()).ok()?, json::parse(edited).ok()?);
    let (played, scenes) = (&old["scenes"][scene.index()], new["scenes"].as_list());
    if scenes.iter().any(|other| other["id"] == played["id"]) {
        return Some(rules[scene].id.clone());
    }
    let is_new = |other: &Value| rules.scenes.iter().all(|known| other["id"] != known.id);
    let fields =
        || played.as_fields().iter().filter(|(key, _)| !["id", "name"].contains(&key.as_str()));
    let likeness = |(at, other): (usize, &Value)| {
        let same = fields().filter(|(key, value)| other[*key] == **value).count();
        let is_in_place = at == scene.index();
        let fits = is_new(other) && (is_in_place || same * 2 > fields().count());
        fits.then(|| (same, is_in_place, other["id"].as_text().to_owned()))
    };
    scenes.iter().enumerate().filter_map(likeness).max().map(|(.., id)| id)
}

fn redo_rounds(session: &mut Session, rounds: i32) -> bool {
    let (round, done) = (session.game().round, session.done());
    while session.game().round - round < rounds && session.redo() {}
    session.done() > done
}

#[cfg(test)]
mod tests {
    use engine::Command;

    use super::*;
    use crate::play::state::testing::TestGame;

    fn after_rounds(rounds: usize) -> Session {
        let round = |test: TestGame, _| test.rolled(1).after(Command::ResolveAll);
        (0..rounds).fold(TestGame::starter(), round).session
    }

    #[test]
    fn a_scene_is_found_after_it_is_renamed_and_moved_but_not_once_it_is_deleted() {
        let test = TestGame::starter();
        let rules = test.view().rules;
        let found = |edit: fn(&mut Vec<Value>)| {
            let mut pack = json::parse(rules.text()).unwrap();
            edit(pack["scenes"].as_array_mut().unwrap());
            id_after_edits(rules, Id::new(0), &pack.compact())
        };
        fn rename(scenes: &mut [Value]) {
            (scenes[0]["id"], scenes[1]["id"]) = ("hold".into(), "vault".into());
        }
        assert_eq!(found(|scenes| scenes.swap(0, 1)), Some(rules.scenes[0].id.clone()));
        assert_eq!(found(|scenes| rename(scenes)).unwrap(), "hold");
        let moved = found(|scenes| {
            rename(scenes);
            scenes.swap(0, 1);
        });
        assert_eq!(moved.unwrap(), "hold");
        assert_eq!(found(|scenes| _ = scenes.remove(0)), None);
    }

    #[test]
    fn skipping_stops_at_the_next_round_or_at_the_end() {
        let mut session = after_rounds(2);
        while session.undo() {}
        assert!(redo_rounds(&mut session, 1));
        assert_eq!(session.game().round, 2);
        assert!(redo_rounds(&mut session, i32::MAX));
        assert_eq!(session.game().round, 3);
        assert!(!redo_rounds(&mut session, 1));
    }

    #[test]
    fn a_missing_scene_is_named() {
        let test = TestGame::starter();
        let text = test.view().rules.text();
        assert_eq!(check(text, "").map(|(_, scene)| scene), Ok(None));
        assert_eq!(check(text, "den").err(), Some(vec!["It has no scene \"den\".".to_owned()]));
    }
}
