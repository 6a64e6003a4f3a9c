//! Bytes as `#/open/VERSION.LENGTH.BASE.DATA.CHECKSUM`.

use std::hash::Hasher;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::error::LinkError;

/// How the fragment of every link starts.
pub const PREFIX: &str = "#/open/";

/// No link of more characters is read.
pub const LONGEST_READ: usize = 4_000_000;

/// The format that is written. It rises with that of saves, since a link can hold a step.
const VERSION: usize = 2;
const NO_BASE: &str = "0";
/// iMessage and Signal break a link that has more than 301 characters in a row without a `-`, `+`
/// or `*`. This leaves room for the checksum.
const LONGEST_RUN: usize = 250;

/// A link that arrived as it was sent.
pub(crate) struct Envelope {
    pub base: Option<String>,
    deflated: Vec<u8>,
}

pub(crate) fn hash(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

pub(super) fn seal(bytes: &[u8], base: Option<&str>) -> String {
    [PREFIX, &wrap(bytes, base)].concat()
}

/// All that follows the prefix. The checksum is last, because messengers leave a final `-` or `_`
/// out of a link.
pub(crate) fn wrap(bytes: &[u8], base: Option<&str>) -> String {
    let base = base.map_or(NO_BASE.to_owned(), hash);
    let data = add_dashes(&URL_SAFE_NO_PAD.encode(compress_to_vec(bytes, 9)));
    let sealed = [&base, ".", &data].concat();
    let rest = [&sealed, ".", &hash(&sealed)].concat();
    format!("{VERSION}.{}.{rest}", rest.len())
}

pub(super) fn open(message: &str) -> Result<Envelope, LinkError> {
    if message.len() > LONGEST_READ {
        return Err(LinkError::TooLarge);
    }
    // Mail breaks long lines.
    let message: String = message.chars().filter(char::is_ascii_graphic).collect();
    unwrap(message.split_once(PREFIX).ok_or(LinkError::NotALink)?.1)
}

/// Opens what [`wrap`] made, at the start of `link`.
pub(crate) fn unwrap(link: &str) -> Result<Envelope, LinkError> {
    let (version, link) = number(link)?;
    if !(1..=VERSION).contains(&version) {
        return Err(if version > VERSION { LinkError::Newer } else { LinkError::Changed });
    }
    let (length, link) = number(link)?;
    let link = link.get(..length).ok_or(LinkError::Cut)?;
    let whole = link.rsplit_once('.').filter(|(sealed, sum)| hash(sealed) == *sum);
    let (base, data) =
        whole.and_then(|(sealed, _)| sealed.split_once('.')).ok_or(LinkError::Changed)?;
    let data = if version == 1 { data.to_owned() } else { remove_dashes(data) };
    let deflated = URL_SAFE_NO_PAD.decode(data).map_err(|_| LinkError::Changed)?;
    Ok(Envelope { base: (base != NO_BASE).then(|| base.to_owned()), deflated })
}

/// Starts each [`LONGEST_RUN`] characters with a dash. Of the three signs, only that one is left
/// alone by chats that format text and by hosts that encode addresses.
fn add_dashes(data: &str) -> String {
    let dash = |at: usize| at.is_multiple_of(LONGEST_RUN).then_some('-');
    data.chars().enumerate().flat_map(|(at, letter)| dash(at).into_iter().chain([letter])).collect()
}

fn remove_dashes(data: &str) -> String {
    let letters = data.chars().enumerate().filter(|(at, _)| !at.is_multiple_of(LONGEST_RUN + 1));
    letters.map(|(_, letter)| letter).collect()
}

fn number(link: &str) -> Result<(usize, &str), LinkError> {
    let (number, rest) = link.split_once('.').ok_or(LinkError::Cut)?;
    Ok((number.parse().map_err(|_| LinkError::Changed)?, rest))
}

impl Envelope {
    pub fn inflate(&self, limit: usize) -> Result<Vec<u8>, LinkError> {
        decompress_to_vec_with_limit(&self.deflated, limit).map_err(|error| {
            let is_large = error.status == TINFLStatus::HasMoreOutput;
            if is_large { LinkError::TooLarge } else { LinkError::Changed }
        })
    }
}
