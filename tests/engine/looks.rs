//! Icons, colours, adjectives and moods.

use std::collections::BTreeSet;
use std::sync::Arc;

use design::link::{self, LinkPayload};
use design::{Draft, icons, outline, warnings};
use engine::Rules;
use engine::json::Path;
use engine::pack::{Id, Mood, inherit};
use serde_json::{Value, json};

use crate::drafts::{TEMPLATE, edit, read};
use crate::table::{FANTASY, STARTER};

fn tree(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The template without its looks, which is a pack of format 1.
pub fn plain_template() -> Value {
    let mut pack = tree(TEMPLATE);
    pack["format"] = json!(1);
    pack.as_object_mut().unwrap().shift_remove("mood");
    for (list, field) in [
        ("enemies", "icon"),
        ("abilities", "icon"),
        ("heroes", "icon"),
        ("heroes", "colour"),
        ("cubes", "adjective"),
    ] {
        for thing in pack[list].as_array_mut().unwrap() {
            thing.as_object_mut().unwrap().shift_remove(field);
        }
    }
    pack
}

fn warned(pack: &Value) -> Vec<String> {
    warnings(&Rules::check(pack).unwrap()).iter().map(ToString::to_string).collect()
}

fn with_heir() -> Value {
    let mut pack = tree(TEMPLATE);
    pack["enemies"].as_array_mut().unwrap().push(json!({ "id": "chief", "based_on": "bandit" }));
    pack
}

#[test]
fn the_names_are_in_order_and_a_pack_may_hold_each() {
    assert!(icons::names().len() > 4000 && icons::names().is_sorted());
    let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    for name in icons::names() {
        assert!(name.len() <= engine::pack::LONGEST_NAME && name.bytes().all(is_plain), "{name}");
    }
}

#[test]
fn everything_in_a_bundled_pack_has_its_looks_and_no_two_figures_share_a_face() {
    for text in [STARTER, FANTASY, TEMPLATE] {
        let (pack, rules) = (tree(text), Rules::read(text).unwrap());
        let all = |list: &Value| list.as_array().cloned().unwrap_or_default();
        let figures = ["enemies", "heroes", "npcs"].map(|list| all(&pack[list])).concat();
        let others = ["abilities", "items", "conditions", "passages"].map(|list| all(&pack[list]));
        let maps = all(&pack["scenes"]).into_iter().map(|scene| all(&scene["map"]["sections"]));
        for thing in maps.chain(others).flatten().chain(figures.clone()) {
            assert!(thing["icon"].as_str().is_some_and(icons::exists), "{}", thing["name"]);
        }
        let faces: BTreeSet<_> = figures.iter().map(|figure| figure["icon"].as_str()).collect();
        assert_eq!(faces.len(), figures.len());
        let colours: BTreeSet<&str> = rules.heroes.iter().map(|hero| &*hero.colour).collect();
        assert!(colours.len() == rules.heroes.len() && !colours.contains(""));
        assert!(rules.cubes.iter().all(|cube| !cube.adjective.is_empty()));
        assert_ne!(rules.mood, Mood::default());
    }
}

#[test]
fn an_icon_that_the_set_lacks_is_a_warning_wherever_it_is() {
    for list in ["enemies", "heroes", "npcs", "abilities", "items", "conditions", "passages"] {
        let mut pack = tree(STARTER);
        pack[list][1]["icon"] = json!("goblin-haed");
        let cause = r#"there is no icon "goblin-haed"; the nearest is "goblin-head""#;
        assert_eq!(warned(&pack), [format!("{list}[1].icon: {cause}")]);
    }
    let mut pack = tree(STARTER);
    pack["scenes"][2]["map"]["sections"][3]["icon"] = json!("qqqq-zzzz");
    assert_eq!(
        warned(&pack),
        [r#"scenes[2].map.sections[3].icon: there is no icon "qqqq-zzzz", so none is drawn"#]
    );
}

#[test]
fn an_icon_that_is_no_name_and_a_colour_that_is_none_are_faults() {
    for (at, value) in [
        ("enemies[0].icon", "../sw"),
        ("heroes[0].icon", "Ogre"),
        ("heroes[0].colour", "red"),
        ("mood.glow", "url(x)"),
        ("scenes[0].mood.floor", "#123"),
    ] {
        let mut draft = Draft::new(tree(TEMPLATE));
        draft.set(&Path::parse(at), value.into());
        let faults = Rules::check(draft.pack()).unwrap_err();
        assert_eq!(faults.iter().map(|fault| &fault.place).collect::<Vec<_>>(), [at]);
    }
}

#[test]
fn each_of_the_looks_raises_a_draft_to_format_2() {
    let released = || tree(include_str!("../formats/1/pack.json"));
    let icons = ["enemies", "heroes", "npcs", "abilities", "items", "conditions"]
        .map(|list| (format!("{list}[0].icon"), "ogre"));
    let others = [
        ("scenes[0].map.sections[0].icon", "door"),
        ("heroes[0].colour", "#aabbcc"),
        ("cubes[0].adjective", "cross"),
        ("mood.ground", "#aabbcc"),
        ("scenes[0].mood.glow", "#aabbcc"),
    ];
    for (at, value) in icons.into_iter().chain(others.map(|(at, value)| (at.to_owned(), value))) {
        let mut draft = Draft::new(released());
        edit(&mut draft, &at, |draft, at| draft.set(at, value.into()));
        assert_eq!(read(&draft, "format"), "2", "{at}");
        assert!(Rules::check(draft.pack()).is_ok(), "{at}");
        draft.undo();
        assert_eq!(*draft.pack(), released());
    }
}

#[test]
fn an_heir_has_the_icon_of_its_base_and_keeps_it_when_it_is_freed() {
    let mut pack = with_heir();
    assert_eq!(Rules::check(&pack).unwrap().enemies[1].icon, "bandit");
    assert_eq!(inherit::flatten(&pack).unwrap().unwrap().0["enemies"][1]["icon"], "bandit");
    assert_eq!(outline::summary(&pack, &Path::parse("enemies[0].icon")), "bandit");
    let mut draft = Draft::new(pack.clone());
    draft.detach(&Path::parse("enemies[1]"));
    assert_eq!(draft.pack()["enemies"][1]["icon"], "bandit");

    pack["enemies"][1]["icon"] = json!("");
    assert_eq!(Rules::check(&pack).unwrap().enemies[1].icon, "");
}

#[test]
fn an_inherited_icon_is_warned_of_once_where_it_is_written() {
    let mut pack = with_heir();
    pack["enemies"][0]["icon"] = json!("bandti");
    assert_eq!(
        warned(&pack),
        [r#"enemies[0].icon: there is no icon "bandti"; the nearest is "bandit""#]
    );
}

#[test]
fn the_link_of_a_scene_keeps_its_looks() {
    let whole = Arc::new(Rules::read(STARTER).unwrap());
    let sent = link::write(&LinkPayload::scene(&whole, Id::new(1)), "");
    let opened = link::read(&sent, "").unwrap();
    let (alone, pack) = (opened.rules(), tree(opened.rules().text()));
    assert_eq!((&alone.mood, alone.scenes.len()), (&whole.mood, 1));
    assert_eq!(pack["scenes"][0]["map"], tree(STARTER)["scenes"][1]["map"]);
    assert_eq!(alone.scenes[0].mood, whole.scenes[1].mood);
    assert_eq!([&alone.heroes[0].colour, &alone.cubes[0].adjective], ["#ffc94d", "angry"]);
    assert!(alone.enemies.iter().all(|enemy| icons::exists(&enemy.icon)));
}

#[test]
fn a_search_puts_the_plain_thing_first_and_forgives_case_order_plurals_and_slips() {
    for (query, first) in [
        ("key", "key"),
        (" Head GOBLIN ", "goblin-head"),
        ("ogres", "ogre"),
        ("broadsw", "broadsword"),
        ("braodsword", "broadsword"),
        ("qqqq ogre", "ogre"),
    ] {
        assert_eq!(icons::search(query).first(), Some(&first), "{query}");
    }
    assert!(icons::search("sword").contains(&"broadsword"));
    for query in ["", " - ", "qqqqzzzz", "竜"] {
        assert!(icons::search(query).is_empty(), "{query}");
    }
}

#[test]
fn suggestions_follow_the_name_and_then_the_kind_of_thing() {
    let pack = json!({ "enemies": [{ "name": "The Wolves’ Goblin" }] });
    assert_eq!(icons::suggest(&pack, &Path::parse("enemies[0].icon"))[0], "goblin");
    for list in ["enemies", "heroes", "abilities", "items", "conditions", "scenes", "passages"] {
        let usual = icons::suggest(&Value::Null, &Path::parse(&format!("{list}[0].icon")));
        let unknown: Vec<_> = usual.iter().filter(|name| !icons::exists(name)).collect();
        assert!(usual.len() == 12 && unknown.is_empty(), "{list}: {unknown:?}");
    }
}
