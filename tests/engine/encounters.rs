use engine::chance::Stream;
use engine::game::{Site, Stat, Task};
use engine::pack::{Id, Outcome};
use engine::rules::encounters::Capability;
use engine::{Command, Refusal};
use serde_json::{Value, json};

use crate::kit::*;
use crate::table::*;

const BOTH: &[&str] = &["Ace", "Tank"];
const PASSES: &[i32] = &[0; 5];
const FAILURES: &[i32] = &[99; 5];

fn energy(by: i32) -> Value {
    json!([{ "do": "change", "track": "energy", "by": by }])
}

fn try_lock(table: &mut Table, party: &[&str], rolls: &[i32]) {
    table.play(table.attempt(LOCK, party, rolls));
}

fn outcome(table: &Table) -> Option<Outcome> {
    table.game.ending.map(|ending| ending.outcome)
}

fn sites(table: &Table) -> Vec<Site> {
    table.game.pending.iter().map(|it| it.challenge.site).collect()
}

fn master_the_first(table: &mut Table) {
    table.play(table.attempt(Task::Listed(table.game.pending[0].challenge), BOTH, PASSES));
}

fn sealing(rounds: Option<i32>) -> Value {
    let block = json!([{ "do": "block", "link": [2, 3], "rounds": rounds, "encounter": "lock" }]);
    red_does(equipped(with_map(&[("mutant r...", 3)])), block)
}

#[test]
fn five_checks_are_always_made_and_only_a_roll_below_the_capability_passes() {
    let mut table = kit_with([]);
    try_lock(&mut table, &["Ace"], &[59, 0, 1, 60, 99]);
    table.assert_told("Ace attempts Lock (medium). Ace rolls 59 against 60: passed. Ace’s Tiredness rises from 0 to 20.");
    table.assert_told("Ace rolls 60 against 60: failed.");
    table.assert_told("Lock is mastered, with 3 checks passed of 3 needed.");
    assert_eq!((table.checks().len(), table.stat("Ace", Stat::Tiredness)), (5, 100));
}

#[test]
fn the_app_rolls_the_percentile_dice_that_are_not_entered() {
    let mut table = kit_with([]);
    let rolls = vec![Some(7), None, Some(8)];
    let command = Command::Attempt { task: LOCK, party: table.ids(&["Ace"]), rolls, looter: None };
    table.try_play(command, &[71, 72, 73]).unwrap();
    assert_eq!(table.dice.asked, vec![(Stream::Check, vec![1; 100]); 3]);
    let told = table.told();
    let rolled = told.split("rolls ").skip(1).map(|it| it.split(' ').next().unwrap());
    assert_eq!(rolled.collect::<Vec<_>>(), ["7", "71", "8", "72", "73"]);
}

#[test]
fn each_check_goes_to_the_most_capable_at_that_moment_and_ties_are_drawn_evenly() {
    let mut table = kit_with([("rules/fatigue_step", json!(4))]);
    table.try_play(table.attempt(LOCK, BOTH, PASSES), &[1, 0]).unwrap();
    assert_eq!(table.checks(), [("Ace", 60), ("Ace", 55), ("Tank", 50), ("Ace", 50), ("Ace", 45)]);
    assert_eq!(table.dice.asked, vec![(Stream::Target, vec![1, 1]); 2]);
}

#[test]
fn capability_is_the_weighted_mean_less_full_steps_of_tiredness_plus_conditions() {
    let mut table = kit_with([
        ("encounters/0/abilities", json!({ "archery": 1, "stealth": 2 })),
        ("heroes/0/species", json!("elf")),
        ("rules/fatigue_step", json!(4)),
        ("conditions/0/capability", json!(7)),
        ("conditions/1/capability", json!(100)),
    ]);
    let capability = |it: &Table| Capability::of(&it.rules, it.figure("Ace"), LOCK).value();
    assert_eq!(capability(&table), 51);
    table.set("Ace", Stat::Tiredness, 11);
    table.give("Ace", "weak");
    assert_eq!(capability(&table), 56);
    assert_eq!(
        words::encounters::capability(&table.rules, table.figure("Ace"), LOCK)
            .replace('\u{a0}', " "),
        "Average of Archery 15 (Elf +15), Stealth 70 (Elf +10) ×2 · tiredness −2 · conditions +7"
    );
    table.give("Ace", "slow");
    assert_eq!(capability(&table), 100);
    table.set("Ace", Stat::Tiredness, 999);
    assert_eq!(capability(&table), 0);
}

