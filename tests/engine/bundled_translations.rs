//! The gettext files in `locales/` fit the bundled packs.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use design::translations::{gettext_template, misplaced};
use engine::Rules;
use engine::json;
use engine::pack::translation::{Translated, Translation, texts, translate};
use serde_json::Value;

const PACKS: [&str; 3] = ["starter", "fantasy", "template"];
/// A release ships these with nothing missing.
const WHOLE: [&str; 5] = ["de", "es", "fr", "ja", "pl"];

fn pack(name: &str) -> Value {
    json::parse(&fs::read_to_string(format!("public/packs/{name}.json")).unwrap()).unwrap()
}

/// Each entry's key, original and translation. The build leaves out a fuzzy translation.
fn entries(file: &str) -> Vec<[String; 3]> {
    let catalog = polib::po_file::parse_from_reader(file.as_bytes()).unwrap();
    let entries = catalog.messages().map(|message| {
        let text = if message.is_fuzzy() { "" } else { message.msgstr().unwrap() };
        [message.msgctxt().unwrap_or_default(), message.msgid(), text].map(str::to_owned)
    });
    entries.collect()
}

fn faults(mut pack: Value, file: &str, is_whole: bool) -> Vec<String> {
    let originals: BTreeMap<String, String> =
        texts(&pack).into_iter().map(|text| (text.key, text.original)).collect();
    let (mut faults, mut translation) = (Vec::new(), Translation::new());
    for [key, from, text] in entries(file) {
        match originals.get(&key) {
            None => faults.push(format!("{key} is unknown")),
            Some(original) if *original != from => faults.push(format!("{key} is out of date")),
            Some(_) if text.trim().is_empty() => {}
            Some(_) => {
                faults.extend(misplaced(&from, &text).iter().map(|why| format!("{key}: {why}")));
                translation.insert(key, Translated { text, from: Some(from) });
            }
        }
    }
    let missing = originals.keys().filter(|key| is_whole && !translation.contains_key(*key));
    faults.extend(missing.map(|key| format!("{key} is missing")));
    translate(&mut pack, &[&translation]);
    let problems = match Rules::check(&pack) {
        Ok(rules) => design::warnings(&rules),
        Err(errors) => words::problems(errors),
    };
    faults.into_iter().chain(problems.iter().map(ToString::to_string)).collect()
}

#[test]
fn each_template_has_the_texts_of_its_pack() {
    for name in PACKS {
        let file = fs::read_to_string(format!("locales/en/{name}.pot")).unwrap();
        let wanted = texts(&pack(name)).into_iter().map(|it| [it.key, it.original, String::new()]);
        assert!(
            entries(&file) == wanted.collect::<Vec<_>>(),
            "{name}: run scripts/write-templates"
        );
    }
}

#[test]
fn a_template_keeps_any_text() {
    let about = "A \"quote\", a \\ and a\ttab.\n\nÜber";
    let file = gettext_template(&serde_json::json!({ "about": about }));
    assert_eq!(entries(&file), [["about", about, ""]]);
}

#[test]
fn every_translation_fits_its_pack() {
    let mut found = Vec::new();
    for folder in fs::read_dir("locales").unwrap().map(|entry| entry.unwrap().path()) {
        let is_whole = WHOLE.iter().any(|tag| folder.ends_with(tag));
        let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        for file in files.filter(|file| file.extension().is_some_and(|ending| ending == "po")) {
            let name = file.file_stem().unwrap().to_str().unwrap();
            assert!(PACKS.contains(&name), "{} is for no bundled pack", file.display());
            let own = faults(pack(name), &fs::read_to_string(&file).unwrap(), is_whole);
            found.extend(own.iter().map(|fault| format!("{}: {fault}", file.display())));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn each_language_of_the_release_has_every_pack() {
    let files = WHOLE.iter().flat_map(|tag| PACKS.map(|name| format!("locales/{tag}/{name}.po")));
    assert_eq!(files.filter(|file| !Path::new(file).is_file()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_kind_of_fault_in_a_file_is_found() {
    let pack =
        serde_json::json!({ "format": 1, "id": "a", "name": "Caves", "about": "{self} digs" });
    let found = |key: &str, from: &str, text: &str, is_whole| {
        let header = "msgid \"\"\nmsgstr \"Language: de\\n\"\n";
        let file = format!("{header}\nmsgctxt {key:?}\nmsgid {from:?}\nmsgstr {text:?}\n");
        faults(pack.clone(), &file, is_whole).join("; ")
    };
    assert_eq!(found("name", "Caves", "Höhlen", false), "");
    assert_eq!(found("name", "Caves", "Höhlen", true), "about is missing");
    assert_eq!(found("title", "Caves", "Höhlen", false), "title is unknown");
    assert_eq!(found("name", "Cave", "Höhle", false), "name is out of date");
    assert!(found("about", "{self} digs", "{selbst} gräbt", false).contains("lacks it"));
    assert!(found("name", "Caves", &"ö".repeat(61), false).contains("at most 60"));
}
