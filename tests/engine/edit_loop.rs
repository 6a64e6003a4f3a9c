//! A draft from one edit, reload, export or link to the next.

use design::link;
use design::{Draft, all_errors, warnings, warnings_despite_errors};
use engine::Rules;
use engine::json::{Path, ValueExt};
use engine::pack::LARGEST_FILE;
use engine::save::{self, MemoryStore, OwnPack};
use serde_json::{Value, json};

fn template() -> Value {
    serde_json::from_str(include_str!("../../public/packs/template.json")).unwrap()
}

fn set(draft: &mut Draft, place: &str, value: Value) {
    let at = Path::parse(place);
    draft.edit(place, &at, true, &mut |draft| draft.set(&at, value.clone()));
}

#[test]
fn an_automatic_name_follows_its_attack_and_a_chosen_one_stays() {
    let mut draft = Draft::new(template());
    let name = |draft: &Draft| draft.pack()["enemies"][0]["actions"]["red"]["name"].clone();
    let effect = "enemies[0].actions.red.effects[0]";
    set(&mut draft, &format!("{effect}.attack"), json!("haymaker"));
    assert_eq!(name(&draft), "Haymaker");
    draft.undo();
    assert_eq!(*draft.pack(), template());
    set(&mut draft, effect, json!({ "do": "say", "text": "Boo" }));
    assert_eq!(name(&draft), "New action");
    set(&mut draft, effect, json!({ "do": "attack", "attack": "jab" }));
    assert_eq!(name(&draft), "Jab");
    set(&mut draft, "enemies[0].actions.red.name", json!("Sucker punch"));
    set(&mut draft, &format!("{effect}.attack"), json!("haymaker"));
    assert_eq!(name(&draft), "Sucker punch");
}

fn with_new_attack() -> Draft {
    let (mut draft, at) = (Draft::new(template()), Path::parse("roles[0].attacks"));
    draft.edit("Add", &at, false, &mut |draft| _ = draft.add(&at));
    draft
}

#[test]
fn a_new_attack_is_a_warning_until_it_has_an_effect() {
    let mut draft = with_new_attack();
    let found = |draft: &Draft| warnings(&Rules::check(draft.pack()).unwrap());
    assert_eq!(found(&draft)[0].place, "roles[0].attacks[2].hit");
    set(&mut draft, "roles[0].attacks[2].miss", json!([{ "do": "say", "text": "Whiff" }]));
    assert_eq!(found(&draft), []);
}

#[test]
fn an_error_hides_no_warning_elsewhere_and_makes_none_up() {
    for (place, value) in [
        ("roles[0].attacks[0].range", json!("far")),
        ("roles[0].attacks[2].against", json!("luck")),
        ("roles[0].cards[0].numbers[0]", json!("x")),
        ("roles[1].name", json!("")),
        ("enemies[0].role", json!("nobody")),
        ("enemies[0].colour", json!("red")),
        ("heroes[0]", json!(7)),
        ("scenes[0].enemies[0].enemy", json!("")),
        ("name", json!(null)),
    ] {
        let mut draft = with_new_attack();
        set(&mut draft, place, value);
        let errors = all_errors(draft.pack(), Rules::check(draft.pack()).unwrap_err());
        let found = warnings_despite_errors(draft.pack(), &errors);
        let places: Vec<&str> = found.iter().map(|warning| &*warning.place).collect();
        assert_eq!(places, ["roles[0].attacks[2].hit"], "{place}");
    }
}

fn reloaded(draft: &Draft) -> Draft {
    let (mut again, text) = (Draft::new(draft.pack().clone()), draft.pack().compact());
    again.read_history(&draft.write_history(&text), &text);
    again
}

#[test]
fn undo_and_redo_are_read_back_only_for_the_pack_that_they_were_written_for() {
    let mut draft = with_new_attack();
    set(&mut draft, "name", json!("Mine"));
    let last = draft.pack().clone();
    draft.undo();
    let mut again = reloaded(&draft);
    again.undo();
    assert_eq!(*again.pack(), template());
    while again.redo().is_some() {}
    assert_eq!(*again.pack(), last);

    let (mut other, history) = (Draft::new(template()), draft.write_history("one"));
    other.read_history(&history, "another");
    other.read_history(&history[..40], "one");
    assert_eq!(other.history(), [None, None]);
}

#[test]
fn a_stored_history_is_bounded_and_a_long_text_is_one_small_edit() {
    let mut draft = Draft::new(template());
    (1..2_000).for_each(|length| set(&mut draft, "about", json!("a".repeat(length))));
    assert!(draft.write_history("").len() < 1_000);
    for edit in 0..300 {
        set(&mut draft, ["name", "about"][edit % 2], json!(edit.to_string().repeat(1_000)));
    }
    assert!(draft.write_history("").len() < 126_000);
    let mut again = reloaded(&draft);
    assert_eq!((again.undo(), again.pack()), (draft.undo(), draft.pack()));
}

#[test]
fn a_pack_that_is_too_large_when_laid_out_is_exported_compactly() {
    let mut pack = template();
    let say = json!({ "do": "say", "text": "a".repeat(100) });
    let rows = vec![json!({ "name": "Row", "weight": 1, "effects": vec![say; 6] }); 50];
    let table = |id: usize| json!({ "id": format!("t{id}"), "name": "Table", "rows": rows });
    pack["tables"] = (0..45).map(table).collect();
    assert!(pack.laid_out().len() > LARGEST_FILE);
    Rules::read(&OwnPack::file(&pack)).unwrap();
    assert_eq!(OwnPack::file(&template()), template().laid_out());
}

#[test]
fn a_pack_that_was_kept_under_a_number_is_known_again() {
    let (shelf, file) = (MemoryStore::default(), MemoryStore::default());
    let mut edited = template();
    edited["about"] = json!("Edited");
    OwnPack::new(1, template().compact()).write(&[&shelf]);
    OwnPack::new(2, edited.compact()).write(&[&file]);
    let import = || save::import(&save::backup(&[&file], None), &[&shelf], &mut || 3).unwrap();
    let mut copy = import().packs.remove(0);
    assert!(copy.is_copy_of(&edited) && !copy.says(&edited.compact()));
    assert!(!copy.is_copy_of(&template()));
    copy.write(&[&shelf]);
    assert_eq!((import().packs.len(), import().packs_already_here), (0, 1));
}

#[test]
fn two_tabs_that_write_at_once_agree_on_which_is_overtaken() {
    let stores = [MemoryStore::default(), MemoryStore::default()];
    let mut packs = ["{\"a\":1}", "{\"a\":2}"].map(|text| OwnPack::new(1, text.to_owned()));
    (0..2).for_each(|tab| packs[tab].write(&[&stores[tab]]));
    (0..2).for_each(|tab| packs[1 - tab].take_in(&[&stores[tab]]));
    assert_eq!([0, 1].map(|tab| packs[tab].is_overtaken(&[&stores[tab]])), [true, false]);
}

#[test]
fn no_link_has_a_run_that_a_messenger_would_break() {
    for seed in 0..100_u64 {
        let numbers =
            (1..20 * seed).map(|number| (number * number * (seed + 7) % 9_973).to_string());
        let text: String = numbers.collect();
        let link = format!("https://{}.example/{}", "a".repeat(200), link::seal(&text, ""));
        assert!(link.split(['-', '+', '*']).all(|run| run.len() <= 301), "{link}");
        assert_eq!(link::unseal(&link, "").unwrap(), text);
    }
}
