//! One playing of a scene, from its set-up or its last restart to its ending.

use super::overrules::Overrules;
use super::{Session, Step, StepName};
use crate::game::{Ending, Event, Game, Snapshot};
use crate::pack::{Id, Passage, Scene};

/// What the history says about a scene that has ended.
#[derive(Clone, Debug)]
pub struct Playthrough {
    pub scene: Id<Scene>,
    pub ending: Ending,
    /// The table at the ending. What the players did between scenes is not in it.
    pub table: Game,
    /// The position of the step that began it.
    pub first_step: usize,
    pub restarts: u32,
    /// The party came from an earlier scene, with its wounds and its loot.
    pub is_carried_on: bool,
    /// The history does not tell all of it, so there may have been more choices and overrules.
    pub is_partial: bool,
    /// The game came from another device, whose players have the same luck.
    pub is_handed_over: bool,
    /// Each option that was taken, in order.
    pub choices: Vec<(Id<Passage>, usize)>,
    pub overrules: Overrules,
}

impl Step {
    /// Whether a scene can be played from its very start after this step.
    pub(crate) fn begins_playthrough(&self) -> bool {
        let is_fresh = |from: &Snapshot| !from.is_under_way() && !from.has_ended();
        self.sets_up()
            || self.restarts()
            || (self.events.is_empty() && self.from.as_deref().is_some_and(is_fresh))
    }

    fn sets_up(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::SceneStarted { .. }))
    }

    fn restarts(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::SceneRestarted { .. }))
    }
}

impl Session {
    /// None unless a scene has ended.
    pub fn playthrough(&self) -> Option<Playthrough> {
        let (scene, ending) = (self.game.scene?, self.game.ending?);
        let first_step = self.playthrough_start();
        let steps: Vec<&Step> =
            (first_step..self.done).filter_map(|index| self.step(index)).collect();
        let ends = |step: &&Step| {
            step.events.iter().any(|event| matches!(event, Event::SceneEnded { .. }))
        };
        let mut table = self.game_after(first_step + 1);

        // A restart keeps what was chosen and corrected in the set-up.
        let mut standing = Vec::new();
        for step in self.standing_backward().skip(steps.len() - 1) {
            standing.push(step);
            if step.sets_up() {
                break;
            }
        }
        standing.reverse();
        let mut overrules = Overrules::default();
        let mut last = None;
        for step in &standing {
            overrules.count(self.rules.original(), &table, last.replace(*step), step);
        }
        for step in &steps[1..=steps.iter().rposition(ends).unwrap_or(0)] {
            overrules.count(self.rules.original(), &table, last.replace(*step), step);
            step.replay(&mut table);
        }

        let events = standing.iter().chain(&steps[1..]).flat_map(|step| &step.events);
        let choices = events.filter_map(|event| match *event {
            Event::OptionTaken { passage, option } => Some((passage, option?)),
            _ => None,
        });
        let sets_up_again =
            |step: &Step| matches!(step.name, StepName::Restart | StepName::SetDifficulty(_));
        let in_scene =
            self.steps_backward().take_while(|step| !step.sets_up() || sets_up_again(step));
        Some(Playthrough {
            scene,
            ending,
            first_step,
            restarts: in_scene.filter(|step| step.name == StepName::Restart).count() as u32,
            is_carried_on: self.came_from_another_scene(),
            is_partial: !steps[0].begins_playthrough()
                || steps[1..].iter().any(|step| matches!(step.name, StepName::Text(_))),
            is_handed_over: self.step(0).is_none_or(|step| step.from.is_some()),
            choices: choices.collect(),
            overrules,
            table,
        })
    }

    /// The steps of this playthrough, as those of a game that was handed over at its start.
    pub fn playthrough_steps(&self) -> Vec<Step> {
        let first = self.playthrough_start();
        let mut steps: Vec<Step> =
            (first..self.done).filter_map(|index| self.step(index).cloned()).collect();
        if let Some(step) = steps.first_mut() {
            step.from = Some(Box::new(Snapshot::of(&self.game_after(first + 1))));
            (step.name, step.events, step.opening) = (StepName::SetUp, Vec::new(), None);
        }
        steps
    }

    /// The position of the step that began it, or else of the oldest step that can be read.
    fn playthrough_start(&self) -> usize {
        let mut first = self.done;
        for step in self.steps_backward() {
            first -= 1;
            if step.begins_playthrough() {
                break;
            }
        }
        first
    }

    fn came_from_another_scene(&self) -> bool {
        let goes_on = |step: &Step| {
            step.sets_up() && matches!(step.name, StepName::NextScene | StepName::Reply(_))
        };
        self.steps_backward().any(goes_on)
    }
}
