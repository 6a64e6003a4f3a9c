//! Links to join and to watch.

use live::limits::LONGEST_RELAY;
use live::{Invitation, InvitationError, Key};

fn invitation() -> Invitation {
    Invitation { key: Key::Player([7; 32]), relay: "wss://broker.example/mqtt".into() }
}

#[test]
fn a_link_is_found_in_a_message() {
    for invitation in [invitation(), invitation().to_watch()] {
        let message =
            format!("Come on: (https://table.example/{}). Bring dice", invitation.fragment());
        assert!(Invitation::is_in(&message));
        assert_eq!(Invitation::read(&message), Ok(invitation));
    }
}

#[test]
fn a_link_that_was_cut_or_changed_is_damaged() {
    let link = invitation().fragment();
    for at in "#/join/1.".len()..link.len() {
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        for text in [&link[..at], &[&link[..at], other, &link[at + 1..]].concat()] {
            assert_eq!(Invitation::read(text), Err(InvitationError::Damaged), "{text}");
        }
    }
    let promoted = invitation().to_watch().fragment().replace("watch", "join");
    assert_eq!(Invitation::read(&promoted), Err(InvitationError::Damaged));
}

#[test]
fn a_link_names_a_broker_and_no_other_kind_of_host() {
    let with = |relay: String| Invitation::read(&Invitation { relay, ..invitation() }.fragment());
    assert!(with("https://broker.example".into()).is_err());
    assert!(with(format!("ws://{}", "a".repeat(LONGEST_RELAY))).is_err());
}

#[test]
fn the_longest_link_is_short_enough_for_any_messenger() {
    let longest = Invitation { relay: "a".repeat(LONGEST_RELAY), ..invitation() };
    assert!(longest.to_watch().fragment().len() <= 301);
}

#[test]
fn a_later_versions_link_is_known_as_such() {
    assert_eq!(Invitation::read("#/join/2.abc"), Err(InvitationError::Newer));
}
