//! A scene's map: numbered sections joined by links.

use std::sync::OnceLock;

use serde::Deserialize;

use super::{Encounter, Ref, ShortestPaths};
use crate::json;

json::from_object!(Map, Section, StartingBlock);
json::from_choice!(Sight);

/// Where the nth section is drawn if it does not say: winding through three columns, which fit a phone.
pub fn winding(index: i32) -> [i32; 2] {
    const COLUMNS: i32 = 3;
    let (row, column) = (index / COLUMNS, index % COLUMNS);
    [if row % 2 == 0 { column } else { COLUMNS - 1 - column }, row]
}

/// Two linked sections, the lower number first once it is checked.
pub type Link = [i32; 2];

/// The link between two sections, whichever way round they are given.
pub fn link(one: i32, other: i32) -> Link {
    [one.min(other), one.max(other)]
}

/// A scene's map.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Map {
    pub sections: Vec<Section>,
    #[serde(default)]
    pub links: Vec<Link>,
    /// The links that start blocked.
    #[serde(default)]
    pub blocks: Vec<StartingBlock>,
    /// The sections that the heroes fill, in order.
    pub start: Vec<i32>,
    /// What the heroes make for. Checking fills it in: the section to reach, or else the last.
    #[serde(default)]
    pub objective: Option<i32>,
    /// The objective is the designer's own, or a goal, and so worth marking. Checking fills it in.
    #[serde(skip)]
    pub marks_objective: bool,
    /// By section number, its place in `sections`. Checking fills them in.
    #[serde(skip)]
    pub(super) places: Vec<Option<u8>>,
}

/// One place on a map.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Section {
    pub number: i32,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub icon: String,
    /// How many figures fit.
    pub capacity: i32,
    #[serde(default)]
    pub sight: Vec<Sight>,
    /// Its column and row in the drawing. Checking fills it in.
    #[serde(default)]
    pub at: Option<[i32; 2]>,
    /// The sections that it is linked to, the lowest first. Checking fills them in.
    #[serde(skip)]
    pub neighbours: Vec<i32>,
    /// Found when first asked for, since the Studio checks a pack at every edit.
    #[serde(skip)]
    pub(super) paths: OnceLock<Box<ShortestPaths>>,
}

/// Sections that share one of these see each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Sight {
    Red,
    Blue,
    Green,
    Yellow,
    Purple,
    Orange,
    Teal,
    Pink,
}

/// A link that is blocked when the scene starts.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct StartingBlock {
    pub link: Link,
    /// Without a number it lasts until it is opened.
    #[serde(default)]
    pub rounds: Option<i32>,
    /// Mastering this opens it.
    #[serde(default)]
    pub encounter: Option<Ref<Encounter>>,
}

impl Map {
    /// The section with this number.
    pub fn section(&self, number: i32) -> Option<&Section> {
        self.sections.get(usize::from((*self.places.get(number as usize)?)?))
    }

    /// Whether a drawing marks this section as the objective.
    pub fn is_goal(&self, number: i32) -> bool {
        self.marks_objective && self.objective == Some(number)
    }

    /// The sections linked to this one, the lowest first.
    pub fn neighbours(&self, number: i32) -> &[i32] {
        self.section(number).map_or(&[], |section| &section.neighbours)
    }

    /// Whether a figure in one section sees a figure in the other.
    pub fn sees(&self, one: i32, other: i32) -> bool {
        let sight = |number| self.section(number).map_or(&[][..], |section| &section.sight);
        one == other || sight(one).iter().any(|colour| sight(other).contains(colour))
    }
}
