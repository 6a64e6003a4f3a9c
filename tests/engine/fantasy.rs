use engine::game::Stat;
use engine::pack::{Category, Id, UNLIMITED};
use engine::rules::Source;
use engine::{Command, Rules};

use crate::table::*;

#[test]
fn elves_dwarves_and_halflings_have_the_bonuses_that_the_rules_give() {
    use Category::{Primary, Secondary};
    let rules = Rules::read(FANTASY).unwrap();
    let bonuses = |name: &str| {
        let species = rules.species.iter().find(|it| it.name == name).unwrap();
        let gifts = species.abilities.iter().filter(|it| it.bonus > 0);
        gifts.map(|it| (&*rules[it.ability.id()].name, it.bonus, it.category)).collect::<Vec<_>>()
    };
    assert_eq!(bonuses("Elf"), [("Archery", 15, Primary), ("Stealth", 10, Secondary)]);
    assert_eq!(bonuses("Dwarf"), [("Mining", 20, Primary), ("Smithing", 15, Primary)]);
    assert_eq!(bonuses("Halfling"), [("Hiding", 15, Primary), ("Pickpocketing", 10, Secondary)]);
}

#[test]
fn the_four_items_have_the_levels_and_charges_that_the_rules_give() {
    let rules = Rules::read(FANTASY).unwrap();
    for (name, level, charges) in [
        ("Scroll of Fireball", 10, 1),
        ("Wand of Magic Missile", 5, 20),
        ("Potion of Healing", 7, 1),
        ("Flaming Longsword", 12, UNLIMITED),
    ] {
        let item = rules.items.iter().find(|it| it.name == name).unwrap();
        assert_eq!((item.abilities[0].level, item.full_charges()), (level, vec![charges]));
    }
}

#[test]
fn the_hamper_feeds_three_times_but_heals_once_and_the_key_does_nothing() {
    let mut table = Table::new(&serde_json::from_str(FANTASY).unwrap());
    let first_item =
        |user| Command::Use { user, source: Source::Item(0), targets: Vec::new(), face: None };
    table.set("Mason", Stat::Health, 1);
    for left in [2, 1] {
        table.set("Mason", Stat::Track(Id::new(0)), 0);
        table.play(first_item(table.id("Mason")));
        let mason = table.figure("Mason");
        assert_eq!((mason.tracks[0], mason.stat(Stat::Health)), (Some(3), Some(4)));
        assert_eq!(mason.items()[0].charges, [left, 0]);
    }
    table.play(first_item(table.id("Notary")));
    table.assert_told("Nothing happens.");
}

#[test]
fn the_fantasy_pack_has_decks_of_twelve_and_heroes_with_health() {
    let session = session(FANTASY, 1);
    let (rules, game) = (session.rules(), session.game());
    assert_eq!(rules.decks().map(|deck| game[deck].left()).collect::<Vec<_>>(), [12; 3]);
    assert_eq!(game.heroes().filter_map(|hero| game[hero].stat(Stat::Health)).count(), 4);
}
