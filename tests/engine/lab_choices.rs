//! Trials at a difficulty and through passages, in the Lab and in the library.

use std::sync::Arc;

use engine::game::Event;
use engine::pack::Id;
use engine::{Refusal, Rules};
use lab::{Comparison, Experiment, Finding, Policy, Terms, report};
use serde_json::{Value, json};
use understudy::{Assumptions, Pack, Simulation};

use crate::kit::edited;

/// A Cook with a sure Blow has three rounds to fell a Rat of three health, which hits half the
/// time. First comes the gate: paying wins, leaving loses, and fighting does nothing.
pub const GATE: &str = include_str!("../inputs/packs/toll-gate.json");

pub fn gate<const N: usize>(edits: [(&str, Value); N]) -> Rules {
    let pack = edited(serde_json::from_str(GATE).unwrap(), edits);
    Rules::check(&pack).unwrap_or_else(|faults| panic!("{:?}", words::problems(faults)))
}

/// A difficulty and choices, such as "hard gate=pay".
pub fn terms(words: &str) -> Terms {
    let choices = words.split(' ').filter_map(|word| word.split_once('='));
    Terms {
        difficulty: words
            .split(' ')
            .find(|word| !word.is_empty() && !word.contains('='))
            .map(Into::into),
        choices: choices.map(|(passage, option)| (passage.into(), option.into())).collect(),
    }
}

pub fn experiment(policy: Policy, words: &str) -> Experiment {
    Experiment { scene: Id::new(0), policy, heroes: 1, seed: 1, terms: terms(words) }
}

pub fn simulated(rules: &Rules, words: &str, trials: u32) -> Value {
    let experiment = experiment(Policy::Objective, words);
    report::json(rules, &experiment, &experiment.run(rules, 0..trials).unwrap())
}

pub fn tell(passage: &str) -> Value {
    json!({ "do": "tell", "passage": passage })
}

#[track_caller]
fn assert_near(count: &Value, wanted: u64) {
    let count = count.as_u64().unwrap();
    assert!((count.abs_diff(wanted) as f64) < 4.0 * (wanted as f64).sqrt(), "{count}");
}

#[test]
fn the_open_options_are_taken_evenly() {
    let json = simulated(&gate([]), "", 900);
    ["gate.pay", "gate.fight", "gate.leave"]
        .iter()
        .for_each(|key| assert_near(&json["choices"][key], 300));
    assert_eq!(json["lost"]["effect"], json["choices"]["gate.leave"]);

    let rules = gate([("passages/0/options/0/only_if", json!({ "difficulty": "easy" }))]);
    let json = simulated(&rules, "", 900);
    assert_eq!(json["choices"]["gate.pay"], 0);
    assert_near(&json["choices"]["gate.fight"], 450);
}

#[test]
fn the_first_told_option_that_is_open_is_taken() {
    let rules = gate([("passages/0/options/0/only_if", json!({ "difficulty": "easy" }))]);
    let taken = |words| simulated(&rules, words, 200)["choices"].clone();
    assert_eq!(
        taken("easy gate=pay gate=leave"),
        json!({ "gate.pay": 200, "gate.fight": 0, "gate.leave": 0 })
    );
    assert_eq!(taken("gate=pay gate=leave")["gate.leave"], 200);
    assert_near(&taken("gate=pay")["gate.leave"], 100);
}

#[test]
fn a_passage_with_no_open_option_is_read_and_play_goes_on() {
    let json = simulated(&gate([("passages/0/options", json!([]))]), "", 20);
    assert_eq!((&json["won"], &json["choices"]), (&json!(20), &json!({})));
}

