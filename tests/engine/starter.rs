use std::sync::Arc;

use engine::game::{Event, Pile, Site, Task, Tracking};
use engine::pack::Id;
use engine::rules::{Source, encounters};
use engine::{Command, Rules, Session};
use serde_json::{Value, json};

use crate::table::*;

#[test]
fn the_starter_pack_has_three_decks_of_twelve_and_a_first_scene_of_seven() {
    let session = session(STARTER, 1);
    let (rules, game) = (session.rules(), session.game());
    let decks: Vec<_> =
        rules.decks().map(|deck| (rules[deck].name.as_str(), game[deck].left())).collect();
    assert_eq!(decks, [("Mover", 12), ("Blocker", 12), ("Sniper", 12)]);
    assert_eq!((game.board.len(), game.heroes().count(), rules.cubes.len()), (7, 4, 4));
    assert!(rules.enemies.len() >= 8 && rules.species.len() >= 3);
}

#[test]
fn each_starter_attack_has_higher_numbers_than_the_one_before() {
    for role in &Rules::read(STARTER).unwrap().roles {
        let sum =
            |column: usize| role.cards.iter().map(|it| it.numbers[column] * it.copies).sum::<i32>();
        assert!(sum(0) < sum(1) && sum(1) < sum(2), "{}", role.name);
    }
}

#[test]
fn the_worked_example_plays_as_the_rules_tell_it() {
    let mut session = session(STARTER, 1);
    session.play(&Command::Roll { slot: Some(1) }).unwrap();
    assert!(words::step_sentences(&session).contains("Mutant 1 has Rosebud Cherry: Throw."));
    session.play(&Command::Target { targets: vec![find(session.game(), "Pilot")] }).unwrap();
    let number = session.rules().card(MOVER, session.game()[MOVER][Pile::Discards][0]).numbers[0];
    let attack = &words::report(&session).unwrap().actions[0].attacks[0];
    assert_eq!(
        [&attack.attack, &attack.against],
        [&format!("Throw {number}"), "Pilot’s Fortitude 3"]
    );
    assert_eq!(attack.hit, Some(number >= 3));
}

#[test]
fn a_free_game_starts_with_an_empty_board() {
    let session = Session::start(Arc::new(Rules::read(STARTER).unwrap()), None, 1).unwrap();
    assert!(session.game().board.is_empty());
}

/// The first scene after a 2 is rolled, on which the Warden has Cobalt.
fn sealed(pack: &Value, tracking: Tracking) -> (Table, Task) {
    let mut table = Table::new(pack).one_tap();
    if tracking == Tracking::Map {
        table.play(Command::Track { tracking });
    }
    assert!(table.game.pending.is_empty());
    table.roll(&[1]);
    assert!(table.actions().contains(&"Warden 1 Seal the Door".to_owned()));
    let challenge = table.game.pending[0].challenge;
    assert_eq!(table.rules[challenge.encounter].name, "Sealed Door");
    (table, Task::Listed(challenge))
}

fn anger(table: &Table, name: &str) -> usize {
    table.figure(name).slots.iter().filter(|cube| **cube == Some(Id::new(0))).count()
}

#[test]
fn a_cube_seals_a_door_whose_encounter_angers_enemies_or_yields_an_item_that_removes_a_cube() {
    for (tracking, site) in [
        (Tracking::Heroes, Site::Barrier { number: 1, marker: Some('C') }),
        (Tracking::Map, Site::Link([4, 7])),
    ] {
        let (mut table, task) = sealed(&serde_json::from_str(STARTER).unwrap(), tracking);
        assert_eq!(table.game.pending[0].challenge.site, site);
        assert_eq!(table.game.block([4, 7]).is_some(), tracking == Tracking::Map);
        let (engineer, party) = (table.id("Engineer"), table.game.heroes().collect());
        let attempt = Command::Attempt { task, party, rolls: Vec::new(), looter: Some(engineer) };

        assert_eq!(anger(&table, "Mutant 4"), 1);
        table.try_play(attempt.clone(), &[99; 5]).unwrap();
        let first_check = table.events.iter().find_map(|event| match event {
            Event::CheckMade { hero, capability, .. } => Some((*hero, *capability)),
            _ => None,
        });
        assert_eq!(first_check, Some((engineer, 53)));
        assert_eq!((anger(&table, "Mutant 4"), table.game.pending.len()), (2, 1));
        assert!(table.figure("Engineer").items().is_empty());

        // Two passes of five, and then the first row of the Locker.
        table.play(Command::Rest { heroes: table.game.heroes().collect() });
        table.try_play(attempt, &[0, 0, 99, 99, 99, 0]).unwrap();
        assert!(table.game.pending.is_empty() && table.game.block([4, 7]).is_none());
        assert_eq!(table.rules[table.figure("Engineer").items()[0].item].name, "Lullaby Gas");

        let targets = vec![table.id("Mutant 4")];
        table.play(Command::Use { user: engineer, source: Source::Item(0), targets, face: None });
        assert_eq!(anger(&table, "Mutant 4"), 1);
    }
}

#[test]
fn the_engineer_leads_at_a_sealed_door_only_by_the_androids_bonus() {
    let leader = |pack: &Value| {
        let (table, task) = sealed(pack, Tracking::Heroes);
        let party: Vec<_> = table.game.heroes().collect();
        let leaders = encounters::leaders(&table.rules, &table.game, task, &party);
        leaders.iter().map(|id| table.game[*id].name.clone()).collect::<Vec<_>>()
    };
    let mut pack: Value = serde_json::from_str(STARTER).unwrap();
    assert_eq!(leader(&pack), ["Engineer"]);
    let mut species = pack["species"].as_array_mut().unwrap().iter_mut();
    species.find(|it| it["id"] == "android").unwrap()["abilities"][0]["bonus"] = json!(0);
    assert_eq!(leader(&pack), ["Pilot"]);
}
