use design::csv::{Sheet, export, import};
use design::text::decode;
use engine::Rules;
use engine::json::{self, ValueExt};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;
use serde_json::json;

use crate::csv::{DECK, TABLE, draft, tree};
use crate::table::*;

fn sheets(pack: &Value) -> Vec<Sheet> {
    let roles = pack["roles"].as_list().iter().enumerate();
    let decks = roles.filter(|(_, role)| role.get("deck").is_none()).map(|it| Sheet::Deck(it.0));
    let tables = (0..pack["tables"].as_list().len()).map(Sheet::Table);
    decks.chain(tables).chain([Sheet::Enemies]).collect()
}

/// Into the pack itself, and into one without the list, where the file alone must carry it all.
fn survives_csv(pack: &Value) {
    let value = |list: &Value| serde_json::to_value(list).unwrap();
    for sheet in sheets(pack) {
        let (text, list) = (export(pack, sheet), pack.at(&sheet.path()).unwrap());
        assert_eq!(&import(pack, sheet, &text).expect(&text).list, list, "{text}");
        let mut emptied = pack.clone();
        sheet.put(&mut emptied, Value::Array(Vec::new()));
        assert_eq!(
            value(&import(&emptied, sheet, &text).expect(&text).list),
            value(list),
            "{text}"
        );
    }
}

#[test]
fn the_bundled_packs_survive_csv() {
    [STARTER, FANTASY].into_iter().for_each(|text| survives_csv(&json::parse(text).unwrap()));
}

fn name() -> impl Strategy<Value = String> {
    let words = &["Name", "Health", "empty", "red", "Hurl", "3", "cube: red", "sep=;"][..];
    let odd = "[ =+@'\"{\\[,;:|é-]{0,3}[a-c1!][ '\",;:\\]}ß]{0,3}";
    prop_oneof![4 => odd, 1 => prop::sample::select(words).prop_map(str::to_owned)]
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::Bool),
        any::<i32>().prop_map(Value::from),
        "(?s).{0,50}".prop_map(Value::String),
    ];
    leaf.prop_recursive(4, 40, 6, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..6).prop_map(Value::Array),
            prop::collection::vec((name(), inner), 0..6).prop_map(Value::from_iter),
        ]
    })
}

fn edits() -> impl Strategy<Value = Vec<(Index, usize, Vec<u8>)>> {
    let bytes = prop_oneof![
        "[\"\\\\/*,;:\\[\\]{}\r\n\t '0-9é-]{0,3}".prop_map(String::into_bytes),
        prop::collection::vec(any::<u8>(), 0..3)
    ];
    prop::collection::vec((any::<Index>(), 0..4usize, bytes), 1..4)
}

fn mangled(text: &str, edits: Vec<(Index, usize, Vec<u8>)>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for (at, length, new) in edits {
        let at = at.index(bytes.len());
        bytes.splice(at..(at + length).min(bytes.len()), new);
    }
    decode(&bytes)
}

/// Puts `value` where `turns` lead.
fn damage(tree: &mut Value, turns: &[Index], value: Value) {
    match (tree, turns) {
        (Value::Array(items), [turn, rest @ ..]) if !items.is_empty() => {
            let at = turn.index(items.len());
            damage(&mut items[at], rest, value)
        }
        (Value::Object(fields), [turn, rest @ ..]) if !fields.is_empty() => {
            let at = turn.index(fields.len());
            damage(fields.values_mut().nth(at).unwrap(), rest, value)
        }
        (tree, _) => *tree = value,
    }
}

proptest! {
    #[test]
    fn a_tree_that_is_laid_out_reads_back_the_same(tree in any_json()) {
        prop_assert_eq!(&json::parse(&tree.laid_out()).unwrap(), &tree);
        let commented = tree.laid_out().replace('\n', " // \"\r\n");
        prop_assert_eq!(json::parse(&commented).unwrap(), tree);
    }

    #[test]
    fn any_names_and_numbers_survive_csv(
        names in prop::collection::vec(name(), 13),
        text in "[a-c =\"',\t\r\n]{0,6}é[ \r\n\"]{0,2}",
        number in -9999..9999i32,
        from in prop::option::of(1..4i32),
    ) {
        let mut pack = draft();
        let named = "cubes/0 cubes/1 defences/0 roles/0 roles/1 roles/0/attacks/0 roles/0/attacks/1 \
            enemies/0 enemies/1 enemies/0/default enemies/0/actions/red tables/0/rows/0";
        for (place, name) in named.split(' ').zip(&names) {
            pack.pointer_mut(&format!("/{place}")).unwrap()["name"] = json!(name);
        }
        let say = json!([{ "do": "say", "text": text }]);
        let pattern = json!([{ "do": "pattern", "options": [{ "name": names[0], "rating": 5, "effects": say }] }]);
        pack["roles"][0]["cards"][0] = json!({
            "numbers": [number, 0], "name": names[12], "reshuffle": true,
            "instead": [{ "attack": "hurl", "hit": pattern, "miss": [] }]
        });
        pack["tables"][0]["rows"][0]["effects"] = say.clone();
        pack["tables"][0]["rows"][0]["rounds"] = json!({ "from": from, "to": 5 });
        pack["enemies"][0]["about"] = json!(text);
        pack["enemies"][0]["cubes"] = json!([null, "red", "blue", null]);
        pack["enemies"][0]["defences"] = json!({ "guard": i32::abs(number) });
        pack["enemies"][0]["default"]["effects"] = say;
        pack["enemies"][1]["default"]["effects"] = pattern;
        survives_csv(&tree(&pack));
        crate::workbooks::survives_a_workbook(&tree(&pack));
    }

    #[test]
    fn a_mangled_pack_never_panics(edits in edits()) {
        if let Ok(rules) = Rules::read(&mangled(STARTER, edits)) {
            design::warnings(&rules);
        }
    }

    #[test]
    fn a_mangled_sheet_never_panics(edits in edits()) {
        let pack = tree(&draft());
        for sheet in [DECK, TABLE, Sheet::Enemies] {
            _ = import(&pack, sheet, &mangled(&export(&pack, sheet), edits.clone()));
        }
    }

    #[test]
    fn a_broken_draft_never_panics(turns in prop::collection::vec(any::<Index>(), 0..6), value in any_json()) {
        let sound = tree(&draft());
        let mut pack = sound.clone();
        damage(&mut pack, &turns, value);
        for sheet in [DECK, TABLE, Sheet::Enemies, Sheet::Deck(9)] {
            _ = import(&pack, sheet, &export(&pack, sheet));
            _ = import(&pack, sheet, &export(&sound, sheet));
        }
    }
}
