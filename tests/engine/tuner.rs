use engine::chance::Odds;
use engine::json::{self, ValueExt};
use engine::pack::{AttackId, Id, Ties};
use engine::{Refusal, Rules};
use lab::odds;
use lab::tuner::{Wish, tune};
use serde_json::Value;

/// One attack's numbers, with every copy.
fn column(cards: &Value, attack: usize) -> Vec<i32> {
    let numbers = |card: &Value| {
        vec![
            card["numbers"].as_list()[attack].as_whole().unwrap();
            card["copies"].as_whole().unwrap_or(1) as usize
        ]
    };
    cards.as_list().iter().flat_map(numbers).collect()
}

#[test]
fn twelve_cards_hit_as_near_to_each_wish_as_they_can_with_a_spread() {
    let tuned =
        tune(12, &[30, 50, 75].map(|percent| Wish { defence: 4, percent }), Ties::Attacker, &[])
            .unwrap();
    assert_eq!(tuned.achieved, [4, 6, 9].map(|ways| Odds { ways, out_of: 12 }));
    for (attack, hits) in [4, 6, 9].into_iter().enumerate() {
        let mut numbers = column(&tuned.cards, attack);
        assert_eq!((numbers.len(), numbers.iter().filter(|it| **it >= 4).count()), (12, hits));
        assert!(
            attack == 0
                || numbers
                    .iter()
                    .zip(column(&tuned.cards, attack - 1))
                    .all(|(strong, weak)| *strong >= weak)
        );
        numbers.dedup();
        assert!((5..=7).contains(&numbers.len()) && numbers[0] >= 1, "{numbers:?}");
    }
}

#[test]
fn any_wish_is_met_to_within_half_a_card_under_either_rule_for_ties() {
    for (size, defence, ties) in [1, 2, 7, 12, 60].into_iter().flat_map(|size| {
        [0, 1, 4, 20, 9_998].into_iter().flat_map(move |defence| {
            [(size, defence, Ties::Attacker), (size, defence, Ties::Defender)]
        })
    }) {
        for percent in (0..=100).step_by(5) {
            let numbers =
                column(&tune(size, &[Wish { defence, percent }], ties, &[]).unwrap().cards, 0);
            let hits = numbers.iter().filter(|it| ties.hits(**it, defence)).count() as i32;
            assert!(
                (hits * 100 - size * percent).abs() <= 50 && numbers.len() as i32 == size,
                "{size} {defence} {percent}: {numbers:?}"
            );
        }
    }
}

#[test]
fn a_card_with_a_name_keeps_it_at_its_rank() {
    let old = json::parse(r#"[{"numbers":[9],"name":"Best"},{"numbers":[5],"copies":3},{"numbers":[1],"reshuffle":true}]"#).unwrap();
    let tuned =
        tune(8, &[Wish { defence: 4, percent: 50 }], Ties::Attacker, old.as_list()).unwrap();
    let [first, .., last] = tuned.cards.as_list() else { panic!("too few cards") };
    assert_eq!((&first["reshuffle"], last["name"].as_text()), (&Value::Bool(true), "Best"));
}

#[test]
fn a_size_or_a_percentage_out_of_range_is_refused() {
    let wish = |percent| [Wish { defence: 4, percent }];
    assert_eq!(
        tune(0, &wish(50), Ties::Attacker, &[]),
        Err(Refusal::OutOfRange { least: 1, most: 500 })
    );
    assert_eq!(
        tune(12, &wish(101), Ties::Attacker, &[]),
        Err(Refusal::OutOfRange { least: 0, most: 100 })
    );
}

#[test]
fn with_ties_to_the_defender_a_tuned_deck_hits_as_often_as_the_tuner_claims() {
    let wishes = [25, 50, 75].map(|percent| Wish { defence: 4, percent });
    let chances = |tuned_for: Ties| {
        let tuned = tune(20, &wishes, tuned_for, &[]).unwrap();
        let mut pack = json::parse(include_str!("../inputs/packs/aim-target.json")).unwrap();
        let attack = |id| serde_json::json!({ "id": id, "name": id, "against": "d" });
        pack["rules"] = serde_json::json!({ "ties": "defender" });
        pack["roles"][0]["attacks"] = ["a0", "a1", "a2"].map(attack).into_iter().collect();
        pack["roles"][0]["cards"] = tuned.cards;
        let rules = Rules::check(&pack).unwrap();
        assert!(tuned.achieved.iter().map(|odds| odds.percent()).eq([25, 50, 75]));
        [0, 1, 2].map(|column| {
            (odds::attack(&rules, AttackId { role: Id::new(0), column }, 4) * 100).to_integer()
        })
    };
    assert_eq!(chances(Ties::Defender), [25, 50, 75]);
    assert_eq!(chances(Ties::Attacker), [10, 25, 50], "the wrong rule gives a weaker deck");
}
