//! What a step sounds and feels like, for those who have asked for it.

use engine::game::Event;
use engine::pack::Outcome;
use leptos::prelude::*;

use super::app::App;
use super::preferences::Preference;
use crate::ui::browser::sound::{self, Tone, Wave};

/// Where several things happen at once, the last of these is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Move,
    Die,
    Miss,
    Hit,
    Lost,
    Won,
}

impl Sound {
    pub fn of(events: &[Event]) -> Option<Self> {
        let sound = |event: &Event| match event {
            Event::FigureMoved { path, .. } if !path.is_empty() => Some(Sound::Move),
            Event::DieRolled { .. } => Some(Sound::Die),
            Event::AttackMade { hit: false, .. } | Event::TestRolled { works: false, .. } => {
                Some(Sound::Miss)
            }
            Event::AttackMade { .. } | Event::TestRolled { .. } | Event::EnemyHit { .. } => {
                Some(Sound::Hit)
            }
            Event::SceneEnded { ending } if ending.outcome == Outcome::Lost => Some(Sound::Lost),
            Event::SceneEnded { .. } => Some(Sound::Won),
            _ => None,
        };
        events.iter().filter_map(sound).max()
    }

    fn tones(self) -> Vec<Tone> {
        let slide = |wave, from, to, seconds| Tone { wave, hertz: (from, to), seconds };
        let notes = |pitches: &[f32], seconds| {
            pitches.iter().map(|pitch| slide(Wave::Triangle, *pitch, *pitch, seconds)).collect()
        };
        match self {
            Sound::Move => vec![slide(Wave::Sine, 260.0, 170.0, 0.07)],
            Sound::Die => notes(&[880.0, 660.0, 990.0, 590.0, 740.0], 0.05),
            Sound::Miss => vec![slide(Wave::Sine, 420.0, 980.0, 0.16)],
            Sound::Hit => vec![slide(Wave::Sawtooth, 240.0, 55.0, 0.22)],
            Sound::Lost => notes(&[330.0, 277.0, 220.0], 0.26),
            Sound::Won => notes(&[392.0, 494.0, 587.0, 784.0], 0.16),
        }
    }

    /// In milliseconds.
    fn vibration(self) -> Option<u32> {
        match self {
            Sound::Move | Sound::Miss => None,
            Sound::Die => Some(25),
            Sound::Hit => Some(70),
            Sound::Lost | Sound::Won => Some(200),
        }
    }
}

impl App {
    pub fn sound(self, sound: Option<Sound>) {
        let (Some(sound), preferences) = (sound, self.preferences.read_untracked()) else { return };
        if preferences.has(Preference::Sounds) {
            sound::play(&sound.tones());
        }
        if let Some(time) = sound.vibration().filter(|_| preferences.has(Preference::Vibration)) {
            sound::vibrate(time);
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::Command;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_step_makes_the_sound_of_its_weightiest_event() {
        let heard = |test: TestGame| Sound::of(test.session.last_events());
        let enemy = TestGame::starter().id("Brute 1");
        assert_eq!(heard(TestGame::starter().rolled(2)), Some(Sound::Die));
        assert_eq!(
            heard(TestGame::starter().after(Command::Hit { enemy, damage: 1 })),
            Some(Sound::Hit)
        );
        assert_eq!(heard(TestGame::starter().ended(Outcome::Lost)), Some(Sound::Lost));
        assert_eq!(heard(TestGame::starter().after(Command::Skip { enemy, skips: true })), None);
    }
}
