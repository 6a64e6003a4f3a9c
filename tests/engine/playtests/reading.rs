//! Results as files and links, each game once, and what a device keeps.

use design::link;
use design::playtest::shelf::{self, MOST_KEPT};
use design::playtest::{self, Added, LARGEST_TEXT, MOST_LINKS, Pile, Playtest, Versions};
use engine::pack::{Id, Outcome};
use engine::save::{MemoryStore, Store};
use engine::{Command, Rules};
use serde_json::{Value, json};

use super::{Evening, LIGHTHOUSE, games, opened};
use crate::kit::edited;
use crate::monkey::look_at;

/// `text` as a result's link or history holds it.
pub fn wrapped(text: &str) -> String {
    link::seal(text, "").strip_prefix(link::PREFIX).unwrap().to_owned()
}

#[track_caller]
fn refusal(text: &str) -> String {
    let reading = playtest::read(text);
    assert_eq!((reading.results, reading.faults.len()), (vec![], 1));
    reading.faults.concat()
}

fn later(result: &Playtest) -> Playtest {
    let mut later = result.clone();
    later.sent = result.sent.replace("19:30", "19:45");
    later
}

#[test]
fn the_files_of_format_2_open_whole() {
    let fixture = |name| std::fs::read_to_string(format!("tests/formats/2/{name}")).unwrap();
    let (file, link) = (opened(&fixture("result.json")), opened(&fixture("result-link.txt")));
    assert_eq!(file.without_history(), link);
    assert_eq!((file.outcome, file.rounds, file.minutes), (Outcome::Won, 2, Some(14)));
    assert_eq!((file.rating, &*file.note), (Some(4), "The tide was tense.\nLe crabe, moins."));
    assert_eq!((&*file.choices[0].option.id, file.overrules.total()), ("walk", 2));

    let mut session = file.replay().unwrap();
    assert_eq!((session.game().round, session.done()), (1, 1));
    while session.redo() {}
    assert_eq!((session.game().round, session.done()), (2, 7));
    // A later release must work out the same version, or old results would lose their draft.
    assert_eq!(Versions::new(session.rules()).of(Id::new(0)), file.version);
}

#[test]
fn a_history_holds_only_its_playthrough_and_leads_to_the_same_table() {
    let mut evening = Evening::new(1);
    evening.round().end(Outcome::Won);
    evening.play(Command::NextScene).round().play(Command::Restart).round().end(Outcome::Lost);
    let mut session = opened(&evening.with_history().file()).replay().unwrap();
    assert_eq!((session.game().scene, session.game().round), (Some(Id::new(2)), 1));
    while session.redo() {
        look_at(&session);
    }
    assert_eq!((session.game(), session.done()), (evening.saved.session.game(), 3));
}

#[test]
fn links_are_found_in_a_chat_and_a_cut_one_is_named_by_its_line() {
    let results = games(2, 4);
    let [one, two, three, four] =
        [0, 1, 2, 3].map(|at| format!("https://example.org/app/{}", results[at].link()));
    let quoted: Vec<&str> =
        two.as_bytes().chunks(30).map(|line| str::from_utf8(line).unwrap()).collect();
    let chat = format!(
        "[19:02] Zoë: we won!! {one}.\n> {}\r\n[19:05] Di:\u{1b} {}\n<a href=\"{}\">an understudy_result</a> 👍",
        quoted.join("\r\n> "),
        &three[..200],
        four.replace('_', "\\_"),
    );
    let reading = playtest::read(&chat);
    assert_eq!(reading.results, [0, 1, 3].map(|at| results[at].clone()));
    assert!(
        reading.faults.concat().starts_with(
            "Link 3, in the line \"[19:05] Di:  https://example.org/app/#/r…\": It was cut short"
        ),
        "{:?}",
        reading.faults
    );
}

#[test]
fn a_file_is_read_as_a_file_although_its_note_has_a_link() {
    let mut results = games(1, 2);
    let link = results[1].link();
    results[0].set_note(&link);
    assert_eq!(opened(&results[0].file()), results[0]);
    assert_eq!(opened(&format!("// From Zoë\n{}", results[0].file())), results[0]);
}

#[test]
fn a_fault_has_its_place_and_its_cause() {
    let good: Value = serde_json::from_str(&games(1, 1)[0].file()).unwrap();
    for (path, value, said) in [
        ("rating", json!(6), "rating: this must be from 1 to 5"),
        ("rounds", json!(-1), "rounds: "),
        ("outcome", json!("wun"), "outcome: "),
        ("game", json!("../x"), "game: this must be 16 hex digits"),
        ("sent", json!("yesterday"), "sent: this must be a time"),
        ("note", json!("é".repeat(1001)), "note: its length is 1001, and the most is 1000"),
        ("scene/name", json!("a".repeat(61)), "scene: its length is 61"),
        ("format", json!(3), "It was made by a newer Understudy."),
    ] {
        let why = refusal(&edited(good.clone(), [(path, value)]).to_string());
        assert!(why.starts_with(said), "{path}: {why}");
    }
    assert!(refusal(&good.to_string()[..100]).starts_with("line 1"));
    assert_eq!(refusal(LIGHTHOUSE), "There is no result in it, and no link to one.");
    assert!(refusal(&link::seal("{}", "")).starts_with("It has a link to a pack"));
}

