//! Every error of a draft at once. Reading a pack stops at the first fault of shape, which would
//! hide the others from someone who is typing.

use super::references::visit;
use super::shape::{Absent, PACK, Shape};
use engine::Fault;
use engine::json::{Path, ValueExt};
use engine::pack::MOST_FAULTS;
use engine::problem::{Cause, Noun, shortened};
use serde_json::Value;
use words::Problem;
use words::t;

/// The errors that checking found, in a form's words, and every other value that does not fit its field.
pub fn all_errors(pack: &Value, found: Vec<Fault>) -> Vec<Problem> {
    let mut misfits = Vec::new();
    visit(PACK, pack, &mut Path::default(), 0, &mut |at, shape, value, _| {
        let mut report = |at: &Path, cause: String| {
            if misfits.len() < MOST_FAULTS {
                misfits.push(Problem::new(cause).at(at));
            }
        };
        match (shape, value) {
            (
                Shape::Number(least, most) | Shape::Amount(least, most),
                Value::Number(_) | Value::String(_),
            ) if value.as_whole().is_none_or(|it| it < least || it > most) => {
                report(at, t!("form-fault-number", least = least, most = most));
            }
            (Shape::Ref(kind), Value::String(id)) if id.is_empty() => {
                report(at, t!("form-kind-not-chosen", kind = kind.noun().0))
            }
            (Shape::Record(_) | Shape::Tagged(_), Value::Object(entries)) => {
                let fields = shape.fields_of(value);
                for field in fields
                    .iter()
                    .filter(|it| it.absent == Absent::Required && value.get(it.key).is_none())
                {
                    report(&at.field(field.key), t!("form-fault-empty"));
                }
                let keys: Vec<&str> = fields.iter().map(|it| it.key).collect();
                let is_stray = |key: &str| {
                    !keys.is_empty() && !keys.contains(&key) && !["do", "$schema"].contains(&key)
                };
                entries
                    .iter()
                    .filter(|(key, _)| is_stray(key))
                    .for_each(|(key, _)| report(&at.field(key), stray(key, &keys)));
            }
            _ => {}
        }
    });
    // Reading names the record for a field that is missing or unknown, where these name the field.
    let is_told = |fault: &Fault| {
        misfits.iter().any(|it| {
            it.place == fault.place
                || (fault.cause.field().is_some()
                    && Path::parse(&it.place).parent().to_string() == fault.place)
        })
    };
    let others: Vec<Problem> =
        found.iter().filter(|fault| !is_told(fault)).map(Problem::from).collect();
    misfits.into_iter().chain(others).collect()
}

fn stray(key: &str, known: &[&str]) -> String {
    let cause = match engine::json::repeated_field(key) {
        Some(field) => Cause::RepeatedField { field: shortened(field) },
        None => Cause::unknown(Noun::Field, key, known),
    };
    Problem::from(Fault::new(cause)).cause
}
