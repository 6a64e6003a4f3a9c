//! The bundled packs that a draft can start from.

use engine::json::{self, ValueExt};
use serde_json::Value;
use words::{Message, message};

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

    /// Its name and its text, as the Lab offers it.
    pub fn for_comparison(&self) -> (String, &'static str) {
        let name =
            if self.is_game { self.pack()["name"].as_text().to_owned() } else { self.title.text() };
        (name, self.text)
    }
}
