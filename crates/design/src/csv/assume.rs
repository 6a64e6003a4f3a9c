//! Turns a sheet as its designer keeps it into the cells that a pack needs, and notes each step.

use engine::json::{Path, ValueExt};
use engine::pack::MOST_FAULTS;
use engine::problem::{Noun, shortened};
use serde_json::Value;
use words::{Problem, t};

use super::columns::{CellType, Column};
use super::fill::Fallback;
use super::grid::{self, Cells, Flaw};
use super::header::{self, File};
use super::notes::listed;
use super::review::Spare;
use super::sheet::Sheet;
use super::{dates, dice, names, numbers, totals, weights};

pub(super) fn tidy(file: &mut File, pack: &Value, sheet: Sheet) -> Result<(), Vec<Problem>> {
    let old = sheet.items(pack);
    check_flaws(file, |flaw| flaw != Flaw::Date)?;
    totals::take_out(file, old)?;
    header::check_short_rows(file)?;
    if file.rows.is_empty() && sheet != Sheet::Enemies && !old.is_empty() {
        return Err(vec![Problem::new(t!("csv-only-header"))]);
    }
    match sheet {
        Sheet::Deck(_) => drop_cards_without_copies(file)?,
        Sheet::Table(_) => {
            file.assumed.extend(file.header.is_none().then(|| t!("csv-note-no-header")));
            weights::convert(file)?;
            restore_spans(file);
            shorten_names(file);
        }
        Sheet::Enemies => {
            let has_slots =
                file.columns.iter().any(|(_, column)| column.cell_type == CellType::Slot);
            file.assumed.extend(has_slots.then(|| t!("csv-note-slots")));
        }
    }
    check_flaws(file, |_| true)
}

fn check_flaws(file: &File, counts: impl Fn(Flaw) -> bool) -> Result<(), Vec<Problem>> {
    let cells = file.rows.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell)));
    let problems = cells.filter_map(|(row, cell)| {
        let cause = cell.fault().filter(|_| cell.flaw.is_some_and(&counts))?;
        Some(row.problem(Some(cell.position), cause))
    });
    let problems: Vec<Problem> = problems.take(MOST_FAULTS).collect();
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

/// A designer cuts a card by setting its copies to 0.
fn drop_cards_without_copies(file: &mut File) -> Result<(), Vec<Problem>> {
    let Some(at) = file.position(&Path::parse("copies")) else { return Ok(()) };
    let cut =
        file.rows.extract_if(.., |row| numbers::whole(&grid::unescape(row.text_at(at))) == Ok(0));
    let cut: Vec<_> = cut.collect();
    if file.rows.is_empty() && !cut.is_empty() {
        return Err(vec![Problem::new(t!("csv-no-copies"))]);
    }
    let labels: Vec<String> = cut.iter().map(|row| label(file, row)).collect();
    file.assumed
        .extend((!cut.is_empty()).then(|| t!("csv-note-no-copies", cards = listed(&labels))));
    Ok(())
}

/// Nothing here could tell between a date's two readings, so one that has two stays a fault.
fn restore_spans(file: &mut File) {
    for (at, _) in file.columns.iter().filter(|(_, column)| column.cell_type == CellType::Span) {
        for row in &mut file.rows {
            let typed = dates::typed(row.text_at(*at)).filter(|typed| typed.or_else.is_none());
            if let Some(range @ [from, to]) = typed.map(|typed| typed.range) {
                file.assumed.push(dice::date_note(row, row.text_at(*at), range));
                row.set_text(*at, format!("{from} to {to}"));
            }
        }
    }
}

fn shorten_names(file: &mut File) {
    let Some(at) = file.position(&Path::parse("name")) else { return };
    for row in &mut file.rows {
        let text = grid::unescape(row.text_at(at));
        let name = names::fitted(&text);
        if name != text {
            row.set_text(at, grid::escape(&name));
            row.long_name = Some(text);
        }
    }
    let count = file.rows.iter().filter(|row| row.long_name.is_some()).count();
    file.assumed.extend((count > 0).then(|| t!("csv-note-long", count = count)));
}

