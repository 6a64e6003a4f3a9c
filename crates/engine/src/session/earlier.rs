//! Steps from a file: checking them, and leaving the old ones unread until they are wanted.

use std::fmt::Debug;
use std::sync::{Arc, OnceLock};

use super::Step;
use crate::game::Game;
use crate::problem::Cause;
use crate::{Fault, Rules};

/// Steps that are still packed.
pub(crate) trait Archive: Debug + Send + Sync {
    fn unpack(&self) -> Result<Vec<Step>, Fault>;
}

/// The steps before a save's checkpoint.
#[derive(Clone, Debug)]
pub(crate) struct Earlier {
    archive: Option<Arc<dyn Archive>>,
    /// The game before the first of them, and the steps.
    read: OnceLock<Result<(Game, Vec<Step>), Fault>>,
}

impl Earlier {
    pub fn packed(archive: Arc<dyn Archive>) -> Self {
        Self { archive: Some(archive), read: OnceLock::new() }
    }

    pub fn lost(why: Fault) -> Self {
        Self { archive: None, read: OnceLock::from(Err(why)) }
    }

    /// The steps, and the game before them, if they lead to `checkpoint`.
    pub(super) fn read(&self, rules: &Rules, checkpoint: &Game) -> Option<&(Game, Vec<Step>)> {
        let archive = self.archive.as_ref()?;
        let read = self.read.get_or_init(|| {
            let steps = archive.unpack()?;
            let origin = origin(rules, &steps)?;
            if follow(rules, origin.clone(), &steps, 0)? != *checkpoint {
                return Err(Fault::new(Cause::StepsMissCheckpoint).in_field("steps"));
            }
            Ok((origin, steps))
        });
        read.as_ref().ok()
    }

    pub(super) fn damage(&self) -> Option<&Fault> {
        self.read.get()?.as_ref().err()
    }
}

/// The game before the first of a whole game's `steps`.
pub(super) fn origin(rules: &Rules, steps: &[Step]) -> Result<Game, Fault> {
    let Some(snapshot) = steps.first().and_then(|step| step.from.as_ref()) else {
        return Ok(Game::default());
    };
    snapshot.checked(rules).ok_or_else(|| no_such_position(0))
}

/// The game after `steps`, if each can follow the last. `first` steps came before them.
pub(super) fn follow(
    rules: &Rules,
    mut game: Game,
    steps: &[Step],
    first: usize,
) -> Result<Game, Fault> {
    for (index, step) in (first..).zip(steps) {
        if index > 0 && step.from.is_some() {
            return Err(no_such_position(index));
        }
        let mut events = step.events.iter();
        let fits = events.all(|event| event.fits(rules, &game) && game.apply(event).is_some());
        let can_restart = || step.opening.as_ref().is_none_or(|opening| opening.fits(rules, &game));
        if !(fits && game.is_at_rest(rules) && can_restart()) {
            let fault = Fault::new(Cause::ImpossibleStep);
            return Err(fault.in_item(index).in_field("steps"));
        }
    }
    Ok(game)
}

fn no_such_position(step: usize) -> Fault {
    let fault = Fault::new(Cause::ImpossiblePosition);
    fault.in_field("from").in_item(step).in_field("steps")
}
