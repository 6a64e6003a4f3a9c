//! Finding, in a game's history, the moment that a restart returns to.

use super::{Session, Step};
use crate::chance::Dice;
use crate::game::{Event, How, Opening};
use crate::rules::{self, Command, Refusal};

/// Where the table that a restart returns to is found.
enum Moment<'a> {
    /// After so many steps.
    After(usize),
    /// Before the game was handed over.
    Carried(&'a Opening),
}

impl Session {
    /// The steps that led here, the latest first, without those that a restart has taken back.
    pub fn standing_backward(&self) -> impl Iterator<Item = &Step> {
        let mut done = self.done;
        std::iter::from_fn(move || {
            done = done.checked_sub(1)?;
            let step = self.step(done)?;
            if step.events.iter().any(|event| matches!(event, Event::SceneRestarted { .. })) {
                done = match self.moment_before(done) {
                    Some(Moment::After(count)) => count,
                    Some(Moment::Carried(_)) | None => 0,
                };
            }
            Some(step)
        })
    }

    /// Goes back to `opening`. A difficulty that the players have chosen since then is kept.
    pub(super) fn restart(
        &mut self,
        opening: Opening,
        dice: &mut Dice,
    ) -> Result<Vec<Event>, Refusal> {
        let (chosen, mut events) = (self.game.difficulty, opening.restart(&self.game));
        events.iter().for_each(|event| _ = self.game.apply(event));
        if let Some(difficulty) = chosen.filter(|_| chosen != self.game.difficulty) {
            let command = Command::SetDifficulty { difficulty };
            events.extend(rules::play(
                self.rules.original(),
                &mut self.game,
                dice,
                self.options,
                &command,
            )?);
        }
        Ok(events)
    }

    /// The table before this scene's first roll. Until that roll it is the table after the players'
    /// last entry, so that only what they played since is taken back.
    ///
    /// None if the history does not reach that far: it is damaged, or came in a link of format 1.
    pub(super) fn opening(&self) -> Option<Opening> {
        Some(match self.moment_before(self.done)? {
            Moment::After(count) => Opening::of(self.game_after(count)),
            Moment::Carried(opening) => opening.clone(),
        })
    }

    /// What a restart after `done` steps returns to.
    fn moment_before(&self, done: usize) -> Option<Moment<'_>> {
        let (mut first_roll, mut before_play) = (None, done);
        for index in (0..done).rev() {
            let step = self.step(index)?;
            let has = |wanted: fn(&Event) -> bool| step.events.iter().any(wanted);
            if has(|event| {
                matches!(event, Event::SceneStarted { .. } | Event::SceneRestarted { .. })
            }) {
                break;
            }
            if let Some(from) = &step.from {
                let reaches_back = from.has_ended() || before_play == index + 1;
                let is_carried = first_roll.is_none() && step.opening.is_some() && reaches_back;
                if from.is_under_way() || is_carried {
                    return step.opening.as_deref().map(Moment::Carried);
                }
            }
            // Under a referee the heroes' first turn is part of the scene, and not of its set-up.
            if has(|event| matches!(event, Event::DieRolled { .. } | Event::TurnSpent { .. })) {
                first_roll = Some(index);
            } else if (before_play == index + 1 && is_play(step))
                || has(|event| matches!(event, Event::SceneEnded { .. }))
            {
                before_play = index;
            }
        }
        Some(Moment::After(first_roll.unwrap_or(before_play)))
    }
}

/// Whether `step` plays the scene, and is not the players entering or correcting something.
fn is_play(step: &Step) -> bool {
    matches!(
        step.events.first(),
        Some(
            Event::EnemyHit { .. }
                | Event::AbilityUsed { .. }
                | Event::ItemUsed { .. }
                | Event::EncounterAttempted { .. }
                | Event::HeroRested { .. }
                | Event::CueFired { .. }
                | Event::TableRolled { .. }
                | Event::OptionTaken { .. }
                | Event::QuestionAnswered { .. }
                | Event::AttackResumed
                | Event::AttackAnswered { .. }
                | Event::FigureMoved { how: How::ByHand, .. }
        )
    )
}
