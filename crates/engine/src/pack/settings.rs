//! The `rules` object of a pack.

use serde::Deserialize;

use crate::json;

json::from_object!(Settings);
json::from_choice!(AfterActing, WhenFull, Ties);

/// The points on which one game's rules may differ from another's.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct Settings {
    pub board_size: i32,
    pub slots: i32,
    pub after_acting: AfterActing,
    pub when_full: WhenFull,
    pub ties: Ties,
    pub hero_moves: i32,
    pub hero_actions: i32,
    /// The faces of the die that tests roll.
    pub hero_die: Vec<i32>,
    pub tiredness_per_check: i32,
    /// Each full step of tiredness costs 1 capability. 0 turns that off.
    pub fatigue_step: i32,
    pub restricted_cap: i32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board_size: 7,
            slots: 4,
            after_acting: AfterActing::Keep,
            when_full: WhenFull::Push,
            ties: Ties::Attacker,
            hero_moves: 1,
            hero_actions: 1,
            hero_die: vec![1, 2, 3, 4, 5, 6],
            tiredness_per_check: 20,
            fatigue_step: 0,
            restricted_cap: 50,
        }
    }
}

impl Settings {
    /// The slots of each enemy, which are also the faces of the die.
    pub fn slot_count(&self) -> usize {
        self.slots as usize
    }
}

/// What becomes of the cube that picked an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum AfterActing {
    Keep,
    Discard,
}

/// What a new cube does when no slot is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum WhenFull {
    Push,
    Ignore,
}

/// Who wins when a card's number equals the defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Ties {
    Attacker,
    Defender,
}

impl Ties {
    /// Whether an attack with `number` hits `defence`.
    pub fn hits(self, number: i32, defence: i32) -> bool {
        if self == Ties::Attacker { number >= defence } else { number > defence }
    }
}
