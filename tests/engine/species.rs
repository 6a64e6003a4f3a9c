use engine::Command;
use engine::game::{Stat, Task};
use engine::pack::Id;
use engine::rules::talents::Proficiency;
use serde_json::json;

use crate::kit::*;
use crate::table::*;

fn proficiency(table: &Table, name: &str, ability: &str) -> i32 {
    Proficiency::of(&table.rules, table.figure(name), table.ability(ability)).value()
}

fn elf(training: i32, cap: Option<i32>) -> Table {
    let all = json!({ "archery": training, "stealth": training, "mining": training, "fireball": training, "hiding": training });
    kit_with([
        ("heroes/0/species", json!("elf")),
        ("heroes/0/training", all),
        ("rules", cap.map_or(json!({}), |cap| json!({ "restricted_cap": cap }))),
    ])
}

fn train(table: &Table, ability: &str) -> Command {
    Command::Train { hero: table.id("Ace"), ability: table.ability(ability) }
}

/// Primary with a bonus, secondary with a bonus, restricted, forbidden and not listed.
const KINDS: [&str; 5] = ["archery", "stealth", "mining", "fireball", "hiding"];

#[test]
fn a_new_hero_starts_with_the_bonuses_of_its_species() {
    let skills = ["archery", "stealth", "mining", "smithing", "hiding", "pickpocketing"];
    for (species, wanted) in
        [[15, 10, 0, 0, 0, 0], [0, 0, 20, 15, 0, 0], [0, 0, 0, 0, 15, 10]].into_iter().enumerate()
    {
        let (mut table, species) = (kit_with([]), Some(Id::new(species)));
        table.play(Command::AddOwnHero {
            outfit: Default::default(),
            name: "New".to_owned(),
            defences: vec![0, 0],
            species,
        });
        assert_eq!(skills.map(|it| proficiency(&table, "New", it)), wanted);
    }
}

#[test]
fn proficiency_is_bonus_and_training_up_to_the_cap_of_the_category() {
    for (training, cap, wanted) in [
        (30, None, [45, 40, 30, 0, 30]),
        (95, None, [100, 100, 50, 0, 95]),
        (30, Some(20), [45, 40, 20, 0, 30]),
    ] {
        let table = elf(training, cap);
        assert_eq!(KINDS.map(|it| proficiency(&table, "Ace", it)), wanted);
    }
}

#[test]
fn a_point_of_experience_trains_2_in_a_primary_ability_and_1_in_another() {
    let mut table = elf(0, None);
    table.set("Ace", Stat::Experience, 4);
    for ability in ["archery", "stealth", "mining", "hiding"] {
        table.play(train(&table, ability));
    }
    assert_eq!(KINDS.map(|it| proficiency(&table, "Ace", it)), [17, 11, 1, 0, 1]);
    table.assert_refused(
        train(&table, "archery"),
        "Training takes 1 experience. Mastering an encounter earns some.",
    );
}

#[test]
fn training_stops_at_the_cap_and_says_why() {
    let mut table = elf(84, None);
    table.set("Ace", Stat::Experience, 9);
    table.play(train(&table, "archery"));
    table.assert_told("Ace’s Archery training rises from 84 to 85.");
    table.assert_refused(train(&table, "archery"), "Archery is at 100, the most that there is.");
    table.assert_refused(
        train(&table, "mining"),
        "Mining is restricted to 50 for Ace’s species, Elf.",
    );
}

#[test]
fn a_forbidden_ability_cannot_be_trained_taught_or_used() {
    let (mut table, why) = (elf(0, None), "Fireball is forbidden to Ace’s species, Elf.");
    table.set("Ace", Stat::Experience, 1);
    let teach =
        Command::Teach { hero: table.id("Ace"), ability: table.ability("fireball"), knows: true };
    for command in [train(&table, "fireball"), teach, table.using("fireball", &[], None)] {
        table.assert_refused(command, why);
    }
}

#[test]
fn a_species_forbids_an_ability_to_an_enemy_too() {
    let mut table = kit_with([
        ("enemies/0/species", json!("elf")),
        ("enemies/0/actions/red/effects", json!([{ "do": "use_ability", "ability": "fireball" }])),
    ]);
    table.roll(&[0]);
    table.assert_told("Fireball is forbidden to Mutant 1’s species, Elf.");
    assert_eq!(table.health("Ace"), 10);
}

#[test]
fn a_cap_of_0_is_not_called_forbidden() {
    let table = elf(30, Some(0));
    let words = ["mining", "fireball"].map(|it| {
        let task = Task::Quick { ability: table.ability(it), difficulty: 1 };
        words::encounters::capability(&table.rules, table.figure("Ace"), task)
    });
    assert_eq!(words, ["Mining 0 (capped at 0)", "Fireball 0 (forbidden to Elf)"]);
}

#[test]
fn a_bonus_over_100_or_an_ability_listed_twice_is_refused_with_its_place() {
    assert_eq!(
        fault("species/1/abilities/0/bonus", json!(101)),
        "species[1].abilities[0].bonus: 101 is outside 0 to 100"
    );
    assert_eq!(
        fault("species/1/abilities/1/ability", json!("mining")),
        "species[1].abilities[1].ability: \"mining\" is listed twice"
    );
}
