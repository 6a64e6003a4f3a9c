//! Finds the line of each fault. A value holds no lines, so that a sound file pays nothing for them.

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;

use super::parse::{position, syntax_tree, without_bom};
use super::{Path, Turn};
use crate::Fault;
use crate::problem::Cause;

/// The lines of the values in a file.
pub struct Lines<'a> {
    text: &'a str,
    top: Option<ast::Value<'a>>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = without_bom(text);
        // A line is no help in a file that has only one.
        let has_lines = text.trim_end().contains(['\n', '\r']);
        let top = has_lines.then(|| syntax_tree(text).ok()).flatten();
        Self { text, top: top.filter(|top| top.as_object().is_some()) }
    }

    /// The line of the value at `path`, or else that of the nearest one around it.
    pub fn of(&self, path: &Path) -> Option<usize> {
        Some(position(self.text, nearest(self.top.as_ref()?, &path.0).start()).0)
    }
}

/// Gives each fault the line of its place in `text`.
pub(crate) fn locate(mut faults: Vec<Fault>, text: &str) -> Vec<Fault> {
    let lines = Lines::new(text);
    for fault in &mut faults {
        let mut path = Path::parse(&fault.place);
        // An unknown key is reported at its object, and may be on a later line.
        let key = match &fault.cause {
            Cause::Unknown { word, .. } => Some(word.as_str()),
            cause => cause.field(),
        };
        path.0.extend(key.map(|key| Turn::Field(key.to_owned())));
        fault.line = lines.of(&path);
    }
    faults
}

fn nearest<'a>(node: &'a ast::Value<'a>, turns: &[Turn]) -> &'a ast::Value<'a> {
    let inner = match (node, turns.first()) {
        (ast::Value::Array(list), Some(Turn::Item(index))) => list.elements.get(*index),
        (ast::Value::Object(object), Some(Turn::Field(name))) => {
            let field = object.properties.iter().rfind(|field| field.name.as_str() == name);
            field.map(|field| &field.value)
        }
        _ => None,
    };
    inner.map_or(node, |inner| nearest(inner, &turns[1..]))
}
