//! A table's ranges that are not in a column of their own, put into one.

use super::dice;
use super::grid::{self, Cell, Row};
use super::header::Parts;
use super::names::plain;

/// Headers of the two ends of a range. Joined, each is a synonym of the column Die.
pub(super) const ENDS: &str = "Min Max, From To, Low High";

pub(super) fn gather(parts: &mut Parts) {
    match &mut parts.header {
        Some(header) => join_ends(header, &mut parts.rows),
        None => split_lines(&mut parts.rows),
    }
}

/// Only the first two columns count, since later ones are as likely to be an amount of loot.
fn join_ends(header: &mut Row, rows: &mut [Row]) {
    let [from, to, ..] = &header.cells[..] else { return };
    let joined = plain(&format!("{}{}", from.text, to.text));
    if !ENDS.split(',').any(|ends| plain(ends) == joined) {
        return;
    }
    let [from, to] = [from.position, to.position];
    for row in rows.iter_mut().chain([header]) {
        let [start, end] = [from, to].map(|at| grid::unescape(row.text_at(at)));
        if !start.is_empty() && !end.is_empty() {
            row.set_text(from, format!("{start}–{end}"));
            row.cells.retain(|cell| cell.position != to);
        }
    }
}

/// Lines such as `1-3 Coin`, as they are copied from a rulebook.
fn split_lines(rows: &mut [Row]) {
    let halves = |row: &Row| {
        let [only] = &row.cells[..] else { return None };
        let (faces, name) = only.text.trim().split_once(' ')?;
        let faces = faces.trim_end_matches(['.', ':', ')']);
        faces.starts_with(char::is_numeric).then(|| [faces, name].map(str::to_owned))
    };
    let Some(all) = rows.iter().map(halves).collect::<Option<Vec<_>>>() else { return };
    if all.iter().any(|[faces, _]| dice::is_range(faces)) {
        for (row, texts) in rows.iter_mut().zip(all) {
            let cells = texts.into_iter().enumerate();
            row.cells = cells.map(|(position, text)| Cell { position, text, flaw: None }).collect();
            row.width = row.cells.len();
        }
    }
}
