use engine::game::{Obstacle, Stat, Tracking};
use engine::pack::Id;
use engine::rules::forecast;
use engine::{Command, Refusal};
use serde_json::{Value, json};

use crate::table::*;

/// A table where Mutant 1, in `section`, does `effect` on a roll of 1. The others never act.
fn mutant_in(section: i32, effect: Value, others: &[i32]) -> Table {
    let mut enemies = vec![("mutant r...", section)];
    enemies.extend(others.iter().map(|section| ("robot ....", *section)));
    Table::mapped(&red_does(with_map(&enemies), json!([effect])))
}

/// As [`mutant_in`], for an effect of a Throw that hits Ace.
fn throw_from(section: i32, effect: Value, others: &[i32]) -> Table {
    let mut enemies = vec![("mutant r...", section)];
    enemies.extend(others.iter().map(|section| ("robot ....", *section)));
    let mut pack = with_map(&enemies);
    pack["roles"][0]["attacks"][0]["hit"] = json!([effect]);
    pack["roles"][0]["cards"] = json!([{ "numbers": [9, 9] }]);
    Table::mapped(&pack)
}

fn toward(steps: i32) -> Value {
    json!({ "do": "move", "toward": "hero", "steps": steps })
}

fn block(table: &mut Table, link: [i32; 2]) {
    table.play(Command::Block { link, rounds: None });
}

#[test]
fn an_enemy_takes_the_shortest_way_and_the_lower_number_of_two_equal() {
    let mut table = mutant_in(6, toward(3), &[]);
    table.roll(&[0]);
    table.assert_told("Mutant 1 moves 6 → 5 → 3 → 2 (nearest hero: Ace).");
}

#[test]
fn it_goes_round_a_block_and_says_why() {
    let mut table = mutant_in(5, toward(1), &[]);
    block(&mut table, [2, 3]);
    table.roll(&[0]);
    table.assert_told("moves 5 → 4 (nearest hero: Ace; link 2–3 is blocked).");
}

#[test]
fn with_no_open_way_it_gets_as_near_as_it_can() {
    let mut table = mutant_in(6, toward(9), &[1]);
    table.roll(&[0]);
    table.assert_told("moves 6 → 5 → 3 → 2 (nearest hero: Ace; section 1 is full).");
    table.roll(&[0]);
    table.assert_told("Mutant 1 stays in 2 (nearest hero: Ace; section 1 is full).");
}

#[test]
fn the_nearest_hero_is_chosen_and_a_tie_is_settled_by_target_rate() {
    let mut table = mutant_in(5, toward(1), &[]);
    table.set("Tank", Stat::TargetRate, 300);
    table.walk("Ace", 3);
    table.walk("Tank", 6);
    table.roll(&[0, 1]);
    assert_eq!((table.section("Mutant 1"), &table.dice.asked[1].1), (6, &vec![100, 300]));
    table.roll(&[0]);
    assert_eq!((table.section("Mutant 1"), table.dice.asked.len()), (6, 1));
}

#[test]
fn a_move_can_be_toward_a_section_an_enemy_or_the_objective_or_stop_short_or_go_away() {
    for (from, effect, to) in [
        (2, json!({ "do": "move", "toward": { "section": 4 } }), 4),
        (2, json!({ "do": "move", "toward": "enemy", "steps": 9 }), 5),
        (2, json!({ "do": "move", "toward": "objective", "steps": 9 }), 6),
        (6, json!({ "do": "move", "toward": "hero", "steps": 9, "within": 2 }), 3),
        (2, json!({ "do": "move", "away": "hero", "steps": 2 }), 5),
        (2, json!({ "do": "move", "toward": "npc" }), 2),
    ] {
        let mut table = mutant_in(from, effect.clone(), &[5]);
        table.roll(&[0]);
        assert_eq!(table.section("Mutant 1"), to, "{effect}");
    }
}

