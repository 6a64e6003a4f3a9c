//! From format 1 to format 2. `formats.rs` proves that each released file opens.

use std::collections::BTreeMap;

use design::link::{self, LinkError, LinkPayload};
use engine::save::{self, MemoryStore, SavedGame, Store, Unreadable, Written};
use engine::session::{Step, StepName};
use engine::{Command, Rules, Session};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::formats::{fixture, released_store};
use crate::monkey::{any_game, tap, taps};
use crate::properties::config;
use crate::saves::Filling;

fn open(store: &dyn Store) -> SavedGame {
    let opened = save::open(&[store], &store.get("last").unwrap()).unwrap();
    assert_eq!(opened.recovered_from, None);
    opened.game
}

fn stored_format(store: &dyn Store, game: &SavedGame) -> Value {
    let head = store.get(&format!("game:{}", game.id())).unwrap();
    serde_json::from_str::<Value>(&head).unwrap()["format"].take()
}

/// Everything in `store` but the heads of games.
fn pieces(store: &dyn Store) -> BTreeMap<String, Option<String>> {
    let keys = store.keys().into_iter().filter(|key| !key.starts_with("game:"));
    keys.map(|key| (key.clone(), store.get(&key))).collect()
}

fn step_names(session: &Session) -> Vec<String> {
    session.steps().iter().map(|step| words::step_name(session.rules(), step)).collect()
}

fn play_on(session: &mut Session) {
    session.options.one_tap = true;
    let commands = [Command::ResolveAll, Command::Roll { slot: None }, Command::Restart];
    assert!(commands.iter().any(|command| session.play(command).is_ok()));
}

#[test]
fn a_released_save_stays_in_format_1_until_its_next_step() {
    let store = released_store();
    let mut game = open(&store);
    game.rename("Renamed".to_owned());
    assert_eq!(game.write(&[&store], 0), Written::Everywhere);
    assert_eq!(
        (stored_format(&store, &game), pieces(&store)),
        (json!(1), pieces(&released_store()))
    );

    play_on(&mut game.session);
    game.write(&[&store], 0);
    assert_eq!(stored_format(&store, &game), json!(2));
}

#[test]
fn a_released_save_plays_on_with_old_and_new_steps_side_by_side() {
    let store = released_store();
    let mut live = open(&store).session;
    let (old_names, old_pieces) = (step_names(&live), pieces(&store));
    assert_eq!(old_names[..2], ["Set-up", "Roll for round 1"]);

    // Far enough for the checkpoint to move past the chunk that holds both kinds of step.
    for _ in 0..12 {
        let mut game = open(&store);
        for _ in 0..15 {
            play_on(&mut game.session);
            play_on(&mut live);
            game.write(&[&store], 0);
        }
    }
    let mut session = open(&store).session;
    assert_eq!((session.game(), session.steps()), (live.game(), live.steps()));
    assert_eq!(step_names(&session)[..old_names.len()], old_names);
    let as_text = session.steps().into_iter().filter(|step| matches!(step.name, StepName::Text(_)));
    assert_eq!(as_text.count(), old_names.len());

    // Only the checkpoint and the chunk that was not full have been replaced.
    let gone = old_pieces.iter().filter(|(key, text)| store.get(key) != **text);
    let kinds: Vec<_> = gone.filter_map(|(key, _)| key.split(':').next()).collect();
    assert_eq!(kinds, ["checkpoint", "steps"]);

    while session.undo() {}
    assert_eq!((session.done(), session.damage()), (1, None));
}

#[test]
fn a_migration_that_is_cut_short_leaves_the_released_save_whole() {
    let released = open(&released_store()).session;
    for room in 0.. {
        let mut store = Filling::default();
        store.inner = released_store();
        let mut game = open(&store);
        (0..80).for_each(|_| play_on(&mut game.session));
        store.room.set(Some(room));
        let written = game.write(&[&store], 0);

        let (format, stored) = (stored_format(&store, &game), open(&store).session);
        if written == Written::Everywhere {
            assert!(room > 2, "the write has new chunks, a checkpoint and a head");
            assert_eq!((format, stored.steps()), (json!(2), game.session.steps()));
            return;
        }
        assert_eq!((format, stored.steps()), (json!(1), released.steps()));
        assert_eq!(pieces(&store), pieces(&released_store()));
    }
}

