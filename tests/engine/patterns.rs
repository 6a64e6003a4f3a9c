use engine::Command;
use engine::chance::Stream;
use engine::pack::Id;
use engine::rules::forecast;
use lab::Fraction;
use serde_json::{Value, json};

use crate::kit::*;
use crate::table::*;

fn pattern(options: Value) -> Value {
    json!([{ "do": "pattern", "options": options }])
}

/// Options rated 5, 4, 3 and 2, and one rated 7 if `when` holds. Every cube is red.
fn table_with(when: Value) -> Table {
    let options = json!([
        { "name": "Five", "rating": 5 },
        { "name": "Four", "rating": 4, "effects": [{ "do": "say", "text": "{self} hums." }] },
        { "name": "Three", "rating": 3 }, { "name": "Two", "rating": 2 },
        { "name": "Seven", "rating": 7, "when": when }
    ]);
    let mut pack = red_does(equipped(with_board(&["mutant rrrr"])), pattern(options));
    pack["cues"] = json!([{ "id": "alarm", "name": "Alarm", "when": "button" }]);
    Table::new(&pack)
}

fn forecast(table: &Table) -> String {
    let chances = forecast::actions(&table.rules, &table.game, table.id("Mutant 1")).into_iter();
    let words = chances
        .map(|(name, it)| format!("{name} {}", Fraction::new(it.ways.into(), it.out_of.into())));
    words.collect::<Vec<_>>().join(", ")
}

const WITHOUT: &str = "Five 1/2, Four 1/3, Three 1/6";
const WITH: &str = "Seven 3/4, Five 1/4";

#[test]
fn an_option_weighs_3_less_its_gap_to_the_best_rating() {
    let mut table = table_with(json!({ "round": { "first": 2 } }));
    table.roll(&[0, 1]);
    assert_eq!(table.dice.asked[1], (Stream::Pattern, vec![3, 2, 1, 0, 0]));
    table.assert_told("Mutant 1 chooses Four. Mutant 1 hums.");
    table.roll(&[0, 4]);
    assert_eq!(table.dice.asked[1].1, [1, 0, 0, 0, 3]);
}

#[test]
fn a_round_proviso_holds_in_its_first_round_and_at_each_step_after() {
    for (every, wanted) in [(0, vec![3]), (2, vec![3, 5, 7])] {
        let mut table = table_with(json!({ "round": { "first": 3, "every": every } }));
        let holds = |_: &i32| {
            let holds = forecast(&table) == WITH;
            table.roll(&[0]);
            holds
        };
        assert_eq!((1..=8).filter(holds).collect::<Vec<_>>(), wanted);
    }
}

#[test]
fn a_health_proviso_includes_both_its_ends() {
    let mut table = table_with(json!({ "health": { "from": 28, "to": 29 } }));
    for wanted in [WITHOUT, WITH, WITH, WITHOUT] {
        assert_eq!(forecast(&table), wanted);
        table.hit("Mutant 1", 1);
    }
}

#[test]
fn a_condition_proviso_asks_about_the_enemy_itself() {
    let mut table = table_with(json!({ "condition": "slow" }));
    table.give("Ace", "slow");
    assert_eq!(forecast(&table), WITHOUT);
    table.give("Mutant 1", "slow");
    assert_eq!(forecast(&table), WITH);
}

#[test]
fn a_party_proviso_follows_the_heroes_in_play() {
    let mut table = table_with(json!({ "heroes": { "from": 2 } }));
    assert_eq!(forecast(&table), WITH);
    table.play(Command::Remove { figure: table.id("Tank") });
    assert_eq!(forecast(&table), WITHOUT);
}

#[test]
fn a_cue_proviso_holds_from_the_cue_to_the_end_of_the_scene() {
    let mut table = table_with(json!({ "cue": "alarm" }));
    assert_eq!(forecast(&table), WITHOUT);
    table.play(Command::Cue { cue: Id::new(0) });
    table.roll(&[0]);
    assert_eq!(forecast(&table), WITH);
    table.play(Command::Restart);
    let chances = forecast::actions(&table.rules, &table.game, table.game.board[0]);
    assert_eq!(chances[0].0, "Five");
}

#[test]
fn the_forecast_shares_a_slot_among_the_options_of_its_pattern() {
    let mut table = table_with(json!({ "cue": "alarm" }));
    table.play(Command::SetSlot { enemy: table.id("Mutant 1"), slot: 3, cube: None });
    assert_eq!(forecast(&table), "Five 3/8, Four 1/4, Advance 1/4, Three 1/8");
}

#[test]
fn with_no_option_available_nothing_is_chosen() {
    let options = json!([{ "name": "Late", "rating": 9, "when": { "round": { "first": 5 } } }]);
    let mut table = Table::new(&red_does(kit(), pattern(options)));
    table.roll(&[0]);
    table.assert_told("Mutant 1 chooses nothing.");
}

#[test]
fn a_rating_outside_1_to_9_is_refused_with_its_place() {
    for rating in [0, 10] {
        assert_eq!(
            fault("enemies/0/default/effects", pattern(json!([{ "name": "A", "rating": rating }]))),
            format!("enemies[0].default.effects[0].options[0].rating: {rating} is outside 1 to 9")
        );
    }
}
