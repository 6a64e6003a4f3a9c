//! Exact odds with provisos, counters, choices, picks, inheritance and decks.

use engine::pack::{Id, inherit};
use engine::{Refusal, Rules};
use lab::{Effort, Likelihood, Policy, odds};
use serde_json::{Value, json};

use crate::kit::edited;
use crate::lab_choices::{GATE, experiment, gate, tell, terms};

const EFFORT: Effort = Effort { samples: 2_000, ..Effort::THOROUGH };

fn bite() -> Value {
    json!({ "do": "attack", "attack": "bite" })
}

/// One round on no map and with no gate, in which the Rat does `effects`.
fn one_round<const N: usize>(effects: Value, edits: [(&str, Value); N]) -> Rules {
    let scene =
        json!({ "id": "road", "name": "Road", "rounds": 1, "enemies": [{ "enemy": "rat" }] });
    let base = [("scenes/0", scene), ("enemies/0/default/effects", effects)];
    let pack = edited(edited(serde_json::from_str(GATE).unwrap(), base), edits);
    Rules::check(&pack).unwrap_or_else(|faults| panic!("{:?}", words::problems(faults)))
}

fn chances(rules: &Rules, words: &str) -> Result<Vec<Likelihood>, Refusal> {
    let party: Vec<_> = Id::each(&rules.heroes).map(|(id, _)| id).collect();
    odds::first_phase(rules, &terms(words), Id::new(0), &party, EFFORT)
}

/// Checks the exact chances of 0, 1, 2… hits, and that trials come to the same mean.
#[track_caller]
fn assert_hits(rules: &Rules, words: &str, wanted: &[&str]) {
    const TRIALS: u32 = 2_000;
    let chances = chances(rules, words).unwrap();
    assert_eq!(chances.iter().map(|chance| chance.basis()).collect::<Vec<_>>(), wanted);
    let moment = |power| {
        (0..)
            .zip(&chances)
            .map(|(hits, chance)| f64::from(hits).powi(power) * chance.value())
            .sum::<f64>()
    };
    let error = ((moment(2) - moment(1).powi(2)).max(0.0) / f64::from(TRIALS)).sqrt();
    let mut experiment = experiment(Policy::Idle, words);
    experiment.heroes = rules.heroes.len();
    let mean = experiment.run(rules, 0..TRIALS).unwrap().hits as f64 / f64::from(TRIALS);
    assert!((mean - moment(1)).abs() <= 4.0 * error + 1e-9, "{mean} against {}", moment(1));
}

#[test]
fn the_odds_take_the_open_options_evenly_unless_told_otherwise() {
    let rules = gate([("scenes/0/rounds", json!(1))]);
    assert_hits(&rules, "", &["5/6", "1/6"]);
    assert_hits(&rules, "gate=fight", &["1/2", "1/2"]);
    assert_hits(&rules, "hard gate=fight", &["1/4", "3/4"]);
    assert_hits(&rules, "gate=pay", &["1/1"]);
    // The hit before a choice that ends the scene still counts.
    assert_hits(
        &one_round(json!([bite(), tell("gate"), bite()]), []),
        "",
        &["7/18", "5/9", "1/18"],
    );
}

#[test]
fn the_odds_follow_counters_provisos_and_amounts() {
    let raise = json!([{ "do": "count", "counter": "alarm", "by": { "of": "margin" } }]);
    let again = json!({ "do": "if", "when": { "counter": { "id": "alarm", "from": 1 } }, "then": [bite()] });
    let rules = one_round(json!([bite(), again]), [("roles/0/attacks/0/hit", raise)]);
    // Only the 4 has a margin, and then only the 3 is left to hit.
    assert_hits(&rules, "", &["1/2", "5/12", "1/12"]);
    let roused = json!([{ "do": "attack", "attack": "bite", "modifier": { "times": -1, "of": { "counter": "alarm" } } }]);
    assert_hits(&one_round(roused, []), "hard", &["3/4", "1/4"]);
}

#[test]
fn the_odds_answer_a_question_about_a_place_evenly() {
    let effects = json!([{ "do": "if", "when": { "near": 0 }, "then": [bite()] }]);
    assert_hits(&one_round(effects, []), "", &["3/4", "1/4"]);
}

#[test]
fn the_odds_follow_an_attack_s_pick() {
    let scout = json!({ "id": "scout", "name": "Scout", "health": 9, "defences": { "guard": 2 } });
    let cook = json!({ "id": "cook", "name": "Cook", "health": 4, "defences": { "guard": 4 } });
    for (pick, wanted) in
        [("rate", ["1/2", "1/2"]), ("weakest", ["1/4", "3/4"]), ("most_hurt", ["3/4", "1/4"])]
    {
        let edits = [("heroes", json!([scout, cook])), ("roles/0/attacks/0/pick", json!(pick))];
        assert_hits(&one_round(json!([bite()]), edits), "", &wanted);
    }
}

