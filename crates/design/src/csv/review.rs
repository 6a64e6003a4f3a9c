//! A second look at the guesses, by what the columns hold. A designer's choice is never doubted.

use engine::json::{Path, ValueExt};
use engine::problem::shortened;
use serde_json::Value;
use words::t;

use super::columns::Column;
use super::grid::{self, Row};
use super::guess::{self, Heading, Meaning};
use super::header::{File, Parts};
use super::names::{self, plain};
use super::sheet::Sheet;
use super::{numbers, totals, weights};

/// Parts of headers, as [`plain`] writes them.
const COPIES: [&str; 5] = ["copies", "quantity", "qty", "howmany", "indeck"];
const ACTIONS: [&str; 5] = ["attack", "action", "move", "weapon", "ability"];
/// Whole headers that are as usual for a card's own number as for its copies.
const NUMBERS: [&str; 6] = ["number", "no", "nr", "num", "n", "#"];
/// Under those, a higher number is a card's own.
const MOST_LIKELY_COPIES: i32 = 20;
/// What rounding to whole percentages may do to a row's share.
const ROUNDING: f64 = 0.01;

/// A column that was left out, though nobody said so.
pub(super) struct Spare {
    pub position: usize,
    /// Its header in quotes, or its number.
    pub label: String,
    pub holds_numbers: bool,
}

pub(super) fn spares(headings: &[Heading], rows: &[Row]) -> Vec<Spare> {
    let spare = |heading: &Heading| {
        let texts = Some(heading.texts(rows)).filter(|texts| !texts.is_empty())?;
        let holds_numbers = weights::are_amounts(&texts);
        Some(Spare { position: heading.position, label: label(heading), holds_numbers })
    };
    headings.iter().filter(|heading| is_spare(heading)).filter_map(spare).collect()
}

fn is_spare(heading: &Heading) -> bool {
    heading.choice.is_none() && matches!(heading.meaning, Meaning::LeftOut)
}

fn label(heading: &Heading) -> String {
    match &*heading.header {
        "" => t!("csv-column-at", number = heading.position + 1),
        header => t!("csv-quoted", text = shortened(header)),
    }
}

pub(super) fn review<'a>(
    headings: &mut [Heading<'a>],
    parts: &Parts,
    pack: &Value,
    sheet: Sheet,
    columns: &'a [Column],
) {
    let Some(header) = &parts.header else { return };
    let mut review = Review { headings, header, rows: &parts.rows, columns };
    match sheet {
        Sheet::Deck(_) => {
            review.adopt("reshuffle", |word, _| word.contains("shuffle"));
            let mut attacks = columns.iter().filter(|column| column.is_required);
            let has_attacks = attacks.all(|attack| review.holder(&attack.path).is_some());
            review.adopt("copies", |word, texts| {
                let counts: Result<Vec<i32>, _> =
                    texts.iter().map(|text| numbers::whole(text)).collect();
                counts.is_ok_and(|counts| {
                    COPIES.iter().any(|part| word.contains(part))
                        || (has_attacks && NUMBERS.contains(&word) && !are_serial(&counts))
                })
            });
        }
        Sheet::Table(_) => review.question_rival_odds(),
        Sheet::Enemies => {
            review.drop_row_numbers(sheet.items(pack));
            let is_attack = |text: &String| {
                let mut roles = pack["roles"].as_list().iter();
                roles.any(|role| !names::matches(text, role["attacks"].as_list()).is_empty())
            };
            review.adopt("default", |word, texts| {
                ACTIONS.iter().any(|part| word.contains(part)) && texts.iter().any(is_attack)
            });
        }
    }
}

/// Whether they number the cards, in the sheet's order or in another.
fn are_serial(counts: &[i32]) -> bool {
    let mut sorted = counts.to_vec();
    sorted.sort_unstable();
    let is_run = sorted.iter().copied().eq(1..=sorted.len() as i32);
    sorted.last().is_some_and(|most| *most > MOST_LIKELY_COPIES)
        || (is_run && (sorted == counts || counts.len() > 3))
        || (counts.len() > 3 && counts.is_sorted_by(|one, next| one < next))
}

struct Review<'a, 'r> {
    headings: &'r mut [Heading<'a>],
    header: &'r Row,
    rows: &'r [Row],
    columns: &'a [Column],
}

impl Review<'_, '_> {
    /// The index of the heading that holds what is at `path`.
    fn holder(&self, path: &Path) -> Option<usize> {
        let holds = |heading: &Heading| heading.column().is_some_and(|own| own.path == *path);
        self.headings.iter().position(holds)
    }

