//! Sheets as their designers keep them, with columns and habits of their own.

use design::csv::{self, Cells, Choices, Imported, Job, Preview, Sheet, Target, import};
use serde_json::{Value, json};

use crate::csv::{DECK, TABLE, draft, faults, list};

const ENEMIES: Sheet = Sheet::Enemies;

/// A pack with one role, Biter, which has one attack, Bite.
pub fn bog() -> Value {
    serde_json::from_str(include_str!("../inputs/sheets/pack.json")).unwrap()
}

pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

fn read(sheet: Sheet, text: &str) -> Imported {
    import(&bog(), sheet, text).expect(text)
}

fn weights(text: &str) -> Value {
    each(&read(TABLE, text).list, "weight")
}

#[track_caller]
fn assert_noted(imported: &Imported, note: &str) {
    assert!(imported.notes.iter().any(|own| own.contains(note)), "{:?}", imported.notes);
}

#[track_caller]
fn assert_fault(sheet: Sheet, text: &str, fault: &str) {
    let found = faults(&bog(), sheet, text);
    assert!(found.len() == 1 && found[0].contains(fault), "{text}: {found:?}");
}

fn preview(pack: &Value, sheet: Sheet, text: &str, choices: &Choices) -> Preview {
    csv::preview(pack, Job { sheet, cells: Cells::Text(text), choices })
}

fn chosen(columns: &[(&str, &str)]) -> Choices {
    let columns = columns.iter().map(|(theirs, ours)| (theirs.to_string(), ours.to_string()));
    Choices { columns: columns.collect(), ..Choices::default() }
}

/// A table whose first column has this header and these cells.
fn table(header: &str, cells: &str) -> String {
    let rows = cells
        .split(' ')
        .enumerate()
        .map(|(at, cell)| format!("{}\tRow {at}\n", cell.replace('_', " ")));
    format!("{header}\tName\n{}", rows.collect::<String>())
}

#[test]
fn the_designers_own_columns_are_left_out_by_name() {
    let deck = read(DECK, "id,Name,Bite,Count,Art\n7,Peck,1,2,peck.png\n8,Rend,4,2,rend.png");
    let card = |name, number| json!({ "numbers": [number], "copies": 2, "name": name });
    assert_eq!(deck.list, json!([card("Peck", 1), card("Rend", 4)]));
    assert_noted(&deck, "The column \"id\" is left out");
    assert_noted(&deck, "The column \"Art\" is left out");
    assert_noted(&read(ENEMIES, "Name,Color,HP\nEel,grey,2"), "\"Color\" is left out");
}

#[test]
fn a_near_miss_of_a_column_is_a_fault_and_not_left_out() {
    for (sheet, text, nearest) in [
        (DECK, "Bite,Copeis\n1,2", "Copies"),
        (DECK, "Bite,Quantiy\n1,2", "Copies"),
        (DECK, "Bite,Copies in deck\n1,2", "Copies"),
        (TABLE, "Name,Wieght\nEel,2", "Weight"),
        (TABLE, "Nmae\nEel", "Name"),
        (ENEMIES, "Name,HP,Armor\nEel,2,1", "Armour"),
    ] {
        assert_fault(sheet, text, &format!("the nearest is \"{nearest}\""));
    }
    assert_noted(&read(ENEMIES, "Name,Health,Stealth\nEel,2,1"), "\"Stealth\" is left out");
}

#[test]
fn the_nearest_is_offered_only_when_it_is_near() {
    let said = |word| words::unknown(engine::problem::Noun::Column, word, &["Role", "Reshuffle"]);
    assert_eq!(said("Color"), "there is no column \"Color\"");
    assert!(said("Rloe").ends_with("the nearest is \"Role\""));
    assert!(said("resh").ends_with("the nearest is \"Reshuffle\""));
}

#[test]
fn another_word_for_a_column_is_guessed_unless_the_column_is_there() {
    let enemies = read(ENEMIES, "Monster,Hit points\nEel,7");
    assert_eq!((&enemies.list[1]["name"], &enemies.list[1]["health"]), (&json!("Eel"), &json!(7)));
    assert_noted(&enemies, "The column \"Monster\" is read as Name");
    assert_eq!(weights("Result,Chance,Name,Weight\nx,9,Eel,2"), json!([2]));
    assert_eq!(
        each(&read(TABLE, "d4,Weather\n1-3,Sun\n4,Hail").list, "name"),
        json!(["Sun", "Hail"])
    );
}

