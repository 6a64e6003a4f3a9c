//! The values that a [`Cause`](super::Cause) carries.

/// A stored part of a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavePart {
    Pack,
    Checkpoint,
    /// The chunk that starts with this step, counted from 1.
    Steps {
        first: u32,
    },
}

/// What kind of thing a word should have named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    Field,
    Choice,
    Effect,
    Column,
    Cube,
    Defence,
    Track,
    Species,
    Role,
    Attack,
    Enemy,
    Hero,
    Npc,
    RoleAttack,
    Scene,
    Episode,
    Condition,
    Cue,
    Ability,
    Item,
    Table,
    Encounter,
    Counter,
    Passage,
    Difficulty,
    /// A hero, an NPC or an enemy.
    Figure,
}

/// The known name that is most like an unknown one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Nearest {
    Name(String),
    /// Every known name is another word, and no slip.
    Far,
    /// No name is known at all.
    Nothing,
    /// Searching would have taken too long.
    NotSought,
}

impl Nearest {
    /// The one of `known` that takes the fewest edits to make from `word`, whatever its case. It
    /// is near if at most a third of it is edited, or if it starts with a word of some length.
    pub fn among(known: &[&str], word: &str) -> Self {
        let word = shortened(word).to_ascii_lowercase();
        let letters = word.chars().count();
        let near = known.iter().filter_map(|name| {
            let name = shortened(name);
            let lower = name.to_ascii_lowercase();
            let edits = strsim::osa_distance(&word, &lower);
            let is_slip = edits * 3 <= letters.max(lower.chars().count());
            (is_slip || (letters > 3 && lower.starts_with(&word))).then_some((edits, name))
        });
        match near.min_by_key(|(edits, _)| *edits) {
            Some((_, name)) => Self::Name(name),
            None if known.is_empty() => Self::Nothing,
            None => Self::Far,
        }
    }
}

/// Why some text is not JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// Single or curly quotes.
    Quotes,
    OpenComment,
    /// A comma is missing, `or` else a closing bracket.
    Comma {
        or: char,
    },
    Colon,
    Key,
    Value,
    Number,
    Escape,
    ControlCharacter,
    /// More follows the value that the file holds.
    Trailing,
}

/// The kind of value that belongs in a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Whole,
    Between(i64, i64),
    Flag,
    Text,
    List,
    Pair,
    Object,
    Effect,
    /// The choice takes no value.
    Nothing,
    OneOf(Vec<String>),
}

/// The value that stands in a place where it does not belong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    Null,
    Flag(bool),
    Whole(i64),
    Fraction,
    Huge,
    Text(String),
    List,
    Object,
}

/// Enough of a stranger's text to recognise it in a message.
pub fn shortened(text: &str) -> String {
    let mut short: String = text.chars().take(60).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short
}
