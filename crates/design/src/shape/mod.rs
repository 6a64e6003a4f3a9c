//! The pack format as data. The Studio's forms, the search for references and the JSON Schema all
//! read this one description.

mod cards;
mod effects;
mod scenes;

pub use cards::PACK;
pub use effects::EFFECT;

use engine::json::{self, ValueExt};
use engine::pack::LARGEST_NUMBER;
use serde_json::Value;

/// Something that has an id, by which others name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Cube,
    Defence,
    Track,
    Condition,
    Role,
    Attack,
    Enemy,
    Hero,
    Npc,
    Species,
    Ability,
    Item,
    Table,
    Encounter,
    Cue,
    Scene,
    Episode,
    /// Its id is its number, which holds within its scene.
    Section,
}

/// What a value may be.
#[derive(Clone, Copy)]
pub enum Shape {
    /// The id of the thing that holds it, or of the pack.
    Id(Option<Kind>),
    /// One short line.
    Name,
    Text,
    Number(i32, i32),
    /// A number, or `{base, per}`.
    Amount(i32, i32),
    Flag,
    Colour,
    Picture,
    /// The id of something else.
    Ref(Kind),
    /// A track's id, or a built-in one.
    Gauge,
    /// A cube's id, or null.
    Slot,
    /// Exactly two.
    Pair(&'static Shape),
    /// Items, and the word for one of them.
    List(&'static Shape, &'static str),
    /// An object whose keys are ids.
    Keyed(Kind, &'static Shape),
    Record(&'static [Field]),
    /// A word, or `{word: content}`.
    Union(&'static [Variant]),
    /// An object whose `do` names the variant, beside that variant's fields.
    Tagged(&'static [Variant]),
}

/// One field of a record.
#[derive(Clone, Copy)]
pub struct Field {
    pub key: &'static str,
    pub label: &'static str,
    pub shape: Shape,
    pub absent: Absent,
    pub help: &'static str,
    /// Few designers need it, so forms fold it away.
    pub is_rare: bool,
}

/// What leaving a field out means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Absent {
    Required,
    /// The same as this JSON.
    Default(&'static str),
    /// What these words say. Null means the same.
    Means(&'static str),
    /// An empty text, list or object, or false.
    Empty,
}

/// One choice of a union, or one effect.
pub struct Variant {
    pub word: &'static str,
    pub label: &'static str,
    pub content: Option<Shape>,
}

impl Kind {
    /// The top-level list of these, if there is one.
    pub fn list(self) -> Option<&'static Field> {
        PACK.fields().iter().find(|field| field.shape.defines() == Some(self))
    }

    /// "enemy".
    pub fn word(self) -> &'static str {
        match self.list().map(|field| field.shape) {
            Some(Shape::List(_, word)) => word,
            _ if self == Kind::Attack => "attack",
            _ => "section",
        }
    }
}

impl Shape {
    /// Those of a record, or none.
    pub fn fields(self) -> &'static [Field] {
        if let Shape::Record(fields) = self { fields } else { &[] }
    }

    /// The kind of thing that it is, or is a list of.
    pub fn defines(self) -> Option<Kind> {
        match self {
            Shape::Id(kind) => kind,
            Shape::List(item, _) => item.defines(),
            Shape::Record([Field { shape: Shape::Id(kind), .. }, ..]) => *kind,
            _ => None,
        }
    }

    /// The variant of a union or an effect that `value` is.
    pub fn variant(self, value: &Value) -> Option<&'static Variant> {
        let (variants, word) = match (self, value.as_fields().keys().next()) {
            (Shape::Tagged(variants), _) => (variants, value["do"].as_text()),
            (Shape::Union(variants), Some(word)) if value.as_fields().len() == 1 => {
                (variants, word.as_str())
            }
            (Shape::Union(variants), _) => (variants, value.as_text()),
            _ => return None,
        };
        variants.iter().find(|variant| variant.word == word)
    }

    /// The fields that `value` may have: a record's, or those of its effect.
    pub fn fields_of(self, value: &Value) -> &'static [Field] {
        match self {
            Shape::Tagged(_) => {
                self.variant(value).and_then(|it| it.content).map_or(&[], Shape::fields)
            }
            _ => self.fields(),
        }
    }
}

impl Field {
    /// What it is when left out, if that is a value.
    pub fn default(&self) -> Option<Value> {
        let Absent::Default(text) = self.absent else { return None };
        json::parse(text).ok()
    }

    const fn or(self, default: &'static str) -> Self {
        Self { absent: Absent::Default(default), ..self }
    }

    const fn unless(self, meaning: &'static str) -> Self {
        Self { absent: Absent::Means(meaning), ..self }
    }

    const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    const fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }
}

const fn need(key: &'static str, label: &'static str, shape: Shape) -> Field {
    Field { key, label, shape, absent: Absent::Required, help: "", is_rare: false }
}

const fn may(key: &'static str, label: &'static str, shape: Shape) -> Field {
    Field { absent: Absent::Empty, ..need(key, label, shape) }
}

const fn word(word: &'static str, label: &'static str) -> Variant {
    Variant { word, label, content: None }
}

const fn with(word: &'static str, label: &'static str, content: Shape) -> Variant {
    Variant { word, label, content: Some(content) }
}

const fn id(kind: Kind) -> Field {
    need("id", "Id", Shape::Id(Some(kind)))
        .help("What files call it. Changing it keeps every reference.")
        .rare()
}

const fn at_least(least: i32) -> Shape {
    Shape::Number(least, LARGEST_NUMBER)
}

const NAME: Field = need("name", "Name", Shape::Name);
const ABOUT: Field = may("about", "About", Shape::Text);
const ANY_NUMBER: Shape = at_least(-LARGEST_NUMBER);
const SECTION: Shape = Shape::Ref(Kind::Section);
const LINK: Shape = Shape::Pair(&SECTION);
const SLOTS: Shape = Shape::List(&Shape::Slot, "slot");
const PARTY: Shape = Shape::Number(1, engine::pack::MOST_HEROES as i32);
const MIN_HEROES: Field = may("min_heroes", "Smallest party that meets it", PARTY).or("1");
const RANGE: Field = may("range", "Range in links", at_least(0)).unless("any");
const SIGHT: Field = may("sight", "Needs sight", Shape::Flag);
