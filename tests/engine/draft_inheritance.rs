//! Species × role in a draft, and in a spreadsheet.

use design::csv::{self, Sheet};
use design::references::{choices_for, shape_at};
use design::{Draft, inheritance};
use engine::Rules;
use engine::json::{Path, ValueExt};
use engine::pack::inherit;
use serde_json::{Value, json};

use crate::drafts::{TEMPLATE, draft, edit, problems, read};

/// The Chief is based on the Bandit, the King on the Chief, and the Bowman takes all from its role.
fn family() -> Draft {
    let mut pack = draft(TEMPLATE).pack().clone();
    let attack = |id: &str| json!({ "name": "Go", "effects": [{ "do": "attack", "attack": id }] });
    pack["format"] = 2.into();
    pack["counters"] = json!([{ "id": "alarm", "name": "Alarm" }]);
    pack["species"] = json!([{ "id": "robot", "name": "Robot", "health": 2 }]);
    pack["roles"][1]["default"] = json!({ "name": "Aim" });
    pack["roles"][1]["actions"] = json!({ "blue": attack("shot") });
    pack["enemies"].as_array_mut().unwrap().extend([
        json!({ "id": "king", "based_on": "chief", "cubes": [], "actions": { "blue": attack("jab") } }),
        json!({
            "id": "chief", "based_on": "bandit", "name": "Chief", "defences": { "guard": 5 },
            "health": { "base": 2, "of": { "counter": "alarm" } }
        }),
        json!({ "id": "bowman", "name": "Bowman", "role": "archer", "species": "robot", "health": 1 }),
    ]);
    Draft::new(pack)
}

/// The enemy with this id, with all that it inherits.
fn whole(pack: &Value, id: &str) -> Value {
    let flat = inherit::flatten(pack).unwrap().unwrap().0;
    let mut enemy =
        flat["enemies"].as_list().iter().find(|enemy| enemy["id"] == id).unwrap().clone();
    enemy.as_object_mut().unwrap().remove("based_on");
    enemy
}

#[test]
fn a_form_finds_each_inherited_value_where_the_engine_does() {
    let pack = family().pack().clone();
    let (flat, origins) = inherit::flatten(&pack).unwrap().unwrap();
    let mut inherited = 0;
    for (index, enemy) in flat["enemies"].as_list().iter().enumerate() {
        for (field, value) in enemy.as_fields() {
            let at = Path::parse("enemies").item(index).field(field);
            let places = value.as_fields().keys().map(|key| at.field(key)).chain([at.clone()]);
            for at in places.filter(|at| inheritance::is_heritable(at) && pack.at(at).is_none()) {
                assert_eq!(inheritance::source(&pack, &at), origins.of(&at), "{at}");
                inherited += 1;
            }
        }
    }
    assert_eq!(inherited, 17);
    assert_eq!(design::all_errors(&pack, Vec::new()), []);
    let bonus = inheritance::species_bonus(&pack, &Path::parse("enemies[3].health"));
    assert_eq!(bonus, Some(("Robot".to_owned(), 2)));
}

