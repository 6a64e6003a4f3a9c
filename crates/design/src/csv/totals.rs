//! Rows that sum or average the others. Each would pass for a card, a row or an enemy.

use std::collections::BTreeSet;

use engine::json::{Path, ValueExt};
use engine::pack::MOST_FAULTS;
use engine::problem::shortened;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use words::{Problem, t};

use super::columns::CellType;
use super::grid::{self, Row};
use super::header::File;
use super::names::{folded, plain};

/// As spreadsheets and their users write them, in several languages.
const SUMS: &str = "total totals totaal totale totales totaux totalt subtotal subtotals soustotal \
    grandtotal sum sums summe gesamt gesamtsumme gesamtergebnis zwischensumme insgesamt somme \
    somma soma suma summa razem toplam итог итого всего сумма 合計 合计 総計 总计 합계 σ ∑";
const AVERAGES: &str = "average averages avg mean durchschnitt mittelwert moyenne promedio média \
    gemiddelde średnia среднее 平均 평균 ø";
/// These are also likely names.
const OTHERS: &str = "min max minimum maximum median count all overall media som tot result";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Sum,
    Average,
    /// "Max", or "Total" among other words.
    Doubtful,
}

impl Label {
    fn of(text: &str) -> Option<Self> {
        let is_in = |list: &str, word: &str| list.split(' ').any(|label| label == word);
        let bare = |word: &str| plain(word).nfc().collect::<String>();
        let whole = bare(text);
        let is_label = |word: &str| is_in(SUMS, &bare(word)) || is_in(AVERAGES, &bare(word));
        if is_in(SUMS, &whole) {
            Some(Label::Sum)
        } else if is_in(AVERAGES, &whole) {
            Some(Label::Average)
        } else {
            let mut words = text.split([' ', '-', '(', '/']).take(4);
            (is_in(OTHERS, &whole) || words.any(is_label)).then_some(Label::Doubtful)
        }
    }
}

/// What some rows come to in one column.
#[derive(Clone, Default)]
struct Tally {
    rows: f64,
    copies: f64,
    sum: f64,
    sum_of_copies: f64,
    ends: Option<[f64; 2]>,
}

impl Tally {
    fn add(&mut self, number: f64, copies: f64) {
        self.rows += 1.0;
        self.copies += copies;
        self.sum += number;
        self.sum_of_copies += number * copies;
        let [least, most] = self.ends.unwrap_or([number; 2]);
        self.ends = Some([least.min(number), most.max(number)]);
    }

    fn is_sum(&self, number: f64) -> bool {
        self.rows > 0.0 && [self.sum, self.sum_of_copies].contains(&number)
    }

    /// An average may have been rounded to a whole number.
    fn is_average(&self, number: f64) -> bool {
        let averages = [self.sum / self.rows, self.sum_of_copies / self.copies];
        averages.iter().any(|average| (average - number).abs() <= 0.5)
    }

    fn explains(&self, label: Label, number: f64) -> bool {
        match label {
            Label::Sum => self.is_sum(number) || (self.rows > 0.0 && number == self.rows),
            Label::Average => self.is_average(number),
            Label::Doubtful => {
                self.explains(Label::Sum, number)
                    || self.is_average(number)
                    || self.ends.is_some_and(|ends| ends.contains(&number))
            }
        }
    }
}

/// A row as far as it matters here.
struct Line {
    label: Option<(Label, String)>,
    has_text: bool,
    /// One for each column of numbers.
    numbers: Vec<Option<f64>>,
    copies: f64,
}

impl Line {
    fn add_to(&self, tallies: &mut [Tally]) {
        for (tally, number) in tallies.iter_mut().zip(&self.numbers) {
            number.inspect(|number| tally.add(*number, self.copies));
        }
    }
}

fn number(cell: &str) -> Option<f64> {
    let text = grid::unescape(cell).replace(',', ".").replace('−', "-");
    text.trim_end_matches(['%', ' ']).parse().ok()
}

