//! Whatever was played can be sent, and whatever arrives is read without a panic.

use design::link;
use design::playtest::{self, Pile, Playtest, Versions, wording};
use engine::pack::Outcome;
use engine::{Command, Rules};
use lab::Policy;
use lab::playtests::{self as tables, Simulation};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::reading::wrapped;
use super::{Evening, LIGHTHOUSE, SENT, opened};
use crate::monkey::{any_game, look_at, tap, taps};

const FILE: &str = include_str!("../../formats/2/result.json");

/// Does all that the Lab and the command line do with `text`.
fn use_up(text: &str) {
    let reading = playtest::read(text);
    assert!(!reading.results.is_empty() || !reading.faults.is_empty());
    let mut pile = Pile::default();
    for result in reading.results {
        wording::facts(&result);
        if !result.history.is_empty() {
            let mut session = result.replay().unwrap();
            look_at(&session);
            while session.redo() {
                look_at(&session);
            }
        }
        pile.add(result);
    }
    let rules = Rules::read(LIGHTHOUSE).unwrap();
    let versions = tables::by_version(pile.into_results(), Some(&Versions::new(&rules)));
    let mut simulation = Simulation::new(&rules, &versions, Policy::Objective, 1, 2);
    simulation.jobs().iter().for_each(|job| simulation.record(job.answer(&rules, None)));
    let against = Some((&rules, &simulation));
    for version in &versions {
        tables::wins_finding(version, against);
        tables::findings(version, against);
        tables::games_finding(version);
    }
    tables::csv(&versions, against);
    tables::json(&versions, against);
}

fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        pointers(item, format!("{at}/{index}"), all);
    }
    for (name, field) in value.as_object().into_iter().flatten() {
        pointers(field, format!("{at}/{name}"), all);
    }
    all.push(at);
}

type Change = (Index, Index, Option<Value>);

/// Puts an odd value, or else another part of the tree, in each place.
fn mangle(text: &str, changes: &[Change]) -> String {
    let mut tree: Value = serde_json::from_str(text).unwrap();
    for (place, source, value) in changes {
        let mut all = Vec::new();
        pointers(&tree, String::new(), &mut all);
        let other = || tree.pointer(source.get::<String>(&all)).unwrap().clone();
        let value = value.clone().unwrap_or_else(other);
        *tree.pointer_mut(place.get::<String>(&all)).unwrap() = value;
    }
    tree.to_string()
}

fn changes() -> impl Strategy<Value = Vec<Change>> {
    let odd =
        vec![json!(null), json!([]), json!({}), json!(""), json!(true), json!(0.5), json!(1e300)];
    let value = prop_oneof![
        4 => (-1..8).prop_map(Value::from),
        1 => prop::sample::select(vec![999_999, 1_000_000, u32::MAX]).prop_map(Value::from),
        1 => prop::sample::select(odd),
        2 => "(?s).{0,24}".prop_map(Value::from),
    ];
    prop::collection::vec(
        (any::<Index>(), any::<Index>(), prop::option::weighted(0.8, value)),
        1..3,
    )
}

fn seeded(cases: u32) -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(1), None);
    ProptestConfig { cases, rng_seed, failure_persistence, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_file_or_a_link_with_other_values_never_panics(changes in changes()) {
        let text = mangle(&opened(FILE).without_history().file(), &changes);
        use_up(&text);
        use_up(&format!("#/result/{}", wrapped(&text)));
    }

    #[test]
    fn a_history_with_other_values_never_panics(changes in changes(), is_in_pack: bool) {
        let mut result = opened(FILE);
        let text = link::unseal(&[link::PREFIX, &result.history].concat(), "").unwrap();
        let (steps, pack) = text.split_once('\n').unwrap();
        result.history = wrapped(&match is_in_pack {
            true => format!("{steps}\n{}", mangle(pack, &changes)),
            false => format!("{}\n{pack}", mangle(steps, &changes)),
        });
        prop_assert_eq!(playtest::read(&result.file()).results.len(), 1);
        use_up(&result.file());
    }

    #[test]
    fn other_bytes_never_panic_and_a_link_is_whole_or_refused(
        place: Index,
        length in prop_oneof![0..4usize, Just(10_000)],
        bytes in prop::collection::vec(any::<u8>(), 0..4),
    ) {
        let result = opened(FILE).without_history();
        let spliced = |text: &str| {
            let (mut all, at) = (text.as_bytes().to_vec(), place.index(text.len()));
            all.splice(at..text.len().min(at + length), bytes.clone());
            design::text::decode(&all)
        };
        use_up(&spliced(FILE));
        use_up(&spliced(&result.file()));
        let read = playtest::read(&spliced(&result.link()));
        prop_assert!(read.results == [result] || (read.results.is_empty() && read.faults.len() == 1));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_ending_of_any_game_arrives_as_it_was_sent(seed: u64, taps in taps(80)) {
        let mut evening = Evening::of(any_game(seed));
        let check = |evening: &Evening| {
            let Some(mut result) = Playtest::of(&evening.saved, SENT.to_owned()) else { return };
            assert_eq!(opened(&result.link()), result);
            assert!(result.add_history(&evening.saved.session));
            assert_eq!(opened(&result.file()), result);
            let mut session = result.replay().unwrap();
            while session.redo() {}
            assert_eq!(session.game(), evening.saved.session.game());
        };
        for (count, next) in taps.into_iter().enumerate() {
            tap(&mut evening.saved.session, next);
            let now = evening.wait(1).now;
            evening.saved.note_tap(now);
            if count % 16 == 0 {
                check(&evening);
            }
        }
        _ = evening.saved.session.play(&Command::EndScene { outcome: Outcome::Lost });
        check(&evening);
    }
}
