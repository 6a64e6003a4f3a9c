//! A tree as text: compact for machines, or laid out for people and for git.

use serde::{Serialize, Serializer};

use super::{Json, write};

/// What fits in this many columns stays on one line.
const WIDTH: usize = 120;

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Json::Null => serializer.serialize_unit(),
            Json::Flag(flag) => serializer.serialize_bool(*flag),
            Json::Number(number) if (*number as i64) as f64 == *number => {
                serializer.serialize_i64(*number as i64)
            }
            Json::Number(number) => serializer.serialize_f64(*number),
            Json::Text(text) => serializer.serialize_str(text),
            Json::List(items) => serializer.collect_seq(items),
            Json::Object(fields) => {
                serializer.collect_map(fields.iter().map(|(name, value)| (name, value)))
            }
        }
    }
}

impl Json {
    /// With no spaces.
    pub fn compact(&self) -> String {
        write(self)
    }

    /// Indented, with each small list or object on one line.
    pub fn laid_out(&self) -> String {
        let mut text = String::new();
        self.lay_out(&mut text, 0);
        text + "\n"
    }

    fn lay_out(&self, text: &mut String, depth: usize) {
        let (start, line) = (text.len(), text.rfind('\n').map_or(0, |at| at + 1));
        let (parts, brackets) = self.parts();
        if self.put_on_one_line(text, line + WIDTH) || parts.is_empty() {
            return;
        }
        text.truncate(start);
        text.push_str(brackets[0].trim());
        for (index, (name, value)) in parts.into_iter().enumerate() {
            text.extend([
                if index == 0 { "\n" } else { ",\n" },
                &"  ".repeat(depth + 1),
                &label(name),
            ]);
            value.lay_out(text, depth + 1);
        }
        text.extend(["\n", &"  ".repeat(depth), brackets[1].trim()]);
    }

    /// Gives up, and says so, once `text` reaches `limit`.
    fn put_on_one_line(&self, text: &mut String, limit: usize) -> bool {
        let (parts, brackets) = self.parts();
        if parts.is_empty() {
            text.push_str(&self.compact());
            return text.len() < limit;
        }
        for (index, (name, value)) in parts.into_iter().enumerate() {
            text.extend([if index == 0 { brackets[0] } else { ", " }, &label(name)]);
            if !value.put_on_one_line(text, limit) {
                return false;
            }
        }
        text.push_str(brackets[1]);
        text.len() < limit
    }

    fn parts(&self) -> (Vec<(Option<&str>, &Json)>, [&'static str; 2]) {
        match self {
            Json::Object(fields) => (
                fields.iter().map(|(name, value)| (Some(name.as_str()), value)).collect(),
                ["{ ", " }"],
            ),
            _ => (self.as_list().iter().map(|item| (None, item)).collect(), ["[", "]"]),
        }
    }
}

fn label(name: Option<&str>) -> String {
    name.map(|name| write(name) + ": ").unwrap_or_default()
}
