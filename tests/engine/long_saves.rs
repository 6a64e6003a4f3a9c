//! Saves that are long enough to have a checkpoint.

use std::hash::Hasher;
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use engine::Session;
use engine::save::{self, MemoryStore, Opened, SavedGame, Store};
use proptest::prelude::*;
use serde_json::Value;

use crate::monkey::*;
use crate::properties::{choices, config, mangle};
use crate::table::*;

const ID: &str = "0000000000000001";

/// A set-up and then one-tap rounds, each written as it is played.
fn game(steps: usize, stores: &[&dyn Store]) -> SavedGame {
    let mut game = SavedGame::new(1, "Game".to_owned(), session(STARTER, 1));
    (1..steps).for_each(|_| round(&mut game, stores));
    game
}

fn round(game: &mut SavedGame, stores: &[&dyn Store]) {
    game.session.options.one_tap = true;
    game.session.play(&ROLL).unwrap();
    game.write(stores, 0);
}

fn open(store: &MemoryStore) -> Opened {
    save::open(&[store], ID).unwrap()
}

fn chunk(index: usize) -> String {
    format!("steps:{ID}:{index}:")
}

fn key(store: &MemoryStore, start: &str) -> String {
    store.keys().into_iter().find(|key| key.starts_with(start)).unwrap()
}

fn undo_all(session: &mut Session) -> usize {
    while session.undo() {}
    session.done()
}

/// Edits a piece's JSON and mends every hash that depends on it, as anyone could who has read
/// `docs/reference/saves.md`.
pub fn forge(store: &MemoryStore, start: &str, change: impl FnOnce(&mut Value)) {
    let key = key(store, start);
    let text = store.get(&key).unwrap();
    let (after, body) = text.split_once('\n').unwrap();
    let plain = URL_SAFE_NO_PAD.decode(body).map_or(body.as_bytes().to_vec(), |packed| {
        lz4_flex::decompress_size_prepended(&packed).unwrap()
    });
    let mut value: Value = serde_json::from_slice(&plain).unwrap();
    change(&mut value);
    replace(store, &key, &format!("{after}\n{value}"));
}

fn replace(store: &MemoryStore, key: &str, text: &str) {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    let (old, new) = (&key[key.len() - 16..], format!("{:016x}", hasher.finish()));
    store.remove(key);
    store.set(&key.replace(old, &new), text);
    for other in store.keys() {
        match store.get(&other) {
            Some(head) if other.starts_with("game:") => {
                _ = store.set(&other, &head.replace(old, &new))
            }
            Some(next) if next.starts_with(old) && old != new => {
                replace(store, &other, &next.replacen(old, &new, 1));
            }
            _ => {}
        }
    }
}

#[test]
fn the_head_does_not_grow_and_no_old_piece_is_left_behind() {
    let sizes = [110, 990].map(|steps| {
        let store = MemoryStore::default();
        game(steps, &[&store]);
        // The pack, the head, the checkpoint and the chunks.
        assert_eq!(store.keys().len(), 3 + steps.div_ceil(16));
        store.get(&key(&store, "game:")).unwrap().len()
    });
    assert!(sizes[1] <= sizes[0] + 1, "{sizes:?}");
}

#[test]
fn undo_and_redo_go_through_every_state_with_a_reload_at_each() {
    let store = MemoryStore::default();
    let mut live = game(140, &[&store]).session;
    for go in [Session::undo, Session::redo] {
        while go(&mut live) {
            let Opened { mut game, recovered_from } = open(&store);
            assert!(go(&mut game.session) && recovered_from.is_none());
            assert_eq!(game.session.game(), live.game());
            assert_eq!(game.session.to_undo(), live.to_undo());
            game.write(&[&store], 0);
        }
    }
    assert_eq!(open(&store).game.session.steps(), live.steps());
}

#[test]
fn undo_goes_back_further_than_the_copies_that_a_session_keeps() {
    let store = MemoryStore::default();
    let mut game = game(1, &[&store]);
    let mut states = Vec::new();
    for _ in 0..900 {
        states.push(game.session.game().clone());
        round(&mut game, &[&store]);
    }
    let mut session = open(&store).game.session;
    for state in states.iter().rev() {
        assert!(session.undo());
        assert_eq!(session.game(), state);
    }
}

