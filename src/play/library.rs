//! The games on this device: starting, opening, exporting, importing and deleting them.

use std::sync::Arc;

use engine::pack::{Id, LONGEST_NAME, Scene};
use engine::rules::SetUp;
use engine::save::{self, OwnPack, SavedGame, Unreadable};
use engine::{Rules, Session};

use crate::play::app::State;
use crate::play::preferences::Preferences;
use crate::play::ui::{Exit, Hitch, Route, Sheet, Tab};
use crate::web::device::{self, News};
use crate::web::storage::{self, LAST, with_stores};

const STARTER: &str = include_str!("../../public/packs/starter.json");

impl State {
    pub fn hear(&mut self, news: &News) {
        match *news {
            News::Ready { resume } => self.begin(resume),
            News::Route(fragment) => {
                (self.ui.route, self.ui.sheet) = (Route::of(fragment), None);
                self.ui.toast = std::mem::take(&mut self.ui.next_toast);
                let is_errand = self.ui.route == Route::Play && fragment.len() > "#/".len();
                (self.ui.errand, self.ui.exit) =
                    (is_errand.then(|| fragment.to_owned()), Exit::Stay);
                if self.ui.route == Route::Studio {
                    device::open_studio();
                } else {
                    self.arrive();
                }
            }
            News::Wide(is_wide) => self.ui.is_wide = is_wide,
            News::Held(game) if !self.is_open(game) => self.load(game),
            News::Lost(game) => {
                self.game = None;
                self.ui.hitch = Some(Hitch::Elsewhere { game: game.to_owned() });
            }
            News::Held(_) | News::Stored => {
                let game = self.game.as_ref();
                if game.is_some_and(|game| with_stores(|stores| game.is_overtaken(stores)).0) {
                    self.yield_game();
                }
                self.list();
            }
            News::UpdateReady => self.ui.update_ready = true,
            News::Installable => self.ui.installable = true,
            News::File(text) if save::is_backup(text) => self.import(text),
            News::File(text) => self.open_pack(text),
            News::Fantasy(text) => self.take_fantasy(text),
            News::Base(text) => self.take_base(text),
            News::Toast(text) => text.clone_into(&mut self.ui.toast),
            News::FileRefused(why) => self.tell("That file cannot be opened", vec![why.to_owned()]),
            News::NoStudio => {
                self.ui.route = Route::Games;
                self.list();
                self.tell(
                    "The Studio cannot be opened",
                    vec![
                        "It could not be downloaded. Check your connection, then reload."
                            .to_owned(),
                    ],
                );
            }
            News::HelpKey => self.ui.sheet = Some(Sheet::Keys),
        }
    }

    pub fn start(&mut self, rules: Arc<Rules>, scene: Option<Id<Scene>>) {
        self.start_as(&rules, &SetUp::usual(&rules, scene));
    }

    pub fn start_as(&mut self, rules: &Arc<Rules>, set_up: &SetUp) {
        let scene = set_up.scene;
        let episode =
            scene.and_then(|scene| rules.episode_of(scene)).map(|(episode, _)| &episode.name);
        let name = episode.or(scene.map(|scene| &rules[scene].name)).map_or("Free game", |it| it);
        match Session::set_up(Arc::clone(rules), set_up, device::random()) {
            Ok(session) => self.deal(name, session),
            Err(refusal) => self.ui.toast = words::refusal(rules, &refusal),
        }
    }

    /// Puts `session` on the table as a new game.
    pub fn deal(&mut self, name: &str, session: Session) {
        let game = SavedGame::new(device::random(), self.free_name(name), session);
        device::hold(game.id(), true);
        self.put_on_table(game);
        self.save();
        device::navigate(Route::Play.fragment());
    }

    /// Opens a game once this tab holds its lock and has read the mirror again.
    pub fn open(&mut self, id: &str, from_another_tab: bool) {
        if !self.is_open(id) {
            device::hold(id, from_another_tab);
        }
        device::navigate(Route::Play.fragment());
    }

    /// Stops playing the open game, which another tab has taken.
    pub fn yield_game(&mut self) {
        self.ui.hitch =
            self.game.take().map(|game| Hitch::Elsewhere { game: game.id().to_owned() });
        device::release();
    }

    pub fn export(&self, only: Option<&str>) {
        let listed = self.ui.games.iter().find(|game| Some(game.id.as_str()) == only);
        let name = listed.map_or(if only.is_some() { "save" } else { "all games" }, |it| &it.name);
        device::download(name, &with_stores(|stores| save::backup(stores, only)).0);
    }

    pub fn rename(&mut self, id: &str, name: &str) {
        let name: String = name.trim().chars().take(LONGEST_NAME).collect();
        if name.is_empty() {
            self.ui.toast = words::bad_name();
            return;
        }
        if let Some(game) = self.game.as_mut().filter(|game| game.id() == id) {
            game.rename(name);
            self.save();
        } else {
            match with_stores(|stores| save::open(stores, id)).0 {
                Ok(mut opened) => {
                    opened.game.rename(name);
                    self.store(&mut opened.game);
                }
                Err(why) => return self.ui.toast = words::unreadable(&why),
            }
        }
        self.ui.sheet = None;
        self.list();
    }

