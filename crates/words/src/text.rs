//! Lists, numbers and punctuation, as the language in use writes them.

use std::borrow::Borrow;

use crate::catalogue::isolated;
use crate::t;

const STOPS: [char; 7] = ['.', '!', '?', '…', '。', '！', '？'];
/// French has a space inside its quotation marks, and Fluent marks where a name ends.
const AFTER_A_STOP: [char; 8] = ['"', '”', '“', '»', '」', '\u{a0}', '\u{202f}', '\u{2069}'];

/// Whether it needs no full stop, since it has one or ends with a quotation that has.
fn has_stop(text: &str) -> bool {
    text.trim_end_matches(AFTER_A_STOP).ends_with(STOPS)
}

/// "A, B and C".
pub fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => t!("rules-list", most = commas(most), last = last),
        _ => items.concat(),
    }
}

/// "A, B, C".
pub fn commas<S: Borrow<str>>(items: &[S]) -> String {
    if items.len() < 2 {
        return items.concat();
    }
    let items: Vec<String> = items.iter().map(|item| isolated(item.borrow())).collect();
    items.join(t!("rules-comma").as_str())
}

/// Sentences, one after another. Empty ones are left out.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let sentences: Vec<String> = sentences.into_iter().filter(|text| !text.is_empty()).collect();
    sentences.join(t!("rules-between-sentences").as_str())
}

/// A designer's text as a sentence: with a capital, and a full stop unless it has its own.
pub fn sentence(mut text: String) -> String {
    if let Some(first) = text.chars().next() {
        text.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
    }
    with_stop(text)
}

/// `text` with a full stop, unless it has its own.
pub(crate) fn with_stop(text: String) -> String {
    if has_stop(&text) { text } else { t!("rules-full-stop", text = text) }
}

/// Drops the full stop after a name that brings its own ending, such as "Charge!".
pub(crate) fn one_stop(mut sentence: String) -> String {
    if sentence.strip_suffix(['.', '。']).is_some_and(has_stop) {
        sentence.pop();
    }
    sentence
}

/// "Elf (primary)".
pub(crate) fn with_note(text: &str, note: &str) -> String {
    t!("rules-with-note", text = text, note = note)
}

/// "+1" or "−2".
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
}

/// "Throw +1", or only the name if the modifier is 0.
pub(crate) fn modified(name: &str, modifier: i32) -> String {
    match modifier {
        0 => name.to_owned(),
        _ => t!("rules-modified", name = name, modifier = signed(modifier)),
    }
}

/// To a tenth of a percent, except that only certainties read 0 or 100.
pub fn percent(chance: f64) -> String {
    match (chance * 1000.0).round() as u32 {
        0 if chance > 0.0 => t!("rules-percent-nearly-none"),
        1000 if chance < 1.0 => t!("rules-percent-nearly-all"),
        tenths if tenths.is_multiple_of(10) => t!("rules-percent", number = tenths / 10),
        tenths => t!("rules-percent", number = decimal(tenths.into())),
    }
}

/// "1.5", for 15 tenths.
pub(crate) fn decimal(tenths: u64) -> String {
    t!("rules-decimal", whole = tenths / 10, tenths = tenths % 10)
}

/// "2.50", for 2.5 and two `places`.
pub fn fixed(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    match text.split_once('.') {
        Some((whole, rest)) => t!("rules-decimal", whole = whole, tenths = rest),
        None => text,
    }
}

/// "+4.5", for a share that has changed by 0.045.
pub fn points(change: f64) -> String {
    let rounded = (change * 1000.0).round() / 10.0;
    format!("{}{}", if rounded < 0.0 { '−' } else { '+' }, fixed(rounded.abs(), 1))
}

/// Each number as text, for a list.
pub(crate) fn numerals(numbers: &[i32]) -> Vec<String> {
    numbers.iter().map(i32::to_string).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quotation_ends_a_sentence_only_if_it_has_a_stop_of_its_own() {
        for kept in ["Würfle auf „Pfandgut“.", "Lisez «\u{a0}Le pont\u{a0}».", "「宝」。"]
        {
            assert_eq!(one_stop(kept.to_owned()), kept);
        }
        assert_eq!(one_stop("Ruft „Halt!“.".to_owned()), "Ruft „Halt!“");
        assert_eq!(sentence("take the \"key\"".to_owned()), "Take the \"key\".");
    }
}
