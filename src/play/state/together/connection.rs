//! Running the protocol: the clock, the broker and the open game meet here.

use std::cmp::Ordering;
use std::time::Duration;

use engine::save::SavedGame;
use leptos::ev;
use leptos::prelude::*;
use live::limits::{LARGEST_MESSAGE, SILENCE, TICK};
use live::message::Version;
use live::{Declined, Invitation, Member, Peer, Seal, Seat, Tap};

use super::Presence;
use super::seats::{seat_of, store_seat};
use crate::play::state::app::{App, set_if_changed};
use crate::ui::browser::broker::Broker;
use crate::ui::browser::{clock, random};

/// A connection that has brought nothing back for this long is given up for a new one.
const RECONNECT_AFTER: u64 = SILENCE + 1_000;

pub(super) struct Connection {
    pub peer: Peer,
    /// The id of its game. None until that has arrived.
    pub game: Option<String>,
    pub invitation: Invitation,
    seal: Seal,
    broker: Broker,
    /// The seat as it was last stored.
    stored: Option<Seat>,
    /// When it was last in touch, or began to connect.
    worked_at: u64,
    timer: Option<IntervalHandle>,
}

impl Connection {
    fn flush(&mut self) {
        for envelope in self.peer.take_outbox() {
            self.broker.publish(&self.seal.close(&envelope));
        }
    }

    fn presence(&self) -> Presence {
        let Seat { name, heroes, is_host, restricts, .. } = self.peer.seat.clone();
        let (id, is_player) = (self.peer.id(), self.invitation.key.is_player());
        Presence {
            invitation: self.invitation.clone(),
            standing: self.peer.standing(),
            is_joining: self.game.is_none(),
            own: Member {
                id,
                name,
                heroes,
                is_player,
                is_host,
                restricts,
                version: Ordering::Equal,
            },
            others: self.peer.members(),
        }
    }

    /// Opens a new connection if this one has been of no use for `patience`.
    fn revive(&mut self, patience: u64) {
        let now = clock::milliseconds();
        if self.peer.is_in_touch() {
            self.worked_at = now;
        } else if now.abs_diff(self.worked_at) >= patience {
            self.worked_at = now;
            self.broker.reconnect();
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.timer.iter().for_each(IntervalHandle::clear);
        self.peer.say_goodbye();
        self.flush();
    }
}

fn version() -> Version {
    let parts = [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ];
    parts.map(|part| part.parse().unwrap_or_default())
}

impl App {
    /// Follows the page as it sleeps, wakes and goes, for as long as it lives.
    pub fn watch_connection(self) {
        let wake = move || {
            self.tick();
            self.with_connection(|connection| connection.revive(TICK));
        };
        window_event_listener(ev::visibilitychange, move |_| _ = (!document().hidden()).then(wake));
        window_event_listener(ev::pageshow, move |_| wake());
        window_event_listener(ev::online, move |_| wake());
        window_event_listener(ev::pagehide, move |_| {
            _ = self.with_peer(|peer, _, _| peer.say_goodbye())
        });
    }

    /// Connects if the open game is shared, and otherwise disconnects.
    pub(in crate::play::state) fn resume_sharing(self) {
        let game = self.game.get_untracked().map(|game| game.id);
        if game.is_some()
            && self.with_connection(|connection| connection.game == game) == Some(true)
        {
            return;
        }
        match game.as_deref().and_then(seat_of).filter(|(seat, _)| !seat.has_left) {
            Some((seat, invitation)) => self.connect(seat, invitation, game),
            None => self.disconnect(),
        }
    }

    /// `game` is the id of the open game, or none to fetch the table's.
    pub(super) fn connect(self, seat: Seat, invitation: Invitation, game: Option<String>) {
        self.disconnect();
        let open = self.game.get_untracked().filter(|_| game.is_some());
        let saved = open.map(|open| open.saved.read_untracked());
        let (key, now) = (invitation.key, clock::milliseconds());
        let peer = Peer::new(seat, key.is_player(), version(), random(), saved.as_deref(), now);
        drop(saved);
        let seal = Seal::new(key);
        let broker = Broker::connect(
            &invitation.relay,
            seal.topic(),
            LARGEST_MESSAGE,
            move |bytes| self.receive(&bytes),
            move |is_connected| {
                _ = self.with_peer(|peer, _, now| peer.set_connected(is_connected, now))
            },
        );
        let timer = set_interval_with_handle(move || self.tick(), Duration::from_millis(TICK)).ok();
        let connection = Connection {
            peer,
            game,
            invitation,
            seal,
            broker,
            stored: None,
            worked_at: now,
            timer,
        };
        self.together.connection.0.set_value(Some(connection));
        self.tick();
    }

    pub(in crate::play::state) fn disconnect(self) {
        self.together.connection.0.set_value(None);
        set_if_changed(&self.together.presence, None);
    }

    /// Disconnects, unless the connection is that of the game with this id.
    pub(in crate::play::state) fn disconnect_unless(self, game: &str) {
        if self.with_connection(|connection| connection.game.as_deref() != Some(game)) == Some(true)
        {
            self.disconnect();
        }
    }

    /// Plays a tap through the table's leader. None if the game is not shared.
    pub(in crate::play::state) fn tap_at_table(self, tap: &Tap) -> Option<Result<(), Declined>> {
        self.with_peer(|peer, game, now| Some(peer.tap(tap.clone(), &mut game?.session, now)))?
    }

    /// Whether the table would decline a tap at once.
    pub(in crate::play::state) fn is_declined_at_table(self, tap: &Tap) -> bool {
        self.with_peer(|peer, game, _| peer.check(tap, &game?.session).err()).flatten().is_some()
    }

    pub(super) fn with_connection<T>(self, work: impl FnOnce(&mut Connection) -> T) -> Option<T> {
        self.together.connection.0.write_value().as_mut().map(work)
    }

    /// Lets the peer work on its game at the present time, and then does all that it asks for.
    pub(super) fn with_peer<T>(
        self,
        work: impl FnOnce(&mut Peer, Option<&mut SavedGame>, u64) -> T,
    ) -> Option<T> {
        let open = self.game.get_untracked();
        let (result, events) = self.with_connection(|connection| {
            let open = open.filter(|open| connection.game.as_ref() == Some(&open.id));
            let mut saved = open.as_ref().map(|open| open.saved.write_untracked());
            let result = work(&mut connection.peer, saved.as_deref_mut(), clock::milliseconds());
            connection.flush();
            (result, connection.peer.take_events())
        })?;
        self.take_news(events);
        // The game has been saved by now. A seat that ran ahead of it would claim steps that it lacks.
        let presence = self.with_connection(|connection| {
            let Connection { game, peer, stored, .. } = connection;
            if let Some(game) = game.as_ref().filter(|_| stored.as_ref() != Some(&peer.seat)) {
                store_seat(game, stored.insert(peer.seat.clone()));
            }
            connection.presence()
        });
        set_if_changed(&self.together.presence, presence);
        Some(result)
    }

    fn tick(self) {
        self.with_peer(|peer, game, now| peer.tick(game.as_deref(), now));
        self.with_connection(|connection| connection.revive(RECONNECT_AFTER));
    }

    fn receive(self, bytes: &[u8]) {
        if let Some(envelope) =
            self.with_connection(|connection| connection.seal.open(bytes)).flatten()
        {
            self.with_peer(|peer, game, now| peer.receive(envelope, game, now));
        }
    }
}
