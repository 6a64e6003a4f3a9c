//! The text of a file, whichever way it was encoded.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How many bytes are searched for the zeros that ASCII has in UTF-16.
const SAMPLE: usize = 1024;

/// UTF-16 by its byte-order mark or its zero bytes, else UTF-8, else Windows-1252. The mark is
/// dropped. `decode` in `public/js/files.js` does the same.
pub fn decode(bytes: &[u8]) -> String {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |from| sample.iter().skip(from).step_by(2).filter(|byte| **byte == 0).count();
    let encoding = if (zeros(0) + zeros(1)) * 8 > sample.len() {
        if zeros(0) > zeros(1) { UTF_16BE } else { UTF_16LE }
    } else if str::from_utf8(bytes).is_ok() {
        encoding_rs::UTF_8
    } else {
        WINDOWS_1252
    };
    // A mark overrules the guess.
    encoding.decode(bytes).0.into_owned()
}
