//! The parts of a draft in a designer's words, however broken they are.

use engine::json::{Path, Turn, ValueExt};
use engine::problem::shortened;
use serde_json::Value;
use words::t;

use crate::read_back;
use crate::references::{choices, chosen, shape_at, visit};
use crate::shape::{Field, Kind, PACK, Shape};

/// Nobody reads more search results than this.
const MOST_FOUND: usize = 60;
/// The most fields in the line about a row.
const MOST_PARTS: usize = 3;

/// What the row at `at` is called, and a line about it.
pub fn caption(pack: &Value, shape: Shape, value: &Value, at: &Path) -> (String, String) {
    let fields = shape
        .fields_of(value)
        .iter()
        .filter(|field| !matches!(field.shape, Shape::Id(_) | Shape::Picture | Shape::Icon));
    let mut parts = Vec::new();
    let mut title = shape.variant(value).map(|variant| variant.label.text());
    for field in fields {
        if title.is_some() && parts.len() >= MOST_PARTS {
            break;
        }
        let Some(inner) = value.get(field.key) else { continue };
        if inner.is_null() && !matches!(field.shape, Shape::SceneOrEnd) {
            continue;
        }
        let place = at.field(field.key);
        let words = brief(pack, field.shape, inner, &place);
        match field.shape {
            _ if words.is_empty() => {}
            Shape::Name | Shape::Ref(_) | Shape::SceneOrEnd if title.is_none() => {
                title = Some(words)
            }
            Shape::Flag => parts.push(field.label.text()),
            Shape::Number(..) | Shape::Amount(..) | Shape::Pair(_) => {
                parts.push(labelled(field, words))
            }
            _ if ["toward", "away"].contains(&field.key) => {
                parts.push(destination(pack, field, inner, &place))
            }
            _ if ["section", "against", "only_if", "based_on"].contains(&field.key) => {
                parts.push(labelled(field, words))
            }
            _ => parts.push(words),
        }
    }
    parts.truncate(MOST_PARTS);
    let title = title.or_else(|| (!parts.is_empty()).then(|| parts.remove(0)));
    (title.unwrap_or_else(|| t!("form-caption-unnamed")), parts.join(" · "))
}

/// The value at `at` in one line.
pub fn summary(pack: &Value, at: &Path) -> String {
    let Some((shape, value)) = shape_at(pack, at).zip(pack.at(at)) else { return String::new() };
    if !is_row(shape) {
        return brief(pack, shape, value, at);
    }
    match caption(pack, shape, value, at) {
        (title, about) if about.is_empty() || about == title => title,
        (title, about) => t!("form-caption-choice", label = title, value = about),
    }
}

/// The way to `at`: "Mutant › Actions by cube › Throw › Attack".
pub fn trail(pack: &Value, at: &Path) -> String {
    let steps = (1..=at.0.len()).map(|depth| trail_step(pack, at, depth));
    let steps: Vec<String> = steps.filter(|step| !step.is_empty()).collect();
    if steps.is_empty() { t!("form-trail-pack") } else { steps.join(" › ") }
}

/// What the first `depth` turns of `at` lead to, or "" if the next step says it better.
fn trail_step(pack: &Value, at: &Path, depth: usize) -> String {
    let (here, outer) = (at.prefix(depth), at.prefix(depth - 1));
    let (shape, value) = (shape_at(pack, &here), pack.at(&here).unwrap_or(&Value::Null));
    let fields = shape_at(pack, &outer)
        .zip(pack.at(&outer))
        .map_or(&[][..], |(shape, value)| shape.fields_of(value));
    if let Some(field) = fields.iter().find(|field| field.key == here.last_name()) {
        let is_list_of_rows = depth > 1
            && matches!(shape, Some(Shape::List(..) | Shape::Keyed(..)))
            && shape_at(pack, &at.prefix(depth + 1)).is_some_and(is_row);
        let is_skipped = depth < at.0.len() && (is_list_of_rows || field.key == "numbers");
        return if is_skipped { String::new() } else { field.label.text() };
    }
    match (shape, &at.0[depth - 1], outer.last_name()) {
        (Some(_), Turn::Item(index), "cards") => t!("form-trail-card", number = index + 1),
        (Some(_), Turn::Item(index), "numbers") => t!("form-trail-column", number = index + 1),
        (Some(shape), ..) if is_row(shape) => caption(pack, shape, value, &here).0,
        (Some(shape), Turn::Item(_), _) => brief(pack, shape, value, &here),
        (_, Turn::Field(_), _) if at.name(0) == "translations" && depth > 3 => String::new(),
        (_, Turn::Field(key), _) => key_name(pack, &outer, key),
        (None, Turn::Item(index), _) => (index + 1).to_string(),
    }
}

