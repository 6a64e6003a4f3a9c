//! The packs that games start from, and the way between a draft and its trial games.

use std::sync::Arc;

use engine::Rules;
use engine::game::Event;
use engine::json::{self, ValueExt};
use engine::pack::Id;
use engine::rules::SetUp;
use engine::save::{self, OwnPack};
use words::Problem;

use crate::play::app::State;
use crate::play::ui::{Mend, Route, Sheet};
use crate::web::device;
use crate::web::storage::{self, TRIAL, with_stores};

/// A trial that has gone on for longer is kept when the next one starts.
const ROUNDS_OF_A_TRIAL: usize = 2;

/// A pack that the Games screen lists.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Starter,
    Fantasy,
    /// By its key.
    Own(String),
}

/// A pack on the shelf, with what a list shows of it.
pub struct Shelved {
    pub pack: OwnPack,
    pub id: String,
    pub name: String,
}

/// The pack on the shelf that the open game is of.
pub struct Draft {
    pub key: String,
    /// It differs from the game's own copy.
    pub is_edited: bool,
}

#[derive(Default)]
pub struct Packs {
    pub shelf: Vec<Shelved>,
    pub chosen: Source,
    /// The chosen pack, unless it is the starter or is still on its way.
    pub checked: Option<Result<Arc<Rules>, Vec<Problem>>>,
    pub draft: Option<Draft>,
    /// The key of the draft whose Lab played the open game.
    pub lab: Option<String>,
    /// The notice of edits was dismissed, and there has been none since.
    pub knows_of_edits: bool,
}

impl Source {
    /// The address at which the Studio edits it, or a copy of it.
    pub fn in_studio(&self) -> String {
        in_studio(match self {
            Source::Starter => "copy/starter",
            Source::Fantasy => "copy/fantasy",
            Source::Own(key) => key,
        })
    }
}

pub fn in_studio(key: &str) -> String {
    [Route::Studio.fragment(), "/", key].concat()
}

/// Downloads a pack as a file for people to read.
pub fn export(name: &str, text: &str) {
    device::download(name, &json::parse(text).map_or(text.to_owned(), |pack| pack.laid_out()));
}

impl Packs {
    pub fn find(&self, key: &str) -> Option<&Shelved> {
        self.shelf.iter().find(|it| it.pack.key == key)
    }

    pub fn same_as(&self, text: &str) -> Option<&Shelved> {
        let id = json::parse(text).ok()?["id"].as_text().to_owned();
        self.shelf.iter().find(|it| it.id == id && it.pack.says(text))
    }

    pub fn namesake(&self, rules: &Rules) -> Option<&Shelved> {
        self.shelf.iter().find(|it| it.id == rules.id)
    }
}

impl State {
    /// Takes in the shelf as it is stored now.
    pub fn take_shelf(&mut self) {
        let stored = with_stores(OwnPack::all).0;
        let packs = &mut self.ui.packs;
        if !stored.iter().eq(packs.shelf.iter().map(|it| &it.pack)) {
            let shelved = |pack: OwnPack| {
                let (id, name) = pack.heading();
                Shelved { pack, id, name }
            };
            (packs.shelf, packs.knows_of_edits) =
                (stored.into_iter().map(shelved).collect(), false);
            if let Source::Own(key) = packs.chosen.clone() {
                let is_there = packs.find(&key).is_some();
                self.choose(if is_there { Source::Own(key) } else { Source::Starter });
            }
        }
        self.ui.packs.draft = self.find_draft();
        self.ui.packs.lab = self.find_lab();
    }

    fn find_draft(&self) -> Option<Draft> {
        let (game, packs) = (self.game.as_ref()?, &self.ui.packs);
        let (rules, trial) = (game.session.rules(), storage::recall(TRIAL).unwrap_or_default());
        // A trial knows its draft even if the id has been edited since.
        let tried = trial.strip_prefix(game.id()).and_then(|key| packs.find(key.trim()));
        let draft = tried.or_else(|| packs.same_as(rules.text())).or(packs.namesake(rules))?;
        Some(Draft { key: draft.pack.key.clone(), is_edited: !draft.pack.says(rules.text()) })
    }

