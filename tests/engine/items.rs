use engine::Command;
use engine::game::Stat;
use engine::pack::Id;
use engine::rules::Source;
use serde_json::json;

use crate::kit::*;
use crate::table::*;

const MUTANT: &[&str] = &["Mutant 1"];

fn carrying(items: &[&str]) -> Table {
    kit_with([("heroes/0/items", json!(items))])
}

/// Ace uses an item.
fn using(table: &Table, at: usize, targets: &[&str]) -> Command {
    Command::Use {
        user: table.id("Ace"),
        source: Source::Item(at),
        targets: table.ids(targets),
        face: None,
    }
}

#[test]
fn an_item_casts_at_its_own_level_until_it_is_empty() {
    for (item, name, level, charges, target, change) in [
        ("scroll", "Scroll of Fireball", 10, 1, "Mutant 1", -6),
        ("wand", "Wand of Magic Missile", 5, 20, "Mutant 1", -6),
        ("potion", "Potion of Healing", 7, 1, "Tank", 4),
    ] {
        let mut table = carrying(&[item]);
        table.set(target, Stat::MaxHealth, 500);
        table.set(target, Stat::Health, 200);
        for _ in 0..charges {
            table.play(using(&table, 0, &[target]));
            table.assert_told(&format!("(level {level})"));
        }
        assert_eq!(table.health(target), 200 + change * charges);
        table.assert_refused(using(&table, 0, &[target]), &format!("{name} is empty."));
    }
}

#[test]
fn unlimited_charges_are_never_spent() {
    let mut table = carrying(&["sword"]);
    for _ in 0..3 {
        table.play(using(&table, 0, MUTANT));
        table.assert_told("Ace uses Flaming Longsword. Ace uses Strike (level 12)");
    }
    assert_eq!(
        (table.health("Mutant 1"), table.carried("Ace")),
        (21, vec!["sword [-1]".to_owned()])
    );
}

#[test]
fn every_ability_with_a_charge_is_cast_and_its_own_charges_override_the_items() {
    let abilities =
        json!([{ "ability": "missile", "charges": 1 }, { "ability": "fireball", "level": 4 }]);
    let mut table = kit_with([
        (
            "items/4",
            json!({ "id": "staff", "name": "Staff", "charges": 2, "abilities": abilities }),
        ),
        ("heroes/0/items", json!(["staff"])),
    ]);
    for (health, left) in [(25, "staff [0, 1]"), (22, "staff [0, 0]")] {
        table.play(using(&table, 0, MUTANT));
        assert_eq!(
            (table.health("Mutant 1"), table.carried("Ace")),
            (health, vec![left.to_owned()])
        );
    }
}

#[test]
fn an_item_costs_nothing_and_works_where_the_species_forbids_the_ability() {
    let mut table = kit_with([
        ("heroes/0/species", json!("elf")),
        ("heroes/0/items", json!(["scroll"])),
        ("abilities/1/cost", json!({ "track": "energy" })),
    ]);
    table.play(using(&table, 0, &[]));
    assert_eq!(
        [table.health("Mutant 1"), table.health("Mutant 2"), table.energy("Ace")],
        [24, 24, 5]
    );
}

#[test]
fn an_item_with_no_abilities_says_that_nothing_happens() {
    let mut table = carrying(&["rock"]);
    table.play(using(&table, 0, &[]));
    assert_eq!(table.told(), "Ace uses Rock. Nothing happens.");
}

#[test]
fn an_item_with_no_target_keeps_its_charge() {
    let mut table = carrying(&["wand"]);
    table.assert_refused(using(&table, 0, &[]), "Magic Missile has no target.");
}

#[test]
fn each_copy_keeps_its_own_charges_when_it_is_given_traded_or_dropped() {
    let mut table = carrying(&["wand", "wand", "rock"]);
    let (hero, to) = (table.id("Ace"), table.id("Tank"));
    table.play(using(&table, 1, MUTANT));
    table.play(Command::Pass { hero, at: 1, to, in_return: None });
    assert_eq!(table.told(), "Ace gives Wand of Magic Missile to Tank.");
    assert_eq!(table.carried("Tank"), ["wand [19]"]);
    table.play(Command::Pass { hero, at: 1, to, in_return: Some(0) });
    assert_eq!(
        [table.carried("Ace"), table.carried("Tank")],
        [vec!["wand [20]", "wand [19]"], vec!["rock []"]]
    );
    table.play(Command::Drop { hero, at: 0 });
    assert_eq!(table.carried("Ace"), ["wand [19]"]);
}

#[test]
fn the_table_can_add_an_item_and_set_its_charges() {
    let mut table = carrying(&[]);
    let hero = table.id("Ace");
    table.play(Command::GiveItem { hero, item: Id::new(0) });
    let set = |left| Command::SetCharges { hero, at: 0, power: 0, left };
    table.play(set(-1));
    assert_eq!(table.told(), "Scroll of Fireball: unlimited.");
    table.assert_refused(set(-2), "That must be a whole number from -1 to 9999.");
}

#[test]
fn a_restart_restores_items_charges_training_experience_and_tiredness() {
    let mut table = carrying(&["rock", "wand", "scroll"]);
    let (hero, to) = (table.id("Ace"), table.id("Tank"));
    let talents = |table: &Table| [hero, to].map(|it| table.game[it].talents.clone());
    let before = talents(&table);
    table.play(using(&table, 1, MUTANT));
    table.play(Command::Pass { hero, at: 2, to, in_return: None });
    table.play(Command::GiveItem { hero, item: Id::new(2) });
    table.play(table.attempt(LOCK, &["Ace"], &[0; 5]));
    table.play(Command::Train { hero, ability: table.ability("mining") });
    table.play(Command::Restart);
    assert_eq!(talents(&table), before);
}

#[test]
fn an_ability_listed_twice_on_an_item_is_refused_with_its_place() {
    assert_eq!(
        fault(
            "items/1/abilities",
            json!([{ "ability": "heal" }, { "ability": "heal", "level": 2 }])
        ),
        "items[1].abilities[1].ability: \"heal\" is listed twice"
    );
}
