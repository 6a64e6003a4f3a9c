//! What a result says about the game that was played.

use std::sync::Arc;

use design::link::{self, LinkPayload};
use design::playtest::{EndedBy, Playtest, Versions, wording};
use engine::game::{Stat, Tracking};
use engine::pack::{Id, Outcome};
use engine::save::{self, MemoryStore, OwnPack, SavedGame};
use engine::session::Overrules;
use engine::{Command, Rules};
use serde_json::{Value, json};

use super::{Evening, LIGHTHOUSE, SENT};
use crate::kit::edited;
use crate::table::{FANTASY, STARTER, find};

fn options(result: &Playtest) -> Vec<&str> {
    result.choices.iter().map(|choice| choice.option.id.as_str()).collect()
}

/// The same position on another device, where it is saved under `id`.
fn handed_over(evening: &Evening, id: u64) -> Evening {
    let session = Box::new(evening.saved.session.clone());
    let link = link::write(&LinkPayload::Game { name: String::new(), session }, "");
    let Ok(LinkPayload::Game { session, .. }) = link::read(&link, "") else { panic!("no game") };
    let mut saved = SavedGame::new(id, String::new(), *session);
    saved.note_tap(evening.now);
    Evening { saved, now: evening.now }
}

#[test]
fn a_result_tells_the_scene_the_party_the_ending_and_the_choices() {
    let mut evening = Evening::new(1);
    let result = evening.wait(5).knock(2).wait(7).round().wait(2).end(Outcome::Won);
    let facts: Vec<String> =
        wording::facts(&result).into_iter().map(|(term, text)| format!("{term}: {text}")).collect();
    let pack = format!("Pack: The Lighthouse, version {}", &result.version[..6]);
    assert_eq!(
        facts,
        [
            "Scene: The Shore",
            &pack,
            "Party: Knight, Scout",
            "Difficulty: Fair",
            "Outcome: Won in round 2: the players said so",
            "Minutes: 14",
            "Played: With a board",
            "Choices: Walk on (A voice behind the door)",
            "Overrules: None",
            &format!("Game code: {}", &result.game[..6]),
            "Date: 2027-01-31 19:30 UTC",
        ]
    );
    assert!(result.link().len() < 600, "{}", result.link().len());
    assert_eq!(Playtest::of(&evening.undo().saved, SENT.into()), None);
}

#[test]
fn no_name_that_the_players_typed_is_in_it() {
    let mut evening = Evening::new(1);
    let figure = find(evening.saved.session.game(), "Knight");
    let (name, defences) = ("Secret Sam".to_owned(), vec![3]);
    evening.play(Command::Rename { figure, name: "Secret Sue".into() });
    evening.play(Command::AddOwnHero { name, defences, species: None, outfit: Default::default() });
    let result = evening.end(Outcome::Lost);
    assert_eq!(wording::party(&result), "Knight, Scout, a hero of the players’ own");
    assert!(!result.file().contains("Secret"));
    assert_eq!(result.overrules, Overrules::default());
}

#[test]
fn a_night_between_two_taps_is_a_break_and_the_time_after_the_ending_is_not_counted() {
    let mut evening = Evening::new(1);
    evening.wait(20).round().wait(600).round().wait(6).end(Outcome::Lost);
    let result = evening.wait(15).play(Command::SetDifficulty { difficulty: Id::new(0) }).result();
    assert_eq!((result.minutes, result.breaks), (Some(26), 1));
    assert_eq!(result.difficulty.unwrap().id, "fair");

    let store = MemoryStore::default();
    evening.saved.write(&[&store], evening.now);
    evening.saved = save::open(&[&store], evening.saved.id()).unwrap().game;
    assert_eq!(evening.result().minutes, Some(26));
}

