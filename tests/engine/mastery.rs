use engine::game::{Event, Stat, Task};
use engine::{Refusal, rules};
use lab::{Effort, Fraction, Likelihood};
use serde_json::json;

use crate::kit::*;
use crate::table::*;

fn mastery(table: &Table, task: Task, party: &[&str], effort: Effort) -> Likelihood {
    lab::mastery(&table.rules, &table.game, task, &table.ids(party), effort).unwrap()
}

/// Tiredness counts, and a failed check costs capability or fells the hero.
fn tangled() -> Table {
    kit_with([
        ("rules/fatigue_step", json!(3)),
        ("heroes/0/health", json!(2)),
        ("conditions/1/capability", json!(-15)),
        (
            "encounters/0/failed",
            json!([
                { "do": "give_condition", "condition": "slow" }, { "do": "change", "track": "health", "by": -1 }
            ]),
        ),
    ])
}

#[test]
fn the_chance_at_constant_capability_is_exactly_the_binomial_one() {
    // In thousandths of a percent.
    let cells = [
        (10, [40_951, 8_146, 856, 46, 1]),
        (30, [83_193, 47_178, 16_308, 3_078, 243]),
        (50, [96_875, 81_250, 50_000, 18_750, 3_125]),
        (70, [99_757, 96_922, 83_692, 52_822, 16_807]),
        (90, [99_999, 99_954, 99_144, 91_854, 59_049]),
        (0, [0; 5]),
        (100, [100_000; 5]),
    ];
    for (capability, row) in cells {
        let table = kit_with([("heroes/0/training/stealth", json!(capability))]);
        for (difficulty, cell) in (1..).zip(row) {
            let task = Task::Quick { ability: table.ability("stealth"), difficulty };
            let wanted = Likelihood::Exact(Fraction::new(cell, 100_000));
            assert_eq!(mastery(&table, task, &["Ace"], Effort::QUICK), wanted);
        }
    }
}

#[test]
fn the_walk_agrees_with_playing_every_run_of_passes_and_failures() {
    let table = tangled();
    let mut total = Fraction::from_integer(0);
    for run in 0..32 {
        let rolls: Vec<i32> = (0..5).map(|check| (run >> check & 1) * 99).collect();
        let (command, mut dice) =
            (table.attempt(LOCK, &["Ace", "Tank"], &rolls), Script::default());
        let events =
            rules::play(&table.rules, &mut table.game.clone(), &mut dice, table.options, &command);
        assert!(dice.asked.is_empty(), "a tie would need branches of its own");
        let mut chance = Fraction::from_integer(1);
        for event in events.unwrap() {
            match event {
                Event::CheckMade { capability, passed, .. } => {
                    chance *= Fraction::new(
                        if passed { capability } else { 100 - capability } as u128,
                        100,
                    )
                }
                Event::EncounterEnded { mastered: true, .. } => total += chance,
                _ => {}
            }
        }
    }
    assert_eq!(mastery(&table, LOCK, &["Ace", "Tank"], Effort::QUICK), Likelihood::Exact(total));
}

#[test]
fn the_walk_agrees_with_real_games_when_ties_and_tables_bring_more_luck() {
    let tire = json!([{ "do": "change", "track": "tiredness", "by": 90 }]);
    let pack = edited(
        kit(),
        [
            ("rules/fatigue_step", json!(2)),
            (
                "tables",
                json!([{ "id": "t", "name": "T", "rows": [
            { "name": "A", "weight": 1 }, { "name": "B", "weight": 2, "effects": tire }] }]),
            ),
            ("encounters/0/passed", json!([{ "do": "roll_table", "table": "t" }])),
        ],
    );
    let table = Table::new(&pack);
    let exact = mastery(&table, LOCK, &["Ace", "Tank"], Effort::QUICK);
    assert_eq!(exact.interval(), None);
    let is_mastered = |seed: &u64| {
        let (mut game, mut dice) = (table.game.clone(), engine::chance::Dice::new(*seed));
        let command = table.attempt(LOCK, &["Ace", "Tank"], &[]);
        rules::play(&table.rules, &mut game, &mut dice, table.options, &command).unwrap();
        game[table.id("Ace")].stat(Stat::Experience) == Some(9)
    };
    let rate = (0..10_000).filter(is_mastered).count() as f64 / 10_000.0;
    // Three standard errors at the most.
    assert!((rate - exact.value()).abs() < 0.015, "{rate} against {exact}");
}

#[test]
fn past_its_effort_the_answer_is_a_sample_and_says_so() {
    let (table, party) = (tangled(), ["Ace", "Tank"]);
    let exact = mastery(&table, LOCK, &party, Effort::QUICK).value();
    let sampled = mastery(&table, LOCK, &party, Effort { branches: 5, samples: 4_000 });
    let (low, high) = sampled.interval().unwrap();
    assert!(low < exact && exact < high && high - low < 0.04, "{exact}: {}", sampled.basis());
    assert!(sampled.to_string().starts_with("about "));
    assert!(sampled.basis().ends_with(" from 4000 samples"));
    assert!(mastery(&table, LOCK, &party, Effort { branches: 0, samples: 0 }).interval().is_some());
}

#[test]
fn an_attempt_that_would_be_refused_has_no_chance() {
    let table = kit_with([]);
    let answer = lab::mastery(&table.rules, &table.game, LOCK, &[], Effort::QUICK);
    assert_eq!(answer, Err(Refusal::EmptyParty));
}
