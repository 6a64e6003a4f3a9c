//! Comparing two versions of a pack whose scenes or heroes differ.

use engine::pack::Id;
use engine::{Refusal, Rules};
use lab::{Comparison, Experiment, Policy, Terms, report, same_scene};
use serde_json::{Value, json};

use crate::table::RELEASED_PACKS;

/// The released starter without its episode, so that its scenes and heroes can change freely.
fn version(edit: impl FnOnce(&mut Value)) -> Rules {
    let mut pack: Value = serde_json::from_str(RELEASED_PACKS.lines().next().unwrap()).unwrap();
    pack["episodes"] = json!([]);
    edit(&mut pack);
    Rules::check(&pack).unwrap()
}

fn rename(scene: &mut Value, name: &str) {
    (scene["id"], scene["name"]) = (json!(name.to_lowercase()), json!(name));
}

fn compare(
    before: &Rules,
    after: &Rules,
    heroes: usize,
) -> Result<(Experiment, Comparison), Refusal> {
    let experiment = Experiment {
        scene: Id::new(0),
        policy: Policy::Objective,
        heroes,
        seed: 1,
        terms: Terms::USUAL,
    };
    Comparison::run(before, after, &experiment, 0..10).map(|both| (experiment, both))
}

#[test]
fn a_renamed_scene_is_compared_with_what_it_was() {
    let (before, after) = (version(|_| ()), version(|pack| rename(&mut pack["scenes"][0], "Hold")));
    let run = compare(&before, &after, 2).unwrap();
    assert_eq!(run.1.before(), run.1.after());
    let note = report::comparison(&before, &after, &[run]).note;
    assert!(note.ends_with("In the other version, this scene is “The Cargo Deck”."), "{note}");
}

#[test]
fn scenes_are_found_when_renamed_edited_and_reordered_at_once() {
    let before = version(|_| ());
    let after = version(|pack| {
        let scenes = pack["scenes"].as_array_mut().unwrap();
        for (scene, name) in scenes.iter_mut().zip(["A", "B", "C"]) {
            rename(scene, name);
            scene["enemies"].as_array_mut().unwrap().pop();
        }
        scenes.swap(0, 2);
    });
    let found = [0, 1, 2].map(|scene| same_scene(&after, Id::new(scene), &before));
    assert_eq!(found, [2, 1, 0].map(|scene| Some(Id::new(scene))));
}

#[test]
fn a_new_scene_is_not_taken_for_the_one_whose_place_it_has() {
    let new = json!({ "id": "new", "name": "New", "rounds": 1 });
    let (before, after) = (version(|_| ()), version(|pack| pack["scenes"][0] = new));
    assert_eq!(compare(&before, &after, 2), Err(Refusal::SceneNotInBoth { id: "new".into() }));
}

#[test]
fn after_a_hero_is_added_the_sizes_that_both_have_are_compared() {
    let before = version(|pack| pack["heroes"].as_array_mut().unwrap().truncate(3));
    let after = version(|_| ());
    let runs = [3, 4].map(|heroes| compare(&before, &after, heroes).unwrap());
    assert_eq!(
        runs.each_ref().map(|(_, both)| (both.before().trials, both.after().trials)),
        [(10, 10), (0, 10)]
    );
    assert_eq!(
        runs.each_ref()
            .map(|(_, both)| report::comparison_json(&before, &Terms::USUAL, both).is_null()),
        [false, true]
    );
    let finding = report::comparison(&before, &after, &runs);
    let cells = &finding.lines[1].cells;
    assert_eq!(
        (&*cells[0].text, &*cells[4].text),
        ("–", "Not compared: the other version has too few heroes")
    );
}
