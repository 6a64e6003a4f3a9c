//! Putting a game together from its pieces. Every hash is checked, but old steps stay packed.

use std::sync::Arc;

use super::chain::Chain;
use super::head::{Head, checkpoint_key, chunk_key, pack_key};
use super::pieces::{Piece, STEPS_PER_CHUNK};
use super::{SavedGame, Store};
use crate::game::Snapshot;
use crate::problem::{Cause, SavePart};
use crate::session::{Archive, Earlier, Step};
use crate::{Fault, Rules, Session};

/// Far above any real game, and low enough to count its steps in 32 bits.
const MOST_CHUNKS: usize = 10_000_000;

/// The game of `head`. `damage` learns of any fault that another piece made up for.
pub(super) fn assemble(
    stores: &[&dyn Store],
    id: &str,
    head: Head,
    damage: &mut Option<Fault>,
) -> Result<SavedGame, Fault> {
    let mut reader = PieceReader { stores, damage };
    let pack = reader.piece(&pack_key(&head.pack), &head.pack, SavePart::Pack)?;
    let rules =
        Rules::read(&pack.text).map_err(|mut faults| faults.swap_remove(0).in_field("pack"))?;
    if head.chunks > MOST_CHUNKS {
        return Err(Fault::new(Cause::GameTooLong).in_field("chunks"));
    }
    let (mut chain, gap) = reader.chain(id, &head);
    let (rules, seed) = (Arc::new(rules), head.seed());
    let resumed = (!head.checkpoint.is_empty()).then(|| {
        let key = checkpoint_key(id, &head.checkpoint);
        let checkpoint = reader.piece(&key, &head.checkpoint, SavePart::Checkpoint)?;
        resume(Arc::clone(&rules), &head, &mut chain, checkpoint, gap.clone())
    });
    let session = match (resumed, gap) {
        (Some(Ok(session)), _) => session,
        (_, Some(gap)) => return Err(gap),
        // A checkpoint only spares work, so the steps alone will do.
        (failed, None) => {
            let session = Session::restore(rules, seed, unpack(&chain.chunks, 0)?, head.done)?;
            *damage = damage.take().or(failed.and_then(Result::err));
            session
        }
    };
    Ok(SavedGame { session, id: id.to_owned(), head, chain, stores_are_whole: false })
}

struct PieceReader<'a> {
    stores: &'a [&'a dyn Store],
    damage: &'a mut Option<Fault>,
}

impl PieceReader<'_> {
    /// From the first store that has it whole.
    fn piece(&mut self, key: &str, hash: &str, part: SavePart) -> Result<Piece, Fault> {
        let mut damaged = None;
        for piece in self.stores.iter().filter_map(|store| store.get(key)).map(Piece::new) {
            if piece.hash == hash {
                *self.damage = self.damage.take().or(damaged);
                return Ok(piece);
            }
            damaged = Some(Fault::new(Cause::PartChanged).in_part(part));
        }
        Err(damaged.unwrap_or_else(|| Fault::new(Cause::PartMissing).in_part(part)))
    }

    /// The chunks back from the last, and what stopped them short of the first.
    fn chain(&mut self, id: &str, head: &Head) -> (Chain, Option<Fault>) {
        let mut chain = Chain { lost: head.chunks, root: head.last.clone(), ..Chain::default() };
        let mut gap = None;
        while let Some(index) = chain.lost.checked_sub(1).filter(|_| gap.is_none()) {
            match self.piece(&chunk_key(id, index, &chain.root), &chain.root, chunk_part(index)) {
                Ok(chunk) => {
                    (chain.lost, chain.root) = (index, chunk.after().to_owned());
                    chain.chunks.push(chunk);
                }
                Err(fault) => gap = Some(fault),
            }
        }
        chain.chunks.reverse();
        (chain, gap)
    }
}

/// The session from `checkpoint` on, which `chain` then keeps.
fn resume(
    rules: Arc<Rules>,
    head: &Head,
    chain: &mut Chain,
    checkpoint: Piece,
    gap: Option<Fault>,
) -> Result<Session, Fault> {
    let in_checkpoint = |cause| Fault::new(cause).in_part(SavePart::Checkpoint);
    let follows = |count: &usize| chain.hash_at(*count) == checkpoint.after();
    let count = (chain.lost.max(1)..chain.count()).rfind(follows);
    let count = count.ok_or_else(|| in_checkpoint(Cause::StrayCheckpoint))?;
    let snapshot: Snapshot =
        checkpoint.read().map_err(|fault| fault.in_part(SavePart::Checkpoint))?;
    let game = snapshot.checked(&rules).ok_or_else(|| in_checkpoint(Cause::ImpossiblePosition))?;
    let (before, after) = chain.chunks.split_at(count - chain.lost);
    let earlier =
        gap.map_or_else(|| Earlier::packed(Arc::new(PackedChunks(before.to_vec()))), Earlier::lost);
    let (first, steps) = (count * STEPS_PER_CHUNK, unpack(after, count)?);
    let session = Session::resume(rules, head.seed(), (first, earlier, game), steps, head.done)?;
    chain.checkpoint = Some((first, checkpoint));
    Ok(session)
}

/// The chunks before a checkpoint.
#[derive(Debug)]
struct PackedChunks(Vec<Piece>);

impl Archive for PackedChunks {
    fn unpack(&self) -> Result<Vec<Step>, Fault> {
        let steps = unpack(&self.0, 0)?;
        let is_full = steps.len() == self.0.len() * STEPS_PER_CHUNK;
        if is_full { Ok(steps) } else { Err(wrong_length(steps.len() / STEPS_PER_CHUNK)) }
    }
}

/// The steps of `chunks`, which follow `before` others.
fn unpack(chunks: &[Piece], before: usize) -> Result<Vec<Step>, Fault> {
    let mut steps = Vec::new();
    for (count, chunk) in chunks.iter().enumerate() {
        let index = before + count;
        let more: Vec<Step> = chunk.read().map_err(|fault| fault.in_part(chunk_part(index)))?;
        if steps.len() != count * STEPS_PER_CHUNK || !(1..=STEPS_PER_CHUNK).contains(&more.len()) {
            return Err(wrong_length(index));
        }
        steps.extend(more);
    }
    Ok(steps)
}

fn wrong_length(index: usize) -> Fault {
    Fault::new(Cause::PartLength).in_part(chunk_part(index))
}

fn chunk_part(index: usize) -> SavePart {
    SavePart::Steps { first: (index * STEPS_PER_CHUNK + 1) as u32 }
}
