//! Editing a pack's tree: references are kept, and every edit can be undone.

use design::references::{shape_at, things_in};
use design::shape::{EFFECT, PACK, Shape};
use design::{Draft, fresh, outline};
use engine::json::{self, Path, ValueExt};
use engine::pack::Id;
use engine::rules::SetUp;
use engine::{Rules, Session};
use proptest::prelude::*;
use serde_json::Value;
use words::scenes;

use crate::properties::config;
use crate::table::STARTER;

pub const TEMPLATE: &str = include_str!("../../public/packs/template.json");
const FANTASY: &str = include_str!("../../public/packs/fantasy.json");

pub fn draft(text: &str) -> Draft {
    Draft::new(json::parse(text).unwrap())
}

pub fn edit(draft: &mut Draft, at: &str, mut change: impl FnMut(&mut Draft, &Path)) {
    let at = Path::parse(at);
    draft.edit("Edit", &at, false, &mut |draft| change(draft, &at));
}

pub fn read(draft: &Draft, at: &str) -> String {
    draft.pack().at(&Path::parse(at)).map_or("nothing".to_owned(), Value::compact)
}

pub fn problems(draft: &Draft) -> Vec<String> {
    words::problems(Rules::check(draft.pack()).err().unwrap_or_default())
        .iter()
        .map(ToString::to_string)
        .collect()
}

pub fn every_path(value: &Value, at: &Path, paths: &mut Vec<Path>) {
    paths.push(at.clone());
    value
        .as_list()
        .iter()
        .enumerate()
        .for_each(|(index, it)| every_path(it, &at.item(index), paths));
    value.as_fields().iter().for_each(|(key, it)| every_path(it, &at.field(key), paths));
}

#[test]
fn changing_any_id_of_the_bundled_packs_keeps_every_reference() {
    for text in [STARTER, FANTASY] {
        let mut draft = draft(text);
        for (number, thing) in (50..).zip(things_in(draft.pack(), &Path::default())) {
            let id = match thing.id.as_whole() {
                Some(section) => (section + 40).into(),
                None => format!("id-{number}").as_str().into(),
            };
            edit(&mut draft, &thing.home.to_string(), |draft, at| {
                draft.change_id(at, Value::clone(&id))
            });
        }
        assert_eq!(problems(&draft), [""; 0]);
        assert!(!read(&draft, "enemies[0].role").contains("mover"));
    }
}

#[test]
fn deleting_anything_leaves_no_reference_to_it_and_undo_restores_the_very_text() {
    for text in [STARTER, FANTASY] {
        let mut draft = draft(text);
        let before = draft.pack().compact();
        for thing in things_in(draft.pack(), &Path::default()) {
            edit(&mut draft, &thing.home.to_string(), |draft, at| _ = draft.delete(at));
            let dangling: Vec<String> = problems(&draft)
                .into_iter()
                .filter(|it| {
                    it.contains("the nearest is")
                        || it.contains("the map lacks")
                        || it.contains("is missing")
                })
                .collect();
            assert_eq!(dangling, [""; 0], "after deleting {}", thing.home);
            draft.undo();
            assert_eq!(draft.pack().compact(), before);
        }
    }
}

