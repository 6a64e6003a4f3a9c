//! Exporting games and packs, and when each was last exported.

use engine::save::{self, OwnPack};
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

use super::{clock, files, storage};

thread_local! {
    static EXPORTED: ArcTrigger = ArcTrigger::new();
}

/// What a file holds a copy of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Original {
    /// By its id.
    Game(String),
    /// By its key on the shelf.
    Pack(String),
}

impl Original {
    /// When it was last exported, in seconds since 1970. It follows later exports.
    pub fn exported_at(&self) -> Option<u32> {
        EXPORTED.with(Track::track);
        storage::recall(&self.key())?.parse().ok()
    }

    fn key(&self) -> String {
        match self {
            Original::Game(id) => format!("exported:game:{id}"),
            Original::Pack(key) => format!("exported:pack:{key}"),
        }
    }
}

/// Saves `text` as a file, and notes the time unless that is cancelled. Call it within a tap.
pub fn export(name: &str, text: &str, originals: Vec<Original>) {
    let saved = files::save(name, text, "json");
    spawn_local(async move {
        if saved.await {
            let now = clock::now().to_string();
            originals.iter().for_each(|original| storage::remember(&original.key(), &now));
            EXPORTED.with(Notify::notify);
        }
    });
}

/// Exports every game and pack in one backup.
pub fn export_everything() {
    storage::read(|stores| {
        let games = save::list(stores).into_iter().map(|game| Original::Game(game.id));
        let packs = OwnPack::all(stores).into_iter().map(|pack| Original::Pack(pack.key));
        let originals = games.chain(packs).collect();
        export(&t!("page-file-all-games"), &save::backup(stores, None), originals);
    });
}
