//! What release 2.0 sent and stored must be understood for ever. The app wrote these files at a
//! table of two players and a watcher.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use engine::save::{self, MemoryStore, Store};
use live::{Invitation, Seal, Seat};
use serde_json::{Value, json};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("../../tests/formats/2/{name}")).unwrap()
}

fn expected(name: &str) -> Value {
    serde_json::from_str::<Value>(&fixture("expected.json")).unwrap()["table"][name].take()
}

/// To play, and to watch.
fn invitations() -> Vec<Invitation> {
    fixture("invitations.txt").lines().map(|link| Invitation::read(link).unwrap()).collect()
}

#[test]
fn the_invitations_lead_to_the_same_broker_and_topic() {
    let invitations = invitations();
    assert!(invitations[0].key.is_player());
    assert_eq!(invitations[0].to_watch(), invitations[1]);
    for invitation in invitations {
        assert_eq!(invitation.relay, expected("broker"));
        assert_eq!(Seal::new(invitation.key).topic(), expected("topic"));
    }
}

/// A message's content is read only by its own version, so only the header is kept.
#[test]
fn either_key_opens_the_messages_and_reads_their_headers() {
    for invitation in invitations() {
        let seal = Seal::new(invitation.key);
        let opened = |line: &str| {
            let it = seal.open(&URL_SAFE_NO_PAD.decode(line).unwrap()).unwrap();
            json!({ "from": it.from, "serial": it.serial, "is_player": it.is_player, "header": it.header })
        };
        let messages: Value = fixture("messages.txt").lines().map(opened).collect();
        assert_eq!(messages, expected("messages"));
    }
}

#[test]
fn the_hosts_seat_is_read_whole() {
    let stored: BTreeMap<String, String> = serde_json::from_str(&fixture("save.json")).unwrap();
    let store = MemoryStore::default();
    for (key, text) in stored {
        store.set(key.strip_prefix("understudy:").unwrap(), &text);
    }
    let game = save::list(&[&store]).into_iter().find(|game| game.name == "Shared").unwrap();
    let text = store.get(&format!("seat:{}", game.id)).unwrap();
    let seat = Seat::read(&text).unwrap();
    assert_eq!(Invitation::read(&seat.link).unwrap(), invitations()[0]);
    assert_eq!((&*seat.name, seat.heroes.len()), ("Zoë", 1));
    assert!(seat.is_host && seat.restricts && !seat.has_left);
    // Every field has a default, so one that was renamed would otherwise be lost in silence.
    let [before, now] = [text, seat.write()].map(|it| serde_json::from_str::<Value>(&it).unwrap());
    for (field, value) in before.as_object().unwrap() {
        assert_eq!(now[field], *value, "{field}");
    }
}
