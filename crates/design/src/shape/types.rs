//! The types that describe the format.

use engine::json::{self, ValueExt};
use serde_json::Value;
use words::{Message, message, t};

use super::amounts::AMOUNT_FIELDS;
use super::noun::Noun;
use super::provisos::PROVISOS;
use super::scenes::GOALS;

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
    Counter,
    Passage,
    /// Its id holds within its passage.
    PassageOption,
    Difficulty,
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
    /// A number, `{base, per}` or `{base, times, of}`.
    Amount(i32, i32),
    Flag,
    Colour,
    Picture,
    /// The name of one of the app's icons.
    Icon,
    /// The id of something else.
    Ref(Kind),
    /// A track's id, or a built-in one.
    Gauge,
    /// A cube's id, or null.
    Slot,
    /// The id of a hero, or else of an NPC, or else of an enemy.
    Speaker,
    /// A scene's id, or null for the end of the episode.
    SceneOrEnd,
    /// Exactly two.
    Pair(&'static Shape),
    /// Items, and what one of them is called.
    List(&'static Shape, Noun),
    /// An object whose keys are ids.
    Keyed(Kind, &'static Shape),
    Record(&'static [Field]),
    /// A word, or `{word: content}`.
    Union(&'static [Variant]),
    /// A union that may hold others of its kind.
    Proviso,
    /// A way to win, which is such a union too.
    Goal,
    /// An object whose `do` names the variant, beside that variant's fields.
    Tagged(&'static [Variant]),
    /// By language and then by key, a [`TRANSLATED`](super::TRANSLATED). No walk enters it, since it
    /// defines and names nothing, and may be many times as large as the rest of the pack.
    Translations,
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
    /// An enemy that is required to have it may inherit it instead.
    pub is_heritable: bool,
    /// The first format that has it.
    pub format: i32,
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
    /// The first format that has it.
    pub format: i32,
}

impl Variant {
    pub(super) const fn since(self, format: i32) -> Self {
        Self { format, ..self }
    }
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
            Kind::Counter => "counter",
            Kind::Passage => "passage",
            Kind::PassageOption => "option",
            Kind::Difficulty => "difficulty",
            Kind::Section => "section",
        })
    }

    /// "New cube…", the last choice of a picker.
    pub fn new_choice(self) -> String {
        t!("form-kind-new", new = self.noun().new_label())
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

    /// The kinds of thing that it can name. Where several have its id, it names the first.
    pub fn names(self) -> Vec<Kind> {
        match self {
            Shape::Ref(kind) => vec![kind],
            Shape::Gauge => vec![Kind::Track],
            Shape::Slot => vec![Kind::Cube],
            Shape::SceneOrEnd => vec![Kind::Scene],
            Shape::Speaker => vec![Kind::Hero, Kind::Npc, Kind::Enemy],
            _ => Vec::new(),
        }
    }

    /// Whether its values are a word, or `{word: content}`.
    pub fn is_union(self) -> bool {
        matches!(self, Shape::Union(_) | Shape::Proviso | Shape::Goal)
    }

    /// The choices of a union, or the effects, or none.
    pub fn variants(self) -> &'static [Variant] {
        match self {
            Shape::Union(variants) | Shape::Tagged(variants) => variants,
            Shape::Proviso => PROVISOS,
            Shape::Goal => GOALS,
            _ => &[],
        }
    }

    /// The variant of a union or an effect that `value` is.
    pub fn variant(self, value: &Value) -> Option<&'static Variant> {
        let word = match (self, value.as_fields().keys().next()) {
            (Shape::Tagged(_), _) => value["do"].as_text(),
            (_, Some(word)) if value.as_fields().len() == 1 => word,
            _ => value.as_text(),
        };
        self.variants().iter().find(|variant| variant.word == word)
    }

    /// The fields that `value` may have: a record's, an amount's, or those of its effect.
    pub fn fields_of(self, value: &Value) -> &'static [Field] {
        match self {
            Shape::Tagged(_) => {
                self.variant(value).and_then(|variant| variant.content).map_or(&[], Shape::fields)
            }
            Shape::Amount(..) if value.is_object() => AMOUNT_FIELDS,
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

    pub(super) const fn since(self, format: i32) -> Self {
        Self { format, ..self }
    }

    pub(super) const fn heritable(self) -> Self {
        Self { is_heritable: true, ..self }
    }

    pub(super) const fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }
}
