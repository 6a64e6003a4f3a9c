//! The seats that this device has at shared games. A seat holds its game's secret, so it is stored
//! apart from the game, and is in no backup.

use engine::save::Listing;
use live::{Invitation, Key, Seat};

use crate::ui::browser::storage;

const NAME: &str = "player-name";

fn key(game: &str) -> String {
    format!("seat:{game}")
}

pub(super) fn seat_of(game: &str) -> Option<(Seat, Invitation)> {
    let seat = Seat::read(&storage::recall(&key(game))?)?;
    let invitation = Invitation::read(&seat.link).ok()?;
    Some((seat, invitation))
}

pub(super) fn store_seat(game: &str, seat: &Seat) {
    storage::remember(&key(game), &seat.write());
}

pub fn forget_seat(game: &str) {
    storage::forget(&key(game));
}

/// The game that this device has already joined with `key`, and its seat.
pub(super) fn joined(games: &[Listing], key: Key) -> Option<(Listing, Seat)> {
    games.iter().find_map(|game| {
        let (seat, invitation) = seat_of(&game.id)?;
        (invitation.key == key).then(|| (game.clone(), seat))
    })
}

/// The table that the player has left, if this game had one at which they played.
pub fn has_left(game: &str) -> Option<Invitation> {
    let (seat, invitation) = seat_of(game)?;
    (seat.has_left && invitation.key.is_player()).then_some(invitation)
}

/// The key with which the game is shared now.
pub fn key_of(game: &str) -> Option<Key> {
    seat_of(game).filter(|(seat, _)| !seat.has_left).map(|(_, invitation)| invitation.key)
}

/// Whether this device only watches the game.
pub fn is_watched(game: &str) -> bool {
    key_of(game).is_some_and(|key| !key.is_player())
}

/// The name that the player last typed.
pub fn remembered_name() -> String {
    storage::recall(NAME).unwrap_or_default()
}

pub(super) fn remember_name(name: &str) {
    storage::remember(NAME, name);
}