#[test]
fn a_delete_lists_the_rows_that_go_with_it_and_empties_slots_in_place() {
    let (mut draft, mut losses) = (draft(TEMPLATE), Vec::new());
    edit(&mut draft, "cubes[0]", |draft, at| losses = draft.delete(at));
    assert!(losses.contains(&"Enemies › Bandit › Jab".to_owned()), "{losses:?}");
    assert!(losses.contains(&"Enemies › Bandit › Enraged › Add a cube".to_owned()));
    assert_eq!(read(&draft, "enemies[0].cubes"), r#"[null,"blue"]"#);
    edit(&mut draft, "roles[0]", |draft, at| losses = draft.delete(at));
    assert_eq!([read(&draft, "enemies"), read(&draft, "scenes[0].enemies")], ["[]", "[]"]);
    assert_eq!(problems(&draft), [""; 0]);
}

#[test]
fn a_new_thing_or_a_copy_of_every_kind_leaves_the_template_playable() {
    let mut draft = draft(TEMPLATE);
    for list in PACK.fields().iter().filter(|it| matches!(it.shape, Shape::List(..))) {
        edit(&mut draft, list.key, |draft, at| _ = draft.add(at));
        // A scene can be in one episode only.
        if list.key != "episodes" {
            edit(&mut draft, list.key, |draft, at| _ = draft.duplicate(&at.item(0)));
        }
        assert_eq!(problems(&draft), [""; 0], "{}", list.key);
    }
    edit(&mut draft, "scenes[0].map", Draft::begin);
    edit(&mut draft, "scenes[0]", |draft, at| draft.cast(at, "new-enemy".into()));
    assert_eq!(problems(&draft), [""; 0]);
}

#[test]
fn every_new_effect_is_sound_in_an_enemys_action() {
    let Shape::Tagged(effects) = EFFECT else { panic!("an effect is tagged") };
    for effect in effects {
        let mut draft = draft(STARTER);
        edit(&mut draft, "enemies[0].default.effects[0]", |draft, at| {
            draft.override_inherited(&at.prefix(3));
            draft.insert(at, fresh::variant(draft.pack(), EFFECT, effect, at));
            draft.supply(at);
        });
        assert_eq!(problems(&draft), [""; 0], "{}", effect.word);
    }
}

#[test]
fn an_attack_takes_its_column_of_the_deck_with_it() {
    let mut draft = draft(TEMPLATE);
    edit(&mut draft, "roles[0].attacks", |draft, at| _ = draft.add(at));
    assert_eq!(read(&draft, "roles[0].cards[0].numbers"), "[1,2,2]");
    edit(&mut draft, "roles[0].attacks[0]", |draft, at| draft.swap(at, 2));
    assert_eq!(read(&draft, "roles[0].cards[0].numbers"), "[2,2,1]");
    edit(&mut draft, "roles[0].attacks[0]", |draft, at| _ = draft.delete(at));
    assert_eq!(read(&draft, "roles[0].cards[0].numbers"), "[2,1]");
}

#[test]
fn an_enemy_that_changes_role_makes_that_roles_attacks() {
    let mut draft = draft(TEMPLATE);
    let mut swaps = Vec::new();
    edit(&mut draft, "enemies[0]", |draft, at| swaps = draft.change_role(at, "archer".into()));
    assert_eq!(swaps, [["Jab", "Shot"], ["Haymaker", "Shot"]]);
    assert_eq!(
        read(&draft, "enemies[0].actions.blue"),
        r#"{"name":"Shot","effects":[{"do":"attack","attack":"shot"}]}"#
    );
    assert_eq!(problems(&draft), [""; 0]);
}

#[test]
fn a_new_goal_to_reach_is_the_last_section_and_stands_in_for_the_objective() {
    let mut draft = draft(TEMPLATE);
    edit(&mut draft, "scenes[0].map", Draft::begin);
    edit(&mut draft, "scenes[0].win[0]", |draft, at| {
        let shape = shape_at(draft.pack(), at).unwrap();
        let reach = shape.variant(&"reach".into()).unwrap();
        draft.set(at, fresh::variant(draft.pack(), shape, reach, at));
    });
    let objective = |draft: &Draft| {
        let rules = Rules::check(draft.pack()).unwrap();
        assert_eq!(design::warnings(&rules), []);
        scenes::objective(&rules, &rules.scenes[0])
    };
    assert_eq!(objective(&draft), "Win: all the heroes are in section 3");
    edit(&mut draft, "scenes[0].objective", |draft, at| draft.set(at, "Run".into()));
    assert_eq!(objective(&draft), "Run");
}

#[test]
fn the_stakes_name_the_heroes_fall_only_if_they_have_health() {
    let mut draft = draft(TEMPLATE);
    let last_stake = |draft: &Draft| {
        let rules = Rules::check(draft.pack()).unwrap();
        scenes::stakes(&rules, &rules.scenes[0]).pop().unwrap()
    };
    assert_eq!(last_stake(&draft), "Lose: every hero is down.");
    edit(&mut draft, "heroes[0].health", Draft::remove);
    edit(&mut draft, "heroes[1].health", Draft::remove);
    assert_eq!(last_stake(&draft), "Lose: round 5 is over.");
}

#[test]
fn a_trial_has_the_map_on_if_its_scene_has_one() {
    let (plain, mapped) = (Rules::read(TEMPLATE).unwrap(), Rules::read(STARTER).unwrap());
    let scene = Some(Id::new(0));
    assert_eq!(SetUp::trial(&plain, scene).tracking, SetUp::usual(&plain, scene).tracking);
    let set_up = SetUp::trial(&mapped, scene);
    let session = Session::set_up(mapped.into(), &set_up, 1).unwrap();
    assert!(session.game().map(session.rules()).is_some());
}

#[test]
fn an_id_follows_its_name_unless_it_was_chosen() {
    let mut draft = draft(TEMPLATE);
    let rename = |draft: &mut Draft, old, new: &str| {
        edit(draft, "enemies[0]", |draft, at| {
            draft.set(&at.field("name"), new.into());
            draft.follow_name(at, old);
        })
    };
    rename(&mut draft, "Bandit", "Big Rat!");
    assert_eq!(read(&draft, "scenes[0].enemies[1].enemy"), r#""big-rat""#);
    edit(&mut draft, "enemies[0]", |draft, at| draft.change_id(at, "boss".into()));
    rename(&mut draft, "Big Rat!", "Ogre");
    assert_eq!(read(&draft, "enemies[0].id"), r#""boss""#);
}

#[test]
fn an_action_that_is_named_after_its_attack_follows_its_name() {
    let mut draft = draft(TEMPLATE);
    edit(&mut draft, "roles[0].attacks[0]", |draft, at| {
        draft.set(&at.field("name"), "Stab".into());
        draft.follow_name(at, "Jab");
    });
    assert_eq!(
        read(&draft, "enemies[0].actions.red"),
        r#"{"name":"Stab","effects":[{"do":"attack","attack":"stab"}]}"#
    );
}

#[test]
fn one_bad_value_hides_no_other() {
    let mut draft = draft(TEMPLATE);
    edit(&mut draft, "enemies[0].health", |draft, at| draft.set(at, "abc".into()));
    edit(&mut draft, "enemies[0].helth", |draft, at| draft.set(at, 1.into()));
    edit(&mut draft, "heroes[0].health", |draft, at| draft.set(at, (-1).into()));
    edit(&mut draft, "heroes[1].name", Draft::remove);
    let errors = design::all_errors(draft.pack(), Rules::check(draft.pack()).unwrap_err());
    assert_eq!(
        errors.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "enemies[0].helth: there is no field \"helth\"; the nearest is \"health\"",
            "enemies[0].health: this must be a whole number from 1 to 9999",
            "heroes[0].health: this must be a whole number from 1 to 9999",
            "heroes[1].name: this cannot be left empty"
        ]
    );
}

#[test]
fn typing_in_one_field_is_one_step() {
    let (mut draft, at) = (draft(TEMPLATE), Path::parse("rules.slots"));
    for typed in [1, 12] {
        draft.edit("Slots", &at, true, &mut |draft| draft.set(&at, typed.into()));
    }
    assert_eq!((draft.undo(), draft.history()), (Some(at), [None, Some("Slots")]));
    assert_eq!(read(&draft, "rules"), "nothing");
    draft.redo();
    assert_eq!(read(&draft, "rules"), r#"{"slots":12}"#);
}

#[test]
fn search_finds_things_before_their_parts_and_texts() {
    let found = outline::search(draft(TEMPLATE).pack(), " JAB");
    let places: Vec<String> = found.iter().map(|(at, _)| at.to_string()).collect();
    assert_eq!(places, ["enemies[0].actions.red.name", "roles[0].attacks[0].name"]);
    assert_eq!(outline::search(draft(TEMPLATE).pack(), "n")[0].0.to_string(), "enemies[0].name");
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn any_edits_of_any_broken_draft_can_be_undone_and_redone(edits in prop::collection::vec((0..9u8, any::<prop::sample::Index>()), 1..30)) {
        let mut draft = draft(TEMPLATE);
        let first = draft.pack().clone();
        for (kind, choice) in edits {
            let mut paths = Vec::new();
            every_path(draft.pack(), &Path::default(), &mut paths);
            let at = choice.get(&paths);
            let _ = (outline::trail(draft.pack(), at), shape_at(draft.pack(), at), Rules::check(draft.pack()));
            draft.edit("Edit", at, false, &mut |draft| match kind {
                0 => _ = draft.add(at),
                1 => _ = draft.duplicate(at),
                2 => _ = draft.delete(at),
                3 => draft.swap(at, 0),
                4 => draft.change_id(at, "guard".into()),
                5 => _ = draft.change_role(at, "archer".into()),
                6 => draft.begin(&at.field("map")),
                7 => draft.set(at, 7.into()),
                _ => draft.set(&at.item(2), "stray".into()),
            });
        }
        let last = draft.pack().clone();
        while draft.undo().is_some() {}
        prop_assert_eq!(draft.pack(), &first);
        while draft.redo().is_some() {}
        prop_assert_eq!(draft.pack(), &last);
    }
}
