//! The leader's part: it plays the taps, and brings the others into step.

use engine::game::FigureId;
use engine::save::SavedGame;
use engine::{Session, json};

use super::{Declined, Event, Peer};
use crate::limits::TICK;
use crate::message::{Body, Change, Denial, PeerId, Request, Want};
use crate::parcel::Parcel;

use crate::tap::digest;
use crate::{Lineage, Position, Tap};

/// So many missed changes are sent for each want.
const CHANGES_AT_ONCE: usize = 32;
/// The bytes of a tap, far above any real one. So many of them still fit into a message.
const LARGEST_TAP: usize = 4_000;

/// What a device holds for as long as it leads.
#[derive(Default)]
pub(super) struct Office {
    term: u64,
    /// The game without its pack, and with it. Each is kept for the devices that are fetching it.
    parcels: [Option<Parcel>; 2],
    /// When it next serves a watcher. No watcher can make it send more than that.
    watchers_turn: u64,
    /// The last part that it sent: the number of that message, its parcel and its index.
    last_part: Option<(u32, u32, u32)>,
}

impl Office {
    pub fn new(term: u64) -> Self {
        Self { term, ..Self::default() }
    }
}

impl Peer {
    pub(super) fn hear_follower(
        &mut self,
        from: PeerId,
        is_player: bool,
        body: Body,
        game: Option<&mut SavedGame>,
    ) {
        let (id, is_admitted) = (self.id, self.roster.admits(from, is_player, self.now));
        let on_its_way = self.part_on_its_way();
        let is_on_its_way = |want: Want| on_its_way == Some((want.parcel, want.parts));
        let follower =
            self.roster.get_mut(from, is_player).filter(|other| other.header.leader == Some(id));
        let (Some(follower), Some(game)) = (follower, game) else { return };
        match body {
            Body::Want(want) if !is_on_its_way(want) => follower.want = Some(want),
            Body::Request(request) if is_player && request.number > follower.answered => {
                follower.answered = request.number;
                let own_turn = follower.status.as_ref().filter(|status| !status.is_host);
                let (heroes, number) =
                    (own_turn.map(|status| status.heroes.clone()), request.number);
                let played = match is_admitted {
                    true => self.judge(from, request, heroes.as_deref(), &mut game.session),
                    false => Err(Denial::TableFull),
                };
                if let Err(why) = played {
                    self.send(Body::Denial { to: from, request: Some(number), why });
                }
            }
            _ => {}
        }
    }

    /// Plays another device's tap, if it may. The host has no `heroes` to be kept to.
    fn judge(
        &mut self,
        from: PeerId,
        request: Request,
        heroes: Option<&[FigureId]>,
        session: &mut Session,
    ) -> Result<(), Denial> {
        if json::write(&request.tap).len() > LARGEST_TAP {
            return Err(Denial::Refused);
        }
        self.check_fresh(&request.tap, request.seen, session)?;
        self.check_allowed(&request.tap, &request.by, heroes, session)?;
        let last = self.recent.back().filter(|_| self.seat.lineage.tip() != Some(request.seen));
        // It passed the rules on its own device, so whoever played since then is the cause.
        let why = last.map_or(Denial::Refused, |(change, _)| Denial::Stale(change.by.clone()));
        self.enact(from, request, session).map_err(|_| why)
    }

    pub(super) fn check_fresh(
        &self,
        tap: &Tap,
        seen: Position,
        session: &Session,
    ) -> Result<(), Denial> {
        let unseen: Vec<&Change> =
            self.changes_since(seen).ok_or(Denial::Stale(String::new()))?.collect();
        let taps: Vec<&Tap> = unseen.iter().map(|change| &change.tap).collect();
        match unseen.last() {
            Some(last) if !tap.is_unaffected_by(&taps, session) => {
                Err(Denial::Stale(last.by.clone()))
            }
            _ => Ok(()),
        }
    }

    /// A restriction holds only while the host is here, or nobody could play on without them.
    pub(super) fn check_allowed(
        &self,
        tap: &Tap,
        by: &str,
        heroes: Option<&[FigureId]>,
        session: &Session,
    ) -> Result<(), Denial> {
        let is_restricted = (self.seat.is_host && self.seat.restricts)
            || self.roster.players(self.now).any(|(_, status)| status.is_host && status.restricts);
        match heroes.filter(|_| is_restricted) {
            Some(heroes) if !tap.is_own_turn(heroes, by, session) => Err(Denial::Restricted),
            _ => Ok(()),
        }
    }