#[test]
fn a_card_with_no_copies_is_cut() {
    let deck = read(DECK, "Name,Bite,Qty\nPeck,1,3\nRend,,0");
    assert_eq!(deck.list, json!([{ "numbers": [1], "copies": 3, "name": "Peck" }]));
    assert_noted(&deck, "Cards with 0 copies are left out: Rend");
    assert_fault(DECK, "Bite,Qty\n1,0", "every card has 0 copies");
}

#[test]
fn a_dies_faces_weigh_as_much_as_the_ways_to_roll_them() {
    for (header, cells, expected) in [
        ("d100", "01-15 16–60 61-99 00", json!([15, 45, 39, 1])),
        ("Weight", "01-15 16–60 61-99 00", json!([15, 45, 39, 1])),
        ("d%", "01-90 91-00", json!([90, 10])),
        ("d100", "00-09 10-99", json!([10, 90])),
        ("d10", "1-8 9-0", json!([8, 2])),
        ("D4", "1 2 3 4", json!([1, 1, 1, 1])),
        ("Weight (d4)", "1 2 3 4", json!([1, 1, 1, 1])),
        ("Roll", "1 2 3", json!([1, 1, 1])),
        ("Weight", "1 2_to_5 6", json!([1, 4, 1])),
        ("1d6", "6 4—5 1,2,3", json!([1, 2, 3])),
        ("Roll (d20)", "3_or_less 4-17 18+", json!([3, 14, 3])),
        ("2d6", "2 3-6 7 8-12", json!([1, 14, 6, 15])),
        ("Roll", "2 3-6 7 8-12", json!([1, 14, 6, 15])),
        ("3d6", "3-10 11-17 18", json!([108, 107, 1])),
        ("d6+1", "2-6 7", json!([5, 1])),
        ("d66", "11-26 31-65 66", json!([12, 23, 1])),
        ("d20", "5-Jan 10-Jun Nov-20", json!([5, 5, 10])),
        ("d20", "1/3/2027 4/11/2027 12/1/2020", json!([3, 8, 9])),
    ] {
        assert_eq!(weights(&table(header, cells)), expected, "{header}: {cells}");
    }
    assert_noted(&read(TABLE, &table("Roll", "2-7 8-12")), "rolled with 2d6");
    assert_eq!(weights("Loot (d6)\n1-5,Mud\n6,Total eclipse"), json!([5, 1]));
}

#[test]
fn a_range_may_be_in_two_columns_or_before_its_result() {
    let rows = json!([{ "name": "Thick fog", "weight": 3 }, { "name": "Eel", "weight": 1 }]);
    for text in [
        "Min,Max,Result\n1,3,Thick fog\n4,4,Eel",
        "From,To,Name\n1,3,Thick fog\n4,,Eel",
        "1–3 Thick fog\n4. Eel",
    ] {
        assert_eq!(read(TABLE, text).list, rows, "{text}");
    }
    assert_eq!(weights("Name,Min,Max\nCoins,2,5\nGems,1,2"), json!([1, 1]));
    assert_eq!(read(TABLE, "1 coin\n2 coins").list[1]["name"], "2 coins");
}

#[test]
fn plain_numbers_under_weight_are_weights_even_if_they_count_like_a_die() {
    let table = read(TABLE, &table("Weight", "1 2 3 4"));
    assert_eq!(each(&table.list, "weight"), json!([1, 2, 3, 4]));
    assert_noted(&table, "If they are a die's faces, read the column as Die");
}

#[test]
fn a_gap_an_overlap_or_a_face_that_the_die_lacks_is_a_fault() {
    for (header, cells, fault) in [
        ("d20", "1-5 9-20", "no row has 6–8 on the d20"),
        ("d20", "1-5 6-19", "no row has 20 on the d20"),
        ("Weight", "2-5 6-7", "no row has 1 on the d7"),
        ("d6", "1-3 3-6", "line 3 column 1: 3 is on line 2 too"),
        ("d6", "1-3 4-7", "7 cannot be rolled with d6"),
        ("d6", "1-3 6-4", "ends before it starts"),
        ("d6", "1-5 six", "expected a die's face"),
        ("Roll", "1-3 4+", "head the column with its name"),
        ("Weight", "1-2000000000", "head the column with its name"),
    ] {
        assert_fault(TABLE, &table(header, cells), fault);
    }
}

