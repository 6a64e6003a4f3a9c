//! Each language is there once, and a translated text has the limits of its original.

use std::collections::BTreeMap;

use super::checker::{Checker, Place};
use crate::json::repeated_field;
use crate::pack::MOST_LANGUAGES;
use crate::pack::translation::{Translation, is_label, is_same_language, is_tag};
use crate::problem::{Cause, shortened};

impl Checker {
    pub(super) fn translations(
        &mut self,
        at: &Place,
        translations: &BTreeMap<String, Translation>,
    ) {
        if translations.len() > MOST_LANGUAGES {
            return self.report(at, Cause::TooMany { most: MOST_LANGUAGES });
        }
        for (index, (tag, translation)) in translations.iter().enumerate() {
            let (languages, at) = (at, at.field(tag));
            let mut earlier = translations.keys().take(index);
            if let Some(field) = repeated_field(tag) {
                self.report(languages, Cause::RepeatedField { field: shortened(field) });
            } else if !is_tag(tag) {
                self.report(&at, Cause::BadLanguage);
            } else if let Some(twin) = earlier.find(|other| is_same_language(other, tag)) {
                self.report(&at, Cause::SameLanguage { tag: twin.clone() });
            }
            for (key, entry) in translation {
                let place = at.field(key);
                match repeated_field(key) {
                    Some(key) => self.report(&at, Cause::RepeatedField { field: shortened(key) }),
                    None if is_label(key) => self.label(&place, "text", &entry.text),
                    None => self.text(&place, "text", &entry.text),
                }
            }
        }
    }
}
