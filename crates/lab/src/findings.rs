//! Results as small tables, which the Lab draws, the command line prints and spreadsheets open.

use serde::{Deserialize, Serialize};

use super::{Likelihood, percent};

/// One table of results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// What it is about.
    pub title: String,
    /// The assumptions that it rests on.
    pub note: String,
    /// One for the labels, then one for each cell.
    pub columns: Vec<String>,
    /// Its rows.
    pub lines: Vec<Line>,
}

/// One row of a [`Finding`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    /// If it was simulated: the scene's name, the policy, the seed and the party's size.
    pub basis: Option<[String; 4]>,
}

/// One figure, for people and for spreadsheets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    /// As it is shown.
    pub text: String,
    /// Its value, the ends of its interval, and the two parts of its fraction, as far as it has
    /// them. A cell that only spells out a part of another has none.
    data: Vec<String>,
}

impl Cell {
    pub(super) fn words(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { data: vec![text.clone()], text }
    }

    pub(super) fn aside(text: impl Into<String>) -> Self {
        Self { text: text.into(), data: Vec::new() }
    }

    pub(super) fn count(count: u64) -> Self {
        Self { text: grouped(count), data: vec![count.to_string()] }
    }

    pub(super) fn number(text: String, value: f64, interval: Option<(f64, f64)>) -> Self {
        let all = [value].into_iter().chain(interval.into_iter().flat_map(<[f64; 2]>::from));
        Self { text, data: all.map(|it| ((it * 1e6).round() / 1e6).to_string()).collect() }
    }

    pub(super) fn share(share: f64) -> Self {
        Self::number(percent(share), share, None)
    }

    pub(super) fn chance(text: String, chance: Likelihood) -> Self {
        let mut cell = Self::number(text, chance.value(), chance.interval());
        if let Likelihood::Exact(exact) = chance {
            cell.data.resize(3, String::new());
            cell.data.extend([exact.numer(), exact.denom()].map(u128::to_string));
        }
        cell
    }
}

impl Finding {
    pub(super) fn new(title: impl Into<String>, note: impl Into<String>, columns: &[&str]) -> Self {
        Self {
            title: title.into(),
            note: note.into(),
            columns: columns.iter().map(|it| (*it).to_owned()).collect(),
            lines: Vec::new(),
        }
    }

    pub(super) fn line(
        &mut self,
        label: impl Into<String>,
        cells: Vec<Cell>,
        share: Option<f64>,
    ) -> &mut Line {
        let at = self.lines.len();
        self.lines.push(Line { label: label.into(), cells, share, ..Line::default() });
        &mut self.lines[at]
    }

    /// One row for each figure, ready for a pivot table. A fraction is in two columns, since a
    /// spreadsheet would take 7/8 for a date.
    pub fn csv(findings: &[Finding]) -> String {
        let is_simulated = findings.iter().flat_map(|it| &it.lines).any(|it| it.basis.is_some());
        let header = match is_simulated {
            true => "Scene,Policy,Seed,Heroes,Table,Row,Measure,Value,Low,High",
            false => "Table,Row,Measure,Value,Low,High,Ways,Out of",
        };
        let mut rows = vec![header.split(',').map(str::to_owned).collect::<Vec<_>>()];
        for finding in findings {
            for line in &finding.lines {
                let cells = finding.columns.iter().skip(1).zip(&line.cells);
                for (measure, cell) in cells.filter(|(_, cell)| !cell.data.is_empty()) {
                    let names =
                        line.basis.iter().flatten().chain([&finding.title, &line.label, measure]);
                    rows.push(names.chain(&cell.data).cloned().collect());
                }
            }
        }
        design::csv::write(&rows)
    }
}

/// 1000000 as "1,000,000".
pub fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}
