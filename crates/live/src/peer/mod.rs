//! One device's part in a shared game.

mod election;
mod facts;
mod following;
mod leading;
mod tapping;
mod touch;

use std::collections::VecDeque;

use engine::save::SavedGame;
use engine::{Refusal, Session};

pub use self::facts::{Declined, Event, Member, Standing};
use self::following::CatchUp;
use self::leading::Office;
use self::tapping::Pending;
use self::touch::Touch;
use crate::limits::{HEARTBEAT, LONGEST_NAME, RECENT_CHANGES, SILENCE, TICK};
use crate::message::{Body, Change, Content, Envelope, Header, PeerId, Status, Version};
use crate::roster::{Other, Roster};
use crate::tap::digest;
use crate::{Applied, Lineage, Position, Seat};

/// The protocol, as one device runs it.
///
/// A method takes the game, which is none until that has arrived, and the time in milliseconds. After
/// each call, publish [`Peer::take_outbox`], act on [`Peer::take_events`] and store a changed seat.
pub struct Peer {
    pub seat: Seat,
    id: PeerId,
    is_player: bool,
    version: Version,

    /// The time as it was last told, and a clock of its own that never runs backward.
    told: u64,
    now: u64,
    touch: Touch,
    roster: Roster,

    /// Whom it follows, which is itself if it leads.
    leader: Option<PeerId>,
    /// The latest changes, each with the time at which it came.
    recent: VecDeque<(Change, u64)>,
    office: Office,
    catch_up: CatchUp,
    pending: Vec<Pending>,

    /// The last number that it gave to a message, a request, a parcel or a term.
    serial: u32,
    heartbeat_due: u64,
    outbox: Vec<Envelope>,
    events: Vec<Event>,
}

impl Peer {
    /// `random` must be another number each time, since it becomes part of every nonce.
    pub fn new(
        mut seat: Seat,
        is_player: bool,
        version: Version,
        random: u64,
        game: Option<&SavedGame>,
        now: u64,
    ) -> Self {
        // JavaScript, and so many a reader of JSON, rounds a larger number.
        let id = random >> 12;
        if seat.id == 0 {
            seat.id = id;
        }
        match game.map(|game| digest(&game.session)) {
            Some(digest) if digest == seat.digest && seat.lineage.tip().is_some() => {}
            // The game is not as the seat last saw it, so it cannot claim to continue any history.
            Some(digest) => {
                seat.lineage = Lineage::starting_at(Position { changes: 0, term: id });
                seat.digest = digest;
            }
            None => seat.lineage = Lineage::default(),
        }
        let mut peer = Self {
            seat,
            id,
            is_player,
            version,
            told: now,
            now: 0,
            touch: Touch::default(),
            roster: Roster::new(id),
            leader: None,
            recent: VecDeque::new(),
            office: Office::default(),
            catch_up: CatchUp::default(),
            pending: Vec::new(),
            serial: 0,
            heartbeat_due: 0,
            outbox: Vec::new(),
            events: Vec::new(),
        };
        peer.elect();
        peer
    }

    /// Call it every [`TICK`].
    pub fn tick(&mut self, game: Option<&SavedGame>, now: u64) {
        self.set_time(now);
        self.go_on(game);
    }

    /// Takes a message from the broker.
    pub fn receive(&mut self, envelope: Envelope, mut game: Option<&mut SavedGame>, now: u64) {
        self.set_time(now);
        if (envelope.from, envelope.is_player) == (self.id, self.is_player) {
            self.touch.echo(envelope.serial.min(self.serial), self.now);
        } else if let Some((from, is_player, body)) = self.admit(envelope) {
            self.elect();
            match body {
                Body::Goodbye | Body::Leaving => self.roster.dismiss(from, is_player),
                body if self.leads() => {
                    self.hear_follower(from, is_player, body, game.as_deref_mut())
                }
                body if is_player && self.leader == Some(from) => {
                    self.hear_leader(body, game.as_deref_mut())
                }
                _ => {}
            }
        }
        self.go_on(game.as_deref());
    }

    /// The connection to the broker has opened or closed.
    pub fn set_connected(&mut self, is_connected: bool, now: u64) {
        self.set_time(now);
        if is_connected {
            self.send(Body::Heartbeat);
        } else if self.touch.is_made() {
            self.touch.lose(self.serial, self.now);
            self.elect();
        }
    }

    /// Tells the others that the seat has changed.
    pub fn announce(&mut self) {
        self.send(Body::Heartbeat);
    }

    /// Tells the others that this device is going, which spares them the wait.
    pub fn say_goodbye(&mut self) {
        self.send(Body::Goodbye);
    }

    /// Tells the others that the player has chosen to go. Drop the peer then.
    pub fn leave(&mut self) {
        self.seat.has_left = true;
        self.send(Body::Leaving);
    }

    /// Leads without the others, until it meets one of them again.
    pub fn play_alone(&mut self) {
        self.seat.is_alone = true;
        self.elect();
    }

