//! The result of a played scene, on its way from the players to the designer.
//!
//! `docs/reference/results.md` has the format. A result that was once written must open for ever.

mod history;
mod pile;
mod read;
pub mod shelf;
mod version;
pub mod wording;
mod write;

use engine::pack::Outcome;
use engine::session::Overrules;
use serde::{Deserialize, Serialize};

pub use history::LARGEST_HISTORY;
pub use pile::{Added, Pile};
pub use read::{LARGEST_RESULT, LARGEST_TEXT, MOST_LINKS, Reading, is_result, read, too_large};
pub use version::{Versions, is_same_pack, name_whole_packs};

/// How the fragment of every result's link starts.
pub const PREFIX: &str = "#/result/";
/// In characters.
pub const LONGEST_NOTE: usize = 1_000;
pub const BEST_RATING: u32 = 5;
/// A result lists no more different choices.
pub const MOST_CHOICES: usize = 100;

const FORMAT: i32 = 2;

/// One game. It names the pack's parts by id and by name, so that it can be read without the pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Playtest {
    /// The field that tells a result from a pack.
    understudy_result: bool,
    format: i32,
    /// The same however often a playthrough is sent, and whichever way it was made to end.
    pub game: String,
    /// When it was written, as in `2027-01-31T19:30:00.000Z`. Of two for one game, the later counts.
    pub sent: String,
    pub pack: Named,
    pub scene: Named,
    /// The hash of all in the pack that this scene plays by.
    pub version: String,
    /// A hero of the players' own has no id and no name. It is empty if they entered no hero.
    pub party: Vec<Named>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Named>,
    pub board: bool,
    pub outcome: Outcome,
    pub cause: EndedBy,
    pub rounds: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u32>,
    /// How many long waits are left out of the minutes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub breaks: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub restarts: u32,
    /// The party came from an earlier scene.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carried_on: bool,
    /// There may have been more choices and overrules than it lists.
    #[serde(default, skip_serializing_if = "is_default")]
    pub partial: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<Choice>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub overrules: Overrules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<u32>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// The pack and the steps, sealed as a link's data is. Only a file has it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub history: String,
}

/// A part of a pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Named {
    pub id: String,
    pub name: String,
}

/// An option of a passage, which was taken once or more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub passage: Named,
    pub option: Named,
}

/// What ended the scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndedBy {
    Goal,
    Proviso,
    Rounds,
    Npc,
    Heroes,
    Effect,
    Players,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