    /// Plays a tap, and tells everyone.
    pub(super) fn enact(
        &mut self,
        from: PeerId,
        request: Request,
        session: &mut Session,
    ) -> Result<(), Declined> {
        let Request { number, by, tap, .. } = request;
        let (after, term) = (self.seat.lineage.tip().unwrap_or_default(), self.office.term);
        let mut change = Change { after, term, request: (from, number), by, tap, digest: 0 };
        let applied = self.apply(&change, session).map_err(Declined::Rules)?;
        change.digest = digest(session);
        self.record(change.clone());
        self.send(Body::Changes(vec![change]));
        self.events.push(Event::Applied(applied));
        Ok(())
    }

    /// A part that has not come back from the broker yet, by its parcel and its index.
    fn part_on_its_way(&self) -> Option<(u32, u32)> {
        let (serial, parcel, index) = self.office.last_part?;
        (!self.touch.has_echoed(serial)).then_some((parcel, index))
    }

    /// Serves the devices that wait, and at most one watcher in each tick. One part
    /// is on its way at a time, so that a slow broker is never given more than it can pass on.
    pub(super) fn serve_wants(&mut self, game: &SavedGame) {
        while self.part_on_its_way().is_none() {
            let may_watch = self.now >= self.office.watchers_turn;
            let waiting = self
                .roster
                .present(self.now)
                .filter(|other| other.want.is_some() && (other.is_player || may_watch));
            // Whoever has the fewest parts goes first, so that those who join together share the rest.
            let next =
                waiting.min_by_key(|other| (!other.is_player, other.want.map(|want| want.parts)));
            let Some((id, is_player)) = next.map(|other| (other.id, other.is_player)) else {
                return;
            };
            let Some(other) = self.roster.get_mut(id, is_player) else { return };
            let want = other.want.take().unwrap_or_default();
            let theirs =
                other.status.as_ref().map(|status| status.lineage.clone()).unwrap_or_default();
            if !is_player {
                self.office.watchers_turn = (self.now + 1).next_multiple_of(TICK);
            }
            let answer = match self.roster.admits(id, is_player, self.now) {
                true => self.answer(&theirs, want, game),
                false => Err(Denial::TableFull),
            };
            if let Ok(Body::Part(part)) = &answer {
                self.office.last_part = Some((self.serial + 1, part.parcel, part.index));
                self.roster
                    .forget_wants(|other| (other.parcel, other.parts) == (part.parcel, part.index));
            }
            self.send(answer.unwrap_or_else(|why| Body::Denial { to: id, request: None, why }));
        }
    }

    /// What brings a device on from `theirs`: the changes that it has missed, or a part of the whole game.
    fn answer(&mut self, theirs: &Lineage, want: Want, game: &SavedGame) -> Result<Body, Denial> {
        let tip = theirs.tip();
        if let Some(missed) =
            tip.filter(|_| !want.needs_whole).and_then(|tip| self.changes_since(tip))
        {
            return Ok(Body::Changes(missed.take(CHANGES_AT_ONCE).cloned().collect()));
        }
        let with_pack = tip.is_none();
        let is_of_use = |parcel: &Parcel| {
            let is_current = parcel.lineage == self.seat.lineage;
            let is_recent = parcel.lineage.tip().and_then(|tip| self.changes_since(tip)).is_some();
            is_current
                || ((is_recent || parcel.id == want.parcel) && !theirs.continues(&parcel.lineage))
        };
        if !self.office.parcels[usize::from(with_pack)].as_ref().is_some_and(is_of_use) {
            let parcel = Parcel::new(
                self.next_number(),
                self.seat.lineage.clone(),
                with_pack,
                &game.send(with_pack),
            );
            self.office.parcels[usize::from(with_pack)] = Some(parcel);
        }
        let parcel = self.office.parcels[usize::from(with_pack)].as_ref();
        let part = parcel.and_then(|parcel| parcel.part_for(want));
        part.map(Body::Part).ok_or(Denial::GameTooLarge)
    }
}
