use engine::Command;
use engine::chance::{Odds, Stream};
use engine::game::{Stat, Tracking};
use engine::rules::abilities::{self, Casting};
use serde_json::{Value, json};

use crate::kit::*;
use crate::table::*;

const MUTANT: &[&str] = &["Mutant 1"];

fn casts(ability: &str, level: Option<i32>) -> (&'static str, Value) {
    (
        "enemies/0/actions/red/effects",
        json!([{ "do": "use_ability", "ability": ability, "level": level }]),
    )
}

fn card(table: &Table, level: Option<i32>) -> String {
    words::abilities::ability(&table.rules, &table.rules.abilities[0], level).replace('\u{a0}', " ")
}

#[test]
fn a_test_succeeds_when_die_and_strength_reach_the_defence() {
    let mut table = kit_with([]);
    table.try_play(table.using("strike", MUTANT, None), &[2]).unwrap();
    assert_eq!(table.dice.asked, [(Stream::HeroDie, vec![1; 6])]);
    assert_eq!(
        table.told(),
        "Ace uses Strike (level 1) on Mutant 1. Die 3 + 1 vs Mutant 1’s Guard 5: a miss."
    );
    table.play(table.using("strike", MUTANT, Some(4)));
    assert_eq!((table.health("Mutant 1"), table.dice.asked.len()), (29, 0));
}

#[test]
fn the_hero_die_has_the_packs_faces_and_a_missing_defence_is_0() {
    let mut table = kit_with([
        ("rules/hero_die", json!([-2, -1, -1, 9])),
        ("abilities/0/test/against", json!("dodge")),
    ]);
    let casting = Casting { ability: table.ability("strike"), level: 1, power: None };
    let chance = abilities::chance(&table.rules, &table.game, casting, table.figure("Mutant 1"));
    assert_eq!(chance, Some(Odds { ways: 3, out_of: 4 }));
    table.assert_refused(
        table.using("strike", MUTANT, Some(3)),
        "The hero die has the faces -2, -1, -1, 9.",
    );
}

#[test]
fn a_hero_uses_an_ability_one_level_higher_for_each_full_10_of_proficiency() {
    for (training, level, strength, damage) in
        [(9, 1, 1, 1), (10, 2, 2, 1), (39, 4, 3, 1), (40, 5, 3, 2), (100, 11, 6, 3)]
    {
        let mut table = kit_with([("heroes/0/training/strike", json!(training))]);
        table.play(table.using("strike", MUTANT, Some(6)));
        table.assert_told(&format!("(level {level}) on Mutant 1. Die 6 + {strength} vs"));
        assert_eq!(table.health("Mutant 1"), 30 - damage);
    }
}

#[test]
fn a_strength_that_starts_below_0_rises_with_level() {
    let mut table = kit_with([
        ("abilities/0/test/strength/base", json!(-1)),
        ("heroes/0/training/strike", json!(50)),
    ]);
    table.play(table.using("strike", MUTANT, Some(3)));
    table.assert_told("Die 3 + 2 vs Mutant 1’s Guard 5: a hit.");
    assert_eq!(card(&table, Some(6)), "One foe. Die + 2 against Guard. The target loses 2 health.");
}

#[test]
fn a_duration_grows_with_level() {
    let slow =
        json!([{ "do": "give_condition", "condition": "slow", "rounds": { "base": 1, "per": 3 } }]);
    let mut table = kit_with([("abilities/2/effects", slow), casts("missile", Some(8))]);
    table.roll(&[0, 1]);
    table.assert_told("Mutant 1 uses Magic Missile (level 8) on Tank. Tank is Slow for 3 rounds.");
}

#[test]
fn each_target_makes_its_own_saving_throw_and_is_spared_on_reaching_the_strength() {
    let mut table = kit_with([
        ("abilities/1/test", json!({ "against": "guard", "strength": 8, "saving_throw": true })),
        ("abilities/1/otherwise", json!([{ "do": "add_cube", "cube": "blue", "to": "target" }])),
    ]);
    table.try_play(table.using("fireball", &[], None), &[1, 2]).unwrap();
    table.assert_told("Mutant 2 rolls 3 + Guard 5 vs 8: saved.");
    assert_eq!([table.health("Mutant 1"), table.health("Mutant 2")], [29, 30]);
    assert_eq!([table.cubes("Mutant 1"), table.cubes("Mutant 2")], ["r...", "b..."]);
}

#[test]
fn one_roll_serves_for_every_target_of_an_area() {
    let mut table = kit_with([("abilities/0/area", json!(true))]);
    table.try_play(table.using("strike", &[], None), &[5]).unwrap();
    assert_eq!([table.health("Mutant 1"), table.health("Mutant 2")], [29, 29]);
}

#[test]
fn a_heros_hit_fires_the_enemys_cues_and_a_miss_does_not() {
    let drain = json!([{ "do": "change", "track": "energy", "by": -1, "to": "heroes" }]);
    let mut table = kit_with([(
        "enemies/0/cues",
        json!([{ "id": "spite", "name": "Spite", "when": "hit", "effects": drain }]),
    )]);
    for (face, left) in [(1, 5), (6, 4)] {
        table.play(table.using("strike", MUTANT, Some(face)));
        assert_eq!(table.energy("Ace"), left);
    }
}

