//! A whole game in parts, each small enough for any broker.

use crate::Lineage;
use crate::limits::LARGEST_GAME;
use crate::message::{Part, Want};

/// A larger part would hold up the taps and heartbeats behind it on a slow network.
const PART_BYTES: usize = 32_000;

/// A game as the leader had it at one moment.
pub(crate) struct Parcel {
    pub id: u32,
    pub lineage: Lineage,
    has_pack: bool,
    /// None if it is too large to send.
    parts: Option<Vec<String>>,
}

impl Parcel {
    pub fn new(id: u32, lineage: Lineage, has_pack: bool, text: &str) -> Self {
        Self { id, lineage, has_pack, parts: (text.len() <= LARGEST_GAME).then(|| split(text)) }
    }

    /// The part that a device needs next.
    pub fn part_for(&self, want: Want) -> Option<Part> {
        let (parts, index) =
            (self.parts.as_ref()?, if want.parcel == self.id { want.parts } else { 0 });
        let text = parts.get(index as usize)?.clone();
        Some(Part {
            parcel: self.id,
            index,
            count: parts.len() as u32,
            has_pack: self.has_pack,
            lineage: self.lineage.clone(),
            text,
        })
    }
}

fn split(mut text: &str) -> Vec<String> {
    let mut parts = Vec::new();
    while let Some(end) = (1..=text.len().min(PART_BYTES)).rfind(|end| text.is_char_boundary(*end))
    {
        parts.push(text[..end].to_owned());
        text = &text[end..];
    }
    parts
}

/// As much of a parcel as has arrived.
#[derive(Default)]
pub(crate) struct Download {
    pub parcel: u32,
    pub parts: u32,
    count: u32,
    text: String,
}

impl Download {
    /// Takes `part` if it is the next, or the first of another parcel.
    pub fn take(&mut self, part: &Part) -> bool {
        if part.parcel != self.parcel && part.index == 0 {
            *self = Self { parcel: part.parcel, count: part.count, ..Self::default() };
        }
        let is_next = (part.parcel, part.index) == (self.parcel, self.parts)
            && self.text.len() + part.text.len() <= LARGEST_GAME;
        if is_next {
            self.text += &part.text;
            self.parts += 1;
        }
        is_next
    }

    /// The game's text, once it is all there.
    pub fn finish(&mut self) -> Option<String> {
        (self.parts >= self.count).then(|| std::mem::take(self).text)
    }

    pub fn percent(&self) -> u32 {
        (100 * u64::from(self.parts) / u64::from(self.count.max(1))) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_split_between_characters_and_comes_together_again() {
        let text = "語".repeat(PART_BYTES);
        let (parcel, mut download) =
            (Parcel::new(1, Lineage::default(), true, &text), Download::default());
        let parts = [0, 1, 2, 3]
            .map(|parts| parcel.part_for(Want { parcel: 1, parts, needs_whole: false }).unwrap());
        assert!(!download.take(&parts[1]));
        assert!(parts.iter().all(|part| download.take(part) && !download.take(part)));
        assert_eq!(download.finish(), Some(text));
    }

    #[test]
    fn a_game_past_the_limit_is_not_sent() {
        let parts = |length| {
            Parcel::new(1, Lineage::default(), true, &"a".repeat(length)).part_for(Want::default())
        };
        assert!(parts(LARGEST_GAME).is_some() && parts(LARGEST_GAME + 1).is_none());
    }
}
