use std::cell::Cell;

use engine::pack::Outcome;
use engine::save::{self, MemoryStore, SavedGame, Store, Unreadable, Written};
use engine::{Command, Rules, Session};

use crate::table::*;

/// A store that takes so many more writes.
#[derive(Default)]
pub struct Filling {
    pub inner: MemoryStore,
    pub room: Cell<Option<usize>>,
    written: Cell<usize>,
}

impl Store for Filling {
    fn get(&self, key: &str) -> Option<String> {
        self.inner.get(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.written.set(self.written.get() + text.len());
        let room = self.room.replace(self.room.get().map(|room| room.saturating_sub(1)));
        room != Some(0) && self.inner.set(key, text)
    }

    fn remove(&self, key: &str) {
        self.inner.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.inner.keys()
    }
}

fn game(id: u64, rounds: usize, stores: &[&dyn Store]) -> SavedGame {
    let mut game = SavedGame::new(id, format!("Game {id}"), session(STARTER, id));
    game.write(stores, 0);
    (0..rounds).for_each(|_| _ = round(&mut game, stores));
    game
}

fn round(game: &mut SavedGame, stores: &[&dyn Store]) -> Written {
    game.session.options.one_tap = true;
    game.session.play(&ROLL).unwrap();
    game.write(stores, game.session.game().round as u32)
}

fn stored_round(stores: &[&dyn Store], game: &SavedGame) -> i32 {
    save::open(stores, game.id()).unwrap().game.session.game().round
}

fn edit(store: &MemoryStore, kind: &str, change: impl Fn(String) -> String) {
    let key = store.keys().into_iter().find(|key| key.starts_with(kind)).unwrap();
    store.set(&key, &change(store.get(&key).unwrap()));
}

fn cut(text: String) -> String {
    text.chars().take(40).collect()
}

#[test]
fn games_share_one_copy_of_their_pack_and_are_listed_last_played_first() {
    let store = MemoryStore::default();
    game(1, 1, &[&store]);
    game(2, 40, &[&store]);
    let listed: Vec<_> = save::list(&[&store]).into_iter().map(|it| (it.name, it.round)).collect();
    assert_eq!(listed, [("Game 2".to_owned(), 41), ("Game 1".to_owned(), 2)]);
    // One pack, two heads, and one and three chunks: no old piece is left behind.
    assert_eq!(store.keys().len(), 7);
}

#[test]
fn the_list_names_the_scene_that_a_game_has_reached() {
    let store = MemoryStore::default();
    let mut game = game(1, 0, &[&store]);
    let listed = |game: &mut SavedGame| {
        game.write(&[&store], 0);
        save::list(&[&store]).remove(0).scene
    };
    assert_eq!(listed(&mut game), "The Cargo Deck");
    game.session.play(&Command::EndScene { outcome: Outcome::Won }).unwrap();
    game.session.play(&Command::NextScene).unwrap();
    assert_eq!(listed(&mut game), "The Sealed Doors");

    let free = Session::start(Rules::read(STARTER).unwrap().into(), None, 1).unwrap();
    SavedGame::new(2, "Free".to_owned(), free).write(&[&store], 1);
    assert_eq!(save::list(&[&store])[0].scene, "");
}

#[test]
fn a_tap_late_in_a_long_game_writes_only_its_chunk_and_the_head() {
    let store = Filling::default();
    let mut game = game(1, 320, &[&store]);
    store.written.set(0);
    round(&mut game, &[&store]);
    assert!(store.written.get() < 8_000, "{}", store.written.get());
}

#[test]
fn a_write_that_fails_at_any_point_leaves_the_last_game_whole_and_is_made_up_later() {
    for room in 0..2 {
        let store = Filling::default();
        let mut game = game(1, 14, &[&store]);
        let keys = store.keys().len();
        store.room.set(Some(room));
        for _ in 0..4 {
            assert_eq!(round(&mut game, &[&store]), Written::Nowhere);
        }
        assert_eq!((stored_round(&[&store], &game), store.keys().len()), (15, keys));
        store.room.set(None);
        assert_eq!(round(&mut game, &[&store]), Written::Everywhere);
        assert_eq!(stored_round(&[&store], &game), 20);
    }
}

#[test]
fn a_write_that_is_cut_while_the_checkpoint_moves_leaves_a_whole_game() {
    // The 160th step moves it: a chunk, the checkpoint and the head are written.
    for room in 0..=3 {
        let store = Filling::default();
        let mut game = game(1, 158, &[&store]);
        let checkpoint = || store.keys().into_iter().find(|key| key.starts_with("checkpoint:"));
        let (before, keys) = (checkpoint(), store.keys().len());
        store.room.set(Some(room));
        let is_written = round(&mut game, &[&store]) == Written::Everywhere;
        let opened = save::open(&[&store], game.id()).unwrap();
        assert_eq!((is_written, checkpoint() != before), (room == 3, room == 3));
        assert_eq!(opened.game.session.steps().len(), 159 + usize::from(is_written));
        assert_eq!((opened.recovered_from, store.keys().len()), (None, keys));
    }
}

#[test]
fn the_highest_whole_revision_is_opened() {
    let (local, mirror) = (Filling::default(), MemoryStore::default());
    let mut game = game(1, 2, &[&local, &mirror]);
    local.room.set(Some(0));
    assert_eq!(round(&mut game, &[&local, &mirror]), Written::Partly);
    assert_eq!(stored_round(&[&local, &mirror], &game), 4);
    edit(&mirror, "steps:", cut);
    let mut opened = save::open(&[&local, &mirror], game.id()).unwrap();
    assert_eq!((opened.game.session.game().round, opened.recovered_from.is_some()), (3, true));
    assert_eq!(round(&mut opened.game, &[&local, &mirror]), Written::Partly);
}

#[test]
fn a_damaged_copy_is_set_aside_before_a_whole_one_replaces_it() {
    for kind in ["game:", "steps:", "pack:"] {
        let (local, mirror) = (MemoryStore::default(), MemoryStore::default());
        let game = game(1, 20, &[&local, &mirror]);
        edit(&local, kind, |_| "the damaged text".to_owned());
        let mut opened = save::open(&[&local, &mirror], game.id()).unwrap();
        assert!(opened.recovered_from.is_some());
        round(&mut opened.game, &[&local, &mirror]);
        assert_eq!(stored_round(&[&local], &game), 22);
        assert!(save::backup(&[&local, &mirror], Some(game.id())).contains("the damaged text"));
    }
}

#[test]
fn a_damaged_save_says_where_and_is_left_as_it_is() {
    for (kind, message) in [
        ("game:", "It is damaged (line 1 column 40: the text ends too soon)."),
        ("steps:", "It is damaged (steps from 1: this part was cut short or changed)."),
        ("pack:", "It is damaged (its pack: this part was cut short or changed)."),
    ] {
        let store = MemoryStore::default();
        let game = game(1, 2, &[&store]);
        edit(&store, kind, cut);
        let before = store.clone();
        assert_eq!(words::unreadable(&save::open(&[&store], game.id()).unwrap_err()), message);
        assert_eq!(store, before);
    }
}

#[test]
fn a_newer_save_is_neither_opened_nor_overwritten_even_with_an_older_copy_at_hand() {
    let (local, mirror) = (MemoryStore::default(), MemoryStore::default());
    let mut game = game(1, 2, &[&local, &mirror]);
    edit(&local, "game:", |_| r#"{"format":3,"anything":[]}"#.to_owned());
    let before = local.clone();
    assert_eq!(save::open(&[&local, &mirror], game.id()).unwrap_err(), Unreadable::Newer);
    assert_eq!(round(&mut game, &[&local, &mirror]), Written::Overtaken);
    assert_eq!(local, before);
}

#[test]
fn a_tab_that_has_fallen_behind_writes_nothing() {
    let store = MemoryStore::default();
    let mut first = game(1, 1, &[&store]);
    let mut second = save::open(&[&store], first.id()).unwrap().game;
    round(&mut second, &[&store]);
    let before = store.clone();
    assert_eq!(round(&mut first, &[&store]), Written::Overtaken);
    assert_eq!(store, before);
}

#[test]
fn a_copy_that_missed_a_deletion_does_not_revive_the_game() {
    let (local, mirror) = (MemoryStore::default(), MemoryStore::default());
    let game = game(1, 2, &[&local, &mirror]);
    save::delete(&[&local], game.id());
    assert_eq!(save::list(&[&local, &mirror]), []);
}

#[test]
fn a_pack_is_deleted_with_the_last_game_that_uses_it() {
    let store = MemoryStore::default();
    let (first, second) = (game(1, 0, &[&store]), game(2, 0, &[&store]));
    save::delete(&[&store], first.id());
    assert_eq!(stored_round(&[&store], &second), 1);
    save::delete(&[&store], second.id());
    assert!(store.keys().iter().all(|key| key.starts_with("game:")));
}

#[test]
fn a_backup_holds_one_game_or_all_and_an_import_replaces_none() {
    let store = MemoryStore::default();
    let (mut first, second) = (game(1, 20, &[&store]), game(2, 3, &[&store]));
    let (one, all) = (save::backup(&[&store], Some(second.id())), save::backup(&[&store], None));
    assert!(
        save::is_backup(&one) && save::is_backup(&cut(all.clone())) && !save::is_backup(STARTER)
    );
    assert_eq!(
        save::import(&one, &[], &mut || 7).unwrap().games[0].session.steps(),
        second.session.steps()
    );

    round(&mut first, &[&store]);
    let mut imported = save::import(&all, &[&store], &mut || 9).unwrap();
    assert_eq!((imported.games.len(), imported.already_here), (1, 1));
    imported.games[0].write(&[&store], 0);
    assert_eq!(
        (stored_round(&[&store], &first), stored_round(&[&store], &imported.games[0])),
        (22, 21)
    );
}

#[test]
fn an_import_names_the_games_it_cannot_read_and_brings_the_rest() {
    let store = MemoryStore::default();
    game(1, 1, &[&store]);
    game(2, 1, &[&store]);
    edit(&store, "steps:0000000000000001", cut);
    let imported = save::import(&save::backup(&[&store], None), &[], &mut || 9).unwrap();
    assert_eq!((imported.games[0].name(), imported.unreadable[0].0.as_str()), ("Game 2", "Game 1"));
    assert_eq!(save::import(r#"{"format":3}"#, &[], &mut || 9).unwrap_err(), Unreadable::Newer);
}
