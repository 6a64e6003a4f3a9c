//! Devices, a broker between them, and a clock.

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::pack::Id;
use engine::rules::PlayOptions;
use engine::save::{self, MemoryStore, SavedGame};
use engine::session::Step;
use engine::{Command, Rules, Session};
use live::limits::TICK;
use live::message::{Envelope, Version};
use live::{Applied, Declined, Event, Peer, Seat, Standing, Tap};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

pub const VERSION: Version = [2, 0, 0];

pub fn play(command: Command) -> Tap {
    Tap::Play(command, PlayOptions { one_tap: true, real_cards: false })
}

pub fn roll() -> Tap {
    play(Command::Roll { slot: None })
}

pub fn first_scene(pack: &str) -> Session {
    Session::start(Arc::new(Rules::read(pack).unwrap()), Some(Id::new(0)), 1).unwrap()
}

/// What the app does around a peer.
pub struct Device {
    pub peer: Peer,
    pub game: Option<SavedGame>,
    pub store: MemoryStore,
    pub is_player: bool,
    pub version: Version,
    /// Devices hear each other within one island. 0 is none: the broker is out of reach.
    pub island: u32,
    pub is_asleep: bool,

    pub kept: Vec<SavedGame>,
    pub declined: Vec<Declined>,
    pub told_of: Vec<String>,
    /// Each change, whether this device led and, if so, the player of the step that it took back.
    pub applied: Vec<(Applied, bool, Option<String>)>,
}

impl Device {
    pub fn session(&self) -> &Session {
        &self.game.as_ref().unwrap().session
    }

    pub fn steps(&self) -> Vec<&Step> {
        self.session().steps()
    }

