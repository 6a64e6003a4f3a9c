//! Workbooks on their way in and out.

mod damaged;

use std::io::{Cursor, Read, Write};
use std::path::Path;
use std::process::Command;

use design::csv::workbook::{self, Tabs, Workbook};
use design::csv::{self, Cells, Choices, Imported, Job, Sheet};
use engine::json;
use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Worksheet};
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::csv::{TABLE, draft};
use crate::csv_own_sheets::{bog, each};
use crate::table::*;

type Parts = Vec<(String, Vec<u8>)>;

const FIRST_SHEET: &str = "xl/worksheets/sheet1.xml";

fn zipped(parts: &Parts) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn unzipped(bytes: &[u8]) -> Parts {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = zip.len();
    let part = |index| {
        let (mut part, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        (part.name().unwrap().to_string(), bytes)
    };
    (0..count).map(part).collect()
}

/// The workbook with the first `old` in one part replaced.
fn edited(bytes: &[u8], name: &str, old: &str, new: &str) -> Vec<u8> {
    let mut parts = unzipped(bytes);
    let (_, part) = parts.iter_mut().find(|(own, _)| own == name).unwrap();
    let text = String::from_utf8(part.clone()).unwrap();
    assert!(text.contains(old), "{text}");
    *part = text.replacen(old, new, 1).into_bytes();
    zipped(&parts)
}

/// Rows are parted by line ends and cells by commas.
fn write_rows(sheet: &mut Worksheet, rows: &str) {
    for (row, line) in (0..).zip(rows.split('\n')) {
        for (column, cell) in (0..).zip(line.split(',')) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
}

/// A workbook of one sheet, with `rows` and whatever `more` writes.
fn xlsx(rows: &str, more: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    write_rows(sheet, rows);
    more(sheet);
    book.save_to_buffer().unwrap()
}

/// Sheets by name. One whose name starts with a dot is hidden.
fn xlsx_of(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    for (name, rows) in sheets {
        let sheet = book.add_worksheet().set_name(name.trim_start_matches('.')).unwrap();
        write_rows(sheet.set_hidden(name.starts_with('.')), rows);
    }
    book.save_to_buffer().unwrap()
}

/// An OpenDocument sheet. `<r`, `<c` and `<t>` stand for a row, a cell and a cell of text.
fn ods(rows: &str) -> Vec<u8> {
    let short = [
        ("<r", "<table:table-row"),
        ("</r>", "</table:table-row>"),
        ("<c", "<table:table-cell"),
        ("<t>", "<table:table-cell office:value-type=\"string\"><text:p>"),
        ("</t>", "</text:p></table:table-cell>"),
        ("rows=", "table:number-rows-repeated="),
        ("columns=", "table:number-columns-repeated="),
        ("number=", "office:value-type=\"float\" office:value="),
    ];
    let rows = short.iter().fold(rows.to_owned(), |rows, (short, long)| rows.replace(short, long));
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet><table:table table:name=\"Loot\">\
         {rows}</table:table></office:spreadsheet></office:body></office:document-content>"
    );
    let parts = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ];
    zipped(&parts.map(|(name, text)| (name.to_owned(), text.as_bytes().to_vec())).to_vec())
}

const ODS_TABLE: &str = r#"<r><t>Name</t><t>Weight</t><t>Rounds</t><c columns="16381"/></r>
    <r><t>Mud</t><c office:value-type="percentage" office:value="0.125"/>
    <c office:value-type="string" table:number-rows-spanned="2"><text:p>2 to 3</text:p></table:table-cell></r>
    <r><t>Sea<text:s text:c="2"/>fog</t><c table:formula="of:=1-B2" office:value-type="percentage" office:value="0.875"/></r>
    <r rows="1048573"><c columns="16384"/></r>"#;

/// What the first sheet makes of a list of `bog`, or the first fault.
fn read(bytes: &[u8], sheet: Sheet) -> Result<Imported, String> {
    let book = Workbook::read(bytes).map_err(|problem| problem.to_string())?;
    let job = Job { sheet, cells: Cells::Worksheet(&book.sheets[0]), choices: &Choices::default() };
    csv::preview(&bog(), job).outcome.map_err(|problems| problems[0].to_string())
}

fn weights(bytes: &[u8]) -> Value {
    each(&read(bytes, TABLE).unwrap().list, "weight")
}

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    let found = read(bytes, TABLE).map(|imported| imported.notes).unwrap_err();
    assert!(found.contains(cause), "{found}");
}