#[test]
fn percentages_and_fractions_keep_their_proportions() {
    for (cells, expected, note) in [
        ("60% 40_%", json!([60, 40]), "percentages are read as weights"),
        ("12.5% 87,5% 0", json!([125, 875, 0]), "multiplied by 10,"),
        ("30% 20%", json!([30, 20]), "add up to 50%"),
        ("0.7 0.3", json!([70, 30]), "multiplied by 100,"),
        ("1.5 2", json!([15, 20]), "multiplied by 10,"),
        ("1/6 5_in_6", json!([1, 5]), "multiplied by 6,"),
        ("99.9993% 0.0007%", json!([1000, 1]), "rounded"),
    ] {
        let table = read(TABLE, &table("Weight", cells));
        assert_eq!(each(&table.list, "weight"), expected, "{cells}");
        assert_noted(&table, note);
    }
    assert_eq!(weights("Name,%\nMud,75%\nGem,25%\nTotal,100%"), json!([75, 25]));
    assert_fault(TABLE, &table("Weight", "75% 25"), "needs a % too");
    assert_fault(TABLE, &table("Weight", "1.000 0.5"), "could have decimals or thousands");
}

#[test]
fn a_table_needs_no_header() {
    let rows = json!([{ "name": "Item", "weight": 4 }, { "name": "Mud", "weight": 2 }]);
    for text in ["Item,4\nMud,2", "4;Item\n2;Mud", "1-4\tItem\n5-6\tMud", "Loot\nItem,4\nMud,2"] {
        assert_eq!(read(TABLE, text).list, rows, "{text}");
        assert_noted(&read(TABLE, text), "There is no header");
    }
    assert_eq!(weights("1,Mud\n2,Eel\n3,Gem"), json!([1, 1, 1]));
    assert_eq!(weights("1,Mud,5\n2,Eel,5\n3,Gem,2"), json!([5, 5, 2]));
    assert_fault(TABLE, "{\n\"id\": \"a\"\n}", "there is no column");
}

#[test]
fn names_alone_weigh_one_each_or_what_they_weighed() {
    for text in [
        "Name\nMud\nEvent\nTotal eclipse",
        "Mud\nEvent\nTotal eclipse",
        "Finds\nMud\nEel\nGem",
        "Name,\nMud,\nEel,\nGem,",
    ] {
        assert_eq!(weights(text), json!([1, 1, 1]), "{text}");
        assert_eq!(read(TABLE, text).list[0]["name"], "Mud");
        assert_noted(&read(TABLE, text), "each new row gets 1");
    }
    assert_eq!(weights("Name\nPotion\nMud"), json!([3, 1]));
}

#[test]
fn a_long_result_is_named_by_its_first_words_and_says_them_all() {
    let words =
        "A heron stands on one leg in the reeds and watches you for far longer than is polite";
    let (mut pack, text) = (bog(), format!("Name,Weight\n{words},2"));
    let name = "A heron stands on one leg in the reeds and watches you for…";
    let rows = json!([{ "name": name, "weight": 2, "effects": [{ "do": "say", "text": words }] }]);
    assert_eq!(list(&pack, TABLE, &text), rows);
    TABLE.put(&mut pack, rows);
    assert!(!import(&pack, TABLE, &text).unwrap().is_changed);
    let row = &read(TABLE, "Name,Weight\n\"Fog.\nIt is thick.\",1").list[0];
    assert_eq!(
        [&row["name"], &row["effects"][0]["text"]],
        ["Fog. It is thick.", "Fog.\nIt is thick."]
    );
}

#[test]
fn a_range_of_rounds_that_became_a_date_is_restored_unless_it_has_two_readings() {
    let table = read(TABLE, "Name,Weight,Rounds\nMud,1,4-Feb");
    assert_eq!(table.list[0]["rounds"], json!({ "from": 2, "to": 4 }));
    assert_noted(&table, "Line 2 has the date \"4-Feb\", which is read as the range 2–4");
    assert_fault(TABLE, "Name,Weight,Rounds\nMud,1,2027-03-01", "expected a range");
}

