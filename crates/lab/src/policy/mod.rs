//! How simulated heroes play. They give the same commands as players do, within a turn's limits.

mod aims;
mod buttons;
mod careful;
mod choice;
mod errand;
mod leads;
mod quest;
mod rehearsal;
mod stakes;
mod training;
mod turn;
mod worth;

use std::sync::OnceLock;

use engine::chance::Chance;
use engine::game::{FigureId, Game};
use engine::pack::{Cue, Id, Rules, Scene};
use engine::rules::{Command, PlayOptions, Refusal, scenes};
use serde::{Deserialize, Serialize};
use words::t;

use self::buttons::Buttons;
use self::careful::Lookahead;
use self::quest::Quest;
use self::rehearsal::Rehearsal;
pub(super) use self::training::train;
use self::turn::Tactic;
pub(super) use self::turn::makes_attack;
use crate::chooser::{Chooser, MOST_PASSAGES, Streak};
use crate::terms::Terms;

/// A scene with no limit of its own is left unfinished after this many rounds.
pub const MOST_ROUNDS: i32 = 100;

pub(super) const OPTIONS: PlayOptions = PlayOptions { one_tap: true, real_cards: false };

/// An assumption about the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Policy {
    /// They do nothing.
    Idle,
    /// They head for the goal, and deal with what blocks it.
    Objective,
    /// They go for the nearest enemy, and for the goal when none is left.
    Fight,
    /// They imagine the rest of the scene for each thing that they could do, and do the best.
    Careful,
}

impl Policy {
    /// Every policy.
    pub const ALL: &[Policy] = &[Policy::Objective, Policy::Fight, Policy::Idle, Policy::Careful];

    /// What the command line and the results call it.
    pub fn name(self) -> &'static str {
        match self {
            Policy::Idle => "idle",
            Policy::Objective => "objective",
            Policy::Fight => "fight",
            Policy::Careful => "careful",
        }
    }

    /// What it assumes.
    pub fn about(self) -> &'static str {
        static DESCRIPTIONS: [OnceLock<String>; Policy::ALL.len()] =
            [const { OnceLock::new() }; Policy::ALL.len()];
        DESCRIPTIONS[self as usize].get_or_init(|| policy_description(self))
    }
}

/// A policy's name in the language in use.
pub fn policy_label(policy: Policy) -> String {
    match policy {
        Policy::Idle => t!("finding-policy-idle"),
        Policy::Objective => t!("finding-policy-objective"),
        Policy::Fight => t!("finding-policy-fight"),
        Policy::Careful => t!("finding-policy-careful"),
    }
}

/// What a policy assumes, in the language in use.
pub fn policy_description(policy: Policy) -> String {
    match policy {
        Policy::Idle => t!("finding-policy-idle-description"),
        Policy::Objective => t!("finding-policy-objective-description"),
        Policy::Fight => t!("finding-policy-fight-description"),
        Policy::Careful => t!("finding-policy-careful-description"),
    }
}

/// How many trials take a moment, which makes them one job for a worker or a thread.
pub fn trials_per_job(policy: Policy) -> u32 {
    if policy == Policy::Careful { 5 } else { 200 }
}

/// How many trials are played unless the designer says, where `plain` suits the other policies.
pub fn usual_trials(policy: Policy, plain: u32) -> u32 {
    if policy == Policy::Careful { plain.min(200) } else { plain }
}

/// What a trial is played on: a runner that only counts, or a session that keeps its steps.
pub(super) trait Playable {
    fn game(&self) -> &Game;
    fn play(&mut self, command: &Command) -> Result<(), Refusal>;
    /// What the players say to the passage or the question that waits.
    fn answer(&mut self, streak: &mut Streak) -> Result<Command, Refusal>;

    /// The players' own luck, which tells nothing of the game's.
    fn whims(&mut self) -> &mut dyn Chance;

    /// The turn of this figure begins or, with none, the enemy phase.
    fn note_turn(&mut self, _figure: Option<FigureId>) {}

    /// The players could tap `button`, and did so or left it.
    fn note_button(&mut self, _button: Id<Cue>, _is_tapped: bool) {}

    /// How many passages in a row make a circle.
    fn most_passages(&self) -> u32 {
        MOST_PASSAGES
    }
}

/// Plays `command`, and on through whatever it leaves waiting.
pub(super) fn play(trial: &mut dyn Playable, command: &Command) -> Result<(), Refusal> {
    trial.play(command)?;
    if trial.game().is_waiting() { resolve_waiting(trial) } else { Ok(()) }
}

/// Answers passages and questions, and takes the suggestions for attacks, until nothing waits.
pub(super) fn resolve_waiting(trial: &mut dyn Playable) -> Result<(), Refusal> {
    let mut streak = Streak::up_to(trial.most_passages());
    while trial.game().is_waiting() {
        let is_asked = trial.game().asking.is_some();
        let command = if is_asked { trial.answer(&mut streak)? } else { Command::ResolveAll };
        trial.play(&command)?;
    }
    Ok(())
}

/// The simulated players of one scene.
pub(super) struct Players<'a> {
    rules: &'a Rules,
    policy: Policy,
    quest: Quest<'a>,
    rehearsal: Rehearsal,
    buttons: Buttons,
    /// Only careful players have one. They lack it while they use it, and so imagine plain play.
    lookahead: Option<Box<Lookahead<'a>>>,
}

impl<'a> Players<'a> {
    pub fn new(rules: &'a Rules, scene: Id<Scene>, policy: Policy, terms: &Terms) -> Self {
        let chooser = Chooser::new(rules, terms);
        let lookahead = || Box::new(Lookahead::new(rules, chooser.clone()));
        Self {
            rules,
            policy,
            quest: Quest::new(rules, scene, &chooser),
            buttons: Buttons::new(rules, scene, terms, &chooser),
            lookahead: (policy == Policy::Careful).then(lookahead),
            rehearsal: Rehearsal::new(chooser),
        }
    }

    /// Plays a scene that has been set up, to its ending or until it is left unfinished.
    pub fn play_scene(&mut self, trial: &mut dyn Playable) -> Result<(), Refusal> {
        self.buttons.reset();
        let last = scenes::last_round(self.rules, trial.game()).unwrap_or(MOST_ROUNDS);
        resolve_waiting(trial)?;
        self.play_rounds(trial, last)
    }

    fn play_rounds(&mut self, trial: &mut dyn Playable, last: i32) -> Result<(), Refusal> {
        let mut order = Vec::new();
        while trial.game().ending.is_none() && trial.game().round <= last {
            if self.policy != Policy::Idle {
                turn::line_up(self.rules, trial.game(), &mut order);
            }
            self.finish_round(trial, &mut order)?;
        }
        Ok(())
    }

    /// The turns of those in `order`, and then the enemy phase.
    fn finish_round(
        &mut self,
        trial: &mut dyn Playable,
        order: &mut [FigureId],
    ) -> Result<(), Refusal> {
        for place in 0..order.len() {
            let order = &mut order[place..];
            let mut tactic = self.best_tactic(trial, order, true);
            if tactic == Tactic::Wait {
                order.rotate_left(1);
                tactic = self.best_tactic(trial, order, false);
            }
            self.take_turn(trial, order[0], tactic)?;
        }
        if trial.game().ending.is_none() {
            trial.note_turn(None);
            play(trial, &Command::Roll { slot: None })?;
        }
        Ok(())
    }
}