#[test]
fn each_check_tires_its_hero_by_the_setting_and_brings_its_own_effects() {
    let mut table = kit_with([
        ("rules/tiredness_per_check", json!(3)),
        ("encounters/0/passed", energy(-1)),
        ("encounters/0/failed", json!([{ "do": "change", "track": "health", "by": -2 }])),
    ]);
    try_lock(&mut table, BOTH, &[0, 99, 0, 99, 99]);
    let sheet = |name| (table.stat(name, Stat::Tiredness), table.energy(name), table.health(name));
    assert_eq!([sheet("Ace"), sheet("Tank")], [(15, 3, 4), (0, 5, 10)]);
}

#[test]
fn mastering_gives_each_member_the_square_of_the_difficulty_and_one_pass_short_gives_none() {
    for (difficulty, experience) in [(1, 1), (2, 4), (3, 9), (4, 16), (5, 25)] {
        for (passes, wanted) in [(difficulty, experience), (difficulty - 1, 0)] {
            let mut table = kit_with([]);
            let task = Task::Quick { ability: table.ability("stealth"), difficulty };
            let rolls: Vec<_> = (0..5).map(|check| if check < passes { 0 } else { 99 }).collect();
            table.play(table.attempt(task, BOTH, &rolls));
            assert_eq!(["Ace", "Tank"].map(|it| table.stat(it, Stat::Experience)), [wanted; 2]);
        }
    }
}

#[test]
fn an_aftermath_falls_on_each_member_and_once_on_the_chosen_one() {
    let give = |item| json!([{ "do": "give_item", "item": item }]);
    for (rolls, left, loot) in [(PASSES, 4, "wand [20]"), (FAILURES, 2, "rock []")] {
        let mut table = kit_with([
            ("encounters/0/success", json!({ "each": energy(-1), "once": give("wand") })),
            ("encounters/0/failure", json!({ "each": energy(-3), "once": give("rock") })),
        ]);
        let (rolls, looter) = (rolls.iter().copied().map(Some).collect(), Some(table.id("Tank")));
        table.play(Command::Attempt { task: LOCK, party: table.ids(BOTH), rolls, looter });
        assert_eq!([table.energy("Ace"), table.energy("Tank")], [left; 2]);
        assert_eq!([table.carried("Ace"), table.carried("Tank")], [vec![], vec![loot]]);
    }
}

#[test]
fn an_encounter_closes_unless_it_was_failed_and_allows_a_retry() {
    for (retry, rolls, closes) in
        [(true, PASSES, true), (false, FAILURES, true), (true, FAILURES, false)]
    {
        let mut table = kit_with([("encounters/0/retry", json!(retry))]);
        try_lock(&mut table, BOTH, rolls);
        let again = table.try_play(table.attempt(LOCK, BOTH, PASSES), &[]);
        assert_eq!(again.err(), closes.then_some(Refusal::EncounterClosed));
        table.play(Command::StartEncounter { encounter: Id::new(0) });
        try_lock(&mut table, BOTH, PASSES);
    }
}

