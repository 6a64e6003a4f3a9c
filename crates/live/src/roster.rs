//! The other devices, as far as this one has heard of them.

use crate::limits::{MOST_MESSAGES_A_SECOND, MOST_PLAYERS, MOST_WATCHERS, SILENCE};
use crate::message::{Envelope, Header, PeerId, Status, Want};

/// Of players, and of watchers apart from them, so that no watcher can crowd a player out.
const MOST_REMEMBERED: usize = 48;

pub(crate) struct Other {
    pub id: PeerId,
    pub is_player: bool,
    pub header: Header,
    /// None if it runs another version.
    pub status: Option<Status>,
    /// What it waits for from this device.
    pub want: Option<Want>,
    /// The number of its last request that this device has answered.
    pub answered: u32,
    serial: u32,
    /// None once it has left.
    heard_at: Option<u64>,
    /// A second, and how many messages came in it.
    rate: (u64, u32),
}

pub(crate) struct Roster {
    own: PeerId,
    /// In the order of their arrival.
    others: Vec<Other>,
}

impl Other {
    pub fn leads(&self) -> bool {
        self.is_player && self.header.leader == Some(self.id)
    }

    fn is_heard(&self, now: u64) -> bool {
        self.heard_at.is_some_and(|at| now - at < SILENCE)
    }
}

impl Roster {
    pub fn new(own: PeerId) -> Self {
        Self { own, others: Vec::new() }
    }

    /// Notes a message. None if it is a repeat, has been overtaken or is one too many, and otherwise
    /// whether its sender had been silent.
    pub fn hear(&mut self, envelope: &Envelope, status: Option<Status>, now: u64) -> Option<bool> {
        let Envelope { from: id, is_player, serial, ref header, .. } = *envelope;
        if self.get_mut(id, is_player).is_none() {
            self.make_room(is_player);
            let header = header.clone();
            self.others.push(Other {
                id,
                is_player,
                header,
                status: None,
                want: None,
                answered: 0,
                serial: 0,
                heard_at: None,
                rate: (0, 0),
            });
        }
        let other = self.get_mut(id, is_player).filter(|other| serial > other.serial)?;
        let second = now / 1000;
        other.rate = (second, if other.rate.0 == second { other.rate.1 + 1 } else { 1 });
        other.serial = serial;
        if other.rate.1 > MOST_MESSAGES_A_SECOND {
            return None;
        }
        let is_new = !other.is_heard(now);
        (other.header, other.status, other.heard_at) = (header.clone(), status, Some(now));
        Some(is_new)
    }

    /// Notes that a device has left.
    pub fn dismiss(&mut self, id: PeerId, is_player: bool) {
        if let Some(other) = self.get_mut(id, is_player) {
            other.heard_at = None;
        }
    }

    /// A device has come back as `id` after a reload, so there is no need to wait for its former self.
    pub fn succeed(&mut self, id: PeerId, is_player: bool, seat: u64) {
        for other in self.others.iter_mut().take_while(|other| other.id != id) {
            let has_seat = other.status.as_ref().is_some_and(|status| status.seat == seat);
            if has_seat && other.is_player == is_player {
                other.heard_at = None;
            }
        }
    }

    pub fn get_mut(&mut self, id: PeerId, is_player: bool) -> Option<&mut Other> {
        self.others.iter_mut().find(|other| other.id == id && other.is_player == is_player)
    }

    /// Forgets the wants that have been met along with another's.
    pub fn forget_wants(&mut self, is_met: impl Fn(&Want) -> bool) {
        self.others.iter_mut().for_each(|other| _ = other.want.take_if(|want| is_met(want)));
    }

    pub fn heard(&self, now: u64) -> impl Iterator<Item = &Other> {
        self.others.iter().filter(move |other| other.is_heard(now))
    }

    /// Those that have shown that they hear this device too.
    pub fn present(&self, now: u64) -> impl Iterator<Item = &Other> {
        self.heard(now).filter(|other| other.header.hears.contains(&self.own))
    }

    /// Those of them that can play with this device.
    pub fn players(&self, now: u64) -> impl Iterator<Item = (&Other, &Status)> {
        let players = self.present(now).filter(|other| other.is_player);
        players.filter_map(|other| Some((other, other.status.as_ref()?)))
    }

    /// Whether the table has room for a device, which goes by who came first.
    pub fn admits(&self, id: PeerId, is_player: bool, now: u64) -> bool {
        let room = if is_player { MOST_PLAYERS - 1 } else { MOST_WATCHERS };
        let alike = self
            .present(now)
            .filter(|other| other.is_player == is_player && other.status.is_some());
        alike.take(room).any(|other| other.id == id)
    }

    /// Forgets the device of this kind that has been silent for longest, if there are too many.
    fn make_room(&mut self, is_player: bool) {
        let alike =
            self.others.iter().enumerate().filter(|(_, other)| other.is_player == is_player);
        if alike.clone().count() >= MOST_REMEMBERED
            && let Some((index, _)) = alike.min_by_key(|(_, other)| other.heard_at)
        {
            self.others.remove(index);
        }
    }
}
