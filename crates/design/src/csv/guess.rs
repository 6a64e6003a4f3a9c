//! What each column of a file holds: as chosen, as its header says, or as its cells suggest.

use std::collections::BTreeSet;

use engine::json::Path;
use engine::problem::{Nearest, Noun, shortened};
use words::{Problem, t};

use super::choices::{self, Choices};
use super::columns::{self, CellType, Column};
use super::dice::{self, Die};
use super::grid::{self, MOST_CELLS, Row};
use super::header::Parts;
use super::layout::Expected;
use super::names::{folded, plain};
use super::sheet::Sheet;
use super::weights;

/// One column of a file.
pub(super) struct Heading<'a> {
    pub position: usize,
    /// Empty if it has none.
    pub header: String,
    /// What a choice knows it by: its header if no other column has that, and else its position.
    pub key: String,
    /// The choice that settled it, as that is written.
    pub choice: Option<String>,
    pub meaning: Meaning<'a>,
}

pub(super) enum Meaning<'a> {
    Open,
    /// With whether that was guessed.
    Column(&'a Column, bool),
    LeftOut,
    Fault(Problem),
}

impl<'a> Heading<'a> {
    /// What the summary says of it.
    pub fn note(&self) -> Option<String> {
        let (header, number) = (shortened(&self.header), self.position + 1);
        Some(match (&self.meaning, header.is_empty()) {
            (Meaning::LeftOut, false) => t!("csv-note-left-out", column = header),
            (Meaning::LeftOut, true) => t!("csv-note-left-out-at", number = number),
            // The note about the die says more.
            (Meaning::Column(ours, _), _) if ours.cell_type == CellType::Faces => return None,
            (Meaning::Column(ours, true), false) if plain(&header) != plain(&ours.title) => {
                t!("csv-note-read-as", column = header, ours = &ours.title)
            }
            (Meaning::Column(ours, true), true) => {
                t!("csv-note-read-as-at", number = number, ours = &ours.title)
            }
            _ => return None,
        })
    }

    /// Its cells that are not empty.
    pub fn texts(&self, rows: &[Row]) -> Vec<String> {
        let texts = rows.iter().map(|row| grid::unescape(row.text_at(self.position)));
        texts.filter(|text| !text.is_empty()).collect()
    }

    pub fn column(&self) -> Option<&'a Column> {
        if let Meaning::Column(column, _) = self.meaning { Some(column) } else { None }
    }
}

/// The column that a header is another word for, as "Result" is for Name and "d20" for Die.
pub(super) fn synonym<'a>(header: &str, columns: &'a [Column]) -> Option<&'a Column> {
    let bare = header.split_once('(').map_or(header, |(bare, _)| bare);
    let faces = || columns.iter().find(|column| column.cell_type == CellType::Faces);
    let word = plain(bare.trim());
    let is_meant =
        |column: &&Column| column.synonyms.contains(&word) || column.spellings.contains(&word);
    let by_word =
        columns.iter().find(is_meant).filter(|_| word.contains(|c: char| !c.is_numeric()));
    by_word.or_else(|| Die::named_in(bare).and_then(|_| faces()))
}

/// The one of `columns` that a header is likely a misspelling of.
pub(super) fn near_miss<'a>(
    header: &str,
    mut columns: impl Iterator<Item = &'a Column>,
) -> Option<&'a Column> {
    let (word, first) = (plain(header), plain(header.split(' ').next().unwrap_or_default()));
    columns.find(|column| {
        let title = plain(&column.title);
        let known: Vec<&str> =
            column.spellings.iter().chain([&title]).map(String::as_str).collect();
        // "Copies in deck" would otherwise be left out, and every card have one copy.
        (column.holds_numbers() && column.spellings.contains(&first))
            || matches!(Nearest::among(&known, &word), Nearest::Name(_))
    })
}

