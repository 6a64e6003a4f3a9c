//! The facts of a shared game as sentences.

use live::limits::{LARGEST_GAME, MOST_PLAYERS, MOST_WATCHERS};
use live::message::{Denial, PeerId};
use live::{Declined, Member, Standing};
use words::t;

/// What a device is called at the table.
pub fn name(member: &Member) -> String {
    match member.name.as_str() {
        _ if !member.is_player => t!("together-watcher"),
        "" => t!("together-newcomer"),
        name => name.to_owned(),
    }
}

/// A name for a player who has given none. Two who join at once go by the order of their ids.
pub(super) fn free_name(own: PeerId, others: &[Member]) -> String {
    let before =
        others.iter().filter(|other| other.is_player && other.name.is_empty() && other.id < own);
    let players = others.iter().filter(|other| other.is_player && !other.name.is_empty());
    let names = (players.count() + 1..).map(|number| t!("together-player", number = number));
    let mut free = names.filter(|name| others.iter().all(|other| other.name != *name));
    free.nth(before.count()).unwrap_or_default()
}

/// A few words for the sign.
pub fn standing(standing: &Standing) -> String {
    match standing {
        Standing::Connecting => t!("together-connecting"),
        Standing::InStep => t!("together-in-step"),
        Standing::CatchingUp(0) => t!("together-catching-up"),
        Standing::CatchingUp(percent) => t!("together-catching-up-far", percent = percent),
        Standing::OutOfTouch => t!("together-out-of-touch"),
        Standing::Alone => t!("together-alone"),
        Standing::Waiting => t!("together-waiting"),
        Standing::OtherVersion | Standing::TurnedAway(_) | Standing::Unreadable(_) => {
            t!("together-not-in-step")
        }
    }
}

/// Why the table's game does not come, where waiting is not enough.
pub fn obstacle(standing: &Standing) -> Option<String> {
    match standing {
        Standing::TurnedAway(why) => Some(denial(why)),
        Standing::Unreadable(why) => Some(t!("together-unreadable", why = words::unreadable(why))),
        _ => None,
    }
}

/// Which of two versions must update.
pub fn other_version(other: &Member) -> String {
    match other.version.is_gt() {
        true => t!("together-update-this", player = name(other)),
        false => t!("together-update-that", player = name(other)),
    }
}

pub fn declined(why: &Declined) -> String {
    match why {
        Declined::Rules(_) => denial(&Denial::Refused),
        Declined::Denied(why) => denial(why),
        Declined::NotInStep(Standing::OutOfTouch) => t!("together-tap-out-of-touch"),
        Declined::NotInStep(Standing::OtherVersion) => t!("together-tap-other-version"),
        Declined::NotInStep(standing) => {
            obstacle(standing).unwrap_or_else(|| t!("together-tap-too-soon"))
        }
        Declined::OnlyWatching => t!("together-tap-watching"),
        Declined::Unanswered => t!("together-tap-unanswered"),
    }
}

fn denial(why: &Denial) -> String {
    match why {
        Denial::Stale(name) if name.is_empty() => t!("together-stale-nameless"),
        Denial::Stale(name) => t!("together-stale", player = name),
        Denial::Restricted => t!("together-restricted"),
        Denial::Refused => t!("together-refused"),
        Denial::TableFull => t!("together-full", players = MOST_PLAYERS, watchers = MOST_WATCHERS),
        Denial::GameTooLarge => t!("together-too-large", megabytes = LARGEST_GAME / 1_000_000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(id: PeerId, name: &str) -> Member {
        let (name, version) = (name.to_owned(), std::cmp::Ordering::Equal);
        Member {
            id,
            name,
            heroes: Vec::new(),
            is_player: true,
            is_host: false,
            restricts: false,
            version,
        }
    }

    #[test]
    fn two_who_join_at_once_get_different_names() {
        assert_eq!(free_name(5, &[]), "Player 1");
        assert_eq!(free_name(5, &[player(1, "Red"), player(6, "")]), "Player 2");
        assert_eq!(free_name(6, &[player(1, "Red"), player(5, "")]), "Player 3");
        assert_eq!(free_name(6, &[player(1, "Player 2")]), "Player 3");
    }
}
