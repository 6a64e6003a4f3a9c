//! Messages that no honest device sends.

use engine::json;
use live::limits::{LARGEST_MESSAGE, MOST_MESSAGES_A_SECOND};
use live::message::{Body, Change, Envelope, Request, Want};
use live::{Invitation, Key, Seal, Standing};
use rand::RngExt;
use serde_json::{Value, json};

use crate::network::*;
use crate::table::{players, table};

const KEY: Key = Key::Player([7; 32]);

fn watchers_seal() -> Seal {
    Seal::new(Invitation { key: KEY, relay: String::new() }.to_watch().key)
}

/// A table of two at which each has rolled and a third has joined, and all that they said.
fn recorded() -> (Network, Vec<Envelope>) {
    let mut network = table(2);
    network.recording = Some(Vec::new());
    network.play(1, roll());
    network.play(0, roll());
    network.join(true, VERSION);
    network.wait(3_000);
    let recording = network.recording.take().unwrap();
    (network, recording)
}

/// What `device` would send next, with another body.
fn forged(network: &mut Network, device: usize, body: Body) -> Envelope {
    network.devices[device].peer.announce();
    let mut envelope = network.devices[device].peer.take_outbox().remove(0);
    envelope.content.as_mut().unwrap().body = body;
    envelope
}

fn request(network: &Network) -> Body {
    let lineage =
        &serde_json::from_str::<Value>(&network.devices[0].peer.seat.write()).unwrap()["lineage"];
    let seen = serde_json::from_value(lineage.as_array().unwrap().last().unwrap().clone()).unwrap();
    Body::Request(Request { number: 9_999, seen, by: "x".into(), tap: roll() })
}

#[test]
fn every_message_comes_through_its_seal_and_shows_the_broker_nothing() {
    let (seal, watchers) = (Seal::new(KEY), watchers_seal());
    assert_eq!(seal.topic(), watchers.topic());
    for envelope in recorded().1 {
        let bytes = seal.close(&envelope);
        assert!(!String::from_utf8_lossy(&bytes).contains("version"));
        assert_eq!(watchers.open(&bytes).as_ref(), Some(&envelope));
    }
}

#[test]
fn a_wrong_key_a_changed_byte_a_cut_and_too_many_bytes_open_nothing() {
    let (seal, other, mut envelope) =
        (Seal::new(KEY), Seal::new(Key::Player([8; 32])), recorded().1.remove(0));
    let bytes = seal.close(&envelope);
    assert!(other.open(&bytes).is_none() && other.topic() != seal.topic());
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= 1;
        assert!(seal.open(&changed).is_none() && seal.open(&bytes[..at]).is_none());
    }
    envelope.header.name = "a".repeat(LARGEST_MESSAGE);
    assert!(seal.open(&seal.close(&envelope)).is_none());
}

#[test]
fn a_recording_changes_nothing_even_after_an_undo_and_a_reload() {
    let (mut network, recording) = recorded();
    network.play(0, live::Tap::Undo);
    network.play(0, live::Tap::Undo);
    for has_reloaded in [false, true] {
        for device in 0..3 {
            if has_reloaded {
                network.reload(device);
            }
            recording.iter().for_each(|envelope| network.deliver(device, envelope.clone()));
        }
        network.wait(4_000);
        network.assert_in_step();
        assert!(
            network
                .devices
                .iter()
                .all(|device| players(device).is_empty() && device.kept.is_empty())
        );
    }
}

#[test]
fn a_watcher_can_send_nothing_that_plays() {
    let mut network = table(2);
    let watcher = network.join(false, VERSION);
    network.wait(3_000);
    let Body::Request(Request { seen, tap, by, .. }) = request(&network) else { unreachable!() };

    let change =
        Body::Changes(vec![Change { after: seen, term: 5, request: (1, 1), by, tap, digest: 0 }]);
    // It writes in its own name, in a player's and in the leader's.
    for name in [watcher, 1, 0] {
        for body in [request(&network), change.clone(), Body::Goodbye, Body::KeptApart] {
            let mut envelope = forged(&mut network, name, body);
            (envelope.is_player, envelope.serial) =
                (true, envelope.serial + 1_000 * u32::from(name != watcher));
            let opened = Seal::new(KEY).open(&watchers_seal().close(&envelope)).unwrap();
            [0, 1].into_iter().for_each(|device| network.deliver(device, opened.clone()));
        }
    }
    assert_eq!(network.leaders(), [0]);
    assert!(
        network
            .devices
            .iter()
            .all(|device| players(device).is_empty() && device.told_of.is_empty())
    );

    // The very same request is played when a player signs it.
    let body = request(&network);
    let signed = forged(&mut network, 1, body);
    network.deliver(0, Seal::new(KEY).open(&Seal::new(KEY).close(&signed)).unwrap());
    assert_eq!(players(&network.devices[0]), "x");
}

