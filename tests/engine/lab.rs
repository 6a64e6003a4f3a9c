//! Exact odds, the simulator and the comparison, against the reference and against each other.

use engine::json::ValueExt;
use std::sync::Arc;

use engine::Rules;
use engine::game::Event;
use engine::pack::{Id, Outcome};
use lab::job::{Answer, Job};
use lab::{
    CellKind, ColumnKind, Comparison, Effort, Experiment, Finding, Fraction, Likelihood,
    MOST_ROUNDS, Policy, Tally, Terms, odds, report,
};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::table::*;

const REFERENCE: &str = include_str!("../reference/pack.json");

fn read(pack: &Value) -> Rules {
    Rules::read(&pack.to_string()).unwrap()
}

fn experiment(policy: Policy, heroes: usize) -> Experiment {
    Experiment { scene: Id::new(0), policy, heroes, seed: 5, terms: Terms::USUAL }
}

/// A scene of one round, with random cubes, decks, rates and settings, on the map or off it.
fn random_pack(seed: u64) -> Value {
    let mut luck = Xoshiro128PlusPlus::seed_from_u64(seed);
    let mut pick = |count: usize| luck.random_range(0..count as u32) as usize;
    let mut enemy = || {
        let cubes: String = (0..4).map(|_| ['r', 'r', 'b', 'g', '.'][pick(5)]).collect();
        format!("{} {cubes}", ["mutant", "robot", "sentry"][pick(3)])
    };
    let enemies = [enemy(), enemy(), enemy(), enemy()];
    let mut pack = match seed % 2 {
        0 => with_board(&enemies.each_ref().map(String::as_str)),
        _ => with_map(&enemies.iter().map(String::as_str).zip([2, 3, 4, 5]).collect::<Vec<_>>()),
    };
    pack["scenes"][0]["rounds"] = json!(1);
    pack["rules"] = json!({ "ties": (["attacker", "defender"][pick(2)]), "after_acting": (["keep", "discard"][pick(2)]) });
    pack["heroes"][0]["target_rate"] = json!(pick(4) * 100);
    pack["roles"][0]["cards"] = (0..=pick(4))
        .map(|_| json!({ "numbers": [pick(7), pick(7)], "copies": 1 + pick(2) }))
        .collect();
    pack["roles"][0]["attacks"][0]["range"] = json!(1 + pick(2));
    pack["roles"][0]["attacks"][0]["hit"] = json!([{ "do": "give_condition", "condition": "weak" }, { "do": "push" }, { "do": "add_cube", "cube": "red", "to": "others" }]);
    pack["roles"][1]["attacks"][0]["area"] = json!(pick(2) == 0);
    pack["enemies"][0]["default"]["effects"] = json!([{ "do": "pattern", "options": [
        { "name": "Go", "rating": 5, "effects": [{ "do": "move", "toward": "hero" }] },
        { "name": "Hurl", "rating": 3 + pick(4), "effects": [{ "do": "attack", "attack": "hurl" }] }
    ] }]);
    pack
}

#[test]
fn the_odds_of_the_reference_pack_are_the_reference_odds_fraction_for_fraction() {
    let ours =
        odds::json(&Rules::read(REFERENCE).unwrap(), &Terms::USUAL, Effort::THOROUGH, &|| ())
            .unwrap();
    let [ours, theirs] = [&ours.compact(), include_str!("../reference/odds.json")]
        .map(|text| serde_json::from_str::<Value>(text).unwrap());
    assert_eq!(ours, theirs);
}

#[test]
fn the_simulated_hits_of_the_reference_scene_approach_the_reference_mean() {
    let tally =
        experiment(Policy::Idle, 2).run(&Rules::read(REFERENCE).unwrap(), 0..40_000).unwrap();
    let wanted = serde_json::from_str::<Value>(include_str!("../reference/mean-hits.json"))
        .unwrap()["ambush"]
        .as_f64()
        .unwrap();
    // The standard error is 0.009.
    assert!((tally.hits as f64 / 40_000.0 - wanted).abs() < 0.03, "{}", tally.hits);
    assert_eq!((tally.over, &tally.lengths[..]), (40_000, &[0, 0, 0, 40_000][..]));
}

