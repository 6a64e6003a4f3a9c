//! A pack's own translations: their limits, their warnings, and how they follow every edit.

use std::sync::Arc;

use design::link::{self, LinkPayload};
use design::playtest::Versions;
use design::translations::{Progress, State, entry, entry_path, language_path, tag_for, unused};
use design::{Draft, csv, outline};
use engine::Rules;
use engine::json::{self, Lines, Path, ValueExt};
use engine::pack::translation::texts;
use engine::pack::{Id, LONGEST_NAME, LONGEST_TEXT, MOST_LANGUAGES};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::drafts::{TEMPLATE, draft, edit, every_path, problems, read};
use crate::properties::config;
use crate::table::STARTER;

/// Its "German" for each text is the key that the text has at the start.
fn translated(pack: &str) -> Draft {
    let mut pack = json::parse(pack).unwrap();
    let entries = texts(&pack).into_iter().map(|it| (it.key.clone(), entry(&it.key, &it.original)));
    pack["translations"] = json!({ "de": entries.collect::<Value>() });
    pack["format"] = 2.into();
    Draft::new(pack)
}

fn german<'a>(draft: &'a Draft, key: &str) -> &'a str {
    draft.pack()["translations"]["de"][key]["text"].as_text()
}

/// How many texts are missing or out of date, and how many translations are unused.
fn gaps(draft: &Draft) -> [usize; 3] {
    let (texts, entries) = (texts(draft.pack()), &draft.pack()["translations"]["de"]);
    let progress = Progress::new(&texts, entries);
    [progress.missing, progress.out_of_date, unused(&texts, entries).len()]
}

fn with(translations: Value) -> Draft {
    let about = "{self} digs.";
    Draft::new(
        json!({ "format": 2, "id": "a", "name": "A", "about": about, "translations": translations }),
    )
}

/// A table whose rows have these names.
fn table(names: &[&str]) -> Draft {
    let rows =
        names.iter().zip(1..).map(|(name, weight)| json!({ "name": name, "weight": weight }));
    let rows: Value = rows.collect();
    let tables = json!([{ "id": "t", "name": "Loot", "rows": rows }]);
    translated(&json!({ "format": 2, "id": "a", "name": "A", "tables": tables }).to_string())
}

/// For each row of that table, the place that its translation was written for.
fn rows(draft: &Draft) -> String {
    let rows = 1..=draft.pack()["tables"][0]["rows"].as_list().len();
    let place = |row| german(draft, &format!("tables.t.rows.{row}.name")).split('.').nth(3);
    rows.map(|row| place(row).unwrap_or("-")).collect()
}

#[test]
fn a_language_needs_a_tag_of_its_own() {
    let said = |translations| problems(&with(translations)).join("; ");
    assert_eq!(said(json!({ "de": {}, "pt_BR": {}, "zh-Hant-TW": {}, "es-419": {} })), "");
    for tag in ["German", "d", "de-", "de DE", "dé", "de-a", "12"] {
        let cause = "a language is named by its code, such as de or pt-BR";
        assert_eq!(said(json!({ tag: {} })), format!("translations.{tag}: {cause}"));
    }
    assert_eq!(
        said(json!({ "pt-BR": {}, "pt_br": {} })),
        "translations.pt_br: the pack has this language already, as \"pt-BR\""
    );
    let many = |count| (0..count).map(|at| (format!("de-{at:03}"), json!({}))).collect::<Value>();
    assert_eq!(said(many(MOST_LANGUAGES)), "");
    assert_eq!(said(many(MOST_LANGUAGES + 1)), "translations: there may be at most 40 of these");
    assert!(tag_for(with(many(MOST_LANGUAGES)).pack(), "fr").is_err());
}

#[test]
fn a_typed_tag_finds_its_language_or_gets_the_usual_case() {
    let draft = with(json!({ "pt_br": {} }));
    let tags = [" PT-BR", "ZH_hant_tw"].map(|typed| tag_for(draft.pack(), typed).unwrap());
    assert_eq!(tags, ["pt_br", "zh-Hant-TW"]);
}

#[test]
fn a_key_that_is_there_twice_is_refused_on_its_line() {
    let pack = r#"{"format": 2, "id": "a", "name": "A", "translations": {"de": {
        "cubes.a.name": {"text": "Rot"},
        "cubes.a.name": {"text": "Blau"}}}}"#;
    let said = words::problems(Rules::read(pack).unwrap_err());
    assert_eq!(said[0].cause, "the field \"cubes.a.name\" is there twice");
    assert_eq!(said[0].line, Some(3));
}

