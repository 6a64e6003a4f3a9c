//! A pack says the oldest format that can read it, so that an older app tells why it cannot.

use engine::json::{Path, ValueExt};
use serde_json::Value;

use crate::references::{shape_at, visit};
use crate::shape::{PACK, Shape};

/// The number that `pack` must say after a change at `at`, if it says a lower one. Only the thing
/// around `at` is looked at, so the cost does not grow with the pack.
pub(crate) fn raised(pack: &Value, at: &Path) -> Option<i32> {
    let said = pack["format"].as_whole().filter(|said| *said > 0)?;
    let part = PACK.fields().iter().find(|field| field.key == at.name(0))?;
    let (mut thing, mut needed) = (at.prefix(2), pack.get(part.key).map(|_| part.format)?);
    if let Some((shape, value)) = shape_at(pack, &thing).zip(pack.at(&thing)) {
        visit(shape, value, &mut thing, 0, &mut |at, shape, value, _| {
            needed = needed.max(needed_by(shape, value, at));
        });
    }
    (needed > said).then_some(needed)
}

/// The format that `value` itself needs, whatever the values within it do.
fn needed_by(shape: Shape, value: &Value, at: &Path) -> i32 {
    // These two were plain numbers in format 1.
    if matches!((shape, at.last_name()), (Shape::Amount(..), "modifier" | "health"))
        && value.is_object()
    {
        return 2;
    }
    let fields = shape.fields_of(value).iter().filter(|field| value.get(field.key).is_some());
    let variant = shape.variant(value).map(|variant| variant.format);
    fields.map(|field| field.format).chain(variant).max().unwrap_or(1)
}