/// A heading for each column that has anything in it.
pub(super) fn headings<'a>(
    parts: &Parts,
    expected: Expected<'a>,
) -> Result<Vec<Heading<'a>>, Problem> {
    let all = parts.header.iter().chain(&parts.rows).flat_map(|row| &row.cells);
    let positions: BTreeSet<usize> = all.map(|cell| cell.position).collect();
    if positions.len() > MOST_CELLS {
        return Err(Problem::new(t!("csv-too-many")));
    }
    let header_at = |at| parts.header.as_ref().map(|row| grid::unescape(row.text_at(at)));
    let headers: Vec<String> =
        positions.iter().map(|at| header_at(*at).unwrap_or_default()).collect();
    let keys: Vec<String> = headers.iter().map(|header| folded(header)).collect();
    let heading = |((position, header), key): ((usize, String), &String)| {
        let is_unique = !key.is_empty() && keys.iter().filter(|other| *other == key).count() == 1;
        let key = if is_unique { key.clone() } else { format!("column{}", position + 1) };
        Heading { position, header, key, choice: None, meaning: Meaning::Open }
    };
    let headings = positions.into_iter().zip(headers).zip(&keys).map(heading).collect();
    let mut guesser = Guesser { headings, rows: &parts.rows, columns: expected.columns };
    let Some(first) = parts.header.as_ref().or(parts.rows.first()) else { return Ok(Vec::new()) };
    guesser.by_choice(first, expected.choices);
    match (&parts.header, expected.sheet) {
        (Some(header), sheet) => guesser.by_header(header, sheet),
        (None, Sheet::Deck(_)) => guesser.by_order(first, expected.attacks),
        (None, Sheet::Table(_)) => {
            guesser.by_cells(true);
            guesser.settle(|_, _| Some(Meaning::LeftOut));
        }
        (None, Sheet::Enemies) => guesser.give_up(first.problem(None, t!("csv-header-missing"))),
    }
    Ok(guesser.headings)
}

struct Guesser<'a, 'r> {
    headings: Vec<Heading<'a>>,
    rows: &'r [Row],
    columns: &'a [Column],
}

