//! What holds after any run of taps, on any settings, and for any mangled file.

use std::sync::Arc;

use engine::chance::{Chance, Dice, Stream, Weights};
use engine::game::Pile;
use engine::pack::Id;
use engine::rules;
use engine::save::{self, MemoryStore, SavedGame};
use engine::{Rules, Session};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::long_saves::forge;
use crate::monkey::*;
use crate::random_packs::random_pack;
use crate::table::*;

/// Replaces one value somewhere inside `value`, mostly a number by another number.
pub fn mangle(value: &mut Value, choices: &[usize]) {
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

pub fn choices() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..100_000usize, 12)
}

pub fn config(cases: u32) -> Config {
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
            loaded.options = live.session.options;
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
            if !matches!(played, Err(engine::Refusal::Loop { .. })) {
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
        let mut pack: Value = match choices[11] % 3 {
            0 => serde_json::from_str(STARTER).unwrap(),
            1 => random_pack(choices[10] as u64),
            _ => harsh_pack(),
        };
        mangle(&mut pack, &choices);
        match Rules::read(&pack.to_string()) {
            Err(problems) => prop_assert!(!words::Problem::from(&problems[0]).cause.is_empty()),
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

        forge(&store, "steps:", |steps| {
            let step = choices[0] % steps.as_array().unwrap().len();
            mangle(&mut steps[step]["events"], &choices[1..]);
        });

        match save::open(&[&store], game.id()) {
            Err(why) => prop_assert!(!words::unreadable(&why).contains("this part"), "{why:?}"),
            Ok(mut opened) => for next in after {
                look_at(&opened.game.session);
                tap(&mut opened.game.session, next);
            },
        }
    }
}

#[test]
fn the_taps_reach_every_event_of_the_heroes_side() {
    let mut seen = String::new();
    let mut luck = Dice::new(47);
    let mut pick = |outcomes| luck.pick(Stream::Die, Weights::Even(outcomes));
    for seed in (1..120).step_by(2) {
        let mut session = any_game(seed);
        (0..200).for_each(|_| {
            tap(&mut session, (pick(KINDS.into()) as u8, pick(60), pick(60), pick(60)))
        });
        seen.extend(session.events_backward().map(|event| format!("{event:?}")));
    }
    let wanted = "TableRolled OptionChosen AbilityUsed AbilityFailed TestRolled KnowledgeSet \
        HeroRested ItemUsed ItemGained ItemLost ChargesSet EncounterStarted EncounterDropped \
        EncounterEnded Training Experience Quick RefereeSet TurnSpent Overruled";
    for name in wanted.split(' ') {
        assert!(seen.contains(name), "no tap led to {name}");
    }
}

#[test]
fn the_taps_reach_every_event_of_a_story() {
    let mut seen = String::new();
    let mut luck = Dice::new(47);
    let mut pick = |outcomes| luck.pick(Stream::Die, Weights::Even(outcomes));
    for seed in 0..40 {
        let mut session = session(&random_pack(seed).to_string(), seed);
        for _ in 0..200 {
            tap(&mut session, (pick(KINDS.into()) as u8, pick(60), pick(60), pick(60)));
            look_at(&session);
        }
        seen.extend(session.events_backward().map(|event| format!("{event:?}")));
        // Every step must pass the checks of a save.
        let steps = session.steps().into_iter().cloned().collect();
        let rules = Arc::new(Rules::read(session.rules().text()).unwrap());
        assert_eq!(
            Session::restore(rules, seed, steps, session.done()).unwrap().game(),
            session.game()
        );
    }
    let wanted = "DifficultySet CounterChanged PassageTold OptionTaken QuestionAnswered \
        TableShuffled Lose( NextScene";
    for name in wanted.split(' ') {
        assert!(seen.contains(name), "no tap led to {name}");
    }
}