#[test]
fn enemies_get_the_only_role_and_otherwise_there_is_one_question() {
    let text = "Name,HP\nEel,3\nGnat,1";
    assert_eq!(each(&read(ENEMIES, text).list, "role"), json!(["biter", "biter", "biter"]));
    assert_noted(&read(ENEMIES, text), "2 new enemies have no role, and get Biter");

    let asked = preview(&draft(), ENEMIES, text, &Choices::default());
    let question = asked.outcome.unwrap_err();
    assert!(asked.asks_role && question.len() == 1 && question[0].cause.starts_with("which role"));
    let role = draft()["roles"][1]["id"].as_str().map(str::to_owned);
    let choices = Choices { role: role.clone(), ..Choices::default() };
    let answered = preview(&draft(), ENEMIES, "Name,Role,HP\nEel,,3\nGnat,Mover,1", &choices);
    let enemies = answered.outcome.unwrap().list;
    assert_eq!(
        [enemies[3]["role"].as_str(), enemies[4]["role"].as_str()],
        [role.as_deref(), Some("mover")]
    );
    assert!(!preview(&draft(), ENEMIES, "Name,HP\nRobot,3", &Choices::default()).asks_role);
}

#[test]
fn a_column_that_every_row_lacks_is_named_once() {
    assert_fault(TABLE, "d6\n1-2\n3\n4-5\n6", "line 2: Name: this row is new");
    assert_fault(ENEMIES, "Name\nEel\nGnat", "line 2: Health: this row is new");
}

#[test]
fn a_column_for_each_slot_gives_the_cubes() {
    let cubes = |text| each(&read(ENEMIES, text).list, "cubes");
    let text = "Name,HP,Slot 1,Slot 2,Slot 3,Slot 4\nEel,2,Gold,green,Blue,Red\nGnat,1,-,Red,,";
    assert_eq!(cubes(text)[1], json!(["gold", "green", "blue", "red"]));
    assert_eq!(cubes(text)[2], json!([null, "red"]));
    assert_eq!(cubes("Name,Cube 2\nNewt,Red")[0], json!(["red", "red", "green", "gold"]));
    assert_fault(
        ENEMIES,
        "Name,Slot 1,Slot 2\nNewt,Red,Bleu",
        "line 2 column 3: Slot 2: there is no cube",
    );
    assert_fault(ENEMIES, "Name,Slot 5\nNewt,Red", "4 slots");
}

#[test]
fn an_action_in_words_says_them() {
    let action = |cell: &str| read(ENEMIES, &format!("Name\tHP\tDefault\nEel\t3\t{cell}"));
    let said = |name, text| json!({ "name": name, "effects": [{ "do": "say", "text": text }] });
    for (cell, name, text) in [
        ("Slip into the water", "Slip into the water", "Slip into the water"),
        ("Flee", "Flee", "Flee"),
        ("Lurk: it waits below", "Lurk", "it waits below"),
        ("{self} dives deep", "dives deep", "{self} dives deep"),
    ] {
        assert_eq!(action(cell).list[1]["default"], said(name, text));
        assert_noted(&action(cell), &format!("words to say, and do nothing else: \"{cell}\""));
    }
    assert!(!action("Lurk: \"it waits\"").notes.concat().contains("words to say"));
    assert_eq!(action("-").list[1]["default"], json!({ "name": "Wait" }));
}

#[test]
fn a_misspelt_attack_is_never_words_to_say() {
    for cell in ["Btie", "Bites", "Bite x2", "Nip: Bitte"] {
        assert_fault(
            ENEMIES,
            &format!("Name,Default\nNewt,{cell}"),
            "there is no attack of this role",
        );
    }
    for cell in ["3", "#REF!"] {
        assert_fault(ENEMIES, &format!("Name,Default\nNewt,{cell}"), "expected words to say");
    }
}