/// The places whose name, id or text has `query` in it, names first.
pub fn search(pack: &Value, query: &str) -> Vec<(Path, String)> {
    let (query, mut names, mut texts) = (query.trim().to_lowercase(), Vec::new(), Vec::new());
    visit(PACK, pack, &mut Path::default(), 0, &mut |at, shape, value, _| {
        let found = match shape {
            Shape::Name => &mut names,
            Shape::Text | Shape::Id(_) => &mut texts,
            _ => return,
        };
        if !query.is_empty() && value.as_text().to_lowercase().contains(&query) {
            found.push((at.clone(), shortened(value.as_text())));
        }
    });
    names.sort_by_key(|(at, _)| at.0.len());
    texts.retain(|(at, _)| {
        at.last_name() != "id"
            || names.iter().take(MOST_FOUND).all(|(name, _)| name.parent() != at.parent())
    });
    names.into_iter().chain(texts).take(MOST_FOUND).collect()
}

fn is_row(shape: Shape) -> bool {
    matches!(shape, Shape::Record(_) | Shape::Tagged(_))
}

fn key_name(pack: &Value, holder: &Path, key: &str) -> String {
    let Some(Shape::Keyed(kind, _)) = shape_at(pack, holder) else { return shortened(key) };
    choices(pack, kind, holder)
        .into_iter()
        .find(|(id, _)| id.as_text() == key)
        .map_or_else(|| shortened(key), |(_, name)| name)
}

/// "Health 3".
fn labelled(field: &Field, value: String) -> String {
    t!("form-caption-field", label = field.label.text(), value = value)
}

/// "Toward the nearest hero".
fn destination(pack: &Value, field: &Field, value: &Value, at: &Path) -> String {
    let destination = field.shape.variant(value).map_or("", |variant| variant.word);
    let section = brief(pack, Shape::Ref(Kind::Section), &value["section"], at);
    match field.key {
        "away" => t!("form-caption-away", destination = destination, section = section),
        _ => t!("form-caption-toward", destination = destination, section = section),
    }
}

/// A value in a few words. It is "" for a record, which would take many.
fn brief(pack: &Value, shape: Shape, value: &Value, at: &Path) -> String {
    let each = |item: Shape, between: &str| {
        let items = value.as_list().iter().enumerate().take(4);
        let word = |(index, inner)| {
            if is_row(item) {
                caption(pack, item, inner, &at.item(index)).0
            } else {
                brief(pack, item, inner, &at.item(index))
            }
        };
        items.map(word).collect::<Vec<_>>().join(between)
    };
    match shape {
        Shape::Name | Shape::Text | Shape::Icon => shortened(value.as_text().trim()),
        Shape::Number(..) => value.as_whole().map(|number| number.to_string()).unwrap_or_default(),
        Shape::Amount(..) => match value.as_whole() {
            Some(number) => number.to_string(),
            None => read_back::amount(pack, value).unwrap_or_default(),
        },
        Shape::Proviso => read_back::proviso(pack, value, at)
            .or_else(|| shape.variant(value).map(|variant| variant.label.text()))
            .unwrap_or_default(),
        Shape::SceneOrEnd if value.is_null() => t!("form-branch-end"),
        Shape::Flag if *value == Value::Bool(true) => t!("form-caption-yes"),
        Shape::Slot if *value == Value::Null => t!("form-caption-empty-slot"),
        Shape::Ref(_) | Shape::Gauge | Shape::Slot | Shape::Speaker | Shape::SceneOrEnd => {
            chosen(pack, shape, at, value).unwrap_or_else(|| {
                value
                    .as_whole()
                    .map_or_else(|| shortened(value.as_text()), |number| number.to_string())
            })
        }
        Shape::Pair(item) => each(*item, "–"),
        Shape::List(item, _) => each(*item, ", "),
        Shape::Union(_) | Shape::Goal => shape.variant(value).map_or_else(String::new, |variant| {
            let content = variant
                .content
                .map(|content| brief(pack, content, &value[variant.word], at))
                .filter(|text| !text.is_empty());
            match content {
                Some(content) => {
                    t!("form-caption-choice", label = variant.label.text(), value = content)
                }
                None => variant.label.text(),
            }
        }),
        _ => String::new(),
    }
}
