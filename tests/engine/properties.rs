//! What holds after any run of taps, on any settings, and for any mangled file.

use std::hash::Hasher;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use understudy::game::{Pile, Stat, Tracking};
use understudy::pack::{Id, Outcome, link};
use understudy::rules::{self, Habits, forecast};
use understudy::save::{self, MemoryStore, SavedGame, Store};
use understudy::{Command, Rules, Session, narrate};

use crate::table::*;

/// A kind of tap, and three numbers for it to choose by. Many name things that are not there.
type Tap = (u8, usize, usize, usize);

fn taps(most: usize) -> impl Strategy<Value = Vec<Tap>> {
    prop::collection::vec((0..52u8, 0..60usize, 0..60usize, 0..60usize), 1..most)
}

fn command(session: &Session, (kind, a, b, c): Tap) -> Command {
    let figure = Id::new(a % (session.game().figures.len() + 1));
    let deck = Id::new(a % 4);
    let stats = [
        Stat::Health,
        Stat::MaxHealth,
        Stat::TargetRate,
        Stat::Defence(Id::new(c % 3)),
        Stat::Track(Id::new(c % 3)),
    ];
    let (ends, rounds) =
        (link(a as i32 % 8, a as i32 % 8 + b as i32 % 3), (c % 4 < 3).then_some(c as i32 % 4));
    match kind {
        0..=2 if session.game().ending.is_some() => {
            [Command::NextScene, Command::PlayOn, Command::Restart][kind as usize].clone()
        }
        0..=3 => ROLL,
        4 => Command::Roll { slot: Some(a % 5) },
        5 | 6 => Command::ResolveAll,
        7..=9 => Command::Target {
            targets: [a, b].iter().take(c % 3).map(|it| Id::new(it % 5)).collect(),
        },
        10 | 11 => Command::EnterCard { card: (a % 3 > 0).then(|| Id::new(b % 12)) },
        12 | 13 => Command::Answer { attack: a % 2, hit: (b % 3 > 0).then_some(b % 3 == 1) },
        14 => Command::AddEnemy { card: Id::new(a % 9) },
        15 => Command::AddHero { card: Id::new(a % 5) },
        16 => Command::AddOwnHero {
            species: None,
            name: "é".repeat(a % 3),
            defences: vec![b as i32 % 6; 2],
        },
        17 => Command::Remove { figure },
        18 => Command::Rename { figure, name: "名".repeat(b % 3) },
        19 | 20 => Command::SetStat { figure, stat: stats[b % 5], to: c as i32 % 6 - 1 },
        21 => Command::Reorder { enemy: figure, place: b % 8 },
        22 => Command::Skip { enemy: figure, skips: b % 3 > 0 },
        23 => Command::SetSlot {
            enemy: figure,
            slot: b % 5,
            cube: (c % 6 < 5).then(|| Id::new(c % 6)),
        },
        24 => Command::Track {
            tracking: [Tracking::Enemies, Tracking::Heroes, Tracking::Map, Tracking::Map][a % 4],
        },
        25 => Command::Peek { deck },
        26..=28 => {
            Command::MoveCard { deck, from: Pile::ALL[b % 5], at: b / 20, to: Pile::ALL[c % 5] }
        }
        34..=36 => Command::Hit { enemy: figure, damage: b as i32 % 4 },
        37 | 38 => Command::Cue { cue: Id::new(a % (session.rules().cues.len() + 1)) },
        39 => Command::MoveBlocked { enemy: figure },
        40..=44 => Command::Move {
            figures: [figure, Id::new(b % 5)][..c % 3].to_vec(),
            to: b as i32 % 10,
            placed: c % 4 == 0,
        },
        45 => Command::Block { link: ends, rounds },
        46 => Command::Open { link: ends },
        47 | 48 => Command::Give { figure, condition: Id::new(b % 6), rounds },
        49 => Command::Lift { figure, condition: Id::new(b % 6) },
        50 => Command::EndScene { outcome: [Outcome::Won, Outcome::Won, Outcome::Lost][a % 3] },
        51 => Command::Restart,
        _ => Command::Shuffle { deck, with_discards: b % 2 == 0 },
    }
}

fn tap(session: &mut Session, tap: Tap) {
    match tap.0 {
        30 | 31 => _ = session.undo(),
        32 => _ = session.redo(),
        33 => {
            session.habits =
                Habits { one_tap: tap.1.is_multiple_of(2), real_cards: tap.2.is_multiple_of(3) }
        }
        _ => _ = session.play(&command(session, tap)),
    }
}

