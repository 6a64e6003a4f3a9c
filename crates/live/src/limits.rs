//! The protocol's limits and times. Times are in milliseconds.

/// The devices that can play one game, with the one that leads.
pub const MOST_PLAYERS: usize = 8;
/// The devices that can watch it besides.
pub const MOST_WATCHERS: usize = 8;
/// The characters in a player's name.
pub const LONGEST_NAME: usize = 24;
/// The bytes in a broker's address. Some messengers break a link with a longer one.
pub const LONGEST_RELAY: usize = 180;

/// A larger message is dropped unread.
pub const LARGEST_MESSAGE: usize = 256_000;
/// The bytes of a game as it is sent, with its pack and its pictures.
pub const LARGEST_GAME: usize = 16_000_000;
/// More from one device within a second are dropped.
pub const MOST_MESSAGES_A_SECOND: u32 = 200;

/// How often a [`Peer`](crate::Peer) must be told the time.
pub const TICK: u64 = 250;
/// A device sends something at least this often.
pub const HEARTBEAT: u64 = 1_500;
/// A device that has been silent for this long has gone.
pub const SILENCE: u64 = 5_000;
/// A step that was on the screen for less time than this has not been seen.
pub const REACTION: u64 = 600;
/// A tap that the leader has not answered in this time is given up.
pub const PATIENCE: u64 = 4_000;

/// A device that has missed no more changes than this gets them one by one, and any other the whole game.
pub const RECENT_CHANGES: usize = 128;
/// How many leaders a history remembers.
pub const MOST_TERMS: usize = 32;
