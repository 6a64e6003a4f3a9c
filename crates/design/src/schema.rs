//! The pack format as a JSON Schema, for people who write packs in a text editor.

use engine::json::{self, ValueExt};
use engine::pack::{
    HIGHEST_LEVEL, LAST_SECTION, LONGEST_NAME, LONGEST_PICTURE, LONGEST_TEXT, MOST_LANGUAGES,
};
use serde_json::Value;
use words::{Message, t};

use crate::shape::{Absent, EFFECT, Field, Kind, PACK, Shape, TRANSLATED, Variant};

/// Draft 7, which editors know best. It cannot tell whether an id names anything.
pub fn json_schema() -> Value {
    let mut pack = of(PACK);
    let mut properties = pack["properties"].clone();
    properties.set("$schema", typed("string"));
    pack.set("properties", properties);
    let head = json::object([
        ("$schema", "http://json-schema.org/draft-07/schema#".into()),
        ("title", "Understudy pack".into()),
    ]);
    let id = pattern(&format!("^[A-Za-z0-9_-]{{1,{LONGEST_NAME}}}$"));
    let definitions = json::object([
        ("id", id),
        ("effect", effect()),
        ("proviso", union(Shape::Proviso.variants())),
        ("goal", union(Shape::Goal.variants())),
    ]);
    and(and(head, pack), json::object([("definitions", definitions)]))
}

fn of(shape: Shape) -> Value {
    match shape {
        Shape::Id(Some(Kind::Section)) | Shape::Ref(Kind::Section) => number(1, LAST_SECTION),
        Shape::Id(_) | Shape::Ref(_) | Shape::Gauge | Shape::Speaker => defined("id"),
        Shape::Name => and(typed("string"), at_most(LONGEST_NAME)),
        Shape::Text => and(typed("string"), at_most(LONGEST_TEXT)),
        Shape::Number(least, most) => number(least, most),
        Shape::Amount(least, most) => {
            let per = any_of([number(1, HIGHEST_LEVEL), typed("null")]);
            let growing =
                object(json::object([("base", number(least, most)), ("per", per)]), &["base"]);
            let fields = shape.fields_of(&json::object([])).iter();
            let fields = fields.filter(|field| field.key != "per");
            let properties = fields.map(|field| (field.key.to_owned(), of(field.shape))).collect();
            any_of([number(least, most), growing, object(properties, &["of"])])
        }
        Shape::Flag => typed("boolean"),
        Shape::Colour => pattern("^#[0-9A-Fa-f]{6}$"),
        Shape::Picture => and(
            pattern("^(data:image/(png|jpeg|webp);base64,[A-Za-z0-9+/=]*)?$"),
            at_most(LONGEST_PICTURE),
        ),
        Shape::Icon => and(pattern("^[a-z0-9-]*$"), at_most(LONGEST_NAME)),
        Shape::Slot | Shape::SceneOrEnd => any_of([defined("id"), typed("null")]),
        Shape::Pair(item) => {
            and(list(*item), json::object([("minItems", 2.into()), ("maxItems", 2.into())]))
        }
        Shape::List(item, _) => list(*item),
        Shape::Keyed(_, value) => and(
            typed("object"),
            json::object([("propertyNames", defined("id")), ("additionalProperties", of(*value))]),
        ),
        Shape::Translations => translations(),
        Shape::Record(fields) => record(json::object([]), fields),
        Shape::Union(variants) => union(variants),
        Shape::Proviso => defined("proviso"),
        Shape::Goal => defined("goal"),
        Shape::Tagged(_) => defined("effect"),
    }
}

fn translations() -> Value {
    let map = |values| and(typed("object"), json::object([("additionalProperties", values)]));
    let tag = pattern("^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}$");
    let most = MOST_LANGUAGES.into();
    and(map(map(of(TRANSLATED))), json::object([("propertyNames", tag), ("maxProperties", most)]))
}

