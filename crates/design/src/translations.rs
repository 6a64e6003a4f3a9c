//! A draft's translations: how each text stands in a language, and the edits of one.

use std::collections::HashSet;

use engine::json::{self, Path, ValueExt};
use engine::pack::translation::{PackText, Translated, is_label, is_same_language, is_tag, texts};
use engine::pack::{LONGEST_NAME, MOST_LANGUAGES};
use serde_json::Value;
use words::t;

use crate::{Draft, outline};

/// The names of figures take the place of these.
const PLACEHOLDERS: [&str; 2] = ["{self}", "{target}"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Missing,
    /// Its original has changed since, so players see the original.
    OutOfDate,
    Done,
}

impl State {
    /// `entry` is what the language has under the text's key.
    pub fn of(entry: &Value, original: &str) -> Self {
        let from = entry["from"].as_str().map(str::to_owned);
        match (Translated { text: entry["text"].as_text().to_owned(), from }) {
            entry if entry.fits(original) => State::Done,
            entry if entry.text.trim().is_empty() => State::Missing,
            _ => State::OutOfDate,
        }
    }
}

/// How many texts of a pack are in each state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub missing: usize,
    pub out_of_date: usize,
}

impl Progress {
    pub fn new(texts: &[PackText], entries: &Value) -> Self {
        let mut progress = Self::default();
        for text in texts {
            *match State::of(&entries[&text.key], &text.original) {
                State::Done => &mut progress.done,
                State::Missing => &mut progress.missing,
                State::OutOfDate => &mut progress.out_of_date,
            } += 1;
        }
        progress
    }

    pub fn total(self) -> usize {
        self.done + self.missing + self.out_of_date
    }

    /// "12 of 540 translated, 2 out of date".
    pub fn text(self) -> String {
        let (done, total) = (self.done, self.total());
        match self.out_of_date {
            0 => t!("translation-progress", done = done, total = total),
            stale => t!("translation-progress-stale", done = done, total = total, stale = stale),
        }
    }
}

pub fn language_path(tag: &str) -> Path {
    Path::default().field("translations").field(tag)
}

pub fn entry_path(tag: &str, key: &str) -> Path {
    language_path(tag).field(key)
}

/// A translation as a pack holds it.
pub fn entry(text: &str, original: &str) -> Value {
    json::object([("text", text.into()), ("from", original.into())])
}

/// The keys of `entries` that are of none of `texts`.
pub fn unused<'a>(texts: &[PackText], entries: &'a Value) -> Vec<&'a String> {
    let keys: HashSet<&String> = texts.iter().map(|text| &text.key).collect();
    entries.as_fields().keys().filter(|key| !keys.contains(key)).collect()
}

/// The tag under which `pack` has the language that was `typed`, or could take it.
///
/// # Errors
/// It is no tag, or the pack has no room for another language.
pub fn tag_for(pack: &Value, typed: &str) -> Result<String, String> {
    let (typed, languages) = (typed.trim(), pack["translations"].as_fields());
    let in_usual_case = |(at, part): (usize, &str)| match (at, part.len()) {
        (1.., 2) => part.to_uppercase(),
        (1.., 4) => part[..1].to_uppercase() + &part[1..].to_lowercase(),
        _ => part.to_lowercase(),
    };
    if !is_tag(typed) {
        Err(t!("problem-bad-language"))
    } else if let Some(own) = languages.keys().find(|own| is_same_language(own, typed)) {
        Ok(own.clone())
    } else if languages.len() >= MOST_LANGUAGES {
        Err(t!("translation-too-many-languages", most = MOST_LANGUAGES))
    } else {
        Ok(typed.split(['-', '_']).enumerate().map(in_usual_case).collect::<Vec<_>>().join("-"))
    }
}

/// What to say of each placeholder that only one of the two has.
pub fn misplaced(original: &str, translation: &str) -> Vec<String> {
    let cause = |word: &str| match (original.contains(word), translation.contains(word)) {
        (true, false) => Some(t!("translation-warning-drops", placeholder = word)),
        (false, true) => Some(t!("translation-warning-invents", placeholder = word)),
        _ => None,
    };
    PLACEHOLDERS.into_iter().filter_map(cause).collect()
}

/// The texts of `pack` as a gettext template, with each key as the context.
pub fn gettext_template(pack: &Value) -> String {
    // Gettext has JSON's escapes for all that a sound pack can hold.
    let quoted = |text: &str| json::write(text);
    let mut file = concat!(
        "msgid \"\"\nmsgstr \"\"\n",
        "\"MIME-Version: 1.0\\n\"\n",
        "\"Content-Type: text/plain; charset=UTF-8\\n\"\n",
        "\"Content-Transfer-Encoding: 8bit\\n\"\n",
    )
    .to_owned();
    for PackText { key, path, original } in texts(pack) {
        file += &format!("\n#. {}\n", outline::trail(pack, &path).replace(char::is_control, " "));
        // Weblate checks these as a translator types.
        if is_label(&key) {
            file += &format!("#, max-length:{LONGEST_NAME}\n");
        } else if PLACEHOLDERS.iter().any(|word| original.contains(word)) {
            file += "#, python-brace-format\n";
        }
        file += &format!("msgctxt {}\nmsgid {}\nmsgstr \"\"\n", quoted(&key), quoted(&original));
    }
    file
}

impl Draft {
    /// Makes `typed` the translation of `text` as that reads now. Nothing at all takes it away.
    pub fn translate(&mut self, tag: &str, text: &PackText, typed: &str) {
        match typed {
            "" => self.remove(&entry_path(tag, &text.key)),
            _ => self.set(&entry_path(tag, &text.key), entry(typed, &text.original)),
        }
    }

    /// With the last one goes the field, which an older app would refuse.
    pub fn remove_language(&mut self, tag: &str) {
        let at = language_path(tag);
        self.remove(&at);
        if self.value(&at.parent()).as_fields().is_empty() {
            self.remove(&at.parent());
        }
    }
}
