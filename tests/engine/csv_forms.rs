//! One table, as people and spreadsheets save it.

use design::text::decode;
use serde_json::json;

use crate::csv::{TABLE, draft, faults, list};

const CLEAN: &str = "Name,Weight\nCafé,3\nTea,10\n";

fn is_read(bytes: impl AsRef<[u8]>) {
    let rows = json!([{ "name": "Café", "weight": 3 }, { "name": "Tea", "weight": 10 }]);
    assert_eq!(list(&draft(), TABLE, &decode(bytes.as_ref())), rows);
}

macro_rules! forms {
    ($($rule:ident: $file:expr;)*) => {$(
        #[test]
        fn $rule() {
            is_read($file);
        }
    )*};
}

forms! {
    a_byte_order_mark_is_skipped: format!("\u{feff}{CLEAN}");
    utf_16_is_read: CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    windows_1252_is_read: b"Name,Weight\nCaf\xe9,3\nTea,10\n";
    crlf_ends_a_row: CLEAN.replace('\n', "\r\n");
    a_lone_cr_ends_a_row: CLEAN.replace('\n', "\r");
    semicolons_part_cells: CLEAN.replace(',', ";");
    tabs_part_cells: CLEAN.replace(',', "\t");
    excels_sep_line_is_skipped: format!("sep=;\n{}", CLEAN.replace(',', ";"));
    title_rows_are_skipped: format!("Loot; by weight\nDraft,May\n\n{CLEAN}");
    empty_rows_are_skipped: CLEAN.replace('\n', "\n\n,\n \n");
    empty_columns_are_skipped: ",Name,,Weight,\n,Café,,3,\n,Tea,,10,";
    columns_come_in_any_order: "Weight,Name\n3,Café\n10,Tea";
    case_and_spaces_in_a_header_do_not_matter: " NAME , weight\u{a0}\nCafé,3\nTea,10";
    spaces_around_cells_and_quotes_are_dropped: "Name, Weight\n \"Café\", \"3\"\nTea , 10 ";
    a_whole_number_may_have_a_decimal_point: "Name,Weight\nCafé,3.0\nTea,10.00";
    a_whole_number_may_have_a_decimal_comma: "Name;Weight\nCafé;3,0\nTea;10,00";
    a_column_of_remarks_is_left_out: "Name,Notes,Weight\nCafé,too rare?,3\n,later,\nTea,,10";
    a_code_fence_is_skipped: format!("```csv\n{CLEAN}```");
    wide_digits_are_digits: CLEAN.replace('3', "３");
    a_quote_may_end_the_file: "Name,Weight\nCafé,3\nTea,\"10\"";
    a_repeated_header_is_skipped: "Name,Weight\nCafé,3\nName,Weight\nTea,10";
}

#[test]
fn a_code_page_of_another_script_is_detected() {
    let bytes = b"Name,Weight\n\xc6\xe0\xe1\xe0,3\n\xcf\xe8\xff\xe2\xea\xe0,1\n";
    let rows = json!([{ "name": "Жаба", "weight": 3 }, { "name": "Пиявка", "weight": 1 }]);
    assert_eq!(list(&draft(), TABLE, &decode(bytes)), rows);
}

#[test]
fn a_few_accents_are_windows_1252() {
    for name in ["Crème", "Niño", "Ação", "Gefäße", "Jää", "Søræn", "Þórður", "«Élan»", "Città"]
    {
        let bytes: Vec<u8> = name.chars().map(|c| c as u8).collect();
        assert_eq!(decode(&bytes), name);
    }
}

#[test]
fn quotes_keep_what_they_hold() {
    let rows = list(&draft(), TABLE, "Name,Weight\n \"Say, \"\"hi\"\"\",1\n6\" nail,2");
    assert_eq!([&rows[0]["name"], &rows[1]["name"]], ["Say, \"hi\"", "6\" nail"]);
}

#[test]
fn a_fault_keeps_its_line_after_a_cell_of_several_lines() {
    for end in ["\n", "\r\n", "\r"] {
        let fault = |text: &str| faults(&draft(), TABLE, &text.replace('\n', end)).remove(0);
        let start = "Name,Notes,Weight\nTea,\"one\ntwo\",";
        assert!(fault(&format!("{start}1\n\nRat,,x")).starts_with("line 5 column 3: Weight"));
        assert_eq!(
            fault(&format!("{start}\"1")),
            "line 3: a quote (\") opens here and is never closed"
        );
    }
}
