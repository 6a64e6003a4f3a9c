//! Format 2: species × role, enemies that are based on others, and what a species or an item adds.

use engine::json::Path;
use engine::pack::Id;
use engine::rules::conditions;
use engine::{Command, Rules};
use serde_json::{Value, json};

use crate::stories::{ALARM, faults, raise, with_button};
use crate::table::*;

fn action(name: &str) -> Value {
    json!({ "name": name, "effects": [{ "do": "attack", "attack": "throw" }] })
}

/// The Mutant takes actions from its role, and the Robot is based on the Mutant.
fn family() -> Value {
    let mut pack = with_button(with_board(&["mutant rrrr", "robot rrrr"]), json!([]));
    pack["roles"][0]["default"] = action("Role default");
    pack["roles"][0]["actions"] = json!({ "red": action("Role red"), "blue": action("Role blue"), "green": action("Role green") });
    pack["enemies"][0] = json!({
        "id": "mutant", "name": "Mutant", "role": "mover", "health": 3, "about": "Base",
        "defences": { "guard": 1, "dodge": 2 }, "tracks": { "energy": 4 },
        "actions": { "red": action("Base red"), "blue": action("Base blue") }
    });
    pack["enemies"][1] = json!({
        "id": "robot", "name": "Robot", "based_on": "mutant", "health": 5,
        "defences": { "dodge": 7 }, "actions": { "red": action("Own red") }
    });
    pack
}

#[test]
fn an_action_is_the_enemys_own_then_its_bases_then_its_roles() {
    let rules = Rules::check(&family()).unwrap();
    let cubes = [Some(0), Some(1), Some(2), None].map(|cube| cube.map(Id::new));
    let names = cubes.map(|cube| rules.enemies[1].action(cube).name.as_str());
    assert_eq!(names, ["Own red", "Base blue", "Role green", "Role default"]);
    let origin = |place| rules.origins().of(&Path::parse(place)).map(|path| path.to_string());
    assert_eq!(origin("enemies[1].actions.green.name").unwrap(), "roles[0].actions.green.name");
    assert_eq!(origin("enemies[1].actions.red"), None);
}

#[test]
fn other_fields_are_taken_whole_but_defences_and_tracks_merge() {
    let table = Table::new(&family());
    let robot = table.figure("Robot 1");
    assert_eq!(
        (robot.health.unwrap().max, &robot.defences[..], robot.tracks[0]),
        (5, &[1, 7][..], Some(4))
    );
    assert_eq!(table.rules.enemies[1].about, "Base");
}

#[test]
fn an_enemy_with_another_role_takes_that_roles_actions_and_attacks() {
    let mut pack = family();
    pack["roles"][1]["attacks"][0]["id"] = json!("throw");
    pack["roles"][1]["default"] = json!({ "name": "Snipe" });
    pack["enemies"][2] =
        json!({ "id": "sentry", "name": "Sentry", "based_on": "robot", "role": "sniper" });
    pack["scenes"][0]["enemies"] = json!([{ "enemy": "sentry", "cubes": ["red"] }]);
    let mut table = Table::new(&pack);
    assert_eq!(table.rules.enemies[2].default.name, "Snipe");
    table.roll(&[]);
    assert_eq!(table.game.waiting.unwrap().strike.attack.role, SNIPER);
}

#[test]
fn a_circle_or_an_unknown_base_is_a_fault_with_its_place() {
    let mut pack = family();
    pack["enemies"][0]["based_on"] = json!("robot");
    assert_eq!(
        faults(&pack),
        [r#"enemies[0].based_on: "mutant" is based on itself, through a circle of enemies"#]
    );
    pack["enemies"][0]["based_on"] = json!("sentri");
    assert_eq!(
        faults(&pack),
        [r#"enemies[0].based_on: there is no enemy "sentri"; the nearest is "sentry""#]
    );
}

#[test]
fn a_fault_in_what_is_inherited_is_told_once_where_it_is_written() {
    let places = |change: &dyn Fn(&mut Value)| {
        let mut pack = family();
        change(&mut pack);
        Rules::check(&pack).unwrap_err().into_iter().map(|fault| fault.place).collect::<Vec<_>>()
    };
    assert_eq!(
        places(&|pack| pack["roles"][0]["default"]["name"] = json!("")),
        ["roles[0].default.name"]
    );
    assert_eq!(places(&|pack| pack["enemies"][0]["role"] = json!("muver")), ["enemies[0].role"]);
    let derived_first = |pack: &mut Value| {
        pack["enemies"][0]["about"] = json!(3);
        pack["enemies"].as_array_mut().unwrap().swap(0, 1);
    };
    assert_eq!(places(&derived_first), ["enemies[1].about"]);
    let lacks_the_attack = |pack: &mut Value| {
        pack["enemies"][1]["role"] = json!("sniper");
        pack["enemies"][1]["actions"] = json!({});
        pack["enemies"][1]["default"] = json!({ "name": "Wait" });
    };
    assert_eq!(places(&lacks_the_attack), ["enemies[1].based_on"]);
}

#[test]
fn inheritance_cannot_inflate_a_pack_without_limit() {
    let mut pack = family();
    pack["enemies"][0]["picture"] = json!(format!("data:image/png;base64,{}", "A".repeat(20_000)));
    let copies = (0..900).map(|id| json!({ "id": format!("copy-{id}"), "based_on": "mutant" }));
    pack["enemies"].as_array_mut().unwrap().extend(copies);
    assert!(faults(&pack)[0].ends_with(".based_on: the enemies inherit more than 8 MB in all"));
}

#[test]
fn a_species_adds_health_defences_cues_and_conditions_for_good() {
    let mut pack = family();
    pack["species"] = json!([{
        "id": "robot", "name": "Robot", "health": 2, "defences": { "guard": 3 }, "conditions": ["weak"],
        "cues": [{ "id": "clang", "name": "Clang", "when": "hit", "effects": [raise(1)] }]
    }]);
    (pack["enemies"][1]["species"], pack["heroes"][0]["species"]) =
        (json!("robot"), json!("robot"));
    let mut table = Table::new(&pack).one_tap();
    table.hit("Mutant 1", 0);
    table.hit("Robot 1", 0);
    assert_eq!(table.game.counters[ALARM], 2);
    table.roll(&[]);
    let numbers = ["Robot 1", "Ace"].map(|name| {
        let figure = table.figure(name);
        (
            figure.health.map(|health| health.max),
            conditions::defence(&table.rules, figure, Id::new(0)),
        )
    });
    assert_eq!(numbers, [(Some(7), 2), (None, 4)]);
}

#[test]
fn an_items_conditions_hold_while_it_is_carried_and_count_once() {
    let mut pack = family();
    pack["conditions"][0]["defences"]["guard"] = json!(2);
    pack["items"] = json!([{ "id": "mail", "name": "Mail", "conditions": ["weak"] }]);
    pack["heroes"][0]["items"] = json!(["mail", "mail"]);
    let mut table = Table::new(&pack);
    let (hero, to) = (table.id("Ace"), table.id("Tank"));
    let guards = |table: &Table| {
        [hero, to].map(|id| conditions::defence(&table.rules, &table.game[id], Id::new(0)))
    };
    assert_eq!(guards(&table), [5, 5]);
    (0..2).for_each(|_| table.play(Command::Pass { hero, at: 0, to, in_return: None }));
    assert_eq!(guards(&table), [3, 7]);
}
