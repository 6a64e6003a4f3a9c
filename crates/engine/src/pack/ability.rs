//! Abilities, and the species and items that list them.

use serde::Deserialize;

use super::{Amount, Condition, Cue, Defence, Id, Keyed, Ref, Script, Track, one};
use crate::json;

json::from_object!(Ability, Cost, Test, Species, Aptitude, Item, Power);
json::from_choice!(Aim, Category);

/// Proficiency, bonuses and capability are out of this.
pub const FULL_MARKS: i32 = 100;

/// The number of charges that never runs out.
pub const UNLIMITED: i32 = -1;

/// One definition for heroes, enemies and items. One with no effects is a skill.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Ability {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub targets: Aim,
    /// It falls on every possible target.
    #[serde(default)]
    pub area: bool,
    /// On a map, how many links it reaches. Without a number, any.
    #[serde(default)]
    pub range: Option<i32>,
    #[serde(default)]
    pub sight: bool,
    #[serde(default)]
    pub cost: Option<Cost>,
    #[serde(default)]
    pub test: Option<Test>,
    #[serde(default)]
    pub message: String,
    #[serde(default)]
    pub effects: Script,
    /// What happens in place of `effects` when the test goes against the user.
    #[serde(default)]
    pub otherwise: Script,
    #[serde(default)]
    pub barred_by: Vec<Ref<Condition>>,
    #[serde(default)]
    pub icon: String,
}

impl Ability {
    /// Whether it is only for encounters.
    pub fn is_skill(&self) -> bool {
        self.effects.is_empty()
    }
}

/// Who an ability is for, as its user sees them. Heroes and NPCs are one side, enemies the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Aim {
    #[default]
    #[serde(rename = "self")]
    User,
    Foe,
    /// The user's own side, the user included.
    Ally,
    Anyone,
}

/// What using an ability takes from a track.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Cost {
    pub track: Ref<Track>,
    #[serde(default = "one")]
    pub amount: i32,
}

/// A roll of the hero die that decides whether an ability works.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Test {
    pub against: Ref<Defence>,
    #[serde(default)]
    pub strength: Amount,
    /// The target rolls, and is spared on reaching the strength.
    #[serde(default)]
    pub saving_throw: bool,
}

impl Test {
    /// Its strength at `level`, leaving out what it is `of`. Unlike damage, one that starts below 0
    /// grows upward too.
    pub fn strength_at(&self, level: i32) -> i32 {
        self.strength.base + self.strength.growth(level)
    }

    /// Whether the ability works with this roll.
    pub fn works(&self, roll: i32, strength: i32, defence: i32) -> bool {
        if self.saving_throw { roll + defence < strength } else { roll + strength >= defence }
    }
}

/// What a figure is, whatever its role.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Species {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub abilities: Vec<Aptitude>,
    /// Added to that of its figures which have health.
    #[serde(default)]
    pub health: i32,
    /// Added to its figures' own.
    #[serde(default)]
    pub defences: Keyed<Defence, i32>,
    #[serde(default)]
    pub cues: Vec<Cue>,
    /// Its figures have these for good.
    #[serde(default)]
    pub conditions: Vec<Ref<Condition>>,
}

impl Species {
    /// What it lists for `ability`.
    pub fn aptitude(&self, ability: Id<Ability>) -> Option<&Aptitude> {
        self.abilities.iter().find(|listed| listed.ability.id() == ability)
    }
}

/// How one ability suits a species.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Aptitude {
    pub ability: Ref<Ability>,
    #[serde(default)]
    pub category: Category,
    #[serde(default)]
    pub bonus: i32,
}

/// How far a species can take an ability.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Category {
    Primary,
    #[default]
    Secondary,
    Restricted,
    Forbidden,
}

/// Something that a hero carries.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Item {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    /// For each ability that names no number of its own.
    #[serde(default = "unlimited")]
    pub charges: i32,
    #[serde(default)]
    pub abilities: Vec<Power>,
    #[serde(default)]
    pub icon: String,
    /// Its bearer has these.
    #[serde(default)]
    pub conditions: Vec<Ref<Condition>>,
}

impl Item {
    /// The charges of each ability on a new copy.
    pub fn full_charges(&self) -> Vec<i32> {
        self.abilities.iter().map(|power| power.charges.unwrap_or(self.charges)).collect()
    }
}

/// One ability of an item.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Power {
    pub ability: Ref<Ability>,
    #[serde(default = "one")]
    pub level: i32,
    #[serde(default)]
    pub charges: Option<i32>,
}

fn unlimited() -> i32 {
    UNLIMITED
}
