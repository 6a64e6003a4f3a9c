//! What an import adds, changes and removes, by name.

use std::collections::BTreeSet;

use engine::json::ValueExt;
use engine::problem::shortened;
use serde_json::Value;
use words::t;

use super::columns::Column;
use super::grid;
use super::merge::Merged;
use super::notes::listed;
use super::sheet::Sheet;

/// Cells that are longer are not quoted, and only their column is named.
const LONGEST_QUOTED: usize = 24;

/// A line for each card, row or enemy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub added: Vec<String>,
    /// Such as "Rat (Health 2 → 3)".
    pub changed: Vec<String>,
    pub removed: Vec<String>,
}

impl Changes {
    pub(super) fn new(pack: &Value, sheet: Sheet, columns: &[Column], merged: &Merged) -> Self {
        let (old, mut changes) = (sheet.items(pack), Self::default());
        for place in &merged.places {
            let new = &merged.items[place.new];
            match place.old.map(|at| &old[at]) {
                None => changes.added.push(label(new)),
                Some(was) if was == new => {}
                Some(was) => changes.changed.push(differences(pack, columns, was, new)),
            }
        }
        let kept: BTreeSet<usize> = merged.places.iter().filter_map(|place| place.old).collect();
        let gone = (0..old.len()).filter(|at| sheet != Sheet::Enemies && !kept.contains(at));
        changes.removed = gone.map(|at| label(&old[at])).collect();
        changes
    }

    /// A sentence for each kind that there is.
    pub fn lines(&self) -> Vec<String> {
        let some = |names: &[String]| (!names.is_empty()).then(|| listed(names));
        let added = some(&self.added).map(|names| t!("csv-added", names = names));
        let changed = some(&self.changed).map(|names| t!("csv-changed", names = names));
        let removed = some(&self.removed).map(|names| t!("csv-removed", names = names));
        [added, changed, removed].into_iter().flatten().collect()
    }
}

fn name(item: &Value) -> String {
    let numbers: Vec<String> = item["numbers"].as_list().iter().map(Value::compact).collect();
    shortened(&match item["name"].as_text() {
        "" if numbers.is_empty() => item["id"].as_text().to_owned(),
        "" => t!("csv-unnamed-card", numbers = numbers.join("/")),
        name => name.to_owned(),
    })
}

fn label(item: &Value) -> String {
    match (item["copies"].as_whole(), item["weight"].as_whole()) {
        (Some(copies @ 2..), _) => t!("csv-with-copies", name = name(item), copies = copies),
        (_, Some(weight)) => t!("csv-with-weight", name = name(item), weight = weight),
        _ => name(item),
    }
}

fn differences(pack: &Value, columns: &[Column], old: &Value, new: &Value) -> String {
    let differing = columns.iter().filter(|column| old.at(&column.path) != new.at(&column.path));
    let details = differing.map(|column| {
        let [was, now] =
            [old, new].map(|item| grid::unescape(&column.show(item.at(&column.path), pack, item)));
        let is_short = |cell: &String| (1..=LONGEST_QUOTED).contains(&cell.chars().count());
        if is_short(&was) && is_short(&now) {
            t!("csv-cell-changed", column = &column.title, was = was, now = now)
        } else {
            column.title.clone()
        }
    });
    match words::commas(&details.collect::<Vec<_>>()) {
        details if details.is_empty() => name(new),
        details => t!("csv-with-details", name = name(new), details = details),
    }
}
