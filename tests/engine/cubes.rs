use serde_json::{Value, json};

use crate::table::*;

/// The Mutant's cubes after it acts on the red one in `slot`.
fn after(cubes: &str, slot: usize, effects: Value, settings: Value) -> String {
    let mut pack = red_does(with_board(&[&format!("mutant {cubes}")]), effects);
    pack["rules"] = settings;
    let mut table = Table::new(&pack);
    table.roll(&[slot]);
    table.cubes("Mutant 1")
}

fn add(cube: &str) -> Value {
    json!([{ "do": "add_cube", "cube": cube }])
}

#[test]
fn a_new_cube_takes_the_lowest_empty_slot() {
    assert_eq!(after("r.b.", 0, add("green"), json!({})), "rgb.");
    assert_eq!(
        after("r.b.", 0, json!([{ "do": "add_cube", "cube": "green", "count": 2 }]), json!({})),
        "rgbg"
    );
}

#[test]
fn on_a_full_row_a_new_cube_pushes_out_the_first() {
    assert_eq!(after("rbbr", 0, add("green"), json!({})), "bbrg");
}

#[test]
fn a_full_row_can_ignore_a_new_cube() {
    assert_eq!(after("rbbr", 0, add("green"), json!({ "when_full": "ignore" })), "rbbr");
}

#[test]
fn a_colour_is_removed_from_its_highest_slot_and_the_others_stay_put() {
    assert_eq!(
        after("rbbg", 0, json!([{ "do": "remove_cube", "cube": "blue" }]), json!({})),
        "rb.g"
    );
    assert_eq!(
        after("r...", 0, json!([{ "do": "remove_cube", "cube": "blue" }]), json!({})),
        "r..."
    );
    assert_eq!(after("rb.g", 0, json!([{ "do": "remove_cube", "count": 2 }]), json!({})), "r...");
}

#[test]
fn the_cube_stays_unless_the_pack_discards_it_after_the_action() {
    assert_eq!(after("brr.", 1, json!([]), json!({})), "brr.");
    assert_eq!(after("brr.", 1, add("green"), json!({ "after_acting": "discard" })), "b.rg");
}

#[test]
fn the_cube_that_is_discarded_is_the_one_that_acted_wherever_it_slid() {
    let discard = || json!({ "after_acting": "discard" });
    assert_eq!(after("brbb", 1, add("green"), discard()), ".bbg");
    assert_eq!(after("rbbb", 0, add("green"), discard()), "bbbg");
    let swap =
        json!([{ "do": "remove_cube", "cube": "red" }, { "do": "add_cube", "cube": "green" }]);
    assert_eq!(after("r...", 0, swap, discard()), "g...");
}

#[test]
fn to_names_who_gets_the_cube() {
    for (to, expected) in [
        (json!("self"), ["rg..", "....", "...."]),
        (json!("others"), ["r...", "g...", "g..."]),
        (json!("enemies"), ["rg..", "g...", "g..."]),
        (json!({ "role": "mover" }), ["rg..", "g...", "...."]),
    ] {
        let board = with_board(&["mutant r...", "robot ....", "sentry ...."]);
        let mut table =
            Table::new(&red_does(board, json!([{ "do": "add_cube", "cube": "green", "to": to }])));
        table.roll(&[0]);
        assert_eq!(
            ["Mutant 1", "Robot 1", "Sentry 1"].map(|name| table.cubes(name)),
            expected,
            "{to}"
        );
    }
}
