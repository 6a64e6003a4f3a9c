//! What a typed field shows of a value, and what typing in it does to the draft.

use design::Draft;
use design::references::shape_at;
use design::shape::Shape;
use engine::json::{self, Path, ValueExt};
use serde_json::Value;

use crate::studio::state::value_at;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Text. If it is optional, the field is left out when it is empty.
    Text {
        is_optional: bool,
    },
    Number,
    /// The number of an amount, which is `base` if the amount grows.
    Base,
    /// The levels that an amount takes to grow by one. With no base yet, it starts at `least`.
    Growth {
        least: i32,
    },
}

impl Entry {
    pub fn text(self, value: &Value) -> String {
        as_typed(match self {
            Entry::Base if value.is_object() => &value["base"],
            Entry::Growth { .. } => &value["per"],
            Entry::Text { .. } | Entry::Number | Entry::Base => value,
        })
    }

    pub fn write(self, draft: &mut Draft, at: &Path, typed: &str) {
        let old = value_at(draft.pack(), at);
        match self {
            Entry::Text { is_optional: true } if typed.is_empty() => draft.remove(at),
            Entry::Text { .. } => draft.set(at, typed.into()),
            Entry::Base if old.is_object() => write_number(draft, &at.field("base"), typed),
            Entry::Number | Entry::Base => write_number(draft, at, typed),
            Entry::Growth { least } => {
                let base = if old.is_object() { &old["base"] } else { old };
                let base = if base.is_null() { least.max(0).into() } else { base.clone() };
                let amount = match typed.trim() {
                    "" => base,
                    per => json::object([("base", base), ("per", number(per))]),
                };
                draft.set(at, amount);
            }
        }
    }
}

/// A value as someone would type it.
pub fn as_typed(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.compact(),
    }
}

/// What is not a number stays as text, for checking to point at.
pub fn number(typed: &str) -> Value {
    let plain = typed.replace('−', "-");
    let whole = plain.strip_suffix(".0").or(plain.strip_suffix(",0")).unwrap_or(&plain);
    whole.parse::<i32>().ok().filter(|_| whole != "-0").map_or(typed.into(), Value::from)
}

/// An emptied number is left out, unless that would move a list's items or lose a union's choice.
fn write_number(draft: &mut Draft, at: &Path, typed: &str) {
    let is_in_union = shape_at(draft.pack(), &at.parent()).is_some_and(Shape::is_union);
    match typed.trim() {
        "" if at.index().is_none() && !is_in_union => draft.remove(at),
        typed => draft.set(at, number(typed)),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn after(entry: Entry, pack: Value, at: &str, typed: &str) -> Value {
        let mut draft = Draft::new(pack);
        entry.write(&mut draft, &Path::parse(at), typed);
        draft.pack().clone()
    }

    #[test]
    fn what_is_half_typed_stays_as_text() {
        assert_eq!(
            ["−3", "4,0", "-", "-0"].map(number),
            [json!(-3), json!(4), json!("-"), json!("-0")]
        );
    }

    #[test]
    fn an_emptied_field_is_left_out_but_an_emptied_item_keeps_its_place() {
        assert_eq!(after(Entry::Number, json!({"a": 1}), "a", " "), json!({}));
        assert_eq!(after(Entry::Number, json!({"a": [1, 2]}), "a[0]", ""), json!({"a": ["", 2]}));
        assert_eq!(after(Entry::Text { is_optional: true }, json!({"a": "x"}), "a", ""), json!({}));
    }

    #[test]
    fn an_amount_gains_and_loses_its_growth_and_keeps_its_base() {
        let (growth, growing) = (Entry::Growth { least: 1 }, json!({"a": {"base": 2, "per": 3}}));
        assert_eq!(after(growth, json!({"a": 2}), "a", "3"), growing);
        assert_eq!(after(growth, growing.clone(), "a", ""), json!({"a": 2}));
        assert_eq!([Entry::Base, growth].map(|entry| entry.text(&growing["a"])), ["2", "3"]);
        assert_eq!(after(Entry::Base, growing, "a", "5"), json!({"a": {"base": 5, "per": 3}}));
    }
}
