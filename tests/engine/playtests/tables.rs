//! Real games beside simulated ones.

use design::playtest::{Playtest, Versions};
use engine::Rules;
use engine::pack::{Id, Outcome};
use lab::playtests::{self, Estimate, Rate, Simulation, Standing, Verdict, Version, Wins};
use lab::{Experiment, Finding, Policy, Terms};

use super::{Evening, LIGHTHOUSE, games};

fn simulated(results: Vec<Playtest>) -> (Rules, Vec<Version>, Simulation) {
    let rules = Rules::read(LIGHTHOUSE).unwrap();
    let versions = playtests::by_version(results, Some(&Versions::new(&rules)));
    let mut simulation = Simulation::new(&rules, &versions, Policy::Objective, 1, 250);
    simulation.jobs().iter().rev().for_each(|job| simulation.record(job.answer(&rules, None)));
    (rules, versions, simulation)
}

fn lines(finding: &Finding) -> Vec<String> {
    let cells = |line: &lab::Line| {
        line.cells.iter().map(|cell| format!(" | {}", cell.text)).collect::<String>()
    };
    finding.lines.iter().map(|line| line.label.clone() + &cells(line)).collect()
}

#[test]
fn the_interval_is_clopper_and_pearsons() {
    // With no win or no loss, one end is a root of 0.025. The others are the usual tables'.
    for (won, games, low, high) in [
        (0, 1, 0.0, 0.975),
        (3, 3, 0.025f64.cbrt(), 1.0),
        (0, 5_000, 0.0, 1.0 - 0.025f64.powf(1.0 / 5_000.0)),
        (5, 10, 0.18709, 0.81291),
        (1, 10, 0.00253, 0.44502),
    ] {
        let found = Rate { won, games }.interval();
        assert!((found.0 - low).abs() + (found.1 - high).abs() < 2e-5, "{won}/{games}: {found:?}");
    }
}

#[test]
fn it_holds_any_true_rate_at_least_95_times_in_100_however_few_the_games() {
    for games in 1..=20 {
        for chance in (1..100).map(|percent| f64::from(percent) / 100.0) {
            let (mut ways, mut held) = (1.0, 0.0);
            for won in 0..=games {
                let (low, high) = Rate { won, games }.interval();
                if (low..=high).contains(&chance) {
                    held +=
                        ways * chance.powi(won as i32) * (1.0 - chance).powi((games - won) as i32);
                }
                ways *= f64::from(games - won) / f64::from(won + 1);
            }
            assert!(held >= 0.95, "{games} games at {chance}: {held}");
        }
    }
}

#[test]
fn a_verdict_needs_enough_games() {
    let simulated = Some(Estimate { value: 0.65, interval: (0.63, 0.67) });
    let verdict =
        |won, games| Wins { real: Rate { won, games }, simulated, ..Wins::default() }.verdict();
    assert_eq!(verdict(0, 3), Some(Verdict::TooFew));
    assert_eq!(verdict(0, 4), Some(Verdict::Harder));
    assert_eq!(verdict(10, 10), Some(Verdict::Easier));
    assert_eq!(verdict(20, 30), Some(Verdict::Alike));
}

#[test]
fn each_party_and_difficulty_is_set_against_its_own_experiment() {
    let mut results = games(3, 6);
    results[0].difficulty.as_mut().unwrap().id = "storm".into();
    results[0].difficulty.as_mut().unwrap().name = "Storm".into();
    results[1].party.clear();
    results[2].party.push(Default::default());
    let (rules, versions, simulation) = simulated(results);
    assert_eq!(simulation.progress(), (500, 500));
    let rate = |difficulty: &str| {
        let terms = Terms { difficulty: Some(difficulty.into()), ..Terms::USUAL };
        let experiment =
            Experiment { scene: Id::new(0), policy: Policy::Objective, heroes: 2, seed: 1, terms };
        experiment.run(&rules, 0..250).unwrap().win_rate().value()
    };
    let wins = playtests::wins(&versions[0], Some((&rules, &simulation)));
    let found: Vec<_> = wins
        .iter()
        .map(|own| (&*own.label, own.real.won, own.real.games, own.simulated.map(|own| own.value)))
        .collect();
    assert_eq!(
        found,
        [
            ("All that are simulated", 1, 4, Some((3.0 * rate("fair") + rate("storm")) / 4.0)),
            ("Party not entered, Fair", 1, 1, None),
            ("2 heroes, Fair", 0, 3, Some(rate("fair"))),
            ("2 heroes, Storm", 1, 1, Some(rate("storm"))),
            ("3 heroes, Fair", 1, 1, None),
        ]
    );
    assert!([1, 4].iter().all(|at| wins[*at].remark.starts_with("Not simulated: ")));
}

