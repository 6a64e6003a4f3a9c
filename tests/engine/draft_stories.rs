//! Passages, provisos and the format's number in a draft.

use design::references::shape_at;
use design::shape::{Kind, PACK, Shape};
use design::{Draft, fresh, read_back, story};
use engine::json::{Path, ValueExt};
use serde_json::{Value, json};

use crate::drafts::{TEMPLATE, draft, edit, problems, read};
use crate::looks::plain_template;

const OPTION: &str = "passages[0].options[0]";

/// A second scene, and a passage with an option that nothing tells yet.
fn begun() -> Draft {
    let mut draft = draft(TEMPLATE);
    for list in ["scenes", "passages", "passages[0].options"] {
        edit(&mut draft, list, |draft, at| _ = draft.add(at));
    }
    draft
}

fn tell_in(draft: &mut Draft, scene: &str) {
    edit(draft, scene, |draft, at| _ = draft.tell_in(&Path::parse("passages[0]"), at));
}

fn leading() -> Draft {
    let mut draft = begun();
    tell_in(&mut draft, "scenes[0]");
    edit(&mut draft, OPTION, |draft, at| draft.lead_to(at, &"new-scene".into()));
    draft
}

fn leads_to(draft: &Draft, option: &str) -> Option<Value> {
    story::lead(draft.pack(), &Path::parse(option)).map(|lead| lead.scene)
}

#[test]
fn a_draft_says_format_2_once_it_needs_it_and_undo_takes_that_back() {
    for (at, value, format) in [
        ("enemies[0].health", json!(5), "1"),
        ("abilities[0].effects[0].by", json!({ "base": -1, "per": 3 }), "1"),
        ("abilities[0].effects[0].by", json!({ "of": "heroes" }), "2"),
        ("abilities[0].effects[0].to", json!({ "hero": "knight" }), "2"),
        ("abilities[0].effects[1]", json!({ "do": "join", "npc": "x" }), "2"),
        ("enemies[0].health", json!({ "base": 2 }), "2"),
        ("roles[0].attacks[0].pick", json!("nearest"), "2"),
        ("scenes[0].win[0]", json!({ "all": ["defeat_all"] }), "2"),
        ("counters", json!([]), "2"),
    ] {
        let mut draft = Draft::new(plain_template());
        edit(&mut draft, at, |draft, at| draft.set(at, value.clone()));
        assert_eq!(read(&draft, "format"), format, "{at}");
        draft.undo();
        assert_eq!(read(&draft, "format"), "1");
    }
}

#[test]
fn no_edit_of_a_released_pack_raises_its_format_without_need() {
    let mut draft = draft(include_str!("../formats/1/pack.json"));
    for part in PACK.fields().iter().filter(|part| part.format == 1) {
        if !draft.pack()[part.key].as_list().is_empty() {
            edit(&mut draft, part.key, |draft, at| {
                let list = draft.pack().at(at).unwrap().clone();
                draft.remove(at);
                draft.set(at, list);
            });
        }
    }
    assert_eq!(read(&draft, "format"), "1");
}

#[test]
fn every_new_proviso_is_sound_and_reads_back() {
    for variant in Shape::Proviso.variants() {
        let mut draft = draft(TEMPLATE);
        for list in ["conditions", "species", "items"] {
            edit(&mut draft, list, |draft, at| _ = draft.add(at));
        }
        edit(&mut draft, "abilities[0].effects[0]", |draft, at| {
            draft.set(at, json!({ "do": "if" }))
        });
        edit(&mut draft, "abilities[0].effects[0].when", |draft, at| {
            draft.set(at, fresh::variant(draft.pack(), Shape::Proviso, variant, at));
            draft.supply(at);
            let proviso = draft.pack().at(at).unwrap();
            assert!(read_back::proviso(draft.pack(), proviso, at).is_some(), "{proviso}");
        });
        assert_eq!(problems(&draft), [""; 0], "{}", variant.word);
    }
}

#[test]
fn provisos_and_amounts_read_back_though_the_pack_has_errors() {
    let mut pack = draft(TEMPLATE).pack().clone();
    pack["counters"] = json!([{ "id": "alarm", "name": "Alarm", "start": "loud" }]);
    let proviso = |proviso| read_back::proviso(&pack, &proviso, &Path::parse("scenes[0].lose[0]"));
    assert_eq!(
        proviso(json!({ "counter": { "id": "alarm", "from": 3 } })).unwrap(),
        "Alarm is 3 or more"
    );
    assert_eq!(proviso(json!({ "counter": { "id": "doom" } })), None);
    for (whom, name) in [
        (json!({ "enemy": "bandit" }), "Bandit"),
        (json!({ "role": "archer" }), "Archer"),
        (json!({ "hero": "scout" }), "Scout"),
    ] {
        assert!(proviso(json!({ "in_play": whom })).unwrap().contains(name));
    }
    let amount = |amount| read_back::amount(&pack, &amount).unwrap();
    assert_eq!(
        amount(json!({ "base": 1, "times": 2, "of": { "counter": "alarm" } })),
        "1 + 2 × Alarm"
    );
    assert_eq!(amount(json!({ "base": 2, "per": 4 })), "2 (+1 per 4 levels)");
}

