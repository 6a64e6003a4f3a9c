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
    /// Whether it is the tables for a person, and no format for a program.
    pub fn is_for_reading(&self) -> bool {
        !self.json && !self.csv
    }

    /// Works out only the form that is wanted, and holds one finding at a time.
    pub fn print<F: IntoIterator<Item = Finding>>(
        &self,
        json: impl FnOnce() -> Result<Value, Failure>,
        findings: impl FnOnce() -> Result<F, Failure>,
    ) -> Result<(), Failure> {
        if self.json {
            return output::print(&json()?.laid_out());
        }
        let mut findings = findings()?.into_iter();
        let first = findings.next();
        if self.csv {
            output::print(&Finding::csv(first.as_slice()))?;
            findings.try_for_each(|finding| {
                let text = Finding::csv(&[finding]);
                output::print(text.split_once('\n').map_or("", |(_header, rows)| rows))
            })
        } else {
            output::print(&first.as_ref().map(aligned).unwrap_or_default())?;
            findings.try_for_each(|finding| output::print(&format!("\n{}", aligned(&finding))))
        }
    }
}

/// A finding as a table, with its labels to the left and its figures to the right.
fn aligned(finding: &Finding) -> String {
    let mut rows: Vec<(Vec<&str>, Option<f64>)> =
        vec![(finding.columns.iter().map(|column| column.title.as_str()).collect(), None)];
    for line in &finding.lines {
        let figures = line.cells.iter().map(|cell| cell.text.as_str());
        rows.push(([line.label.as_str()].into_iter().chain(figures).collect(), line.share));
    }
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|(cells, _)| cells.get(column));
        cells.map(|cell| cell.width()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..finding.columns.len()).map(width).collect();

    let mut text = String::new();
    for heading in [&finding.title, &finding.note] {
        if !heading.is_empty() {
            text.extend([heading.replace(char::is_control, " ").as_str(), "\n"]);
        }
    }
    for (cells, share) in &rows {
        let mut line = String::new();
        for (column, (&cell, width)) in cells.iter().zip(&widths).enumerate() {
            let gap = " ".repeat(width - cell.width());
            line.extend(if column == 0 { ["  ", cell, &gap] } else { ["  ", &gap, cell] });
        }
        let bar = "█".repeat((share.unwrap_or(0.0) * BAR).round() as usize);
        text.extend([format!("{line}  {bar}").trim_end(), "\n"]);
    }
    text
}
