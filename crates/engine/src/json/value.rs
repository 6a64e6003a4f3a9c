//! Looking into a tree that may have any shape, and building one.

use super::Json;

impl Json {
    /// The field `name`, or null.
    pub fn get(&self, name: &str) -> &Json {
        self.field(name).unwrap_or(&Json::Null)
    }

    /// Its text, or "".
    pub fn as_text(&self) -> &str {
        if let Json::Text(text) = self { text } else { "" }
    }

    /// Its value, if it is a whole number that fits.
    pub fn as_whole(&self) -> Option<i32> {
        let Json::Number(number) = *self else { return None };
        Some(number as i32).filter(|whole| f64::from(*whole) == number)
    }

    /// Its items, or none.
    pub fn as_list(&self) -> &[Json] {
        if let Json::List(items) = self { items } else { &[] }
    }

    /// Its fields, or none.
    pub fn as_fields(&self) -> &[(String, Json)] {
        if let Json::Object(fields) = self { fields } else { &[] }
    }

    /// Whether it is the same as `other`, whatever the order of their fields.
    pub fn means(&self, other: &Json) -> bool {
        fn sorted(fields: &[(String, Json)]) -> Vec<&(String, Json)> {
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_by_key(|it| &it.0);
            fields
        }
        match (self, other) {
            (Json::List(own), Json::List(others)) if own.len() == others.len() => {
                own.iter().zip(others).all(|(one, other)| one.means(other))
            }
            (Json::Object(own), Json::Object(others)) if own.len() == others.len() => {
                let mut pairs = sorted(own).into_iter().zip(sorted(others));
                pairs.all(|(one, other)| one.0 == other.0 && one.1.means(&other.1))
            }
            _ => self == other,
        }
    }

    /// Whether lists and objects nest more than `levels` deep in it.
    pub fn is_deeper_than(&self, levels: usize) -> bool {
        let mut parts = self.as_list().iter().chain(self.as_fields().iter().map(|it| &it.1));
        matches!(self, Json::List(_) | Json::Object(_))
            && (levels == 0 || parts.any(|part| part.is_deeper_than(levels - 1)))
    }

    /// An object with these fields.
    pub fn object<const N: usize>(fields: [(&str, Json); N]) -> Self {
        Json::Object(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    /// Gives an object this field, in its old place or else at the end.
    pub fn set(&mut self, name: &str, value: Json) {
        let Json::Object(fields) = self else { return };
        match fields.iter_mut().find(|(other, _)| other == name) {
            Some((_, old)) => *old = value,
            None => fields.push((name.to_owned(), value)),
        }
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Json::Text(text.to_owned())
    }
}

impl From<i32> for Json {
    fn from(number: i32) -> Self {
        Json::Number(number.into())
    }
}

impl<T: Into<Json>> FromIterator<T> for Json {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Json::List(items.into_iter().map(Into::into).collect())
    }
}
