//! Sheets that could be read as something that their author did not mean.

use design::csv::{Sheet, export, import};
use design::text::{decode, doubt};
use serde_json::{Value, json};

use crate::csv::{DECK, TABLE, faults, list};

fn file(name: &str) -> String {
    decode(&std::fs::read(format!("tests/inputs/sheets/{name}")).unwrap())
}

fn bog() -> Value {
    serde_json::from_str(&file("pack.json")).unwrap()
}

fn notes(sheet: Sheet, text: &str) -> Vec<String> {
    import(&bog(), sheet, text).unwrap().notes
}

fn count(sheet: Sheet, text: &str) -> usize {
    list(&bog(), sheet, text).as_array().unwrap().len()
}

#[test]
fn a_card_takes_nothing_from_one_with_the_same_numbers_or_position() {
    let text = file("deck-bare-numbers.csv");
    let plain = [1, 1, 2, 3, 4, 5, 6, 7, 8, 8].map(|number| json!({ "numbers": [number] }));
    assert_eq!(list(&bog(), DECK, &text), json!(plain));
    assert_eq!(
        notes(DECK, &text),
        ["10 cards replace 6", "The rows that are replaced had what the file lacks: Reshuffle"]
    );
    assert_eq!(list(&bog(), DECK, "5\n6\n7\n8")[1], json!({ "numbers": [6] }));
}

#[test]
fn a_new_row_takes_nothing_from_the_one_in_its_place() {
    assert_eq!(
        list(&bog(), TABLE, &file("table-new-rows-inherit.csv")),
        json!([{ "name": "Wolves", "weight": 1 }, { "name": "Calm night", "weight": 3 }])
    );
}

#[test]
fn rows_of_one_name_are_not_told_apart_by_their_order() {
    let mut pack = bog();
    pack["tables"][0]["rows"][1]["name"] = json!("Potion");
    assert!(faults(&pack, TABLE, "Name,Weight\nPotion,1")[0].contains("differ in \"Rounds\""));
    assert_eq!(list(&pack, TABLE, &export(&pack, TABLE)), pack["tables"][0]["rows"]);
}

#[test]
fn a_row_that_sums_or_averages_the_others_is_left_out_with_a_note() {
    assert_eq!(
        notes(DECK, &file("deck-total-row.csv"))[0..3].join("\n"),
        "4 cards replace 6\nThe rows that are replaced had what the file lacks: Reshuffle\n\
         Line 4 sums up the others and is left out: \"Total\""
    );
    for rest in [
        "TOTAL:,,4",
        "Grand total,11,4",
        "Summe,7,4",
        "Итого,7,4",
        "합계,7,4",
        "Average,3.5,2",
        "Mean,2.75,",
        "Avg.,4,2",
        "Média,\"3,5\",2",
        ",Total,4",
        "Total,7,4\nAverage,3.5,2",
    ] {
        assert_eq!(
            count(DECK, &format!("Name,Bite,Copies\nNip,2,3\nMaul,5,1\n{rest}")),
            2,
            "{rest}"
        );
    }
    assert_eq!(count(DECK, "Bite,Copies,Notes\n2,3,\n5,1,\n7,4,Total"), 2);
    assert_eq!(count(TABLE, "Name,Weight\nTotal,3\nA,1\nB,2"), 2);
    assert_eq!(count(TABLE, "Name,Weight\nA,1\nB,2\nSubtotal,3\nC,4\nSubtotal,4\nTotal,7"), 3);
    assert_eq!(count(Sheet::Enemies, "Name,Role,Health\nA,Biter,1\nB,Biter,2\nTotal,,3"), 3);
}

#[test]
fn a_row_that_may_be_a_total_is_refused() {
    for last in ["Total cards,7,4", "Max,5,3", "Total,99,99", "Average,9,9", ",7,4"] {
        let found = faults(&bog(), DECK, &format!("Name,Bite,Copies\nNip,2,3\nMaul,5,1\n{last}"));
        assert!(found[0].starts_with("line 4: ") && found[0].contains("looks like"), "{found:?}");
    }
}

#[test]
fn a_row_that_only_sounds_like_a_total_is_kept() {
    assert_eq!(count(TABLE, "Name,Weight\nPoor,1\nAverage,2\nGood,3"), 3);
    assert_eq!(count(TABLE, "Name,Weight\nRain,1\nFog,2\nTotal eclipse,9"), 3);
    assert_eq!(count(DECK, "1\n2\n3"), 3);
    assert_eq!(count(Sheet::Enemies, "Name,Role,Health\nRat,Biter,1\nMax,Biter,1"), 3);
}

#[test]
fn a_short_row_is_named() {
    assert_eq!(
        faults(&bog(), DECK, &file("deck-short-row.csv")),
        ["line 3: this row ends before the column \"Copies\"; a delimiter or a cell is missing"]
    );
    let notes = notes(DECK, "Bite,Reshuffle\n1,yes\n2");
    assert!(notes[1].starts_with("Line 3 ends before the column \"Reshuffle\""), "{notes:?}");
}

#[test]
fn a_header_alone_empties_nothing() {
    for (sheet, text) in [(DECK, "Bite,Copies\n"), (TABLE, "Name,Weight,Notes\n,,later")] {
        assert!(faults(&bog(), sheet, text)[0].starts_with("the file has a header and no rows"));
    }
    assert_eq!(notes(Sheet::Enemies, "Name,Role,Health"), ["Nothing changes"]);
}

#[test]
fn windows_1251_is_cyrillic() {
    let enemies = list(&bog(), Sheet::Enemies, &file("enemies-windows-1251.csv"));
    assert_eq!([&enemies[1]["name"], &enemies[2]["name"]], ["Жаба", "Пиявка"]);
    assert!(decode(b"Name,Role,Health\n\xc6\xe0\xe1\xe0,Biter,3\n").contains("Жаба"));
}

#[test]
fn no_formula_starts_after_a_semicolon_a_tab_or_a_line_break() {
    for name in ["a;=1+1", "a; +1", "a;\"=1", "a\t@A1", "a\n-1", "a;'=1", "=a;=b;=c", "a;'b; c"] {
        let mut pack = bog();
        pack["tables"][0]["rows"][0]["effects"][0]["text"] = json!(name);
        let text = export(&pack, TABLE) + &design::csv::write(&[vec![name.to_owned()]]);
        for cell in text.split([';', '\t', '\n']) {
            assert!(
                !cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']),
                "{text}"
            );
        }
        assert_eq!(list(&bog(), TABLE, &export(&pack, TABLE))[0]["effects"][0]["text"], name);
    }
}

#[test]
fn a_guessed_encoding_is_named_with_the_advice_to_save_as_utf_8() {
    assert!(doubt(b"Name\n\xdf\xe4").unwrap().ends_with("save it as UTF-8"));
    assert_eq!(doubt("Name\nЯд".as_bytes()), None);
}

#[test]
fn a_pack_in_a_code_fence_is_read_and_keeps_its_lines() {
    assert_eq!(decode(b"```json\n{}\n```\n"), "\n{}\n");
}