#[test]
fn past_a_limit_it_is_refused() {
    assert!(refusal(&" ".repeat(LARGEST_TEXT + 1)).ends_with("(4 MB)."));
    let link = games(1, 1)[0].link();
    assert_eq!(playtest::read(&link.repeat(MOST_LINKS)).results.len(), MOST_LINKS);
    assert!(refusal(&link.repeat(MOST_LINKS + 1)).starts_with("It has 1001 links."));
    let bomb = wrapped(&" ".repeat(3_000_000));
    assert!(refusal(&format!("#/result/{bomb}")).ends_with("(100 kB)."));
    let mut result = games(1, 1).remove(0);
    result.history = bomb;
    assert!(playtest::read(&result.file()).faults[0].contains("it holds over 2.9 MB"));
}

#[test]
fn a_history_that_is_damaged_or_of_another_ending_is_left_out_and_the_result_stays() {
    let mut evening = Evening::new(1);
    evening.round().end(Outcome::Lost);
    let (mut cut, mut edited) = (evening.with_history(), evening.with_history());
    cut.history.truncate(500);
    edited.outcome = Outcome::Won;
    for (result, said) in [(cut, "cut short"), (edited, "does not end as the result says")] {
        let reading = playtest::read(&result.file());
        assert_eq!(reading.results, [result.without_history()]);
        assert!(reading.faults[0].contains(said), "{:?}", reading.faults);
    }
}

#[test]
fn a_game_counts_once_with_its_latest_note_in_whichever_order_it_arrives() {
    let mut evening = Evening::new(1);
    evening.end(Outcome::Lost);
    let mut file = evening.with_history();
    (file.rating, file.note) = (Some(2), "Hrad".into());
    let mut link = later(&evening.result());
    link.set_note(" Hard ");
    for order in [[&file, &link], [&link, &file]] {
        let mut pile = Pile::default();
        assert_eq!(order.map(|result| pile.add(result.clone())), [Added::New, Added::Again]);
        let [game] = &pile.into_results()[..] else { panic!("not one game") };
        assert_eq!((game.rating, &*game.note, &game.history), (Some(2), "Hard", &file.history));
    }

    let mut pile = Pile::default();
    pile.add(later(&evening.undo().end(Outcome::Won)));
    assert_eq!(pile.add(file), Added::OtherEnding);
    let game = pile.into_results().remove(0);
    assert_eq!((game.outcome, &*game.history), (Outcome::Won, ""));
}

#[test]
fn a_device_keeps_histories_out_of_its_first_store_and_removes_all_of_a_game() {
    let (local, mirror) = (MemoryStore::default(), MemoryStore::default());
    let stores: [&dyn Store; 2] = [&local, &mirror];
    let mut evening = Evening::new(1);
    let link = evening.end(Outcome::Won);
    let file = evening.with_history();
    let added = shelf::keep(&stores, vec![file.clone(), link.clone()]);
    assert_eq!(added, [Ok(Added::New), Ok(Added::Again)]);
    assert_eq!((local.keys().len(), mirror.keys().len()), (1, 2));

    local.set(&local.keys()[0], "{\"damaged");
    assert_eq!(shelf::all(&stores), [link]);
    assert_eq!(shelf::open(&stores, &file.game).as_ref(), Some(&file));
    shelf::remove(&stores, &file.game);
    assert!(local.keys().is_empty() && mirror.keys().is_empty());
}

#[test]
fn a_full_device_takes_no_new_game_but_still_a_new_note() {
    let (store, first) = (MemoryStore::default(), games(1, 1).remove(0));
    let numbered = |number: usize| {
        let mut result = first.clone();
        result.game = format!("{number:016x}");
        result
    };
    let added = shelf::keep(&[&store], (0..=MOST_KEPT).chain([0]).map(numbered).collect());
    assert!(added[MOST_KEPT].as_ref().is_err_and(|why| why.contains("at most 1000")));
    assert_eq!((&added[MOST_KEPT + 1], store.keys().len()), (&Ok(Added::Again), MOST_KEPT));
}

#[test]
fn a_result_is_no_pack() {
    let file = games(1, 1)[0].file();
    assert!(Rules::read(&file).is_err() && playtest::is_result(&file));
    assert!(!playtest::is_result(LIGHTHOUSE));
}