impl<'a> Guesser<'a, '_> {
    /// Gives each heading that is still open the meaning that `decide` has for it, if any.
    fn settle(&mut self, decide: impl Fn(&Self, &Heading) -> Option<Meaning<'a>>) {
        for index in 0..self.headings.len() {
            if let Meaning::Open = self.headings[index].meaning
                && let Some(meaning) = decide(self, &self.headings[index])
            {
                self.headings[index].meaning = meaning;
            }
        }
    }

    /// The heading that has `column` already, or a part of it.
    fn holder(&self, column: &Column) -> Option<&Heading<'a>> {
        let overlaps =
            |own: &Column| own.path.is_within(&column.path) || column.path.is_within(&own.path);
        self.headings.iter().find(|heading| heading.column().is_some_and(overlaps))
    }

    fn free(&self) -> impl Iterator<Item = &'a Column> {
        self.columns.iter().filter(|column| self.holder(column).is_none())
    }

    fn repeated(row: &Row, position: usize, column: &Column) -> Meaning<'a> {
        let cause = t!("csv-repeated-column", column = column.title.as_str());
        Meaning::Fault(row.problem(Some(position), cause))
    }

    fn by_choice(&mut self, first: &Row, choices: &Choices) {
        for index in 0..self.headings.len() {
            let Heading { position, key, .. } = &self.headings[index];
            let number = (position + 1).to_string();
            let is_header = self.headings.iter().any(|heading| heading.key == number);
            let choice = choices.of(key).or_else(|| choices.of(&number).filter(|_| !is_header));
            let Some((theirs, ours)) = choice else { continue };
            let meaning = match choices::target(ours, self.columns) {
                _ if ours.is_empty() => Meaning::LeftOut,
                Some(column) if self.holder(column).is_some() => {
                    Self::repeated(first, *position, column)
                }
                Some(column) => Meaning::Column(column, true),
                None => continue,
            };
            self.headings[index].choice = Some(theirs.clone());
            self.headings[index].meaning = meaning;
        }
    }

    fn by_header(&mut self, header: &Row, sheet: Sheet) {
        let fault = |heading: &Heading, cause| {
            Meaning::Fault(header.problem(Some(heading.position), cause))
        };
        self.settle(|this, heading| {
            let text = Some(header.text_at(heading.position)).filter(|text| !text.is_empty())?;
            Some(match columns::matching(text, this.columns)[..] {
                [] => return None,
                [only] => match this.holder(only) {
                    Some(holder) if holder.choice.is_some() => Meaning::LeftOut,
                    Some(_) => Self::repeated(header, heading.position, only),
                    None => Meaning::Column(only, false),
                },
                [one, other, ..] => fault(
                    heading,
                    t!(
                        "csv-ambiguous-column",
                        header = shortened(&heading.header),
                        one = one.unique_title(),
                        other = other.unique_title(),
                    ),
                ),
            })
        });
        self.settle(Self::numbers_for_names);
        self.settle(|this, heading| {
            let column = synonym(&heading.header, this.columns)?;
            Some(if this.holder(column).is_some() {
                Meaning::LeftOut
            } else {
                Meaning::Column(column, true)
            })
        });
        let is_any_known =
            self.headings.iter().any(|heading| !matches!(heading.meaning, Meaning::Open));
        self.settle(|this, heading| {
            let shown = Some(shortened(&heading.header)).filter(|shown| !shown.is_empty())?;
            let cause = match near_miss(&heading.header, this.free()) {
                Some(column) => t!("csv-near-column", header = shown, nearest = &column.title),
                None if is_any_known => return None,
                None => {
                    let titles: Vec<&str> =
                        this.columns.iter().map(|column| &*column.title).collect();
                    words::unknown(Noun::Column, &shown, &titles)
                }
            };
            Some(fault(heading, cause))
        });
        if matches!(sheet, Sheet::Table(_)) {
            self.by_cells(false);
        }
        // A cell to the right of a header may have come from a delimiter in the cell before it.
        let first = header.cells[0].position;
        self.settle(|_, heading| {
            (!heading.header.is_empty() || heading.position < first).then_some(Meaning::LeftOut)
        });
    }

    /// "Result" may head what the die shows, and "Card" a card's number. Neither is then a name.
    fn numbers_for_names(&self, heading: &Heading) -> Option<Meaning<'a>> {
        let means = |heading: &Heading, field: &str| {
            let column = synonym(&heading.header, self.columns);
            column.is_some_and(|column| column.path == Path::parse(field))
        };
        let texts = means(heading, "name").then(|| heading.texts(self.rows));
        let texts = texts.filter(|texts| weights::are_amounts(texts))?;
        let mut open = self.headings.iter().filter(|own| matches!(own.meaning, Meaning::Open));
        let is_die = texts.iter().any(|text| dice::is_range(text))
            && !open.clone().any(|other| means(other, "weight"));
        self.guess("Die").filter(|_| is_die).or_else(|| {
            open.any(|other| means(other, "name") && !weights::are_amounts(&other.texts(self.rows)))
                .then_some(Meaning::LeftOut)
        })
    }

    fn guess(&self, title: &str) -> Option<Meaning<'a>> {
        self.free().find(|column| column.title == title).map(|column| Meaning::Column(column, true))
    }

    /// A table's names and weights. Under a header of the designer's own, plain numbers could be
    /// anything, so they count only in a file with `no_header`.
    fn by_cells(&mut self, no_header: bool) {
        self.settle(|this, heading| {
            let texts = heading.texts(this.rows);
            let is_first = heading.position == this.headings[0].position;
            let is_counted = (1..).zip(&texts).all(|(face, text)| text.parse() == Ok(face));
            if !weights::are_amounts(&texts) {
                this.guess("Name").filter(|_| !texts.is_empty())
            } else if is_first
                && (texts.iter().any(|text| dice::is_range(text))
                    || (no_header && is_counted && texts.len() > 2))
            {
                // Rows that are numbered may have weights as well.
                let others = this.headings.iter().skip(1);
                let has_weights = no_header
                    && others
                        .map(|other| other.texts(this.rows))
                        .any(|texts| weights::are_amounts(&texts));
                this.guess("Die").filter(|_| !(is_counted && has_weights))
            } else {
                this.guess("Weight")
                    .filter(|_| no_header || texts.iter().all(|text| text.ends_with('%')))
            }
        });
    }

    /// A deck without a header has a number for each attack, and perhaps a name.
    fn by_order(&mut self, first: &Row, attacks: usize) {
        let text = |heading: &Heading| first.text_at(heading.position);
        self.settle(|this, heading| {
            let is_name = |text: &String| !weights::is_amount(text);
            this.guess("Name").filter(|_| {
                !text(heading).is_empty()
                    && this.rows.len() > 1
                    && heading.texts(this.rows).iter().all(is_name)
            })
        });
        let is_open = |heading: &&Heading| {
            matches!(heading.meaning, Meaning::Open) && !text(heading).is_empty()
        };
        if self.headings.iter().filter(is_open).count()
            == self.free().filter(|column| column.is_required).count()
        {
            self.settle(|this, heading| {
                let attack = this.free().find(|column| column.is_required)?;
                (!text(heading).is_empty()).then_some(Meaning::Column(attack, false))
            });
        } else {
            let cause = t!("csv-header-needed", cells = first.cells.len(), attacks = attacks);
            self.give_up(first.problem(None, cause));
        }
    }

    /// Once the designer has chosen some columns, the others are left out.
    fn give_up(&mut self, problem: Problem) {
        let is_chosen = self.headings.iter().any(|heading| heading.choice.is_some());
        self.settle(|_, _| {
            Some(if is_chosen { Meaning::LeftOut } else { Meaning::Fault(problem.clone()) })
        });
    }
}