#[test]
fn minutes_that_were_not_counted_from_the_start_or_are_mostly_breaks_are_unknown() {
    let mut begun = Evening::new(1);
    begun.wait(5).round();
    let result = handed_over(&begun, 2).wait(5).end(Outcome::Won);
    assert_eq!((result.minutes, result.partial), (None, true));
    let result = handed_over(&Evening::new(1), 2).wait(5).end(Outcome::Won);
    assert_eq!((result.minutes, result.partial), (Some(5), false));

    let mut untimed = Evening::new(1);
    untimed.saved = SavedGame::new(1, String::new(), untimed.saved.session.clone());
    assert_eq!(untimed.wait(5).round().wait(5).end(Outcome::Won).minutes, None);

    for (breaks, minutes) in [(3, Some(5)), (4, None)] {
        let mut evening = Evening::new(1);
        evening.wait(5).round();
        (0..breaks).for_each(|_| _ = evening.wait(21).undo().round());
        assert_eq!(evening.end(Outcome::Won).minutes, minutes);
    }
}

#[test]
fn an_undo_or_playing_on_is_the_same_game_and_a_restart_or_another_scene_is_not() {
    let mut evening = Evening::new(1);
    let lost = evening.knock(2).wait(4).round().end(Outcome::Lost);
    let won = evening.wait(9).undo().wait(3).end(Outcome::Won);
    assert_eq!((&won.game, won.minutes), (&lost.game, Some(7)));
    let played_on = evening.play(Command::PlayOn).end(Outcome::Lost);
    assert_eq!((&played_on.game, played_on.overrules.endings), (&lost.game, 1));

    // The choice was made before the first roll, so the restart keeps it.
    let again = evening.play(Command::Restart).wait(2).end(Outcome::Won);
    assert_eq!((again.restarts, again.minutes, again.overrules.total()), (1, Some(2), 0));
    assert_eq!((options(&again), again.carried_on), (vec!["walk"], false));

    let next = evening.play(Command::NextScene).wait(11).end(Outcome::Won);
    assert_eq!((&*next.scene.id, next.restarts, next.carried_on), ("lamp", 0, true));
    assert_eq!((options(&next), next.minutes), (vec![], Some(11)));
    assert!(lost.game != again.game && again.game != next.game);
    assert_eq!(evening.undo().undo().result(), again);
}

#[test]
fn a_restart_takes_back_the_choices_that_were_made_in_play() {
    let mut evening = Evening::new(1);
    evening.round().knock(2).play(Command::Restart);
    assert_eq!(options(&evening.end(Outcome::Won)), [""; 0]);
}

#[test]
fn two_tables_that_open_one_position_play_two_games() {
    let game = |id| handed_over(&Evening::new(1), id).end(Outcome::Won).game;
    assert_ne!(game(2), game(3));
    assert_ne!(Evening::new(1).end(Outcome::Won).game, Evening::new(2).end(Outcome::Won).game);
}

#[test]
fn with_a_board_a_correction_is_an_overrule_and_the_report_of_a_turn_is_not() {
    let mut evening = Evening::new(1);
    let [crab, knight, scout] =
        ["Crab 1", "Knight", "Scout"].map(|name| find(evening.saved.session.game(), name));
    let health = |figure, to| Command::SetStat { figure, stat: Stat::Health, to };
    evening.play(Command::Track { tracking: Tracking::Map }).play(health(scout, 2)).round();
    evening.play(Command::Hit { enemy: crab, damage: 1 });
    evening.play(Command::Move { figures: vec![knight, scout], to: 2, placed: false });
    evening.play(health(knight, 3)).play(health(knight, 2)).play(health(crab, 1));
    evening.play(Command::SetCounter { counter: Id::new(0), to: 0 });
    evening.play(Command::Peek { deck: Id::new(0) });
    for is_overruled in [false, true] {
        evening.play(Command::SetSlot { enemy: crab, slot: 3, cube: Some(Id::new(0)) }).round();
        let suggested = evening.saved.session.game().waiting.as_ref().unwrap().need.targets()[0];
        let other = if suggested == knight { scout } else { knight };
        evening
            .play(Command::Target { targets: vec![if is_overruled { other } else { suggested }] });
        assert!(evening.saved.session.game().ending.is_none());
        _ = evening.saved.session.play(&Command::SetSlot { enemy: crab, slot: 3, cube: None });
    }
    let Overrules { turns, endings, targets, enemies, party, decks, scene } =
        evening.end(Outcome::Won).overrules;
    assert_eq!([turns, endings, targets, party, decks, scene], [0, 1, 1, 1, 1, 1]);
    assert_eq!(enemies, 5);
}

