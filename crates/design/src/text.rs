//! The text of a file, whichever way it was encoded.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use words::t;

/// How many bytes are searched for the zeros that ASCII has in UTF-16.
const SAMPLE: usize = 1024;

/// A Western domain as the detector's hint. A few accents cannot tell the Latin code pages apart,
/// and this makes Windows-1252 the choice among them.
const WESTERN: &[u8] = b"fr";

/// Decodes UTF-8, UTF-16 or a legacy code page. A byte-order mark settles which, and is dropped.
/// So is the code fence that a chat or a wiki puts around a whole file.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding(bytes).decode(bytes);
    unfenced(&text).unwrap_or(&text).to_owned()
}

/// A note that the encoding is a guess, if it is. A word or two can fit several code pages.
pub fn doubt(bytes: &[u8]) -> Option<String> {
    let (_, used, _) = encoding(bytes).decode(bytes);
    let is_unicode = [UTF_8, UTF_16BE, UTF_16LE].contains(&used);
    (!is_unicode).then(|| t!("csv-note-encoding", encoding = used.name()))
}

/// It keeps the first line's end, so that faults keep their lines.
fn unfenced(text: &str) -> Option<&str> {
    let inside = text.strip_prefix("```")?.trim_end().strip_suffix("```")?;
    inside.get(inside.find(['\r', '\n'])?..)
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    utf_16(bytes).unwrap_or_else(|| detect(bytes))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN), false)
}

/// The detector does not know UTF-16, which some programs write without a mark.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |from| sample.iter().skip(from).step_by(2).filter(|byte| **byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    ((even + odd) * 8 > sample.len()).then_some(if even > odd { UTF_16BE } else { UTF_16LE })
}
