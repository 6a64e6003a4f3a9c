//! The steps of a playthrough, with the pack that they need.

use std::sync::Arc;

use engine::json::{self, ValueExt};
use engine::session::Step;
use engine::{Rules, Session};
use serde::{Deserialize, Serialize};
use words::{Problem, t};

use super::Playtest;
use crate::link::{LinkError, envelope};

/// In bytes, before it is deflated. That keeps its file below [`LARGEST_TEXT`](super::LARGEST_TEXT).
pub const LARGEST_HISTORY: usize = 2_900_000;

/// The first line. The pack follows it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Heading {
    seed: (u32, u32),
    steps: Vec<Step>,
}

impl Playtest {
    /// Adds the history of `session`, and says whether that was small enough.
    pub fn add_history(&mut self, session: &Session) -> bool {
        let seed = ((session.seed() >> 32) as u32, session.seed() as u32);
        let heading = json::write(&Heading { seed, steps: session.playthrough_steps() });
        let pack = json::parse(session.rules().text()).unwrap_or_default().compact();
        let text = [&heading, "\n", &pack].concat();
        let fits = text.len() <= LARGEST_HISTORY;
        if fits {
            self.history = envelope::wrap(text.as_bytes(), None);
        }
        fits
    }

    /// The game at the start of its scene, whose every step can be redone.
    ///
    /// # Errors
    /// Why the history cannot be opened. It is checked as a save is, and must end as the result says.
    pub fn replay(&self) -> Result<Session, String> {
        let mut session = self.played_through()?;
        while session.undo() {}
        Ok(session)
    }

    pub(super) fn played_through(&self) -> Result<Session, String> {
        let inflated = envelope::unwrap(&self.history).and_then(|it| it.inflate(LARGEST_HISTORY));
        let bytes = inflated.map_err(|error| match error {
            LinkError::TooLarge => {
                t!("playtest-history-too-large", megabytes = LARGEST_HISTORY as f64 / 1e6)
            }
            _ => t!("playtest-history-changed"),
        })?;
        let parts = str::from_utf8(&bytes).ok().and_then(|text| text.split_once('\n'));
        let (heading, pack) = parts.ok_or_else(|| t!("playtest-history-changed"))?;
        let explain = |fault| Problem::from(fault).to_string();
        let rules = Rules::read(pack).map_err(|mut faults| explain(faults.swap_remove(0)))?;
        let Heading { seed, steps } = json::read(heading).map_err(explain)?;
        let (seed, done) = (u64::from(seed.0) << 32 | u64::from(seed.1), steps.len());
        let session = Session::restore(Arc::new(rules), seed, steps, done).map_err(explain)?;
        let (rules, game) = (session.rules(), session.game());
        let is_this_game = game.scene.is_some_and(|scene| rules[scene].id == self.scene.id)
            && game.ending.is_some_and(|ending| ending.outcome == self.outcome);
        if is_this_game { Ok(session) } else { Err(t!("playtest-history-differs")) }
    }
}
