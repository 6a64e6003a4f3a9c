//! What devices say to each other. Every message also says how its sender stands, so any of them
//! serves as a heartbeat.

use engine::game::FigureId;
use serde::{Deserialize, Serialize};

use crate::limits::LONGEST_NAME;
use crate::{Lineage, Position, Tap};

/// A device, from one opening of the game until it is closed or the page reloads.
pub type PeerId = u64;

/// The three numbers of the app's version.
pub type Version = [u32; 3];

/// Far more than any real list in a message holds.
const LONGEST_LIST: usize = 128;

/// A message that has been opened, or is yet to be sealed.
#[derive(Clone, Debug, PartialEq)]
pub struct Envelope {
    pub from: PeerId,
    /// Rises with each message of the sender.
    pub serial: u32,
    /// Whether it bore the players' signature.
    pub is_player: bool,
    pub header: Header,
    /// None if it cannot be read, as may happen with another version's.
    pub content: Option<Content>,
}

/// The part that every version reads, and that therefore never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub version: Version,
    pub name: String,
    /// Whom the sender follows, which is itself if it leads.
    pub leader: Option<PeerId>,
    /// Whom the sender has heard lately. A message that names its reader is no old recording.
    pub hears: Vec<PeerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub status: Status,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// It outlasts a reload.
    pub seat: u64,
    pub is_host: bool,
    /// The host keeps the others to their own heroes.
    pub restricts: bool,
    pub heroes: Vec<FigureId>,
    pub lineage: Lineage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    Heartbeat,
    /// The sender is closing the game, and may soon be back.
    Goodbye,
    /// Its player has chosen to leave the table.
    Leaving,
    /// To the leader.
    Request(Request),
    /// To the leader, from a device that is not in step.
    Want(Want),
    /// From the leader to all: one that it has just played, or some that a device has missed.
    Changes(Vec<Change>),
    /// From the leader, about a request or, with no number, about a want.
    Denial {
        to: PeerId,
        request: Option<u32>,
        why: Denial,
    },
    /// From the leader to all who need it.
    Part(Part),
    /// The sender had played on apart, and has kept that as a separate game.
    KeptApart,
}

/// A tap that the leader is to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Rises with each tap of the sender. A request that is sent again keeps its number.
    pub number: u32,
    /// What the player had before their eyes.
    pub seen: Position,
    pub by: String,
    pub tap: Tap,
}

/// A tap that the leader has played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub after: Position,
    pub term: u64,
    /// The device that asked for it, and the number of its request.
    pub request: (PeerId, u32),
    pub by: String,
    pub tap: Tap,
    /// A hash of what came of it.
    pub digest: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Want {
    /// The changes that it has missed will not do.
    pub needs_whole: bool,
    /// The parcel that it is fetching, and how many parts of that it has.
    pub parcel: u32,
    pub parts: u32,
}

/// A piece of a whole game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub parcel: u32,
    pub index: u32,
    pub count: u32,
    /// It is for a device that has no game yet.
    pub has_pack: bool,
    /// That of the game in the parcel.
    pub lineage: Lineage,
    pub text: String,
}

/// Why the leader has done nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Denial {
    /// The player of this name got there first. It is empty if that is not known.
    Stale(String),
    /// The host keeps the players to their own heroes.
    Restricted,
    /// The rules refuse it.
    Refused,
    TableFull,
    GameTooLarge,
}

impl Envelope {
    pub(crate) fn is_within_limits(&self) -> bool {
        let fits = |name: &str| name.chars().count() <= LONGEST_NAME;
        let content_fits = |Content { status, body }: &Content| {
            status.heroes.len() <= LONGEST_LIST
                && status.lineage.is_within_limits()
                && match body {
                    Body::Request(Request { by, .. })
                    | Body::Denial { why: Denial::Stale(by), .. } => fits(by),
                    Body::Changes(changes) => {
                        changes.len() <= LONGEST_LIST
                            && changes.iter().all(|change| fits(&change.by))
                    }
                    Body::Part(part) => part.lineage.is_within_limits(),
                    _ => true,
                }
        };
        fits(&self.header.name)
            && self.header.hears.len() <= LONGEST_LIST
            && self.content.as_ref().is_none_or(content_fits)
    }
}
