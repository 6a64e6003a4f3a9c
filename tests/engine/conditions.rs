use engine::Command;
use engine::pack::Id;
use serde_json::json;

use crate::table::*;

const WEAK: usize = 0;
const SLOW: usize = 1;
const LOUD: usize = 2;
const DAZED: usize = 3;

fn give(table: &mut Table, name: &str, condition: usize, rounds: Option<i32>) {
    table.play(Command::Give { figure: table.id(name), condition: Id::new(condition), rounds });
}

fn rounds_left(table: &Table, name: &str) -> Vec<Option<i32>> {
    table.figure(name).conditions.iter().map(|held| held.lasts.rounds).collect()
}

#[test]
fn a_condition_changes_a_defence_and_a_target_rate() {
    let mut table = Table::of(&["mutant r..."]).one_tap();
    give(&mut table, "Ace", WEAK, None);
    give(&mut table, "Tank", LOUD, None);
    table.roll(&[0, 0, 0]);
    assert_eq!(table.dice.asked[1].1, [100, 300]);
    table.assert_told("Throw 2 vs Ace’s Guard 1: a hit.");
}

#[test]
fn a_condition_shortens_a_move() {
    let step = json!([{ "do": "move", "toward": "hero" }]);
    let mut table = Table::mapped(&red_does(with_map(&[("mutant r...", 6)]), step));
    give(&mut table, "Mutant 1", SLOW, None);
    table.roll(&[0]);
    table.assert_told("Mutant 1 stays in 6 (nearest hero: Ace; it cannot move).");
}

#[test]
fn a_condition_from_the_heroes_turn_costs_the_action_and_ends_with_that_round() {
    let mut table = Table::of(&["mutant ...."]);
    give(&mut table, "Mutant 1", DAZED, Some(1));
    table.roll(&[0]);
    table.assert_told("Mutant 1 is Dazed, and loses its action. Mutant 1 is no longer Dazed.");
    table.roll(&[0]);
    assert_eq!(table.actions().len(), 1);
}

#[test]
fn a_condition_does_not_count_down_in_the_phase_that_gave_it() {
    let weaken =
        json!([{ "do": "give_condition", "condition": "weak", "rounds": 2, "to": "heroes" }]);
    let mut table = Table::new(&red_does(with_board(&["mutant r..."]), weaken));
    for (slot, left) in [(0, vec![Some(2)]), (1, vec![Some(1)]), (1, vec![])] {
        table.roll(&[slot]);
        assert_eq!(rounds_left(&table, "Tank"), left);
    }
}

#[test]
fn giving_a_condition_again_never_shortens_it() {
    let weaken = json!([{ "do": "give_condition", "condition": "weak", "to": "heroes" }]);
    let mut table = Table::new(&red_does(with_board(&["mutant r..."]), weaken));
    give(&mut table, "Ace", WEAK, None);
    table.roll(&[0]);
    assert_eq!([rounds_left(&table, "Ace"), rounds_left(&table, "Tank")], [[None], [Some(1)]]);
}

#[test]
fn a_condition_with_no_rounds_lasts_until_it_is_lifted() {
    let lift = json!([{ "do": "lift_condition", "condition": "slow" }]);
    let mut table = Table::new(&red_does(with_board(&["mutant r..."]), lift));
    give(&mut table, "Mutant 1", SLOW, None);
    table.roll(&[1]);
    assert_eq!(rounds_left(&table, "Mutant 1"), [None]);
    table.roll(&[0]);
    assert_eq!(rounds_left(&table, "Mutant 1"), []);
}
