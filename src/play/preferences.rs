//! The settings of this device. They are no part of any game, and Undo leaves them alone.

use engine::rules::PlayOptions;

use crate::web::{device, storage};

const KEY: &str = "preferences";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Preference {
    OneTap,
    HideOdds,
    RealDie,
    RealCards,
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
            Preference::Dark => "dark",
            Preference::Light => "light",
        }
    }
}

/// The words of the preferences that are on. Words from a later version are kept.
#[derive(Default)]
pub struct Preferences(String);

impl Preferences {
    pub fn recall() -> Self {
        let preferences = Self(storage::recall(KEY).unwrap_or_default());
        preferences.show_theme();
        preferences
    }

    pub fn has(&self, preference: Preference) -> bool {
        self.0.split(' ').any(|word| word == preference.word())
    }

    pub fn set(&mut self, preference: Preference, is_on: bool) {
        let word = preference.word();
        let others = self.0.split(' ').filter(|other| *other != word && !other.is_empty());
        self.0 = others.chain(is_on.then_some(word)).collect::<Vec<_>>().join(" ");
        storage::remember(KEY, &self.0);
        self.show_theme();
    }

    pub fn options(&self) -> PlayOptions {
        PlayOptions {
            one_tap: self.has(Preference::OneTap),
            real_cards: self.has(Preference::RealCards),
        }
    }

    fn show_theme(&self) {
        let theme = [Preference::Dark, Preference::Light].into_iter().find(|it| self.has(*it));
        device::set_theme(theme.map_or("", Preference::word));
    }
}
