//! Finding, in a game's history, the moment that a restart returns to.

use super::{Session, Step};
use crate::chance::Dice;
use crate::game::{Event, How, Opening};
use crate::rules::{self, Command, Refusal};

impl Session {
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
            events.extend(rules::play(&self.rules, &mut self.game, dice, self.options, &command)?);
        }
        Ok(events)
    }

    /// The table before this scene's first roll. Until that roll it is the table after the players'
    /// last entry, so that only what they played since is taken back.
    ///
    /// None if the history does not reach that far: it is damaged, or came in a link of format 1.
    pub(super) fn opening(&self) -> Option<Opening> {
        let (mut first_roll, mut before_play) = (None, self.done);
        for index in (0..self.done).rev() {
            let step = self.step(index)?;
            let has = |wanted: fn(&Event) -> bool| step.events.iter().any(wanted);
            if has(|event| {
                matches!(event, Event::SceneStarted { .. } | Event::SceneRestarted { .. })
            }) {
                break;
            }
            if let Some(from) = &step.from
                && (from.has_begun() || (first_roll.is_none() && step.opening.is_some()))
            {
                return step.opening.as_deref().cloned();
            }
            if has(|event| matches!(event, Event::DieRolled { .. })) {
                first_roll = Some(index);
            } else if (before_play == index + 1 && is_play(step))
                || has(|event| matches!(event, Event::SceneEnded { .. }))
            {
                before_play = index;
            }
        }
        Some(Opening::of(self.game_after(first_roll.unwrap_or(before_play))))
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