#[test]
fn exact_odds_sum_to_one_and_agree_with_simulation_on_random_packs() {
    const TRIALS: u32 = 3_000;
    let mut means = Vec::new();
    for seed in 0..16 {
        let rules = read(&random_pack(seed));
        let chances = odds::first_phase(
            &rules,
            &Terms::USUAL,
            Id::new(0),
            &[Id::new(0), Id::new(1)],
            Effort::THOROUGH,
        )
        .unwrap();
        let exact = |it: &Likelihood| {
            if let Likelihood::Exact(chance) = it {
                *chance
            } else {
                panic!("pack {seed} was sampled")
            }
        };
        assert_eq!(chances.iter().map(exact).sum::<Fraction>(), Fraction::from_integer(1));
        let moment = |power| {
            chances
                .iter()
                .enumerate()
                .map(|(hits, it)| (hits as f64).powi(power) * it.value())
                .sum::<f64>()
        };
        let error = ((moment(2) - moment(1).powi(2)).max(0.0) / f64::from(TRIALS)).sqrt();
        let tally = experiment(Policy::Idle, 2).run(&rules, 0..TRIALS).unwrap();
        assert!(
            (tally.hits as f64 / f64::from(TRIALS) - moment(1)).abs() <= 4.0 * error + 1e-9,
            "pack {seed}"
        );
        means.push(moment(1));
    }
    assert!(means.iter().filter(|mean| **mean > 0.5).count() > 8, "{means:?}");
}

#[test]
fn a_first_phase_that_is_too_large_is_sampled_and_says_so() {
    let (rules, party) = (Rules::read(REFERENCE).unwrap(), [Id::new(0), Id::new(1)]);
    let effort = Effort { branches: 10, samples: 4_000 };
    let chances = odds::first_phase(&rules, &Terms::USUAL, Id::new(0), &party, effort).unwrap();
    let finding = odds::first_phase_finding(&rules, &Terms::USUAL, Id::new(0), &party, &chances);
    assert!(finding.note.contains("samples, with 95% intervals"));
    let (low, high) = finding.lines[2].interval.unwrap();
    // One interval in twenty misses the exact chance, but hardly ever by its own half-width.
    assert!(
        (finding.lines[2].share.unwrap() - 5837.0 / 16384.0).abs() < high - low
            && high - low < 0.04
    );
}

#[test]
fn trials_tally_alike_however_they_are_divided_and_in_a_fixed_space() {
    let (rules, experiment) = (Rules::read(STARTER).unwrap(), experiment(Policy::Objective, 3));
    let whole = experiment.run(&rules, 0..120).unwrap();
    let mut merged = Tally::default();
    for part in [70..120, 0..1, 1..70] {
        merged.merge(&experiment.run(&rules, part).unwrap());
    }
    assert_eq!(merged, whole);
    assert_eq!(whole.won + whole.lost.iter().sum::<u64>(), 120);
    assert_eq!(whole.appearances[..4].iter().sum::<u64>(), 360);
    assert!(whole.lengths.len() <= rules.scenes[0].rounds.unwrap() as usize + 1);
    assert_ne!(Experiment { seed: 6, ..experiment }.run(&rules, 0..120).unwrap(), whole);
}