#[test]
fn the_place_of_a_fault_leads_to_its_translation() {
    for wrong in [json!("ö".repeat(LONGEST_NAME + 1)), json!(7)] {
        let draft = with(json!({ "de": { "cubes.a.name": { "text": wrong } } }));
        let errors = design::all_errors(draft.pack(), Rules::check(draft.pack()).unwrap_err());
        assert_eq!(errors[0].place, r#"translations.de["cubes.a.name"].text"#);
        let at = Path::parse(&errors[0].place);
        assert_eq!(at, entry_path("de", "cubes.a.name").field("text"));
        assert_eq!(outline::trail(draft.pack(), &at), "Translations › de › cubes.a.name");
        let file = format!("{:#}", draft.pack());
        let line = Lines::new(&file).of(&at).unwrap();
        assert!(file.lines().nth(line - 1).unwrap().contains("\"text\""));
    }
}

#[test]
fn the_manual_states_the_limits() {
    let page = include_str!("../../docs/designers/translating.md").replace(',', "");
    for row in [
        format!("| Languages in a pack | {MOST_LANGUAGES} |"),
        format!("| {LONGEST_NAME} characters"),
        format!("| {LONGEST_TEXT} characters"),
        format!("| {} rows", csv::translation::MOST_ROWS),
    ] {
        assert!(page.contains(&row), "{row}");
    }
}

#[test]
fn other_placeholders_and_unknown_keys_are_warnings() {
    let said = |key: &str, entry: Value| {
        let rules = Rules::check(with(json!({ "de": { key: entry } })).pack()).unwrap();
        design::warnings(&rules).iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(said("about", json!({ "text": "{self} gräbt, {self} ruht." })), [""; 0]);
    assert_eq!(said("about", json!({ "text": "Gräbt.", "from": "Digs." })), [""; 0]);
    assert_eq!(
        said("about", json!({ "text": "{target} gräbt." })),
        [
            "translations.de.about: the original has {self} for a figure's name, and this translation lacks it",
            "translations.de.about: this translation has {target}, and the original does not",
        ]
    );
    assert_eq!(
        said("cubes.a.name", json!({ "text": "Rot" })),
        [
            r#"translations.de["cubes.a.name"]: the pack has no such text, so this translation is never shown"#
        ]
    );
}

#[test]
fn the_first_language_raises_the_format_and_the_last_takes_the_field_away() {
    let mut draft = draft(include_str!("../formats/1/pack.json"));
    edit(&mut draft, "translations", |draft, _| draft.set(&language_path("de"), json!({})));
    assert_eq!((read(&draft, "format"), problems(&draft)), ("2".to_owned(), vec![]));
    edit(&mut draft, "translations", |draft, _| draft.remove_language("de"));
    assert_eq!(read(&draft, "translations"), "nothing");
}

#[test]
fn a_new_id_takes_its_translations_along() {
    let mut draft = translated(TEMPLATE);
    edit(&mut draft, "enemies[0]", |draft, at| draft.change_id(at, "thug".into()));
    edit(&mut draft, "cubes[0]", |draft, at| draft.change_id(at, "rose".into()));
    assert_eq!(german(&draft, "enemies.thug.actions.rose.name"), "enemies.bandit.actions.red.name");
    assert_eq!(gaps(&draft), [0, 0, 0]);
}

#[test]
fn a_name_that_is_typed_anew_is_out_of_date_under_its_new_id() {
    let mut draft = translated(TEMPLATE);
    for (old, new) in [("Bandit", ""), ("", "Thug")] {
        edit(&mut draft, "enemies[0].name", |draft, at| draft.set(at, new.into()));
        edit(&mut draft, "enemies[0]", |draft, at| draft.follow_name(at, old));
    }
    assert_eq!(german(&draft, "enemies.thug.name"), "enemies.bandit.name");
    assert_eq!(gaps(&draft), [0, 1, 0]);
}

#[test]
fn rows_that_go_by_their_place_keep_their_translations_even_with_the_same_words() {
    let mut draft = table(&["Gold", "Nothing", "Gold", "Gem"]);
    edit(&mut draft, "tables[0].rows[0]", |draft, at| draft.swap(at, 2));
    assert_eq!(rows(&draft), "3214");
    edit(&mut draft, "tables[0].rows[1]", |draft, at| _ = draft.duplicate(at));
    assert_eq!(rows(&draft), "32214");
    edit(&mut draft, "tables[0].rows[0]", |draft, at| _ = draft.delete(at));
    assert_eq!((rows(&draft), gaps(&draft)), ("2214".to_owned(), [0, 0, 0]));
    edit(&mut draft, "tables[0].rows[0]", |draft, at| draft.insert(at, json!({ "name": "Mud" })));
    assert_eq!(rows(&draft), "-2214");
    while draft.undo().is_some() {}
    assert_eq!(draft.pack(), table(&["Gold", "Nothing", "Gold", "Gem"]).pack());
}

#[test]
fn a_list_that_an_import_writes_anew_keeps_what_still_fits() {
    let mut pack = table(&["Gold", "Nothing", "Gem"]).pack().clone();
    // As a file that was written by hand has it.
    pack["translations"]["de"]["tables.t.rows.2.name"]["from"].take();
    let mut draft = Draft::new(pack);
    let list = json!([{ "name": "Gem" }, { "name": "Air" }, { "name": "Mud" }, { "name": "Gold" }]);
    edit(&mut draft, "tables[0].rows", |draft, at| draft.set(at, list.clone()));
    assert_eq!((rows(&draft), gaps(&draft)), ("32-1".to_owned(), [1, 1, 0]));
}

#[test]
fn a_text_that_is_cleared_and_typed_again_keeps_its_translation() {
    let mut draft =
        with(json!({ "de": { "name": { "text": "B" }, "about": { "text": "Gräbt" } } }));
    edit(&mut draft, "about", |draft, at| draft.remove(at));
    assert_eq!(gaps(&draft), [0, 0, 1]);
    edit(&mut draft, "about", |draft, at| draft.set(at, "Sleeps".into()));
    assert_eq!((german(&draft, "about"), gaps(&draft)), ("Gräbt", [0, 1, 0]));
}

#[test]
fn a_copy_has_all_but_its_new_name_and_a_deleted_thing_leaves_nothing() {
    let mut draft = translated(STARTER);
    edit(&mut draft, "scenes[0]", |draft, at| _ = draft.duplicate(at));
    assert_eq!(gaps(&draft), [1, 0, 0]);
    edit(&mut draft, "scenes[1]", |draft, at| _ = draft.delete(at));
    edit(&mut draft, "enemies[0]", |draft, at| _ = draft.delete(at));
    assert_eq!(gaps(&draft), [0, 0, 0]);
}

#[test]
fn cues_that_share_an_id_have_keys_of_their_own() {
    let cues = json!([{ "id": "alarm", "name": "Bell" }, { "id": "alarm", "name": "Horn" }]);
    let mut draft = translated(&json!({ "cues": cues }).to_string());
    edit(&mut draft, "cues[0]", |draft, at| draft.swap(at, 1));
    assert_eq!(german(&draft, "cues.alarm.name"), "cues.alarm~2.name");
    assert_eq!(gaps(&draft), [0, 0, 0]);
}

#[test]
fn a_link_carries_them_and_a_scene_takes_only_its_own() {
    let rules = Arc::new(Rules::check(translated(STARTER).pack()).unwrap());
    let sent = |payload| {
        let opened = link::read(&link::write(&payload, ""), "").unwrap();
        draft(opened.rules().text())
    };
    let whole = sent(LinkPayload::Pack { rules: Arc::clone(&rules), scene: None });
    assert_eq!(whole.pack(), translated(STARTER).pack());
    let alone = sent(LinkPayload::scene(&rules, Id::new(0)));
    assert_eq!(alone.pack()["scenes"].as_list().len(), 1);
    assert_eq!(german(&alone, "name"), "scenes.cargo-deck.name");
    assert_eq!(gaps(&alone), [0, 0, 0]);
}

#[test]
fn they_change_no_version_of_a_scene_and_no_search() {
    let (plain, translated) = (draft(STARTER), translated(STARTER));
    let [before, after] = [&plain, &translated].map(|draft| {
        let rules = Rules::check(draft.pack()).unwrap();
        (Versions::new(&rules).of(Id::new(0)).to_owned(), outline::search(draft.pack(), "mutant"))
    });
    assert_eq!(before, after);
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn no_edit_loses_a_translation_or_gives_it_to_other_words(edits in prop::collection::vec((0..5u8, any::<prop::sample::Index>()), 1..20)) {
        let mut draft = translated(TEMPLATE);
        let first = draft.pack().clone();
        for (turn, (kind, choice)) in edits.into_iter().enumerate() {
            let mut paths = Vec::new();
            every_path(draft.pack(), &Path::default(), &mut paths);
            paths.retain(|at| at.index().is_some());
            let (at, [missing, ..]) = (choice.get(&paths), gaps(&draft));
            draft.edit("Edit", at, false, &mut |draft| match kind {
                0 => _ = draft.add(&at.parent()),
                1 => _ = draft.duplicate(at),
                2 => _ = draft.delete(at),
                3 => draft.swap(at, 0),
                _ => draft.change_id(at, format!("id{turn}").into()),
            });
            prop_assert!(kind < 2 || gaps(&draft)[0] <= missing);
            prop_assert_eq!(gaps(&draft)[2], 0);
            for text in texts(draft.pack()) {
                let entry = &draft.pack()["translations"]["de"][&text.key];
                if State::of(entry, &text.original) == State::Done {
                    let written_for = &first["translations"]["de"][entry["text"].as_text()]["from"];
                    prop_assert_eq!(written_for, &text.original);
                }
            }
        }
        while draft.undo().is_some() {}
        prop_assert_eq!(draft.pack(), &first);
    }
}
