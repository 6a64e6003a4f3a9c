//! Runs the pack's checks on what a file changes, and points each fault back to its cell.

use engine::json::{Path, ValueExt};
use engine::pack::{Card, Enemy, MOST_FAULTS, Row};
use serde_json::{Value, json};
use words::{Problem, t};

use super::grid;
use super::header::File;
use super::merge::Merged;
use super::sheet::Sheet;

/// `faults` are those of the pack with the file in it. Any that the file did not bring are the
/// draft's own, and do not stop an import.
pub(super) fn verify(
    pack: &Value,
    sheet: Sheet,
    file: &File,
    merged: &Merged,
    faults: &[Problem],
) -> Result<(), Vec<Problem>> {
    let (list, old) = (sheet.path(), sheet.items(pack));
    let rows = file.rows.iter().zip(&merged.places);
    let changed: Vec<_> = rows
        .filter(|(_, place)| place.old.is_none_or(|was| old[was] != merged.items[place.new]))
        .collect();
    let in_cell = |row: &grid::Row, path: &Path, cause: &str| {
        let cause = if path.0.is_empty() {
            cause.to_owned()
        } else {
            t!("csv-fault-at", place = path.to_string(), cause = cause)
        };
        row.problem(file.position(path), cause)
    };
    // One by one, since a fault of shape elsewhere in the draft would hide theirs.
    let misshapen = changed.iter().filter_map(|(row, place)| {
        let problem = shape_fault(sheet, &merged.items[place.new])?;
        Some(in_cell(row, &Path::parse(&problem.place), &problem.cause))
    });
    let mut problems: Vec<Problem> = misshapen.take(MOST_FAULTS).collect();
    if problems.is_empty() && !changed.is_empty() {
        for problem in faults {
            let path = Path::parse(&problem.place);
            if path == list {
                problems.push(Problem::new(&problem.cause));
            } else if let Some((row, _)) =
                changed.iter().find(|(_, place)| path.is_within(&list.item(place.new)))
            {
                problems.push(in_cell(
                    row,
                    &Path(path.0[list.0.len() + 1..].to_vec()),
                    &problem.cause,
                ));
            }
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

fn shape_fault(sheet: Sheet, item: &Value) -> Option<Problem> {
    match sheet {
        Sheet::Deck(_) => item.read::<Card>().err(),
        Sheet::Table(_) => item.read::<Row>().err(),
        Sheet::Enemies => {
            // What it lacks here it inherits, and that is checked with the whole pack.
            let mut whole =
                json!({ "name": "", "role": "", "health": 1, "default": { "name": "" } });
            item.as_fields().iter().for_each(|(field, value)| whole.set(field, value.clone()));
            whole.read::<Enemy>().err()
        }
    }
    .map(Problem::from)
}