/// An object with these fields, after the `properties` that it has already.
fn record(mut properties: Value, fields: &[Field]) -> Value {
    for field in fields {
        properties.set(field.key, property(field));
    }
    let required = |is_heritable: bool| {
        let needed = fields.iter().filter(|field| field.absent == Absent::Required);
        let needed = needed.filter(|field| field.is_heritable == is_heritable);
        needed.map(|field| field.key).collect::<Vec<_>>()
    };
    let mut schema = object(properties, &required(false));
    // Whether its role has a default action is more than a schema can tell.
    let own: Vec<&str> = required(true).into_iter().filter(|key| *key != "default").collect();
    if !own.is_empty() {
        let having = |keys: &[&str]| json::object([("required", keys.iter().copied().collect())]);
        schema.set("if", json::object([("not", having(&["based_on"]))]));
        schema.set("then", having(&own));
    }
    schema
}

fn property(field: &Field) -> Value {
    let (mut schema, mut words) =
        (of(field.shape), field.help.map(Message::text).unwrap_or_default());
    if let Absent::Means(meaning) = field.absent {
        schema = any_of([schema, typed("null")]);
        words = t!("form-schema-optional", help = words, meaning = meaning.text());
    } else if schema.get("$ref").is_some() {
        // Draft 7 ignores whatever stands beside a reference.
        schema = json::object([("allOf", Value::Array(vec![schema]))]);
    } else if matches!((field.shape, field.absent), (Shape::Name, Absent::Required)) {
        schema.set("pattern", "\\S".into());
    } else if matches!((field.shape, field.absent), (Shape::Colour, Absent::Empty)) {
        schema.set("pattern", "^(#[0-9A-Fa-f]{6})?$".into());
    }
    let mut head = json::object([("title", field.label.text().into())]);
    if !words.is_empty() {
        head.set("description", words.trim().into());
    }
    if let Some(default) = field.default() {
        head.set("default", default);
    }
    and(head, schema)
}

fn union(variants: &[Variant]) -> Value {
    let words: Value = variants
        .iter()
        .filter(|variant| variant.content.is_none())
        .map(|variant| variant.word)
        .collect();
    let words = (!words.as_list().is_empty()).then(|| json::object([("enum", words)]));
    let others = variants.iter().filter_map(|variant| {
        Some(object(json::object([(variant.word, of(variant.content?))]), &[variant.word]))
    });
    match &words.into_iter().chain(others).collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        choices => any_of(choices.to_vec()),
    }
}

/// With `if` and `then`, an editor reports the faults of the one effect that `do` names.
fn effect() -> Value {
    let variants = EFFECT.variants();
    let tagged = |tag| {
        json::object([
            ("properties", json::object([("do", tag)])),
            ("required", Value::from_iter(["do"])),
        ])
    };
    let cases = variants.iter().map(|variant| {
        let tag = json::object([("do", json::object([("title", variant.label.text().into())]))]);
        json::object([
            ("if", tagged(json::object([("const", variant.word.into())]))),
            ("then", record(tag, variant.content.map_or(&[], Shape::fields))),
        ])
    });
    let words = json::object([("enum", variants.iter().map(|variant| variant.word).collect())]);
    and(and(typed("object"), tagged(words)), json::object([("allOf", cases.collect())]))
}

fn object(properties: Value, required: &[&str]) -> Value {
    let mut schema =
        and(typed("object"), json::object([("additionalProperties", Value::Bool(false))]));
    if !required.is_empty() {
        schema.set("required", required.iter().copied().collect());
    }
    and(schema, json::object([("properties", properties)]))
}

fn list(item: Shape) -> Value {
    and(typed("array"), json::object([("items", of(item))]))
}

fn number(least: i32, most: i32) -> Value {
    and(typed("integer"), json::object([("minimum", least.into()), ("maximum", most.into())]))
}

fn pattern(pattern: &str) -> Value {
    and(typed("string"), json::object([("pattern", pattern.into())]))
}

fn at_most(characters: usize) -> Value {
    json::object([("maxLength", (characters as i32).into())])
}

fn typed(name: &str) -> Value {
    json::object([("type", name.into())])
}

fn defined(name: &str) -> Value {
    json::object([("$ref", Value::String(format!("#/definitions/{name}")))])
}

fn any_of(choices: impl IntoIterator<Item = Value>) -> Value {
    json::object([("anyOf", choices.into_iter().collect())])
}

fn and(one: Value, other: Value) -> Value {
    one.as_fields().clone().into_iter().chain(other.as_fields().clone()).collect()
}
