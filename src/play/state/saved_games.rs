//! The games on this device: starting, opening, saving, exporting, importing and deleting them.

use std::sync::Arc;

use engine::pack::{Id, LONGEST_NAME, Scene};
use engine::rules::SetUp;
use engine::save::{self, Listing, SavedGame, Written};
use engine::{Rules, Session};
use leptos::prelude::*;
use words::t;

use super::app::{AfterSheet, App, OpenError, OpenGame, set_if_changed};
use super::preferences::Preference;
use super::route::{Route, Tab, big_screen_address};
use super::sheet_kind::SheetKind;
use super::together;
use crate::ui::art;
use crate::ui::browser::exports::{self, Original};
use crate::ui::browser::lock::{Lock, LockEvent};
use crate::ui::browser::storage::{self, LAST};
use crate::ui::browser::{clock, language, random};

/// The two ways to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    WithBoard,
    WithoutBoard,
}

impl App {
    /// Starts a game in the way that the players chose, and suggests that way for the next.
    pub fn start(self, rules: &Arc<Rules>, set_up: SetUp, way: Way) {
        let is_refereed = way == Way::WithoutBoard;
        self.set_preference(Preference::NoBoard, is_refereed);
        self.start_with(rules, &SetUp { is_refereed, ..set_up });
    }

    pub(super) fn start_with(self, rules: &Arc<Rules>, set_up: &SetUp) {
        let rules = &language::translated(rules);
        match Session::set_up(Arc::clone(rules), set_up, random()) {
            Ok(session) => self.add_game(&default_name(rules, set_up.scene), session),
            Err(refusal) => return self.messages.toast(words::refusal(rules, &refusal)),
        }
        if set_up.is_refereed && set_up.scene.is_some() {
            self.show(SheetKind::Scene);
        }
    }

    /// Saves `session` as a new game, and shows it.
    pub(super) fn add_game(self, name: &str, session: Session) {
        let mut saved = SavedGame::new(random(), self.unused_name(name), session);
        saved.note_tap(clock::now());
        self.show_new_game(saved);
    }

    pub(super) fn show_new_game(self, saved: SavedGame) {
        let id = saved.id().to_owned();
        self.take_lock(&id, true);
        self.set_game(saved, false);
        self.save();
        self.go_to_game(&id);
    }

    fn go_to_game(self, id: &str) {
        match together::is_watched(id) {
            true => self.navigate(&big_screen_address(id)),
            false => self.navigate(Route::Play.fragment()),
        }
    }

    /// Opens a game once this tab holds its lock. `steal` takes it from another tab.
    pub fn open(self, id: &str, steal: bool) {
        if !self.is_open(id) {
            self.take_lock(id, steal);
        }
        self.go_to_game(id);
    }

    /// Shows a game at once, and gives it up again if another tab has its lock.
    pub(super) fn open_now(self, id: &str) {
        if self.load(id) {
            self.take_lock(id, false);
        }
    }

    pub fn is_open(self, id: &str) -> bool {
        self.game.read_untracked().as_ref().is_some_and(|game| game.id == id)
    }

    pub(super) fn save(self) {
        let Some(game) = self.game.get_untracked() else { return };
        let (written, error) =
            storage::with_stores(|stores| game.saved.write_untracked().write(stores, clock::now()));
        if written == Written::Overtaken {
            self.close_game(Some(OpenError::Elsewhere { game: game.id }));
        } else {
            set_if_changed(&self.storage_error, error);
        }
    }

    /// Takes in what another tab has written.
    pub(super) fn sync(self) {
        if let Some(game) = self.game.get_untracked()
            && storage::read(|stores| game.saved.read_untracked().is_overtaken(stores))
        {
            self.close_game(Some(OpenError::Elsewhere { game: game.id }));
        }
        self.refresh();
    }

    /// Reads the lists of games and packs from storage again.
    pub(super) fn refresh(self) {
        set_if_changed(&self.games, storage::read(save::list));
        self.refresh_packs();
    }

    /// Downloads a backup of one game, or of all games and packs.
    pub fn export(self, only: Option<&str>) {
        let Some(id) = only else { return exports::export_everything() };
        let games = self.games.read_untracked();
        let game = games.iter().find(|game| game.id == id);
        let name = game.map_or_else(|| t!("play-file-one-game"), |game| game.name.clone());
        let backup = storage::read(|stores| save::backup(stores, only));
        exports::export(&name, &backup, vec![Original::Game(id.to_owned())]);
    }

    pub fn rename(self, id: &str, name: &str) {
        let name: String = name.trim().chars().take(LONGEST_NAME).collect();
        if name.is_empty() {
            return self.messages.toast(words::bad_name());
        }
        if let Some(game) = self.game.get_untracked().filter(|game| game.id == id) {
            game.saved.write().rename(name);
            self.save();
        } else {
            let mut saved = match storage::read(|stores| save::open(stores, id)) {
                Ok(opened) => opened.game,
                Err(why) => return self.messages.toast(words::unreadable(&why)),
            };
            saved.rename(name);
            self.write(|stores| saved.write(stores, clock::now()));
        }
        self.hide_sheet();
        self.refresh();
    }

    pub fn delete(self, id: &str) {
        if self.is_open(id) {
            self.close_game(None);
        }
        self.write(|stores| save::delete(stores, id));
        together::forget_seat(id);
        self.open_error.set(None);
        self.hide_sheet();
        // There may be room now for what the open game could not write.
        self.save();
        self.refresh();
    }

