//! A table's weights, when they are written as percentages, fractions or a die's faces.

use engine::json::Path;
use engine::pack::{LARGEST_NUMBER, MOST_FAULTS};
use words::{Problem, t};

use super::columns::CellType;
use super::header::File;
use super::{dice, grid, numbers};

/// What the digits of a spreadsheet's number may be out by.
const NOISE: f64 = 1e-6;

#[derive(Clone, Copy)]
struct Share {
    number: f64,
    is_percent: bool,
}

/// Reads `3`, `12.5%`, `0,25`, `1/6` and `1 in 6`.
fn share(cell: &str) -> Result<Share, String> {
    let decimal = |text: &str| {
        let text = text.trim().replace(',', ".");
        let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        text.parse::<f64>().ok().filter(|_| is_plain)
    };
    let percent = cell.strip_suffix(['%', '％']);
    let number = match (percent, cell.split_once('/').or_else(|| cell.split_once(" in "))) {
        (Some(text), _) => decimal(text),
        (_, Some((part, whole))) => {
            decimal(part).zip(decimal(whole)).map(|(part, whole)| part / whole)
        }
        // `1,000` is a thousand as likely as it is one.
        _ if !cell.starts_with('0')
            && cell.rsplit(['.', ',']).next().is_some_and(|last| last.len() == 3) =>
        {
            None
        }
        _ => decimal(cell),
    };
    let number = match number.filter(|number| *number <= f64::from(i32::MAX)) {
        Some(number) => number,
        None => numbers::whole(cell)?.into(),
    };
    Ok(Share { number, is_percent: percent.is_some() })
}

/// Whether it is a number of any kind, or a die's faces.
pub(super) fn is_amount(cell: &str) -> bool {
    let text = grid::unescape(cell);
    text.contains(char::is_numeric) && (share(&text).is_ok() || dice::is_range(&text))
}

/// Whether most of a column's cells are, so that one slip does not make words of it.
pub(super) fn are_amounts(cells: &[String]) -> bool {
    cells.iter().filter(|cell| is_amount(cell)).count() * 2 > cells.len()
}

/// Leaves whole numbers in the file's column of weights.
pub(super) fn convert(file: &mut File) -> Result<(), Vec<Problem>> {
    let found = file.columns.iter().find(|(_, column)| column.path == Path::parse("weight"));
    let Some(&(at, column)) = found.filter(|_| !file.rows.is_empty()) else { return Ok(()) };
    let texts: Vec<String> = file.rows.iter().map(|row| grid::unescape(row.text_at(at))).collect();
    let header = file.header.as_ref().map_or("", |header| header.text_at(at));
    let is_die = column.cell_type == CellType::Faces || dice::Die::named_in(header).is_some();
    if is_die || texts.iter().any(|text| dice::is_range(text)) {
        file.assumed.extend(dice::weigh(&mut file.rows, at, header)?);
        return Ok(());
    }
    if texts.iter().all(|text| text.is_empty() || numbers::whole(text).is_ok()) {
        let is_counted = (1..).zip(&texts).all(|(face, text)| numbers::whole(text) == Ok(face));
        if is_counted && dice::USUAL_SIDES.contains(&(texts.len() as i32)) {
            file.assumed.push(t!("csv-note-not-die", last = texts.len()));
        }
        return Ok(());
    }
    let is_percent = texts.iter().any(|text| share(text).is_ok_and(|share| share.is_percent));
    let (mut shares, mut problems) = (Vec::new(), Vec::new());
    for (row, text) in file.rows.iter().zip(&texts) {
        let cause = match share(text) {
            _ if text.is_empty() => t!("csv-empty-cell"),
            Ok(share) if is_percent && !share.is_percent && share.number != 0.0 => {
                t!("csv-not-percent")
            }
            Ok(share) => {
                shares.push(share.number);
                continue;
            }
            Err(cause) => cause,
        };
        problems
            .push(row.problem(Some(at), t!("csv-fault-at", place = &column.title, cause = cause)));
    }
    if !problems.is_empty() {
        problems.truncate(MOST_FAULTS);
        return Err(problems);
    }
    let sum: f64 = shares.iter().sum();
    let (factor, is_exact) = factor(&shares, !is_percent && (sum - 1.0).abs() < NOISE);
    for (row, share) in file.rows.iter_mut().zip(shares) {
        // A row that could come up still can.
        let weight = if share > 0.0 { (share * factor).round().max(1.0) } else { share };
        row.set_text(at, weight.to_string());
    }
    file.assumed.extend(is_percent.then(|| t!("csv-note-percent")));
    file.assumed.extend((factor != 1.0).then(|| t!("csv-note-scaled", factor = factor)));
    file.assumed.extend((!is_exact).then(|| t!("csv-note-rounded")));
    if is_percent && (sum - 100.0).abs() > 0.5 {
        file.assumed.push(t!("csv-note-percent-sum", sum = (sum * 100.0).round() / 100.0));
    }
    Ok(())
}

/// What makes whole numbers of `shares`, and whether it does so without rounding. A power of ten
/// goes first, since the designer's digits are then still there to see.
fn factor(shares: &[f64], is_of_one: bool) -> (f64, bool) {
    let fits =
        |factor: &f64| shares.iter().all(|share| share * factor <= f64::from(LARGEST_NUMBER));
    let is_exact = |factor: &f64| {
        let is_whole = |share: &f64| (share * factor - (share * factor).round()).abs() < NOISE;
        shares.iter().all(is_whole)
    };
    let powers = (if is_of_one { 2 } else { 0 }..=6).map(|power| 10_f64.powi(power)).filter(fits);
    let others = (2..=1_000).map(f64::from).take_while(fits);
    match powers.clone().chain(others).find(is_exact) {
        Some(factor) => (factor, true),
        None => (powers.fold(1.0, f64::max), false),
    }
}
