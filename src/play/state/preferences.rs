//! The settings of this device. They are no part of any game, and Undo leaves them alone.

use engine::rules::PlayOptions;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    OneTap,
    HideOdds,
    RealDie,
    RealCards,
    Sounds,
    Vibration,
    /// The last new game had none, so the Games screen suggests the same.
    NoBoard,
    NoHints,
    Dark,
    Light,
}

impl Preference {
    fn word(self) -> &'static str {
        match self {
            Preference::OneTap => "one-tap",
            Preference::HideOdds => "hide-odds",
            Preference::RealDie => "real-die",
            Preference::RealCards => "real-cards",
            Preference::Sounds => "sounds",
            Preference::Vibration => "vibration",
            Preference::NoBoard => "no-board",
            Preference::NoHints => "no-hints",
            Preference::Dark => "dark",
            Preference::Light => "light",
        }
    }
}

/// The preferences that are on, as they are stored: words with spaces between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences(pub(super) String);

impl Preferences {
    pub fn has(&self, preference: Preference) -> bool {
        self.0.split(' ').any(|word| word == preference.word())
    }

    pub fn set(&mut self, preference: Preference, is_on: bool) {
        let word = preference.word();
        let others = self.0.split(' ').filter(|other| *other != word && !other.is_empty());
        self.0 = others.chain(is_on.then_some(word)).collect::<Vec<_>>().join(" ");
    }

    pub fn play_options(&self) -> PlayOptions {
        PlayOptions {
            one_tap: self.has(Preference::OneTap),
            real_cards: self.has(Preference::RealCards),
        }
    }

    /// `dark`, `light`, or none to follow the device.
    pub fn theme(&self) -> Option<&'static str> {
        let themes = [Preference::Dark, Preference::Light];
        themes.into_iter().find(|theme| self.has(*theme)).map(Preference::word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_versions_preferences_are_kept() {
        let mut preferences = Preferences("sounds dark".to_owned());
        assert_eq!(preferences.theme(), Some("dark"));
        preferences.set(Preference::Dark, false);
        preferences.set(Preference::OneTap, true);
        assert_eq!(preferences.0, "sounds one-tap");
        assert_eq!(preferences.theme(), None);
    }
}