#[test]
fn a_replayed_trial_is_the_one_that_was_tallied() {
    let (rules, experiment) =
        (Arc::new(Rules::read(STARTER).unwrap()), experiment(Policy::Objective, 4));
    let tally = experiment.run(&rules, 0..60).unwrap();
    for (trial, outcome) in [
        (tally.typical_win().unwrap(), Outcome::Won),
        (tally.quickest_loss.unwrap().1, Outcome::Lost),
    ] {
        let mut session = experiment.replay(Arc::clone(&rules), trial).unwrap();
        assert_eq!(session.steps().len(), 1);
        while session.redo() {}
        let hits = session
            .events_backward()
            .filter(|it| matches!(it, Event::AttackMade { hit: true, .. }));
        assert_eq!(hits.count() as u64, experiment.run(&rules, trial..trial + 1).unwrap().hits);
        assert_eq!(session.game().ending.unwrap().outcome, outcome);
    }
}

#[test]
fn a_simulated_hero_keeps_within_a_turn_and_uses_real_abilities_and_items() {
    let rules = Arc::new(Rules::read(include_str!("../../public/packs/fantasy.json")).unwrap());
    let mut items = 0;
    for (trial, policy) in (0..12).zip([Policy::Objective, Policy::Fight].into_iter().cycle()) {
        let mut session = experiment(policy, 4).replay(Arc::clone(&rules), trial).unwrap();
        while session.redo() {}
        for round in session.steps()[1..]
            .split(|step| matches!(step.name, engine::session::StepName::Roll(_)))
        {
            let (mut moves, mut actions) = (Vec::new(), Vec::new());
            for step in round {
                match step.events[0] {
                    Event::FigureMoved { figure, .. } => moves.push(figure),
                    Event::ItemUsed { hero, .. } => {
                        items += 1;
                        actions.push(hero);
                    }
                    Event::AbilityUsed { user: hero, .. } | Event::HeroRested { hero } => {
                        actions.push(hero)
                    }
                    Event::EncounterAttempted { ref party, .. } => actions.extend(party),
                    ref other => assert_eq!(*other, Event::AttackResumed),
                }
            }
            for list in [moves, actions] {
                assert!((0..list.len()).all(|at| !list[..at].contains(&list[at])), "{list:?}");
            }
        }
    }
    assert!(items > 0);
}

#[test]
fn games_that_never_end_or_that_loop_are_counted_apart() {
    let endless = read(&with_board(&["mutant ...."]));
    let tally = experiment(Policy::Idle, 2).run(&endless, 0..3).unwrap();
    assert_eq!((tally.unfinished, tally.looped, tally.cubes[3]), (3, 0, 3 * MOST_ROUNDS as u64));
    let wins = report::wins(&endless, [(&experiment(Policy::Idle, 2), &tally)]);
    assert!(wins.lines[0].cells.iter().map(|it| &it.text).eq(["–", "–", "–", "3", "3"]));

    let mut pack =
        red_does(with_board(&["mutant rrrr"]), json!([{ "do": "raise_cue", "cue": "echo" }]));
    pack["cues"] = json!([{ "id": "echo", "name": "Echo", "when": "raised", "effects": [{ "do": "raise_cue", "cue": "echo" }] }]);
    let (rules, experiment) = (read(&pack), experiment(Policy::Idle, 2));
    let tally = experiment.run(&rules, 0..3).unwrap();
    assert_eq!(tally.looped, 3);
    let note = &report::details(&rules, &experiment, &tally)[0].note;
    assert!(note.contains("In trial 0: ") && note.contains("Echo"), "{note}");

    let answer = Job::Trials(experiment.clone(), 0..3).answer(&rules, None);
    let sent = serde_json::to_string(&answer).unwrap();
    assert_eq!(serde_json::from_str::<Answer>(&sent).unwrap(), answer);
    assert!(!sent.contains("Echo"), "a worker sends facts, and the page makes the sentence");
}

