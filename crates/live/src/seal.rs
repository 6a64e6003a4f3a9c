//! Messages as the broker sees them.
//!
//! Every message is encrypted under a key that players and watchers share. Inside that, a player's
//! message is signed, which no watcher can do.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use engine::json::{self, ValueExt};
use hkdf::Hkdf;
use sha2::Sha512;

use crate::Key;
use crate::limits::LARGEST_MESSAGE;
use crate::message::{Envelope, PeerId};

const UNSIGNED: u8 = 0;
const SIGNED: u8 = 1;

/// What seals and opens the messages of one game.
pub struct Seal {
    topic: String,
    cipher: ChaCha20Poly1305,
    signer: Option<SigningKey>,
    verifier: Option<VerifyingKey>,
}

impl Seal {
    pub fn new(key: Key) -> Self {
        let public = key.public();
        let topic = u128::from_be_bytes(derive(&public, "understudy topic"));
        Self {
            topic: format!("understudy/{topic:032x}"),
            cipher: ChaCha20Poly1305::new(&derive::<32>(&public, "understudy cipher").into()),
            signer: match key {
                Key::Player(secret) => Some(SigningKey::from_bytes(&secret)),
                Key::Watcher(_) => None,
            },
            verifier: VerifyingKey::from_bytes(&public).ok(),
        }
    }

    /// Where the game's devices publish and subscribe.
    pub fn topic(&self) -> &str {
        &self.topic
    }

    /// The bytes to publish.
    pub fn close(&self, envelope: &Envelope) -> Vec<u8> {
        let Envelope { from, serial, header, content, .. } = envelope;
        let mut nonce = [0; 12];
        nonce[..8].copy_from_slice(&from.to_be_bytes());
        nonce[8..].copy_from_slice(&serial.to_be_bytes());
        let text = json::write(&(header, content)).into_bytes();
        // The nonce is signed too, or a watcher could pass an old message off as a new one.
        let signature =
            self.signer.as_ref().map(|signer| signer.sign(&[&nonce, &text[..]].concat()));
        let plain = match signature {
            Some(signature) => [&[SIGNED], &signature.to_bytes()[..], &text].concat(),
            None => [&[UNSIGNED], &text[..]].concat(),
        };
        // The cipher refuses only a text of hundreds of gigabytes.
        let sealed = self.cipher.encrypt(&nonce.into(), &plain[..]).unwrap_or_default();
        [&nonce, &sealed[..]].concat()
    }

    /// None unless `bytes` are a whole message of this game.
    pub fn open(&self, bytes: &[u8]) -> Option<Envelope> {
        let (nonce, sealed) =
            bytes.split_first_chunk::<12>().filter(|_| bytes.len() <= LARGEST_MESSAGE)?;
        let plain = self.cipher.decrypt(nonce.into(), sealed).ok()?;
        let (is_player, text) = match plain.split_first()? {
            (&UNSIGNED, text) => (false, text),
            (&SIGNED, rest) => {
                let (signature, text) = rest.split_first_chunk()?;
                let signed = [nonce, text].concat();
                self.verifier?.verify_strict(&signed, &Signature::from_bytes(signature)).ok()?;
                (true, text)
            }
            _ => return None,
        };
        let message = json::parse(str::from_utf8(text).ok()?).ok()?;
        Some(Envelope {
            from: PeerId::from_be_bytes(*nonce.first_chunk()?),
            serial: u32::from_be_bytes(*nonce.last_chunk()?),
            is_player,
            header: message[0].read().ok()?,
            content: message[1].read().ok(),
        })
    }
}

fn derive<const N: usize>(public: &[u8], purpose: &str) -> [u8; N] {
    let mut bytes = [0; N];
    // It refuses only a length of many kilobytes.
    _ = Hkdf::<Sha512>::new(None, public).expand(purpose.as_bytes(), &mut bytes);
    bytes
}
