//! What a player asks for, and whether it gets in the way of what another has done.

use std::hash::Hasher;

use engine::game::{FigureId, Prompt};
use engine::rules::PlayOptions;
use engine::{Command, Refusal, Session, json};
use serde::{Deserialize, Serialize};

/// Anything that changes a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tap {
    /// With the settings of the device that it was tapped on.
    Play(Command, PlayOptions),
    Undo,
    Redo,
}

/// A tap that has changed the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Applied {
    pub tap: Tap,
    pub by: String,
    /// It was tapped on this device.
    pub is_own: bool,
    /// The table has already gone further.
    pub is_late: bool,
    /// What the players were being asked before it.
    pub asked: Option<Prompt>,
}

impl Tap {
    /// Whether [`Tap::apply`] would take it.
    pub(crate) fn check(&self, session: &Session) -> Result<(), Refusal> {
        match self {
            Tap::Play(command, _) => session.check(command),
            Tap::Undo => session.to_undo().map(drop).ok_or(Refusal::NoChange),
            Tap::Redo => session.to_redo().map(drop).ok_or(Refusal::NoChange),
        }
    }

    /// Plays it as this device's own. `by` is the player's name, which is empty unless the game is shared.
    ///
    /// # Errors
    /// Why it is refused. Nothing has changed then.
    pub fn apply(&self, session: &mut Session, by: &str) -> Result<Applied, Refusal> {
        let asked = session.game().asking.as_ref().map(|asking| asking.prompt);
        match self {
            Tap::Play(command, options) => session.play_as(by, command, *options),
            Tap::Undo => session.undo().then_some(()).ok_or(Refusal::NoChange),
            Tap::Redo => session.redo().then_some(()).ok_or(Refusal::NoChange),
        }?;
        Ok(Applied { tap: self.clone(), by: by.to_owned(), is_own: true, is_late: false, asked })
    }

    pub(crate) fn take_back(&self, session: &mut Session) {
        match self {
            Tap::Play(..) | Tap::Redo => session.undo(),
            Tap::Undo => session.redo(),
        };
    }

    /// The figures that it is about. None if it is about the whole table, as a roll is.
    pub fn figures(&self) -> Option<Vec<FigureId>> {
        let Tap::Play(command, _) = self else { return None };
        match *command.meant() {
            Command::Move { ref figures, .. }
            | Command::Attempt { party: ref figures, .. }
            | Command::Rest { heroes: ref figures } => Some(figures.clone()),
            Command::Pass { hero, to, .. } => Some(vec![hero, to]),
            Command::Hit { enemy: figure, .. }
            | Command::MoveBlocked { enemy: figure }
            | Command::Skip { enemy: figure, .. }
            | Command::SetSlot { enemy: figure, .. }
            | Command::Give { figure, .. }
            | Command::Lift { figure, .. }
            | Command::Rename { figure, .. }
            | Command::SetStat { figure, .. }
            | Command::Use { user: figure, .. }
            | Command::Train { hero: figure, .. }
            | Command::Teach { hero: figure, .. }
            | Command::GiveItem { hero: figure, .. }
            | Command::Drop { hero: figure, .. }
            | Command::SetCharges { hero: figure, .. } => Some(vec![figure]),
            Command::Roll { .. }
            | Command::ResolveAll
            | Command::Target { .. }
            | Command::EnterCard { .. }
            | Command::Answer { .. }
            | Command::Choose { .. }
            | Command::Reply { .. }
            | Command::SetCounter { .. }
            | Command::SetDifficulty { .. }
            | Command::Cue { .. }
            | Command::Block { .. }
            | Command::Open { .. }
            | Command::EndScene { .. }
            | Command::PlayOn
            | Command::NextScene
            | Command::Restart
            | Command::AddEnemy { .. }
            | Command::AddHero { .. }
            | Command::AddOwnHero { .. }
            | Command::BringBack { .. }
            | Command::Remove { .. }
            | Command::Reorder { .. }
            | Command::Track { .. }
            | Command::Referee { .. }
            | Command::Overrule(_)
            | Command::Peek { .. }
            | Command::MoveCard { .. }
            | Command::Shuffle { .. }
            | Command::StartEncounter { .. }
            | Command::Dismiss { .. }
            | Command::RollTable { .. } => None,
        }
    }

    /// Whether it means what it did before the `unseen` taps, which are the last of `session`. It
    /// does if they were all about other figures, and have left its own as they were.
    pub(crate) fn is_unaffected_by(&self, unseen: &[&Tap], session: &Session) -> bool {
        if unseen.is_empty() {
            return true;
        }
        let Some(own) = self.figures() else { return false };
        let is_apart = |tap: &&Tap| {
            tap.figures().is_some_and(|theirs| !theirs.iter().any(|id| own.contains(id)))
        };
        unseen.iter().all(is_apart) && {
            let (before, now) = (session.game_before(unseen.len()), session.game());
            own.iter().all(|id| before.figures.get(id.index()) == now.figures.get(id.index()))
        }
    }

    /// Whether it is part of the turn of `heroes`, or takes back a step of the player `by`. That is
    /// all that the host leaves to the others in a restricted game.
    pub(crate) fn is_own_turn(&self, heroes: &[FigureId], by: &str, session: &Session) -> bool {
        let step = match self {
            Tap::Undo => session.to_undo(),
            Tap::Redo => session.to_redo(),
            Tap::Play(command, _) => return is_turn_of(command, heroes),
        };
        step.is_some_and(|step| step.by.as_deref() == Some(by))
    }
}

fn is_turn_of(command: &Command, heroes: &[FigureId]) -> bool {
    match command {
        Command::Move { figures, placed: false, .. } | Command::Rest { heroes: figures } => {
            figures.iter().all(|id| heroes.contains(id))
        }
        Command::Attempt { party, .. } => party.iter().any(|id| heroes.contains(id)),
        Command::Use { user: hero, .. }
        | Command::Train { hero, .. }
        | Command::Drop { hero, .. }
        | Command::Pass { hero, .. } => heroes.contains(hero),
        // These are a hero's doing, and do not say whose.
        Command::Hit { .. } | Command::Cue { .. } => !heroes.is_empty(),
        _ => false,
    }
}

/// A hash of how many steps `session` has come, and of the last with its luck.
pub(crate) fn digest(session: &Session) -> u32 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(json::write(&(session.done(), session.last_step())).as_bytes());
    hasher.finish() as u32
}