#[test]
fn changes_are_listed_by_name() {
    let lines = read(TABLE, "Name,Weight\nPotion,5\nMud,2").changes.lines();
    assert_eq!(
        lines,
        ["Added: Mud (weight 2)", "Changed: Potion (Weight 3 → 5)", "Removed: Snare (weight 1)"]
    );
    let lines = read(DECK, "Bite,Copies\n1,2\n3,1\n9,2").changes.lines();
    assert_eq!(lines, ["Added: Card 9 ×2", "Removed: Card 2 ×2, Card 4"]);
    assert_eq!(read(ENEMIES, "Name,HP\nEel,1").changes.lines(), ["Added: Eel"]);
}

#[test]
fn a_choice_outweighs_a_header_and_a_guess() {
    let text = "Name,Bite,Power,Copeis\nPeck,1,6,2";
    let deck = |columns| preview(&bog(), DECK, text, &chosen(columns)).outcome.unwrap().list;
    assert_eq!(
        deck(&[("power", "bite"), ("Copeis", "")]),
        json!([{ "numbers": [6], "name": "Peck" }])
    );
    assert_eq!(deck(&[("1", ""), ("4", "Copies")]), json!([{ "numbers": [1], "copies": 2 }]));

    let choices = chosen(&[("Powr", "Bite"), ("Name", "Nmae"), ("Copeis", "")]);
    let unused = choices.unused(&[&preview(&bog(), DECK, text, &choices).grid]);
    assert!(
        unused.len() == 2
            && unused[0].cause.ends_with("\"Name\"")
            && unused[1].cause.ends_with("\"Power\"")
    );
}

#[test]
fn the_grid_shows_each_guess_and_a_tap_moves_it() {
    let (text, mut choices) = ("Eel,3,1\nGnat,1,0", Choices::default());
    let shown = |choices: &Choices| preview(&bog(), ENEMIES, text, choices);
    assert!(shown(&choices).grid.columns.iter().all(|column| column.target == Target::Unknown));
    assert_eq!(shown(&choices).grid.rows[1], (2, vec!["Gnat".into(), "1".into(), "0".into()]));
    for (column, title) in [(0, "Name"), (2, "Health"), (1, "Health")] {
        let grid = shown(&choices).grid;
        choices.choose(&grid, column, grid.targets.iter().position(|target| target == title));
    }
    assert_eq!(shown(&choices).grid.columns[2].target, Target::LeftOut);
    assert_eq!(each(&shown(&choices).outcome.unwrap().list, "health"), json!([2, 3, 1]));
    // Choices by position do not touch a file that has headers.
    let other = preview(&bog(), ENEMIES, "HP,Name\n4,Pike", &choices).outcome.unwrap();
    assert_eq!(other.list[1]["health"], 4);
}

#[test]
fn a_pasted_block_fills_from_its_cell() {
    let paste = |at, text: &str| csv::paste(&draft(), DECK, at, text);
    let numbers = |at, text| each(&paste(at, text).unwrap().unwrap().cards, "numbers");
    assert_eq!(numbers([1, 1], "8\r\n9\r\n"), json!([[2, 5], [3, 8], [4, 9]]));
    assert_eq!(numbers([0, 0], "7\t\n\n\t1"), json!([[7, 5], [3, 6], [4, 1]]));
    assert_eq!(numbers([2, 0], "1 2\n3  4"), json!([[2, 5], [3, 6], [1, 2], [3, 4]]));
    assert_eq!(
        each(&paste([1, 1], "1\t4\n1\t1").unwrap().unwrap().cards, "copies"),
        json!([null, 4, 1])
    );
    let fault = |at, text: &str| paste(at, text).unwrap().unwrap_err().to_string();
    assert_eq!(fault([0, 2], "1\t2"), "line 1 column 2: this cell would be past the last column");
    let cut = paste([0, 2], "0\n2").unwrap().unwrap();
    assert_eq!((each(&cut.cards, "numbers"), cut.cut), (json!([[3, 6], [4, 7]]), 1));
    assert!(fault([0, 2], "0\n0\n0").contains("the deck would be empty"));
    assert!(fault([0, 2], "-1").contains("from 0 to 500 copies"));
    assert!(fault([0, 0], "1\nx").starts_with("line 2 column 1: expected a whole number"));
    assert!(fault([0, 0], &"1\n".repeat(501)).contains("500 cards"));
    assert!(paste([0, 0], "Throw\tHurl\n1\t2").is_none() && paste([0, 0], "1,2\n3,4").is_none());
}
