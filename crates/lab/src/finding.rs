//! Results as small tables, which the Lab draws, the command line prints and spreadsheets open.

use words::{percent, t};

use crate::likelihood::Likelihood;
use crate::policy::Policy;

/// Programs read these, so they are the same in every language.
const ODDS_HEADER: &str = "Table,Row,Measure,Value,Low,High,Ways,Out of";
const SIMULATION_HEADER: &str = "Scene,Policy,Seed,Heroes,Table,Row,Measure,Value,Low,High";

/// One table of results.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finding {
    /// What it is about.
    pub title: String,
    /// The assumptions that it rests on.
    pub note: String,
    /// One for the labels, then one for each cell.
    pub columns: Vec<Column>,
    /// Its rows.
    pub lines: Vec<Line>,
}

/// One column of a [`Finding`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Column {
    pub title: String,
    pub kind: ColumnKind,
}

/// What a column holds, so that a screen can lay it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ColumnKind {
    /// Labels that are names.
    Names,
    /// Labels that are small whole numbers.
    Numbers,
    /// Results.
    Figures,
    /// A phrase about each line.
    Remarks,
}

/// One row of a [`Finding`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// What it is about.
    pub label: String,
    /// Its figures.
    pub cells: Vec<Cell>,
    /// The length of its bar in a chart, from 0 to 1, if it has one.
    pub share: Option<f64>,
    /// The 95% interval of that length, if it was sampled.
    pub interval: Option<(f64, f64)>,
    /// It is the one that the pack plays by.
    pub is_marked: bool,
    /// What was simulated, if anything was.
    pub basis: Option<Basis>,
}

/// The experiment behind a line, as a spreadsheet names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Basis {
    pub scene: String,
    pub policy: Policy,
    pub seed: u32,
    /// None where a line has a figure for each party size.
    pub heroes: Option<usize>,
}

/// One figure, for people and for spreadsheets.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// The whole of it as plain text.
    pub text: String,
    pub kind: CellKind,
    /// For a spreadsheet: its value, the ends of its interval and the two parts of its fraction, as
    /// far as it has them. A cell that only repeats a part of another has none.
    data: Vec<String>,
}

/// The parts of a cell's text, for a screen that styles them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CellKind {
    Plain,
    Fraction {
        ways: u128,
        out_of: u128,
    },
    /// A chance, with its fraction or interval.
    Explained {
        chance: String,
        basis: String,
    },
}

impl ColumnKind {
    pub(crate) fn titled(self, title: impl Into<String>) -> Column {
        Column { title: title.into(), kind: self }
    }
}

impl Cell {
    /// Text that a spreadsheet gets too.
    pub(crate) fn words(text: String) -> Self {
        Self { data: vec![text.clone()], ..Self::aside(text) }
    }

    /// Text that a spreadsheet does not get.
    pub(crate) fn aside(text: String) -> Self {
        Self { text, kind: CellKind::Plain, data: Vec::new() }
    }

    pub(crate) fn fraction(ways: u128, out_of: u128) -> Self {
        let kind = CellKind::Fraction { ways, out_of };
        Self { kind, ..Self::aside(format!("{ways}/{out_of}")) }
    }

    pub(crate) fn count(count: u64) -> Self {
        Self { data: vec![count.to_string()], ..Self::aside(grouped(count)) }
    }

    pub(crate) fn number(text: String, value: f64, interval: Option<(f64, f64)>) -> Self {
        let numbers = [value].into_iter().chain(interval.into_iter().flat_map(<[f64; 2]>::from));
        let data = numbers.map(|number| ((number * 1e6).round() / 1e6).to_string()).collect();
        Self { data, ..Self::aside(text) }
    }

    pub(crate) fn share(share: f64) -> Self {
        Self::number(percent(share), share, None)
    }

    pub(crate) fn chance(text: String, chance: Likelihood) -> Self {
        let mut cell = Self::number(text, chance.value(), chance.interval());
        if let Likelihood::Exact(exact) = chance {
            cell.data.resize(3, String::new());
            cell.data.extend([exact.numer(), exact.denom()].map(u128::to_string));
        }
        cell
    }

    /// "40% (2/5)".
    pub(crate) fn explained(likelihood: Likelihood) -> Self {
        let (chance, basis) = (likelihood.to_string(), likelihood.basis());
        let text = t!("finding-chance-with-basis", chance = &chance, basis = &basis);
        Self { kind: CellKind::Explained { chance, basis }, ..Self::chance(text, likelihood) }
    }
}

impl Finding {
    /// One with no lines yet, whose columns after the first hold figures.
    pub(crate) fn new(
        title: String,
        note: String,
        labels: Column,
        figures: impl IntoIterator<Item = String>,
    ) -> Self {
        let figures = figures.into_iter().map(|title| ColumnKind::Figures.titled(title));
        let columns = [labels].into_iter().chain(figures).collect();
        Self { title, note, columns, lines: Vec::new() }
    }

    /// With more sentences at the end of its note.
    pub(crate) fn noting(mut self, sentences: impl IntoIterator<Item = String>) -> Self {
        self.note = words::paragraph([self.note].into_iter().chain(sentences));
        self
    }

    pub(crate) fn add_line(
        &mut self,
        label: impl Into<String>,
        cells: Vec<Cell>,
        share: Option<f64>,
    ) -> &mut Line {
        let index = self.lines.len();
        self.lines.push(Line { label: label.into(), cells, share, ..Line::default() });
        &mut self.lines[index]
    }

    /// One row for each figure, ready for a pivot table. A fraction is in two columns, since a
    /// spreadsheet would take 7/8 for a date.
    pub fn csv(findings: &[Finding]) -> String {
        let mut lines = findings.iter().flat_map(|finding| &finding.lines);
        let is_simulated = lines.any(|line| line.basis.is_some());
        let header = if is_simulated { SIMULATION_HEADER } else { ODDS_HEADER };
        let mut rows = vec![header.split(',').map(str::to_owned).collect::<Vec<_>>()];
        for finding in findings {
            for line in &finding.lines {
                let cells = finding.columns.iter().skip(1).zip(&line.cells);
                for (column, cell) in cells.filter(|(_, cell)| !cell.data.is_empty()) {
                    let basis = line
                        .basis
                        .as_ref()
                        .map(Basis::fields)
                        .or(is_simulated.then(Default::default));
                    let basis = basis.into_iter().flatten();
                    let names = [&finding.title, &line.label, &column.title];
                    rows.push(basis.chain(names.into_iter().chain(&cell.data).cloned()).collect());
                }
            }
        }
        design::csv::write(&rows)
    }
}

impl Basis {
    fn fields(&self) -> [String; 4] {
        let Self { scene, policy, seed, heroes } = self;
        [
            scene.clone(),
            policy.name().to_owned(),
            seed.to_string(),
            heroes.map(|heroes| heroes.to_string()).unwrap_or_default(),
        ]
    }
}

/// 1000000 as "1,000,000".
pub fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => {
            let rest = format!("{:03}", count % 1000);
            t!("finding-thousands", thousands = grouped(thousands), rest = rest)
        }
    }
}
