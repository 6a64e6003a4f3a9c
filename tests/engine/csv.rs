use design::csv::{Sheet, export, import};
use engine::json;
use serde_json::{Value, json};

use crate::table::*;

pub const DECK: Sheet = Sheet::Deck(0);
pub const TABLE: Sheet = Sheet::Table(0);

/// The test pack, with a table.
pub fn draft() -> Value {
    let mut pack = pack();
    let row = json!({ "name": "Gold", "weight": 1, "effects": [{ "do": "say", "text": "Ooh" }] });
    pack["tables"] = json!([{ "id": "loot", "name": "Loot", "rows": [row] }]);
    pack
}

pub fn tree(pack: &Value) -> Value {
    json::parse(&pack.to_string()).unwrap()
}

pub fn list(pack: &Value, sheet: Sheet, text: &str) -> Value {
    serde_json::to_value(import(&tree(pack), sheet, text).unwrap().list).unwrap()
}

pub fn faults(pack: &Value, sheet: Sheet, text: &str) -> Vec<String> {
    import(&tree(pack), sheet, text).unwrap_err().iter().map(ToString::to_string).collect()
}

#[test]
fn a_deck_is_a_column_for_each_attack() {
    let text = export(&tree(&draft()), DECK);
    assert_eq!(text, "Throw,Hurl,Copies,Name,Reshuffle\n2,5,1,,\n3,6,1,,\n4,7,2,,\n");
}

#[test]
fn a_bare_block_of_numbers_is_a_deck() {
    for text in
        ["1\t2\n-3\t4", "1,2\n-3,4\n", "1,0;2,0\n−3;4", "1  2\n-3 4", "My deck\n\n,1,2\n,-3,4"]
    {
        assert_eq!(
            list(&draft(), DECK, text),
            json!([{ "numbers": [1, 2] }, { "numbers": [-3, 4] }]),
            "{text}"
        );
    }
}

#[test]
fn a_table_has_eligibility_in_words() {
    let text = "name,weight,sections,rounds,heroes\nRat,3,1 2,2-4,3+\nBat,0,,up to 2,1";
    let rat = json!({ "name": "Rat", "weight": 3, "sections": [1, 2], "rounds": { "from": 2, "to": 4 }, "heroes": { "from": 3 } });
    let bat = json!({ "name": "Bat", "weight": 0, "rounds": { "to": 2 }, "heroes": { "from": 1, "to": 1 } });
    assert_eq!(list(&draft(), TABLE, text), json!([rat, bat]));
}

#[test]
fn an_attacks_name_is_enough_for_an_action() {
    let text = "Name,Role,Health,Guard,Cubes,Red,Blue,Green\nBig Rat,MOVER,2,4,\"Red, empty, blue\",hurl,Nip: Throw,Nap:";
    let attack = |name, id| json!({ "name": name, "effects": [{ "do": "attack", "attack": id }] });
    let rat = json!({
        "id": "big-rat", "name": "Big Rat", "role": "mover", "health": 2, "defences": { "guard": 4 },
        "cubes": ["red", null, "blue"], "default": { "name": "Wait" },
        "actions": { "red": attack("Hurl", "hurl"), "blue": attack("Nip", "throw"), "green": { "name": "Nap" } }
    });
    assert_eq!(list(&draft(), Sheet::Enemies, text)[3], rat);
}

#[test]
fn a_column_that_the_file_lacks_keeps_what_the_matching_row_has() {
    let mut expected = draft();
    expected["enemies"][1]["health"] = json!(9);
    expected["tables"][0]["rows"][0]["weight"] = json!(9);
    assert_eq!(list(&draft(), Sheet::Enemies, "Name,Health\nRobot,9"), expected["enemies"]);
    assert_eq!(
        list(&draft(), TABLE, "Name,Weight\nAir,1\nGold,9")[1],
        expected["tables"][0]["rows"][0]
    );
}

#[test]
fn an_empty_cell_clears_its_field() {
    assert_eq!(
        list(&draft(), TABLE, "Name,Weight,Effects\nGold,1,"),
        json!([{ "name": "Gold", "weight": 1 }])
    );
}

#[test]
fn the_notes_say_what_changes_what_is_kept_and_what_is_skipped() {
    let notes = |sheet, text| import(&tree(&draft()), sheet, text).unwrap().notes;
    assert_eq!(
        notes(TABLE, "Mine\nName,Weight\nGold,7\nAir,1"),
        [
            "2 rows replace 1",
            "Matching rows keep what the file lacks: Effects",
            "Line 1 is taken for a title: \"Mine\""
        ]
    );
    let enemies = "Name,Role,Health\nA,Mover,1\nB,Mover,1\nRobot,Mover,1\nMutant,Mover,3";
    assert_eq!(notes(Sheet::Enemies, enemies)[0], "2 enemies added, 1 changed");
}

#[test]
fn a_formula_is_defused_on_export_and_restored_on_import() {
    for name in ["=1+1", "+1", "-A1", "@SUM(A1)", " =1", "'=1"] {
        let mut pack = draft();
        pack["tables"][0]["rows"][0]["name"] = json!(name);
        let text = export(&tree(&pack), TABLE);
        assert!(text.contains(&format!("\n'{name},")), "{text}");
        assert_eq!(list(&draft(), TABLE, &text)[0]["name"], name);
    }
}

