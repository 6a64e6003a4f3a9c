//! Print for the pack in a saved game. It makes no draft, and stores nothing.

use engine::Session;
use engine::save::{self, Store, Unreadable};
use leptos::prelude::*;
use words::t;

use super::print::{PrintScreen, PrintState};
use crate::ui::browser::{language, storage};
use crate::ui::{Icon, LinkButton};

/// The play screens, which show the last game.
const BACK: &str = "#/";

#[component]
pub fn GamePrintScreen(id: String) -> impl IntoView {
    let session = match storage::read(|stores| look_at(stores, &id)) {
        Ok(session) => session,
        Err(why) => return view! { <NoGame why /> }.into_any(),
    };
    let rules = language::translated(&session.shared_rules());
    let (name, state) = (rules.name.clone(), PrintState::at_scene(&rules, session.game().scene));
    view! {
        <header class="top">
            <a class="bare" href=BACK aria-label=t!("ui-back")>
                <Icon name="back" />
            </a>
            <div class="title">
                <h1>{name}</h1>
            </div>
        </header>
        <PrintScreen rules=Signal::stored(rules) state />
    }
    .into_any()
}

#[component]
fn NoGame(why: Unreadable) -> impl IntoView {
    let text = match why {
        Unreadable::Missing => t!("studio-game-missing"),
        Unreadable::Newer | Unreadable::Damaged(_) => t!("studio-game-unreadable"),
    };
    view! {
        <main class="cover">
            <Icon name="warning" class:emblem=true />
            <h1>{t!("studio-print")}</h1>
            <p role="alert">{text}</p>
            <LinkButton label=t!("ui-back") href=BACK />
        </main>
    }
}

/// Opening a game may set a damaged copy aside, which is left to the play screens.
fn look_at(stores: &[&dyn Store], id: &str) -> Result<Session, Unreadable> {
    let guarded: Vec<ReadOnly> = stores.iter().map(|store| ReadOnly(*store)).collect();
    let guarded: Vec<&dyn Store> = guarded.iter().map(|store| store as &dyn Store).collect();
    save::open(&guarded, id).map(|opened| opened.game.session)
}

struct ReadOnly<'a>(&'a dyn Store);

impl Store for ReadOnly<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, _key: &str, _text: &str) -> bool {
        false
    }

    fn remove(&self, _key: &str) {}

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use engine::save::MemoryStore;

    use super::*;

    #[test]
    fn looking_at_a_game_with_a_damaged_copy_changes_no_store() {
        let pieces: BTreeMap<String, String> =
            serde_json::from_str(include_str!("../../tests/formats/1/save.json")).unwrap();
        let (whole, damaged) = (MemoryStore::default(), MemoryStore::default());
        for (key, text) in &pieces {
            whole.set(key.strip_prefix(storage::PREFIX).unwrap(), text);
        }
        let id = whole.get(storage::LAST).unwrap();
        damaged.set(&format!("game:{id}"), "{ cut");
        let before = (whole.clone(), damaged.clone());
        assert!(look_at(&[&damaged, &whole], &id).is_ok());
        assert_eq!(look_at(&[&whole], "0").err(), Some(Unreadable::Missing));
        assert_eq!((whole, damaged), before);
    }
}