/// The starter pack, or the small one with tiny decks, a loop and the other settings.
fn any_game(seed: u64) -> Session {
    let mut session = match seed % 2 {
        0 => Session::start(
            Arc::new(Rules::read(STARTER).unwrap()),
            Some(Id::new(seed as usize % 3)),
            seed,
        )
        .unwrap(),
        _ => session(&harsh_pack().to_string(), seed),
    };
    if seed % 5 < 3 {
        session.play(&Command::Track { tracking: Tracking::Map }).unwrap();
    }
    session
}

fn harsh_pack() -> Value {
    let mut pack =
        with_map(&[("mutant rrb.", 2), ("sentry r.rr", 3), ("sentry rrrb", 4), ("robot br.r", 5)]);
    pack["enemies"][0]["default"]["effects"] = json!([{ "do": "move", "toward": "hero", "steps": 2 }, { "do": "block", "rounds": 1 }, { "do": "spawn", "enemy": "mutant" }]);
    pack["roles"][0]["attacks"][0]["hit"] = json!([{ "do": "pull", "steps": 2 }, { "do": "place", "section": 4, "to": "here" }, { "do": "push", "to": "heroes" }]);
    pack["cues"] = json!([
        { "id": "riposte", "name": "Riposte", "when": "hit", "effects": [{ "do": "attack", "attack": "shot" }] },
        { "id": "flee", "name": "Flee", "when": "ally_defeated", "effects": [{ "do": "move", "away": "npc" }] },
        { "id": "trap", "name": "Trap", "when": { "enters": 3 }, "effects": [{ "do": "change", "track": "health", "by": -1 }] },
        { "id": "volley", "name": "Volley", "when": "button", "effects": [{ "do": "raise_cue", "cue": "riposte" }] }
    ]);
    pack["scenes"][0]["win"] = json!([{ "reach": 6 }, "defeat_all", { "last": 6 }]);
    pack["rules"] = json!({ "after_acting": "discard", "when_full": "ignore", "ties": "defender" });
    pack["roles"][0]["attacks"][1]["hit"] = json!([{ "do": "attack", "attack": "hurl" }]);
    pack["roles"][1]["attacks"][0]["area"] = json!(true);
    pack["roles"][1]["attacks"][0]["miss"] =
        json!([{ "do": "change", "track": "health", "by": -1, "to": "enemies" }]);
    pack["heroes"][0]["health"] = json!(1);
    pack["scenes"][0]["npcs"] = json!([{ "npc": "doctor", "section": 3, "vital": true }]);
    pack
}

/// Asks for all that the screens ask for.
fn look_at(session: &Session) {
    let (rules, game) = (session.rules(), session.game());
    let _ = (narrate::log(session, 3), narrate::report(session), narrate::question(session));
    let _ = (
        narrate::news(session),
        narrate::scenes::set_up(rules, game),
        narrate::scenes::summary(session),
    );
    let _ = game.ending.map(|ending| narrate::scenes::ending_cause(rules, game, ending));
    game.board.iter().for_each(|enemy| _ = forecast::actions(rules, game, *enemy));
    if let Some(waiting) = &game.waiting {
        game.party.iter().for_each(|hero| _ = forecast::hit(rules, game, waiting.strike, *hero));
    }
}

/// Replaces one value somewhere inside `value`, mostly a number by another number.
fn mangle(value: &mut Value, choices: &[usize]) {
    let [choice, rest @ ..] = choices else { return };
    let inner = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    let count = inner.len();
    if let Some(inner) = inner.into_iter().nth(choice % count.max(1)).filter(|_| choice % 31 > 0) {
        return mangle(inner, rest);
    }
    let others =
        [json!(null), json!(-1), json!(999_999), json!(4e9), json!(""), json!([]), json!({})];
    *value = others.get(choice % 20).cloned().unwrap_or(json!(choice % 13));
}

