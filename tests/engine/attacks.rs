use engine::chance::{Odds, Stream};
use engine::game::{Event, Need, Pile, Stat, Tracking};
use engine::pack::Id;
use engine::rules::forecast;
use engine::{Command, Refusal};
use serde_json::json;

use crate::table::*;

#[test]
fn an_attack_waits_with_a_suggestion_and_draws_nothing_yet() {
    let mut table = Table::of(&["mutant r...", "robot ...."]);
    table.roll(&[0, 1]);
    let need = &table.game.waiting.as_ref().unwrap().need;
    assert_eq!(*need, Need::Target { suggested: vec![table.id("Tank")] });
    assert_eq!((table.game[MOVER].left(), table.figure("Robot 1").due), (4, true));
}

#[test]
fn resolve_all_takes_the_suggestion_and_draws_a_target_anew_for_each_attack() {
    let mut table = Table::of(&["mutant r...", "robot r..."]);
    table.roll(&[0, 1]);
    table.try_play(Command::ResolveAll, &[0, 0, 0]).unwrap();
    assert_eq!(table.attacks(), [("Tank", 2, false), ("Ace", 6, true)]);
    assert_eq!((table.game.round, table.waiting_enemy()), (2, None));
}

#[test]
fn a_higher_number_hits_and_brings_the_hit_effects() {
    let mut table = Table::of(&["mutant r..."]);
    table.roll(&[0, 1]);
    table.target(&["Ace"], &[2]);
    assert_eq!(table.attacks(), [("Ace", 4, true)]);
    assert_eq!((table.energy("Ace"), table.cubes("Mutant 1").as_str()), (4, "r..."));
}

#[test]
fn a_lower_number_misses_and_brings_the_miss_effects() {
    let mut table = Table::of(&["mutant r..."]).one_tap();
    table.roll(&[0, 0, 0]);
    assert_eq!(table.attacks(), [("Ace", 2, false)]);
    assert_eq!((table.energy("Ace"), table.cubes("Mutant 1").as_str()), (5, "rg.."));
}

#[test]
fn a_tie_hits_unless_ties_go_to_the_defender() {
    for (settings, hits) in [(json!({}), true), (json!({ "ties": "defender" }), false)] {
        let mut pack = with_board(&["mutant r..."]);
        pack["rules"] = settings;
        let mut table = Table::new(&pack).one_tap();
        table.roll(&[0, 0, 1]);
        assert_eq!(table.attacks(), [("Ace", 3, hits)]);
    }
}

#[test]
fn a_modifier_is_added_to_the_number() {
    let attack = json!([{ "do": "attack", "attack": "throw", "modifier": 3 }]);
    let mut table = Table::new(&red_does(with_board(&["mutant r..."]), attack)).one_tap();
    table.roll(&[0, 1, 0]);
    assert_eq!(table.attacks(), [("Tank", 5, true)]);
}

#[test]
fn a_defence_that_a_figure_lacks_is_zero() {
    let mut table = Table::of(&["sentry r..."]).one_tap();
    table.roll(&[0, 1, 0]);
    assert_eq!(table.attacks(), [("Tank", 1, true)]);
}

#[test]
fn a_card_may_replace_the_hit_effects_of_one_attack() {
    let mut pack = with_board(&["mutant r...", "robot r..."]);
    pack["roles"][0]["cards"][2]["instead"] =
        json!([{ "attack": "throw", "hit": [{ "do": "change", "track": "energy", "by": -3 }] }]);
    let mut table = Table::new(&pack).one_tap();
    table.roll(&[0, 0, 2, 1, 2]);
    assert_eq!((table.energy("Ace"), table.energy("Tank")), (2, 4));
}

#[test]
fn with_no_target_no_card_is_drawn() {
    let mut table = Table::of(&["mutant r..."]);
    table.roll(&[0]);
    table.target(&[], &[]);
    assert_eq!((table.game[MOVER].left(), table.game.round), (4, 2));
}