/// `pack` with every sheet of the workbook in the list that it is named after.
fn with_workbook(pack: &Value, bytes: &[u8]) -> Value {
    let (book, tabs, choices) =
        (Workbook::read(bytes).unwrap(), Tabs::new(pack), &Choices::default());
    let job = |tab| Job {
        cells: Cells::Worksheet(tab),
        sheet: tabs.list(&tab.name).unwrap().unwrap(),
        choices,
    };
    let jobs: Vec<Job> = book.sheets.iter().map(job).collect();
    let mut new = pack.clone();
    for (job, preview) in jobs.iter().zip(csv::preview_all(pack, &jobs)) {
        job.sheet.put(&mut new, preview.outcome.unwrap().list);
    }
    new
}

/// Into the pack itself, and into one without its lists, where the workbook must carry it all.
pub fn survives_a_workbook(pack: &Value) {
    let bytes = workbook::write(pack, &Sheet::all(pack)).unwrap();
    assert_eq!(with_workbook(pack, &bytes).to_string(), pack.to_string());
    let mut emptied = pack.clone();
    Sheet::all(pack).into_iter().for_each(|list| list.put(&mut emptied, json!([])));
    assert_eq!(&with_workbook(&emptied, &bytes), pack);
}

#[test]
fn the_bundled_packs_come_back_unchanged() {
    [STARTER, FANTASY]
        .into_iter()
        .for_each(|text| survives_a_workbook(&json::parse(text).unwrap()));
}

#[test]
fn lists_with_long_shared_or_forbidden_names_find_their_sheets_in_any_order() {
    let long = "Things that are found in the bog at night";
    let names =
        [long, &format!("{long} too"), "Loot", "LOOT", "a/b: [c]?'", "🙂", &"🙂".repeat(30)];
    let table = |(at, name)| json!({ "id": format!("t{at}"), "name": name, "rows": [{ "name": "A", "weight": at }] });
    let mut pack = bog();
    pack["tables"] = names.into_iter().enumerate().map(table).collect();
    let bytes = workbook::write(&pack, &Sheet::all(&pack)).unwrap();
    pack["tables"].as_array_mut().unwrap().reverse();
    assert_eq!(with_workbook(&pack, &bytes), pack);
}

#[test]
fn exported_text_stays_text() {
    let names = ["=1+1", "+1", "-A1", "@SUM(A1)", "007", "2-4", "TRUE", "a;=b", "_x0041_"];
    let mut pack = bog();
    pack["tables"][0]["rows"] =
        names.iter().map(|name| json!({ "name": name, "weight": 1 })).collect();
    let parts = unzipped(&workbook::write(&pack, &[TABLE]).unwrap());
    let part = |name| {
        String::from_utf8(parts.iter().find(|(own, _)| own == name).unwrap().1.clone()).unwrap()
    };
    let sheet = part(FIRST_SHEET);
    assert!(!sheet.contains("<f>") && part("xl/sharedStrings.xml").contains("<t>=1+1</t>"));
    for row in 2..names.len() + 2 {
        let cell = sheet.split(&format!("<c r=\"A{row}\"")).nth(1).unwrap();
        assert!(cell.split('>').next().unwrap().ends_with("t=\"s\""), "{cell}");
    }
    survives_a_workbook(&pack);
}

#[test]
fn a_cell_that_no_workbook_can_hold_is_named() {
    let mut pack = bog();
    pack["tables"][0]["rows"][1]["effects"] =
        json!(vec![json!({ "do": "say", "text": "a".repeat(1_900) }); 20]);
    assert!(
        workbook::write(&pack, &[TABLE])
            .unwrap_err()
            .cause
            .starts_with("in Table Finds, \"Snare\"")
    );
}