#[test]
fn a_bad_attempt_is_refused_in_words_and_changes_nothing() {
    let mut table = kit_with([]);
    for difficulty in [0, 6] {
        let task = Task::Quick { ability: table.ability("stealth"), difficulty };
        table.assert_refused(
            table.attempt(task, BOTH, &[]),
            "A difficulty is a whole number from 1 to 5.",
        );
    }
    table.assert_refused(
        table.attempt(LOCK, &[], &[]),
        "An encounter needs a party. Choose at least one hero.",
    );
    for roll in [-1, 100] {
        table.assert_refused(
            table.attempt(LOCK, BOTH, &[0, roll]),
            "That must be a whole number from 0 to 99.",
        );
    }
    for party in [["Ace", "Ace"], ["Ace", "Mutant 1"]] {
        table.assert_refused(table.attempt(LOCK, &party, &[]), "That is not in this game.");
    }
    table.set("Tank", Stat::Health, 0);
    table.assert_refused(table.attempt(LOCK, BOTH, &[]), "Tank is down, and cannot act.");
}

#[test]
fn a_packs_difficulty_outside_1_to_5_is_refused_with_its_place() {
    for difficulty in [0, 6] {
        assert_eq!(
            fault("encounters/0/difficulty", json!(difficulty)),
            format!("encounters[0].difficulty: {difficulty} is outside 1 to 5")
        );
    }
}

#[test]
fn resting_clears_the_tiredness_of_those_who_rest() {
    let mut table = kit_with([]);
    BOTH.iter().for_each(|name| table.set(name, Stat::Tiredness, 40));
    let rest = Command::Rest { heroes: table.ids(&["Ace"]) };
    table.play(rest.clone());
    assert_eq!(["Ace", "Tank"].map(|it| table.stat(it, Stat::Tiredness)), [0, 40]);
    table.assert_refused(rest, "There is no tiredness to rest off.");
}

#[test]
fn mastering_can_win_the_scene_and_the_next_clears_tiredness_but_keeps_the_gains() {
    let mut table = kit_with([
        (
            "scenes",
            json!([{ "id": "a", "name": "A", "win": [{ "master": "lock" }] }, { "id": "b", "name": "B" }]),
        ),
        ("episodes", json!([{ "id": "e", "name": "E", "scenes": ["a", "b"] }])),
        ("encounters/0/success/once", json!([{ "do": "give_item", "item": "rock" }])),
    ]);
    try_lock(&mut table, BOTH, PASSES);
    assert_eq!(outcome(&table), Some(Outcome::Won));
    table.play(Command::NextScene);
    assert_eq!([Stat::Tiredness, Stat::Experience].map(|it| table.stat("Ace", it)), [0, 9]);
    assert_eq!(table.carried("Ace"), ["rock []"]);
}

#[test]
fn an_effect_ends_the_scene_only_when_the_whole_encounter_is_over() {
    let end = |outcome| json!({ "do": "end_scene", "outcome": outcome });
    let mut table = kit_with([
        ("encounters/0/failed", json!([end("lost")])),
        ("encounters/0/passed", energy(-1)),
        (
            "encounters/0/success",
            json!({ "each": [end("won")], "once": [{ "do": "give_item", "item": "rock" }] }),
        ),
    ]);
    try_lock(&mut table, BOTH, &[99, 0, 0, 0, 0]);
    assert_eq!((table.energy("Ace"), table.carried("Ace").len()), (1, 1));
    assert!(table.told().ends_with("Ace gains Rock. The scene is lost."), "{}", table.told());
}

#[test]
fn a_member_who_goes_down_leaves_the_checks_to_the_others_and_the_last_makes_them_all() {
    let mut table = kit_with([(
        "encounters/0/failed",
        json!([{ "do": "change", "track": "health", "by": -10 }]),
    )]);
    try_lock(&mut table, BOTH, FAILURES);
    assert_eq!(table.checks()[..2], [("Ace", 60), ("Tank", 50)]);
    assert_eq!((table.checks().len(), outcome(&table)), (5, Some(Outcome::Lost)));
}

#[test]
fn the_loot_of_a_member_who_left_play_goes_to_another() {
    let mut table = kit_with([
        ("encounters/0/failed", json!([{ "do": "remove" }])),
        ("encounters/0/success/once", json!([{ "do": "give_item", "item": "rock" }])),
    ]);
    try_lock(&mut table, BOTH, &[99, 0, 0, 0, 0]);
    assert_eq!(table.carried("Tank"), ["rock []"]);
}

