//! Workbooks that are damaged, or that stand for far more than their size.

use std::sync::LazyLock;

use design::csv::workbook::LARGEST_WORKBOOK;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn a_workbook_that_inflates_past_the_limit_is_refused_whatever_it_states() {
    let mut parts = unzipped(&xlsx("Mud,1", |_| {}));
    parts.push(("padding".into(), vec![b' '; LARGEST_WORKBOOK]));
    let mut bytes = zipped(&parts);
    assert!(bytes.len() < 100_000);
    assert_refused(&bytes, "is larger than 30 MB");
    let stated = (LARGEST_WORKBOOK as u32).to_le_bytes();
    while let Some(at) = bytes.windows(4).position(|window| window == stated) {
        bytes[at..at + 4].copy_from_slice(&9_u32.to_le_bytes());
    }
    assert_refused(&bytes, "workbook");
}

#[test]
fn a_huge_sparse_or_repeated_range_is_refused() {
    let cells = "more than 1,000,000 cells";
    assert_refused(&xlsx("Mud,1", |sheet| _ = sheet.write(1_048_575, 16_383, 1)), cells);
    assert_refused(&ods(r#"<r rows="1048576"><c columns="90" number="1"/></r>"#), cells);
    assert_refused(
        &ods(r#"<r><t>A</t></r><r rows="900000"><c/></r><r><c columns="99"/><t>B</t></r>"#),
        cells,
    );
    assert_refused(&ods(&r#"<r><c columns="16000"/><t>B</t></r>"#.repeat(70)), cells);
    assert_refused(&ods(&format!("<r rows=\"9000\"><t>{}</t></r>", "a".repeat(9_000))), "30 MB");
    assert_refused(&ods(r#"<r><t><text:s text:c="4000000000"/></t></r>"#), "30 MB");
    assert_refused(&ods(r#"<r rows="2001"><t>Mud</t></r>"#), "at most 2,000 rows");

    let small = xlsx("Mud,1", |_| {});
    let styles = format!("<cellXfs>{}<xf ", "<xf/>".repeat(200_000));
    assert_refused(&edited(&small, "xl/styles.xml", "<cellXfs count=\"1\"><xf ", &styles), "30 MB");
    let twin = "<sheets><sheet name=\"Twin\" r:id=\"rId1\"/>";
    assert_refused(&edited(&small, "xl/workbook.xml", "<sheets>", twin), "damaged");
    // What a sheet only claims costs nothing.
    assert_eq!(weights(&edited(&small, FIRST_SHEET, "A1:B1", "A1:XFD1048576")), json!([1]));
}

#[test]
fn one_sheet_that_is_too_large_leaves_the_others_readable() {
    let book =
        Workbook::read(&xlsx_of(&[("Log", &"1\n".repeat(2_001)), ("Finds", "Mud,1")])).unwrap();
    let choices = &Choices::default();
    let job = |at: usize| Job { sheet: TABLE, cells: Cells::Worksheet(&book.sheets[at]), choices };
    assert_eq!([0, 1].map(|at| csv::preview(&bog(), job(at)).outcome.is_ok()), [false, true]);
}

#[test]
fn other_files_are_named_for_what_they_are() {
    assert_refused(
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
        "has a password or is in the old .xls format",
    );
    assert_refused(&zipped(&vec![("a.txt".into(), b"hello".to_vec())]), "is no .xlsx or .ods");
}

/// What stands in the place of a piece of XML.
fn splinter() -> impl Strategy<Value = String> {
    let words = "0 -1 4294967295 18446744073709551616 1e999 NaN XFD1048576 B2:A1 A0 &#0; &x; é 2958466 \
        <row> </row> <c> <v> </sheetData> <table:table> </table:table> <table:table-row> <![CDATA[ \
        <office:annotation> [[[[ s e d b str percentage date 14 9";
    let words: Vec<String> = words.split(' ').map(str::to_owned).collect();
    prop_oneof![4 => prop::sample::select(words), 1 => "[<>/\"= a-c0-9]{0,3}"]
}

fn samples() -> [Vec<u8>; 3] {
    let rich = xlsx("d6,Name,Rounds\n1-5,Mud\n6,Gem", |sheet| {
        sheet.merge_range(1, 2, 2, 2, "2 to 3", &Format::new()).unwrap();
        sheet.write_with_format(1, 0, 46_027, &Format::new().set_num_format("d-mmm")).unwrap();
        sheet.write(2, 0, Formula::new("=2*3").set_result("6")).unwrap();
    });
    [rich, workbook::write(&bog(), &Sheet::all(&bog())).unwrap(), ods(ODS_TABLE)]
}

fn import_everywhere(bytes: &[u8]) {
    let (pack, choices) = (bog(), &Choices::default());
    for tab in Workbook::read(bytes).iter().flat_map(|book| &book.sheets) {
        _ = Tabs::new(&pack).list(&tab.name);
        for sheet in Sheet::all(&pack) {
            csv::preview(&pack, Job { sheet, cells: Cells::Worksheet(tab), choices });
        }
    }
}

static SAMPLES: LazyLock<[Vec<u8>; 3]> = LazyLock::new(samples);

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_workbook_with_mangled_bytes_never_panics(
        edits in prop::collection::vec((any::<Index>(), any::<u8>(), 0..8_usize), 1..4),
    ) {
        for mut bytes in SAMPLES.clone() {
            for (at, byte, kind) in &edits {
                // The zip's own records are at its end.
                let at = bytes.len() - 1 - at.index(if *kind < 4 { bytes.len().min(900) } else { bytes.len() });
                if *kind == 7 { bytes.truncate(at + 1) } else { bytes[at] = *byte }
            }
            import_everywhere(&bytes);
        }
    }

    #[test]
    fn a_workbook_with_mangled_xml_never_panics(
        edits in prop::collection::vec((any::<Index>(), any::<Index>(), splinter()), 1..4),
    ) {
        for bytes in &*SAMPLES {
            let mut parts = unzipped(bytes);
            parts.retain(|(name, _)| !name.contains("theme") && !name.contains("docProps"));
            for (part, piece, new) in &edits {
                let part = part.index(parts.len());
                let text = String::from_utf8(parts[part].1.clone()).unwrap();
                // A piece is a value, a text or a tag, so that much of the XML stays readable.
                let mut pieces: Vec<String> = text.split_inclusive(['"', '<', '>']).map(str::to_owned).collect();
                let at = piece.index(pieces.len());
                let end = pieces[at].pop().unwrap();
                pieces[at] = format!("{new}{end}");
                parts[part].1 = pieces.concat().into_bytes();
            }
            import_everywhere(&zipped(&parts));
        }
    }

    #[test]
    fn any_cells_under_any_headers_never_panic(
        rows in prop::collection::vec(prop::collection::vec(
            "(Name|Weight|d6|2d6|d%|Roll|Slot 1|Default|Qty|Rounds|[0-9]{0,2}[-%/.,+d]?[0-9]{0,4}|-?2147483647|[0-9]-Jan|[é{:\"]{0,2}|é{61})",
            1..4,
        ), 1..5),
    ) {
        let text = rows.iter().map(|row| row.join("\t")).collect::<Vec<_>>().join("\n");
        for sheet in Sheet::all(&bog()) {
            _ = csv::import(&bog(), sheet, &text);
            _ = csv::paste(&bog(), sheet, [1, 0], &text);
        }
    }
}
