//! How an attempt at an encounter went, check by check.

use engine::Session;
use engine::game::{Event, FigureId, Task};

use crate::notes::{Notes, Place};

/// One attempt at an encounter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttemptReport {
    pub task: Task,
    pub checks: Vec<Check>,
    pub passes: i32,
    pub mastered: bool,
    /// What followed, a few words each.
    pub aftermath: Vec<String>,
}

/// One of the five checks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub hero: FigureId,
    pub roll: i32,
    pub capability: i32,
    pub passed: bool,
    pub notes: Vec<String>,
}

/// The attempt that the last step made, if it made one.
pub fn attempt_report(session: &Session) -> Option<AttemptReport> {
    let [Event::EncounterAttempted { task, .. }, events @ ..] = session.last_events() else {
        return None;
    };
    let mut checks: Vec<(Check, Notes)> = Vec::new();
    let mut aftermath = Notes::new(session, Place::Alone);
    let mut result = None;
    for event in events {
        match *event {
            Event::CheckMade { hero, roll, capability, passed } => checks.push((
                Check { hero, roll, capability, passed, notes: Vec::new() },
                Notes::new(session, Place::Check(hero)),
            )),
            Event::EncounterEnded { passes, mastered, .. } => result = Some((passes, mastered)),
            _ => match checks.last_mut() {
                Some((_, notes)) if result.is_none() => notes.add(event),
                _ => aftermath.add(event),
            },
        }
    }
    let checks = checks.into_iter().map(|(check, notes)| Check { notes: notes.finish(), ..check });
    let (passes, mastered) = result.unwrap_or_default();
    Some(AttemptReport {
        task: *task,
        checks: checks.collect(),
        passes,
        mastered,
        aftermath: aftermath.finish(),
    })
}
