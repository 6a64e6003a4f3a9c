//! The deserializer's error.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};

use crate::Problem;

/// A [`Problem`] in a box. Every derived reader passes its error on in many places, and a pointer
/// takes far less code there.
#[derive(Debug)]
pub struct Fault(pub(super) Box<Problem>);

impl Fault {
    pub fn new(cause: String) -> Self {
        Self(Box::new(Problem::new(cause)))
    }

    pub fn in_field(self, field: &str) -> Self {
        Self(Box::new(self.0.in_field(field)))
    }

    pub fn in_item(self, index: usize) -> Self {
        Self(Box::new(self.0.in_item(index)))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: Display>(cause: T) -> Self {
        Fault::new(cause.to_string())
    }

    fn invalid_type(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Fault::new(format!("expected {expected}"))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn missing_field(field: &'static str) -> Self {
        Fault::new(format!("the field \"{field}\" is missing"))
    }

    /// Only a missing field causes this, and the reader of fields then names it.
    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Fault::new(String::new())
    }
}
