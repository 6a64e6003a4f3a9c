//! The link that brings a device to a shared game.

use std::hash::Hasher;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ed25519_dalek::{SigningKey, VerifyingKey};

use crate::limits::LONGEST_RELAY;

const JOIN: &str = "#/join/";
const WATCH: &str = "#/watch/";
const FORMAT: u32 = 1;

/// What lets a device in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The game's random secret, from which all else comes.
    Player([u8; 32]),
    /// The public half of the players' signing key. It reads their messages, and cannot sign one.
    Watcher([u8; 32]),
}

impl Key {
    pub fn is_player(self) -> bool {
        matches!(self, Key::Player(_))
    }

    pub(crate) fn public(self) -> [u8; 32] {
        match self {
            Key::Player(secret) => SigningKey::from_bytes(&secret).verifying_key().to_bytes(),
            Key::Watcher(public) => public,
        }
    }
}

/// A key, and the broker at which it is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub key: Key,
    /// A `ws://` or `wss://` address.
    pub relay: String,
}

/// Why a link is no invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationError {
    /// It was cut short or changed.
    Damaged,
    /// A later version of the app wrote it.
    Newer,
}

impl Invitation {
    /// Whether `text` holds something that is meant as an invitation.
    pub fn is_in(text: &str) -> bool {
        text.contains(JOIN) || text.contains(WATCH)
    }

    /// The same game, for a device that only watches.
    pub fn to_watch(&self) -> Self {
        Self { key: Key::Watcher(self.key.public()), relay: self.relay.clone() }
    }

    /// What follows the app's address in the link.
    pub fn fragment(&self) -> String {
        let (prefix, key) = match self.key {
            Key::Player(secret) => (JOIN, secret),
            Key::Watcher(public) => (WATCH, public),
        };
        let body = [&key, self.relay.as_bytes()].concat();
        let bytes = [&check(prefix, &body), &body[..]].concat();
        format!("{prefix}{FORMAT}.{}", URL_SAFE_NO_PAD.encode(bytes))
    }

    /// Reads the invitation in `text`, which may be a whole message with the link in it.
    ///
    /// # Errors
    /// If there is none that this version can read.
    pub fn read(text: &str) -> Result<Self, InvitationError> {
        let after = |prefix| Some((prefix, text.split_once(prefix)?.1.split_once('.')?));
        let (prefix, (format, rest)) =
            after(JOIN).or(after(WATCH)).ok_or(InvitationError::Damaged)?;
        match format.parse::<u32>() {
            Ok(FORMAT) => Self::decode(prefix, rest).ok_or(InvitationError::Damaged),
            Ok(format) if format > FORMAT => Err(InvitationError::Newer),
            _ => Err(InvitationError::Damaged),
        }
    }

    fn decode(prefix: &str, text: &str) -> Option<Self> {
        let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
        let bytes = URL_SAFE_NO_PAD.decode(text.split(is_foreign).next()?).ok()?;
        let (sum, body) = bytes.split_first_chunk()?;
        let (key, relay) = body.split_first_chunk()?;
        let relay = str::from_utf8(relay).ok().filter(|relay| is_relay(relay))?.to_owned();
        let key = match prefix {
            JOIN => Key::Player(*key),
            _ => Key::Watcher(VerifyingKey::from_bytes(key).ok()?.to_bytes()),
        };
        (*sum == check(prefix, body)).then_some(Self { key, relay })
    }
}

fn is_relay(address: &str) -> bool {
    address.len() <= LONGEST_RELAY
        && (address.starts_with("ws://") || address.starts_with("wss://"))
}

/// Without it, a damaged link would lead to a table at which nobody ever answers.
fn check(prefix: &str, body: &[u8]) -> [u8; 4] {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(prefix.as_bytes());
    hasher.write(body);
    (hasher.finish() as u32).to_be_bytes()
}
