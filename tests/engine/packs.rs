use engine::Rules;
use engine::json::Path;
use engine::pack::Effect;
use serde_json::{Value, json};

use crate::table::*;

fn problems(text: &str) -> Vec<String> {
    words::problems(Rules::read(text).err().unwrap_or_default())
        .iter()
        .map(ToString::to_string)
        .collect()
}

/// The problems of the test pack with `value` put at `path`.
fn with(path: &str, value: Value) -> Vec<String> {
    let mut pack = with_map(&[("mutant r...", 4), ("robot ....", 3)]);
    *path.split('/').fold(&mut pack, |at, step| match step.parse::<usize>() {
        Ok(index) => &mut at[index],
        Err(_) => &mut at[step],
    }) = value;
    problems(&pack.to_string())
}

#[test]
fn a_fault_is_reported_with_its_place_and_cause() {
    let effect = "enemies/0/actions/red/effects/0";
    let place = "enemies[0].actions.red.effects[0]";
    for (path, value, expected) in [
        ("rules/slots", json!(13), "rules.slots: 13 is outside 2 to 12".to_owned()),
        ("rules/board_size", json!(25), "rules.board_size: 25 is outside 1 to 24".into()),
        (
            "rules/ties",
            json!("defence"),
            "rules.ties: there is no choice \"defence\"; the nearest is \"defender\"".into(),
        ),
        (
            "enemies/1/role",
            json!("Moverr"),
            "enemies[1].role: there is no role \"Moverr\"; the nearest is \"mover\"".into(),
        ),
        (
            "enemies/0/helth",
            json!(1),
            "enemies[0]: there is no field \"helth\"; the nearest is \"health\"".into(),
        ),
        (
            "enemies/0/health",
            json!("3"),
            "enemies[0].health: expected a whole number, found the text \"3\"".into(),
        ),
        (
            "enemies/0/health",
            json!(2.5),
            "enemies[0].health: expected a whole number, found a fraction".into(),
        ),
        ("enemies/0/health", json!(0), "enemies[0].health: 0 is outside 1 to 9999".into()),
        (
            "enemies/2/id",
            json!("mutant"),
            "enemies[2].id: \"mutant\" is already the id of item [0]".into(),
        ),
        (
            "heroes/0/name",
            json!("Ace\0"),
            "heroes[0].name: there is an invisible control character in this".into(),
        ),
        (
            "heroes/0/name",
            json!("A\nB"),
            "heroes[0].name: there is a line break in this, and it must be one line".into(),
        ),
        (
            "heroes/0/name",
            json!("A\tB"),
            "heroes[0].name: there is a tab in this; use a space".into(),
        ),
        ("heroes/0/name", json!(" "), "heroes[0].name: the name is empty".into()),
        (
            "heroes/0/tracks",
            json!({ "energy": 6 }),
            "heroes[0].tracks.energy: 6 is outside 0 to 5".into(),
        ),
        (
            "cubes/0/colour",
            json!("red;x:y"),
            "cubes[0].colour: a colour is # and six hex digits, such as #f2647f".into(),
        ),
        (
            "roles/0/cards/0/numbers",
            json!([1]),
            "roles[0].cards[0].numbers: 1 number for the role's 2 attacks".into(),
        ),
        (
            "roles/0/cards/0/copies",
            json!(500),
            "roles[0].cards: a deck holds at most 500 cards, not 503".into(),
        ),
        (
            "roles/1/deck",
            json!("mover"),
            "roles[1].cards: a role has either its own cards or another role's deck, not both"
                .into(),
        ),
        (
            "scenes/0/enemies/0/cubes",
            json!(vec!["red"; 5]),
            "scenes[0].enemies[0].cubes: 5 cubes do not fit in 4 slots".into(),
        ),
        (
            "format",
            json!(3),
            "format: this pack was made for a newer Understudy; update the app to open it".into(),
        ),
        (
            effect,
            json!({ "do": "atack" }),
            format!("{place}: there is no effect \"atack\"; the nearest is \"attack\""),
        ),
        (effect, json!({ "do": "say" }), format!("{place}: the field \"text\" is missing")),
        (
            effect,
            json!({ "do": "attack", "attack": "shot" }),
            format!("{place}.attack: there is no attack of this role \"shot\""),
        ),
        (
            effect,
            json!({ "do": "change", "track": "energy", "by": 1 }),
            format!("{place}.to: there is no target here; name who is meant, such as \"self\""),
        ),
    ] {
        assert_eq!(with(path, value), [expected]);
    }
}

