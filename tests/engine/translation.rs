//! Another language needs only its own messages. A language is set for one thread, so for one test.

use engine::game::Tracking;
use engine::rules::forecast;
use engine::{Command, Refusal};
use serde_json::{Value, json};
use words::catalogue::set_language;

use crate::table::*;

/// What an enemy's card says of `effects`.
fn card_text(effects: Value) -> String {
    let session = session(&red_does(with_board(&["mutant r..."]), effects).to_string(), 1);
    let (rules, game) = (session.rules(), session.game());
    let enemy = game.board[0];
    let (action, _) = forecast::action(rules, game, enemy, game[enemy].slots[0]).unwrap();
    words::effects(rules, action.effects.id())
}

#[test]
fn polish_has_its_own_plurals() {
    let messages = "
refusal-no-room =
    { $count ->
        [one] { $count } figurka
        [few] { $count } figurki
       *[many] { $count } figurek
    }
";
    set_language("pl", messages);
    let session = session(STARTER, 1);
    let said = |room| words::refusal(session.rules(), &Refusal::NoRoom { section: 1, room });
    assert_eq!([1, 2, 5, 22].map(said), ["1 figurka", "2 figurki", "5 figurek", "22 figurki"]);
}

#[test]
fn german_chooses_the_case_of_whom_an_effect_falls_on() {
    let messages = "
rules-dative =
    { $who ->
        [heroes] jedem Helden
       *[it] ihm
    }
rules-loses = Nimm { rules-dative } { $amount } { $what }.
";
    set_language("de", messages);
    let drain = |to| json!({ "do": "change", "track": "energy", "by": -2, "to": to });
    assert_eq!(
        card_text(json!([drain("self"), drain("heroes")])),
        "Nimm ihm 2 Energy. Nimm jedem Helden 2 Energy."
    );
}

#[test]
fn japanese_has_its_own_punctuation() {
    let messages = r#"
rules-list = { $most }と{ $last }
rules-comma = 、
rules-between-sentences = { "" }
rules-full-stop = { $text }。
"#;
    set_language("ja", messages);
    assert_eq!(words::list(&["赤", "青", "緑"].map(String::from)), "赤、青と緑");
    let say = |text| json!({ "do": "say", "text": text });
    assert_eq!(
        card_text(json!([say("うなる"), say("走れ！"), say("待つ")])),
        "うなる。走れ！待つ。"
    );
}

#[test]
fn a_step_is_named_in_the_language_of_its_reader() {
    let mut session = session(STARTER, 1);
    session.play(&Command::Track { tracking: Tracking::Enemies }).unwrap();
    let name = || words::step_name(session.rules(), session.to_undo().unwrap());
    assert_eq!(name(), "Change what is tracked");
    set_language("de", "log-step-track = Erfassung ändern");
    assert_eq!(name(), "Erfassung ändern");
}

#[test]
fn a_name_with_its_own_ending_takes_no_full_stop() {
    let options = json!([{ "name": "Charge!", "rating": 1, "effects": [] }]);
    assert_eq!(card_text(json!([{ "do": "pattern", "options": options }])), "One of Charge!");
}

#[test]
fn a_decimal_has_the_sign_of_the_language() {
    assert_eq!(words::fixed(2.05, 2), "2.05");
    set_language("de", "rules-decimal = { $whole },{ $tenths }");
    assert_eq!([words::fixed(2.05, 2), words::fixed(-0.5, 1)], ["2,05", "-0,5"]);
}
