use design::text::decode;
use engine::Rules;
use engine::json::{self, DEEPEST, ValueExt};
use serde_json::{Value, json};

use crate::table::*;

fn problems(text: &str) -> Vec<String> {
    Rules::read(text).err().unwrap_or_default().iter().map(ToString::to_string).collect()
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
        let problem = &Rules::read(&text).unwrap_err()[0];
        assert_eq!((problem.place.as_str(), problem.line), (place, Some(line)));
        assert!(problem.to_string().starts_with(&format!("line {line}, {place}: ")));
    }
}

#[test]
fn nesting_stops_at_the_stated_depth_in_text_and_in_a_tree() {
    let nested = |depth: usize| "[".repeat(depth) + &"]".repeat(depth);
    let deepest = json::parse(&nested(DEEPEST)).unwrap();
    assert!(!deepest.is_deeper_than(DEEPEST));
    let cause = "lists and objects may be nested at most 127 deep";
    assert_eq!(json::parse(&nested(DEEPEST + 1)).unwrap_err().cause, cause);
    assert_eq!(Rules::check(&json::object([("id", deepest)])).unwrap_err()[0].cause, cause);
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