/// Moves the rows that are surely totals to [`File::totals`], and refuses those that may be.
/// A row that the pack has under that name is neither.
pub(super) fn take_out(file: &mut File, old: &[Value]) -> Result<(), Vec<Problem>> {
    let check = take_last_if_whole(file);
    let lines = read(file, old);
    let blank = vec![Tally::default(); lines.first().map_or(0, |line| line.numbers.len())];
    let (mut whole, mut section) = (blank.clone(), blank.clone());
    let is_ordinary = |line: &Line| line.label.is_none();
    lines.iter().filter(|line| is_ordinary(line)).for_each(|line| line.add_to(&mut whole));
    let body = lines.iter().position(is_ordinary).zip(lines.iter().rposition(is_ordinary));
    let mut problems = Vec::from_iter(unlabelled(file, &lines, old));
    for (at, (line, row)) in lines.iter().zip(&file.rows).enumerate() {
        let Some((label, text)) = &line.label else {
            line.add_to(&mut section);
            continue;
        };
        let fits: Vec<bool> = (line.numbers.iter().enumerate())
            .filter_map(|(column, number)| {
                let number = (*number)?;
                Some([&whole, &section].iter().any(|rows| rows[column].explains(*label, number)))
            })
            .collect();
        // "Average" between "Poor" and "Good" is a name.
        let is_outside = body.is_some_and(|(first, last)| at < first || at > last);
        let is_sure = match label {
            Label::Sum => fits.contains(&true),
            Label::Average if is_outside => fits.contains(&true),
            Label::Doubtful if is_outside && !fits.is_empty() && !fits.contains(&false) => false,
            Label::Average | Label::Doubtful => continue,
        };
        if is_sure {
            file.totals.push((row.line, shortened(text)));
            section.clone_from(&blank);
        } else {
            problems.push(row.problem(None, t!("csv-total-row", label = shortened(text))));
        }
    }
    file.rows.retain(|row| file.totals.binary_search_by_key(&row.line, |total| total.0).is_err());
    file.totals.extend(check);
    problems.truncate(MOST_FAULTS);
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

/// Whether they are percentages that add up to 100, with or without a total among them.
pub(super) fn make_a_whole(cells: &[String]) -> bool {
    let parts = cells.iter().filter_map(|cell| number(cell)).filter(|part| *part != 100.0);
    cells.iter().all(|cell| cell.ends_with('%')) && is_about(parts.sum(), 100.0)
}

/// Each part may have been rounded.
fn is_about(sum: f64, whole: f64) -> bool {
    (sum / whole - 1.0).abs() <= 0.015
}

/// A table's last row that is the 100% of the others is their total, whatever its label. Under
/// Weight it takes the % sign, since a row may well weigh as much as all others.
fn take_last_if_whole(file: &mut File) -> Option<(usize, String)> {
    let (weight, name) = (Path::parse("weight"), Path::parse("name"));
    let (at, _) = *(file.columns.iter())
        .find(|(_, column)| column.path == weight && column.holds_numbers())?;
    let (last, others) = file.rows.split_last()?;
    let header = file.header.as_ref().map_or("", |header| header.text_at(at)).to_lowercase();
    let is_share = |mark: &&str| header.contains(mark) || last.text_at(at).contains(mark);
    let whole = number(last.text_at(at)).filter(|whole| [1.0, 100.0].contains(whole))?;
    let others = others.iter().filter(|row| Label::of(&file.text(row, &name)) != Some(Label::Sum));
    let parts: Vec<f64> = others.filter_map(|row| number(row.text_at(at))).collect();
    let is_total = ["%", "percent", "chance", "probability"].iter().any(is_share)
        && (whole == 100.0 || !last.text_at(at).contains('%'))
        && parts.iter().all(|part| *part < whole)
        && is_about(parts.iter().sum(), whole);
    let label = Some(file.text(last, &name)).filter(|label| !label.is_empty());
    let label = label.or(last.remark.clone()).unwrap_or_else(|| file.text(last, &weight));
    file.rows.pop_if(|_| is_total).map(|row| (row.line, shortened(&label)))
}

fn read(file: &File, old: &[Value]) -> Vec<Line> {
    let known: BTreeSet<String> = old.iter().map(|item| folded(item["name"].as_text())).collect();
    let copies = Path::parse("copies");
    let line = |row: &Row| {
        let texts = row.cells.iter().filter(|cell| number(&cell.text).is_none());
        let texts: Vec<String> = texts.map(|cell| grid::unescape(&cell.text)).collect();
        // A row with a role or with effects is no total, whatever its name.
        let text = match &texts[..] {
            [] => row.remark.as_ref(),
            [only] => Some(only).filter(|name| !known.contains(&folded(name))),
            _ => None,
        };
        let has_faces = (file.columns.iter()).any(|(at, column)| {
            column.cell_type == CellType::Faces && !row.text_at(*at).is_empty()
        });
        let label =
            text.filter(|_| !has_faces).and_then(|text| Some((Label::of(text)?, text.clone())));
        let columns = file.columns.iter().filter(|(_, column)| column.holds_numbers());
        Line {
            label,
            has_text: !texts.is_empty(),
            numbers: columns.map(|(at, _)| number(row.text_at(*at))).collect(),
            copies: number(&file.text(row, &copies)).unwrap_or(1.0),
        }
    };
    file.rows.iter().map(line).collect()
}

/// A deck's last row with no name, in which every number is the sum of its column.
fn unlabelled(file: &File, lines: &[Line], old: &[Value]) -> Option<Problem> {
    let (last, others) =
        lines.split_last().filter(|(last, _)| last.label.is_none() && !last.numbers.is_empty())?;
    let mut tallies = vec![Tally::default(); last.numbers.len()];
    others.iter().for_each(|line| line.add_to(&mut tallies));
    let is_sum = (tallies.iter().zip(&last.numbers))
        .all(|(tally, number)| number.is_some_and(|number| tally.is_sum(number)));
    // The cards 1, 2 and 3 are only a coincidence.
    let stands_out = (others.len() >= 2 && others.iter().all(|line| line.has_text))
        || (others.len() >= 3 && file.position(&Path::parse("copies")).is_some());
    let is_known = old.iter().any(|card| {
        let numbers = card["numbers"].as_list();
        card["name"].is_null()
            && f64::from(card["copies"].as_whole().unwrap_or(1)) == last.copies
            && numbers.iter().all(|number| last.numbers.contains(&number.as_f64()))
    });
    let row = file.rows.last().filter(|_| is_sum && stands_out && !last.has_text && !is_known)?;
    Some(row.problem(None, t!("csv-unlabelled-total")))
}
