//! A translated text has the limits of its original.

use std::collections::BTreeMap;

use super::checker::{Checker, Place};
use crate::pack::translation::{LABEL_FIELDS, Translation};

impl Checker {
    pub(super) fn translations(
        &mut self,
        at: &Place,
        translations: &BTreeMap<String, Translation>,
    ) {
        for (language, translation) in translations {
            let at = at.field(language);
            for (key, entry) in translation {
                match LABEL_FIELDS.contains(&key.rsplit('.').next().unwrap_or_default()) {
                    true => self.label(&at.field(key), "text", &entry.text),
                    false => self.text(&at.field(key), "text", &entry.text),
                }
            }
        }
    }
}