    /// If no column holds `field`, the first spare one whose header and cells fit does.
    fn adopt(&mut self, field: &str, fits: impl Fn(&str, &[String]) -> bool) {
        let (path, rows) = (Path::parse(field), self.rows);
        let column = self.columns.iter().find(|column| column.path == path);
        let Some(column) = column.filter(|_| self.holder(&path).is_none()) else { return };
        let mut spares = self.headings.iter_mut().filter(|heading| is_spare(heading));
        if let Some(heading) = spares.find(|own| fits(&plain(&own.header), &own.texts(rows))) {
            heading.meaning = Meaning::Column(column, true);
        }
    }

    /// Numbers under Id are the sheet's own, unless the pack has such an id.
    fn drop_row_numbers(&mut self, enemies: &[Value]) {
        let [Some(id), Some(name)] = ["id", "name"].map(|field| self.holder(&Path::parse(field)))
        else {
            return;
        };
        let name = self.headings[name].position;
        let heading = &mut self.headings[id];
        let is_row_number = |text: &String| {
            numbers::whole(text.trim_start_matches('#')).is_ok()
                && enemies.iter().all(|enemy| enemy["id"].as_text() != text)
        };
        // A row with no name may have "Total" there.
        let named = self.rows.iter().filter(|row| !row.text_at(name).is_empty());
        let texts = named.map(|row| grid::unescape(row.text_at(heading.position)));
        let texts: Vec<String> = texts.filter(|text| !text.is_empty()).collect();
        if heading.choice.is_none() && !texts.is_empty() && texts.iter().all(is_row_number) {
            heading.meaning = Meaning::LeftOut;
        }
    }

    /// An item's weight may be in pounds, so no header outweighs another that gives other odds.
    fn question_rival_odds(&mut self) {
        let weight = Path::parse("weight");
        let held = self.holder(&weight).filter(|at| self.headings[*at].choice.is_none());
        let Some(held) = held else { return };
        let Some(column) = self.headings[held].column() else { return };
        let odds = self.odds(&self.headings[held], column);
        // A slip in one cell has a fault of its own, which says more.
        let has_amount = |text: &String| weights::is_amount(text);
        if odds.is_none() && self.headings[held].texts(self.rows).iter().any(has_amount) {
            return;
        }
        let is_rival = |heading: &Heading| {
            let texts = heading.texts(self.rows);
            let named = guess::synonym(&heading.header, self.columns);
            let named = named.filter(|column| column.path == weight);
            if !weights::are_amounts(&texts) || (named.is_none() && !totals::make_a_whole(&texts)) {
                return false;
            }
            let plain = || self.columns.iter().find(|column| column.path == weight);
            let theirs = named.or_else(plain).and_then(|column| self.odds(heading, column));
            !odds.as_ref().zip(theirs).is_some_and(|(ours, theirs)| {
                ours.len() == theirs.len()
                    && ours.iter().zip(theirs).all(|(one, other)| (one - other).abs() < ROUNDING)
            })
        };
        let rival = self.headings.iter().position(|own| is_spare(own) && is_rival(own));
        let Some(rival) = rival else { return };
        let both = [held.min(rival), held.max(rival)];
        let [one, other] = both.map(|at| label(&self.headings[at]));
        let problem = self.header.problem(None, t!("csv-rival-odds", one = one, other = other));
        both.into_iter().for_each(|at| self.headings[at].meaning = Meaning::Fault(problem.clone()));
    }

    /// Each row's share of the draws, if `heading` were read as `column`.
    fn odds(&self, heading: &Heading, column: &Column) -> Option<Vec<f64>> {
        let name = self.holder(&Path::parse("name")).map(|at| &self.headings[at]);
        let name = name.and_then(|name| Some((name.position, name.column()?)));
        let columns: Vec<_> = name.into_iter().chain([(heading.position, column)]).collect();
        let narrowed = |row: &Row| {
            let cells =
                row.cells.iter().filter(|cell| columns.iter().any(|(at, _)| *at == cell.position));
            Row { line: row.line, cells: cells.cloned().collect(), ..Row::default() }
        };
        // A total may stand under only one of the columns.
        let has_cell = |row: &Row| !row.text_at(heading.position).is_empty();
        let rows = self.rows.iter().map(narrowed).filter(has_cell).collect();
        let mut file = File { header: Some(self.header.clone()), columns, rows, ..File::default() };
        // A doubtful total is for the import itself to refuse.
        _ = totals::take_out(&mut file, &[]);
        weights::convert(&mut file).ok()?;
        let weight = |row: &Row| {
            numbers::whole(&grid::unescape(row.text_at(heading.position))).ok().map(f64::from)
        };
        let weights: Vec<f64> = file.rows.iter().map(weight).collect::<Option<_>>()?;
        let sum: f64 = weights.iter().sum();
        Some(weights.iter().map(|weight| weight / sum).collect())
    }
}
