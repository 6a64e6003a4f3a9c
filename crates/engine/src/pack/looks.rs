//! How a pack looks: its mood, and the icons that it uses.

use serde::Deserialize;

use super::Pack;
use crate::json;

json::from_object!(Mood);

/// The colours that tint a map and a passage. Each is `#rrggbb`, or empty for the app's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct Mood {
    /// Between the sections.
    pub ground: String,
    /// The sections and the ways between them.
    pub floor: String,
    /// Their edges and icons, and the light behind a passage.
    pub glow: String,
}

impl Mood {
    /// Its own colours, and those of `other` where it has none.
    pub fn or(&self, other: &Mood) -> Mood {
        let or = |own: &String, other: &String| if own.is_empty() { other } else { own }.clone();
        Mood {
            ground: or(&self.ground, &other.ground),
            floor: or(&self.floor, &other.floor),
            glow: or(&self.glow, &other.glow),
        }
    }
}

impl Pack {
    /// The name of every icon in it, each once.
    pub fn icons(&self) -> Vec<&str> {
        let maps = self.scenes.iter().filter_map(|scene| scene.map.as_ref());
        let icons = (self.heroes.iter().chain(&self.npcs).map(|person| &person.icon))
            .chain(self.enemies.iter().map(|enemy| &enemy.icon))
            .chain(self.abilities.iter().map(|ability| &ability.icon))
            .chain(self.items.iter().map(|item| &item.icon))
            .chain(self.conditions.iter().map(|condition| &condition.icon))
            .chain(maps.flat_map(|map| &map.sections).map(|section| &section.icon))
            .chain(self.passages.iter().map(|passage| &passage.icon));
        let mut icons: Vec<&str> =
            icons.map(String::as_str).filter(|icon| !icon.is_empty()).collect();
        icons.sort_unstable();
        icons.dedup();
        icons
    }
}
