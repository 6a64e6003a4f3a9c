use engine::Command;
use engine::chance::Stream;
use engine::pack::Id;
use engine::rules::{forecast, tables};
use serde_json::{Value, json};
use words::tables::{eligibility, readings};

use crate::kit::*;
use crate::table::*;

fn with_rows(pack: Value, rows: Value) -> Value {
    edited(pack, [("tables", json!([{ "id": "loot", "name": "Loot", "rows": rows }]))])
}

fn roll_for(table: &Table, name: Option<&str>) -> Command {
    Command::RollTable { table: Id::new(0), figure: name.map(|it| table.id(it)), section: None }
}

fn read(weights: &[u32]) -> Vec<String> {
    let rows: Vec<_> = ["A", "B", "C", "D"].into_iter().zip(weights.iter().copied()).collect();
    readings(&rows)
        .iter()
        .map(|it| format!("{} {} {}", it.fraction, it.percent, it.relative))
        .collect()
}

#[test]
fn a_row_reads_as_a_fraction_a_percentage_and_a_comparison() {
    assert_eq!(
        read(&[10, 15, 25]),
        [
            "10/50 20% 2/3 as likely as B",
            "15/50 30% 1.5 times as likely as A",
            "25/50 50% 2.5 times as likely as A",
        ]
    );
    assert_eq!(
        read(&[10, 15, 25, 5]),
        [
            "10/55 18.2% twice as likely as D",
            "15/55 27.3% 3 times as likely as D",
            "25/55 45.5% 5 times as likely as D",
            "5/55 9.1% half as likely as A",
        ]
    );
    assert_eq!(read(&[0, 7]), ["0/7 0% never", "7/7 100% always"]);
}

#[test]
fn a_row_is_drawn_by_its_weight_and_its_effects_are_for_the_roller() {
    let rows = json!([
        { "name": "A", "weight": 10 }, { "name": "B", "weight": 0 },
        { "name": "C", "weight": 25, "effects": [{ "do": "give_item", "item": "rock" }] }
    ]);
    let mut table = Table::new(&with_rows(kit(), rows));
    table.try_play(roll_for(&table, Some("Tank")), &[2]).unwrap();
    assert_eq!(table.dice.asked, [(Stream::Table, vec![10, 0, 25])]);
    assert_eq!(table.told(), "Loot: C (25 chances in 35). Tank gains Rock.");
}

#[test]
fn a_row_of_weight_0_is_never_drawn() {
    let rows = json!([{ "name": "A", "weight": 0 }, { "name": "B", "weight": 1 }, { "name": "C", "weight": 0 }]);
    let mut session = session(&with_rows(kit(), rows).to_string(), 1);
    for _ in 0..50 {
        session
            .play(&Command::RollTable { table: Id::new(0), figure: None, section: None })
            .unwrap();
        assert_eq!(words::step_sentences(&session), "Loot: B (1 chance in 1).");
    }
}

#[test]
fn a_sum_of_0_gives_nothing() {
    let mut table = Table::new(&with_rows(kit(), json!([{ "name": "A", "weight": 0 }])));
    table.play(roll_for(&table, None));
    assert_eq!((table.told().as_str(), table.dice.asked.len()), ("Loot: nothing.", 0));
}

#[test]
fn only_rows_for_this_section_round_and_party_size_count() {
    let rows = json!([
        { "name": "A", "weight": 1, "sections": [2] },
        { "name": "B", "weight": 2, "rounds": { "from": 2, "to": 2 } },
        { "name": "C", "weight": 3, "heroes": { "to": 1 } }
    ]);
    let mut table = Table::mapped(&with_rows(equipped(with_map(&[])), rows));
    let weights = |it: &Table, section| tables::weights(&it.rules, &it.game, Id::new(0), section);
    assert_eq!([weights(&table, None), weights(&table, Some(2))], [[0, 0, 0], [1, 0, 0]]);
    table.roll(&[0]);
    table.walk("Ace", 2);
    table.play(roll_for(&table, Some("Ace")));
    assert_eq!(table.dice.asked[0].1, [1, 2, 0]);
    table.roll(&[0]);
    table.play(Command::Remove { figure: table.id("Tank") });
    assert_eq!(weights(&table, Some(1)), [0, 0, 3]);
    let words: Vec<_> =
        table.rules.tables[0].rows.iter().map(|row| eligibility(&table.rules, row)).collect();
    assert_eq!(words[1..], ["in round 2", "for a party of 1 or less"]);
}

#[test]
fn an_effect_rolls_on_a_table() {
    let rows =
        json!([{ "name": "Help", "weight": 1, "effects": [{ "do": "spawn", "enemy": "robot" }] }]);
    let pack = red_does(with_rows(kit(), rows), json!([{ "do": "roll_table", "table": "loot" }]));
    let mut table = Table::new(&pack);
    table.roll(&[0]);
    table.assert_told("Loot: Help (1 chance in 1). Robot 1");
}

#[test]
fn what_a_row_does_to_the_roller_is_left_to_the_players_if_it_is_rolled_for_nobody() {
    let effects = json!([
        { "do": "give_item", "item": "rock" }, { "do": "add_cube", "cube": "red" },
        { "do": "use_ability", "ability": "heal" }
    ]);
    let mut table =
        Table::new(&with_rows(kit(), json!([{ "name": "A", "weight": 1, "effects": effects }])));
    table.play(roll_for(&table, None));
    table.assert_told("Give Rock to a hero of your choice. It gains 1 Red. It uses Heal.");
}

#[test]
fn target_rates_are_weights_and_the_first_is_taken_if_all_are_0() {
    for (rates, ways, out_of) in
        [([100, 100, 300, 50], [2, 2, 6, 1], 11), ([0; 4], [1, 0, 0, 0], 1)]
    {
        let hero =
            |(at, rate)| json!({ "id": format!("h{at}"), "name": "Hero", "target_rate": rate });
        let table = kit_with([("heroes", rates.into_iter().enumerate().map(hero).collect())]);
        assert_eq!(table.game.heroes().count(), 4);
        for (hero, ways) in table.game.heroes().zip(ways) {
            let odds = forecast::targeted(&table.rules, &table.game, hero);
            assert_eq!(odds.ways * out_of, ways * odds.out_of);
        }
    }
}

#[test]
fn a_negative_weight_is_refused_with_its_place() {
    let tables = json!([{ "id": "t", "name": "T", "rows": [{ "name": "A", "weight": -1 }] }]);
    assert_eq!(fault("tables", tables), "tables[0].rows[0].weight: -1 is outside 0 to 9999");
    assert_eq!(
        fault("encounters/0/abilities/stealth", json!(-1)),
        "encounters[0].abilities.stealth: -1 is outside 1 to 100"
    );
}
