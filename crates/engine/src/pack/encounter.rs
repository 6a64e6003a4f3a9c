//! Encounters: a trap, a lock or a parley, settled by five checks.

use serde::Deserialize;

use super::{Ability, Keyed, Script};
use crate::json;

json::from_object!(Encounter, Aftermath);

/// Every encounter makes this many checks, so it is also the highest difficulty.
pub const CHECKS: i32 = 5;

/// Something for a party of heroes to master.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Encounter {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    /// The passes that it takes.
    pub difficulty: i32,
    /// The weight of each ability in a hero's capability.
    pub abilities: Keyed<Ability, i32>,
    /// It stays open after a failure.
    #[serde(default)]
    pub retry: bool,
    /// For the hero who passes a check.
    #[serde(default)]
    pub passed: Script,
    /// For the hero who fails one.
    #[serde(default)]
    pub failed: Script,
    #[serde(default)]
    pub success: Aftermath,
    #[serde(default)]
    pub failure: Aftermath,
}

/// What follows a success, or a failure.
#[derive(Debug, Default, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct Aftermath {
    /// For every member of the party.
    pub each: Script,
    /// Once, for the member that the players choose.
    pub once: Script,
}
