//! A pack's texts in other languages.
//!
//! A translation is put into the JSON tree, and only into fields that hold words. A game is played
//! by the original whatever it is shown in, so no translation can change a rule or a step.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::Rules;
use crate::Game;
use crate::json::{self, Path, ValueExt};

/// The fields that hold a name or another short line.
pub const LABEL_FIELDS: [&str; 3] = ["name", "feeling", "adjective"];
/// The fields that hold longer texts.
pub const TEXT_FIELDS: [&str; 8] =
    ["about", "story", "objective", "won", "lost", "text", "hint", "message"];

/// Whether the text with this key is a name or another short line.
pub fn is_label(key: &str) -> bool {
    LABEL_FIELDS.contains(&key.rsplit('.').next().unwrap_or_default())
}

/// Whether it has the form of a language's tag, such as `de`, `pt-BR` or Weblate's `pt_BR`.
pub fn is_tag(tag: &str) -> bool {
    let fits = |(at, part): (usize, &str)| match at {
        0 => (2..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphabetic()),
        1..=3 => (2..=8).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_alphanumeric()),
        _ => false,
    };
    tag.split(['-', '_']).enumerate().all(fits)
}

pub fn is_same_language(one: &str, other: &str) -> bool {
    one.replace('_', "-").eq_ignore_ascii_case(&other.replace('_', "-"))
}

json::from_object!(Translated);

/// One text in another language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Translated {
    pub text: String,
    /// The original as it was when this was written. Without it, this never goes out of date.
    #[serde(default)]
    pub from: Option<String>,
}

impl Translated {
    /// Whether it can stand for `original`. One that is out of date might state another rule.
    pub fn fits(&self, original: &str) -> bool {
        !self.text.trim().is_empty() && self.from.as_ref().is_none_or(|from| from == original)
    }
}

/// A pack's texts in one language, by their [keys](PackText::key).
pub type Translation = BTreeMap<String, Translated>;

/// A text of a pack that can be translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackText {
    /// Such as `enemies.mutant.name`. A part goes by its id or its number, or else by its place from 1.
    /// Cues may share an id, and the second of them in a list goes by `id~2`.
    pub key: String,
    pub path: Path,
    pub original: String,
}

/// Every text of `pack`, in the order of the file.
pub fn texts(pack: &Value) -> Vec<PackText> {
    let mut texts = texts_and_blanks(pack);
    texts.retain(|text| !text.original.trim().is_empty());
    texts
}

/// The same with those that are blank, as a name is while it is typed anew.
pub fn texts_and_blanks(pack: &Value) -> Vec<PackText> {
    let mut texts = Vec::new();
    for (field, value) in pack.as_fields().iter().filter(|(field, _)| *field != "translations") {
        gather(value, field.clone(), Path::default().field(field), &mut texts);
    }
    texts
}

fn gather(value: &Value, key: String, path: Path, texts: &mut Vec<PackText>) {
    let holds_words = |field| LABEL_FIELDS.contains(&field) || TEXT_FIELDS.contains(&field);
    match value {
        Value::String(text) if holds_words(path.last_name()) => {
            texts.push(PackText { key, path, original: text.clone() });
        }
        Value::Object(fields) => {
            for (field, value) in fields.iter().filter(|(_, value)| !value.is_number()) {
                gather(value, format!("{key}.{field}"), path.field(field), texts);
            }
        }
        Value::Array(items) => {
            let mut counts = HashMap::new();
            for (index, item) in items.iter().enumerate().filter(|(_, item)| item.is_object()) {
                let name = match item["id"].as_text() {
                    "" => item["number"].as_whole().unwrap_or(index as i32 + 1).to_string(),
                    id => id.to_owned(),
                };
                let key = match counts.entry(name.clone()).and_modify(|it| *it += 1).or_insert(1) {
                    1 => format!("{key}.{name}"),
                    count => format!("{key}.{name}~{count}"),
                };
                gather(item, key, path.item(index), texts);
            }
        }
        _ => {}
    }
}

/// Puts each text that has a fitting translation into that language. The first of `translations`
/// that has one counts. Returns the texts that it replaced, each with what took its place.
pub fn translate(pack: &mut Value, translations: &[&Translation]) -> Vec<(PackText, String)> {
    let mut replaced = Vec::new();
    for text in texts(pack) {
        let mut entries = translations.iter().filter_map(|translation| translation.get(&text.key));
        if let Some((entry, value)) =
            entries.find(|entry| entry.fits(&text.original)).zip(pack.at_mut(&text.path))
        {
            *value = entry.text.clone().into();
            replaced.push((text, entry.text.clone()));
        }
    }
    replaced
}

/// What translated rules know of their original.
#[derive(Debug)]
pub(super) struct Source {
    rules: Arc<Rules>,
    /// For the names that a game has stored, which are the original's.
    names: HashMap<String, String>,
}

impl Rules {
    /// The rules as they read in the first of `languages` that the pack has a translation for.
    /// `supplied` is one that is kept outside the pack, and the pack's own comes before it.
    ///
    /// Their [text](Rules::text) is still that of the original.
    pub fn translated(
        self: &Arc<Self>,
        languages: &[String],
        supplied: Option<&Translation>,
    ) -> Arc<Self> {
        let original = Arc::clone(self.source.as_ref().map_or(self, |source| &source.rules));
        let own = languages.iter().find_map(|language| original.translation(language));
        let translations: Vec<&Translation> = own.into_iter().chain(supplied).collect();
        let tree = (!translations.is_empty()).then(|| json::parse(original.text()).ok()).flatten();
        let Some(mut tree) = tree else { return original };
        let mut replaced = translate(&mut tree, &translations);
        let Ok(rules) = Rules::from_tree(&tree, original.text().to_owned()) else {
            return original;
        };
        // A figure's name wins where a word is the name of several things.
        replaced.retain(|(text, _)| text.path.last_name() == "name");
        replaced.sort_by_key(|(text, _)| {
            text.path.0.len() == 3 && ["enemies", "heroes", "npcs"].contains(&text.path.name(0))
        });
        let names = replaced.into_iter().map(|(text, name)| (text.original, name)).collect();
        Arc::new(Rules { source: Some(Source { rules: original, names }), ..rules })
    }

    /// The pack's own translation for a reader of `language`: `de-CH` is served by `de-CH`, or else by `de`.
    fn translation(&self, language: &str) -> Option<&Translation> {
        let find = |tag: &str| {
            let mut all = self.translations.iter();
            all.find(|(other, _)| is_same_language(other, tag)).map(|(_, texts)| texts)
        };
        find(language).or_else(|| find(language.split_once('-')?.0))
    }

    /// The rules that these are a translation of, or else these.
    pub fn original(&self) -> &Rules {
        self.source.as_ref().map_or(self, |source| &source.rules)
    }

    pub fn is_translated(&self) -> bool {
        self.source.is_some()
    }

    /// A name that a game has stored, such as "Mutant 2", as it reads in these rules.
    pub fn shown_name(&self, name: &str) -> String {
        let translated = |name: &str| self.source.as_ref()?.names.get(name);
        let numbered = || {
            let (stem, number) =
                name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok())?;
            Some(format!("{} {number}", translated(stem)?))
        };
        translated(name).cloned().or_else(numbered).unwrap_or_else(|| name.to_owned())
    }

    /// `game` with its figures named as they read in these rules.
    pub fn shown_game(&self, mut game: Game) -> Game {
        for figure in game.figures.iter_mut().filter(|_| self.is_translated()) {
            figure.name = self.shown_name(&figure.name);
        }
        game
    }
}