#[test]
fn the_rest_of_an_action_follows_its_waiting_attack() {
    let twice = json!([
        { "do": "attack", "attack": "hurl" },
        { "do": "attack", "attack": "hurl" },
        { "do": "add_cube", "cube": "blue" }
    ]);
    let mut table = Table::new(&red_does(with_board(&["mutant r..."]), twice));
    table.roll(&[0]);
    table.target(&["Ace"], &[]);
    assert_eq!((table.energy("Ace"), table.cubes("Mutant 1").as_str()), (4, "r..."));
    table.target(&["Tank"], &[]);
    assert_eq!((table.energy("Tank"), table.cubes("Mutant 1").as_str()), (4, "rb.."));
}

#[test]
fn an_area_attack_draws_one_card_for_all_its_targets() {
    let mut pack = with_board(&["mutant r..."]);
    pack["roles"][0]["attacks"][0]["area"] = json!(true);
    let mut table = Table::new(&pack).one_tap();
    table.roll(&[0, 2]);
    assert_eq!(table.attacks(), [("Ace", 4, true), ("Tank", 4, false)]);
    assert_eq!((table.game[MOVER].left(), table.energy("Ace"), table.energy("Tank")), (3, 4, 5));
}

#[test]
fn only_an_area_attack_takes_several_targets_and_never_an_enemy() {
    let mut table = Table::of(&["mutant r..."]);
    table.roll(&[0]);
    let (ace, tank, mutant) = (table.id("Ace"), table.id("Tank"), table.id("Mutant 1"));
    assert_eq!(table.refusal(Command::Target { targets: vec![ace, tank] }), Refusal::OneTargetOnly);
    assert_eq!(table.refusal(Command::Target { targets: vec![mutant] }), Refusal::NotATarget);
}

#[test]
fn target_rates_are_the_weights_of_the_suggestion() {
    let mut pack = with_board(&["mutant r..."]);
    let hero = |rate: i32, id| json!({ "id": id, "name": id, "target_rate": rate });
    pack["heroes"] = json!([hero(100, "a"), hero(100, "b"), hero(300, "c"), hero(50, "d")]);
    let mut table = Table::new(&pack);
    table.roll(&[0]);
    assert_eq!(table.dice.asked[1], (Stream::Target, vec![100, 100, 300, 50]));
    assert_eq!(
        forecast::targeted(&table.rules, &table.game, table.id("c")),
        Odds { ways: 300, out_of: 550 }
    );
}

#[test]
fn when_every_rate_is_zero_the_first_is_taken() {
    let mut table = Table::of(&["mutant r..."]);
    table.set("Ace", Stat::TargetRate, 0);
    table.set("Tank", Stat::TargetRate, 0);
    table.roll(&[0]);
    assert_eq!(table.dice.asked[1], (Stream::Target, vec![1, 0]));
}

#[test]
fn an_attack_says_whether_it_picks_heroes_npcs_or_both() {
    for (targets, suggested) in [
        ("heroes", vec!["Ace", "Tank"]),
        ("npcs", vec!["Doctor"]),
        ("both", vec!["Ace", "Tank", "Doctor"]),
    ] {
        let mut pack = with_board(&["mutant r..."]);
        pack["scenes"][0]["npcs"] = json!([{ "npc": "doctor" }]);
        pack["roles"][0]["attacks"][0]["targets"] = json!(targets);
        pack["roles"][0]["attacks"][0]["area"] = json!(true);
        let mut table = Table::new(&pack).one_tap();
        table.roll(&[0]);
        assert_eq!(table.attacks().iter().map(|it| it.0).collect::<Vec<_>>(), suggested);
    }
}

#[test]
fn a_hero_who_is_down_is_no_target_until_healed() {
    let mut pack = with_board(&["mutant r..."]);
    pack["heroes"][0]["health"] = json!(2);
    let mut table = Table::new(&pack).one_tap();
    table.set("Ace", Stat::Health, 0);
    table.roll(&[0]);
    assert_eq!(table.attacks()[0].0, "Tank");
    table.set("Ace", Stat::Health, 1);
    table.roll(&[0]);
    assert_eq!(table.attacks()[0].0, "Ace");
}

