//! The types that describe the format.

use engine::json::{self, ValueExt};
use serde_json::Value;
use words::{Message, message, t};

use super::noun::Noun;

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
    /// Items, and what one of them is called.
    List(&'static Shape, Noun),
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
    pub label: Message,
    pub shape: Shape,
    pub absent: Absent,
    pub help: Option<Message>,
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
    Means(Message),
    /// An empty text, list or object, or false.
    Empty,
}

/// One choice of a union, or one effect.
pub struct Variant {
    pub word: &'static str,
    pub label: Message,
    pub content: Option<Shape>,
}

impl Kind {
    /// What one of these is called.
    pub const fn noun(self) -> Noun {
        Noun(match self {
            Kind::Cube => "cube",
            Kind::Defence => "defence",
            Kind::Track => "track",
            Kind::Condition => "condition",
            Kind::Role => "role",
            Kind::Attack => "attack",
            Kind::Enemy => "enemy",
            Kind::Hero => "hero",
            Kind::Npc => "npc",
            Kind::Species => "species",
            Kind::Ability => "ability",
            Kind::Item => "item",
            Kind::Table => "table",
            Kind::Encounter => "encounter",
            Kind::Cue => "cue",
            Kind::Scene => "scene",
            Kind::Episode => "episode",
            Kind::Section => "section",
        })
    }

    /// "There is no cube “red”."
    pub fn unknown(self, id: &str) -> String {
        t!("form-kind-unknown", kind = self.noun().0, id = id)
    }

    /// "The pack has no cube yet."
    pub fn none_yet(self) -> String {
        t!("form-kind-none-yet", kind = self.noun().0)
    }

    /// "Another cube has that already.", about an id.
    pub fn id_taken(self) -> String {
        t!("form-kind-id-taken", kind = self.noun().0)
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
                self.variant(value).and_then(|variant| variant.content).map_or(&[], Shape::fields)
            }
            _ => self.fields(),
        }
    }
}

impl Absent {
    /// For one slot of a list of cubes.
    pub const EMPTY_SLOT: Self = Self::Means(message!("form-slot-absent"));
    /// For a number that no field describes, such as an entry of [`Shape::Keyed`].
    pub const NO_NUMBER: Self = Self::Means(message!("form-number-absent"));
}

impl Field {
    /// What it is when left out, if that is a value.
    pub fn default(&self) -> Option<Value> {
        let Absent::Default(text) = self.absent else { return None };
        json::parse(text).ok()
    }

    pub(super) const fn or(self, default: &'static str) -> Self {
        Self { absent: Absent::Default(default), ..self }
    }

    pub(super) const fn unless(self, meaning: Message) -> Self {
        Self { absent: Absent::Means(meaning), ..self }
    }

    pub(super) const fn help(self, help: Message) -> Self {
        Self { help: Some(help), ..self }
    }

    pub(super) const fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }
}
