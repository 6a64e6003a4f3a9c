//! Which of a record's fields are shown, and which are folded away.

use std::ptr;

use design::shape::{Field, Shape};
use engine::json::ValueExt;
use serde_json::Value;

/// A field of the format. Two effects may each have a field with one key, so it goes by address.
#[derive(Clone, Copy)]
pub struct FieldRef(pub &'static Field);

impl FieldRef {
    pub fn id(&self) -> usize {
        ptr::from_ref(self.0).addr()
    }
}

impl PartialEq for FieldRef {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

#[derive(Clone, PartialEq)]
pub struct Layout {
    pub usual: Vec<FieldRef>,
    /// Those under More.
    pub rare: Vec<FieldRef>,
    /// The keys that the format does not have here.
    pub strays: Vec<String>,
}

impl Layout {
    /// A rare field that is in use or at fault joins the usual ones, but not while More is open,
    /// or it would move as it is typed in.
    pub fn new(
        shape: Shape,
        record: &Value,
        except: &[&str],
        is_more_open: bool,
        has_fault: &dyn Fn(&str) -> bool,
    ) -> Self {
        let fields = shape.fields_of(record);
        let is_in_use = |key: &str| !["id", "format"].contains(&key) && record.get(key).is_some();
        let is_usual = |FieldRef(field): &FieldRef| {
            !field.is_rare || (!is_more_open && (is_in_use(field.key) || has_fault(field.key)))
        };
        let shown = fields.iter().filter(|field| !except.contains(&field.key));
        let (usual, rare) = shown.map(FieldRef).partition(is_usual);
        let is_known = |key: &str| {
            ["do", "$schema"].contains(&key) || fields.iter().any(|field| field.key == key)
        };
        let strays = record.as_fields().keys().filter(|key| !is_known(key)).cloned().collect();
        Self { usual, rare, strays }
    }
}

#[cfg(test)]
mod tests {
    use design::references::shape_at;
    use engine::json::Path;
    use serde_json::json;

    use super::*;

    fn section(record: &Value, is_more_open: bool, has_fault: bool) -> Layout {
        let shape = shape_at(&Value::Null, &Path::parse("scenes[0].map.sections[0]")).unwrap();
        Layout::new(shape, record, &[], is_more_open, &|_| has_fault)
    }

    fn shows_cell(layout: &Layout) -> bool {
        layout.usual.iter().any(|field| field.0.key == "at")
    }

    #[test]
    fn a_rare_field_shows_when_in_use_or_at_fault_but_stays_in_an_open_fold() {
        let placed = json!({"at": [0, 0]});
        assert!(!shows_cell(&section(&json!({}), false, false)));
        assert!(shows_cell(&section(&json!({}), false, true)));
        assert!(shows_cell(&section(&placed, false, false)));
        assert!(!shows_cell(&section(&placed, true, false)));
    }

    #[test]
    fn an_unknown_key_is_a_stray() {
        assert_eq!(section(&json!({"number": 1, "smell": 2}), false, false).strays, ["smell"]);
    }
}
