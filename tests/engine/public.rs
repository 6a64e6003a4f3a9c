//! A program written against release 1.0. It must go on compiling and passing as it is.

use understudy::{Pack, Policy, Problem, Results, Simulation};

const PACK: &str = include_str!("../reference/pack.json");

#[test]
fn a_pack_is_read_and_gives_its_odds() {
    let pack: Pack = Pack::read(PACK).unwrap();
    assert_eq!(
        (pack.id(), pack.name(), pack.scenes()),
        ("reference", "Reference pack", vec!["ambush"])
    );
    assert!(pack.warnings().iter().any(|it| it.place.contains("options[3]")));
    assert!(pack.odds_json().unwrap().contains(r#""trap": "339/1600""#));
}

#[test]
fn a_problem_has_its_place_line_and_cause() {
    let problems: Vec<Problem> =
        Pack::read("{\"format\": 1, \"id\": \"a\",\n\"name\": \"\"}").unwrap_err();
    let Problem { place, line, column, cause, .. } = &problems[0];
    assert_eq!((place.as_str(), *line, *column), ("name", Some(2), None));
    assert!((&problems[0] as &dyn std::error::Error).to_string().contains(cause.as_str()));
}

#[test]
fn a_scene_is_simulated_or_refused() {
    let (pack, simulation) =
        (Pack::read(PACK).unwrap(), Simulation::new("ambush").trials(20).seed(3));
    for &policy in Policy::ALL {
        let results: Results = pack.simulate(&simulation.clone().policy(policy).heroes(1)).unwrap();
        assert_eq!((results.trials(), results.wins(), results.unfinished()), (20, 0, 0));
        assert!(results.json().contains(policy.name()) && !policy.about().is_empty());
    }
    assert_eq!(
        [Policy::Idle, Policy::Objective, Policy::Fight].map(Policy::name),
        ["idle", "objective", "fight"]
    );
    assert!(pack.simulate(&simulation.heroes(3)).is_err());
    assert!(pack.simulate(&Simulation::new("ambsh")).unwrap_err().cause.contains("\"ambush\""));
}
