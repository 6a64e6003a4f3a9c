//! A translation as a spreadsheet, out and in.

use std::fs;

use design::csv::workbook::{Workbook, write_translation};
use design::csv::{Cells, Imported, translation};
use design::translations::entry;
use engine::json::{self, ValueExt};
use engine::pack::translation::texts;
use serde_json::{Value, json};

use crate::command_line::{folder, run};
use crate::table::STARTER;

const HEADER: &str = "Key,Where,Original,Translation (de),State\n";

/// Its name is translated, its `about` is out of date, and its rows are missing.
fn pack() -> Value {
    let rows = json!([{ "name": "Gold", "weight": 1 }, { "name": "Gem", "weight": 1 }]);
    json!({
        "format": 2, "id": "a", "name": "Caves", "about": "Dark, and wet.",
        "tables": [{ "id": "loot", "name": "Loot", "rows": rows }],
        "translations": { "de": { "name": entry("Höhlen", "Caves"), "about": entry("Hell.", "Bright.") } },
    })
}

fn import(text: &str) -> Result<Imported, String> {
    match translation::import(&pack(), Some("de"), Cells::Text(text)) {
        Ok((_, imported)) => Ok(imported),
        Err(problems) => {
            Err(problems.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))
        }
    }
}

fn rows(rows: &str) -> Result<Imported, String> {
    import(&format!("{HEADER}{rows}"))
}

#[test]
fn an_export_has_each_text_with_its_place_and_its_state() {
    let expected =
        "\u{feff}Key,Where,Original,Translation (de),State,Earlier original,Earlier translation
name,Name,Caves,Höhlen,done,,
about,About,\"Dark, and wet.\",,out of date,Bright.,Hell.
tables.loot.name,Tables › Loot › Name,Loot,,missing,,
tables.loot.rows.1.name,Tables › Loot › Gold › Name,Gold,,missing,,
tables.loot.rows.2.name,Tables › Loot › Gem › Name,Gem,,missing,,
";
    assert_eq!(translation::export(&pack(), "de"), expected);
    let back = import(expected).unwrap();
    assert_eq!((back.is_changed, back.notes), (false, vec!["Nothing changes".to_owned()]));
}

#[test]
fn any_text_comes_back_as_it_went_and_none_is_a_formula() {
    let awkward = ["=1+1", "'tis", " lead", "a;=b", "one\n\n-two", "\"q\"", "1-2", "007", "日本語"];
    let mut bare = json::parse(STARTER).unwrap();
    // More rows than a deck may have.
    let many: Value = (0..500).map(|row| json!({ "name": format!("+{row}") })).collect();
    bare["tables"] = (0..5).map(|at| json!({ "id": format!("t{at}"), "rows": many })).collect();
    let entries = texts(&bare).into_iter().zip(awkward.iter().cycle()).map(|(text, words)| {
        let is_name = engine::pack::translation::is_label(&text.key);
        (
            text.key,
            entry(
                &if is_name { words.replace('\n', "") } else { words.to_string() },
                &text.original,
            ),
        )
    });
    let (entries, mut full) = (entries.collect::<Value>(), bare.clone());
    full["translations"] = json!({ "ja": entries });

    let text = translation::export(&full, "ja");
    assert!(text.contains(",'=1+1,") && !text.contains(",=") && !text.contains(",+"));
    let book = Workbook::read_translation(&write_translation(&full, "ja").unwrap()).unwrap();
    for cells in [Cells::Text(&text), Cells::Worksheet(&book.sheets[0])] {
        let (tag, imported) = translation::import(&bare, None, cells).unwrap();
        assert!(tag == "ja" && imported.list == entries);
    }
}

#[test]
fn it_says_what_it_adds_and_changes_and_an_empty_cell_removes_nothing() {
    let imported = rows(
        "name,,Caves,,done\nabout,,\"Dark, and wet.\",Dunkel.,\ntables.loot.name,,Loot,Beute,\n",
    );
    let Imported { list, notes, changes, .. } = imported.unwrap();
    assert_eq!(notes, ["1 translation added, 1 changed"]);
    assert_eq!(changes.lines(), ["Added: Loot → Beute", "Changed: Hell. → Dunkel."]);
    assert_eq!(list["name"]["text"], "Höhlen");
    assert_eq!(list["about"], entry("Dunkel.", "Dark, and wet."));
}

#[test]
fn the_same_words_beside_the_present_original_are_still_right() {
    let list = rows("about,,\"Dark,  and wet. \",Hell.,out of date").unwrap().list;
    assert_eq!(list["about"], entry("Hell.", "Dark, and wet."));
}

#[test]
fn a_row_whose_original_has_changed_is_never_taken_for_current() {
    let Imported { list, notes, .. } =
        rows("name,,Holes,Löcher,\ntables.loot.name,,Booty,Beute,\n").unwrap();
    assert_eq!(list["name"], entry("Höhlen", "Caves"));
    assert_eq!(list["tables.loot.name"], entry("Beute", "Booty"));
    assert!(notes[1].ends_with("left out: name (line 2)"), "{notes:?}");
    assert!(notes[2].ends_with("out of date: tables.loot.name (line 3)"), "{notes:?}");
}