fn choices() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..100_000usize, 12)
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(47), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn a_saved_and_reloaded_game_equals_the_live_one(seed: u64, taps in taps(120)) {
        let store = MemoryStore::default();
        let mut live = SavedGame::new(1, "Game".to_owned(), any_game(seed));
        for next in taps {
            live.write(&[&store], 0);
            let mut loaded = save::open(&[&store], live.id()).unwrap().game.session;
            prop_assert_eq!(loaded.game(), live.session.game());
            loaded.habits = live.session.habits;
            tap(&mut loaded, next);
            tap(&mut live.session, next);
            prop_assert_eq!(loaded.steps(), live.session.steps());
            prop_assert_eq!(loaded.to_redo(), live.session.to_redo());
        }
    }

    #[test]
    fn undo_then_redo_changes_nothing(seed: u64, taps in taps(200)) {
        let mut session = any_game(seed);
        for next in taps {
            tap(&mut session, next);
            let (game, steps) = (session.game().clone(), session.steps().len());
            if session.undo() {
                prop_assert!(session.redo());
            }
            prop_assert_eq!((session.game(), session.steps().len()), (&game, steps));
        }
    }

    #[test]
    fn a_refusal_changes_nothing_and_the_check_foretells_it(seed: u64, taps in taps(200)) {
        let mut session = any_game(seed);
        for next in taps {
            let (command, mut tried) = (command(&session, next), session.clone());
            let foretold = rules::check(session.rules(), session.game(), &command);
            let played = tried.play(&command);
            if !matches!(played, Err(understudy::Refusal::Loop { .. })) {
                prop_assert_eq!(&played, &foretold);
            }
            if played.is_err() {
                prop_assert_eq!(tried.game(), session.game());
                prop_assert_eq!((tried.steps(), tried.to_redo()), (session.steps(), session.to_redo()));
            }
            tap(&mut session, next);
        }
    }

    #[test]
    fn no_section_and_no_board_ever_exceeds_its_capacity(seed: u64, taps in taps(300)) {
        let mut session = any_game(seed);
        for next in taps {
            tap(&mut session, next);
            let (rules, game) = (session.rules(), session.game());
            prop_assert!(game.board.len() as i32 <= rules.settings.board_size);
            for section in &game.scene_map(rules).unwrap().sections {
                prop_assert!(game.figures_in(section.number).count() as i32 <= section.capacity);
            }
        }
    }

    #[test]
    fn no_card_is_ever_lost_or_doubled(seed: u64, taps in taps(300)) {
        let mut session = any_game(seed);
        for next in taps {
            tap(&mut session, next);
            look_at(&session);
            for deck in session.rules().decks() {
                let cards = Pile::ALL.map(|pile| &session.game()[deck][pile]).concat();
                for (id, card) in Id::each(&session.rules()[deck].cards) {
                    prop_assert_eq!(cards.iter().filter(|it| **it == id).count(), card.copies as usize);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(config(3_000))]

    #[test]
    fn a_mangled_pack_is_refused_with_a_cause_or_plays(choices in choices(), taps in taps(20)) {
        let mut pack: Value = serde_json::from_str(STARTER).unwrap();
        mangle(&mut pack, &choices);
        match Rules::read(&pack.to_string()) {
            Err(problems) => prop_assert!(!problems[0].cause.is_empty()),
            Ok(rules) => {
                let scene = (!rules.scenes.is_empty()).then_some(Id::new(0));
                let mut session = Session::start(Arc::new(rules), scene, 1).unwrap();
                taps.into_iter().for_each(|next| tap(&mut session, next));
                look_at(&session);
            }
        }
    }

    #[test]
    fn an_edited_save_with_a_mended_hash_is_refused_or_plays(
        seed: u64, before in taps(15), choices in choices(), after in taps(20),
    ) {
        let store = MemoryStore::default();
        let mut game = SavedGame::new(1, "Game".to_owned(), any_game(seed));
        before.into_iter().for_each(|next| tap(&mut game.session, next));
        game.write(&[&store], 0);

        let key = store.keys().into_iter().find(|key| key.starts_with("steps:")).unwrap();
        let mut steps: Value = serde_json::from_str(&store.get(&key).unwrap()).unwrap();
        let step = choices[0] % steps.as_array().unwrap().len();
        mangle(&mut steps[step]["events"], &choices[1..]);
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(steps.to_string().as_bytes());
        let (old, new) = (&key[key.len() - 16..], format!("{:016x}", hasher.finish()));
        store.set(&key.replace(&format!("0:{old}"), &format!("0:{new}")), &steps.to_string());
        let head = format!("game:{}", game.id());
        store.set(&head, &store.get(&head).unwrap().replace(old, &new));

        match save::open(&[&store], game.id()) {
            Err(why) => prop_assert!(!why.to_string().contains("this part"), "{why}"),
            Ok(mut opened) => for next in after {
                look_at(&opened.game.session);
                tap(&mut opened.game.session, next);
            },
        }
    }
}
