//! The protocol on a simulated network, with the real rules.

mod hostile;
mod invitations;
mod network;
mod released;
mod schedules;
mod table;
