//! The enemy phase, shown one enemy at a time. The phase is over and saved by then, so this only
//! looks back.

use std::sync::Arc;

use engine::game::{Event, FigureId};
use engine::{Game, Rules, Session};
use leptos::prelude::*;

use super::app::{App, OpenGame, set_if_changed};
use super::sheet_kind::SheetKind;
use super::sounds::Sound;

#[derive(Clone)]
pub struct Playback {
    frames: Arc<[Frame]>,
    at: usize,
    pub is_paused: bool,
    /// The scene has ended, and its summary waits for the last frame.
    pub(super) leads_to_summary: bool,
}

/// A stretch of the phase, and the table after it.
pub struct Frame {
    pub beat: Beat,
    pub events: Vec<Event>,
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// The die lands on this slot.
    Die(usize),
    /// An enemy's turn, up to its first attack.
    Turn(FigureId),
    /// Its attacks, and the rest of its turn.
    Attack(FigureId),
}

impl Beat {
    pub fn enemy(self) -> Option<FigureId> {
        match self {
            Beat::Die(_) => None,
            Beat::Turn(enemy) | Beat::Attack(enemy) => Some(enemy),
        }
    }

    /// The beat that `event` opens, if it is not part of `current`.
    fn opened_by(event: &Event, current: Option<Beat>) -> Option<Beat> {
        match (event, current) {
            (&Event::DieRolled { slot, .. }, _) => Some(Beat::Die(slot)),
            (&Event::ActionTaken { enemy, .. } | &Event::EnemySkipped { enemy, .. }, _) => {
                Some(Beat::Turn(enemy))
            }
            (Event::AttackMade { .. }, Some(Beat::Turn(enemy))) => Some(Beat::Attack(enemy)),
            _ => None,
        }
    }
}

impl Playback {
    /// As much of the phase as the last step played. After a passage that is only the rest of it.
    pub fn of_last_step(session: &Session) -> Option<Self> {
        let events = session.last_events();
        let is_in_phase = session.game().phase.is_some() || events.contains(&Event::PhaseEnded);
        let opens_beat = |event| Beat::opened_by(event, None).is_some();
        (is_in_phase || events.iter().any(opens_beat)).then_some(())?;
        Self::new(session.rules(), session.untranslated_before(1), events.iter())
    }

    /// The whole of the last phase.
    pub fn of_last_phase(session: &Session) -> Option<Self> {
        let steps = session.since_roll();
        Self::new(
            session.rules(),
            session.untranslated_before(steps.len()),
            steps.iter().flat_map(|step| &step.events),
        )
    }

    fn new<'a>(
        rules: &Rules,
        mut game: Game,
        events: impl Iterator<Item = &'a Event>,
    ) -> Option<Self> {
        let acting = game.phase.as_ref().and_then(|phase| phase.acting.as_ref());
        let mut beat = acting.map(|acting| Beat::Turn(acting.enemy));
        let (mut frames, mut gathered) = (Vec::new(), Vec::new());
        let mut close = |beat: Option<Beat>, gathered: &mut Vec<Event>, game: &Game| {
            let events = std::mem::take(gathered);
            frames.extend(beat.map(|beat| Frame {
                beat,
                events,
                game: rules.shown_game(game.clone()),
            }));
        };
        let is_over = |event: &Event| matches!(event, Event::PhaseEnded | Event::SceneEnded { .. });
        for event in events.take_while(|event| !is_over(event)) {
            if let Some(next) = Beat::opened_by(event, beat) {
                close(beat.replace(next), &mut gathered, &game);
            }
            game.apply(event)?;
            gathered.push(event.clone());
        }
        close(beat, &mut gathered, &game);
        (!frames.is_empty()).then(|| Self {
            frames: frames.into(),
            at: 0,
            is_paused: false,
            leads_to_summary: false,
        })
    }

    pub fn frame(&self) -> &Frame {
        &self.frames[self.at]
    }

    /// The place of the frame that is showing.
    pub fn place(&self) -> usize {
        self.at
    }

    /// The beats after this one.
    pub fn to_come(&self) -> impl Iterator<Item = Beat> {
        self.frames[self.at + 1..].iter().map(|frame| frame.beat)
    }

    /// The next frame. None after the last.
    pub fn advanced(self) -> Option<Self> {
        (self.at + 1 < self.frames.len()).then_some(Self { at: self.at + 1, ..self })
    }
}

impl App {
    /// Shows the last enemy phase again.
    pub fn replay_phase(self) {
        let Some(game) = self.game.get_untracked() else { return };
        let playback = Playback::of_last_phase(&game.saved.read_untracked().session);
        set_if_changed(&game.studied, None);
        self.show_frame(&game, playback);
    }

    pub fn advance_playback(self) {
        let Some(game) = self.game.get_untracked() else { return };
        match game.playback.get_untracked().map(Playback::advanced) {
            Some(Some(next)) => self.show_frame(&game, Some(next)),
            Some(None) => self.skip_playback(),
            None => {}
        }
    }

    pub fn skip_playback(self) {
        let Some(game) = self.game.get_untracked() else { return };
        let ended = game.playback.write().take();
        if ended.is_some_and(|playback| playback.leads_to_summary) && self.is_at_table() {
            self.sound(Sound::of(game.saved.read_untracked().session.last_events()));
            self.show(SheetKind::Scene);
        }
    }

    pub(super) fn show_frame(self, game: &OpenGame, playback: Option<Playback>) {
        self.sound(playback.as_ref().and_then(|playback| Sound::of(&playback.frame().events)));
        game.playback.set(playback);
    }
}

#[cfg(test)]
mod tests {
    use engine::Command;

    use super::*;
    use crate::play::state::testing::TestGame;

    fn beats(playback: &Playback) -> Vec<Beat> {
        playback.frames.iter().map(|frame| frame.beat).collect()
    }

    #[test]
    fn the_die_lands_and_then_each_enemy_has_its_turn() {
        let before = TestGame::without_board().session.game().clone();
        let test = TestGame::without_board().rolled(2);
        let playback = Playback::of_last_step(&test.session).unwrap();
        let (mutant, beats) = (test.id("Mutant 1"), beats(&playback));
        assert_eq!(beats[..3], [Beat::Die(1), Beat::Turn(mutant), Beat::Attack(mutant)]);
        let turns = beats.iter().filter(|beat| matches!(beat, Beat::Turn(_)));
        assert_eq!(turns.filter_map(|beat| beat.enemy()).collect::<Vec<_>>(), before.board);

        let places = |game: &Game| game.everyone().map(|id| game[id].section).collect::<Vec<_>>();
        assert_eq!(places(&playback.frame().game), places(&before));
        assert_eq!(places(&playback.frames.last().unwrap().game), places(test.session.game()));
        assert_ne!(places(&before), places(test.session.game()));
    }

    #[test]
    fn a_heros_step_is_not_played_back_but_the_phase_before_it_can_be() {
        let test = TestGame::without_board().rolled(2);
        let phase = beats(&Playback::of_last_step(&test.session).unwrap());
        let enemy = test.id("Brute 1");
        let test = test.after(Command::Hit { enemy, damage: 1 });
        assert!(Playback::of_last_step(&test.session).is_none());
        assert_eq!(beats(&Playback::of_last_phase(&test.session).unwrap()), phase);
        assert!(Playback::of_last_phase(&TestGame::without_board().session).is_none());
    }
}