/// How many rows are new enemies that have no role.
pub(super) fn without_role(file: &File, sheet: Sheet, matched: &[Option<usize>]) -> usize {
    let lacks = |row, field| file.text(row, &Path::parse(field)).is_empty();
    let new =
        file.rows.iter().zip(matched).filter(|(_, old)| old.is_none() && sheet == Sheet::Enemies);
    new.filter(|(row, _)| lacks(row, "role") && lacks(row, "based_on")).count()
}

/// The weight or the role for new rows that have none.
pub(super) fn fallback(
    file: &mut File,
    pack: &Value,
    sheet: Sheet,
    matched: &[Option<usize>],
    role: Option<&str>,
) -> Result<Fallback, Problem> {
    let weight = Path::parse("weight");
    if matches!(sheet, Sheet::Table(_))
        && file.position(&weight).is_none()
        && matched.contains(&None)
    {
        file.assumed.push(t!("csv-note-no-weights"));
        return Ok(Some((weight, 1.to_string())));
    }
    let count = without_role(file, sheet, matched);
    let roles = pack["roles"].as_list();
    let chosen = role.and_then(|role| names::find(Noun::Role, role, &pack["roles"]).ok());
    let role = match (roles, chosen) {
        _ if count == 0 => return Ok(None),
        ([], _) => return Err(Problem::new(t!("csv-no-roles"))),
        (_, Some(at)) => &roles[at],
        ([only], None) => only,
        _ => {
            let names: Vec<String> =
                roles.iter().map(|role| shortened(role["name"].as_text())).collect();
            return Err(Problem::new(t!("csv-which-role", count = count, roles = listed(&names))));
        }
    };
    file.assumed.push(t!("csv-note-role", count = count, role = shortened(role["name"].as_text())));
    Ok(Some((Path::parse("role"), role["id"].as_text().to_owned())))
}

/// The question about a column that new rows need, with the spare ones that could be it.
pub(super) fn which_column<'s>(
    file: &File,
    columns: &[Column],
    matched: &[Option<usize>],
    fallback: &Fallback,
    spares: &'s [Spare],
) -> Option<(Problem, Vec<&'s Spare>)> {
    let mut new = file.rows.iter().zip(matched).filter(|(_, old)| old.is_none());
    new.find(|(row, _)| file.text(row, &Path::parse("based_on")).is_empty())?;
    let is_needed = |column: &&Column| {
        column.is_required
            && !file.has(column)
            && fallback.as_ref().is_none_or(|(path, _)| *path != column.path)
    };
    columns.iter().filter(is_needed).find_map(|column| {
        let fits = |spare: &&Spare| spare.holds_numbers == column.holds_numbers();
        let fitting: Vec<&Spare> = spares.iter().filter(fits).collect();
        let labels: Vec<String> = fitting.iter().map(|spare| spare.label.clone()).collect();
        let cause = t!("csv-which-column", ours = &column.title, theirs = listed(&labels));
        (!fitting.is_empty()).then(|| (Problem::new(cause), fitting))
    })
}

/// Any spare column of numbers may have been a deck's copies.
pub(super) fn note_single_copies(file: &mut File, sheet: Sheet, spares: &[Spare]) {
    let numbers = spares.iter().filter(|spare| spare.holds_numbers);
    let labels: Vec<String> = numbers.map(|spare| spare.label.clone()).collect();
    if matches!(sheet, Sheet::Deck(_))
        && !labels.is_empty()
        && file.position(&Path::parse("copies")).is_none()
    {
        file.assumed.push(t!("csv-note-single-copies", theirs = listed(&labels)));
    }
}

/// A row may be hidden because it was cut, or only by a filter.
pub(super) fn note_hidden_rows(file: &mut File, cells: Cells) {
    let Cells::Worksheet(sheet) = cells else { return };
    let hidden = file.rows.iter().filter(|row| sheet.hides(row.line));
    let labels: Vec<String> = hidden.map(|row| label(file, row)).collect();
    file.assumed
        .extend((!labels.is_empty()).then(|| t!("csv-note-hidden", rows = listed(&labels))));
}

fn label(file: &File, row: &grid::Row) -> String {
    match file.text(row, &Path::parse("name")) {
        name if name.is_empty() => t!("csv-line", line = row.line),
        name => shortened(&name),
    }
}