#[test]
fn what_is_wrong_or_ambiguous_gets_its_cell_and_its_cause() {
    let enemies = Sheet::Enemies;
    for (sheet, text, expected) in [
        (
            DECK,
            "Throw,Hurll\n1,2",
            "line 1 column 2: there is no column \"Hurll\"; the nearest is \"Hurl\"",
        ),
        (DECK, "Thro,Hurl,Hurl\n1,2", "line 1 column 1: there is no column \"Thro\""),
        (DECK, "Thro,Hur\n1,2", "line 1 column 1: there is no column \"Thro\""),
        (DECK, "Throw,Hurl,hurl\n1,2", "line 1 column 3: the column \"Hurl\" is there twice"),
        (DECK, "Throw,Hurl\r\n\r\n\r\n1,2.5", "line 4 column 2: Hurl: expected a whole number"),
        (
            DECK,
            "Throw;Hurl\n1;1,000",
            "line 2 column 2: Hurl: \"1,000\" could have decimals or thousands",
        ),
        (DECK, "Throw,Hurl\n1,", "line 2 column 2: Hurl: this cell is empty"),
        (DECK, "Throw,Hurl\n1,2,3", "line 2 column 3: \"3\" is under no header"),
        (DECK, "1,2\nThrow,Hurl\n1,2", "line 1: this row is above the header"),
        (DECK, "1,2,3", "line 1: 3 cells for the role's 2 attacks"),
        (DECK, "x,2\n1,2", "line 1 column 1: there is no column \"x\""),
        (DECK, "Throw,Hurl,Copies\n1,2,-1", "line 2 column 3: copies: -1 is outside 1 to 500"),
        (DECK, "Throw,Hurl,Copies\n1,2,500\n1,2,1", "a deck holds at most 500 cards, not 501"),
        (DECK, " \n,,\n", "the file is empty"),
        (DECK, "PK\u{3}\u{4}", "this is not text"),
        (
            TABLE,
            "Name,Weight\n\"Rat,1\nBat,2",
            "line 2: a quote (\") opens here and is never closed",
        ),
        (TABLE, "Name,Weight\nA,1\nB,2\nTotal,9", "line 4: \"Total\" looks like a row that sums"),
        (
            TABLE,
            "Name,Weight,Effects\nA,1,{\"do\":\"sya\"}",
            "line 2 column 3: effects[0]: there is no effect",
        ),
        (
            enemies,
            "Name,Role\nRobot,Movr",
            "line 2 column 2: Role: there is no role \"Movr\"; the nearest is \"Mover\"",
        ),
        (
            enemies,
            "Name,Red\nRobot,Shot",
            "line 2 column 2: Red: there is no attack of this role \"Shot\"",
        ),
        (
            enemies,
            "Name,Role\nRat,Mover",
            "line 2: Health: this row is new, so the file needs this column",
        ),
        (enemies, "Name,Health\nRobot,1\nrobot,2", "line 3 column 1: \"robot\" is on line 2 too"),
    ] {
        let found = faults(&draft(), sheet, text);
        assert!(found[0].starts_with(expected), "{text}: {found:?}");
    }
}

#[test]
fn a_name_that_two_things_share_must_be_written_as_an_id() {
    let mut pack = draft();
    (pack["roles"][0]["name"], pack["roles"][1]["name"]) = (json!("Foe"), json!("Foe"));
    (pack["cubes"][0]["name"], pack["defences"][0]["name"]) = (json!("Will"), json!("Will"));
    assert!(faults(&pack, Sheet::Enemies, "Name,Role\nRobot,Foe")[0].ends_with("write its id"));
    assert!(
        faults(&pack, Sheet::Enemies, "Name,Will")[0]
            .contains("\"defence: guard\" or \"cube: red\"")
    );
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let fault = |text: String| faults(&draft(), DECK, &text).remove(0);
    assert_eq!(
        fault("1,2\n".repeat(2_001)),
        "line 2001: a file may have at most 2,000 rows of 200 cells"
    );
    assert_eq!(fault("\n".repeat(2_000_001)), "the file is larger than 2 MB");
    assert_eq!(fault("1,".repeat(201)), "line 1: a file may have at most 2,000 rows of 200 cells");
}

#[test]
fn a_fault_elsewhere_in_a_draft_does_not_stop_an_import() {
    let mut pack = draft();
    pack["enemies"][0] = json!(7);
    assert_eq!(list(&pack, Sheet::Enemies, "Name,Health\nRobot,9")[1]["health"], 9);
}

#[test]
fn a_name_is_the_same_however_its_accents_are_encoded_but_not_with_other_marks() {
    let mut pack = draft();
    pack["enemies"][0]["name"] = json!("Rät");
    let text = "Name,Role,Health\nRa\u{308}t,Ｍｏｖｅｒ,9\nRät+,Mover,1";
    let enemies = list(&pack, Sheet::Enemies, text);
    assert_eq!((&enemies[0]["health"], &enemies[3]["id"]), (&json!(9), &json!("rat")));
}