#[test]
fn another_past_replaces_the_checkpoint_even_with_no_write_between() {
    let store = MemoryStore::default();
    game(110, &[&store]);
    let mut game = open(&store).game;
    (0..60).for_each(|_| _ = game.session.undo());
    game.session.options.one_tap = true;
    let other = engine::Command::Roll { slot: Some(0) };
    (0..60).for_each(|_| game.session.play(&other).unwrap());
    game.write(&[&store], 0);
    let opened = open(&store);
    assert_eq!((opened.game.session.steps(), opened.recovered_from), (game.session.steps(), None));
    assert_eq!(store.keys().len(), 3 + 7);
}

#[test]
fn old_steps_are_not_read_until_wanted_and_a_fault_in_them_stops_only_undo_and_the_log() {
    let store = MemoryStore::default();
    let live = game(110, &[&store]).session;
    forge(&store, &chunk(1), |steps| steps[3]["events"] = serde_json::json!(["attack_rezumed"]));
    let mut game = open(&store).game;
    assert_eq!(words::log(&game.session, 10), words::log(&live, 10));
    assert_eq!(words::report(&game.session), words::report(&live));
    assert_eq!((game.session.game(), game.session.damage()), (live.game(), None));

    assert_eq!(undo_all(&mut game.session), 65);
    assert!(
        words::Problem::from(game.session.damage().unwrap())
            .to_string()
            .starts_with("steps from 17")
    );
    round(&mut game, &[&store]);
    assert_eq!(open(&store).game.session.game(), game.session.game());
    assert!(save::backup(&[&store], Some(ID)).contains("attack_rezumed"));
}

#[test]
fn old_steps_that_lead_elsewhere_than_the_checkpoint_are_not_believed() {
    let store = MemoryStore::default();
    game(110, &[&store]);
    forge(&store, "checkpoint:", |it| it["game"]["figures"][0]["name"] = "Impostor".into());
    let mut session = open(&store).game.session;
    assert_eq!(undo_all(&mut session), 65);
    assert_eq!(
        words::Problem::from(session.damage().unwrap()).to_string(),
        "steps: they lead to another position"
    );
}

#[test]
fn a_game_outlives_the_loss_of_old_steps_and_keeps_what_is_left_of_them() {
    let store = MemoryStore::default();
    let live = game(110, &[&store]).session;
    let (backup, key) = (save::backup(&[&store], None), key(&store, &chunk(2)));
    let whole = store.get(&key).unwrap();
    store.set(&key, "cut");
    let mut game = open(&store).game;
    assert_eq!(game.session.game(), live.game());
    let damage = words::Problem::from(game.session.damage().unwrap()).to_string();
    assert_eq!(damage, "steps from 33: this part was cut short or changed");
    assert_eq!(save::import(&backup, &[&store], &mut || 9).unwrap().games.len(), 1);

    assert_eq!(undo_all(&mut game.session), 65);
    (0..120).for_each(|_| round(&mut game, &[&store]));
    assert_eq!(store.get(&key).unwrap(), "cut");
    store.set(&key, &whole);
    assert_eq!(undo_all(&mut open(&store).game.session), 1);
}

#[test]
fn damage_after_the_checkpoint_is_refused_and_left_as_it_is() {
    let store = MemoryStore::default();
    game(110, &[&store]);
    store.remove(&key(&store, &chunk(4)));
    let before = store.clone();
    let why = words::unreadable(&save::open(&[&store], ID).unwrap_err());
    assert_eq!(why, "It is damaged (steps from 65: this part is missing).");
    assert_eq!(store, before);
}

#[test]
fn old_steps_are_mended_from_the_other_store() {
    let (local, mirror) = (MemoryStore::default(), MemoryStore::default());
    game(110, &[&local, &mirror]);
    local.set(&key(&local, &chunk(1)), "the damaged text");
    let mut opened = save::open(&[&local, &mirror], ID).unwrap();
    assert!(opened.recovered_from.is_some());
    round(&mut opened.game, &[&local, &mirror]);
    assert_eq!(undo_all(&mut open(&local).game.session), 1);
    assert!(save::backup(&[&local], Some(ID)).contains("the damaged text"));
}