#[test]
fn a_missing_section_an_overfull_start_and_a_cue_that_names_nothing_are_refused() {
    let cue = |when: Value, effect: Value| json!([{ "id": "alarm", "name": "Alarm", "when": when, "effects": [effect] }]);
    let button = |effect| cue(json!("button"), effect);
    for (path, value, expected) in [
        (
            "enemies/0/section",
            json!(9),
            "enemies[0].section: there is no section 9: the map lacks it",
        ),
        (
            "enemies/0/section",
            json!(null),
            "enemies[0].section: on a map, each figure needs a section",
        ),
        (
            "enemies/1/section",
            json!(4),
            "enemies[1].section: section 4 holds 1, but this makes 2 figures there",
        ),
        ("map/start", json!([4]), "map.start: there is room here for 0 of the 2 heroes"),
        ("map/start", json!([7]), "map.start[0]: there is no section 7: the map lacks it"),
        ("map/links/0", json!([1, 8]), "map.links[0]: there is no section 8: the map lacks it"),
        (
            "map/links/0",
            json!([1, 2, 3]),
            "map.links[0]: expected a list of exactly 2, found a list",
        ),
        ("map/links/0", json!([3, 2]), "map.links[1]: this link is there twice"),
        (
            "map/blocks",
            json!([{ "link": [6, 1] }]),
            "map.blocks[0].link: the map has no link between 1 and 6",
        ),
        ("map/sections/1/at", json!([0, 0]), "map.sections[1].at: another section is drawn here"),
        ("win", json!([{ "reach": 4 }]), "win[0]: section 4 holds 1, but 2 must reach it"),
        (
            "cues",
            cue(json!({ "enters": 7 }), json!({ "do": "say", "text": "!" })),
            "cues[0].when: there is no section 7: the map lacks it",
        ),
        (
            "cues",
            button(json!({ "do": "raise_cue", "cue": "alarum" })),
            "cues[0].effects[0].cue: there is no cue \"alarum\"; the nearest is \"alarm\"",
        ),
        (
            "cues",
            button(json!({ "do": "spawn", "enemy": "robo" })),
            "cues[0].effects[0].enemy: there is no enemy \"robo\"; the nearest is \"robot\"",
        ),
        (
            "cues",
            button(json!({ "do": "add_cube", "cube": "red" })),
            "cues[0].effects[0].to: this needs an enemy that acts, and this cue is about none",
        ),
    ] {
        assert_eq!(with(&format!("scenes/0/{path}"), value), [format!("scenes[0].{expected}")]);
    }
}

#[test]
fn every_fault_in_the_content_is_reported_at_once() {
    assert_eq!(with("defences", json!([])).len(), 7);
}

#[test]
fn broken_json_is_reported_with_its_line() {
    assert_eq!(
        problems("{\n \"id\": 1 2}"),
        ["line 2 column 10: not valid JSON at \"2}\": expected `,` or `}`"]
    );
    assert_eq!(problems(" "), ["the file is empty"]);
    assert_eq!(problems("{\"id\":"), ["line 1 column 6: the text ends too soon"]);
    assert!(problems(&"[".repeat(10_000))[0].contains("at most 127 deep"));
}

#[test]
fn a_field_that_is_there_twice_is_never_silently_dropped() {
    let text = pack().to_string();
    let twice = |once: &str| problems(&text.replacen(once, &format!("{once},{once}"), 1));
    assert_eq!(twice("\"max\":5"), ["tracks[0]: the field \"max\" is there twice"]);
    assert_eq!(twice("\"guard\":5"), ["heroes[1].defences.guard: this is there twice"]);
}

#[test]
fn a_byte_order_mark_and_whole_numbers_with_a_point_are_read() {
    let text = format!("\u{feff}{}", pack().to_string().replace("\"health\":3", "\"health\":3.0"));
    assert_eq!(Rules::read(&text).unwrap().enemies[0].health.fixed(), Some(3));
}

#[test]
fn cubes_without_a_shape_each_get_their_own() {
    let mut pack = pack();
    pack["cubes"][2]["shape"] = json!("triangle");
    let rules = Rules::read(&pack.to_string()).unwrap();
    let shapes: Vec<_> =
        rules.cubes.iter().map(|cube| format!("{:?}", cube.shape.unwrap())).collect();
    assert_eq!(shapes, ["Circle", "Diamond", "Triangle"]);
}

#[test]
fn the_example_in_the_manual_is_a_sound_pack() {
    let example = include_str!("../../docs/reference/packs.md").split("```").nth(1).unwrap();
    assert_eq!(session(example.trim_start_matches("json"), 1).game().board.len(), 2);
}

#[test]
fn a_walk_meets_each_nested_effect_once_with_its_path() {
    let say = json!({ "do": "say", "text": "!" });
    let option = |effects: Value| json!({ "name": "A", "rating": 1, "effects": effects });
    let inner = json!({ "do": "pattern", "options": [option(json!([{ "do": "remove" }]))] });
    let outer =
        json!({ "do": "pattern", "options": [option(json!([])), option(json!([say, inner]))] });
    let mut pack = pack();
    pack["enemies"][0]["default"]["effects"] = json!([outer, say]);
    let rules = Rules::check(&pack).unwrap();
    let (script, mut paths) = (rules.enemies[0].default.effects.id(), Vec::new());
    rules
        .walk(script, &mut |_, nesting| paths.push(nesting.path(&Path::parse("list")).to_string()));
    assert_eq!(
        paths,
        [
            "list[0]",
            "list[0].options[1].effects[0]",
            "list[0].options[1].effects[1]",
            "list[0].options[1].effects[1].options[0].effects[0]",
            "list[1]",
        ]
    );
    assert!(rules.any_effect(script, |effect| matches!(effect, Effect::Remove { .. })));
    assert!(!rules.any_effect(script, |effect| matches!(effect, Effect::Push { .. })));
}