    /// Shows a pack's scenes on the Games screen.
    pub fn choose(&mut self, source: Source) {
        let packs = &mut self.ui.packs;
        packs.checked = match &source {
            Source::Starter => None,
            Source::Fantasy => {
                device::fetch_text("fantasy", "packs/fantasy.json");
                None
            }
            Source::Own(key) => packs
                .find(key)
                .map(|it| Rules::read(&it.pack.text).map(Arc::new).map_err(words::problems)),
        };
        packs.chosen = source;
    }

    pub fn take_fantasy(&mut self, text: &str) {
        if self.ui.packs.chosen != Source::Fantasy {
            return;
        }
        match Rules::read(text).map_err(words::problems) {
            Ok(rules) => self.ui.packs.checked = Some(Ok(Arc::new(rules))),
            Err(_) => {
                self.choose(Source::Starter);
                self.ui.toast = "That pack could not be downloaded. Check your connection.".into();
            }
        }
    }

    /// Puts `text` on the shelf unless it is there, and gives it as it is there.
    /// It takes the place of the pack under the key `replaces`, and else of none.
    pub fn shelve(&mut self, text: &str, replaces: Option<&str>) -> OwnPack {
        self.list();
        let packs = &self.ui.packs;
        if let Some(same) = packs.same_as(text) {
            return same.pack.clone();
        }
        let mut pack = OwnPack::new(device::random(), text.to_owned());
        let ((), trouble) = with_stores(|stores| {
            match replaces {
                Some(key) => key.clone_into(&mut pack.key),
                None => pack.make_distinct(&OwnPack::all(stores)),
            }
            pack.write(stores);
        });
        self.ui.storage_trouble = trouble.or(self.ui.storage_trouble);
        self.list();
        pack
    }

    /// The draft under `key` and its scene `scene`, or else a sheet that says what is wrong.
    pub fn playable(&mut self, key: &str, scene: &str) -> Option<crate::play::sharing::Playable> {
        self.list();
        let (mut lines, mut mend) = (vec!["It is no longer on this device.".to_owned()], Mend::No);
        if let Some(draft) = self.ui.packs.find(key) {
            mend = Mend::Draft(key.to_owned());
            lines = match Rules::read(&draft.pack.text).map_err(words::problems) {
                Ok(rules) => {
                    let found = rules.scenes.iter().position(|it| it.id == scene).map(Id::new);
                    if found.is_some() || scene.is_empty() {
                        return Some((Arc::new(rules), found));
                    }
                    vec![format!("It has no scene \"{scene}\".")]
                }
                Err(problems) => problems.iter().map(ToString::to_string).collect(),
            };
        }
        self.ui.sheet =
            Some(Sheet::Faults { title: "This pack cannot be played yet", lines, mend });
        None
    }

    /// Starts a scene of a draft, or a free game, in place of a trial that had hardly begun.
    pub fn try_draft(&mut self, key: &str, scene: &str) -> bool {
        let Some((rules, scene)) = self.playable(key, scene) else { return false };
        let trial = storage::recall(TRIAL).unwrap_or_default();
        let last = trial.split(' ').next().unwrap_or_default();
        // By events, since the round's number starts again with each scene.
        let is_young = with_stores(|stores| save::open(stores, last)).0.is_ok_and(|opened| {
            let events = opened.game.session.events_backward();
            events.filter(|it| matches!(it, Event::RoundStarted { .. })).count()
                <= ROUNDS_OF_A_TRIAL
        });
        if is_young {
            self.delete(last);
        }
        self.start_as(&rules, &SetUp::trial(&rules, scene));
        if let Some(game) = &self.game {
            storage::remember(TRIAL, &[game.id(), " ", key].concat());
        }
        true
    }

    pub fn restart_with_edits(&mut self) {
        let (Some(game), Some(draft)) = (&self.game, &self.ui.packs.draft) else { return };
        let scene = game.session.game().scene.map(|scene| game.session.rules()[scene].id.clone());
        self.try_draft(&draft.key.clone(), &scene.unwrap_or_default());
    }
}
