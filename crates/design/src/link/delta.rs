//! A text as its differences from a base, which may be longer than deflate can look back.
//!
//! It is a run of: a count, that many new bytes, a length and a place to copy from the base.

use super::error::LinkError;

/// Deflate does better with anything shorter.
const SHORTEST_COPY: usize = 16;
const BUCKETS: usize = 1 << 16;
/// Only so many places that may match are tried, so that a repetitive base stays quick.
const MOST_TRIED: usize = 128;

fn bucket(bytes: &[u8]) -> usize {
    let mix = |sum: u32, byte: &u8| sum.wrapping_mul(31).wrapping_add((*byte).into());
    bytes.iter().fold(0, mix) as usize % BUCKETS
}

pub(super) fn between(base: &[u8], text: &[u8]) -> Vec<u8> {
    let mut places = vec![Vec::new(); BUCKETS];
    for (place, window) in base.windows(SHORTEST_COPY).enumerate() {
        places[bucket(window)].push(place);
    }
    let (mut delta, mut written, mut at) = (Vec::new(), 0, 0);
    while let Some(window) = text.get(at..at + SHORTEST_COPY) {
        let shared = |place: &usize| {
            (base[*place..].iter().zip(&text[at..]).take_while(|(a, b)| a == b).count(), *place)
        };
        match places[bucket(window)].iter().take(MOST_TRIED).map(shared).max() {
            Some((length, place)) if length >= SHORTEST_COPY => {
                put(&mut delta, &text[written..at], length, place);
                at += length;
                written = at;
            }
            _ => at += 1,
        }
    }
    put(&mut delta, &text[written..], 0, 0);
    delta
}

pub(super) fn apply(base: &[u8], mut delta: &[u8], limit: usize) -> Result<Vec<u8>, LinkError> {
    let mut text = Vec::new();
    while !delta.is_empty() {
        let (new, copied) = take(base, &mut delta).ok_or(LinkError::Changed)?;
        if text.len() + new.len() + copied.len() > limit {
            return Err(LinkError::TooLarge);
        }
        text.extend_from_slice(new);
        text.extend_from_slice(copied);
    }
    Ok(text)
}

fn put(delta: &mut Vec<u8>, new: &[u8], length: usize, place: usize) {
    put_number(delta, new.len());
    delta.extend_from_slice(new);
    put_number(delta, length);
    put_number(delta, place);
}

fn take<'a, 'b>(base: &'a [u8], delta: &mut &'b [u8]) -> Option<(&'b [u8], &'a [u8])> {
    let count = take_number(delta)?;
    let new = delta.split_off(..count)?;
    let (length, place) = (take_number(delta)?, take_number(delta)?);
    Some((new, base.get(place..)?.get(..length)?))
}

/// LEB128.
fn put_number(delta: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        delta.push(number as u8 | 0x80);
        number >>= 7;
    }
    delta.push(number as u8);
}

fn take_number(delta: &mut &[u8]) -> Option<usize> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = *delta.split_off_first()?;
        number |= usize::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
