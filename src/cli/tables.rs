//! Results as aligned text, CSV or JSON.

use engine::json::ValueExt;
use lab::Finding;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::cli::output::{self, Failure};

/// The length of a full bar, in characters.
const BAR: f64 = 20.0;

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Format {
    /// Print JSON, by ids
    #[arg(long)]
    json: bool,
    /// Print CSV, a row for each figure
    #[arg(long)]
    pub csv: bool,
}

impl Format {
    /// Works out only the form that is wanted.
    pub fn print(
        &self,
        json: impl FnOnce() -> Result<Value, Failure>,
        findings: impl FnOnce() -> Result<Vec<Finding>, Failure>,
    ) -> Result<(), Failure> {
        output::print(&match (self.json, self.csv) {
            (true, _) => json()?.laid_out(),
            (_, true) => Finding::csv(&findings()?),
            _ => findings()?.iter().map(aligned).collect::<Vec<_>>().join("\n"),
        })
    }
}

fn aligned(finding: &Finding) -> String {
    let lines = finding.lines.iter().map(|line| {
        (
            [&line.label]
                .into_iter()
                .chain(line.cells.iter().map(|it| &it.text))
                .cloned()
                .collect(),
            line.share,
        )
    });
    let rows: Vec<(Vec<String>, Option<f64>)> =
        [(finding.columns.clone(), None)].into_iter().chain(lines).collect();
    let width = |column: usize| {
        rows.iter()
            .filter_map(|(cells, _)| cells.get(column))
            .map(|it| it.width())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..finding.columns.len()).map(width).collect();
    let mut text =
        [&finding.title, &finding.note]
            .map(|it| {
                if it.is_empty() { String::new() } else { it.replace(char::is_control, " ") + "\n" }
            })
            .concat();
    for (cells, share) in &rows {
        let mut line = String::new();
        for (column, (cell, width)) in cells.iter().zip(&widths).enumerate() {
            let gap = " ".repeat(width - cell.width());
            line.extend(if column == 0 { ["  ", cell, &gap] } else { ["  ", &gap, cell] });
        }
        line += &["  ", &"█".repeat((share.unwrap_or(0.0) * BAR).round() as usize)].concat();
        text.extend([line.trim_end(), "\n"]);
    }
    text
}