#[test]
fn the_drafts_version_leads_and_another_says_why_it_is_not_simulated() {
    let older = LIGHTHOUSE.replace("\"rounds\": 6", "\"rounds\": 5");
    let stranger =
        older.replace("\"lighthouse\"", "\"other\"").replace("\"rounds\": 5", "\"rounds\": 4");
    let results =
        [&older, &stranger, LIGHTHOUSE].map(|pack| Evening::in_pack(pack, 0, 1).end(Outcome::Won));
    let (_, versions, simulation) = simulated(results.into());
    assert_eq!(
        (versions[0].standing, simulation.progress().1),
        (Standing::Current(Id::new(0)), 250)
    );
    let note = |standing| {
        let version = versions.iter().find(|version| version.standing == standing).unwrap();
        playtests::wins_note(version, Some(&simulation))
    };
    assert!(note(Standing::Other).contains("the pack no longer plays this scene as it did"));
    assert!(note(Standing::OtherPack).contains("it is of another pack"));
}

#[test]
fn the_tables_leave_unknown_minutes_and_missing_ratings_out_of_their_figures() {
    let mut results = games(2, 3);
    results.push(Evening::new(9).knock(2).end(Outcome::Won));
    for (result, minutes) in results.iter_mut().zip([Some(10), None, Some(45), None]) {
        result.minutes = minutes;
    }
    (results[0].rating, results[1].rating) = (Some(5), Some(2));
    (results[0].overrules.decks, results[1].overrules.decks) = (2, 1);
    let versions = playtests::by_version(results, None);
    let [lengths, choices, overrules, ratings] = &playtests::findings(&versions[0], None)[..]
    else {
        panic!("not four tables")
    };
    assert_eq!(lines(lengths), ["2 heroes, Fair | 1 | 27.5 (10 to 45)"]);
    assert!(lengths.note.ends_with("The minutes of 2 games are not known."));
    assert_eq!(lines(choices), ["Walk on (A voice behind the door) | 1 of 1 (2.5% to 100%)"]);
    assert_eq!(lines(overrules), ["A deck | 2 | 3"]);
    assert_eq!(ratings.note, "The mean of 2 ratings is 3.5.");
}

#[test]
fn a_scene_with_no_way_to_win_is_the_players_to_end_and_says_why_it_is_not_simulated() {
    let mut pack = crate::csv_own_sheets::bog();
    pack["enemies"][0]["default"] = serde_json::json!({ "name": "Wait" });
    let result = Evening::in_pack(&pack.to_string(), 0, 1).end(Outcome::Won);
    assert_eq!(result.overrules.total(), 0);
    let mut with_goal = pack.clone();
    with_goal["scenes"][0]["win"] = serde_json::json!(["defeat_all"]);
    let declared = Evening::in_pack(&with_goal.to_string(), 0, 1).end(Outcome::Won);
    assert_eq!(declared.overrules.endings, 1);

    let rules = Rules::read(&pack.to_string()).unwrap();
    let versions = playtests::by_version(vec![result], Some(&Versions::new(&rules)));
    let mut simulation = Simulation::new(&rules, &versions, Policy::Objective, 1, 2);
    simulation.jobs().iter().for_each(|job| simulation.record(job.answer(&rules, None)));
    let remark = playtests::wins(&versions[0], Some((&rules, &simulation))).remove(0).remark;
    assert!(remark.contains("no way to win. Give it one"), "{remark}");
}

#[test]
fn a_version_has_its_days_and_a_shared_scene_its_whole_pack() {
    let mut results = games(1, 2);
    results[1].sent = "2026-12-24T10:00:00.000Z".into();
    (results[1].pack.id, results[1].pack.name) = ("lighthouse-shore".into(), "The Shore".into());
    let rules = Rules::read(LIGHTHOUSE).unwrap();
    let alone = playtests::by_version(results[1..].to_vec(), Some(&Versions::new(&rules)));
    assert_eq!(alone[0].latest().pack.name, "The Lighthouse");
    assert!(alone[0].title().ends_with(", 2026-12-24"));
    let both = playtests::by_version(results, None);
    assert_eq!(playtests::csv(&both, None).matches(",The Lighthouse,The Shore,").count(), 2);
    assert!(both[0].title().ends_with(", 2026-12-24 to 2027-01-31"));
}