#[test]
fn a_push_goes_away_from_the_attacker_and_stops_before_a_block_or_a_full_section() {
    let push = || json!({ "do": "push", "steps": 3 });
    let mut table = throw_from(1, push(), &[]);
    table.walk("Ace", 2);
    table.roll(&[0]);
    table.assert_told("Ace is pushed 2 → 3 → 5 → 6.");

    let mut table = throw_from(1, push(), &[5, 5, 5]);
    table.walk("Ace", 2);
    table.roll(&[0]);
    table.assert_told("Ace is pushed 2 → 3 (section 5 is full).");

    let mut table = throw_from(1, push(), &[4]);
    table.walk("Ace", 2);
    block(&mut table, [2, 3]);
    table.roll(&[0]);
    table.assert_told("Ace stays in 2 (link 2–3 is blocked).");
}

#[test]
fn a_push_from_the_same_section_goes_away_from_the_objective() {
    let mut table = throw_from(3, json!({ "do": "push" }), &[]);
    table.walk("Ace", 3);
    table.roll(&[0]);
    assert_eq!(table.section("Ace"), 2);
}

#[test]
fn a_pull_stops_at_the_attacker_and_a_place_needs_room() {
    let mut table = throw_from(3, json!({ "do": "pull", "steps": 5 }), &[]);
    table.roll(&[0]);
    table.assert_told("Ace is pulled 1 → 2 → 3.");

    let mut table = throw_from(3, json!({ "do": "place", "section": 4 }), &[]);
    table.roll(&[0, 0]);
    table.assert_told("Ace is placed in section 4.");
    table.roll(&[0, 1]);
    table.assert_told("Tank stays in 1 (section 4 is full).");
}

#[test]
fn a_blocker_closes_the_link_toward_the_heroes_or_from_beside_them_toward_the_objective() {
    let mut table = mutant_in(3, json!({ "do": "block" }), &[]);
    table.roll(&[0]);
    table.assert_told("Link 2–3 is blocked until opened.");
    table.walk("Ace", 3);
    assert_eq!(table.told(), "Ace moves 1 → 2 → 4 → 5 → 3.");
    table.roll(&[0]);
    table.assert_told("Link 3–5 is blocked");
}

#[test]
fn a_block_does_not_count_down_in_the_phase_that_gave_it() {
    let mut table = mutant_in(6, json!({ "do": "block", "link": [2, 1], "rounds": 1 }), &[]);
    table.roll(&[0]);
    let refusal =
        table.refusal(Command::Move { figures: vec![table.id("Ace")], to: 2, placed: false });
    assert_eq!(refusal, Refusal::NoWay { obstacle: Obstacle::Blocked([1, 2]) });
    table.roll(&[1]);
    table.assert_told("Link 1–2 opens.");
    table.walk("Ace", 2);
}

#[test]
fn open_lifts_the_named_block_or_those_of_its_own_section() {
    for (effect, left) in [
        (json!({ "do": "open" }), vec![[1, 2]]),
        (json!({ "do": "open", "link": [1, 2] }), vec![[2, 3], [3, 5]]),
    ] {
        let mut table = mutant_in(3, effect, &[]);
        [[1, 2], [2, 3], [3, 5]].into_iter().for_each(|link| block(&mut table, link));
        table.roll(&[0]);
        assert_eq!(table.game.blocks.iter().map(|block| block.link).collect::<Vec<_>>(), left);
    }
}

#[test]
fn the_table_may_put_a_figure_past_a_block_but_never_into_a_full_section() {
    let mut table = mutant_in(6, toward(1), &[]);
    block(&mut table, [1, 2]);
    let figures = vec![table.id("Ace"), table.id("Tank")];
    let refusal = table.refusal(Command::Move { figures: figures.clone(), to: 4, placed: true });
    assert_eq!(
        words::refusal(&table.rules, &refusal),
        "Section 4 has room for only 1 more figure."
    );
    assert_eq!(
        table.refusal(Command::Move { figures: figures.clone(), to: 7, placed: true }),
        Refusal::NoSuchSection
    );
    table.play(Command::Move { figures, to: 3, placed: true });
    assert_eq!((table.section("Ace"), table.section("Tank")), (3, 3));
}

#[test]
fn range_counts_links_and_sight_needs_a_shared_colour() {
    for (from, range, sight, reaches) in [
        (1, json!(0), false, true),
        (2, json!(0), false, false),
        (3, json!(2), false, true),
        (5, json!(2), false, false),
        (3, json!(null), true, true),
        (2, json!(null), true, false),
        (1, json!(null), true, true),
        (3, json!(1), true, false),
    ] {
        let mut pack = with_map(&[("mutant r...", from)]);
        pack["roles"][0]["attacks"][0]["range"] = range.clone();
        pack["roles"][0]["attacks"][0]["sight"] = json!(sight);
        let mut table = Table::mapped(&pack);
        table.roll(&[0]);
        assert_eq!(table.attacks().len(), usize::from(reaches), "from {from}, {range}, {sight}");
    }
}

