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

fn said(sheet: Sheet, text: &str) -> String {
    notes(sheet, text).join("\n")
}

fn column(sheet: Sheet, text: &str, field: &str) -> serde_json::Value {
    crate::csv_own_sheets::each(&list(&bog(), sheet, text), field)
}

#[test]
fn row_numbers_are_no_ids_and_a_namesake_is_announced() {
    let text = "ID,Name,Health\n1,Newt,3\n2,Hag,5";
    assert_eq!(column(Sheet::Enemies, text, "id"), json!(["newt", "hag"]));
    assert_eq!(column(Sheet::Enemies, text, "health"), json!([3, 5]));
    assert!(said(Sheet::Enemies, text).contains("\"ID\" is left out"));
    assert_eq!(count(Sheet::Enemies, &format!("{text}\nTotal,,8")), 2);
    let coded = said(Sheet::Enemies, "ID,Name,Health\ne1,newt,3\ne2,Hag,5");
    assert!(coded.contains("beside another enemy of the same name: newt."), "{coded}");
    let mut pack = bog();
    pack["enemies"][0]["id"] = json!("7");
    assert_eq!(list(&pack, Sheet::Enemies, "Id,Name\n7,Eft")[0]["name"], "Eft");
}

#[test]
fn two_columns_of_odds_are_one_question_unless_they_agree() {
    for (text, both) in [
        ("Item,Weight (lb),Chance\nRope,10,70%\nGem,1,30%", r#""Weight (lb)" and "Chance""#),
        ("Item,Weight,d20\nRope,10,1-14\nGem,1,15-20", r#""Weight" and "d20""#),
        ("Item,Drop rate,Weight\nRope,70%,10\nGem,30%,1", r#""Drop rate" and "Weight""#),
    ] {
        let found = faults(&bog(), TABLE, text);
        assert!(found.len() == 1 && found[0].contains(both), "{found:?}");
    }
    for text in [
        "Item,Weight,Chance\nRope,2,67%\nGem,1,33%\nTotal,3,100%",
        "Item, Weight, Chance\nRope, 2, 67%\nGem, 1, 33%\nTotal, 3,",
        "Item,Weight,d6\nRope,2,1-4\nGem,1,5-6",
        "Item,Weight,Frequency,Discount\nRope,2,common,5%\nGem,1,rare,10%",
    ] {
        assert_eq!(column(TABLE, text, "weight"), json!([2, 1]), "{text}");
    }
    assert!(
        faults(&bog(), TABLE, "Item,Weight,Chance\nRope,n/a,70%\nGem,3,30%")[0].contains("n/a")
    );
}

#[test]
fn copies_and_reshuffles_are_found_under_a_designers_headers() {
    for header in ["How many", "Number", "No.", "# in deck", "#"] {
        let text = format!("Name,Bite,{header}\nNip,1,3\nMaul,4,2");
        assert_eq!(column(DECK, &text, "copies"), json!([3, 2]), "{header}");
        assert!(said(DECK, &text).contains("is read as Copies"));
    }
    for text in ["No.,Name,Bite\n1,Nip,1\n2,Maul,4", "Name,Bite,Print run\nNip,1,3\nMaul,4,2"] {
        assert_eq!(column(DECK, text, "copies"), json!([null, null]));
        assert!(said(DECK, text).contains("each new card has one copy"));
    }
    assert_eq!(column(DECK, "Bite,Reshuffle after\n7,yes\n8,", "reshuffle"), json!([true, null]));
}

#[test]
fn numbers_under_a_word_for_name_are_no_names() {
    for text in ["Result,Event\n1-3,Coin\n4-5,Gem\n6,Hag", "Name,Result\nCoin,1-3\nGem,4-5\nHag,6"]
    {
        assert_eq!(column(TABLE, text, "name"), json!(["Coin", "Gem", "Hag"]));
        assert_eq!(column(TABLE, text, "weight"), json!([3, 2, 1]));
    }
    assert_eq!(column(DECK, "Card,Title,Bite\n1,Nip,2", "name"), json!(["Nip"]));
    assert_eq!(column(TABLE, "Result,Weight\n10,3\n20,1", "name"), json!(["10", "20"]));
}

#[test]
fn a_last_row_that_is_the_others_whole_is_a_total_whatever_its_label() {
    for cells in
        [["50%", "30%", "20%", "100%"], ["50", "30", "20", "100"], ["0.5", "0.3", "0.2", "1"]]
    {
        let [coin, gem, hag, all] = cells;
        let text = format!("Name,Chance\nCoin,{coin}\nGem,{gem}\nHag,{hag}\nCheck,{all}");
        assert_eq!(column(TABLE, &text, "weight"), json!([50, 30, 20]));
        assert!(
            said(TABLE, &text).contains("Line 5 sums up the others and is left out: \"Check\"")
        );
    }
    assert_eq!(count(TABLE, "Name,Weight\nCoin,60\nGem,40\nNothing,100"), 3);
}

#[test]
fn a_column_of_attacks_is_the_default_and_an_enemy_that_only_waits_is_named() {
    let toad = &list(&bog(), Sheet::Enemies, "Monster,HP,Attack\nToad,3,Bite")[1];
    assert_eq!(toad["default"]["effects"], json!([{ "do": "attack", "attack": "bite" }]));
    let numbered = said(Sheet::Enemies, "Monster,HP,Attack\nToad,3,2");
    assert!(numbered.contains("Toad has no Default action, and gets Wait, which does nothing"));
}

#[test]
fn a_needed_column_is_asked_for_among_those_that_could_be_it() {
    assert_eq!(
        faults(&bog(), DECK, "Card,Dmg,Art,Cost,Copies\nNip,2,a.png,1,3"),
        ["which column is Bite? New rows need it, and it could be \"Dmg\", \"Cost\""]
    );
    assert!(faults(&bog(), Sheet::Enemies, "Name,Wounds\nToad,3")[0].contains("is Health?"));
    assert!(faults(&bog(), DECK, "1,2\n3,4")[0].contains("choose what each column is"));
}
