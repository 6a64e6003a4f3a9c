//! One step of a game's history, and how it is stored.

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::StepName;
use crate::game::{Event, Game, Opening, Snapshot};

/// The events of one tap.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "StoredStep")]
pub struct Step {
    /// What Undo and Redo call it.
    pub name: StepName,
    /// What happened.
    pub events: Vec<Event>,
    /// How far each stream of luck had run afterwards, so that an undo rewinds the dice too.
    pub(super) luck: Vec<u32>,
    /// The position before the events. Only the first step of a game that was handed over has one.
    pub from: Option<Box<Snapshot>>,
    /// With `from`, what a restart returns to if that lies further back.
    pub(super) opening: Option<Box<Opening>>,
    /// The player who tapped, in a game that is shared between devices.
    pub by: Option<String>,
}

impl Step {
    /// Applies its events. The step was played or checked against this `game`, so none can fail.
    pub(super) fn replay(&self, game: &mut Game) {
        self.events.iter().for_each(|event| _ = game.apply(event));
    }
}

/// A step of either format. One chunk of a save can hold both, so each step shows which it is.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredStep {
    /// In format 1.
    #[serde(default)]
    name: Option<String>,
    /// From format 2 on.
    #[serde(default)]
    action: Option<StepName>,
    events: Vec<Event>,
    luck: Vec<u32>,
    #[serde(default)]
    from: Option<Box<Snapshot>>,
    #[serde(default)]
    opening: Option<Box<Opening>>,
    #[serde(default)]
    by: Option<String>,
}

impl TryFrom<StoredStep> for Step {
    type Error = serde::de::value::Error;

    fn try_from(stored: StoredStep) -> Result<Self, Self::Error> {
        let StoredStep { name, action, events, luck, from, opening, by } = stored;
        let name = action.or(name.map(StepName::Text));
        let name = name.ok_or_else(|| serde::de::Error::missing_field("action"))?;
        Ok(Self { name, events, luck, from, opening, by })
    }
}

/// A step of format 1 is written exactly as it was read, so that its chunk keeps its hash.
impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        match &self.name {
            StepName::Text(text) => fields.serialize_entry("name", text)?,
            action => fields.serialize_entry("action", action)?,
        }
        fields.serialize_entry("events", &self.events)?;
        fields.serialize_entry("luck", &self.luck)?;
        if let Some(from) = &self.from {
            fields.serialize_entry("from", from)?;
        }
        if let Some(opening) = &self.opening {
            fields.serialize_entry("opening", opening)?;
        }
        if let Some(by) = &self.by {
            fields.serialize_entry("by", by)?;
        }
        fields.end()
    }
}