#[test]
fn a_damaged_checkpoint_is_set_aside_and_made_again_from_the_steps() {
    let store = MemoryStore::default();
    let live = game(110, &[&store]).session;
    store.set(&key(&store, "checkpoint:"), "the damaged text");
    let mut opened = open(&store);
    let damage = words::Problem::from(opened.recovered_from.unwrap()).to_string();
    assert_eq!(damage, "its checkpoint: this part was cut short or changed");
    assert_eq!(opened.game.session.steps(), live.steps());
    round(&mut opened.game, &[&store]);
    assert_eq!(open(&store).recovered_from, None);
    assert!(save::backup(&[&store], Some(ID)).contains("the damaged text"));
}

#[test]
fn a_backup_carries_the_whole_history_and_a_deletion_leaves_only_the_mark() {
    let (here, there) = (MemoryStore::default(), MemoryStore::default());
    let live = game(110, &[&here]).session;
    let mut imported = save::import(&save::backup(&[&here], Some(ID)), &[], &mut || 1).unwrap();
    imported.games[0].write(&[&there], 0);
    assert_eq!(open(&there).game.session.steps(), live.steps());
    save::delete(&[&there], ID);
    assert_eq!(there.keys(), [format!("game:{ID}")]);
}

/// Games of random taps with a checkpoint, as keys and texts.
static LONG_GAMES: LazyLock<Vec<Vec<(String, String)>>> = LazyLock::new(|| {
    let pieces = |seed: usize| {
        let (store, mut game) =
            (MemoryStore::default(), SavedGame::new(1, "Game".to_owned(), any_game(seed as u64)));
        let mut at = seed;
        while !store.keys().iter().any(|key| key.starts_with("checkpoint:")) {
            at = (at * 1_103 + 12_347) % 1_000_003;
            tap(&mut game.session, ((at % usize::from(KINDS)) as u8, at % 59, at % 53, at % 47));
            game.write(&[&store], 0);
        }
        store.keys().into_iter().map(|key| (key.clone(), store.get(&key).unwrap())).collect()
    };
    (0..6).map(pieces).collect()
});

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn any_edit_of_a_long_save_is_refused_or_plays_and_undoes(choices in choices(), after in taps(20)) {
        let store = MemoryStore::default();
        LONG_GAMES[choices[0] % 6].iter().for_each(|(key, text)| _ = store.set(key, text));
        match choices[1] % 3 {
            0 => forge(&store, &chunk(choices[2] % 5), |steps| mangle(steps, &choices[3..])),
            1 => forge(&store, "checkpoint:", |snapshot| mangle(snapshot, &choices[3..])),
            _ => {
                let key = key(&store, "game:");
                let mut head: Value = serde_json::from_str(&store.get(&key).unwrap()).unwrap();
                mangle(&mut head, &choices[3..]);
                store.set(&key, &head.to_string());
            }
        }
        if let Ok(Opened { mut game, .. }) = save::open(&[&store], ID) {
            for next in after {
                tap(&mut game.session, next);
                game.write(&[&store], 0);
            }
            look_at(&game.session);
            words::log(&game.session, usize::MAX);
            undo_all(&mut game.session);
            look_at(&game.session);
            game.write(&[&store], 0);
            prop_assert_eq!(open(&store).game.session.game().clone(), game.session.game().clone());
        }
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn a_long_game_that_is_reloaded_at_every_tap_equals_the_live_one(seed: u64, taps in taps(1_500)) {
        let store = MemoryStore::default();
        let mut live = any_game(seed);
        SavedGame::new(1, "Game".to_owned(), live.clone()).write(&[&store], 0);
        for next in taps {
            let Opened { mut game, recovered_from } = open(&store);
            game.session.options = live.options;
            tap(&mut game.session, next);
            tap(&mut live, next);
            prop_assert_eq!((game.session.game(), recovered_from), (live.game(), None));
            prop_assert_eq!(words::report(&game.session), words::report(&live));
            game.write(&[&store], 0);
        }
        let loaded = open(&store).game.session;
        prop_assert_eq!(loaded.steps(), live.steps());
    }
}