#[test]
fn a_flood_is_dropped_and_a_watcher_gets_only_a_few_parts_a_second() {
    let mut network = table(2);
    let watcher = network.join(false, VERSION);
    network.wait(3_000);
    network.recording = Some(Vec::new());
    for _ in 0..100 {
        let want = forged(
            &mut network,
            watcher,
            Body::Want(Want { needs_whole: true, ..Want::default() }),
        );
        network.deliver(0, want);
        network.wait(10);
    }
    let is_part =
        |envelope: &&Envelope| matches!(envelope.content.as_ref().unwrap().body, Body::Part(_));
    assert!((1..=5).contains(&network.recording.iter().flatten().filter(is_part).count()));

    for count in 0..=MOST_MESSAGES_A_SECOND {
        let body = if count < MOST_MESSAGES_A_SECOND { Body::Heartbeat } else { request(&network) };
        let envelope = forged(&mut network, 1, body);
        network.deliver(0, envelope);
    }
    assert_eq!(players(&network.devices[0]), "");
    network.wait(1_000);
    network.play(1, roll());
    assert_eq!(players(&network.devices[0]), "1");
}

#[test]
fn a_change_that_comes_out_otherwise_is_not_kept_and_the_whole_game_is_fetched() {
    let mut network = table(2);
    (network.devices[0].island, network.recording) = (2, Some(Vec::new()));
    network.tap(0, roll()).unwrap();
    let mut envelope = network.recording.take().unwrap().remove(0);
    let Body::Changes(changes) = &mut envelope.content.as_mut().unwrap().body else {
        unreachable!()
    };
    changes[0].digest ^= 1;
    network.deliver(1, envelope);
    assert_eq!(
        (players(&network.devices[1]), network.devices[1].peer.standing()),
        (String::new(), Standing::CatchingUp(0))
    );
    network.devices[0].island = 1;
    network.wait(3_000);
    network.assert_in_step();
    assert!(network.devices[1].applied.is_empty());
}

/// Puts something odd in the place of one value within `value`.
fn mangle(value: &mut Value, network: &mut Network) {
    let mut inner: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        Value::String(text) if text.len() > 100 => {
            return *text = text.replacen(['1', 'a'], "9", 3);
        }
        _ => {
            let odd = [
                json!(0),
                json!(1),
                json!(u32::MAX),
                json!(i32::MIN),
                json!(u64::MAX),
                json!(""),
                json!([]),
                json!(null),
            ];
            return *value = odd[network.random.random_range(0..odd.len())].clone();
        }
    };
    if !inner.is_empty() {
        let index = network.random.random_range(0..inner.len());
        mangle(inner[index], network);
    }
}

#[test]
fn mangled_messages_from_one_who_has_the_key_crash_nothing() {
    let (mut network, recording) = recorded();
    let mut delivered = 0;
    for round in 0..3_000 {
        let (sender, body) =
            (round % 3, recording[round % recording.len()].content.clone().unwrap().body);
        let body = if round % 7 == 0 { request(&network) } else { body };
        let mut envelope = forged(&mut network, sender, body);
        let mut value = serde_json::to_value((&envelope.header, &envelope.content)).unwrap();
        mangle(&mut value, &mut network);
        let Ok(parts) = serde_json::from_str(&json::write(&value)) else { continue };
        (envelope.header, envelope.content) = parts;
        (0..3).for_each(|device| network.deliver(device, envelope.clone()));
        network.wait(30);
        delivered += 1;
    }
    assert!(delivered > 500);
    network.wait(20_000);
    network.assert_in_step();
}
