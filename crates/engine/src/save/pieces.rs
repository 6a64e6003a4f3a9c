//! A chunk of steps or a checkpoint as text, known by its hash.

use std::hash::Hasher;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::de::DeserializeOwned;

use crate::game::Snapshot;
use crate::problem::Cause;
use crate::session::Step;
use crate::{Fault, json};

/// Few enough that a tap writes little, and enough that a full chunk compresses well.
pub(super) const STEPS_PER_CHUNK: usize = 16;

/// Far above any real piece, and far below what a crafted one could claim.
const LARGEST_PIECE: usize = 32_000_000;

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

    /// A chunk that follows the piece with the hash `after`. A full one is compressed. The last is
    /// still being written to, and stays plain JSON.
    pub fn of_steps(after: &str, steps: &[Step]) -> Self {
        let plain = json::write(steps);
        let body = if steps.len() < STEPS_PER_CHUNK { plain } else { pack(&plain) };
        Self::new([after, "\n", &body].concat())
    }

    /// The checkpoint that follows the chunk with the hash `after`.
    pub fn of_snapshot(after: &str, snapshot: &Snapshot) -> Self {
        Self::new([after, "\n", &pack(&json::write(snapshot))].concat())
    }

    /// The hash of the piece that it follows.
    pub fn after(&self) -> &str {
        self.text.split_once('\n').unwrap_or_default().0
    }

    /// The steps of a chunk, or the snapshot of a checkpoint.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        json::read(&self.plain().ok_or_else(|| Fault::new(Cause::PartNotPacked))?)
    }

    fn plain(&self) -> Option<String> {
        let (_, body) = self.text.split_once('\n')?;
        // Neither is in base64url.
        if body.starts_with(['[', '{']) {
            return Some(body.to_owned());
        }
        let packed = URL_SAFE_NO_PAD.decode(body).ok()?;
        let (size, block) = lz4_flex::block::uncompressed_size(&packed).ok()?;
        let bytes = (size <= LARGEST_PIECE).then(|| lz4_flex::decompress(block, size).ok())??;
        String::from_utf8(bytes).ok()
    }
}

fn pack(plain: &str) -> String {
    URL_SAFE_NO_PAD.encode(lz4_flex::compress_prepend_size(plain.as_bytes()))
}
