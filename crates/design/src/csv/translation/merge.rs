//! Gives each row of a sheet to its text, and says what that changes.

use std::collections::{BTreeMap, HashMap};

use engine::Rules;
use engine::json::{self, Path, ValueExt};
use engine::pack::FORMAT;
use engine::pack::translation::{PackText, texts};
use engine::problem::shortened;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;
use words::{Problem, t};

use super::lines::Line;
use super::table::Table;
use crate::csv::notes::listed;
use crate::csv::{Changes, Imported};
use crate::translations::{State, entry, misplaced};

/// How a row was found to be for a text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Match {
    /// By its key and its original.
    Exact,
    /// By its original alone, since the text has been moved or its owner renamed.
    Moved,
    /// By its key, with no original to compare.
    Unchecked,
    /// By its key, though the text has been reworded since.
    Stale,
}

/// By the position of the text.
type Matches<'a> = BTreeMap<usize, (&'a Line, Match)>;

pub(super) fn merge(pack: &Value, table: &Table, lines: &[Line]) -> Result<Imported, Vec<Problem>> {
    let (texts, old) = (texts(pack), &pack["translations"][&table.tag]);
    let (matches, unknown) = assign(&texts, lines);
    if !unknown.is_empty() && matches.values().all(|(_, how)| *how == Match::Stale) {
        let cause = t!("translation-other-pack", key = shortened(&unknown[0].key));
        return Err(vec![Problem::new(cause).on_line(unknown[0].number, Some(table.key + 1))]);
    }
    let (mut written, mut changes) = (json::object([]), Changes::default());
    let mut notes = Notes { unknown: unknown.into_iter().map(label).collect(), ..Notes::default() };
    for (index, (line, how)) in &matches {
        let (PackText { key, original, .. }, new) = (&texts[*index], &line.translation);
        let (state, was) = (State::of(&old[key], original), old[key]["text"].as_text());
        let is_same = was.nfc().eq(new.nfc());
        match (how, state) {
            (_, State::Done) | (Match::Stale | Match::Unchecked, _) if is_same => continue,
            (Match::Stale, State::Done) => {
                notes.outdone.push(label(line));
                continue;
            }
            (Match::Stale, _) => notes.stale.push(label(line)),
            (Match::Moved, _) => notes.moved.push(label(line)),
            (Match::Unchecked, _) => notes.unchecked.push(label(line)),
            (Match::Exact, _) => {}
        }
        let from = if *how == Match::Stale { &line.original } else { original };
        notes.look_at(line, from);
        written.set(key, entry(new, from));
        let (list, before) = match state {
            State::Missing => (&mut changes.added, original.as_str()),
            _ => (&mut changes.changed, was),
        };
        list.push(t!("translation-pair", before = shortened(before), after = shortened(new)));
    }
    check(&written, |key| {
        let (_, (line, _)) = matches.iter().find(|(index, _)| texts[**index].key == key)?;
        Some((line.number, table.translation + 1))
    })?;

    let summary = match (changes.added.len(), changes.changed.len()) {
        (0, 0) if lines.is_empty() => t!("translation-note-empty"),
        (0, 0) => t!("csv-note-unchanged"),
        (added, changed) => t!("translation-note-summary", added = added, changed = changed),
    };
    let language =
        (!table.names_language).then(|| t!("translation-note-language", tag = &table.tag));
    let notes = [summary].into_iter().chain(language).chain(notes.lines()).collect();
    let list = old.as_fields().clone().into_iter().chain(written.as_fields().clone()).collect();
    Ok(Imported { list, is_changed: !written.as_fields().is_empty(), notes, changes })
}