#[test]
fn the_chance_to_hit_comes_from_the_cards_that_are_left() {
    let mut table = Table::of(&["mutant r...", "mutant r..."]);
    let chance = |table: &Table| {
        let strike = table.game.waiting.as_ref().unwrap().strike;
        forecast::hit(&table.rules, &table.game, strike, table.id("Ace"))
    };
    table.roll(&[0]);
    assert_eq!(chance(&table), Odds { ways: 3, out_of: 4 });
    table.target(&["Ace"], &[3]);
    assert_eq!(chance(&table), Odds { ways: 2, out_of: 3 });
    table.try_play(Command::Peek { deck: MOVER }, &[0]).unwrap();
    assert_eq!(chance(&table), Odds { ways: 0, out_of: 1 });
}

fn enemies_only(enemies: &[&str]) -> Table {
    let mut table = Table::of(enemies);
    table.play(Command::Track { tracking: Tracking::Enemies });
    table
}

#[test]
fn with_no_heroes_entered_the_card_is_drawn_and_the_players_answer() {
    let mut pack = with_board(&["mutant r..."]);
    pack["heroes"] = json!([]);
    let mut table = Table::new(&pack);
    table.roll(&[0, 1]);
    assert_eq!((table.game.unanswered[0].number, table.game.awaited_answer()), (3, Some(0)));
    table.play(Command::Answer { attack: 0, hit: Some(false) });
    assert_eq!((table.cubes("Mutant 1").as_str(), table.game.round), ("rg..", 2));
}

#[test]
fn an_effect_on_an_untracked_hero_is_told_and_not_applied() {
    let mut table = enemies_only(&["mutant r..."]);
    table.roll(&[0]);
    table.play(Command::Answer { attack: 0, hit: Some(true) });
    assert!(table.events.iter().any(|event| matches!(event, Event::PlayersTold { .. })));
    assert_eq!((table.energy("Ace"), table.energy("Tank")), (5, 5));
}

#[test]
fn no_target_returns_the_card_for_the_next_attack() {
    let mut table = enemies_only(&["mutant r...", "mutant r..."]);
    table.roll(&[0, 1]);
    table.play(Command::Answer { attack: 0, hit: None });
    assert_eq!((table.waiting_enemy(), table.game.unanswered[0].number), (Some("Mutant 2"), 3));
    assert_eq!(table.pile(MOVER, Pile::Discards), [3]);
}

#[test]
fn attacks_left_unanswered_can_be_answered_until_the_next_roll() {
    let mut table = enemies_only(&["mutant r...", "mutant r..."]).one_tap();
    table.roll(&[0]);
    assert_eq!((table.game.round, table.game.unanswered.len()), (2, 2));
    table.play(Command::Answer { attack: 1, hit: Some(false) });
    assert_eq!([table.cubes("Mutant 1"), table.cubes("Mutant 2")], ["r...", "rg.."]);
    table.roll(&[3]);
    assert!(table.game.unanswered.is_empty());
}

#[test]
fn a_real_card_is_asked_for_after_the_target_and_taken_as_entered() {
    let mut table = Table::of(&["mutant r...", "robot r..."]);
    table.options.real_cards = true;
    table.roll(&[0]);
    table.play(Command::ResolveAll);
    assert_eq!(table.refusal(Command::ResolveAll), Refusal::CardWanted);
    assert_eq!(table.refusal(Command::EnterCard { card: Some(Id::new(3)) }), Refusal::NoSuchThing);
    table.play(Command::EnterCard { card: Some(Id::new(1)) });
    assert_eq!(table.attacks(), [("Ace", 3, true)]);
    // Resolve all still holds: the Robot has its target, and wants only its card.
    assert!(matches!(table.game.waiting.as_ref().unwrap().need, Need::Card { .. }));
    table.try_play(Command::EnterCard { card: None }, &[0]).unwrap();
    assert_eq!(table.pile(MOVER, Pile::Discards), [2, 3]);
}
