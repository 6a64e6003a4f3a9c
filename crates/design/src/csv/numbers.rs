//! Numbers, ranges and ticks as people type them and spreadsheets save them.

use engine::json::{self, ValueExt};
use engine::problem::shortened;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use words::t;

/// Reads `3`, `3.0`, `3,0`, `+3`, `−3` and `1 000`. `1,000` and `1.000` could be 1 or 1000.
pub(super) fn whole(cell: &str) -> Result<i32, String> {
    let wrong = || t!("csv-not-whole", cell = shortened(cell));
    // Wide digits are digits, but a raised one is a footnote.
    let narrow = |c: char| if c > '\u{ff00}' { c.nfkd().next().unwrap_or(c) } else { c };
    let text: String = cell.chars().map(narrow).collect();
    let text = text.trim_start_matches(['\'', '=']).trim_matches('"').replace(['−', '–'], "-");
    let (sign, text) = match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(&text)),
    };
    if text.contains(['e', 'E']) {
        let number =
            text.replace(',', ".").parse().ok().filter(|number| *number >= 0.0).map(json::number);
        return number
            .and_then(|number| number.as_whole())
            .map(|whole| sign * whole)
            .ok_or_else(wrong);
    }
    let (digits, decimals) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
    let groups: Vec<&str> =
        digits.split(['.', ',', ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    let (digits, is_digits) =
        (groups.concat(), |text: &str| text.bytes().all(|byte| byte.is_ascii_digit()));
    if !is_digits(&digits)
        || !is_digits(decimals)
        || groups[1..].iter().any(|group| group.len() != 3)
    {
        return Err(wrong());
    }
    if decimals.len() == 3 && (1..=3).contains(&digits.len()) && !digits.starts_with('0') {
        let large = format!("{digits}{decimals}");
        return Err(t!(
            "csv-ambiguous-number",
            cell = shortened(cell),
            small = digits,
            large = large
        ));
    }
    let number = digits.parse::<i32>().ok().filter(|_| decimals.bytes().all(|byte| byte == b'0'));
    number.map(|number| sign * number).ok_or_else(wrong)
}

pub(super) fn flag(cell: &str) -> Result<bool, String> {
    match (cell.to_lowercase().as_str(), whole(cell)) {
        ("yes" | "y" | "true" | "t" | "x" | "✓" | "✔" | "ja" | "wahr" | "oui" | "vrai", _)
        | (_, Ok(1)) => Ok(true),
        ("no" | "n" | "false" | "f" | "-" | "nein" | "falsch" | "non" | "faux", _) | (_, Ok(0)) => {
            Ok(false)
        }
        _ => Err(t!("csv-not-flag", cell = shortened(cell))),
    }
}

/// Reads `3`, `2 to 4`, `2-4`, `from 3`, `3+` and `up to 4`.
pub(super) fn ends(cell: &str) -> Option<[Option<i32>; 2]> {
    let text = cell.to_lowercase();
    let ends = ["up to", "to", "..", "-", "–", "+"].iter().find_map(|word| text.split_once(word));
    let (from, to) = ends.unwrap_or((&text, if text.starts_with("from") { "" } else { &text }));
    let end = |text: &str| if text.is_empty() { Some(None) } else { whole(text).ok().map(Some) };
    Some([end(from.trim_start_matches("from").trim())?, end(to.trim())?])
        .filter(|ends| *ends != [None, None])
}

/// What [`ends`] reads, as a pack writes it.
pub(super) fn span(cell: &str) -> Result<Value, String> {
    let ends = ends(cell).ok_or_else(|| t!("csv-not-range", cell = shortened(cell)))?;
    let named = ["from", "to"].into_iter().zip(ends);
    Ok(named.filter_map(|(name, end)| Some((name, end?))).collect())
}

/// In words, since a spreadsheet turns `2-4` into a date.
pub(super) fn show_span(span: &Value) -> String {
    match (span["from"].as_whole(), span["to"].as_whole()) {
        (Some(from), Some(to)) if from == to => from.to_string(),
        (Some(from), Some(to)) => format!("{from} to {to}"),
        (Some(from), None) => format!("from {from}"),
        (None, Some(to)) => format!("up to {to}"),
        (None, None) => String::new(),
    }
}

/// Reads `1 2 5` and `1, 2, 5`. No section is 0, so `3,0` is one number.
pub(super) fn sections(cell: &str) -> Result<Value, String> {
    if let Ok(only) = whole(cell) {
        return Ok(Value::from_iter([only]));
    }
    cell.split([' ', ',', ';']).filter(|number| !number.is_empty()).map(whole).collect()
}
