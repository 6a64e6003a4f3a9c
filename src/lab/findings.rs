//! Results as small tables, which the Lab draws, the command line prints and spreadsheets open.

use serde::{Deserialize, Serialize};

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
    /// Its figures, as they are shown.
    pub cells: Vec<String>,
    /// The length of its bar in a chart, from 0 to 1, if it has one.
    pub share: Option<f64>,
    /// The 95% interval of that length, if it was sampled.
    pub interval: Option<(f64, f64)>,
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
        cells: Vec<String>,
        share: Option<f64>,
    ) {
        self.lines.push(Line { label: label.into(), cells, share, interval: None });
    }

    /// Each finding under its title and note, with an empty row between them.
    pub fn csv(findings: &[Finding]) -> String {
        let mut rows = Vec::new();
        for finding in findings {
            rows.extend([
                vec![finding.title.clone(), finding.note.clone()],
                finding.columns.clone(),
            ]);
            rows.extend(
                finding
                    .lines
                    .iter()
                    .map(|line| [std::slice::from_ref(&line.label), &line.cells].concat()),
            );
            rows.push(Vec::new());
        }
        crate::exchange::csv::write(&rows)
    }
}
