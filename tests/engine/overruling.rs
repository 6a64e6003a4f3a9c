use engine::game::{Health, Need, Stat, Tracking};
use engine::pack::Id;
use engine::{Command, Refusal};
use serde_json::json;

use crate::table::*;

const ADD_MUTANT: Command = Command::AddEnemy { card: Id::new(0) };

#[test]
fn copies_are_numbered_and_a_free_letter_is_used_again() {
    let mut table = Table::of(&["mutant r...", "mutant b..."]);
    table.play(Command::Remove { figure: table.id("Mutant 1") });
    table.play(ADD_MUTANT);
    assert_eq!(table.figure("Mutant 3").letter(), Some('A'));
    assert_eq!([table.cubes("Mutant 2"), table.cubes("Mutant 3")], ["b...", "...."]);
}

#[test]
fn the_board_holds_its_size_and_a_defeat_frees_a_place() {
    let mut pack = with_board(&["mutant ....", "robot ...."]);
    pack["rules"]["board_size"] = json!(2);
    let mut table = Table::new(&pack);
    assert_eq!(table.refusal(ADD_MUTANT), Refusal::BoardFull { size: 2 });
    table.set("Robot 1", Stat::Health, 0);
    table.play(ADD_MUTANT);
    assert_eq!(table.game.board, [table.id("Mutant 1"), table.id("Mutant 2")]);
}

#[test]
fn reordering_in_mid_phase_gives_nobody_a_second_action() {
    let mut table = Table::of(&["robot ....", "mutant r...", "sentry ....", "sentry ...."]);
    table.roll(&[0]);
    table.play(Command::Reorder { enemy: table.id("Robot 1"), place: 3 });
    table.play(Command::Reorder { enemy: table.id("Sentry 2"), place: 0 });
    table.play(Command::ResolveAll);
    assert_eq!(table.actions(), ["Sentry 2 Advance", "Sentry 1 Advance"]);
}

#[test]
fn a_slot_set_in_mid_phase_changes_an_enemy_that_has_yet_to_act() {
    let mut table = Table::of(&["mutant r...", "robot ...."]);
    table.roll(&[0]);
    table.play(Command::SetSlot { enemy: table.id("Robot 1"), slot: 0, cube: Some(Id::new(1)) });
    table.play(Command::ResolveAll);
    assert_eq!(table.actions(), ["Robot 1 Roar"]);
}

#[test]
fn a_skipped_enemy_passes_up_one_action() {
    let mut table = Table::of(&["mutant ....", "robot ...."]);
    table.play(Command::Skip { enemy: table.id("Mutant 1"), skips: true });
    table.roll(&[0]);
    assert_eq!(table.actions(), ["Robot 1 Advance"]);
    table.roll(&[0]);
    assert_eq!(table.actions().len(), 2);
}

#[test]
fn skipping_or_removing_the_waiting_enemy_drops_the_rest_of_its_action() {
    let effects = json!([{ "do": "attack", "attack": "throw" }, { "do": "add_cube", "cube": "red", "to": "others" }]);
    let overrulings: [fn(_) -> Command; 3] = [
        |enemy| Command::Skip { enemy, skips: true },
        |figure| Command::Remove { figure },
        |figure| Command::SetStat { figure, stat: Stat::Health, to: 0 },
    ];
    for overrule in overrulings {
        let mut table =
            Table::new(&red_does(with_board(&["mutant r...", "robot ...."]), effects.clone()));
        table.roll(&[0]);
        table.play(overrule(table.id("Mutant 1")));
        assert_eq!(table.actions(), ["Robot 1 Advance"]);
        assert_eq!((table.game[MOVER].left(), table.game.round), (4, 2));
    }
}

#[test]
fn another_target_is_suggested_when_the_suggested_one_leaves() {
    let mut table = Table::of(&["mutant r..."]);
    table.roll(&[0, 0]);
    table.play(Command::Remove { figure: table.id("Ace") });
    assert_eq!(table.game.waiting.as_ref().unwrap().need.targets(), [table.id("Tank")]);
}

#[test]
fn what_the_app_tracks_can_change_while_an_attack_waits() {
    let mut table = Table::of(&["mutant r..."]);
    table.roll(&[0]);
    table.play(Command::Track { tracking: Tracking::Enemies });
    assert_eq!(table.game.waiting.as_ref().unwrap().need, Need::Verdict);
}

#[test]
fn a_changed_defence_is_the_one_that_is_compared() {
    let mut table = Table::of(&["mutant r..."]);
    table.roll(&[0]);
    table.set("Ace", Stat::Defence(Id::new(0)), 2);
    table.target(&["Ace"], &[0]);
    assert_eq!(table.attacks(), [("Ace", 2, true)]);
}

#[test]
fn health_stays_between_zero_and_full() {
    let mut table = Table::of(&["mutant ...."]);
    let figure = table.id("Mutant 1");
    for to in [-1, 4] {
        let refusal = table.refusal(Command::SetStat { figure, stat: Stat::Health, to });
        assert_eq!(refusal, Refusal::OutOfRange { least: 0, most: 3 });
    }
    table.set("Mutant 1", Stat::MaxHealth, 2);
    assert_eq!(table.game[figure].health, Some(Health { now: 2, max: 2 }));
}

#[test]
fn players_can_enter_their_own_heroes_up_to_six() {
    let mut table = Table::of(&[]);
    let own = |name: &str| Command::AddOwnHero {
        outfit: Default::default(),
        species: None,
        name: name.to_owned(),
        defences: vec![1, 2],
    };
    assert_eq!(table.refusal(own("  ")), Refusal::BadName);
    assert_eq!(table.refusal(Command::AddHero { card: Id::new(0) }), Refusal::AlreadyInParty);
    for name in [" Third ", "Fourth", "Fifth", "Sixth"] {
        table.play(own(name));
    }
    assert_eq!((&table.figure("Third").defences, table.energy("Third")), (&vec![1, 2], 5));
    assert_eq!(table.refusal(own("Seventh")), Refusal::PartyFull);
}

#[test]
fn two_figures_cannot_be_given_one_name() {
    let mut table = Table::of(&["mutant r..."]);
    let own = Command::AddOwnHero {
        outfit: Default::default(),
        name: " Ace".to_owned(),
        defences: vec![1, 1],
        species: None,
    };
    assert_eq!(table.refusal(own), Refusal::NameTaken);
    let rename = Command::Rename { figure: table.id("Tank"), name: "Mutant 1".to_owned() };
    assert_eq!(table.refusal(rename), Refusal::NameTaken);
}
