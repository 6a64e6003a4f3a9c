use design::text::decode;
use engine::Rules;
use engine::json::{self, DEEPEST, ValueExt};
use engine::problem::Cause;
use serde_json::{Value, json};

use crate::table::*;

fn problems(text: &str) -> Vec<String> {
    words::problems(Rules::read(text).err().unwrap_or_default())
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn reads_as_the_starter(text: &str) {
    assert_ne!(text, STARTER);
    assert_eq!(json::parse(text).unwrap(), json::parse(STARTER).unwrap());
}

#[test]
fn each_encoding_gives_the_same_text() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../files/encodings.json")).unwrap();
    for case in cases {
        let bytes: Vec<u8> = serde_json::from_value(case["bytes"].clone()).unwrap();
        assert_eq!(decode(&bytes), case["text"], "{}", case["form"]);
    }
}

#[test]
fn comments_are_passed_over() {
    reads_as_the_starter(&STARTER.replace(",\n", ", // it’s \"odd\", ]\n/* a\n // b */"));
}

#[test]
fn trailing_commas_are_passed_over() {
    reads_as_the_starter(&STARTER.replace("\n  ]", ", // last\n  ]").replace(" }", ", }"));
}

#[test]
fn windows_and_old_mac_line_ends_are_read() {
    for end in ["\r\n", "\r"] {
        reads_as_the_starter(&format!("\u{feff}// Mine\n{STARTER}").replace('\n', end));
    }
}

