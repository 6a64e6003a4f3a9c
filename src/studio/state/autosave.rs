//! When to save and check, which takes too long to do at every key.

use std::time::Duration;

use leptos::prelude::*;

use crate::ui::browser::clock;

/// Saving waits for this much of a pause in the typing.
const PAUSE_MS: f64 = 120.0;
/// With no pause, it waits no longer than this.
const LONGEST_WAIT_MS: f64 = 700.0;
/// A slower save stretches both times in proportion, or it would hold up the next key.
const QUICK_SAVE_MS: f64 = 20.0;
const MOST_STRETCH: f64 = 5.0;

#[derive(Clone, Copy, Default)]
pub struct Autosave {
    /// The timer, and the time of the first edit that it is for.
    pending: StoredValue<Option<(TimeoutHandle, f64)>>,
    last_save_ms: StoredValue<f64>,
}

impl Autosave {
    /// Calls `save` at the next pause.
    pub fn schedule(self, save: impl FnOnce() + 'static) {
        let now = clock::elapsed();
        let since = self.cancel().unwrap_or(now);
        let timer = set_timeout_with_handle(save, wait(now - since, self.last_save_ms.get_value()));
        self.pending.set_value(timer.ok().map(|timer| (timer, since)));
    }

    /// Runs `save` now, in place of any that was scheduled.
    pub fn run(self, save: impl FnOnce()) {
        self.cancel();
        let start = clock::elapsed();
        save();
        // Redrawing is queued already, and counts too.
        queue_microtask(move || self.last_save_ms.set_value(clock::elapsed() - start));
    }

    /// Gives the time of the first edit that was waiting.
    fn cancel(self) -> Option<f64> {
        let (timer, since) = self.pending.write_value().take()?;
        timer.clear();
        Some(since)
    }
}

fn wait(waited_ms: f64, last_save_ms: f64) -> Duration {
    let stretch = (last_save_ms / QUICK_SAVE_MS).clamp(1.0, MOST_STRETCH);
    Duration::from_millis((PAUSE_MS * stretch).min(LONGEST_WAIT_MS * stretch - waited_ms) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steady_typing_cannot_put_off_the_save_for_ever() {
        assert_eq!([0.0, 650.0, 900.0].map(|waited| wait(waited, 5.0).as_millis()), [120, 50, 0]);
    }

    #[test]
    fn a_slow_pack_waits_longer_up_to_a_limit() {
        assert_eq!([40.0, 4000.0].map(|cost| wait(0.0, cost).as_millis()), [240, 600]);
    }
}
