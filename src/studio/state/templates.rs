//! The bundled packs that a draft can start from.

use engine::json::{self, ValueExt};
use engine::pack::translation;
use serde_json::Value;
use words::{Message, message};

use crate::ui::browser::language;

pub struct Template {
    /// Its name in the address.
    pub id: &'static str,
    pub title: Message,
    pub summary: Message,
    /// It is a finished game, so a draft of it is a remix.
    pub is_game: bool,
    text: &'static str,
}

pub static TEMPLATES: [Template; 3] = [
    Template {
        id: "template",
        title: message!("studio-template-small"),
        summary: message!("studio-template-small-summary"),
        is_game: false,
        text: include_str!("../../../public/packs/template.json"),
    },
    Template {
        id: "starter",
        title: message!("studio-template-starter"),
        summary: message!("studio-template-starter-summary"),
        is_game: true,
        text: include_str!("../../../public/packs/starter.json"),
    },
    Template {
        id: "fantasy",
        title: message!("studio-template-fantasy"),
        summary: message!("studio-template-fantasy-summary"),
        is_game: true,
        text: include_str!("../../../public/packs/fantasy.json"),
    },
];

impl Template {
    pub fn pack(&self) -> Value {
        json::parse(self.text).unwrap_or_default()
    }

    /// The same with its texts in the page's language.
    pub fn translated_pack(&self) -> Value {
        let mut pack = self.pack();
        if let Some(texts) = language::bundled_translation(self.id) {
            translation::translate(&mut pack, &[&texts]);
        }
        pack
    }

    /// Its name and its text, as the Lab offers it.
    pub fn for_comparison(&self) -> (String, &'static str) {
        let name = if self.is_game {
            self.translated_pack()["name"].as_text().to_owned()
        } else {
            self.title.text()
        };
        (name, self.text)
    }
}
