//! When simulated players tap a cue's button.

use engine::chance::{Stream, Weights};
use engine::game::{FigureId, Game};
use engine::pack::{Cue, Effect, Goal, Id, Outcome, Rules, Scene, Trigger};
use engine::rules::{Command, Refusal, cues};

use super::leads::{Search, cues_in};
use super::quest::Quest;
use super::rehearsal::{OwnRolls, Rehearsal};
use super::worth::ENDING;
use super::{Playable, play};
use crate::chooser::Chooser;
use crate::terms::Terms;

/// A mean over many branches may miss a certain loss by a rounding.
const CERTAIN_LOSS: f64 = -0.999 * ENDING;

/// The buttons that a scene can offer, and what the players have made of each so far.
#[derive(Clone)]
pub(super) struct Buttons(Vec<Button>);

#[derive(Clone, Copy)]
struct Button {
    cue: Id<Cue>,
    /// Whether the players were told to tap it, or to leave it.
    told: Option<bool>,
    /// It may bring an ending nearer, so it is weighed again in every round.
    is_weighty: bool,
    /// The last round in which it was open.
    seen: Option<i32>,
}

impl Buttons {
    pub fn new(rules: &Rules, scene: Id<Scene>, terms: &Terms, chooser: &Chooser) -> Self {
        let counts =
            |effect: &Effect| matches!(effect, Effect::EndScene { .. } | Effect::Count { .. });
        let search = Search::new(rules, scene, chooser, &counts);
        let mut goals = rules[scene].win.iter().flat_map(Goal::parts);
        let has_provisos =
            !rules[scene].lose.is_empty() || goals.any(|goal| matches!(goal, Goal::When(_)));
        let buttons = cues_in(rules, scene).filter(|(_, cue)| cue.when == Trigger::Button);
        let button = |(id, cue): (Id<Cue>, &Cue)| Button {
            cue: id,
            told: terms.taps(rules, &cue.id),
            is_weighty: has_provisos || search.finds(cue.effects.id()),
            seen: None,
        };
        Self(buttons.map(button).collect())
    }

    /// Call it as a scene begins.
    pub fn reset(&mut self) {
        self.0.iter_mut().for_each(|button| button.seen = None);
    }

    /// A button that helps the quest is tapped once a round, and one that loses never is. Any other
    /// is a choice like a passage's, which is made evenly when it is first open.
    pub fn tap(
        &mut self,
        rules: &Rules,
        quest: &Quest,
        rehearsal: &mut Rehearsal,
        trial: &mut dyn Playable,
    ) -> Result<(), Refusal> {
        for at in 0..self.0.len() {
            let (Button { cue, told, is_weighty, seen }, game) = (self.0[at], trial.game());
            let is_due = seen.is_none_or(|round| is_weighty && round < game.round);
            if !is_due || game.ending.is_some() || !cues::can_tap(rules, game, cue) {
                continue;
            }
            // Cues with one id share a button.
            let namesakes = self.0.iter_mut().filter(|other| rules[other.cue].id == rules[cue].id);
            namesakes.for_each(|button| button.seen = Some(game.round));
            let button = cues::buttons(rules, game)
                .into_iter()
                .find(|open| rules[*open].id == rules[cue].id);
            let command = Command::Cue { cue: button.unwrap_or(cue) };
            let worth =
                if is_weighty { worth(rules, game, quest, rehearsal, &command) } else { 0.0 };
            let is_tapped = match told {
                Some(is_tapped) => is_tapped && (seen.is_none() || worth > 0.0),
                None if worth > 0.0 => true,
                None if worth < CERTAIN_LOSS || seen.is_some() => false,
                None => trial.whims().pick(Stream::Table, Weights::Even(2)) == 0,
            };
            trial.note_button(cue, is_tapped);
            if is_tapped {
                play(trial, &command)?;
            }
        }
        Ok(())
    }
}

/// What `command` does for the quest, on average.
fn worth(
    rules: &Rules,
    game: &Game,
    quest: &Quest,
    rehearsal: &mut Rehearsal,
    command: &Command,
) -> f64 {
    let score =
        |after: &Game, _: Option<&[FigureId]>| match after.ending.map(|ending| ending.outcome) {
            Some(Outcome::Won) => ENDING,
            Some(Outcome::Lost) => -ENDING,
            Some(Outcome::Over) | None => quest.worth(rules, game, after),
        };
    rehearsal.forget();
    rehearsal.mean(rules, game, command, OwnRolls { face: 0, count: 0 }, &score).unwrap_or(0.0)
}