#[test]
fn what_looks_like_a_comment_inside_text_is_text() {
    let list = json::parse(r#"["a\\", "\" // b /* c */ ,]",]"#).unwrap();
    assert_eq!(list, Value::from_iter(["a\\", "\" // b /* c */ ,]"]));
}

#[test]
fn a_comma_that_follows_no_value_is_a_fault() {
    for text in ["[,]", "[1,,]", "{,}", "{\"a\":,}"] {
        assert!(json::parse(text).is_err(), "{text}");
    }
}

#[test]
fn a_column_counts_characters_comments_included() {
    assert_eq!(
        problems("\u{feff}/* é\r\n é */ {\"é\": 'a'}"),
        ["line 2 column 13: not valid JSON at \"'a'}\": text goes in straight double quotes"]
    );
    assert!(problems("{} /* end")[0].ends_with("this comment is never closed"));
}

#[test]
fn faults_of_shape_and_of_content_have_their_line_and_a_plain_path() {
    for (old, new, place) in [
        ("\"role\": \"sniper\",", "\"role\": \"snipe\",", "enemies[2].role"),
        ("\"health\": 7,", "\"health\": \"7\",", "enemies[1].health"),
        ("\"health\": 7,", "\"helth\": 7,", "enemies[1]"),
        ("[2, 4, 5]", "[2, 4, 10000]", "roles[0].cards[3].numbers[2]"),
    ] {
        let text = format!("/* [ \"\n */{}", STARTER.replacen(old, new, 1)).replace('\n', "\r\n");
        let line = text.lines().position(|line| line.contains(new)).unwrap() + 1;
        let problem = &words::problems(Rules::read(&text).unwrap_err())[0];
        assert_eq!((problem.place.as_str(), problem.line), (place, Some(line)));
        assert!(problem.to_string().starts_with(&format!("line {line}, {place}: ")));
    }
}

#[test]
fn nesting_stops_at_the_stated_depth_in_text_and_in_a_tree() {
    let nested = |depth: usize| "[".repeat(depth) + &"]".repeat(depth);
    let deepest = json::parse(&nested(DEEPEST)).unwrap();
    assert!(!deepest.is_deeper_than(DEEPEST));
    let message = "line 1 column 128: lists and objects may be nested at most 127 deep";
    assert_eq!(problems(&nested(DEEPEST + 1)), [message]);
    assert_eq!(json::parse(&nested(DEEPEST + 1)).unwrap_err().cause, Cause::TooDeep);
    assert_eq!(
        Rules::check(&json::object([("id", deepest)])).unwrap_err()[0].cause,
        Cause::TooDeep
    );
}

#[test]
fn a_file_that_is_no_object_is_no_pack() {
    for text in ["[]", "3", "null", "\"pack\""] {
        assert_eq!(problems(text), ["this is not a pack: a pack is one JSON object, in { }"]);
    }
}

#[test]
fn a_checked_tree_keeps_its_schema_field_in_its_text() {
    let mut tree = json::parse(STARTER).unwrap();
    tree.set("$schema", "pack.schema.json".into());
    assert_eq!(json::parse(Rules::check(&tree).unwrap().text()).unwrap(), tree);
}

#[test]
fn a_list_past_its_limit_is_refused_before_its_items_are_checked() {
    let mut pack = pack();
    let role = |n| json!({ "id": format!("r{n}"), "name": "", "attacks": [] });
    pack["roles"] = (0..101).map(role).collect();
    assert_eq!(problems(&pack.to_string()), ["roles: there may be at most 100 of these"]);
}

/// The test pack's text, with `value` as the effects of its first enemy's default action.
fn with_effects(value: Value) -> String {
    let mut pack = pack();
    pack["enemies"][0]["default"]["effects"] = value;
    pack.to_string()
}

#[test]
fn a_fault_inside_nested_effects_keeps_its_path_and_cause() {
    let pattern = |effect: Value| json!({ "options": [{ "name": "A", "rating": 1, "effects": [effect] }], "do": "pattern" });
    for (effect, expected) in [
        (json!(3), r#": expected an effect such as {"do": "say", …}, found 3"#),
        (json!({ "say": { "text": "Hi" } }), r#": the field "do" is missing"#),
        (json!({ "do": true }), ".do: expected text in quotes, found true"),
        (json!({ "do": "sya" }), r#": there is no effect "sya"; the nearest is "say""#),
        (json!({ "do": "say", "tex`: t": "" }), r#": there is no field "tex`: t""#),
        (
            json!({ "do": "push", "steps": { "base": [] } }),
            ".steps.base: expected a whole number, found a list",
        ),
        (json!({ "do": "push", "steps": { "per": 2 } }), r#".steps: the field "base" is missing"#),
        (
            json!({ "do": "push", "steps": 1.5 }),
            ".steps: expected a whole number, found a fraction",
        ),
        (
            json!({ "do": "push", "steps": 2_000_000 }),
            ".steps: expected a number from -1000000 to 1000000, found 2000000",
        ),
        (
            json!({ "do": "push", "steps": 1e30 }),
            ".steps: expected a number from -1000000 to 1000000, found a huge number",
        ),
        (
            json!({ "do": "remove", "to": "section" }),
            ".to.section: expected a whole number, found null",
        ),
        (
            json!({ "do": "remove", "to": "slef" }),
            r#".to: there is no choice "slef"; the nearest is "self""#,
        ),
        (
            json!({ "do": "end_scene", "outcome": [] }),
            ".outcome: expected one of won, lost, over, found a list",
        ),
        (json!({ "do": "open", "link": [1] }), ".link: expected a list of exactly 2, found a list"),
        (
            json!({ "do": "pattern", "options": {} }),
            ".options: expected a list in [ ], found an object",
        ),
        (
            json!({ "do": "pattern", "options": [["A", 1]] }),
            ".options[0]: expected an object in { }, found a list",
        ),
    ] {
        let place = "enemies[0].default.effects[0].options[0].effects[0].options[0].effects[0]";
        let text = with_effects(json!([pattern(pattern(effect))]));
        assert_eq!(problems(&text), [format!("{place}{expected}")]);
    }
}

#[test]
fn effects_may_nest_as_deep_as_the_file_may() {
    let nest = |effects, _| json!([{ "do": "pattern", "options": [{ "name": "A", "rating": 1, "effects": effects }] }]);
    assert_eq!(problems(&with_effects((0..30).fold(json!([]), nest))), [""; 0]);
}

#[test]
fn a_choice_without_content_may_be_written_as_an_object() {
    for to in [json!({ "enemies": null }), json!({ "enemies": {} })] {
        assert_eq!(problems(&with_effects(json!([{ "do": "remove", "to": to }]))), [""; 0]);
    }
}

#[test]
fn the_rest_of_json5_is_refused_at_its_column() {
    for (text, expected) in [
        ("{id: 1}", "2: not valid JSON at \"id: 1}\": key must be a string"),
        ("[0x1]", "2: not valid JSON at \"0x1]\": invalid number"),
        ("[1e999]", "2: not valid JSON at \"1e999]\": invalid number"),
        ("[1 /* */ 2]", "10: not valid JSON at \"2]\": expected `,` or `]`"),
        ("{\"a\" 1}", "6: not valid JSON at \"1}\": expected `:`"),
        ("{} {}", "4: not valid JSON at \"{}\": trailing characters"),
        ("[“a”]", "2: not valid JSON at \"“a”]\": text goes in straight double quotes"),
    ] {
        assert_eq!(problems(text), [format!("line 1 column {expected}")]);
    }
    assert!(problems("[\"a\nb\"]")[0].ends_with("is inside the quotes"));
}

#[test]
fn a_draft_keeps_both_values_of_a_repeated_field_and_stays_faulty() {
    let draft = json::parse(r#"{ "id": "a", "id": "b" }"#).unwrap();
    assert_eq!(Vec::from_iter(draft.as_fields().values()), ["a", "b"]);
    assert_eq!(problems(&draft.compact()), ["the field \"id\" is there twice"]);
}

#[test]
fn a_key_that_names_nothing_has_its_own_line() {
    let mut pack = pack();
    pack["heroes"][0]["defences"]["gaurd"] = json!(1);
    let text = format!("{pack:#}");
    let line = text.lines().position(|line| line.contains("gaurd")).unwrap() + 1;
    let fault = &Rules::read(&text).unwrap_err()[0];
    assert_eq!((fault.place.as_str(), fault.line), ("heroes[0].defences", Some(line)));
}