#[test]
fn a_released_backup_is_known_again_once_it_has_been_imported() {
    let (store, mut ids) = (MemoryStore::default(), 1..);
    let mut import =
        || save::import(&fixture("backup.json"), &[&store], &mut || ids.next().unwrap()).unwrap();
    for mut game in import().games {
        game.write(&[&store], 0);
    }
    let again = import();
    assert_eq!((again.games.len(), again.already_here), (0, 4));
}

#[test]
fn a_backup_has_format_2_and_holds_games_of_either_format() {
    let store = released_store();
    let old = open(&store);
    let mut new = SavedGame::new(1, "New".to_owned(), any_game(1));
    new.write(&[&store], 0);
    assert_eq!([stored_format(&store, &old), stored_format(&store, &new)], [1, 2]);

    let backup = save::backup(&[&store], None);
    let games = save::import(&backup, &[], &mut || 9).unwrap().games;
    let steps: Vec<_> = games.iter().map(|game| game.session.steps()).collect();
    assert_eq!(steps, [old.session.steps(), new.session.steps()]);

    let newer = backup.replacen(r#""format":2"#, r#""format":3"#, 1);
    assert_eq!(save::import(&newer, &[], &mut || 9).unwrap_err(), Unreadable::Newer);
}

#[test]
fn a_pack_has_format_1_or_2_and_keeps_its_text() {
    let with_format = |format: i32| {
        let mut pack: Value = serde_json::from_str(&fixture("pack.json")).unwrap();
        pack["format"] = json!(format);
        pack.to_string()
    };
    for text in [1, 2].map(with_format) {
        assert_eq!(Rules::read(&text).unwrap().text(), text);
    }
    for text in [0, 3].map(with_format) {
        assert_eq!(Rules::read(&text).unwrap_err().len(), 1);
    }
}

#[test]
fn a_released_game_is_handed_over_in_a_link_of_format_2() {
    let session = open(&released_store()).session;
    let game = session.game().clone();
    let link =
        link::write(&LinkPayload::Game { name: "Old".to_owned(), session: Box::new(session) }, "");
    assert!(link.starts_with("#/open/2."));
    let Ok(LinkPayload::Game { session, .. }) = link::read(&link, "") else { panic!("no game") };
    assert_eq!(*session.game(), game);

    let fault = |version| link::read(&link.replacen("/2.", version, 1), "").unwrap_err();
    assert_eq!([fault("/0."), fault("/3.")], [LinkError::Changed, LinkError::Newer]);
}

#[test]
fn a_step_is_written_back_as_it_was_read() {
    let cases = [
        (r#"{"name":"Roll for round 3","events":[],"luck":[]}"#, "Roll for round 3"),
        // A cue of format 1 may have the name of an action.
        (r#"{"name":"set_up","events":[],"luck":[]}"#, "set_up"),
        (r#"{"action":"set_up","events":[],"luck":[]}"#, "Set-up"),
        (r#"{"action":{"roll":3},"events":[],"luck":[]}"#, "Roll for round 3"),
    ];
    let rules = Rules::read(&fixture("pack.json")).unwrap();
    for (text, name) in cases {
        let step: Step = serde_json::from_str(text).unwrap();
        assert_eq!(serde_json::to_string(&step).unwrap(), text);
        assert_eq!(words::step_name(&rules, &step), name);
    }
    assert!(serde_json::from_str::<Step>(r#"{"events":[],"luck":[]}"#).is_err());
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn every_new_step_is_named_by_a_fact(seed: u64, taps in taps(120)) {
        let mut session = any_game(seed);
        taps.into_iter().for_each(|next| tap(&mut session, next));
        for step in session.steps() {
            prop_assert!(!matches!(step.name, StepName::Text(_)));
            prop_assert!(!words::step_name(session.rules(), step).is_empty());
        }
    }
}
