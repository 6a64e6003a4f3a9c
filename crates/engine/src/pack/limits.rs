//! Every limit of a pack. The checks, their messages, the forms and the schema use these, and a
//! test holds the table in `docs/reference/packs.md` to them.

// Files and text

/// The size of the largest pack file, in bytes.
pub const LARGEST_FILE: usize = 2_000_000;
/// The most bytes that all the enemies of a pack may inherit.
pub const LARGEST_FLATTENED: usize = 8_000_000;
/// No name or id has more characters.
pub const LONGEST_NAME: usize = 60;
/// No text has more characters.
pub const LONGEST_TEXT: usize = 2_000;
/// No picture's `data:` address is longer. That is about 18 kB of image.
pub const LONGEST_PICTURE: usize = 24_000;
/// No list of faults or warnings is longer, since the rest would be noise.
pub const MOST_FAULTS: usize = 100;

// Numbers

/// No number in a pack, or entered at the table, is further from 0.
pub const LARGEST_NUMBER: i32 = 9_999;
/// No ability is used at a higher level.
pub const HIGHEST_LEVEL: i32 = 100;
/// No option of a pattern is rated higher.
pub const HIGHEST_RATING: i32 = 9;

// The settings of a game

/// No board holds more enemies.
pub const LARGEST_BOARD: i32 = 24;
/// The fewest slots that enemies may have.
pub const FEWEST_SLOTS: i32 = 2;
/// The most slots that enemies may have, and so the most cubes that an effect adds or removes.
pub const MOST_SLOTS: i32 = 12;
/// The size of the largest party.
pub const MOST_HEROES: usize = 6;
/// The most links that a hero may move in a turn.
pub const MOST_HERO_MOVES: i32 = 20;
/// The most actions that a hero may have in a turn.
pub const MOST_HERO_ACTIONS: i32 = 20;
/// The most items that a hero can come to carry.
pub const MOST_CARRIED: usize = 100;
/// The most that the table adds to, or takes from, an enemy's attack number, range or move.
pub const LARGEST_BONUS: i32 = 99;
/// The most faces of the hero die.
pub const MOST_DIE_FACES: usize = 100;

// The lists of a pack

pub const MOST_CUBES: usize = 12;
pub const MOST_DEFENCES: usize = 12;
pub const MOST_TRACKS: usize = 24;
pub const MOST_SPECIES: usize = 500;
pub const MOST_ROLES: usize = 100;
pub const MOST_ENEMY_CARDS: usize = 1_000;
pub const MOST_HERO_CARDS: usize = 500;
pub const MOST_NPC_CARDS: usize = 500;
pub const MOST_SCENES: usize = 500;
pub const MOST_EPISODES: usize = 100;
pub const MOST_CONDITIONS: usize = 100;
pub const MOST_ABILITIES: usize = 500;
pub const MOST_ITEMS: usize = 1_000;
pub const MOST_TABLES: usize = 500;
pub const MOST_ENCOUNTERS: usize = 500;
pub const MOST_COUNTERS: usize = 200;
pub const MOST_PASSAGES: usize = 1_000;
pub const MOST_DIFFICULTIES: usize = 12;
/// The languages that it is translated into.
pub const MOST_LANGUAGES: usize = 40;
/// With those of scenes, enemy cards, heroes and species.
pub const MOST_CUES: usize = 2_000;

// The lists inside those

/// The attacks of a role.
pub const MOST_ATTACKS: usize = 6;
/// The cards of a deck, with their copies.
pub const MOST_CARDS: i32 = 500;
/// The rows of a table.
pub const MOST_ROWS: usize = 500;
/// The options of a pattern. With no more, the forecast's common denominator cannot overflow.
pub const MOST_OPTIONS: usize = 12;
pub const MOST_PASSAGE_OPTIONS: usize = 6;
/// The entries of a scene's `next`.
pub const MOST_BRANCHES: usize = 24;
/// How many provisos, or ways to win, may stand one inside the other.
pub const DEEPEST_PROVISO: usize = 8;
pub const MOST_ITEM_ABILITIES: usize = 12;
pub const MOST_STARTING_ITEMS: usize = 50;
/// The enemies that a scene lists, with those that have a proviso.
pub const MOST_LISTED_ENEMIES: usize = 100;
pub const MOST_NPCS_IN_SCENE: usize = 12;

// Maps

/// No section has a higher number, and so no effect moves a figure more steps.
pub const LAST_SECTION: i32 = 99;
/// No section is drawn in a later column or row.
pub const LAST_CELL: i32 = 40;
/// No section holds more figures.
pub const LARGEST_CAPACITY: i32 = 12;
