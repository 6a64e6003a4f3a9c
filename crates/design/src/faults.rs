//! Every error of a draft at once. Reading a pack stops at the first fault of shape, which would
//! hide the others from someone who is typing.

use engine::Fault;
use engine::json::{self, Path, ValueExt};
use engine::pack::MOST_FAULTS;
use engine::problem::{Cause, Noun, shortened};
use serde_json::Value;
use words::{Problem, t};

use crate::inheritance;
use crate::references::visit;
use crate::shape::{Absent, Field, PACK, Shape};

/// Each value that does not fit its field, in a form's words, and then the other faults that
/// checking `found`.
pub fn all_errors(pack: &Value, found: Vec<Fault>) -> Vec<Problem> {
    let mut errors = Vec::new();
    visit(PACK, pack, &mut Path::default(), 0, &mut |at, shape, value, _| {
        if errors.len() < MOST_FAULTS {
            errors.extend(errors_in(pack, shape, value, at));
        }
    });
    errors.truncate(MOST_FAULTS);
    // Checking names the record for a field that is missing or unknown, where these name the field.
    let is_listed = |fault: &Fault| {
        errors.iter().any(|error| {
            error.place == fault.place
                || (fault.cause.field().is_some()
                    && Path::parse(&error.place).parent().to_string() == fault.place)
        })
    };
    let others: Vec<Problem> =
        found.iter().filter(|fault| !is_listed(fault)).map(Problem::from).collect();
    errors.extend(others);
    errors
}

/// The errors of `value` itself, and not of the values within it.
fn errors_in(pack: &Value, shape: Shape, value: &Value, at: &Path) -> Vec<Problem> {
    let cause = match (shape, value) {
        (
            Shape::Number(least, most) | Shape::Amount(least, most),
            Value::Number(_) | Value::String(_),
        ) if value.as_whole().is_none_or(|number| number < least || number > most) => {
            t!("form-fault-number", least = least, most = most)
        }
        (Shape::Ref(kind), Value::String(id)) if id.is_empty() => {
            t!("form-kind-not-chosen", kind = kind.noun().0)
        }
        (Shape::Record(_) | Shape::Tagged(_) | Shape::Amount(..), Value::Object(_)) => {
            return missing_and_stray(pack, shape.fields_of(value), value, at);
        }
        _ => return Vec::new(),
    };
    vec![Problem::new(cause).at(at)]
}

fn missing_and_stray(pack: &Value, fields: &[Field], record: &Value, at: &Path) -> Vec<Problem> {
    let missing = fields
        .iter()
        .filter(|field| field.absent == Absent::Required && record.get(field.key).is_none())
        // With a base that is unknown or in a circle, that is the fault to tell.
        .filter(|field| !(field.is_heritable && record["based_on"].is_string()))
        .filter(|field| inheritance::source(pack, &at.field(field.key)).is_none())
        .map(|field| Problem::new(t!("form-fault-empty")).at(at.field(field.key)));
    let known: Vec<&str> = fields.iter().map(|field| field.key).collect();
    // An effect of an unknown kind has no fields to compare with.
    let is_stray =
        |key: &str| !known.is_empty() && !known.contains(&key) && !["do", "$schema"].contains(&key);
    let stray = record.as_fields().keys().filter(|key| is_stray(key)).map(|key| {
        let cause = match json::repeated_field(key) {
            Some(field) => Cause::RepeatedField { field: shortened(field) },
            None => Cause::unknown(Noun::Field, key, &known),
        };
        Problem::from(Fault::new(cause)).at(at.field(key))
    });
    missing.chain(stray).take(MOST_FAULTS).collect()
}
