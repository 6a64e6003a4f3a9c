//! The pack format as a JSON Schema, for people who write packs in a text editor.

use super::shape::{Absent, EFFECT, Field, Kind, PACK, Shape, Variant};
use engine::json::Json;
use engine::pack::{HIGHEST_LEVEL, LAST_SECTION, LONGEST_NAME, LONGEST_PICTURE, LONGEST_TEXT};

/// Draft 7, which editors know best. It cannot tell whether an id names anything.
pub fn json_schema() -> Json {
    let mut pack = of(PACK);
    let mut properties = pack.get("properties").clone();
    properties.set("$schema", typed("string"));
    pack.set("properties", properties);
    let head = Json::object([
        ("$schema", "http://json-schema.org/draft-07/schema#".into()),
        ("title", "Understudy pack".into()),
    ]);
    let id = pattern(&format!("^[A-Za-z0-9_-]{{1,{LONGEST_NAME}}}$"));
    let definitions = Json::object([("id", id), ("effect", effect())]);
    and(and(head, pack), Json::object([("definitions", definitions)]))
}

fn of(shape: Shape) -> Json {
    match shape {
        Shape::Id(Some(Kind::Section)) | Shape::Ref(Kind::Section) => number(1, LAST_SECTION),
        Shape::Id(_) | Shape::Ref(_) | Shape::Gauge => defined("id"),
        Shape::Name => and(typed("string"), at_most(LONGEST_NAME)),
        Shape::Text => and(typed("string"), at_most(LONGEST_TEXT)),
        Shape::Number(least, most) => number(least, most),
        Shape::Amount(least, most) => {
            let per = any_of([number(1, HIGHEST_LEVEL), typed("null")]);
            let growing =
                object(Json::object([("base", number(least, most)), ("per", per)]), &["base"]);
            any_of([number(least, most), growing])
        }
        Shape::Flag => typed("boolean"),
        Shape::Colour => pattern("^#[0-9A-Fa-f]{6}$"),
        Shape::Picture => and(
            pattern("^(data:image/(png|jpeg|webp);base64,[A-Za-z0-9+/=]*)?$"),
            at_most(LONGEST_PICTURE),
        ),
        Shape::Slot => any_of([defined("id"), typed("null")]),
        Shape::Pair(item) => {
            and(list(*item), Json::object([("minItems", 2.into()), ("maxItems", 2.into())]))
        }
        Shape::List(item, _) => list(*item),
        Shape::Keyed(_, value) => and(
            typed("object"),
            Json::object([("propertyNames", defined("id")), ("additionalProperties", of(*value))]),
        ),
        Shape::Record(fields) => record(Json::object([]), fields),
        Shape::Union(variants) => union(variants),
        Shape::Tagged(_) => defined("effect"),
    }
}

/// An object with these fields, after the `properties` that it has already.
fn record(mut properties: Json, fields: &[Field]) -> Json {
    fields.iter().for_each(|it| properties.set(it.key, field(it)));
    let required = fields.iter().filter(|it| it.absent == Absent::Required).map(|it| it.key);
    object(properties, &required.collect::<Vec<_>>())
}

fn field(field: &Field) -> Json {
    let (mut schema, mut words) = (of(field.shape), field.help.to_owned());
    if let Absent::Means(meaning) = field.absent {
        schema = any_of([schema, typed("null")]);
        words += &format!(" Left out: {meaning}.");
    } else if schema.field("$ref").is_some() {
        // Draft 7 ignores whatever stands beside a reference.
        schema = Json::object([("allOf", Json::List(vec![schema]))]);
    } else if matches!((field.shape, field.absent), (Shape::Name, Absent::Required)) {
        schema.set("pattern", "\\S".into());
    }
    let mut head = Json::object([("title", field.label.into())]);
    if !words.is_empty() {
        head.set("description", words.trim().into());
    }
    if let Some(default) = field.default() {
        head.set("default", default);
    }
    and(head, schema)
}

fn union(variants: &[Variant]) -> Json {
    let words: Json = variants.iter().filter(|it| it.content.is_none()).map(|it| it.word).collect();
    let words = (!words.as_list().is_empty()).then(|| Json::object([("enum", words)]));
    let others = variants
        .iter()
        .filter_map(|it| Some(object(Json::object([(it.word, of(it.content?))]), &[it.word])));
    match &words.into_iter().chain(others).collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        choices => any_of(choices.to_vec()),
    }
}

/// With `if` and `then`, an editor reports the faults of the one effect that `do` names.
fn effect() -> Json {
    let variants = if let Shape::Tagged(variants) = EFFECT { variants } else { &[] };
    let tagged = |tag| {
        Json::object([
            ("properties", Json::object([("do", tag)])),
            ("required", Json::from_iter(["do"])),
        ])
    };
    let cases = variants.iter().map(|it| {
        let tag = Json::object([("do", Json::object([("title", it.label.into())]))]);
        Json::object([
            ("if", tagged(Json::object([("const", it.word.into())]))),
            ("then", record(tag, it.content.map_or(&[], Shape::fields))),
        ])
    });
    let words = Json::object([("enum", variants.iter().map(|it| it.word).collect())]);
    and(and(typed("object"), tagged(words)), Json::object([("allOf", cases.collect())]))
}

fn object(properties: Json, required: &[&str]) -> Json {
    let mut schema =
        and(typed("object"), Json::object([("additionalProperties", Json::Flag(false))]));
    if !required.is_empty() {
        schema.set("required", required.iter().copied().collect());
    }
    and(schema, Json::object([("properties", properties)]))
}

fn list(item: Shape) -> Json {
    and(typed("array"), Json::object([("items", of(item))]))
}

fn number(least: i32, most: i32) -> Json {
    and(typed("integer"), Json::object([("minimum", least.into()), ("maximum", most.into())]))
}

fn pattern(pattern: &str) -> Json {
    and(typed("string"), Json::object([("pattern", pattern.into())]))
}

fn at_most(characters: usize) -> Json {
    Json::object([("maxLength", (characters as i32).into())])
}

fn typed(name: &str) -> Json {
    Json::object([("type", name.into())])
}

fn defined(name: &str) -> Json {
    Json::object([("$ref", Json::Text(format!("#/definitions/{name}")))])
}

fn any_of(choices: impl IntoIterator<Item = Json>) -> Json {
    Json::object([("anyOf", choices.into_iter().collect())])
}

fn and(one: Json, other: Json) -> Json {
    Json::Object([one.as_fields(), other.as_fields()].concat())
}