#[test]
fn an_inherited_value_is_overridden_with_a_copy_and_restored_without_a_trace() {
    let mut draft = family();
    edit(&mut draft, "enemies[1].defences.guard", Draft::override_inherited);
    assert_eq!(read(&draft, "enemies[1].defences"), r#"{"guard":5}"#);
    edit(&mut draft, "enemies[1].defences.guard", Draft::restore_inherited);
    assert_eq!(draft.pack(), family().pack());
}

#[test]
fn an_enemy_plays_as_before_when_its_base_is_deleted_or_cleared() {
    let king = whole(family().pack(), "king");
    type Change = fn(&mut Draft, &Path);
    let changes: [(&str, Change); 3] = [
        ("enemies[2]", |draft, at| _ = draft.delete(at)),
        ("enemies[0]", |draft, at| _ = draft.delete(at)),
        ("enemies[1]", Draft::detach),
    ];
    for (at, change) in changes {
        let mut draft = family();
        edit(&mut draft, at, change);
        assert_eq!(whole(draft.pack(), "king"), king, "{at}");
        assert_eq!(problems(&draft), [""; 0]);
    }
}

#[test]
fn references_reach_into_bases_amounts_and_an_inherited_roles_attacks() {
    let mut draft = family();
    for home in ["enemies[2]", "counters[0]", "roles[0].attacks[0]", "roles[1].attacks[0]"] {
        edit(&mut draft, home, |draft, at| draft.change_id(at, "other".into()));
        assert_eq!(problems(&draft), [""; 0], "{home}");
    }
    edit(&mut draft, "counters[0]", |draft, at| _ = draft.delete(at));
    assert_eq!(read(&draft, "enemies[2].health"), "2");
    edit(&mut draft, "roles[0]", |draft, at| _ = draft.delete(at));
    assert_eq!(draft.pack()["enemies"].as_list().len(), 1);
    assert_eq!(problems(&draft), [""; 0]);
}

#[test]
fn any_of_a_family_can_change_role_and_all_stay_playable() {
    for (enemy, role) in [(0, "archer"), (1, "archer"), (2, "archer"), (3, "brawler")] {
        let mut draft = family();
        edit(&mut draft, &format!("enemies[{enemy}]"), |draft, at| {
            _ = draft.change_role(at, role.into())
        });
        assert_eq!(problems(&draft), [""; 0], "{enemy}");
    }
}

#[test]
fn no_base_is_offered_that_would_make_a_circle() {
    let (pack, at) = (family().pack().clone(), Path::parse("enemies[2].based_on"));
    let offered = choices_for(&pack, shape_at(&pack, &at).unwrap(), &at);
    assert_eq!(Vec::from_iter(offered.iter().map(|(_, name)| name)), ["Bandit", "Bowman"]);
}

#[test]
fn each_cell_of_the_grid_makes_an_enemy_that_plays_and_takes_what_its_role_has() {
    let (mut draft, robot) = (family(), Path::parse("species[0]"));
    for role in ["roles[0]", "roles[1]"] {
        edit(&mut draft, role, |draft, at| _ = draft.combine(Some(&robot), at));
        edit(&mut draft, role, |draft, at| _ = draft.combine(None, at));
    }
    edit(&mut draft, "enemies[1]", |draft, at| _ = draft.add_heir(at));
    assert_eq!(problems(&draft), [""; 0]);
    assert_eq!(
        draft.pack()["enemies"][6],
        json!({
            "id": "robot-archer", "name": "Robot Archer", "species": "robot", "role": "archer",
            "health": 1, "cubes": ["blue", "blue"]
        })
    );
    assert_eq!(read(&draft, "enemies[4].actions.red.name"), r#""Jab""#);
}

#[test]
fn a_spreadsheet_carries_enemies_that_inherit_and_health_that_is_an_amount() {
    let pack = family().pack().clone();
    let text = csv::export(&pack, Sheet::Enemies);
    assert_eq!(csv::import(&pack, Sheet::Enemies, &text).unwrap().list, pack["enemies"]);
    let mut empty = pack.clone();
    empty["enemies"] = json!([]);
    assert_eq!(csv::import(&empty, Sheet::Enemies, &text).unwrap().list, pack["enemies"]);
}

#[test]
fn a_spreadsheet_names_a_base_and_a_wrong_one_is_placed() {
    let mut pack = draft(TEMPLATE).pack().clone();
    let import = |text| csv::import(&pack, Sheet::Enemies, text);
    for (text, line) in [("Name,Based on\nBoss,Bandot", 2), ("Name,Based on\nA,B\nB,A", 2)] {
        let problem = import(text).unwrap_err()[0].to_string();
        assert!(
            problem.contains("based_on") && problem.contains(&format!("line {line}")),
            "{problem}"
        );
    }
    let list = import("Name,Based on,Health\nBoss,Bandit,9").unwrap().list;
    assert_eq!(list[1], json!({ "id": "boss", "based_on": "bandit", "name": "Boss", "health": 9 }));
    Sheet::Enemies.put(&mut pack, list);
    assert_eq!(Rules::check(&pack).unwrap().format, 2);
}