#[test]
fn an_attack_with_nobody_in_range_gives_way_to_the_default_and_the_forecast_knows() {
    let mut pack = with_map(&[("mutant rr..", 3)]);
    pack["roles"][0]["attacks"][0]["range"] = json!(1);
    let mut table = Table::mapped(&pack);
    assert_eq!(forecast::actions(&table.rules, &table.game, table.id("Mutant 1")).len(), 1);
    table.roll(&[0]);
    table.assert_told("Mutant 1 has Red: Attack, but nobody is in range: Advance.");
    assert_eq!(table.game[MOVER].left(), 4);
    table.walk("Tank", 2);
    table.roll(&[0]);
    assert_eq!(table.attacks()[0].0, "Tank");
}

#[test]
fn an_action_that_moves_first_attacks_from_where_it_ends() {
    let mut pack = red_does(
        with_map(&[("mutant r...", 3)]),
        json!([toward(1), { "do": "attack", "attack": "throw" }]),
    );
    pack["roles"][0]["attacks"][0]["range"] = json!(1);
    let mut table = Table::mapped(&pack);
    table.roll(&[0]);
    assert_eq!((table.section("Mutant 1"), table.attacks().len()), (2, 1));
}

#[test]
fn an_effect_can_fall_on_a_section() {
    for (to, energy) in [(json!({ "section": 1 }), (5, 4)), (json!("here"), (4, 5))] {
        let mut table =
            mutant_in(3, json!({ "do": "change", "track": "energy", "by": -1, "to": to }), &[]);
        table.walk("Ace", 3);
        table.roll(&[0]);
        assert_eq!((table.energy("Ace"), table.energy("Tank")), energy);
    }
}

#[test]
fn with_the_map_off_movement_is_an_instruction() {
    let mut table = mutant_in(6, toward(1), &[]);
    table.play(Command::Track { tracking: Tracking::Heroes });
    table.roll(&[0]);
    table.assert_told("Move toward the nearest hero.");
    assert_eq!(table.section("Mutant 1"), 6);
    let command = Command::Move { figures: vec![table.id("Ace")], to: 2, placed: false };
    assert_eq!(table.refusal(command), Refusal::NoMap);
}

#[test]
fn a_reinforcement_arrives_where_told_or_says_what_is_full() {
    let spawn = json!({ "do": "spawn", "enemy": "sentry", "section": 4, "cubes": [null, "blue"] });
    let mut table = mutant_in(6, spawn, &[]);
    table.roll(&[0]);
    assert_eq!(
        (table.section("Sentry 1"), table.cubes("Sentry 1").as_str(), table.actions().len()),
        (4, ".b..", 1)
    );
    table.roll(&[0]);
    table.assert_told("No Sentry arrives: section 4 is full.");

    let mut table = mutant_in(6, json!({ "do": "spawn", "enemy": "sentry" }), &[2, 2, 3, 3, 5]);
    table.roll(&[0]);
    assert_eq!(table.section("Sentry 1"), 6);
    table.roll(&[0]);
    table.assert_told("No Sentry arrives: the board is full.");
}

#[test]
fn figures_added_by_hand_take_the_nearest_room() {
    let mut table = mutant_in(6, toward(1), &[6, 6, 1]);
    table.play(Command::AddEnemy { card: Id::new(2) });
    table.play(Command::AddOwnHero {
        outfit: Default::default(),
        species: None,
        name: "Cook".to_owned(),
        defences: vec![0, 0],
    });
    assert_eq!((table.section("Sentry 1"), table.section("Cook")), (5, 2));
}

#[test]
fn a_full_section_is_refused_with_the_way_forward() {
    let mut table = Table::mapped(&with_map(&[("mutant ....", 4)]));
    let walk = Command::Move { figures: vec![table.id("Ace")], to: 4, placed: false };
    assert_eq!(table.refusal_text(walk), "Section 4 is full. Move or defeat a figure there first.");
}
