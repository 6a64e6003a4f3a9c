//! One game on several devices.
//!
//! This crate has no clock, no network and no randomness of its own. Each device runs a [`Peer`],
//! tells it the time and what has arrived, and publishes what it wants to send, under the [`Seal`]
//! that comes from the [`Invitation`]. `docs/reference/protocol.md` describes the messages
//! and gives the reasons.

mod invitation;
pub mod limits;
mod lineage;
pub mod message;
mod parcel;
mod peer;
mod roster;
mod seal;
mod seat;
mod tap;

pub use invitation::{Invitation, InvitationError, Key};
pub use lineage::{Lineage, Position};
pub use peer::{Declined, Event, Member, Peer, Standing};
pub use seal::Seal;
pub use seat::Seat;
pub use tap::{Applied, Tap};
