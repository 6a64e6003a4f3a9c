//! Finds a part of the pack by its id or its name.

use engine::json::ValueExt;
use engine::pack::LONGEST_NAME;
use engine::problem::{Noun, shortened};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use words::t;

/// Without case or spaces, however its accents and wide letters are encoded.
pub(super) fn folded(text: &str) -> String {
    text.nfkd().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect()
}

/// Folded, and without punctuation, unless there is nothing else.
pub(super) fn plain(text: &str) -> String {
    Some(folded(text).replace(|c: char| !c.is_alphanumeric() && !is_combining_mark(c), ""))
        .filter(|plain| !plain.is_empty())
        .unwrap_or_else(|| text.to_owned())
}

/// The positions of all that `word` may mean, by the strictest reading that finds any.
pub(super) fn matches(word: &str, list: &[Value]) -> Vec<usize> {
    let those = |is_meant: &dyn Fn(&str, &str) -> bool| {
        let is_meant =
            |at: &usize| is_meant(list[*at]["id"].as_text(), list[*at]["name"].as_text());
        Some((0..list.len()).filter(is_meant).collect::<Vec<_>>()).filter(|found| !found.is_empty())
    };
    let loose = plain(word);
    those(&|id, _| id == word)
        .or_else(|| those(&|_, name| name == word))
        .or_else(|| those(&|id, name| plain(id) == loose || plain(name) == loose))
        .unwrap_or_default()
}

/// The position of the one item of `list` that `word` names.
pub(super) fn find(noun: Noun, word: &str, list: &Value) -> Result<usize, String> {
    let list = list.as_list();
    let id = |at: usize| shortened(list[at]["id"].as_text());
    match matches(word, list)[..] {
        [only] => Ok(only),
        [one, other, ..] => {
            Err(t!("csv-ambiguous-name", name = shortened(word), one = id(one), other = id(other)))
        }
        [] => {
            let known = list.iter().flat_map(|item| [item["name"].as_text(), item["id"].as_text()]);
            Err(words::unknown(noun, word, &known.collect::<Vec<_>>()))
        }
    }
}

/// The id of the one item of `list` that `word` names.
pub(super) fn id(noun: Noun, word: &str, list: &Value) -> Result<Value, String> {
    find(noun, word, list).map(|at| list.as_list()[at]["id"].clone())
}

/// The item of `list` with this id, or null.
pub(super) fn with_id<'a>(id: &Value, list: &'a Value) -> &'a Value {
    list.as_list().iter().find(|item| item["id"] == *id).unwrap_or(&Value::Null)
}

/// The name of what has this id, or the id if the name would be taken for another's.
pub(super) fn name<'a>(id: &'a Value, list: &'a Value) -> &'a str {
    let name = with_id(id, list)["name"].as_text();
    let is_clear = matches!(matches(name, list.as_list())[..], [at] if list[at]["id"] == *id);
    if is_clear && !name.is_empty() { name } else { id.as_text() }
}

/// `text` if it can be a name, and else its first words on one line.
pub(super) fn fitted(text: &str) -> String {
    let lines: Vec<&str> = text.split(['\n', '\t']).filter(|line| !line.is_empty()).collect();
    let text = lines.join(" ");
    if text.chars().count() <= LONGEST_NAME {
        return text;
    }
    let start: String = text.chars().take(LONGEST_NAME - 1).collect();
    let gap = start.rfind(char::is_whitespace).filter(|gap| *gap > start.len() / 2);
    let words: Vec<&str> = start[..gap.unwrap_or(start.len())].split_whitespace().collect();
    format!("{}…", words.join(" ").trim_end_matches([',', ';', ':', '.']))
}

/// An id for `name` that is not taken.
pub(super) fn new_id(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let name: String = name.nfkd().filter(|c| !is_combining_mark(*c)).collect();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    stem.truncate(50);
    if stem.is_empty() {
        stem.push_str("enemy");
    }
    let mut ids = (1..).map(|n| if n == 1 { stem.clone() } else { format!("{stem}-{n}") });
    ids.find(|id| !is_taken(id)).unwrap_or_default()
}
