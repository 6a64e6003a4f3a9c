//! The preview of an import.

use std::collections::BTreeSet;

use engine::json::ValueExt;
use engine::pack::MOST_FAULTS;
use engine::problem::shortened;
use serde_json::Value;
use words::t;

use super::columns::Column;
use super::header::File;
use super::merge::Merged;
use super::names::folded;
use super::sheet::Sheet;

const MOST_NAMED: usize = 40;

pub(super) fn notes(
    sheet: Sheet,
    old: &[Value],
    columns: &[Column],
    file: &File,
    merged: &Merged,
) -> Vec<String> {
    let mut notes = vec![summary(sheet, old, &merged.items)];
    let matched = || merged.places.iter().filter_map(|place| old.get(place.old?));
    let is_kept = |column: &&Column| {
        !file.has(column) && matched().any(|item| item.at(&column.path).is_some())
    };
    let kept: Vec<&str> = columns.iter().filter(is_kept).map(|column| &*column.title).collect();
    if !kept.is_empty() {
        notes.push(t!("csv-note-kept", columns = words::commas(&kept)));
    }
    let matches: BTreeSet<usize> = merged.places.iter().filter_map(|place| place.old).collect();
    let replaced = || (0..old.len()).filter(|at| !matches.contains(at)).map(|at| &old[at]);
    let is_lost = |column: &&Column| {
        !file.has(column)
            && !column.holds_numbers()
            && replaced().any(|item| item.at(&column.path).is_some())
    };
    let lost: Vec<&str> = columns.iter().filter(is_lost).map(|column| &*column.title).collect();
    if sheet != Sheet::Enemies && !lost.is_empty() {
        notes.push(t!("csv-note-lost", columns = words::commas(&lost)));
    }
    for (line, label) in file.totals.iter().take(MOST_FAULTS) {
        notes.push(t!("csv-note-total", line = *line, label = label.as_str()));
    }
    for (row, column) in file.short_rows().take(MOST_FAULTS) {
        notes.push(t!("csv-note-short-row", line = row.line, column = column.title.as_str()));
    }
    notes.extend(file.assumed.iter().cloned());
    if !merged.idle.is_empty() {
        let (count, action) = (merged.idle.len(), t!("csv-default-action"));
        notes.push(t!(
            "csv-note-idle",
            count = count,
            names = listed(&merged.idle),
            action = action
        ));
    }
    if sheet == Sheet::Enemies {
        notes.extend(namesakes(&merged.items, old.len()));
    }
    for (column, cells) in &merged.spoken {
        let different: BTreeSet<String> =
            cells.iter().map(|cell| t!("csv-quoted", text = shortened(cell))).collect();
        let cells = listed(&Vec::from_iter(different));
        notes.push(t!("csv-note-words", column = column, cells = cells));
    }
    for row in &file.titles {
        let title = shortened(row.cells[0].text.trim());
        notes.push(t!("csv-note-title", line = row.line, title = title));
    }
    notes
}

/// The new enemies, which come after the `old` ones, that have the name of one before them.
fn namesakes(enemies: &[Value], old: usize) -> Option<String> {
    let mut seen = BTreeSet::new();
    let names = enemies.iter().map(|enemy| enemy["name"].as_text()).enumerate();
    let shared =
        names.filter(|(at, name)| !seen.insert(folded(name)) && *at >= old && !name.is_empty());
    let shared: Vec<String> = shared.map(|(_, name)| shortened(name)).collect();
    (!shared.is_empty()).then(|| t!("csv-note-namesakes", names = listed(&shared)))
}

/// The first of `names`, and how many more there are.
pub(super) fn listed(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMED) {
        Some((first, rest @ [_, ..])) => {
            t!("csv-and-more", first = words::commas(first), more = rest.len())
        }
        _ => words::commas(names),
    }
}

fn summary(sheet: Sheet, old: &[Value], new: &[Value]) -> String {
    let cards = |deck: &[Value]| -> i64 {
        deck.iter().map(|card| i64::from(card["copies"].as_whole().unwrap_or(1))).sum()
    };
    match sheet {
        _ if old == new => t!("csv-note-unchanged"),
        Sheet::Deck(_) => t!("csv-note-cards", new = cards(new), old = cards(old)),
        Sheet::Table(_) => t!("csv-note-rows", new = new.len(), old = old.len()),
        Sheet::Enemies => {
            let changed = old.iter().zip(new).filter(|(old, new)| old != new).count();
            t!("csv-note-enemies", added = new.len() - old.len(), changed = changed)
        }
    }
}
