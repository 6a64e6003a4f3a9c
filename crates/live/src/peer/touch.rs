//! Whether this device reaches the broker. A dead connection can look open, so the only proof is
//! that the device's own messages come back to it.

use crate::limits::{HEARTBEAT, SILENCE, TICK};

#[derive(Default)]
pub(super) struct Touch {
    /// When a message last came back. None while out of touch.
    echoed_at: Option<u64>,
    /// Messages up to this one prove nothing any more.
    serial: u32,
    /// When touch was last made or lost.
    since: u64,
}

impl Touch {
    pub fn echo(&mut self, serial: u32, now: u64) {
        if serial > self.serial {
            self.serial = serial;
            if self.echoed_at.replace(now).is_none() {
                self.since = now;
            }
        }
    }

    /// The connection has closed, or the device has slept. `serial` is that of its last message.
    pub fn lose(&mut self, serial: u32, now: u64) {
        (self.echoed_at, self.serial, self.since) = (None, serial, now);
    }

    /// Whether it was in touch, and nothing has come back for too long.
    pub fn has_lapsed(&self, now: u64) -> bool {
        self.echoed_at.is_some_and(|at| now - at >= SILENCE)
    }

    /// Whether the message with this number has come back, or never will.
    pub fn has_echoed(&self, serial: u32) -> bool {
        self.serial >= serial
    }

    pub fn is_made(&self) -> bool {
        self.echoed_at.is_some()
    }

    /// Whether another's silence is surely theirs: this device has listened for long enough, and
    /// still hears itself.
    pub fn has_listened(&self, now: u64) -> bool {
        self.echoed_at.is_some_and(|at| now - at <= HEARTBEAT + 2 * TICK)
            && now - self.since >= HEARTBEAT
    }

    /// Whether it has been lost for long enough to tell the player.
    pub fn is_long_lost(&self, now: u64) -> bool {
        !self.is_made() && now - self.since >= 2 * HEARTBEAT
    }
}
