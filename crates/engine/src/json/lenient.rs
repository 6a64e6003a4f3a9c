//! JSON as people save it, and its faults in words. Clean JSON never comes here.

use super::{DEEPEST, Json, strict};
use crate::Problem;
use crate::problem::shortened;

pub(super) fn parse(text: &str) -> Result<Json, Problem> {
    let text = text.trim_start_matches('\u{feff}');
    let plain = plain(text);
    if plain.trim().is_empty() {
        return Err(Problem::new("the file is empty"));
    }
    strict(&plain).map_err(|error| explain(&error, text, &plain))
}

pub(crate) fn too_deep() -> Problem {
    Problem::new(format!("lists and objects may be nested at most {DEEPEST} deep"))
}

/// `text` with spaces for its comments and trailing commas. Every other byte stays where it was.
pub(super) fn plain(text: &str) -> String {
    let source = text.as_bytes();
    let mut bytes = source.to_vec();
    let (mut at, mut last, mut comma) = (0, b'[', None);
    while at < source.len() {
        let rest = &source[at..];
        let blank = match rest {
            [b'/', b'/', ..] => {
                rest.iter().position(|it| b"\r\n".contains(it)).unwrap_or(rest.len())
            }
            [b'/', b'*', inside @ ..] => match inside.windows(2).position(|it| it == b"*/") {
                Some(length) => length + 4,
                None => break,
            },
            // Web pages indent with no-break spaces.
            [0xc2, 0xa0, ..] => 2,
            [b' ' | b'\t' | b'\r' | b'\n', ..] => 1,
            _ => 0,
        };
        for index in at..at + blank {
            let is_lone_return = source[index] == b'\r' && source.get(index + 1) != Some(&b'\n');
            bytes[index] = if source[index] == b'\n' || is_lone_return { b'\n' } else { b' ' };
        }
        at += blank;
        if blank == 0 {
            if let (b']' | b'}', Some(comma)) = (rest[0], comma) {
                bytes[comma] = b' ';
            }
            comma = (rest[0] == b',' && !b"[{,:".contains(&last)).then_some(at);
            last = rest[0];
            at += if last == b'"' { quoted_length(rest) } else { 1 };
        }
    }
    // Only whole characters were replaced.
    String::from_utf8(bytes).unwrap_or_default()
}

/// The length of the text in quotes that `bytes` start with.
pub(super) fn quoted_length(bytes: &[u8]) -> usize {
    let mut at = 1;
    while bytes.get(at).is_some_and(|byte| *byte != b'"') {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

fn explain(error: &serde_json::Error, text: &str, plain: &str) -> Problem {
    let mut lines = plain.split('\n');
    let start: usize =
        lines.by_ref().take(error.line().saturating_sub(1)).map(|it| it.len() + 1).sum();
    let line = text.get(start..start + lines.next().map_or(0, str::len)).unwrap_or_default();
    // serde_json counts bytes, and an editor counts characters.
    let before = line.char_indices().take_while(|(at, _)| *at < error.column());
    let (column, at) = before.fold((0, 0), |(count, _), (at, _)| (count + 1, at));
    let found = line[at..].trim_end();
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default();
    let problem = if error.is_eof() {
        Problem::new("the text ends too soon")
    } else if message.starts_with("recursion") {
        too_deep()
    } else {
        let cause = match found.chars().next() {
            Some('\'' | '‘' | '’' | '“' | '”' | '„') => {
                "text goes in straight double quotes"
            }
            _ if found.starts_with("/*") => "this comment is never closed",
            _ => message,
        };
        Problem::new(format!("not valid JSON at \"{}\": {cause}", shortened(found)))
    };
    problem.on_line(error.line(), Some(column.max(1)))
}