#[test]
fn a_question_about_a_place_is_answered_evenly_where_there_is_no_map() {
    let near = json!([{ "do": "if", "when": { "near": 0 }, "then": [{ "do": "end_scene", "outcome": "lost" }] }]);
    let pack = |scene| gate([("enemies/0/default/effects", near.clone()), ("scenes/0", scene)]);
    let mut scene =
        json!({ "id": "road", "name": "Road", "rounds": 1, "enemies": [{ "enemy": "rat" }] });
    assert_near(&simulated(&pack(scene.clone()), "", 800)["lost"]["effect"], 400);
    scene["map"] = json!({ "sections": [{ "number": 1, "capacity": 2 }], "start": [1] });
    scene["enemies"][0]["section"] = json!(1);
    assert_eq!(simulated(&pack(scene), "", 50)["lost"]["effect"], 50);
}

#[test]
fn a_difficulty_changes_the_enemies_and_the_rounds() {
    let rules = gate([]);
    let won = |words| simulated(&rules, words, 20)["won"].clone();
    assert_eq!((won("gate=fight"), won("hard gate=fight")), (json!(20), json!(0)));
    let idle = experiment(Policy::Idle, "easy gate=fight").run(&rules, 0..20).unwrap();
    assert_eq!((idle.unfinished, &idle.lengths[..]), (0, &[0, 0, 0, 0, 0, 20][..]));
}

#[test]
fn a_circle_is_refused_if_the_choices_force_it_and_otherwise_left_by_chance() {
    let rules = gate([("passages/0/options/1/effects", json!([tell("gate")]))]);
    let json = simulated(&rules, "", 400);
    assert_eq!(json["unfinished"], 0);
    assert_near(&json["won"], 200);
    let refusal = experiment(Policy::Idle, "gate=fight").run(&rules, 0..u32::MAX).unwrap_err();
    assert!(matches!(refusal, Refusal::Circle { .. }));
    let said = words::refusal(&rules, &refusal);
    assert!(
        said.starts_with("Always choosing “Fight” in the passage “The gate” goes round"),
        "{said}"
    );
}

#[test]
fn a_circle_whose_way_out_is_closed_is_counted_as_a_loop() {
    let rules = gate([
        ("passages/0/options/0/only_if", json!({ "difficulty": "easy" })),
        ("passages/0/options/1/effects", json!([tell("gate")])),
        ("passages/0/options/2/effects", json!([tell("gate")])),
    ]);
    let experiment = experiment(Policy::Idle, "");
    let tally = experiment.run(&rules, 0..2).unwrap();
    assert_eq!((tally.unfinished, tally.looped), (2, 2));
    let note = &report::details(&rules, &experiment, &tally)[0].note;
    assert!(note.contains("The passage “The gate” keeps coming back"), "{note}");
}

#[test]
fn a_watched_trial_holds_the_choices_that_were_tallied() {
    let rules = Arc::new(gate([
        ("passages/0/options/0/effects", json!([tell("gate")])),
        ("enemies/0/default/effects", json!([tell("gate"), { "do": "attack", "attack": "bite" }])),
    ]));
    let experiment = experiment(Policy::Objective, "easy");
    for trial in 0..30 {
        let mut session = experiment.replay(Arc::clone(&rules), trial).unwrap();
        assert!(session.game().asking.is_some() && session.game().difficulty == Some(Id::new(0)));
        while session.redo() {}
        let mut taken = vec![0; 3];
        for event in session.events_backward() {
            if let Event::OptionTaken { option: Some(option), .. } = event {
                taken[*option] += 1;
            }
        }
        let mut tally = experiment.run(&rules, trial..trial + 1).unwrap();
        tally.choices.resize(3, 0);
        assert_eq!(taken, tally.choices);
        assert!(session.game().ending.is_some());
    }
}

#[test]
fn a_passage_in_mid_phase_leaves_one_count_of_places_for_each_roll() {
    let rules = gate([(
        "enemies/0/default/effects",
        json!([tell("gate"), { "do": "move", "toward": { "section": 2 } }]),
    )]);
    let tally = experiment(Policy::Idle, "gate=fight").run(&rules, 0..1).unwrap();
    assert_eq!(tally.enemy_heat[1..3], [0, 3]);
}