#[test]
fn a_formula_is_its_saved_result() {
    let with = |result: &str| {
        xlsx("Name,Weight\nMud", |sheet| {
            _ = sheet.write(1, 1, Formula::new("=0.1*30").set_result(result))
        })
    };
    assert_eq!(weights(&with("3.0000000000000004")), json!([3]));
    assert_refused(
        &with("#DIV/0!"),
        "line 2 column 2: this cell's formula gives the error #DIV/0!",
    );
    assert_refused(&edited(&with("3"), FIRST_SHEET, "<v>3</v>", "<v></v>"), "has no saved result");
    assert_refused(
        &ods(r#"<r><t>Name</t><t>Weight</t></r><r><t>A</t><c table:formula="of:=1"/></r>"#),
        "no saved result",
    );
    let in_own_column = xlsx("Name,Weight,Cost\nMud,2", |sheet| {
        _ = sheet.write(1, 2, Formula::new("=X").set_result("#REF!"))
    });
    assert_eq!(weights(&in_own_column), json!([2]));
}

#[test]
fn a_number_that_is_shown_as_a_percentage_is_one() {
    let with = |format: &str, numbers: [f64; 2]| {
        let format = Format::new().set_num_format(format);
        xlsx("Name,Weight\nMud\nGem", |sheet| {
            (1..)
                .zip(numbers)
                .for_each(|(row, number)| _ = sheet.write_with_format(row, 1, number, &format));
        })
    };
    assert_eq!(weights(&with("0%", [0.3, 0.07])), json!([30, 7]));
    assert_eq!(weights(&with("0.0%", [2.0 / 3.0, 1.0 / 3.0])), json!([200, 100]));
    assert_eq!(weights(&with("0\"%\"", [30.0, 7.0])), json!([30, 7]));
    assert_eq!(weights(&with("General", [1.125, 2.0])), json!([1125, 2000]));
}

#[test]
fn a_range_that_excel_made_a_date_is_restored_and_any_other_date_is_a_fault() {
    let with = |rows, column, dates: &[&str]| {
        let format = Format::new().set_num_format("d-mmm");
        xlsx(rows, |sheet| {
            for (row, date) in (1..).zip(dates) {
                sheet
                    .write_with_format(
                        row,
                        column,
                        ExcelDateTime::parse_from_str(date).unwrap(),
                        &format,
                    )
                    .unwrap();
            }
        })
    };
    let rows = "Result,d100\nA\nB\nC\nD,51-99\nE,0";
    assert_eq!(
        weights(&with(rows, 1, &["2027-01-05", "2027-06-10", "1950-11-01"])),
        json!([5, 5, 40, 49, 1])
    );
    assert_eq!(
        weights(&with(rows, 1, &["2027-05-01", "2027-10-06", "1950-11-01"])),
        json!([5, 5, 40, 49, 1])
    );
    assert_refused(
        &with("Name,Weight\n,1", 0, &["2027-03-04"]),
        "line 2 column 1: the spreadsheet has made a date",
    );
}

#[test]
fn a_merged_title_is_a_title_and_a_cell_that_is_merged_down_is_in_each_row() {
    let bytes = xlsx("\n\nName,Health,Default\nEel,1\nGnat,2", |sheet| {
        sheet.merge_range(0, 0, 1, 2, "Beasts of the bog", &Format::new()).unwrap();
        sheet.merge_range(3, 2, 4, 2, "Bite", &Format::new()).unwrap();
    });
    let enemies = read(&bytes, Sheet::Enemies).unwrap();
    assert_eq!(enemies.list[2]["default"]["name"], "Bite");
    assert!(enemies.notes.contains(&"Line 1 is taken for a title: \"Beasts of the bog\"".into()));
}

#[test]
fn an_opendocument_sheet_is_read_despite_its_padding() {
    let row =
        |name, weight| json!({ "name": name, "weight": weight, "rounds": { "from": 2, "to": 3 } });
    assert_eq!(
        read(&ods(ODS_TABLE), TABLE).unwrap().list,
        json!([row("Mud", 125), row("Sea  fog", 875)])
    );
    assert_eq!(weights(&ods(r#"<r rows="3"><t>Mud</t><c number="2"/></r>"#)), json!([2, 2, 2]));
}

#[test]
fn the_sheet_is_the_one_of_the_lists_name_or_the_only_one_that_fits() {
    let meant = |sheets: &[(&str, &str)]| {
        let book = Workbook::read(&xlsx_of(sheets)).unwrap();
        book.sheet_for(&bog(), TABLE)
            .map(|at| book.sheets[at].name.clone())
            .map_err(|problem| problem.cause)
    };
    assert_eq!(meant(&[("Empty", ""), (".Old", "A,1"), ("New", "B,1")]).unwrap(), "New");
    assert_eq!(meant(&[("Notes", "A"), ("finds", "B,1")]).unwrap(), "finds");
    assert_eq!(meant(&[("Read me", "Name"), ("Data", "Name,Weight")]).unwrap(), "Data");
    assert!(meant(&[("One", "A"), ("Two", "B")]).unwrap_err().ends_with("\"One\", \"Two\""));
    assert_refused(&xlsx_of(&[("Empty", "")]), "every sheet of the workbook is empty");
    let tabs = Tabs::new(&bog());
    assert_eq!(tabs.list("Table of contents"), Ok(None));
    assert!(
        tabs.list("Table Fnids").unwrap_err().cause.ends_with("the nearest is \"Table Finds\"")
    );
}

#[test]
fn one_sheet_may_name_what_another_adds() {
    let spawn = r#"{"do": "spawn", "enemy": "eel"}"#;
    let mut book = rust_xlsxwriter::Workbook::new();
    let finds = book.add_worksheet().set_name("Finds").unwrap();
    write_rows(finds, "Name,Weight,Effects\nAmbush,1");
    finds.write(1, 2, spawn).unwrap();
    assert_refused(&book.save_to_buffer().unwrap(), "there is no enemy \"eel\"");
    write_rows(book.add_worksheet().set_name("Enemies").unwrap(), "Name,HP\nEel,2");
    let pack = with_workbook(&bog(), &book.save_to_buffer().unwrap());
    assert!(engine::Rules::check(&pack).is_ok() && pack["enemies"][1]["id"] == "eel");
}

#[test]
fn the_command_line_takes_sheets_columns_and_a_role() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("workbooks");
    std::fs::create_dir_all(&folder).unwrap();
    let own = xlsx_of(&[("Notes", "Hello"), ("Beasts", "Beast,Vigour,Art\nEel,3,eel.png")]);
    for (name, bytes) in [("pack.json", draft().to_string().into_bytes()), ("own.xlsx", own)] {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    let run = |line: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_understudy"));
        let output =
            command.current_dir(&folder).arg("csv").args(line.split(' ')).output().unwrap();
        (
            serde_json::from_slice::<Value>(&output.stdout).ok(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    let mut line = "import pack.json own.xlsx --enemies".to_owned();
    for (said, more) in [
        ("\"Notes\", \"Beasts\"; name it with --sheet", " --sheet beasts"),
        ("--column THEIRS=OURS", " --column Beast=Name --column 2=hp"),
        ("name the role with --role", " --role Mover"),
    ] {
        let (pack, error) = run(&line);
        assert!(pack.is_none() && error.contains(said), "{line}: {error}");
        line += more;
    }
    let (pack, summary) = run(&line);
    assert_eq!(pack.unwrap()["enemies"][3]["health"], 3);
    assert!(summary.contains("own.xlsx, sheet \"Beasts\": Added: Eel"), "{summary}");
    assert!(run(&format!("{line} --column Atr=")).1.ends_with("the nearest is \"Art\"\n"));

    assert!(run("export pack.json --all").1.contains("--output"));
    assert_eq!(run("export pack.json --all --output all.xlsx"), (None, String::new()));
    assert_eq!(run("import pack.json all.xlsx --all").0, Some(draft()));
    assert!(run("import pack.json own.xlsx --all").1.contains("no sheet is named after a list"));
}

#[test]
fn a_hidden_row_is_read_and_named() {
    let excel = xlsx("Name,Weight\nMud,1\nFog,2\nSun,3", |sheet| {
        sheet.set_name("Rain & shine").unwrap().set_row_hidden(2).unwrap();
    });
    let open = ods(r#"<r><t>Name</t></r><r><t>Mud</t></r>
        <r table:visibility="collapse"><t>Fog</t></r><r><t>Sun</t></r>"#);
    for bytes in [excel, open] {
        let Imported { list, notes, .. } = read(&bytes, TABLE).unwrap();
        assert_eq!(each(&list, "name"), json!(["Mud", "Fog", "Sun"]));
        assert!(notes.iter().any(|note| note.ends_with("read all the same: Fog")), "{notes:?}");
    }
}

#[test]
fn a_sheet_for_a_list_that_the_pack_lacks_says_what_to_create() {
    let tabs = Tabs::new(&bog());
    assert!(tabs.advice("Table Weather").unwrap().contains("no table \"Weather\". Create"));
    assert!(tabs.advice("Spitter deck").unwrap().contains("no deck \"Spitter\". Create a role"));
    assert_eq!([tabs.advice("Table Finds"), tabs.advice("My notes")], [None, None]);
}
