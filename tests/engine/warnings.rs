use design::warnings;
use engine::Rules;
use serde_json::{Value, json};

use crate::table::*;

/// The places of the warnings, once these fields are set in a pack that has none.
fn warned<const N: usize>(changes: [(&str, Value); N]) -> Vec<String> {
    let mut pack = pack();
    pack["scenes"] = json!([{
        "id": "hall", "name": "Hall", "rounds": 3,
        "enemies": [{ "enemy": "mutant", "section": 2 }],
        "map": {
            "sections": [{ "number": 1, "capacity": 6 }, { "number": 2, "capacity": 6 }],
            "links": [[1, 2]], "start": [1]
        }
    }]);
    (0..3).for_each(|enemy| pack["enemies"][enemy]["cubes"] = json!(["blue"]));
    for (path, value) in changes {
        let (owner, field) = path.rsplit_once('/').unwrap();
        pack.pointer_mut(owner).unwrap()[field] = value;
    }
    warnings(&Rules::read(&pack.to_string()).unwrap()).into_iter().map(|it| it.place).collect()
}

fn cue(id: &str, when: Value, effects: Value) -> Value {
    json!({ "id": id, "name": "Cue", "when": when, "effects": effects })
}

#[test]
fn the_bundled_packs_have_no_warnings() {
    for text in [STARTER, FANTASY, include_str!("../../public/packs/template.json")] {
        assert_eq!(warnings(&Rules::read(text).unwrap()), []);
    }
}

#[test]
fn a_colour_that_nothing_adds_is_a_warning() {
    assert_eq!(warned([("/roles/0/attacks/0/miss", json!([]))]), ["cubes[2]"]);
}

#[test]
fn an_action_for_a_colour_that_only_other_enemies_get_is_a_warning() {
    let action = || json!({ "name": "Sulk" });
    let changes = [("/enemies/1/actions/green", action()), ("/enemies/2/actions/green", action())];
    assert_eq!(warned(changes), ["enemies[2].actions.green"]);
}

#[test]
fn a_later_attack_that_hits_less_often_is_a_warning() {
    let deck = |numbers| [("/roles/0/cards", json!([{ "numbers": numbers }]))];
    assert_eq!(warned(deck([9, 1])), ["roles[0].attacks[1]"]);
    assert!(warned(deck([99, 98])).is_empty());
}

#[test]
fn an_empty_deck_and_a_table_with_no_weight_are_warnings() {
    let tables = json!([{ "id": "t", "name": "T", "rows": [{ "name": "A", "weight": 0 }] }]);
    assert_eq!(
        warned([("/roles/1/cards", json!([])), ("/tables", tables)]),
        ["roles[1].cards", "tables[0].rows"]
    );
}

#[test]
fn a_section_with_no_way_in_is_a_warning_and_so_is_the_goal_of_reaching_it() {
    let changes = [("/scenes/0/map/links", json!([])), ("/scenes/0/win", json!([{ "reach": 2 }]))];
    assert_eq!(warned(changes), ["scenes[0].map.sections[1]", "scenes[0].win[0]"]);
}

#[test]
fn a_block_cuts_a_section_off_only_if_nothing_opens_it() {
    let block = || ("/scenes/0/map/blocks", json!([{ "link": [2, 1] }]));
    assert_eq!(warned([block()]), ["scenes[0].map.sections[1]"]);
    let key = cue("key", json!("button"), json!([{ "do": "open", "link": [1, 2] }]));
    assert!(warned([block(), ("/scenes/0/cues", json!([key]))]).is_empty());
}

#[test]
fn defeating_an_enemy_that_never_comes_is_a_warning() {
    let goals = || ("/scenes/0/win", json!([{ "defeat": "mutant" }, { "defeat": "robot" }]));
    assert_eq!(warned([goals()]), ["scenes[0].win[1]"]);
    let call = cue("call", json!("button"), json!([{ "do": "spawn", "enemy": "robot" }]));
    assert!(warned([goals(), ("/cues", json!([call]))]).is_empty());
}

#[test]
fn a_cue_that_nothing_raises_is_a_warning() {
    let own = json!([
        cue("a", json!({ "round": 3 }), json!([{ "do": "raise_cue", "cue": "b" }])),
        cue("b", json!("raised"), json!([])),
        cue("c", json!({ "round": 4 }), json!([])),
    ]);
    let changes = [
        ("/scenes/0/cues", own),
        ("/enemies/1/cues", json!([cue("d", json!("raised"), json!([]))])),
    ];
    assert_eq!(warned(changes), ["enemies[1].cues[0].when", "scenes[0].cues[2].when"]);
}

#[test]
fn an_option_far_below_one_that_is_always_available_is_a_warning() {
    let options = json!([
        { "name": "A", "rating": 5 }, { "name": "B", "rating": 3 }, { "name": "C", "rating": 2 },
        { "name": "D", "rating": 9, "when": { "health": { "to": 1 } } }
    ]);
    let effects = json!([{ "do": "pattern", "options": options }]);
    assert_eq!(
        warned([("/enemies/0/default/effects", effects)]),
        ["enemies[0].default.effects[0].options[2].rating"]
    );
}

#[test]
fn a_goal_to_reach_the_start_is_a_warning() {
    let goals = json!([{ "reach": 2 }, { "reach": 1 }, { "any_reach": 1 }]);
    assert_eq!(warned([("/scenes/0/win", goals)]), ["scenes[0].win[1]", "scenes[0].win[2]"]);
}

#[test]
fn a_condition_that_changes_nothing_is_a_warning_unless_something_depends_on_it() {
    let idle = || ("/conditions/1/moves", json!(0));
    assert_eq!(warned([idle()]), ["conditions[1]"]);
    let abilities = json!([{ "id": "dash", "name": "Dash", "barred_by": ["slow"] }]);
    assert!(warned([idle(), ("/abilities", abilities)]).is_empty());
    let options = json!([{ "name": "A", "rating": 5, "when": { "condition": "slow" } }]);
    let effects = json!([{ "do": "pattern", "options": options }]);
    assert!(warned([idle(), ("/enemies/0/default/effects", effects)]).is_empty());
}