    pub fn take_outbox(&mut self) -> Vec<Envelope> {
        std::mem::take(&mut self.outbox)
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn id(&self) -> PeerId {
        self.id
    }

    pub fn leads(&self) -> bool {
        self.leader == Some(self.id)
    }

    /// Whether its own messages come back from the broker.
    pub fn is_in_touch(&self) -> bool {
        self.touch.is_made()
    }

    pub fn standing(&self) -> Standing {
        let is_led_by_stranger = || self.strangers().any(Other::leads);
        match self.leader {
            _ if self.touch.is_long_lost(self.now) => match self.leads() {
                true => Standing::Alone,
                false => Standing::OutOfTouch,
            },
            Some(_) if self.leads() => Standing::InStep,
            Some(_) => self.following(),
            None if is_led_by_stranger() => Standing::OtherVersion,
            None if !self.can_lead() && self.touch.has_listened(self.now) => Standing::Waiting,
            None => Standing::Connecting,
        }
    }

    /// The other devices that are here, in the order of their arrival.
    pub fn members(&self) -> Vec<Member> {
        let member = |other: &Other| {
            let status = other.status.as_ref().filter(|_| other.is_player);
            Member {
                id: other.id,
                name: other.header.name.clone(),
                heroes: status.map(|status| status.heroes.clone()).unwrap_or_default(),
                is_player: other.is_player,
                is_host: status.is_some_and(|status| status.is_host),
                restricts: status.is_some_and(|status| status.is_host && status.restricts),
                version: other.header.version.cmp(&self.version),
            }
        };
        self.roster.present(self.now).filter(|_| self.touch.is_made()).map(member).collect()
    }

    fn set_time(&mut self, now: u64) {
        let passed = now.abs_diff(std::mem::replace(&mut self.told, now));
        self.now += passed;
        if passed >= SILENCE && self.touch.is_made() || self.touch.has_lapsed(self.now) {
            self.touch.lose(self.serial, self.now);
        }
    }

    /// Notes the sender, and returns what it says if that is fresh and of this version.
    fn admit(&mut self, mut envelope: Envelope) -> Option<(PeerId, bool, Body)> {
        let is_readable = envelope.header.version == self.version;
        if !envelope.is_within_limits() || (is_readable && envelope.content.is_none()) {
            return None;
        }
        let content = envelope.content.take().filter(|_| is_readable);
        let (status, body) = content.map(|Content { status, body }| (status, body)).unzip();
        let (Envelope { from, is_player, .. }, seat) =
            (&envelope, status.as_ref().map(|status| status.seat));
        let is_new = self.roster.hear(&envelope, status, self.now)?;
        let hears_this = envelope.header.hears.contains(&self.id);
        if is_new || !hears_this {
            // Newcomers are answered together at the next tick, however many there are.
            self.heartbeat_due = self.heartbeat_due.min(self.now.next_multiple_of(TICK));
        }
        let (seat, body) = seat.zip(body).filter(|_| hears_this)?;
        self.roster.succeed(*from, *is_player, seat);
        match body {
            Body::KeptApart if *is_player => {
                self.events.push(Event::KeptApart(envelope.header.name.clone()))
            }
            Body::Leaving if *is_player => {
                self.events.push(Event::Left(envelope.header.name.clone()))
            }
            _ => {}
        }
        Some((*from, *is_player, body))
    }

    /// Does whatever is due.
    fn go_on(&mut self, game: Option<&SavedGame>) {
        self.elect();
        match game {
            Some(game) if self.leads() => self.serve_wants(game),
            _ => self.ask_to_catch_up(),
        }
        self.repeat_requests();
        if self.now >= self.heartbeat_due {
            self.send(Body::Heartbeat);
        }
    }

    /// Plays a change as every device does, and returns what the app is to be told.
    fn apply(&self, change: &Change, session: &mut Session) -> Result<Applied, Refusal> {
        Ok(Applied {
            is_own: change.request.0 == self.id,
            ..change.tap.apply(session, &change.by)?
        })
    }

    /// Adds a change that has been played to the history.
    fn record(&mut self, change: Change) {
        self.seat.lineage.extend(change.term);
        self.seat.digest = change.digest;
        self.pending.retain(|pending| (self.id, pending.request.number) != change.request);
        if self.recent.len() == RECENT_CHANGES {
            self.recent.pop_front();
        }
        self.recent.push_back((change, self.now));
    }

    /// The changes after `position`. None if that is not in this history, or is too far back.
    fn changes_since(&self, position: Position) -> Option<impl Iterator<Item = &Change>> {
        let first = match self.seat.lineage.tip() == Some(position) {
            true => self.recent.len(),
            false => self.recent.iter().position(|(change, _)| change.after == position)?,
        };
        Some(self.recent.range(first..).map(|(change, _)| change))
    }

    /// The devices here that run another version.
    fn strangers(&self) -> impl Iterator<Item = &Other> {
        self.roster.present(self.now).filter(|other| other.status.is_none())
    }

    fn name(&self) -> String {
        self.seat.name.chars().take(LONGEST_NAME).collect()
    }

    fn next_number(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    fn send(&mut self, body: Body) {
        let Seat { id: seat, is_host, restricts, ref heroes, ref lineage, .. } = self.seat;
        let status =
            Status { seat, is_host, restricts, heroes: heroes.clone(), lineage: lineage.clone() };
        let header = Header {
            version: self.version,
            name: self.name(),
            leader: self.leader,
            hears: self.roster.heard(self.now).map(|other| other.id).collect(),
        };
        let (from, serial, is_player) = (self.id, self.next_number(), self.is_player);
        self.outbox.push(Envelope {
            from,
            serial,
            is_player,
            header,
            content: Some(Content { status, body }),
        });
        self.heartbeat_due = self.now + HEARTBEAT;
    }
}