#[test]
fn a_lead_is_a_flag_and_a_branch_whichever_is_written_first() {
    let mut draft = begun();
    edit(&mut draft, OPTION, |draft, at| draft.lead_to(at, &"new-scene".into()));
    tell_in(&mut draft, "scenes[0]");
    assert_eq!(draft.pack(), leading().pack());
    assert_eq!(problems(&draft), [""; 0]);
    assert_eq!(
        draft.pack()["scenes"][0]["next"],
        json!([{ "scene": "new-scene", "only_if": { "counter": { "id": "chose-new-option", "from": 1 } } }])
    );
    tell_in(&mut draft, "scenes[1]");
    assert_eq!(read(&draft, "scenes[1].next"), read(&draft, "scenes[0].next"));
}

#[test]
fn a_lead_is_changed_and_taken_away_without_a_trace() {
    let (mut draft, mut plain) = (leading(), begun());
    edit(&mut draft, OPTION, |draft, at| draft.lead_to(at, &Value::Null));
    assert_eq!(leads_to(&draft, OPTION), Some(Value::Null));
    edit(&mut draft, OPTION, Draft::lead_nowhere);
    tell_in(&mut plain, "scenes[0]");
    assert_eq!(draft.pack(), plain.pack());
}

#[test]
fn a_lead_follows_renaming_and_copying_and_goes_with_what_is_deleted() {
    let mut draft = leading();
    edit(&mut draft, OPTION, |draft, at| {
        draft.set(&at.field("name"), "Flee".into());
        draft.follow_name(at, "New option");
    });
    assert_eq!(draft.pack()["counters"][0]["name"], "Chose “Flee”");
    edit(&mut draft, OPTION, |draft, at| _ = draft.duplicate(at));
    edit(&mut draft, OPTION, |draft, at| draft.lead_to(at, &"ambush".into()));
    assert_eq!(leads_to(&draft, "passages[0].options[1]"), Some("new-scene".into()));

    edit(&mut draft, "scenes[1]", |draft, at| _ = draft.delete(at));
    assert_eq!(read(&draft, "passages[0].options[1].effects"), "[]");
    edit(&mut draft, "passages[0]", |draft, at| _ = draft.delete(at));
    assert_eq!(
        ["counters", "scenes[0].next", "scenes[0].cues"].map(|at| read(&draft, at)),
        ["[]"; 3]
    );
}

#[test]
fn a_flag_that_does_more_is_left_to_the_designer() {
    let mut draft = leading();
    let asks = draft.pack()["scenes"][0]["next"][0]["only_if"].clone();
    edit(&mut draft, "scenes[0].enemies[0].only_if", |draft, at| draft.set(at, asks.clone()));
    assert_eq!(leads_to(&draft, OPTION), None);
}

#[test]
fn a_new_proviso_of_an_option_does_not_ask_for_that_options_own_flag() {
    let mut draft = leading();
    edit(&mut draft, &format!("{OPTION}.only_if"), |draft, at| {
        draft.set(at, fresh::value(draft.pack(), Shape::Proviso, at, Kind::Counter.noun()));
    });
    assert_eq!(leads_to(&draft, OPTION), Some("new-scene".into()));
    assert_eq!(problems(&draft), [""; 0]);
}

#[test]
fn a_lead_branches_only_where_the_enemy_that_tells_its_passage_can_come() {
    let mut draft = draft(include_str!("../../public/packs/starter.json"));
    let passages = draft.pack()["passages"].as_list();
    let helm = passages.iter().position(|passage| passage["id"] == "the-helm").unwrap();
    let option = format!("passages[{helm}].options[0]");
    assert!(story::steers(draft.pack(), &Path::parse(&option)));

    edit(&mut draft, &option, |draft, at| draft.lead_to(at, &"cargo-deck".into()));
    let scenes = draft.pack()["scenes"].as_list().iter();
    let branching = scenes.filter(|scene| scene["next"][0]["scene"] == "cargo-deck");
    assert_eq!(branching.map(|scene| &scene["id"]).collect::<Vec<_>>(), ["heart"]);
}

#[test]
fn an_option_that_sways_no_branch_does_not_steer() {
    assert!(!story::steers(begun().pack(), &Path::parse(OPTION)));
}

#[test]
fn a_speaker_follows_only_the_figure_that_it_names() {
    let mut draft = begun();
    edit(&mut draft, "heroes[0]", |draft, at| draft.change_id(at, "bandit".into()));
    edit(&mut draft, "passages[0].speaker", |draft, at| draft.set(at, "bandit".into()));
    assert!(matches!(
        shape_at(draft.pack(), &Path::parse("passages[0].speaker")),
        Some(Shape::Speaker)
    ));
    edit(&mut draft, "enemies[0]", |draft, at| draft.change_id(at, "thug".into()));
    edit(&mut draft, "heroes[0]", |draft, at| draft.change_id(at, "robin".into()));
    assert_eq!(read(&draft, "passages[0].speaker"), r#""robin""#);
    edit(&mut draft, "heroes[0]", |draft, at| _ = draft.delete(at));
    assert_eq!(read(&draft, "passages[0].speaker"), "nothing");
}
