//! Finds the line of each fault. A value holds no lines, so that a sound file pays nothing for them.

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;

use super::parse::{position, syntax_tree, without_bom};
use super::{Path, Turn};
use crate::Problem;

/// Gives each problem the line of its place in `text`, or else that of the nearest thing around it.
pub fn locate(mut problems: Vec<Problem>, text: &str) -> Vec<Problem> {
    let text = without_bom(text);
    // A line is no help in a file that has only one.
    let has_lines = text.trim_end().contains(['\n', '\r']);
    if has_lines && let Ok(top @ ast::Value::Object(_)) = &syntax_tree(text) {
        for problem in &mut problems {
            let path = Path::parse(&problem.place)
                .field(problem.cause.split('"').nth(1).unwrap_or_default());
            problem.line = Some(position(text, nearest(top, &path.0).start()).0);
        }
    }
    problems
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
