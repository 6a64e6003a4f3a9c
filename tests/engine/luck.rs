use std::collections::BTreeMap;

use engine::chance::{Chance, Dice, Odds, Stream, Weights};
use engine::game::{Event, Pile};
use serde_json::json;

use crate::table::*;

/// Pearson's χ². The limits in the tests are its 99.9% points, and the seeds are fixed.
fn chi_squared(seen: &[usize], weights: &[f64]) -> f64 {
    let per_weight = seen.iter().sum::<usize>() as f64 / weights.iter().sum::<f64>();
    let term = |(seen, weight): (&usize, &f64)| {
        (*seen as f64 - weight * per_weight).powi(2) / (weight * per_weight)
    };
    seen.iter().zip(weights).map(term).sum()
}

#[test]
fn the_die_is_even_and_does_not_remember_its_last_face() {
    let mut session = session(&with_board(&["mutant ...."]).to_string(), 2026);
    let mut roll = || {
        session.play(&ROLL).unwrap();
        let Event::DieRolled { slot, .. } = session.steps().last().unwrap().events[0] else {
            panic!()
        };
        slot
    };
    let (mut faces, mut pairs) = ([0; 4], [0; 16]);
    for _ in 0..8_000 {
        let (first, second) = (roll(), roll());
        faces[first] += 1;
        pairs[first * 4 + second] += 1;
    }
    assert!(chi_squared(&faces, &[1.0; 4]) < 16.27, "{faces:?}");
    assert!(chi_squared(&pairs, &[1.0; 16]) < 37.70, "{pairs:?}");
}

#[test]
fn every_order_of_a_small_deck_is_as_likely_in_new_games_and_after_reshuffles() {
    let mut pack = with_board(&["sentry rrrr"; 4]);
    pack["roles"][1]["cards"] = (1..=4).map(|number| json!({ "numbers": [number] })).collect();
    let mut orders = [BTreeMap::new(), BTreeMap::new()];
    for seed in 0..4_800 {
        let mut session = session(&pack.to_string(), seed);
        session.options.one_tap = true;
        for seen in &mut orders {
            session.play(&ROLL).unwrap();
            *seen.entry(format!("{:?}", &session.game()[SNIPER][Pile::Discards])).or_insert(0) += 1;
        }
    }
    for seen in orders {
        let seen: Vec<usize> = seen.into_values().collect();
        assert_eq!(seen.len(), 24);
        assert!(chi_squared(&seen, &[1.0; 24]) < 49.73, "{seen:?}");
    }
}

#[test]
fn picks_follow_their_weights_and_weight_zero_is_never_drawn() {
    let (mut dice, mut seen) = (Dice::new(7), [0; 6]);
    for _ in 0..22_000 {
        seen[dice.pick(Stream::Target, Weights::Listed(&[0, 2, 2, 0, 6, 1]))] += 1;
    }
    assert_eq!((seen[0], seen[3]), (0, 0));
    assert!(chi_squared(&[seen[1], seen[2], seen[4], seen[5]], &[2.0, 2.0, 6.0, 1.0]) < 16.27);
}

#[test]
fn only_certainties_read_as_zero_or_a_hundred_percent() {
    let percent = |ways, out_of| Odds { ways, out_of }.percent();
    assert_eq!(
        [percent(0, 5), percent(1, 500), percent(2, 3), percent(499, 500), percent(5, 5)],
        [0, 1, 67, 99, 100]
    );
}