#[test]
fn the_tables_name_the_terms_and_give_each_option_s_win_rate() {
    let (rules, experiment) = (gate([]), experiment(Policy::Objective, "hard gate=pay"));
    let runs = [(experiment.clone(), Comparison::alone(experiment.run(&rules, 0..10).unwrap()))];
    let findings = report::whole(&rules, &runs, None, 1);
    assert!(findings[0].note.contains("Difficulty: Hard. In “The gate” the players choose “Pay”."));
    let choices: &Finding = findings.iter().find(|finding| finding.title == "Choices").unwrap();
    let lines =
        choices.lines.iter().map(|line| [&line.label, &line.cells[0].text, &line.cells[1].text]);
    let wanted = [
        ["The gate: Pay", "10", "100%"],
        ["The gate: Fight", "0", "–"],
        ["The gate: Leave", "0", "–"],
    ];
    assert_eq!(lines.collect::<Vec<_>>(), wanted);
}

#[test]
fn a_loss_by_a_proviso_is_counted_under_its_own_words() {
    let rules = gate([
        (
            "scenes/0/lose",
            json!([{ "difficulty": "easy" }, { "counter": { "id": "alarm", "from": 1 } }]),
        ),
        ("passages/0/options/1/effects", json!([{ "do": "count", "counter": "alarm", "by": 1 }])),
    ]);
    let json = simulated(&rules, "gate=fight", 10);
    assert_eq!((&json["lost"]["effect"], &json["lost_when"]), (&json!(10), &json!([0, 10])));
    let experiment = experiment(Policy::Idle, "gate=fight");
    let endings =
        report::details(&rules, &experiment, &experiment.run(&rules, 0..10).unwrap()).remove(0);
    assert!(endings.lines.iter().map(|line| &line.label).eq(["Lost: Alarm is 1 or more"]));
}

#[test]
fn another_version_is_played_on_the_terms_of_the_same_ids() {
    let mut pack: Value = serde_json::from_str(GATE).unwrap();
    pack["difficulties"].as_array_mut().unwrap().reverse();
    pack["passages"][0]["options"].as_array_mut().unwrap().rotate_left(1);
    let (rules, reordered) = (gate([]), Rules::check(&pack).unwrap());
    let experiment = experiment(Policy::Objective, "hard gate=fight");
    let both = Comparison::run(&reordered, &rules, &experiment, 0..30).unwrap();
    assert_eq!((both.before().lost, both.only), ([30, 0, 0, 0], [0, 0]));

    let lacking =
        gate([("difficulties/2/id", json!("cruel")), ("passages/0/options/1/id", json!("brawl"))]);
    let both = Comparison::run(&lacking, &rules, &experiment, 0..30).unwrap();
    let json = report::comparison_json(&lacking, &experiment.terms, &both);
    assert_eq!((&json["difficulty"], &json["chosen"]), (&json!("normal"), &json!([])));
    let note = report::comparison(&lacking, &rules, &[(experiment, both)]).note;
    let wanted = "at the difficulty Normal. The other version has no option “Fight” in “The gate”.";
    assert!(note.ends_with(wanted), "{note}");
}

#[test]
fn the_library_takes_a_difficulty_and_choices() {
    let pack = Pack::read(GATE).unwrap();
    assert_eq!(pack.difficulties(), ["easy", "normal", "hard"]);
    assert_eq!(pack.choices(), [("gate", vec!["pay", "fight", "leave"])]);
    let simulation = Simulation::new("road").trials(10).choose("gate", "fight");
    let results = pack.simulate(&simulation.clone().difficulty("hard")).unwrap();
    assert_eq!((results.wins(), results.times_chosen("gate", "fight")), (0, 10));
    assert!(pack.simulate(&simulation.difficulty("hrad")).unwrap_err().cause.contains("\"hard\""));
    let odds = pack.odds_json_with(&Assumptions::new().difficulty("hard")).unwrap();
    assert!(odds.contains(r#""cook": "3/4""#), "{odds}");
    assert!(pack.odds_json_with(&Assumptions::new().choose("gate", "py")).is_err());
}
