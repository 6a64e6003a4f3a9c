use std::sync::Arc;

use engine::Rules;
use lab::Experiment;
use lab::study::{Balance, Brief, Lever, Study, Target};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::kit::edited;
use crate::studies::*;

/// A fight of luck whose numbers come from `seed`. Blows land half of the time.
fn brawl(seed: u64) -> Value {
    let mut luck = Xoshiro128PlusPlus::seed_from_u64(seed);
    let (health, guard) = (luck.random_range(5..=7), luck.random_range(2..=3));
    edited(
        duel(),
        [
            ("abilities/0/test", json!({ "against": "guard", "strength": 1 })),
            ("enemies/0/defences/guard", json!(5)),
            ("enemies/0/health", json!(health)),
            (
                "enemies/0/actions",
                json!({ "red": action("Club", json!([{ "do": "attack", "attack": "club" }])) }),
            ),
            ("roles/0/attacks/0/hit", json!([wound(luck.random_range(3..=5))])),
            ("heroes/0/defences/guard", json!(guard)),
            ("scenes/0/rounds", json!(health + luck.random_range(1..=2))),
        ],
    )
}

/// On a seed that the balancer never uses.
fn true_rate(rules: &Rules, heroes: usize) -> f64 {
    Experiment { seed: 777, ..party(heroes) }.run(rules, 0..6_000).unwrap().win_rate().value()
}

fn balance(
    rules: &Arc<Rules>,
    rates: &[(usize, f64)],
    levers: &[Lever],
    most_edits: usize,
) -> Balance {
    let targets = rates.iter().map(|&(heroes, rate)| Target {
        experiment: party(heroes),
        rate,
        within: 0.04,
    });
    played(
        rules,
        Balance::new(
            Arc::clone(rules),
            Brief { targets: targets.collect(), levers: levers.into(), most_edits },
        ),
    )
}

#[test]
fn a_planted_change_is_found_again() {
    for seed in 0..3 {
        let pack = brawl(seed);
        let plus = |value: &Value, by: i64| json!(value.as_i64().unwrap() + by);
        let cards = pack["roles"][0]["cards"].as_array().unwrap().iter();
        let cards: Value = cards
            .map(|card| edited(card.clone(), [("numbers/0", plus(&card["numbers"][0], 1))]))
            .collect();
        let target = [(2, true_rate(&read(&pack), 2))];
        for (lever, path, value) in [
            (Lever::Health, "enemies/0/health", plus(&pack["enemies"][0]["health"], 2)),
            (Lever::Rounds, "scenes/0/rounds", plus(&pack["scenes"][0]["rounds"], -2)),
            (Lever::Cards, "roles/0/cards", cards),
            (Lever::Counts, "scenes/0/enemies", json!([{ "enemy": "ogre" }, { "enemy": "ogre" }])),
        ] {
            let planted = read(&edited(pack.clone(), [(path, value)]));
            let offers = balance(&planted, &target, &[lever], 2).offers().unwrap();
            let first =
                offers.list.first().unwrap_or_else(|| panic!("seed {seed}, {lever:?}: {offers:?}"));
            assert_eq!(
                lab::edited(&planted, &first.edits),
                pack,
                "seed {seed}, {lever:?}: {offers:?}"
            );
        }
    }
}

#[test]
fn with_every_kind_allowed_two_planted_changes_are_made_good() {
    for seed in 3..5 {
        let pack = brawl(seed);
        let targets = [1, 2].map(|heroes| (heroes, true_rate(&read(&pack), heroes)));
        let planted = read(&edited(
            pack,
            [
                ("enemies/0/health", json!(10)),
                ("enemies/0/cubes", json!(["red", "red", "red", "red"])),
            ],
        ));
        let study = balance(&planted, &targets, &Lever::ALL, 3);
        assert_eq!(study.json()["verdict"], "found", "seed {seed}");
        for offer in study.offers().unwrap().list {
            let mended = read(&lab::edited(&planted, &offer.edits));
            targets
                .iter()
                .for_each(|&(heroes, rate)| assert_near(true_rate(&mended, heroes), rate, 0.07));
        }
    }
}

#[test]
fn only_what_the_designer_allows_is_changed_and_it_is_put_in_words() {
    let rules = read(&duel());
    let offers = balance(&rules, &[(1, 1.0)], &[Lever::Rounds], 3).offers().unwrap();
    assert_eq!(offers.list[0].changes, ["Change the limit from 4 rounds to 6."]);
    assert_eq!(offers.list[0].result, "It is won 100% by 1 hero.");
    assert!(
        offers
            .list
            .iter()
            .flat_map(|offer| &offer.edits)
            .all(|edit| edit.place().to_string() == "scenes[0].rounds")
    );
}

#[test]
fn it_says_so_when_no_edit_gets_there_or_none_is_needed() {
    // With no luck in it, the duel is always won or always lost.
    let verdict = |rate| {
        let study = balance(&read(&duel()), &[(2, rate)], &Lever::ALL, 3);
        let offers = study.offers().unwrap();
        (study.json()["verdict"].clone(), offers.title, offers.list.len())
    };
    assert_eq!(verdict(0.5), (json!("not_found"), "No edit that was tried gets there".into(), 0));
    assert_eq!(verdict(1.0), (json!("already"), "The scene is there already".into(), 0));
}

#[test]
fn offers_are_confirmed_on_other_seeds_than_the_search_used() {
    let rules = read(&brawl(0));
    let target = Target { experiment: party(2), rate: 0.2, within: 0.1 };
    let mut study = Balance::new(
        Arc::clone(&rules),
        Brief { targets: vec![target], levers: vec![Lever::Health], most_edits: 1 },
    )
    .unwrap();
    let mut seeds = Vec::new();
    while let jobs @ [lab::job::Job::Variant(_, variant, _), ..] = &study.next_stage()[..] {
        seeds.push(variant.experiments[0].seed);
        jobs.iter().for_each(|job| study.record(job.answer(&rules, None)).unwrap());
    }
    let last = seeds.pop().unwrap();
    assert!(seeds.len() > 2 && !seeds.contains(&last), "{seeds:?}, then {last}");
    assert_eq!(study.json()["verdict"], "found");
}

#[test]
fn an_offer_names_what_else_it_changes() {
    let mut pack = edited(
        duel(),
        [(
            "difficulties",
            json!([{ "id": "fair", "name": "Fair" }, { "id": "grim", "name": "Grim" }]),
        )],
    );
    pack["enemies"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "id": "runt", "name": "Runt", "based_on": "ogre" }));
    let offers = balance(&read(&pack), &[(1, 1.0)], &[Lever::Health], 1).offers().unwrap();
    assert_eq!(
        offers.list[0].changes,
        ["Change the Ogre’s health from 6 to 4, also for Runt by inheritance."]
    );
    assert!(offers.note.contains("also changes the difficulties that you did not ask about"));
}
