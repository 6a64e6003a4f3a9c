//! The preview of an import.

use super::Sheet;
use super::columns::Column;
use super::header::File;
use super::merge::Merged;
use engine::json::ValueExt;
use engine::problem::shortened;
use serde_json::Value;

pub(super) fn notes(
    sheet: Sheet,
    old: &[Value],
    columns: &[Column],
    file: &File,
    merged: &Merged,
) -> Vec<String> {
    let mut notes = vec![summary(sheet, old, &merged.items)];
    let matched = || merged.places.iter().filter_map(|(_, was)| old.get((*was)?));
    let is_kept = |it: &&Column| {
        file.position(&it.path).is_none() && matched().any(|item| item.at(&it.path).is_some())
    };
    let kept: Vec<&str> = columns.iter().filter(is_kept).map(|it| it.title.as_str()).collect();
    if !kept.is_empty() {
        notes.push(format!("Matching rows keep what the file lacks: {}", kept.join(", ")));
    }
    notes.extend(
        file.remarks
            .iter()
            .map(|it| format!("The column \"{}\" is left out", shortened(it.1.trim()))),
    );
    notes.extend(file.titles.iter().map(|row| {
        format!("Line {} is taken for a title: \"{}\"", row.line, shortened(row.cells[0].1.trim()))
    }));
    notes
}

fn summary(sheet: Sheet, old: &[Value], new: &[Value]) -> String {
    let cards = |deck: &[Value]| -> i64 {
        deck.iter().map(|card| i64::from(card["copies"].as_whole().unwrap_or(1))).sum()
    };
    let replace = |new, one, old| match new {
        1 => format!("1 {one} replaces {old}"),
        _ => format!("{new} {one}s replace {old}"),
    };
    match sheet {
        _ if old == new => "Nothing changes".to_owned(),
        Sheet::Deck(_) => replace(cards(new), "card", cards(old)),
        Sheet::Table(_) => replace(new.len() as i64, "row", old.len() as i64),
        Sheet::Enemies => {
            let changed = old.iter().zip(new).filter(|(old, new)| old != new).count();
            let added = new.len() - old.len();
            format!(
                "{added} {} added, {changed} changed",
                if added == 1 { "enemy" } else { "enemies" }
            )
        }
    }
}