#[test]
fn without_a_board_the_referees_notes_are_the_overrules() {
    let mut evening = Evening::new(1);
    let crab = find(evening.saved.session.game(), "Crab 1");
    let walk = Command::Move { figures: vec![crab], to: 1, placed: false };
    evening.play(Command::Referee { is_on: true }).play(Command::Overrule(Box::new(walk)));
    let result = evening.play(Command::Hit { enemy: crab, damage: 9 }).result();
    assert_eq!((result.board, result.cause), (false, EndedBy::Goal));
    assert_eq!(result.overrules, Overrules { turns: 1, enemies: 1, ..Overrules::default() });
}

#[test]
fn every_bundled_scene_has_one_version_in_its_pack_its_excerpt_and_a_numbered_copy() {
    for text in [STARTER, FANTASY, LIGHTHOUSE] {
        let rules = Arc::new(Rules::read(text).unwrap());
        let draft = Versions::new(&rules);
        for (scene, _) in Id::each(&rules.scenes) {
            let shared = LinkPayload::scene(&rules, scene);
            let LinkPayload::Pack { rules: alone, scene: Some(at) } = &shared else { panic!() };
            for (text, at) in [(text, scene), (alone.text(), *at)] {
                let mut copy = OwnPack::new(1, text.to_owned());
                copy.make_distinct(&[copy.clone()]);
                for text in [text, &copy.text] {
                    let mut evening = Evening::in_pack(text, at.index(), 1);
                    while let Some(open) = engine::rules::passages::waiting(
                        evening.saved.session.rules(),
                        evening.saved.session.game(),
                    ) {
                        let mut options = (0..6).map(Some).chain([None]);
                        let mut choose =
                            |option| evening.saved.session.play(&Command::Choose { option });
                        assert!(options.any(|option| choose(option).is_ok()), "{:?}", open.passage);
                    }
                    let mut result = evening.end(Outcome::Won);
                    assert_eq!(draft.scene_played_in(&result), Some(scene), "{}", result.pack.id);
                    result.version = "0".repeat(16);
                    assert!(draft.covers(&result), "{}", result.pack.id);
                    result.pack.id = "another".into();
                    assert!(!draft.covers(&result));
                }
            }
        }
    }
}

#[test]
fn a_version_changes_with_the_scenes_rules_and_not_with_words_or_other_scenes() {
    let result = Evening::new(1).end(Outcome::Won);
    let pack: Value = serde_json::from_str(LIGHTHOUSE).unwrap();
    let plays_it = |pack: Value| {
        Versions::new(&Rules::check(&pack).unwrap()).scene_played_in(&result).is_some()
    };
    for (path, value, is_same) in [
        ("scenes/0/story", json!("Wetter."), true),
        ("enemies/0/name", json!("Lobster"), true),
        ("cubes/0/colour", json!("#ff0000"), true),
        ("scenes/1/rounds", json!(3), true),
        ("passages/4/options/0/effects/0/outcome", json!("lost"), true),
        ("scenes/0/rounds", json!(7), false),
        ("roles/0/cards/0/copies", json!(4), false),
        ("heroes/0/health", json!(5), false),
        ("difficulties/2/attack", json!(2), false),
        ("passages/0/options/0/effects/0/by", json!(2), false),
    ] {
        assert_eq!(plays_it(edited(pack.clone(), [(path, value)])), is_same, "{path}");
    }
    let swapped = [("heroes/0/health", json!(3)), ("heroes/1/health", json!(4))];
    assert!(!plays_it(edited(pack.clone(), swapped)));
    let mut sorted = pack;
    sorted.sort_all_objects();
    assert!(plays_it(sorted));
    assert!(plays_it(serde_json::from_str(&LIGHTHOUSE.replace("\"shore\"", "\"beach\"")).unwrap()));
}
