//! What the tables of the format are built from, and the fields that many records share.

use engine::pack::{FULL_MARKS, LARGEST_NUMBER, MOST_HEROES};
use words::{Message, message};

use super::noun::Noun;
use super::types::{Absent, Field, Kind, Shape, Variant};

/// A required field.
pub(super) const fn need(key: &'static str, label: Message, shape: Shape) -> Field {
    let absent = Absent::Required;
    Field { key, label, shape, absent, help: None, is_rare: false, is_heritable: false, format: 1 }
}

/// An optional field.
pub(super) const fn may(key: &'static str, label: Message, shape: Shape) -> Field {
    Field { absent: Absent::Empty, ..need(key, label, shape) }
}

/// A variant that is only a word.
pub(super) const fn word(word: &'static str, label: Message) -> Variant {
    Variant { word, label, content: None, format: 1 }
}

/// A variant with content.
pub(super) const fn with(word: &'static str, label: Message, content: Shape) -> Variant {
    Variant { word, label, content: Some(content), format: 1 }
}

pub(super) const fn id(kind: Kind) -> Field {
    need("id", message!("form-id"), Shape::Id(Some(kind))).help(message!("form-id-help")).rare()
}

pub(super) const fn at_least(least: i32) -> Shape {
    Shape::Number(least, LARGEST_NUMBER)
}

pub(super) const NAME: Field = need("name", message!("form-name"), Shape::Name);
pub(super) const ABOUT: Field = may("about", message!("form-about"), Shape::Text);
pub(super) const ANY_NUMBER: Shape = at_least(-LARGEST_NUMBER);
pub(super) const SECTION: Shape = Shape::Ref(Kind::Section);
pub(super) const LINK: Shape = Shape::Pair(&SECTION);
pub(super) const SLOTS: Shape = Shape::List(&Shape::Slot, Noun("slot"));
pub(super) const PARTY: Shape = Shape::Number(1, MOST_HEROES as i32);
pub(super) const MIN_HEROES: Field = may("min_heroes", message!("form-min-heroes"), PARTY).or("1");
pub(super) const RANGE: Field =
    may("range", message!("form-range"), at_least(0)).unless(message!("form-range-absent"));
pub(super) const SIGHT: Field = may("sight", message!("form-sight"), Shape::Flag);
pub(super) const RATING: Shape = Shape::Number(0, FULL_MARKS);
pub(super) const OF_ABILITY: Field =
    need("ability", message!("form-ability"), Shape::Ref(Kind::Ability));
pub(super) const AREA: Field = may("area", message!("form-area"), Shape::Flag);
pub(super) const ANY_AMOUNT: Shape = Shape::Amount(-LARGEST_NUMBER, LARGEST_NUMBER);
pub(super) const PICTURE: Field = may("picture", message!("form-picture"), Shape::Picture);
pub(super) const ICON: Field = may("icon", message!("form-icon"), Shape::Icon).since(2);
pub(super) const MOOD: Field = may(
    "mood",
    message!("form-mood"),
    Shape::Record(&[
        may("ground", message!("form-mood-ground"), Shape::Colour),
        may("floor", message!("form-mood-floor"), Shape::Colour),
        may("glow", message!("form-mood-glow"), Shape::Colour),
    ]),
)
.since(2);
pub(super) const COUNTER: Field =
    need("counter", message!("form-counter"), Shape::Ref(Kind::Counter));
pub(super) const ONLY_IF: Field = may("only_if", message!("form-only-if"), Shape::Proviso)
    .unless(message!("form-only-if-absent"))
    .since(2);
pub(super) const CONDITIONS: Shape = Shape::List(&Shape::Ref(Kind::Condition), Noun("condition"));
