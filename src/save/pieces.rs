//! A chunk of steps as text, known by its hash.

use std::hash::Hasher;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::session::Step;
use crate::{Problem, json};

/// Few enough that a tap writes little, and enough that a full chunk compresses well.
pub(super) const STEPS_PER_CHUNK: usize = 16;

/// Far above any real chunk, and far below what a crafted one could claim.
const LARGEST_CHUNK: usize = 32_000_000;

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub hash: String,
    pub text: String,
}

impl Piece {
    pub fn new(text: String) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(text.as_bytes());
        Self { hash: format!("{:016x}", hasher.finish()), text }
    }

    /// A full chunk is compressed. The last is still being written to, and stays plain JSON.
    pub fn of_steps(steps: &[Step]) -> Self {
        let plain = json::write(steps);
        if steps.len() < STEPS_PER_CHUNK {
            return Self::new(plain);
        }
        Self::new(URL_SAFE_NO_PAD.encode(lz4_flex::compress_prepend_size(plain.as_bytes())))
    }

    pub fn steps(&self) -> Result<Vec<Step>, Problem> {
        if self.text.starts_with('[') {
            return json::read(&self.text);
        }
        let unpack = |packed: Vec<u8>| {
            let (size, block) = lz4_flex::block::uncompressed_size(&packed).ok()?;
            (size <= LARGEST_CHUNK).then(|| lz4_flex::decompress(block, size).ok())?
        };
        let plain = URL_SAFE_NO_PAD.decode(&self.text).ok().and_then(unpack);
        let plain = plain.and_then(|bytes| String::from_utf8(bytes).ok());
        json::read(&plain.ok_or_else(|| Problem::new("these steps cannot be unpacked"))?)
    }
}