    pub fn delete(&mut self, id: &str) {
        if self.is_open(id) {
            self.game = None;
            device::release();
        }
        with_stores(|stores| save::delete(stores, id));
        (self.ui.sheet, self.ui.hitch) = (None, None);
        // There may be room now for what the open game could not write.
        self.save();
        self.list();
    }

    pub fn is_open(&self, id: &str) -> bool {
        self.game.as_ref().is_some_and(|game| game.id() == id)
    }

    fn begin(&mut self, resume: bool) {
        self.ui.is_ready = true;
        self.ui.preferences = Preferences::recall();
        self.ui.starter = Rules::read(STARTER).ok().map(Arc::new);
        let (games, trouble) = with_stores(save::list);
        let last = storage::recall(LAST);
        let game = games.iter().find(|game| Some(&game.id) == last.as_ref()).or(games.first());
        if let Some(game) = game.filter(|_| resume) {
            self.load(&game.id);
            if self.game.is_some() {
                device::hold(&game.id, false);
            }
        }
        self.ui.storage_trouble = trouble;
        self.arrive();
    }

    /// Reads storage again, since the Studio writes to it, and does what the address asks for.
    fn arrive(&mut self) {
        self.list();
        if let Some(errand) = self.ui.errand.take_if(|_| self.ui.is_ready) {
            self.run_errand(&errand);
        }
    }

    pub fn load(&mut self, id: &str) {
        match with_stores(|stores| save::open(stores, id)).0 {
            Ok(opened) => {
                self.put_on_table(opened.game);
                self.ui.recovered = opened.recovered_from.is_some();
            }
            Err(why) => {
                self.game = None;
                self.ui.hitch = Some(Hitch::Unreadable { game: id.to_owned(), why });
                device::release();
            }
        }
    }

    fn put_on_table(&mut self, game: SavedGame) {
        storage::remember(LAST, game.id());
        self.game = Some(game);
        let ui = &mut self.ui;
        (ui.hitch, ui.tab, ui.recovered) = (None, Tab::Board, false);
        (ui.packs.knows_of_edits, ui.knows_of_damage) = (false, false);
        // A sheet that the address opened is about no game.
        if ui.exit == Exit::Stay {
            ui.sheet = None;
        }
        (ui.older_log, ui.last_tap) = (0, None);
        self.drop_choices();
        self.read_shelf();
    }

    pub fn list(&mut self) {
        if self.ui.is_ready {
            self.ui.games = with_stores(save::list).0;
            self.read_shelf();
        }
    }

    fn read_shelf(&mut self) {
        // A first visit has none, and so does without the code for them.
        if with_stores(OwnPack::is_any_in).0 {
            self.take_shelf();
        }
    }

    fn store(&mut self, game: &mut SavedGame) {
        let (_, trouble) = with_stores(|stores| game.write(stores, device::now()));
        self.ui.storage_trouble = trouble.or(self.ui.storage_trouble);
    }

    /// `wanted`, with a number after it if a game has that name already.
    fn free_name(&mut self, wanted: &str) -> String {
        self.list();
        let (mut name, mut number) = (wanted.to_owned(), 1);
        while self.ui.games.iter().any(|game| game.name == name) {
            number += 1;
            name = format!("{wanted} {number}");
        }
        name
    }

    fn import(&mut self, text: &str) {
        let imported = with_stores(|stores| save::import(text, stores, &mut device::random)).0;
        let imported = match imported {
            Ok(imported) => imported,
            Err(why) => {
                return self.tell("That backup cannot be opened", vec![words::unreadable(&why)]);
            }
        };
        let mut lines = Vec::new();
        for mut game in imported.games {
            let name = self.free_name(game.name());
            lines.push(format!("Added {name}."));
            game.rename(name);
            self.store(&mut game);
        }
        for mut pack in imported.packs {
            lines.push(format!("Added the pack {}.", pack.heading().1));
            let ((), trouble) = with_stores(|stores| pack.write(stores));
            self.ui.storage_trouble = trouble.or(self.ui.storage_trouble);
        }
        for (count, kind) in
            [(imported.already_here, "game"), (imported.packs_already_here, "pack")]
        {
            if count > 0 {
                let counted = words::counted(count as i32, kind);
                lines.push(format!("{counted} already on this device, and left as found."));
            }
        }
        lines.extend(imported.unreadable.iter().map(|(name, why): &(String, Unreadable)| {
            format!(
                "Left out: {}. {}",
                if name.is_empty() { "one game" } else { name },
                words::unreadable(why)
            )
        }));
        if lines.is_empty() {
            lines.push("There is no game or pack in this backup.".to_owned());
        }
        self.list();
        self.tell("Import", lines);
    }

    pub fn tell(&mut self, title: &'static str, lines: Vec<String>) {
        self.ui.sheet = Some(Sheet::Message { title, lines });
    }
}