#[test]
fn the_report_names_its_policy_and_what_never_came_up_and_defuses_names() {
    let mut pack = with_board(&["mutant rr.."]);
    pack["scenes"][0]["rounds"] = json!(2);
    pack["heroes"][0]["name"] = json!("=Ace()");
    let (rules, experiment) = (read(&pack), experiment(Policy::Fight, 2));
    let findings = report::details(&rules, &experiment, &experiment.run(&rules, 0..50).unwrap());
    assert!(findings.iter().all(|it| it.note.starts_with("Policy: fight.")));
    let never = findings.iter().find(|it| it.title == "What never came up").unwrap();
    let labels: Vec<&str> = never.lines.iter().map(|it| it.label.as_str()).collect();
    assert_eq!(labels[0], "Mutant: Roar");
    assert!(!labels.contains(&"Mover: Hurl"), "no enemy of the scene has that attack");
    assert!(Finding::csv(&findings).contains(",fight,5,2,Hits taken,'=Ace(),Per game,"));
}

#[test]
fn a_real_change_is_more_than_noise_and_none_is_not() {
    let (before, experiment) = (Rules::read(STARTER).unwrap(), experiment(Policy::Objective, 2));
    let same = Comparison::run(&before, &before, &experiment, 0..200).unwrap();
    assert!(same.only == [0, 0] && same.difference().is_noise());
    let mut hurried: Value = serde_json::from_str(STARTER).unwrap();
    hurried["scenes"][0]["rounds"] = json!(4);
    let changed = Comparison::run(&before, &read(&hurried), &experiment, 0..200).unwrap();
    assert!(
        changed.only[1] == 0 && changed.difference().interval.1 < -0.2,
        "{:?}",
        changed.difference()
    );
    let few = Comparison {
        tallies: [Tally { trials: 1_000, ..Tally::default() }, Tally::default()],
        only: [40, 50],
    };
    assert!(few.difference().is_noise());
}

#[test]
fn the_interval_of_a_win_rate_is_wilsons() {
    let (low, high) = Likelihood::Sampled { times: 81, trials: 263 }.interval().unwrap();
    assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
}

#[test]
fn cells_and_columns_say_what_kind_they_are() {
    let rules = Rules::read(REFERENCE).unwrap();
    let table = odds::table_finding(&rules, Id::new(0));
    let kinds = table.columns.iter().map(|column| column.kind);
    assert!(kinds.eq([
        ColumnKind::Names,
        ColumnKind::Figures,
        ColumnKind::Figures,
        ColumnKind::Remarks
    ]));
    let weights: Vec<u128> = rules.tables[0].rows.iter().map(|row| row.weight as u128).collect();
    let fraction = CellKind::Fraction { ways: weights[0], out_of: weights.iter().sum() };
    assert_eq!(table.lines[0].cells[1].kind, fraction);

    let [by_defence, _] = odds::attack_findings(&rules, &Terms::USUAL, Id::new(0));
    assert_eq!(by_defence.columns[0].kind, ColumnKind::Numbers);
    let certain = &by_defence.lines[0].cells[0];
    assert_eq!(certain.text, "100% (1/1)");
    assert_eq!(certain.kind, CellKind::Explained { chance: "100%".into(), basis: "1/1".into() });
}

#[test]
fn an_exact_chance_of_any_size_survives_the_way_from_a_worker() {
    let chance = Likelihood::Exact(Fraction::new(u128::MAX - 1, u128::MAX));
    let answer = Answer::Odds(0, Ok(vec![chance]));
    let sent = serde_json::to_string(&answer).unwrap();
    assert_eq!(serde_json::from_str::<Answer>(&sent).unwrap(), answer);
}

#[test]
fn one_trial_is_singular_and_many_are_grouped() {
    let (rules, experiment) = (Rules::read(REFERENCE).unwrap(), experiment(Policy::Idle, 1));
    let note = |trials| {
        let tally = experiment.run(&rules, 0..trials).unwrap();
        report::details(&rules, &experiment, &tally).remove(0).note
    };
    assert_eq!(note(1), "Policy: idle. A party of 1, 1 trial.");
    assert_eq!(note(1_001), "Policy: idle. A party of 1, 1,001 trials.");
    assert_eq!(Policy::Idle.about(), "The heroes do nothing.");
}