fn table(draw: &str, rows: Value) -> [(&'static str, Value); 2] {
    let tables = json!([{ "id": "luck", "name": "Luck", "draw": draw, "rows": rows }]);
    [("tables", tables), ("roles/0/cards", json!([{ "numbers": [9] }]))]
}

fn row(name: &str, effects: Value) -> Value {
    json!({ "name": name, "weight": 1, "effects": effects })
}

fn roll() -> Value {
    json!({ "do": "roll_table", "table": "luck" })
}

#[test]
fn a_drawn_row_stays_out_of_the_odds() {
    let sure = json!([bite()]);
    let rows = json!([row("Bite", sure), row("Rest", json!([]))]);
    let twice = |draw| one_round(json!([roll(), roll()]), table(draw, rows.clone()));
    assert_hits(&twice("weights"), "", &["1/4", "1/2", "1/4"]);
    assert_hits(&twice("deck"), "", &["0/1", "1/1"]);
}

#[test]
fn a_deck_s_row_that_rolls_again_is_drawn_like_any_other() {
    let sure = json!([bite()]);
    let rows = json!([row("Again", json!([roll()])), row("Bite", sure), row("Rest", json!([]))]);
    // The first two rolls empty the deck, and the third starts it afresh.
    let rules = one_round(json!([roll(), roll(), roll()]), table("deck", rows));
    assert_hits(&rules, "", &["0/1", "1/2", "1/2"]);
}

#[test]
fn rolling_again_asks_the_players_again() {
    let mut near = row("Bite", json!([bite()]));
    near["only_if"] = json!({ "near": 0 });
    let mut again = row("Again", json!([roll()]));
    again["weight"] = json!(6);
    let rules =
        one_round(json!([roll()]), table("weights", json!([again, near, row("Rest", json!([]))])));
    // Each roll bites with 1/16 and rests with 1/16 + 1/14. One answer for all would give 1/4.
    let (low, high) = chances(&rules, "").unwrap()[1].interval().unwrap();
    assert!(((low + high) / 2.0 - 7.0 / 22.0).abs() < high - low, "{low} to {high}");
}

#[test]
fn a_circle_of_passages_is_sampled_and_one_that_the_choices_force_is_refused() {
    for circle in [json!([tell("gate")]), json!([bite(), tell("gate")])] {
        let rules = one_round(json!([tell("gate")]), [("passages/0/options/1/effects", circle)]);
        let total: f64 = chances(&rules, "").unwrap().iter().map(|chance| chance.value()).sum();
        assert!((total - 1.0).abs() < 1e-9);
        assert!(matches!(
            chances(&rules, "gate=fight"),
            Err(Refusal::Circle { told: Some(_), .. })
        ));
    }
}

fn all_odds(rules: &Rules, words: &str) -> Value {
    odds::json(rules, &terms(words), EFFORT, &|| ()).unwrap()
}

#[test]
fn an_attack_s_odds_allow_for_species_items_and_the_difficulty() {
    let rules = gate([
        ("conditions", json!([{ "id": "mail", "name": "Mail", "defences": { "guard": 1 } }])),
        ("items", json!([{ "id": "coat", "name": "Coat", "conditions": ["mail"] }])),
        ("species", json!([{ "id": "imp", "name": "Imp", "defences": { "guard": -2 } }])),
        ("heroes/0/items", json!(["coat"])),
        ("heroes/0/species", json!("imp")),
    ]);
    for (words, wanted) in [("easy", "1/2"), ("", "3/4"), ("hard", "1/1")] {
        assert_eq!(all_odds(&rules, words)["attacks"]["biter"]["bite"]["cook"], wanted);
        let [_, by_hero] = odds::attack_findings(&rules, &terms(words), Id::new(0));
        assert!(by_hero.lines[0].cells[0].text.contains(wanted));
    }
}

#[test]
fn an_encounter_s_odds_allow_for_the_difficulty_s_counters() {
    let daze = json!([{ "do": "if", "when": { "counter": { "id": "alarm", "from": 2 } },
        "then": [{ "do": "give_condition", "condition": "dazed" }] }, tell("gate")]);
    let rules = gate([
        ("conditions", json!([{ "id": "dazed", "name": "Dazed", "capability": -50 }])),
        ("heroes/0/training", json!({ "blow": 50 })),
        (
            "encounters",
            json!([{ "id": "lock", "name": "Lock", "difficulty": 1, "abilities": { "blow": 1 }, "failed": daze }]),
        ),
    ]);
    assert_eq!(all_odds(&rules, "")["encounters"]["lock"], "31/32");
    assert_eq!(all_odds(&rules, "hard")["encounters"]["lock"], "1/2");
}

#[test]
fn a_pack_written_with_inheritance_has_the_odds_of_its_flattened_twin() {
    let action = |name: &str, effects| json!({ "name": name, "effects": effects });
    let (once, twice) = (action("Bite", json!([bite()])), action("Maul", json!([bite(), bite()])));
    let (cubes, rest) = (json!(["red", "red", null, null]), action("Rest", json!([])));
    let board = json!([{ "enemy": "rat", "section": 1 }, { "enemy": "king", "section": 1 }]);
    let base = edited(serde_json::from_str(GATE).unwrap(), [("scenes/0/enemies", board)]);
    let short = edited(
        base.clone(),
        [
            ("roles/0/default", once.clone()),
            ("roles/0/actions", json!({ "red": twice })),
            (
                "enemies",
                json!([
                    { "id": "rat", "name": "Rat", "role": "biter", "health": 3, "cubes": cubes },
                    { "id": "king", "name": "King", "based_on": "rat", "default": rest }
                ]),
            ),
        ],
    );
    let whole = |id, name, default| json!({ "id": id, "name": name, "role": "biter", "health": 3, "cubes": cubes, "default": default, "actions": { "red": twice } });
    let by_hand = edited(
        base,
        [("enemies", json!([whole("rat", "Rat", &once), whole("king", "King", &rest)]))],
    );
    let flattened = inherit::flatten(&short).unwrap().unwrap().0;
    let [short, by_hand, flattened] =
        [short, by_hand, flattened].map(|pack| Rules::check(&pack).unwrap());
    assert_eq!(
        all_odds(&short, "gate=fight")["scenes"]["road"]["hits"],
        json!(["1/4", "1/4", "1/2"])
    );
    for twin in [by_hand, flattened] {
        assert_eq!(all_odds(&twin, "hard"), all_odds(&short, "hard"));
        let trials = |rules| experiment(Policy::Objective, "").run(rules, 0..50).unwrap();
        assert_eq!(trials(&twin), trials(&short));
    }
}
