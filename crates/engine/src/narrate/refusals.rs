//! A refusal as a sentence.

use std::fmt;

use super::{counted, moves};
use crate::pack::{LONGEST_NAME, MOST_HEROES};
use crate::rules::Refusal;

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fixed = match self {
            Refusal::NoEnemies => "The board is empty. Add an enemy first.",
            Refusal::AttackWaits => "An attack is waiting. Resolve it first.",
            Refusal::NothingWaits => "No attack is waiting for that.",
            Refusal::CardWanted => "Enter the card that you drew first.",
            Refusal::NotATarget => "Only a hero or an NPC who is standing can be attacked.",
            Refusal::OneTargetOnly => "This attack has only one target.",
            Refusal::AlreadyInParty => "That hero is already in the party.",
            Refusal::NoUnknownCards => "No card of this deck is still face down.",
            Refusal::SceneOver => "The scene has ended.",
            Refusal::SceneNotOver => "The scene has not ended yet.",
            Refusal::NoNextScene => "No scene follows this ending.",
            Refusal::NoMap => "The map is not in use.",
            Refusal::NoSuchSection => "The map has no section with that number.",
            Refusal::MapFull => "Every section of the map is full.",
            Refusal::NoRoom { section, room: ..=0 } => {
                return write!(
                    f,
                    "Section {section} is full. Move or defeat a figure there first."
                );
            }
            Refusal::NoRoom { section, room } => {
                return write!(
                    f,
                    "Section {section} has room for only {}.",
                    counted(*room, "more figure")
                );
            }
            Refusal::NoWay { obstacle } => {
                return write!(f, "There is no open way: {}.", moves::obstacle(*obstacle));
            }
            Refusal::EmptyParty => "An encounter needs a party. Choose at least one hero.",
            Refusal::BadDifficulty => "A difficulty is a whole number from 1 to 5.",
            Refusal::EncounterClosed => "That encounter is closed.",
            Refusal::NoExperience => {
                "Training takes 1 experience. Mastering an encounter earns some."
            }
            Refusal::NobodyIsTired => "There is no tiredness to rest off.",
            Refusal::Unable { why } => why,
            Refusal::NameTaken => "Another figure has that name.",
            Refusal::NoChange => "That would change nothing.",
            Refusal::NoSuchThing => "That is not in this game.",
            Refusal::BoardFull { size } => return write!(f, "The board is full: it holds {size}."),
            Refusal::PartyFull => return write!(f, "A party has at most {MOST_HEROES} heroes."),
            Refusal::BadName => return write!(f, "A name has 1 to {LONGEST_NAME} characters."),
            Refusal::OutOfRange { least, most } => {
                return write!(f, "That must be a whole number from {least} to {most}.");
            }
            Refusal::Loop { name } => {
                return write!(
                    f,
                    "The pack’s effects go round in a loop, so nothing was changed. {name}"
                );
            }
        };
        f.write_str(fixed)
    }
}

impl std::error::Error for Refusal {}
