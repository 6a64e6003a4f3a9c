//! A table that is rolled with a die: each row weighs as much as there are ways to roll it.

use std::collections::BTreeMap;

use engine::pack::MOST_FAULTS;
use engine::problem::shortened;
use words::{Problem, t};

use super::grid::{self, Row};
use super::{dates, numbers};

const MOST_SIDES: i32 = 1_000;
/// Of several dice that are added.
const MOST_ADDED_SIDES: i32 = 20;
const MOST_ROLLS: i64 = 1_000_000;
pub(super) const USUAL_SIDES: [i32; 7] = [4, 6, 8, 10, 12, 20, 100];

/// The first face and the last. One may be open, as in `18+`.
type Range = [Option<i32>; 2];

pub(super) struct Die {
    name: String,
    /// How many ways there are to roll each result.
    ways: BTreeMap<i32, i64>,
}

impl Die {
    /// The die in a header such as `d20`, `Roll (2d6)`, `1W6+1` or `d%`.
    pub fn named_in(header: &str) -> Option<Self> {
        let header = header.to_lowercase().replace(" + ", "+").replace("d%", "d100");
        header.split([' ', '(', ')', ':', '\n']).take(4).find_map(|word| {
            let (count, rest) = word.split_once(['d', 'w'])?;
            let (sides, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            let count = if count.is_empty() { 1 } else { count.parse().ok()? };
            let bonus = if bonus.is_empty() { 0 } else { bonus.parse::<i8>().ok()? };
            let Self { name, ways } = Self::new(count, sides.parse().ok()?)?;
            let ways = ways.into_iter().map(|(face, ways)| (face + i32::from(bonus), ways));
            Some(Self {
                name: if bonus == 0 { name } else { word.to_owned() },
                ways: ways.collect(),
            })
        })
    }

    fn new(count: u32, sides: i32) -> Option<Self> {
        let rolls = i64::from(sides).checked_pow(count)?;
        let most = if count == 1 { MOST_SIDES } else { MOST_ADDED_SIDES };
        if count == 0 || !(2..=most).contains(&sides) || rolls > MOST_ROLLS {
            return None;
        }
        // A d66 is two d6 that are read as digits.
        let (dice, faces, base) = match (count, sides) {
            (1, 66) => (2, 6, 10),
            (1, 666) => (3, 6, 10),
            _ => (count, sides, 1),
        };
        let mut ways = BTreeMap::from([(0, 1)]);
        for _ in 0..dice {
            for (sum, before) in std::mem::take(&mut ways) {
                (1..=faces).for_each(|face| *ways.entry(sum * base + face).or_default() += before);
            }
        }
        let name = if count == 1 { format!("d{sides}") } else { format!("{count}d{sides}") };
        Some(Self { name, ways })
    }

    /// The die whose results go from `low` to `high`.
    fn spanning(low: i32, high: i32) -> Option<Self> {
        match low {
            2..=4 if high % low == 0 && USUAL_SIDES[..6].contains(&(high / low)) => {
                Self::new(low.unsigned_abs(), high / low)
            }
            _ if (low, high) == (11, 66) || (low, high) == (111, 666) => Self::new(1, high),
            _ => (1..=MOST_SIDES).contains(&high).then(|| Self {
                name: format!("d{high}"),
                ways: (1..=high).map(|face| (face, 1)).collect(),
            }),
        }
    }

    fn ends(&self) -> [i32; 2] {
        [self.ways.keys().next(), self.ways.keys().next_back()].map(|end| end.copied().unwrap_or(1))
    }
}

/// Reads `4`, `01-15`, `18+`, `3 or less` and `1, 3, 5`.
fn ranges(cell: &str) -> Option<Vec<Range>> {
    if let Ok(only) = numbers::whole(cell) {
        return Some(vec![[Some(only); 2]]);
    }
    let text = cell.to_lowercase().replace(['—', '−', '‒', '‑', '~', '〜', '－'], "-");
    let ending = |words: &str| words.split(',').find_map(|word| text.strip_suffix(word));
    let text = match (ending(" or less, or lower"), ending(" or more, or higher")) {
        (Some(end), _) => format!("up to {end}"),
        (_, Some(start)) => format!("from {start}"),
        _ => text.replace(" or ", ","),
    };
    text.split([',', ';']).map(|part| numbers::ends(part.trim())).collect()
}

/// Whether it can only be a die's faces, and no weight.
pub(super) fn is_range(cell: &str) -> bool {
    let has_range =
        |ranges: Vec<Range>| ranges.iter().any(|[from, to]| from.is_some() && from != to);
    cell == "00" || dates::typed(cell).is_some() || ranges(cell).is_some_and(has_range)
}

/// Puts weights in place of the faces at `position`, and says what it assumed.
///
/// # Errors
/// A face that is in two rows or in none, since either is more likely a slip than meant.
pub(super) fn weigh(
    rows: &mut [Row],
    position: usize,
    header: &str,
) -> Result<Vec<String>, Vec<Problem>> {
    let mut notes = Vec::new();
    let mut all = read(rows, position, &mut notes)?;
    let named = Die::named_in(header);
    read_zeros(&mut all, named.as_ref());
    let ends = || all.iter().flatten().flatten();
    let known = || ends().flatten().copied();
    let is_open = ends().any(Option::is_none);
    let die = named.or_else(|| Die::spanning(known().min()?, known().max()?).filter(|_| !is_open));
    let die = die.ok_or_else(|| vec![Problem::new(t!("csv-die-unknown"))])?;

    let (mut lines, mut problems, mut weights) = (BTreeMap::new(), Vec::new(), Vec::new());
    for (row, ranges) in rows.iter().zip(&all) {
        match ranges.iter().map(|range| claim(&die, *range, row.line, &mut lines)).sum() {
            Ok::<i64, _>(weight) => weights.push(weight),
            Err(cause) => problems.push(row.problem(Some(position), cause)),
        }
    }
    let mut missing = die.ways.keys().skip_while(|face| lines.contains_key(*face));
    if let Some(from) = missing.next().filter(|_| problems.is_empty()) {
        let to = missing.take_while(|face| !lines.contains_key(*face)).last().unwrap_or(from);
        let faces = if from == to { from.to_string() } else { format!("{from}–{to}") };
        problems.push(Problem::new(t!("csv-die-gap", faces = faces, die = &die.name)));
    }
    if !problems.is_empty() {
        problems.truncate(MOST_FAULTS);
        return Err(problems);
    }
    rows.iter_mut()
        .zip(weights)
        .for_each(|(row, weight)| row.set_text(position, weight.to_string()));
    notes.insert(0, t!("csv-note-die", die = &die.name));
    Ok(notes)
}

fn read(
    rows: &[Row],
    position: usize,
    notes: &mut Vec<String>,
) -> Result<Vec<Vec<Range>>, Vec<Problem>> {
    let texts: Vec<String> = rows.iter().map(|row| grid::unescape(row.text_at(position))).collect();
    let starts_die = |text: &String| match dates::typed(text) {
        Some(typed) => typed.or_else.is_none() && typed.range[0] == 1,
        None => ranges(text).is_some_and(|ranges| ranges.iter().any(|[from, _]| *from == Some(1))),
    };
    let mut has_one = texts.iter().any(starts_die);
    let (mut all, mut problems) = (Vec::new(), Vec::new());
    for (row, text) in rows.iter().zip(&texts) {
        if let Some(typed) = dates::typed(text) {
            let [from, to] = typed.or_else.filter(|_| has_one).unwrap_or(typed.range);
            has_one |= from == 1;
            notes.push(date_note(row, text, [from, to]));
            all.push(vec![[Some(from), Some(to)]]);
        } else if let Some(ranges) = ranges(text) {
            all.push(ranges);
        } else if problems.len() < MOST_FAULTS {
            problems.push(row.problem(Some(position), t!("csv-not-faces", cell = shortened(text))));
        }
    }
    if problems.is_empty() { Ok(all) } else { Err(problems) }
}

pub(super) fn date_note(row: &Row, cell: &str, [from, to]: [i32; 2]) -> String {
    t!("csv-note-date", line = row.line, cell = shortened(cell), range = format!("{from}–{to}"))
}

/// `00` is the highest face, unless a range starts with it: then the die counts from 0.
fn read_zeros(all: &mut [Vec<Range>], die: Option<&Die>) {
    if die.is_some_and(|die| die.ends()[0] < 1) {
        return;
    }
    let starts_at_zero = all.iter().flatten().any(|range| matches!(range, [Some(0), Some(1..)]));
    let highest = all.iter().flatten().flatten().flatten().copied().max().unwrap_or(0);
    let top = match die {
        Some(die) => die.ends()[1],
        None => [10, 100].into_iter().find(|top| *top > highest).unwrap_or(MOST_SIDES),
    };
    for end in all.iter_mut().flatten().flatten().flatten() {
        *end = match *end {
            _ if starts_at_zero => end.saturating_add(1),
            0 => top,
            end => end,
        };
    }
}

/// Gives the faces of `range` to the row on `line`, and counts the ways to roll them.
fn claim(
    die: &Die,
    range: Range,
    line: usize,
    lines: &mut BTreeMap<i32, usize>,
) -> Result<i64, String> {
    let [lowest, highest] = die.ends();
    let [from, to] = [range[0].unwrap_or(lowest), range[1].unwrap_or(highest)];
    if let Some(face) = [from, to].into_iter().find(|face| !die.ways.contains_key(face)) {
        return Err(t!("csv-die-outside", face = face.to_string(), die = &die.name));
    }
    if from > to {
        return Err(t!("csv-die-backwards"));
    }
    let faces = die.ways.range(from..=to).map(|(face, ways)| match lines.insert(*face, line) {
        Some(other) => Err(t!("csv-die-overlap", face = face.to_string(), line = other)),
        None => Ok(ways),
    });
    faces.sum()
}
