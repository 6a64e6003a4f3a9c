//! Results from a file, or from links among other words.

use engine::json::{self, ValueExt};
use engine::pack::{LONGEST_NAME, MOST_HEROES};
use words::{Problem, t};

use super::{BEST_RATING, FORMAT, LONGEST_NOTE, MOST_CHOICES, Named, PREFIX, Playtest};
use crate::link::{LinkError, envelope};

/// No longer file or pasted text is read, in bytes.
pub const LARGEST_TEXT: usize = 4_000_000;
/// No link is inflated to more bytes.
pub const LARGEST_RESULT: usize = 100_000;
/// In one text.
pub const MOST_LINKS: usize = 1_000;

const MARK: &str = "understudy_result";
/// No count in a result is higher.
const LARGEST_COUNT: u32 = 1_000_000;
/// Of the line that a faulty link is in, in characters.
const LONGEST_QUOTE: usize = 40;
/// The shape of a time, with a 0 for each digit.
const TIME: &str = "0000-00-00T00:00:00.000Z";

/// What one text held.
#[derive(Debug, Default)]
pub struct Reading {
    pub results: Vec<Playtest>,
    /// What was left out, and why.
    pub faults: Vec<String>,
}

/// Whether `text` is meant as a result's file or has a result's link, even if it is cut short.
pub fn is_result(text: &str) -> bool {
    text.contains(MARK) || text.contains(PREFIX)
}

/// Why a text of over [`LARGEST_TEXT`] is not read.
pub fn too_large() -> String {
    t!("playtest-too-large", megabytes = LARGEST_TEXT / 1_000_000)
}

/// Reads a result's file, or every link in a message. One fault loses nothing else.
pub fn read(text: &str) -> Reading {
    let refused = |why| Reading { results: Vec::new(), faults: vec![why] };
    if text.len() > LARGEST_TEXT {
        return refused(too_large());
    }
    // A note may quote a link, and a message may name the mark, though hardly as a field.
    if text.contains(MARK) && (!text.contains(PREFIX) || text.contains(&format!("\"{MARK}\""))) {
        return from_json(text).map_or_else(refused, with_history_checked);
    }
    // Mail breaks and quotes long lines, and chats escape what they would take for formatting.
    let is_in_links = |letter: &char| letter.is_ascii_alphanumeric() || "#/._-".contains(*letter);
    let (mut message, mut lines) = (String::new(), Vec::new());
    for line in text.split(['\n', '\r']) {
        // Every link has this sign at the start of its prefix.
        if line.contains('#') {
            lines.push((message.len(), line));
        }
        message.extend(line.chars().filter(is_in_links));
    }
    match message.matches(PREFIX).count() {
        0 if message.contains(crate::link::PREFIX) => return refused(t!("playtest-shared-link")),
        0 => return refused(t!("playtest-no-result")),
        count if count > MOST_LINKS => {
            return refused(t!("playtest-too-many-links", count = count, most = MOST_LINKS));
        }
        _ => {}
    }
    let mut reading = Reading::default();
    let links = message.match_indices(PREFIX).zip(message.split(PREFIX).skip(1));
    for (index, ((at, _), link)) in links.enumerate() {
        match from_link(link) {
            Ok(result) => reading.results.push(result),
            Err(why) => {
                let before = &lines[..lines.partition_point(|(start, _)| *start <= at)];
                let (number, start) = (index + 1, before.last().map(|(_, line)| start_of(line)));
                let start = start.unwrap_or_default();
                reading.faults.push(t!(
                    "playtest-in-link",
                    number = number,
                    start = start,
                    why = why
                ));
            }
        }
    }
    reading
}

/// In a chat, that has the time and the sender.
fn start_of(line: &str) -> String {
    let mut letters = line.chars();
    let start: String = letters.by_ref().take(LONGEST_QUOTE).collect();
    plain(&start).trim().to_owned() + letters.next().map_or("", |_| "…")
}

/// Without what could steer a terminal, or turn round the text that follows it.
fn plain(text: &str) -> String {
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, " ")
}

fn from_link(link: &str) -> Result<Playtest, String> {
    let bytes = envelope::unwrap(link).and_then(|envelope| envelope.inflate(LARGEST_RESULT));
    let text = bytes.and_then(|bytes| String::from_utf8(bytes).map_err(|_| LinkError::Changed));
    let text = text.map_err(|error| match error {
        LinkError::TooLarge => t!("playtest-link-too-large", kilobytes = LARGEST_RESULT / 1_000),
        error => error.to_string(),
    })?;
    Ok(Playtest { history: String::new(), ..from_json(&text)? })
}

