//! `odds.json` comes from a separate model of the rules, so agreeing with it is a real check.

use engine::Session;
use engine::game::{Challenge, Site, Task};
use engine::pack::Id;
use engine::rules::encounters::Capability;
use engine::rules::tables;
use lab::{Effort, Fraction, Likelihood};
use serde_json::{Map, Value, json};

use crate::table::session;

fn game() -> Session {
    session(include_str!("../reference/pack.json"), 1)
}

fn odds(part: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../reference/odds.json")).unwrap()[part].take()
}

fn by_encounter(answer: impl Fn(&Session, Task) -> Value) -> Value {
    let session = game();
    let entry = |(encounter, _)| {
        let task = Task::Listed(Challenge { encounter, site: Site::Anywhere });
        (session.rules()[encounter].id.clone(), answer(&session, task))
    };
    Id::each(&session.rules().encounters).map(entry).collect::<Map<_, _>>().into()
}

#[test]
fn the_reference_pack_gives_the_reference_capabilities() {
    let capabilities = by_encounter(|session, task| {
        let (rules, game) = (session.rules(), session.game());
        let values = game.heroes().map(|it| json!(Capability::of(rules, &game[it], task).value()));
        rules.heroes.iter().map(|it| it.id.clone()).zip(values).collect::<Map<_, _>>().into()
    });
    assert_eq!(capabilities, odds("capability"));
}

#[test]
fn the_reference_pack_gives_the_reference_encounter_odds() {
    let chances = by_encounter(|session, task| {
        let party: Vec<_> = session.game().heroes().collect();
        json!(
            lab::mastery(session.rules(), session.game(), task, &party, Effort::QUICK)
                .unwrap()
                .basis()
        )
    });
    assert_eq!(chances, odds("encounters"));
}

#[test]
fn the_reference_pack_gives_the_reference_table_odds() {
    let session = game();
    let weights = tables::weights(session.rules(), session.game(), Id::new(0), None);
    let total: u32 = weights.iter().sum();
    let chance =
        |weight: &u32| Likelihood::Exact(Fraction::new((*weight).into(), total.into())).basis();
    assert_eq!(json!({ "patrol": weights.iter().map(chance).collect::<Vec<_>>() }), odds("tables"));
}
