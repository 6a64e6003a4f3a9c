//! A value as text that is laid out for people and for git.

use serde_json::Value;

use super::number;

/// What fits in this many columns stays on one line.
const WIDTH: usize = 120;

pub(super) fn laid_out(value: &Value) -> String {
    let mut text = String::new();
    lay_out(value, &mut text, 0);
    text + "\n"
}

fn lay_out(value: &Value, text: &mut String, depth: usize) {
    let (start, line) = (text.len(), text.rfind('\n').map_or(0, |at| at + 1));
    let (parts, [open, close]) = parts(value);
    if put_on_one_line(value, text, line + WIDTH) || parts.is_empty() {
        return;
    }
    text.truncate(start);
    text.push_str(open.trim());
    for (index, (name, part)) in parts.into_iter().enumerate() {
        text.extend([if index == 0 { "\n" } else { ",\n" }, &"  ".repeat(depth + 1), &label(name)]);
        lay_out(part, text, depth + 1);
    }
    text.extend(["\n", &"  ".repeat(depth), close.trim()]);
}

/// Gives up, and says so, once `text` reaches `limit`.
fn put_on_one_line(value: &Value, text: &mut String, limit: usize) -> bool {
    let (parts, [open, close]) = parts(value);
    if parts.is_empty() {
        text.push_str(&value.as_f64().map(number).as_ref().unwrap_or(value).to_string());
        return text.len() < limit;
    }
    for (index, (name, part)) in parts.into_iter().enumerate() {
        text.extend([if index == 0 { open } else { ", " }, &label(name)]);
        if !put_on_one_line(part, text, limit) {
            return false;
        }
    }
    text.push_str(close);
    text.len() < limit
}

/// Its fields or items, and the brackets around them.
fn parts(value: &Value) -> (Vec<(Option<&str>, &Value)>, [&'static str; 2]) {
    match value {
        Value::Object(fields) => (
            fields.iter().map(|(name, field)| (Some(name.as_str()), field)).collect(),
            ["{ ", " }"],
        ),
        Value::Array(items) => (items.iter().map(|item| (None, item)).collect(), ["[", "]"]),
        _ => (Vec::new(), ["", ""]),
    }
}

fn label(name: Option<&str>) -> String {
    name.map(|name| format!("{}: ", Value::from(name))).unwrap_or_default()
}
