//! Packs that pile things up meet a limit, or cost no more than their job.

use engine::pack::{Id, MOST_CARRIED, MOST_CUES};
use engine::{Command, Refusal, Rules};
use serde_json::json;

use crate::table::*;

#[test]
fn cues_that_raise_each_other_are_refused_before_they_pile_up() {
    let raise = json!([{ "do": "raise_cue", "cue": "c" }]);
    let mut pack = red_does(with_board(&["mutant rrrr"; 7]), raise.clone());
    let cue = json!({ "id": "c", "name": "C", "when": "raised", "effects": raise });
    pack["enemies"][0]["cues"] = json!(vec![cue; MOST_CUES]);
    let mut session = session(&pack.to_string(), 1);
    let before = session.game().clone();
    assert!(matches!(session.play(&ROLL), Err(Refusal::Loop { .. })));
    assert_eq!((session.game(), session.done()), (&before, 1));
}

#[test]
fn a_hero_gains_no_item_past_the_limit() {
    let give = json!([{ "do": "give_item", "item": "rock", "to": "heroes" }]);
    let mut pack = red_does(with_board(&["mutant rrrr"]), give);
    pack["items"] = json!([{ "id": "rock", "name": "Rock" }]);
    let mut table = Table::new(&pack);
    (0..=MOST_CARRIED).for_each(|_| table.roll(&[0]));
    table.assert_told("Ace has no room for Rock.");
    assert_eq!(table.figure("Ace").items().len(), MOST_CARRIED);
    let give = Command::GiveItem { hero: table.id("Ace"), item: Id::new(0) };
    assert_eq!(table.refusal_text(give), "Ace can carry no more than 100 items.");
}

#[test]
fn reinforcements_are_numbered_on_however_many_have_left() {
    let mut session = session(include_str!("../inputs/packs/spawn-churn.json"), 1);
    (0..100).for_each(|_| session.play(&ROLL).unwrap());
    assert_eq!(session.game().figures.last().unwrap().name, "Rat 1212");
}

#[test]
fn a_count_of_cubes_is_refused_with_the_limit_that_the_manual_gives() {
    let faults = Rules::read(include_str!("../inputs/packs/count-limit.json")).unwrap_err();
    let text = words::problems(faults)[0].to_string();
    assert!(text.contains("count") && text.contains("1 to 12"), "{text}");
}
