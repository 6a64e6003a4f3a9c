//! A tap on this device, from the thumb to the leader's answer.

use engine::Session;

use super::{Declined, Event, Peer, Standing};
use crate::limits::{PATIENCE, REACTION};
use crate::message::{Body, Denial, PeerId, Request};
use crate::{Position, Tap};

/// A request that has no answer yet is sent again this often.
const REPEAT: u64 = 700;

/// A request that the leader has not answered.
pub(super) struct Pending {
    pub request: Request,
    /// It is never sent to another, since this one may have played it.
    leader: Option<PeerId>,
    tapped_at: u64,
    sent_at: u64,
}

impl Peer {
    /// Plays a tap, or sends it to the leader. What comes of it is an [`Event`] either way.
    ///
    /// # Errors
    /// If it is clear at once that it changes nothing.
    pub fn tap(&mut self, tap: Tap, session: &mut Session, now: u64) -> Result<(), Declined> {
        self.set_time(now);
        self.elect();
        // The thumb is impatient, and does not mean it twice.
        if self.pending.iter().any(|pending| pending.request.tap == tap) {
            return Ok(());
        }
        self.check(&tap, session)?;
        let seen = self.seat.lineage.tip().unwrap_or_default();
        let request = Request { number: self.next_number(), seen, by: self.name(), tap };
        if self.leads() {
            return self.enact(self.id, request, session);
        }
        self.send(Body::Request(request.clone()));
        self.pending.push(Pending {
            request,
            leader: self.leader,
            tapped_at: self.now,
            sent_at: self.now,
        });
        Ok(())
    }

    /// Checks a tap without playing or sending it.
    ///
    /// # Errors
    /// Why [`Peer::tap`] would decline it.
    pub fn check(&self, tap: &Tap, session: &Session) -> Result<(), Declined> {
        match self.standing() {
            _ if !self.is_player => return Err(Declined::OnlyWatching),
            Standing::InStep | Standing::Alone => {}
            standing => return Err(Declined::NotInStep(standing)),
        }
        let heroes = (!self.seat.is_host).then_some(&self.seat.heroes[..]);
        self.check_fresh(tap, self.seen(), session).map_err(Declined::Denied)?;
        self.check_allowed(tap, &self.name(), heroes, session).map_err(Declined::Denied)?;
        tap.check(session).map_err(Declined::Rules)
    }

    /// The game before what others have played within the time that it takes to notice.
    fn seen(&self) -> Position {
        let latest = self.recent.iter().rev();
        let unseen = latest
            .take_while(|(change, at)| change.request.0 != self.id && self.now - at < REACTION);
        unseen
            .last()
            .map(|(change, _)| change.after)
            .or(self.seat.lineage.tip())
            .unwrap_or_default()
    }

    pub(super) fn take_denial(&mut self, number: u32, why: Denial) {
        if let Some(index) =
            self.pending.iter().position(|pending| pending.request.number == number)
        {
            self.pending.remove(index);
            self.events.push(Event::Declined(Declined::Denied(why)));
        }
    }

    pub(super) fn repeat_requests(&mut self) {
        for mut pending in std::mem::take(&mut self.pending) {
            if self.now - pending.tapped_at >= PATIENCE {
                self.events.push(Event::Declined(Declined::Unanswered));
                continue;
            }
            if pending.leader == self.leader && self.now - pending.sent_at >= REPEAT {
                pending.sent_at = self.now;
                self.send(Body::Request(pending.request.clone()));
            }
            self.pending.push(pending);
        }
    }
}
