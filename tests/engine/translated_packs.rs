//! A pack's translation changes what is read, and nothing that is played or stored.

use std::sync::Arc;

use design::link::{self, LinkPayload};
use engine::pack::translation::{self, Translated, Translation};
use engine::save::{MemoryStore, SavedGame};
use engine::{Command, Rules, Session};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::monkey::*;
use crate::properties::config;
use crate::table::*;

/// Every text in capitals. A save's head lists its scene by the name that was shown, so those stay.
fn shouted(rules: &Rules) -> Translation {
    let texts = translation::texts(&engine::json::parse(rules.text()).unwrap()).into_iter();
    texts
        .filter(|text| text.path.name(0) != "scenes")
        .map(|text| (text.key, Translated { text: text.original.to_uppercase(), from: None }))
        .collect()
}

fn stored(session: &Session) -> MemoryStore {
    let store = MemoryStore::default();
    SavedGame::new(1, "Game".to_owned(), session.clone()).write(&[&store], 0);
    store
}

fn link_to(session: &Session) -> String {
    link::write(&LinkPayload::Game { name: "Game".to_owned(), session: session.clone().into() }, "")
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_translated_game_has_the_steps_the_save_and_the_link_of_its_original(seed: u64, taps in taps(250)) {
        let (mut plain, mut shown) = (any_game(seed), any_game(seed));
        shown.translate(|rules| rules.translated(&[], Some(&shouted(rules))));
        prop_assert!(shown.rules().is_translated());
        for next in taps {
            if (30..=33).contains(&next.0) {
                tap(&mut plain, next);
                tap(&mut shown, next);
            } else {
                let command = command(&plain, next);
                prop_assert_eq!(plain.play(&command).is_ok(), shown.play(&command).is_ok());
            }
            prop_assert_eq!(shown.game(), &shown.rules().shown_game(plain.game().clone()));
        }
        look_at(&shown);
        prop_assert_eq!(shown.steps(), plain.steps());
        prop_assert_eq!(stored(&shown), stored(&plain));
        prop_assert_eq!(link_to(&shown), link_to(&plain));
    }
}

fn with_german(german: Value) -> Value {
    let mut pack = with_board(&["mutant rrrr"]);
    pack["format"] = json!(2);
    pack["translations"] = json!({ "de": german });
    pack
}

fn read_in(pack: &Value, languages: &[&str]) -> Session {
    let mut session = session(&pack.to_string(), 1);
    let languages: Vec<String> = languages.iter().map(|tag| tag.to_string()).collect();
    session.translate(|rules| rules.translated(&languages, None));
    session
}

fn enemy_name(session: &Session) -> &str {
    &session.game()[session.game().board[0]].name
}

#[test]
fn a_reader_gets_the_first_of_their_languages_that_the_pack_has() {
    let pack = with_german(json!({ "enemies.mutant.name": { "text": "Wandler" } }));
    assert_eq!(enemy_name(&read_in(&pack, &["nl", "de-CH"])), "Wandler 1");
    assert_eq!(enemy_name(&read_in(&pack, &["fr"])), "Mutant 1");
}

#[test]
fn a_translation_of_a_text_that_has_since_changed_is_not_shown() {
    let from = |from| json!({ "enemies.mutant.name": { "text": "Wandler", "from": from } });
    assert_eq!(enemy_name(&read_in(&with_german(from("Mutant")), &["de"])), "Wandler 1");
    assert_eq!(enemy_name(&read_in(&with_german(from("Changeling")), &["de"])), "Mutant 1");
}

#[test]
fn a_key_that_names_a_rule_changes_nothing() {
    let pack = with_german(json!({ "enemies.mutant.role": { "text": "sniper" } }));
    assert_eq!(read_in(&pack, &["de"]).rules().enemies[0].role.id(), MOVER);
}

#[test]
fn the_old_log_follows_the_language_and_a_name_that_a_player_gave_does_not() {
    let pack = with_german(json!({ "enemies.mutant.name": { "text": "Wandler" } }));
    let mut session = session(&pack.to_string(), 1);
    let enemy = session.game().board[0];
    session.play(&Command::Hit { enemy, damage: 1 }).unwrap();
    session.play(&Command::Rename { figure: enemy, name: "Gus".to_owned() }).unwrap();
    session.translate(|rules| rules.translated(&["de".to_owned()], None));
    let log = format!("{:?}", words::log(&session, 9));
    assert!(log.contains("Wandler 1 is now called Gus.") && !log.contains("Mutant"), "{log}");

    session.translate(|rules| Arc::clone(rules).translated(&["en".to_owned()], None));
    assert!(!format!("{:?}", words::log(&session, 9)).contains("Wandler"));
}