    fn act(&mut self) {
        for event in self.peer.take_events() {
            match event {
                Event::Applied(applied) => {
                    let undone = self
                        .session()
                        .to_redo()
                        .filter(|_| applied.tap == Tap::Undo && self.peer.leads());
                    let undone = undone.and_then(|step| step.by.clone());
                    self.applied.push((applied, self.peer.leads(), undone));
                }
                Event::Declined(why) => self.declined.push(why),
                Event::Joined(game) => self.game = Some(game.into_new(1)),
                Event::Replaced { kept } => self.kept.extend(kept.map(|game| *game)),
                Event::KeptApart(name) | Event::Left(name) => self.told_of.push(name),
            }
            if let Some(game) = &mut self.game {
                assert_eq!(game.write(&[&self.store], 0), save::Written::Everywhere);
            }
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Weather {
    pub shortest_delay: u64,
    pub longest_delay: u64,
    pub loss: f64,
    pub duplicates: f64,
}

pub struct Network {
    pub devices: Vec<Device>,
    pub now: u64,
    pub weather: Weather,
    pub random: Xoshiro128PlusPlus,
    /// Every message that was published, while this is some.
    pub recording: Option<Vec<Envelope>>,
    /// By the time of arrival and a serial number, each with its reader.
    on_the_way: BTreeMap<(u64, u64), (usize, Arc<Envelope>)>,
    sent: u64,
}

impl Network {
    /// One device, which has begun to share `session`.
    pub fn hosting(session: Session, seed: u64) -> Self {
        let mut network = Self {
            devices: Vec::new(),
            now: 1_000_000,
            weather: Weather::default(),
            random: Xoshiro128PlusPlus::seed_from_u64(seed),
            recording: None,
            on_the_way: BTreeMap::new(),
            sent: 0,
        };
        let game = SavedGame::new(1, "Raid".into(), session);
        network.add(Seat::host(String::new(), "0".into()), true, VERSION, Some(game));
        network
    }

    /// Adds a device that is named by its place.
    pub fn join(&mut self, is_player: bool, version: Version) -> usize {
        let seat = Seat::guest(String::new(), self.devices.len().to_string());
        self.add(seat, is_player, version, None)
    }

    pub fn add(
        &mut self,
        seat: Seat,
        is_player: bool,
        version: Version,
        mut game: Option<SavedGame>,
    ) -> usize {
        let store = MemoryStore::default();
        game.iter_mut().for_each(|game| _ = game.write(&[&store], 0));
        let peer =
            Peer::new(seat, is_player, version, self.random.random(), game.as_ref(), self.now);
        self.devices.push(Device {
            peer,
            game,
            store,
            is_player,
            version,
            island: 1,
            is_asleep: false,
            kept: Vec::new(),
            declined: Vec::new(),
            told_of: Vec::new(),
            applied: Vec::new(),
        });
        self.devices.len() - 1
    }

    /// Forgets all that the device has not stored.
    pub fn reload(&mut self, index: usize) {
        let seat = Seat::read(&self.devices[index].peer.seat.write()).unwrap();
        self.reload_with(index, seat);
    }

    pub fn reload_with(&mut self, index: usize, seat: Seat) {
        let device = &mut self.devices[index];
        device.game =
            device.game.as_ref().map(|game| save::open(&[&device.store], game.id()).unwrap().game);
        device.peer = Peer::new(
            seat,
            device.is_player,
            device.version,
            self.random.random(),
            device.game.as_ref(),
            self.now,
        );
    }

    pub fn tap(&mut self, index: usize, tap: Tap) -> Result<(), Declined> {
        let device = &mut self.devices[index];
        let tapped = device.peer.tap(tap, &mut device.game.as_mut().unwrap().session, self.now);
        self.publish(index);
        tapped
    }

    /// Taps, and waits until everyone has had time to see what came of it.
    pub fn play(&mut self, index: usize, tap: Tap) {
        self.tap(index, tap).unwrap();
        self.wait(750);
    }

    /// Hands a device a message, wherever that has come from.
    pub fn deliver(&mut self, index: usize, envelope: Envelope) {
        let device = &mut self.devices[index];
        device.peer.receive(envelope, device.game.as_mut(), self.now);
        self.publish(index);
    }

    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + milliseconds;
        while self.now < end {
            let tick = (self.now + 1).next_multiple_of(TICK);
            while let Some(next) =
                self.on_the_way.first_entry().filter(|next| next.key().0 <= tick.min(end))
            {
                let ((at, _), (reader, envelope)) = next.remove_entry();
                self.now = at;
                if !self.devices[reader].is_asleep && self.devices[reader].island != 0 {
                    self.deliver(reader, Arc::unwrap_or_clone(envelope));
                }
            }
            self.now = tick.min(end);
            for index in (0..self.devices.len()).filter(|_| tick <= end) {
                let device = &mut self.devices[index];
                if !device.is_asleep {
                    device.peer.tick(device.game.as_ref(), self.now);
                    self.publish(index);
                }
            }
        }
    }

    pub fn leaders(&self) -> Vec<usize> {
        let leads =
            |index: &usize| self.devices[*index].peer.leads() && !self.devices[*index].is_asleep;
        (0..self.devices.len()).filter(leads).collect()
    }

    /// Fails unless one device leads, and all have its history in memory and in their stores.
    #[track_caller]
    pub fn assert_in_step(&self) {
        assert_eq!(self.leaders().len(), 1);
        let first = self.devices[0].session();
        for device in &self.devices {
            assert_eq!(device.peer.standing(), Standing::InStep);
            let stored = save::open(&[&device.store], device.game.as_ref().unwrap().id()).unwrap();
            for session in [device.session(), &stored.game.session] {
                assert_eq!((session.steps(), session.to_redo()), (first.steps(), first.to_redo()));
                assert!(session.game() == first.game());
            }
        }
    }

    pub fn publish(&mut self, index: usize) {
        self.devices[index].act();
        let island = self.devices[index].island;
        for envelope in self.devices[index].peer.take_outbox() {
            self.recording.iter_mut().for_each(|recording| recording.push(envelope.clone()));
            let envelope = Arc::new(envelope);
            for reader in 0..self.devices.len() {
                let Weather { shortest_delay, longest_delay, loss, duplicates } = self.weather;
                if island == 0
                    || self.devices[reader].island != island
                    || self.random.random_bool(loss)
                {
                    continue;
                }
                for _ in 0..1 + u32::from(self.random.random_bool(duplicates)) {
                    let at = self.now
                        + 10
                        + shortest_delay
                        + self.random.random_range(0..=longest_delay);
                    self.sent += 1;
                    self.on_the_way.insert((at, self.sent), (reader, Arc::clone(&envelope)));
                }
            }
        }
    }
}