#[test]
fn an_attack_in_mid_encounter_does_not_wait() {
    let cue = json!([{ "id": "alarm", "name": "Alarm", "when": "raised", "effects": [{ "do": "attack", "attack": "throw" }] }]);
    let mut table = kit_with([
        ("enemies/0/cues", cue),
        ("encounters/0/failed", json!([{ "do": "raise_cue", "cue": "alarm" }])),
    ]);
    try_lock(&mut table, BOTH, &[99, 0, 0, 0, 0]);
    assert_eq!((table.attacks().len(), table.checks().len(), table.waiting_enemy()), (2, 5, None));
}

#[test]
fn on_the_map_a_block_starts_its_encounter_at_the_link_and_mastering_it_opens_the_link() {
    let mut table = Table::mapped(&sealing(None));
    table.roll(&[0]);
    table.assert_told("Encounter: Lock at link 2–3.");
    assert_eq!((sites(&table), table.game.blocks.len()), (vec![Site::Link([2, 3])], 1));
    master_the_first(&mut table);
    assert_eq!((sites(&table), table.game.blocks.len()), (vec![], 0));
}

#[test]
fn with_the_map_off_the_players_place_the_block_and_the_app_runs_its_encounter() {
    let mut table = Table::new(&sealing(None));
    table.roll(&[0]);
    table.assert_told("Block link 2–3 (Lock opens it). Encounter: Lock at link 2–3.");
    assert_eq!((sites(&table), table.game.blocks.len()), (vec![Site::Link([2, 3])], 0));
    master_the_first(&mut table);
    assert_eq!(sites(&table), []);
}

#[test]
fn the_encounter_of_a_block_runs_out_with_it_whether_the_map_is_on_or_off() {
    for mut table in [Table::mapped(&sealing(Some(2))), Table::new(&sealing(Some(2)))] {
        for (slot, waiting) in [(0, 1), (1, 1), (1, 0)] {
            table.roll(&[slot]);
            assert_eq!(sites(&table).len(), waiting);
        }
    }
}

#[test]
fn a_scene_a_starting_block_and_an_effect_start_encounters_and_the_table_dismisses_them() {
    let start = json!([{ "do": "start_encounter", "encounter": "lock", "section": 5 }]);
    let mut table = Table::mapped(&edited(
        red_does(sealing(None), start),
        [
            ("scenes/0/map/blocks", json!([{ "link": [6, 5], "encounter": "lock" }])),
            ("scenes/0/encounters", json!([{ "encounter": "lock", "section": 2 }])),
        ],
    ));
    table.roll(&[0]);
    assert_eq!(sites(&table), [Site::Link([5, 6]), Site::Section(2), Site::Section(5)]);
    table.play(Command::Dismiss { challenge: table.game.pending[1].challenge });
    assert_eq!(table.told(), "Lock in section 2 is over.");
    table.play(Command::Open { link: [5, 6] });
    assert_eq!(sites(&table), [Site::Section(5)]);
}

#[test]
fn the_account_tells_each_check_with_what_it_brought() {
    let pack = edited(kit(), [("encounters/0/failed", energy(-1))]);
    let mut session = session(&pack.to_string(), 1);
    session.play(&Table::new(&pack).attempt(LOCK, &["Ace"], &[1, 77, 2, 3, 4])).unwrap();
    let account = words::attempt_report(&session).unwrap();
    assert_eq!((account.passes, account.mastered, account.checks[1].roll), (4, true, 77));
    let plain = |notes: &[String]| notes.join(" ").replace('\u{a0}', " ");
    assert_eq!(plain(&account.checks[1].notes), "Then gains 20 Tiredness and loses 1 Energy.");
    assert_eq!(plain(&account.aftermath), "Ace: +9 Experience.");
}
