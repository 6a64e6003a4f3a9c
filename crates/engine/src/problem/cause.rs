//! Every reason to refuse a file.

use super::details::{Expected, Found, Nearest, Noun, Syntax, shortened};

/// What is wrong at the place of a [`Fault`](super::Fault).
///
/// Text from the file is [`shortened`]. A limit that never varies is left to its constant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    // The text of a file.
    EmptyFile,
    EndsTooSoon,
    TooDeep,
    NotJson { found: String, syntax: Syntax },

    // The shape of a file.
    Mismatch { expected: Expected, found: Found },
    MissingField { field: String },
    RepeatedField { field: String },
    Unknown { noun: Noun, word: String, nearest: Nearest },

    // A pack as a whole.
    FileTooLarge,
    NotAPack,
    NewerPack,
    WrongFormat,
    DieFaces,
    TooManyCues,

    // Any list, id, text or number.
    TooMany { most: usize },
    BadId,
    BadLanguage,
    SameLanguage { tag: String },
    IdTaken { id: String, index: usize },
    ListedTwice { id: String },
    Repeated,
    EmptyName,
    NameTooLong,
    TextTooLong,
    LineBreak,
    Tab,
    ControlCharacter,
    OutOfRange { number: i32, least: i32, most: i32 },

    // Cubes, tracks and figures.
    BadColour,
    BuiltInTrack,
    TooManyCubes { cubes: usize, slots: i32 },
    BadIcon,
    BadPicture,
    PictureTooLong,
    OnlyForHeroes,
    TooManyStartingItems,
    BasedOnItself { id: String },
    InheritsTooMuch,

    // Roles and decks.
    NoAttacks,
    CardsAndDeck,
    BorrowsOwnDeck,
    BorrowsBorrowedDeck,
    DeckLacksNumbers,
    TooManyCards { cards: i32 },
    WrongNumberCount { numbers: usize, attacks: usize },

    // Abilities, tables and encounters.
    OtherwiseWithoutTest,
    TooManyItemAbilities,
    TooManyRows,
    NoAbilities,

    // Effects.
    NothingToSay,
    OnlyEnemiesAttack,
    AmbiguousAttack,
    MoveDirection,
    OnlyHeroesCarry,
    OnlyEnemiesHoldCubes,
    NoLevel,
    NoActor,
    NoTarget,
    OptionCount,
    CountOrSet,
    PerAndOf,
    NoCard,

    // Provisos, passages and difficulties.
    ProvisosTooDeep,
    NoParts,
    EndlessPassage,
    TwoDefaults,

    // Maps.
    SectionCount,
    SectionNumberTaken,
    CellTaken,
    SectionWithoutMap { section: i32 },
    SectionNotOnMap { section: i32 },
    SectionOutOfRange { section: i32 },
    RepeatedLink,
    LinkToItself,
    NoSuchLink { one: i32, other: i32 },

    // Scenes and episodes.
    GoalTooSmall { section: i32, room: i32, needed: i32 },
    GoalTooLate,
    TooManyEnemies { enemies: usize, room: i32 },
    TooManyNpcs,
    NeedsSection,
    SectionOverfull { section: i32, room: i32, figures: i32 },
    NoRoomForHeroes { room: i32, party: i32 },
    EmptyEpisode,
    SceneInTwoPlaces,

    // Saves and backups.
    PartMissing,
    PartChanged,
    PartNotPacked,
    PartLength,
    GameTooLong,
    StrayCheckpoint,
    ImpossiblePosition,
    ImpossibleStep,
    StepsMissCheckpoint,
    NoSuchStep,
    BadCopies,
}

impl Cause {
    /// That `word` is none of the `known` names of a `noun`.
    pub fn unknown(noun: Noun, word: &str, known: &[&str]) -> Self {
        Self::Unknown { noun, word: shortened(word), nearest: Nearest::among(known, word) }
    }

    /// The field that it is about. Such a fault has the place of the object around that field.
    pub fn field(&self) -> Option<&str> {
        match self {
            Self::MissingField { field }
            | Self::RepeatedField { field }
            | Self::Unknown { noun: Noun::Field, word: field, .. } => Some(field),
            _ => None,
        }
    }
}