fn with_history_checked(mut result: Playtest) -> Reading {
    let mut faults = Vec::new();
    if !result.history.is_empty()
        && let Err(why) = result.played_through()
    {
        result.history.clear();
        faults.push(t!("playtest-without-history", why = why));
    }
    Reading { results: vec![result], faults }
}

/// A result whose history, if it has one, is yet to be checked.
pub(super) fn from_json(text: &str) -> Result<Playtest, String> {
    let explain = |fault| Problem::from(fault).to_string();
    let tree = json::parse(text).map_err(explain)?;
    if tree.is_newer_than(FORMAT) {
        return Err(LinkError::Newer.to_string());
    }
    let mut result: Playtest = tree.read().map_err(explain)?;
    result.check().map_err(|problem| problem.to_string())?;
    result.make_plain();
    Ok(result)
}

impl Playtest {
    fn check(&self) -> Result<(), Problem> {
        let fault = |place: &str, cause| Err(Problem::new(cause).at(place));
        let is_digit = |byte: u8| byte.is_ascii_digit();
        for (place, hash) in [(stringify!(game), &self.game), (stringify!(version), &self.version)]
        {
            let is_hex = |byte: u8| is_digit(byte) || (b'a'..=b'f').contains(&byte);
            if hash.len() != 16 || !hash.bytes().all(is_hex) {
                return fault(place, t!("playtest-not-a-hash"));
            }
        }
        let fits =
            |(own, shape): (u8, u8)| if shape == b'0' { is_digit(own) } else { own == shape };
        if self.sent.len() != TIME.len() || !self.sent.bytes().zip(TIME.bytes()).all(fits) {
            return fault(stringify!(sent), t!("playtest-not-a-time"));
        }
        let most_overrules = self.overrules.counts().into_iter().max();
        for (place, count, least, most) in [
            (stringify!(format), Some(self.format.max(0) as u32), FORMAT as u32, FORMAT as u32),
            (stringify!(rating), self.rating, 1, BEST_RATING),
            (stringify!(rounds), Some(self.rounds), 0, LARGEST_COUNT),
            (stringify!(minutes), self.minutes, 1, LARGEST_COUNT),
            (stringify!(breaks), Some(self.breaks), 0, LARGEST_COUNT),
            (stringify!(restarts), Some(self.restarts), 0, LARGEST_COUNT),
            (stringify!(overrules), most_overrules, 0, LARGEST_COUNT),
        ] {
            if count.is_some_and(|count| !(least..=most).contains(&count)) {
                return fault(place, t!("playtest-out-of-range", least = least, most = most));
            }
        }
        for (place, length, most) in [
            (stringify!(party), self.party.len(), MOST_HEROES),
            (stringify!(choices), self.choices.len(), MOST_CHOICES),
            (stringify!(note), self.note.chars().count(), LONGEST_NOTE),
        ] {
            if length > most {
                return fault(place, t!("playtest-too-long", length = length, most = most));
            }
        }
        let chosen = self.choices.iter().flat_map(|choice| [&choice.passage, &choice.option]);
        let parts = [(stringify!(pack), &self.pack), (stringify!(scene), &self.scene)].into_iter();
        let parts = parts
            .chain(self.difficulty.iter().map(|part| (stringify!(difficulty), part)))
            .chain(self.party.iter().map(|part| (stringify!(party), part)))
            .chain(chosen.map(|part| (stringify!(choices), part)));
        for (place, Named { id, name }) in parts {
            let length = id.chars().count().max(name.chars().count());
            if length > LONGEST_NAME {
                return fault(place, t!("playtest-too-long", length = length, most = LONGEST_NAME));
            }
        }
        Ok(())
    }

    fn make_plain(&mut self) {
        self.note = self.note.trim().lines().map(plain).collect::<Vec<_>>().join("\n");
        let chosen = self.choices.iter_mut().flat_map(|own| [&mut own.passage, &mut own.option]);
        let parts = [&mut self.pack, &mut self.scene].into_iter().chain(&mut self.difficulty);
        for part in parts.chain(&mut self.party).chain(chosen) {
            (part.id, part.name) = (plain(&part.id), plain(&part.name));
        }
    }
}
