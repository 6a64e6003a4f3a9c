//! What a typed field shows of a value, and what typing in it does to the draft.

use design::Draft;
use design::references::shape_at;
use design::shape::Shape;
use engine::json::{Path, ValueExt};
use serde_json::Value;

use crate::studio::state::value_at;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Text. If it is optional, the field is left out when it is empty.
    Text {
        is_optional: bool,
    },
    Number,
    /// The number of an amount, which is `base` if the amount is more than a number.
    Base,
}

impl Entry {
    pub fn text(self, value: &Value) -> String {
        as_typed(match self {
            Entry::Base if value.is_object() => &value["base"],
            Entry::Text { .. } | Entry::Number | Entry::Base => value,
        })
    }

    pub fn write(self, draft: &mut Draft, at: &Path, typed: &str) {
        clear_alternative(draft, at);
        let old = value_at(draft.pack(), at);
        match self {
            Entry::Text { is_optional: true } if typed.is_empty() => draft.remove(at),
            Entry::Text { .. } => draft.set(at, typed.into()),
            Entry::Base if old.is_object() => write_number(draft, &at.field("base"), typed),
            Entry::Number | Entry::Base => write_number(draft, at, typed),
        }
    }
}

/// A counter is changed by a number or is set to one, so writing either takes the other away.
pub fn clear_alternative(draft: &mut Draft, at: &Path) {
    if value_at(draft.pack(), &at.parent())["do"] == "count" {
        draft.remove(&at.parent().field(if at.last_name() == "by" { "set" } else { "by" }));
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
    fn an_amount_keeps_its_growth_when_its_base_is_typed() {
        let growing = json!({"a": {"base": 2, "per": 3}});
        assert_eq!(Entry::Base.text(&growing["a"]), "2");
        assert_eq!(after(Entry::Base, growing, "a", "5"), json!({"a": {"base": 5, "per": 3}}));
    }

    #[test]
    fn a_counter_is_changed_or_set_but_not_both() {
        let set = after(Entry::Base, json!({"a": {"do": "count", "by": 1}}), "a.set", "0");
        assert_eq!(set, json!({"a": {"do": "count", "set": 0}}));
    }
}