    /// Adds what a backup holds, and reports on it.
    pub(super) fn import_backup(self, text: &str) {
        let imported = match storage::read(|stores| save::import(text, stores, &mut random)) {
            Ok(imported) => imported,
            Err(why) => {
                let lines = vec![words::unreadable(&why)];
                return self.show(SheetKind::report(t!("play-backup-refused"), lines));
            }
        };
        let mut lines = Vec::new();
        for mut saved in imported.games {
            saved.rename(self.unused_name(saved.name()));
            lines.push(t!("play-import-game", name = saved.name()));
            self.write(|stores| saved.write(stores, clock::now()));
        }
        for mut pack in imported.packs {
            lines.push(t!("play-import-pack", name = words::pack_name(&pack)));
            self.write(|stores| pack.write(stores));
        }
        if imported.already_here > 0 {
            lines.push(t!("play-import-games-here", count = imported.already_here));
        }
        if imported.packs_already_here > 0 {
            lines.push(t!("play-import-packs-here", count = imported.packs_already_here));
        }
        lines.extend(imported.unreadable.iter().map(|(name, why)| match name.as_str() {
            "" => t!("play-import-left-out-nameless", why = words::unreadable(why)),
            name => t!("play-import-left-out", name = name, why = words::unreadable(why)),
        }));
        if lines.is_empty() {
            lines.push(t!("play-import-empty"));
        }
        self.refresh();
        self.show(SheetKind::report(t!("play-import"), lines));
    }

    fn load(self, id: &str) -> bool {
        match storage::read(|stores| save::open(stores, id)) {
            Ok(opened) => self.set_game(opened.game, opened.recovered_from.is_some()),
            Err(why) => self.close_game(Some(OpenError::Unreadable { game: id.to_owned(), why })),
        }
        self.is_open(id)
    }

    pub(super) fn set_game(self, mut saved: SavedGame, is_recovered: bool) {
        saved.session.options = self.preferences.read_untracked().play_options();
        saved.session.translate(language::translated);
        self.disconnect_unless(saved.id());
        // Another tab may be playing while this one watches, and a visit should open that game.
        let is_watched = together::is_watched(saved.id());
        if !is_watched {
            storage::remember(LAST, saved.id());
        }
        art::keep_offline(saved.session.rules());
        self.game.set(Some(OpenGame {
            serial: self.next_serial(),
            id: saved.id().to_owned(),
            is_watched,
            tab: ArcRwSignal::new(Tab::home(saved.session.game())),
            saved: ArcRwSignal::new(saved),
            turn: ArcRwSignal::default(),
            futures: ArcRwSignal::default(),
            studied: ArcRwSignal::default(),
            playback: ArcRwSignal::default(),
            is_flipped: ArcRwSignal::default(),
            selection: ArcRwSignal::default(),
            is_passage_aside: ArcRwSignal::default(),
            result: ArcRwSignal::default(),
            is_recovered: ArcRwSignal::new(is_recovered),
            knows_of_damage: ArcRwSignal::default(),
        }));
        self.open_error.set(None);
        self.packs.are_edits_dismissed.set(false);
        // A sheet that the address opened is about no game.
        if self.after_sheet.get_value() == AfterSheet::Stay {
            self.hide_sheet();
        }
        self.refresh_packs();
    }

    fn close_game(self, why: Option<OpenError>) {
        self.disconnect();
        self.game.set(None);
        self.open_error.set(why);
        self.lock.set_value(None);
    }

    /// One tab plays a game at a time, so that no step is lost.
    fn take_lock(self, id: &str, steal: bool) {
        let game = id.to_owned();
        let lock = Lock::request(id, steal, move |event| match event {
            LockEvent::Held => {
                match self.is_open(&game) {
                    true => self.sync(),
                    false => _ = self.load(&game),
                }
                self.resume_sharing();
            }
            LockEvent::Lost => self.close_game(Some(OpenError::Elsewhere { game: game.clone() })),
        });
        self.lock.set_value(Some(lock));
    }

    pub(super) fn unused_name(self, wanted: &str) -> String {
        self.refresh();
        unused_name(&self.games.read_untracked(), wanted)
    }
}

/// A new game is named after its episode, or else its scene.
fn default_name(rules: &Rules, scene: Option<Id<Scene>>) -> String {
    let Some(scene) = scene else { return t!("play-free-game") };
    rules.episode_of(scene).map_or(&rules[scene].name, |(episode, _)| &episode.name).clone()
}

/// `wanted`, with a number after it if a game has that name already.
fn unused_name(games: &[Listing], wanted: &str) -> String {
    let numbered = (2..).map(|number| format!("{wanted} {number}"));
    let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
    names.find(|name| games.iter().all(|game| game.name != *name)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use engine::save::MemoryStore;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_new_game_is_named_after_its_episode() {
        let test = TestGame::starter();
        assert_eq!(default_name(test.view().rules, Some(Id::new(1))), "The Long Quiet");
        assert_eq!(default_name(test.view().rules, None), "Free game");
    }

    #[test]
    fn a_name_that_is_taken_gets_the_first_free_number() {
        let store = MemoryStore::default();
        for (id, name) in [(1, "Raid"), (2, "Raid 2")] {
            SavedGame::new(id, name.to_owned(), TestGame::starter().session).write(&[&store], 0);
        }
        let games = save::list(&[&store]);
        assert_eq!(unused_name(&games, "Raid"), "Raid 3");
        assert_eq!(unused_name(&games, "Siege"), "Siege");
    }
}
