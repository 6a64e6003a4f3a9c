//! How long each scene was played for, as the sum of the times between taps.

use serde::{Deserialize, Serialize};

use crate::Session;

/// A longer wait between two taps is a break, and none of it is counted.
pub const LONGEST_WAIT_MINUTES: u32 = 20;
/// With more breaks, what was counted says too little about how long the scene took.
const MOST_BREAKS: u32 = 3;
/// Undo can lead back into an earlier playthrough, but the head must not grow.
const MOST_LAPS: usize = 3;

/// How long a playthrough took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayTime {
    pub minutes: u32,
    /// How many breaks are left out of that.
    pub breaks: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lap {
    /// The position of the step that began the playthrough.
    step: u32,
    seconds: u32,
    breaks: u32,
    /// The time of the last tap, or 0 unless the game is in this playthrough and it has not ended.
    since: u32,
}

/// Notes a tap at `now`, which has left `session` as it is.
pub(super) fn tap(laps: &mut Vec<Lap>, session: &Session, now: u32) {
    for lap in laps.iter_mut().filter(|lap| lap.since > 0) {
        // A clock that was put back gives no wait.
        let wait = now.saturating_sub(std::mem::take(&mut lap.since));
        if wait <= LONGEST_WAIT_MINUTES * 60 {
            lap.seconds = lap.seconds.saturating_add(wait);
        } else if lap.seconds > 0 {
            lap.breaks = lap.breaks.saturating_add(1);
        }
    }
    let step = session.done() as u32 - 1;
    // A new step takes the place of any that were undone, and of the playthroughs that they began.
    if session.to_redo().is_none() {
        laps.retain(|lap| lap.step < step);
        if session.recent().last().is_some_and(|last| last.begins_playthrough()) {
            laps.drain(..laps.len().saturating_sub(MOST_LAPS - 1));
            laps.push(Lap { step, ..Lap::default() });
        }
    }
    if let Some(lap) = laps.iter_mut().rfind(|lap| lap.step <= step)
        && session.game().ending.is_none()
    {
        lap.since = now;
    }
}

/// None unless the playthrough that began at `first_step` was timed from its start.
pub(super) fn read(laps: &[Lap], first_step: usize) -> Option<PlayTime> {
    let lap = laps.iter().find(|lap| lap.step as usize == first_step)?;
    let minutes = (lap.seconds.saturating_add(30) / 60).max(1);
    (lap.breaks <= MOST_BREAKS).then_some(PlayTime { minutes, breaks: lap.breaks })
}
