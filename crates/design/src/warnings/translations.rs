//! Translations that are of no text, or that name other figures than their originals.

use std::collections::HashMap;

use engine::Rules;
use engine::json;
use engine::pack::translation;
use words::{Problem, t};

use super::place::warning;
use crate::translations::{entry_path, misplaced};

pub(super) fn check(rules: &Rules, found: &mut Vec<Problem>) {
    if rules.translations.is_empty() {
        return;
    }
    let texts = translation::texts(&json::parse(rules.text()).unwrap_or_default());
    let originals: HashMap<&str, &str> =
        texts.iter().map(|text| (&*text.key, &*text.original)).collect();
    for (tag, entries) in &rules.translations {
        for (key, entry) in entries {
            let causes = match originals.get(key.as_str()) {
                None => vec![t!("translation-warning-unused")],
                Some(original) if entry.fits(original) => misplaced(original, &entry.text),
                Some(_) => continue,
            };
            found.extend(causes.into_iter().map(|cause| warning(&entry_path(tag, key), cause)));
        }
    }
}
