//! What the board and the dock say of a step.

use engine::game::Stat;
use engine::{Command, Session};
use serde_json::{Value, json};

use crate::kit::*;
use crate::table::*;

const SLOT_1: Command = Command::Roll { slot: Some(0) };

/// After a Roll in which a lone Mutant does `effects`.
fn rolled(pack: Value, effects: Value) -> Session {
    let mut session = session(&red_does(pack, effects).to_string(), 1);
    session.play(&SLOT_1).unwrap();
    session
}

fn mutant() -> Value {
    equipped(with_board(&["mutant r..."]))
}

fn row(session: &Session) -> String {
    words::report(session).unwrap().actions[0].notes.join(" ")
}

#[test]
fn an_enemys_row_says_who_has_gone_down() {
    let wound = json!([{ "do": "change", "track": "health", "by": -1, "to": "heroes" }]);
    let mut session = session(&red_does(mutant(), wound).to_string(), 1);
    let figure = find(session.game(), "Ace");
    session.play(&Command::SetStat { figure, stat: Stat::Health, to: 1 }).unwrap();
    session.play(&SLOT_1).unwrap();
    assert!(row(&session).contains("Ace: −1 Health. Ace is down."), "{}", row(&session));
    assert!(!row(&session).contains("Tank is down"));
}

#[test]
fn with_the_map_off_an_enemys_ability_states_its_range() {
    let mut pack = mutant();
    let wail = json!({ "id": "wail", "name": "Wail", "targets": "foe", "area": true, "range": 2 });
    pack["abilities"].as_array_mut().unwrap().push(wail);
    let session = rolled(pack, json!([{ "do": "use_ability", "ability": "wail" }]));
    assert!(row(&session).ends_with("It reaches only range 2."), "{}", row(&session));
}

#[test]
fn a_full_board_is_told_once() {
    let (mut pack, spawn) = (mutant(), json!({ "do": "spawn", "enemy": "mutant" }));
    pack["rules"]["board_size"] = 1.into();
    pack["cues"] = json!([{ "id": "more", "name": "More", "when": { "round": 2 }, "effects": [spawn, spawn] }]);
    let session = rolled(pack, json!([]));
    assert_eq!(
        words::step_notes(&session),
        "More. No more enemies arrive, since the board holds only 1."
    );
}

#[test]
fn a_barrier_that_runs_out_behind_a_passage_is_told_after_it() {
    let mut pack = mutant();
    let encounter = pack["encounters"][0]["id"].clone();
    pack["format"] = 2.into();
    pack["passages"] = json!([{ "id": "news", "name": "News", "text": "Hear ye." }]);
    let tell = json!([{ "do": "tell", "passage": "news" }]);
    pack["cues"] =
        json!([{ "id": "news", "name": "News", "when": { "round": 3 }, "effects": tell }]);
    let mut session = rolled(pack, json!([{ "do": "block", "rounds": 1, "encounter": encounter }]));
    session.play(&Command::Roll { slot: Some(1) }).unwrap();
    session.play(&Command::Choose { option: None }).unwrap();
    let notes = words::step_notes(&session);
    assert!(notes.ends_with("is over. Take its barrier away."), "{notes}");
}
