//! The packs that games start from.

use std::sync::Arc;

use engine::Rules;
use engine::json;
use engine::save::OwnPack;
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::{Problem, t};

use super::app::{App, set_if_changed};
use super::route::studio_address;
use crate::ui::browser::exports::{self, Original};
use crate::ui::browser::{files, language, random, storage};

#[derive(Default)]
pub struct PackLibrary {
    /// The user's own packs.
    pub stored: RwSignal<Vec<StoredPack>>,
    /// The pack whose scenes the Games screen lists.
    pub source: RwSignal<PackSource>,
    pub chosen: RwSignal<ChosenPack>,
    /// The stored pack that the open game is of.
    pub draft: RwSignal<Option<Draft>>,
    /// The key of the draft whose Lab played the open game.
    pub lab_draft: RwSignal<Option<String>>,
    /// The notice of edits to the draft was dismissed, and there has been none since.
    pub are_edits_dismissed: RwSignal<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum PackSource {
    #[default]
    Starter,
    Fantasy,
    /// By its key.
    Own(String),
}

impl PackSource {
    /// The address at which the Studio edits it, or a copy of it.
    pub fn studio_address(&self) -> String {
        studio_address(match self {
            PackSource::Starter => "copy/starter",
            PackSource::Fantasy => "copy/fantasy",
            PackSource::Own(key) => key,
        })
    }
}

#[derive(Clone, Default)]
pub enum ChosenPack {
    #[default]
    Fetching,
    Ready(Arc<Rules>),
    Broken(StoredPack, Vec<Problem>),
}

impl ChosenPack {
    fn ready(rules: &Arc<Rules>) -> Self {
        Self::Ready(language::translated(rules))
    }
}

/// A pack of the user's own, with what a list shows of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredPack {
    pub pack: OwnPack,
    pub id: String,
    pub name: String,
}

impl StoredPack {
    fn new(pack: OwnPack) -> Self {
        Self { id: pack.id(), name: words::pack_name(&pack), pack }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub key: String,
    /// It differs from the game's own copy.
    pub is_edited: bool,
}

/// Downloads a pack as a file for people to read.
pub fn export_pack(name: &str, text: &str) {
    let stored = storage::read(OwnPack::all).into_iter().filter(|own| own.text == text);
    let originals = stored.map(|own| Original::Pack(own.key)).collect();
    let text = json::parse(text).map_or(text.to_owned(), |pack| OwnPack::file(&pack));
    exports::export(name, &text, originals);
}

impl PackLibrary {
    pub fn find(&self, key: &str) -> Option<StoredPack> {
        self.first(&|stored| stored.pack.key == key)
    }

    /// The stored pack that says just what `rules` do.
    pub fn same_as(&self, rules: &Rules) -> Option<StoredPack> {
        self.first(&|stored| stored.id == rules.id && stored.pack.says(rules.text()))
    }

    /// The stored pack that `text` became when it was received, perhaps under a numbered name.
    pub fn copy_of(&self, text: &str) -> Option<StoredPack> {
        let pack = json::parse(text).ok()?;
        let exact = self.first(&|stored| pack["id"] == stored.id && stored.pack.says(text));
        exact.or_else(|| self.first(&|stored| stored.pack.is_copy_of(&pack)))
    }

    /// A stored pack with the same id, which may be another version of it.
    pub fn namesake(&self, rules: &Rules) -> Option<StoredPack> {
        self.first(&|stored| stored.id == rules.id)
    }

    fn first(&self, fits: &dyn Fn(&StoredPack) -> bool) -> Option<StoredPack> {
        self.stored.read_untracked().iter().find(|stored| fits(stored)).cloned()
    }
}

impl App {
    /// Takes in the packs as they are stored now.
    pub(super) fn refresh_packs(self) {
        let (packs, own) = (&self.packs, storage::read(OwnPack::all));
        if !own.iter().eq(packs.stored.read_untracked().iter().map(|stored| &stored.pack)) {
            packs.stored.set(own.into_iter().map(StoredPack::new).collect());
            packs.are_edits_dismissed.set(false);
            if let source @ PackSource::Own(_) = packs.source.get_untracked() {
                self.choose_pack(source);
            }
        }
        set_if_changed(&packs.draft, self.find_draft());
        set_if_changed(&packs.lab_draft, self.find_lab_draft());
    }

    /// Shows a pack's scenes on the Games screen.
    pub fn choose_pack(self, source: PackSource) {
        let chosen = match &source {
            PackSource::Starter => self.starter.as_ref().map(ChosenPack::ready).unwrap_or_default(),
            PackSource::Fantasy => {
                spawn_local(self.fetch_fantasy());
                ChosenPack::Fetching
            }
            PackSource::Own(key) => {
                let Some(stored) = self.packs.find(key) else {
                    return self.choose_pack(PackSource::Starter);
                };
                match Rules::read(&stored.pack.text) {
                    Ok(rules) => ChosenPack::ready(&Arc::new(rules)),
                    Err(faults) => {
                        ChosenPack::Broken(stored, faults.into_iter().map(Problem::from).collect())
                    }
                }
            }
        };
        self.packs.source.set(source);
        self.packs.chosen.set(chosen);
    }

    async fn fetch_fantasy(self) {
        let text = files::fetch_text("packs/fantasy.json").await;
        if self.packs.source.get_untracked() != PackSource::Fantasy {
            return;
        }
        if let Some(Ok(rules)) = text.as_deref().map(Rules::read) {
            self.packs.chosen.set(ChosenPack::ready(&Arc::new(rules)));
        } else {
            self.choose_pack(PackSource::Starter);
            self.messages.toast(t!("play-pack-not-downloaded"));
        }
    }

    /// Stores `text` unless it is stored already, and gives its key. It takes the place of the pack
    /// under the key `replaces`, and else of none.
    pub(super) fn store_pack(self, text: &str, replaces: Option<&str>) -> String {
        self.refresh_packs();
        let mut pack = OwnPack::new(random(), text.to_owned());
        if let Some(same) = self.packs.copy_of(text) {
            return same.pack.key;
        }
        self.write(|stores| {
            match replaces {
                Some(key) => key.clone_into(&mut pack.key),
                None => pack.make_distinct(&OwnPack::all(stores)),
            }
            pack.write(stores);
        });
        self.refresh_packs();
        pack.key
    }

    /// Stores a file that has faults, and opens it in the Studio.
    pub fn mend_file(self, text: &str) {
        self.navigate(&studio_address(&self.store_pack(text, None)));
    }
}