/// Also gives the rows that are for no text.
fn assign<'a>(texts: &[PackText], lines: &'a [Line]) -> (Matches<'a>, Vec<&'a Line>) {
    let by_key: HashMap<String, usize> =
        texts.iter().enumerate().map(|(index, text)| (text.key.clone(), index)).collect();
    let originals: Vec<String> = texts.iter().map(|text| comparable(&text.original)).collect();
    let (mut matches, mut left) = (Matches::new(), Vec::new());
    for line in lines {
        match by_key.get(&line.key) {
            Some(&at) if line.original.is_empty() => {
                matches.insert(at, (line, Match::Unchecked));
            }
            Some(&at) if originals[at] == comparable(&line.original) => {
                matches.insert(at, (line, Match::Exact));
            }
            _ => left.push(line),
        }
    }
    let mut by_words: HashMap<&str, Vec<usize>> = HashMap::new();
    for at in (0..texts.len()).filter(|at| !matches.contains_key(at)) {
        by_words.entry(&originals[at]).or_default().push(at);
    }
    left.retain(|line| {
        let alike = by_words.get(&*comparable(&line.original)).into_iter().flatten().copied();
        let mut free =
            alike.filter(|at| !matches.contains_key(at) && may_have_moved(line, &texts[*at]));
        let only = free.next().filter(|_| free.next().is_none());
        only.map(|at| matches.insert(at, (line, Match::Moved))).is_none()
    });
    left.retain(|line| {
        let at = by_key.get(&line.key).filter(|at| !matches.contains_key(at));
        at.map(|at| matches.insert(*at, (line, Match::Stale))).is_none()
    });
    (matches, left)
}

/// Whether their keys differ in one id or one position, or else only in case.
fn may_have_moved(line: &Line, text: &PackText) -> bool {
    let [theirs, ours] = [&line.key, &text.key].map(|key| key.split('.'));
    theirs.clone().count() == ours.clone().count()
        && theirs.zip(ours).filter(|(one, other)| !one.eq_ignore_ascii_case(other)).count() <= 1
}

/// Without what a spreadsheet may change unasked: spaces, line ends, curly quotes and accents' codes.
fn comparable(text: &str) -> String {
    let text = text.nfkc().collect::<String>().replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Holds `entries` to the engine's limits, in a pack that has nothing else.
fn check(
    entries: &Value,
    cell_of: impl Fn(&str) -> Option<(usize, usize)>,
) -> Result<(), Vec<Problem>> {
    let pack =
        json!({ "format": FORMAT, "id": "a", "name": "A", "translations": { "xx": entries } });
    let Err(faults) = Rules::check(&pack) else { return Ok(()) };
    let placed = |problem: Problem| match cell_of(Path::parse(&problem.place).name(2)) {
        Some((line, column)) => Problem::new(problem.cause).on_line(line, Some(column)),
        None => problem,
    };
    Err(words::problems(faults).into_iter().map(placed).collect())
}

fn label(line: &Line) -> String {
    match &*line.key {
        "" => t!("csv-line", line = line.number),
        key => t!("translation-row", key = shortened(key), line = line.number),
    }
}

/// The rows of which there is something to say.
#[derive(Default)]
struct Notes {
    unknown: Vec<String>,
    outdone: Vec<String>,
    stale: Vec<String>,
    moved: Vec<String>,
    unchecked: Vec<String>,
    misplaced: Vec<String>,
    doubtful: Vec<String>,
}

impl Notes {
    fn look_at(&mut self, line: &Line, original: &str) {
        if !misplaced(original, &line.translation).is_empty() {
            self.misplaced.push(label(line));
        }
        // As in "Stra?nik", which was saved in an encoding that lacks its letter.
        if line.translation.split('?').skip(1).any(|rest| rest.starts_with(char::is_lowercase)) {
            self.doubtful.push(label(line));
        }
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        let some = |rows: &[String]| (!rows.is_empty()).then(|| listed(rows));
        let notes = [
            some(&self.unknown).map(|rows| t!("translation-note-unknown", rows = rows)),
            some(&self.outdone).map(|rows| t!("translation-note-outdone", rows = rows)),
            some(&self.stale).map(|rows| t!("translation-note-stale", rows = rows)),
            some(&self.moved).map(|rows| t!("translation-note-moved", rows = rows)),
            some(&self.unchecked).map(|rows| t!("translation-note-unchecked", rows = rows)),
            some(&self.misplaced).map(|rows| t!("translation-note-misplaced", rows = rows)),
            some(&self.doubtful).map(|rows| t!("translation-note-doubtful", rows = rows)),
        ];
        notes.into_iter().flatten()
    }
}