#[test]
fn a_text_that_has_moved_is_found_by_its_original_and_an_unknown_one_is_named() {
    let sheet = "tables.loot.rows.1.name,,Gem,Juwel,\ntables.loot.rows.2.name,,Gold,Münzen,
tables.old.name,,Loot,Beute,\nitems.gold.name,,Gold,Barren,";
    let Imported { list, notes, .. } = rows(sheet).unwrap();
    let text = |key: &str| list[format!("tables.loot.{key}")]["text"].as_text();
    assert_eq!(["rows.1.name", "rows.2.name", "name"].map(text), ["Münzen", "Juwel", "Beute"]);
    assert_eq!(list.as_fields().len(), 5);
    assert!(notes[1].ends_with("left out: items.gold.name (line 5)"), "{notes:?}");
}

#[test]
fn sheets_as_people_save_them_give_the_same() {
    for text in [
        "sep=;\r\nMy game\r\n\r\nKey;Original;Translation (de)\r\ntables.loot.name;Loot;Beute\r\n",
        "TRANSLATION_DE\tNotes\t key \tsource\n Beute \tcheck\ttables.loot.name\tLoot\n\t\t\t\n",
        "Key,Translation (fr),Translation (de),Original\ntables.loot.name,Butin,Beute,Loot",
        "context,source,target\ntables.loot.name,Loot,Beute\ntables.loot.name,Loot,Beute",
        "Key,Translation (de)\ntables.loot.name,\nKey,Translation (de)\ntables.loot.name,Beute",
    ] {
        assert_eq!(
            import(text).unwrap().list["tables.loot.name"],
            entry("Beute", "Loot"),
            "{text}"
        );
    }
}

#[test]
fn what_is_assumed_or_doubtful_is_said() {
    let notes =
        import("Key,Translation\ntables.loot.name,Stra?nik {self}").unwrap().notes.join("\n");
    for said in ["read as de", "have no original", "the same {self} and {target}", "question mark"]
    {
        assert!(notes.contains(said), "{said}: {notes}");
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    let long = format!("name,,Caves,{},", "ö".repeat(61));
    for (sheet, said) in [
        ("name,,Caves,A,\nname,,Caves,B,", "line 3 column 1: the key \"name\" is on line 2 too"),
        ("name,,Caves,Tief, dunkel,done", "line 2: the cells of this row are not under"),
        ("name,,Caves,Tief, dunkel,,x", "line 2 column 7: \"x\" is under no header"),
        ("name,Caves,Grotten,done", "line 2: the cells of this row are not under"),
        ("name,,Caves,???,", "line 2 column 4: the letters of \"???\" were lost"),
        ("name,,Caves,#NAME?,", "line 2 column 4: this cell's formula gives the error"),
        ("name,,Caves,\"Zwei\nZeilen\",", "line 2 column 4: "),
        ("name,,Caves,\"Offen,", "line 2: a quote"),
        (&long, "line 2 column 4: this may be at most 60 characters"),
        ("name,,Sea,Meer,\nitems.oar.name,,Oar,Ruder,", "the sheet of another pack"),
        ("Key,Where,Original,Translation (fr),State", "line 2: another header"),
    ] {
        let error = rows(sheet).err().unwrap_or_default();
        assert!(error.contains(said), "{sheet}: {error}");
    }
    for (text, said) in [
        ("Key,Translation (fr)\nname,Grottes", "a translation into fr, and not into de"),
        ("Key,Translation (German)\nname,A", "does not name a language by its code"),
        ("Key,Translation,Translation\nname,A,B", "could be meant"),
        ("name,Höhlen", "no row has the headers"),
        ("", "the file is empty"),
    ] {
        let error = import(text).err().unwrap_or_default();
        assert!(error.contains(said), "{text}: {error}");
    }
}

#[test]
fn the_command_line_exports_and_imports() {
    let plain = r#"{"format": 1, "id": "a", "name": "Caves", "about": "Dark"}"#;
    let folder =
        folder("translation", &[("a.json", plain), ("bare.csv", "Key,Translation\nname,A")]);
    let (status, sheet, said) = run(&folder, "translation export a.json --language PT-br");
    assert_eq!((status, &*said), (0, "a.json: pt-BR: 0 of 2 translated\n"));
    fs::write(folder.join("pt.csv"), sheet.replace("Caves,,", "Caves,Grutas,")).unwrap();

    for (line, said) in [
        ("translation import a.json pt.csv --language de --write", "and not into de"),
        ("translation import a.json bare.csv", "does not name the language"),
        ("translation import starter pt.csv --write", "--write needs a pack that is a file"),
        ("translation export a.json --language German", "--language: a language is named by"),
    ] {
        let (status, out, error) = run(&folder, line);
        assert!(status == 1 && out.is_empty() && error.contains(said), "{line}: {error}");
    }
    let (status, _, said) = run(&folder, "translation import a.json pt.csv --write");
    assert!(status == 0 && said.contains("pt.csv: Added: Caves → Grutas"), "{said}");
    let pack = json::parse(&fs::read_to_string(folder.join("a.json")).unwrap()).unwrap();
    assert_eq!(pack["translations"], json!({ "pt-BR": { "name": entry("Grutas", "Caves") } }));
    assert_eq!(pack["format"], 2);

    assert_eq!(run(&folder, "translation export a.json --language pt-BR --output pt.xlsx").0, 0);
    let (status, _, said) = run(&folder, "translation import a.json pt.xlsx");
    assert!(status == 0 && said.contains("sheet \"pt-BR\": Nothing changes"), "{said}");
}
