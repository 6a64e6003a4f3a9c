//! The closed list of consequences.

use serde::{Deserialize, Deserializer};

use super::{AttackRef, Cube, Id, Ref, Role, Track, one};

/// One consequence. In a file it is an object whose `do` field names the variant.
#[derive(Debug, Deserialize)]
#[serde(rename = "do", rename_all = "snake_case")]
pub enum Effect {
    Say {
        text: String,
    },
    Attack {
        attack: AttackRef,
        #[serde(default)]
        modifier: i32,
    },
    AddCube {
        cube: Ref<Cube>,
        #[serde(default = "one")]
        count: i32,
        #[serde(default)]
        to: Whom,
    },
    RemoveCube {
        /// Without a colour, any cube will do.
        #[serde(default)]
        cube: Option<Ref<Cube>>,
        #[serde(default = "one")]
        count: i32,
        #[serde(default)]
        to: Whom,
    },
    Change {
        track: Gauge,
        by: i32,
        #[serde(default = "Whom::target")]
        to: Whom,
    },
}

/// Who an effect falls on.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whom {
    #[default]
    #[serde(rename = "self")]
    Actor,
    Target,
    /// Every enemy but the actor.
    Others,
    Enemies,
    Heroes,
    Npcs,
    Role(Ref<Role>),
}

impl Whom {
    fn target() -> Self {
        Whom::Target
    }
}

/// The number that a `change` effect changes: a track of the pack, or one that every pack has.
#[derive(Debug)]
pub enum Gauge {
    Health,
    Track(Ref<Track>),
}

impl Gauge {
    /// The ids that a pack's own tracks cannot take.
    pub(super) const BUILT_IN: [&str; 3] = ["health", "tiredness", "experience"];
}

impl<'de> Deserialize<'de> for Gauge {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let track = Ref::<Track>::deserialize(deserializer)?;
        Ok(match track.written.as_str() {
            "health" => Gauge::Health,
            _ => Gauge::Track(track),
        })
    }
}

/// The number of a list of effects. Saves hold these, so the order in which checking hands them
/// out is part of the save format.
pub type ScriptId = Id<Script>;

/// A list of effects. Checking moves them into [`Rules`](super::Rules) and leaves their number,
/// so that an action which waits for the players can be saved and resumed.
#[derive(Debug)]
pub struct Script {
    pub(super) written: Vec<Effect>,
    pub(super) found: ScriptId,
}

impl Script {
    /// The number to ask [`Rules::effects`](super::Rules::effects) for.
    pub fn id(&self) -> ScriptId {
        self.found
    }
}

impl Default for Script {
    fn default() -> Self {
        Self { written: Vec::new(), found: Id::new(0) }
    }
}

impl<'de> Deserialize<'de> for Script {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(|written| Self { written, found: Id::new(0) })
    }
}