#[test]
fn the_cost_is_paid_hit_or_miss_and_must_be_there() {
    let mut table = kit_with([("abilities/0/cost", json!({ "track": "energy", "amount": 3 }))]);
    table.play(table.using("strike", MUTANT, Some(1)));
    assert_eq!(table.energy("Ace"), 2);
    table.assert_refused(
        table.using("strike", MUTANT, None),
        "Ace lacks the 3 Energy that Strike costs.",
    );
}

#[test]
fn an_ability_that_cannot_be_used_says_why() {
    let mut table = kit_with([("abilities/3/barred_by", json!(["slow"]))]);
    table.give("Ace", "slow");
    table.assert_refused(table.using("heal", &[], None), "Ace cannot use Heal while Slow.");
    table.assert_refused(
        table.using("stealth", &[], None),
        "Stealth is a skill. Only encounters use it.",
    );
    table.assert_refused(table.using("strike", &[], None), "Strike has no target.");
    table.assert_refused(table.using("strike", &["Tank"], None), "That cannot be used on Tank.");
    table.give("Ace", "dazed");
    table.assert_refused(table.using("strike", MUTANT, None), "Ace is Dazed, and cannot act.");
}

#[test]
fn a_hero_uses_only_what_it_knows() {
    let mut table = kit_with([]);
    table.assert_refused(table.using("missile", MUTANT, None), "That is not in this game.");
    table.play(Command::Teach {
        hero: table.id("Ace"),
        ability: table.ability("missile"),
        knows: true,
    });
    assert_eq!(table.told(), "Ace learns Magic Missile.");
    table.play(table.using("missile", MUTANT, None));
    assert_eq!(table.health("Mutant 1"), 28);
}

#[test]
fn healing_gets_an_ally_up_and_the_message_names_both() {
    let mut table = kit_with([("abilities/3/message", json!("{self} tends {target}."))]);
    table.set("Tank", Stat::Health, 0);
    table.play(table.using("heal", &["Tank"], None));
    assert_eq!(
        table.told(),
        "Ace uses Heal (level 1) on Tank. Ace tends Tank. Tank’s Health rises from 0 to 1."
    );
}

#[test]
fn range_and_sight_limit_an_area_but_the_players_may_name_anyone() {
    let pack = equipped(with_map(&[("mutant ....", 2), ("mutant ....", 3)]));
    for (limit, wanted) in [
        (("abilities/1/range", json!(1)), [29, 30]),
        (("abilities/1/sight", json!(true)), [30, 29]),
    ] {
        let mut table = Table::mapped(&edited(pack.clone(), [limit]));
        let healths = |table: &Table| [table.health("Mutant 1"), table.health("Mutant 2")];
        table.play(table.using("fireball", &[], None));
        assert_eq!(healths(&table), wanted);
        table.play(table.using("fireball", &["Mutant 1", "Mutant 2"], None));
        assert_eq!(healths(&table), wanted.map(|it| it - 1));
    }
}

#[test]
fn an_enemy_uses_the_same_ability_at_its_cards_level_on_a_target_drawn_by_rate() {
    for (level, left) in [(Some(4), 5), (None, 8)] {
        let mut table = kit_with([casts("missile", level), ("heroes/1/target_rate", json!(300))]);
        table.roll(&[0, 1]);
        assert_eq!((&table.dice.asked[1].1, table.health("Tank")), (&vec![100, 300], left));
    }
}

#[test]
fn an_enemy_pays_and_is_barred_even_when_the_players_keep_the_heroes() {
    for tracking in [Tracking::Heroes, Tracking::Enemies] {
        let mut table = kit_with([
            casts("missile", None),
            ("abilities/2/cost", json!({ "track": "energy", "amount": 2 })),
            ("abilities/2/barred_by", json!(["slow"])),
            ("enemies/0/tracks", json!({ "energy": 3 })),
        ]);
        table.game.tracking = tracking;
        table.roll(&[0]);
        assert_eq!(table.energy("Mutant 1"), 1);
        table.roll(&[0]);
        table.assert_told("Mutant 1 lacks the 2 Energy that Magic Missile costs.");
        table.give("Mutant 1", "slow");
        table.roll(&[0]);
        table.assert_told("Mutant 1 cannot use Magic Missile while Slow.");
    }
}

#[test]
fn without_a_level_a_card_says_how_its_amounts_grow() {
    assert_eq!(
        card(&kit_with([]), None),
        "One foe. Die + 1 (+1 per 2 levels) against Guard. The target loses 1 (+1 per 5 levels) health."
    );
}

#[test]
fn an_amount_cannot_grow_where_there_is_no_level_or_per_0_levels() {
    let grows = json!([{ "do": "add_cube", "cube": "red", "count": { "base": 1, "per": 2 } }]);
    assert_eq!(
        fault("enemies/0/default/effects", grows),
        "enemies[0].default.effects[0].count: only an ability has a level for this to grow with"
    );
    assert_eq!(
        fault("abilities/0/test/strength/per", json!(0)),
        "abilities[0].test.strength.per: 0 is outside 1 to 100"
    );
}
