//! Format 2: counters, passages, branches and difficulty.

use std::sync::Arc;

use engine::game::{Cause, Challenge, Site, Stat, Task, Tracking};
use engine::pack::{Id, Outcome};
use engine::rules::branches::{self, Next};
use engine::rules::{SetUp, cues, passages, scenes};
use engine::save::{self, MemoryStore, SavedGame};
use engine::{Command, Refusal, Rules, Session};
use serde_json::{Value, json};

use crate::table::*;

pub const ALARM: usize = 0;
pub const VOW: usize = 1;
pub const PRESS: Command = Command::Cue { cue: Id::new(0) };
const WIN: Command = Command::EndScene { outcome: Outcome::Won };
const LOSE: Command = Command::EndScene { outcome: Outcome::Lost };
const CONTINUE: Command = Command::Choose { option: None };

/// `pack` with two counters, and a button that has these effects.
pub fn with_button(mut pack: Value, effects: Value) -> Value {
    pack["format"] = json!(2);
    pack["counters"] = json!([
        { "id": "alarm", "name": "Alarm", "start": 1, "max": 9, "shown": true },
        { "id": "vow", "name": "Vow", "max": 1, "lasts": "episode" }
    ]);
    pack["cues"] =
        json!([{ "id": "lever", "name": "Lever", "when": "button", "effects": effects }]);
    pack
}

pub fn raise(by: i32) -> Value {
    json!({ "do": "count", "counter": "alarm", "by": by })
}

/// Each fault as "place: cause".
pub fn faults(pack: &Value) -> Vec<String> {
    let faults = Rules::check(pack).unwrap_err().into_iter();
    faults.map(|fault| format!("{}: {}", fault.place, words::Problem::from(&fault).cause)).collect()
}

fn story(effects: Value) -> Value {
    let mut pack = with_button(with_board(&["mutant rrrr"]), effects);
    pack["passages"] = json!([
        { "id": "door", "name": "The Door", "text": "{self} knocks.\n\nNobody comes.", "speaker": "tank",
          "effects": [raise(1)],
          "options": [
            { "id": "force", "name": "Force it", "effects": [raise(3)] },
            { "id": "swear", "name": "Swear", "effects": [{ "do": "count", "counter": "vow", "set": 1 }] },
            { "id": "key", "name": "Use the key", "only_if": { "counter": { "id": "vow", "from": 1 } } }] },
        { "id": "echo", "name": "Echo", "text": "An echo." }
    ]);
    pack
}

fn tell(passage: &str) -> Value {
    json!({ "do": "tell", "passage": passage })
}

fn choose(option: usize) -> Command {
    Command::Choose { option: Some(option) }
}

fn waiting(table: &Table) -> Option<&str> {
    passages::waiting(&table.rules, &table.game).map(|open| table.rules[open.passage].id.as_str())
}

fn with_scenes(mut pack: Value, next: Value) -> Value {
    pack["scenes"][0]["next"] = next;
    for id in ["second", "side"] {
        pack["scenes"].as_array_mut().unwrap().push(json!({ "id": id, "name": id }));
    }
    pack["episodes"] = json!([{ "id": "tale", "name": "Tale", "scenes": ["test", "second"] }]);
    pack
}

fn with_difficulties(mut pack: Value) -> Value {
    pack["scenes"][0]["rounds"] = json!(3);
    pack["difficulties"] = json!([
        { "id": "easy", "name": "Easy", "health": -9 },
        { "id": "usual", "name": "Usual", "default": true },
        { "id": "hard", "name": "Hard", "health": 2, "attack": 1, "rounds": -1, "counters": { "alarm": 4, "vow": 1 } }
    ]);
    pack
}

fn start(pack: &Value) -> Session {
    session(&pack.to_string(), 1)
}

#[test]
fn a_counter_changes_by_or_to_a_number_and_stays_within_its_limits() {
    let set = json!({ "do": "count", "counter": "alarm", "set": 7 });
    for (effect, value) in [(raise(2), 3), (raise(50), 9), (raise(-50), 0), (set, 7)] {
        let mut table = Table::new(&story(json!([effect])));
        assert_eq!(table.game.counters, [1, 0]);
        table.play(PRESS);
        assert_eq!(table.game.counters[ALARM], value);
    }
}

#[test]
fn a_shown_counter_says_why_it_moved_and_a_hidden_one_is_silent() {
    let mut table =
        Table::new(&story(json!([raise(2), { "do": "count", "counter": "vow", "by": 1 }])));
    table.play(PRESS);
    table.assert_told("Alarm goes from 1 to 3: Lever.");
    assert!(!table.told().contains("Vow"));
}

#[test]
fn reaches_fires_only_on_the_way_up_past_its_value_also_by_hand() {
    let mut pack = story(json!([raise(2)]));
    pack["scenes"][0]["cues"] = json!([{
        "id": "siren", "name": "Siren", "when": { "reaches": { "counter": "alarm", "value": 4 } },
        "effects": [{ "do": "change", "track": "energy", "by": -1, "to": "heroes" }]
    }]);
    let mut table = Table::new(&pack);
    let set = |to| Command::SetCounter { counter: Id::new(ALARM), to };
    let energies = [PRESS, PRESS, PRESS, set(3), set(4)].map(|command| {
        table.play(command);
        table.energy("Ace")
    });
    assert_eq!(energies, [5, 4, 4, 4, 3]);
    assert_eq!(table.refusal(set(10)), Refusal::OutOfRange { least: 0, most: 9 });
}

#[test]
fn a_counter_lasts_a_scene_or_the_episode_and_a_restart_restores_both() {
    let effects = json!([raise(2), { "do": "count", "counter": "vow", "by": 1 }]);
    let pack = with_scenes(story(effects), json!([]));
    let (mut session, mut table) = (start(&pack), Table::new(&pack));
    let forget = Command::SetCounter { counter: Id::new(VOW), to: 0 };
    for (command, values) in [
        (ROLL, [1, 0]),
        (PRESS, [3, 1]),
        (Command::Restart, [1, 0]),
        (PRESS, [3, 1]),
        (WIN, [3, 1]),
        (Command::NextScene, [1, 1]),
        (ROLL, [1, 1]),
        (forget, [1, 0]),
        (Command::Restart, [1, 1]),
    ] {
        session.play(&command).unwrap();
        table.play(command);
        assert_eq!([&session.game().counters, &table.game.counters], [&values; 2]);
    }
}

#[test]
fn a_passage_applies_its_effects_and_waits_for_exactly_one_open_option() {
    let mut table = Table::new(&story(json!([tell("door"), raise(-1)])));
    table.play(PRESS);
    let open = passages::waiting(&table.rules, &table.game).unwrap();
    assert_eq!((open.is_open, table.game.counters[ALARM]), (vec![true, true, false], 2));
    let text = &table.rules.passages[0].text;
    assert_eq!(
        words::story::paragraphs(&table.game, text, open.actor, None),
        ["Tank knocks.", "Nobody comes."]
    );

    assert_eq!(table.refusal(ROLL), Refusal::PlayersAsked);
    assert_eq!(table.refusal(choose(2)), Refusal::OptionClosed);
    assert_eq!(table.refusal(CONTINUE), Refusal::OptionWanted);
    table.play(choose(0));
    table.assert_told(
        "You choose: Force it. Alarm goes from 2 to 5: Tank, Force it. Alarm goes from 5 to 4",
    );
    assert_eq!(table.refusal(choose(1)), Refusal::NothingAsked);
}

#[test]
fn a_passage_with_no_open_option_waits_for_continue() {
    let mut pack = story(json!([tell("door"), tell("echo")]));
    pack["passages"][0]["options"].as_array_mut().unwrap().drain(..2);
    let mut table = Table::new(&pack);
    let told = [PRESS, CONTINUE, CONTINUE].map(|command| {
        table.play(command);
        waiting(&table).map(str::to_owned)
    });
    assert_eq!(told, [Some("door".into()), Some("echo".into()), None]);
}

#[test]
fn resolve_all_never_chooses_and_goes_on_after_the_choice() {
    let attack = json!({ "do": "attack", "attack": "throw" });
    let mut table = Table::new(&red_does(story(json!([])), json!([attack, tell("door"), attack])));
    table.roll(&[]);
    table.play(Command::ResolveAll);
    assert_eq!((waiting(&table), table.game.round), (Some("door"), 1));
    assert_eq!(table.refusal(Command::ResolveAll), Refusal::PlayersAsked);
    table.play(choose(1));
    assert_eq!((table.attacks().len(), table.game.round), (1, 2));
}

#[test]
fn a_passage_waits_across_a_reload_and_undo_takes_a_choice_back() {
    let (store, mut saved) = (
        MemoryStore::default(),
        SavedGame::new(1, "A".into(), start(&story(json!([tell("door")])))),
    );
    saved.session.play(&PRESS).unwrap();
    saved.write(&[&store], 0);
    let mut session = save::open(&[&store], saved.id()).unwrap().game.session;
    session.play(&choose(0)).unwrap();
    assert!(session.undo());
    assert_eq!(session.game(), saved.session.game());
    session.play(&choose(1)).unwrap();
    assert_eq!(session.game().counters, [2, 1]);
}

#[test]
fn what_a_passage_tells_or_ends_comes_after_its_own_option() {
    let mut pack = story(json!([tell("door")]));
    pack["passages"][0]["effects"] = json!([tell("echo"), { "do": "end_scene", "outcome": "won" }]);
    let mut table = Table::new(&pack);
    table.play(PRESS);
    assert_eq!((waiting(&table), table.game.ending), (Some("door"), None));
    table.play(choose(0));
    assert_eq!((waiting(&table), table.game.ending), (Some("echo"), None));
    table.play(CONTINUE);
    assert_eq!(table.game.ending.unwrap().outcome, Outcome::Won);
}

#[test]
fn a_passage_is_read_before_the_ending_that_brought_it() {
    let mut pack = story(json!([]));
    pack["scenes"][0]["win"] = json!(["defeat_all"]);
    pack["enemies"][0]["cues"] = json!([{ "id": "last", "name": "Last words", "when": "defeated", "effects": [
        { "do": "if", "when": { "heroes": { "from": 1 } }, "then": [raise(1), tell("door")] }] }]);
    let mut table = Table::new(&pack);
    table.hit("Mutant 1", 9);
    assert_eq!((waiting(&table), table.game.ending), (Some("door"), None));
    table.play(choose(1));
    assert_eq!((table.game.counters[VOW], table.game.ending.unwrap().outcome), (1, Outcome::Won));
}

#[test]
fn a_passage_in_an_encounter_waits_for_the_five_checks() {
    let mut pack = story(json!([]));
    pack["abilities"] = json!([{ "id": "wits", "name": "Wits" }]);
    pack["encounters"] = json!([{ "id": "riddle", "name": "Riddle", "difficulty": 1, "abilities": { "wits": 1 },
        "failure": { "once": [tell("door"), { "do": "end_scene", "outcome": "lost" }] } }]);
    let mut table = Table::new(&pack);
    let task = Task::Listed(Challenge { encounter: Id::new(0), site: Site::Anywhere });
    table.play(Command::Attempt {
        task,
        party: vec![table.id("Ace")],
        rolls: vec![Some(99); 5],
        looter: None,
    });
    assert_eq!((waiting(&table), table.game.ending), (Some("door"), None));
    table.play(choose(0));
    assert_eq!(table.game.ending.unwrap().outcome, Outcome::Lost);
}

#[test]
fn what_a_correction_sets_off_waits_for_the_choice() {
    let mut pack = story(json!([tell("door")]));
    pack["enemies"][0]["cues"] =
        json!([{ "id": "last", "name": "Last", "when": "defeated", "effects": [tell("echo")] }]);
    let mut table = Table::new(&pack);
    table.play(PRESS);
    table.set("Mutant 1", Stat::Health, 0);
    assert_eq!(waiting(&table), Some("door"));
    table.play(choose(0));
    assert_eq!(waiting(&table), Some("echo"));
}

#[test]
fn a_passage_that_tells_itself_for_ever_is_a_fault_but_one_with_a_way_out_is_not() {
    let mut pack = story(json!([]));
    pack["passages"][0]["options"][0]["effects"] = json!([tell("door")]);
    assert!(Rules::check(&pack).is_ok());
    pack["passages"][0]["effects"] = json!([tell("echo")]);
    pack["passages"][1]["effects"] = json!([tell("echo")]);
    let fault =
        "passages[1]: this passage leads back to itself for ever, whatever the players choose";
    assert_eq!(faults(&pack), [fault]);
}

#[test]
fn a_circle_through_an_if_is_stopped_in_play() {
    let mut pack = story(json!([tell("echo")]));
    pack["passages"][1]["effects"] =
        json!([{ "do": "if", "when": { "heroes": {} }, "then": [tell("echo")] }]);
    let mut session = start(&pack);
    session.play(&PRESS).unwrap();
    let refusal = (0..200).find_map(|_| session.play(&CONTINUE).err());
    assert!(matches!(refusal, Some(Refusal::Loop { .. })));
}

#[test]
fn a_passage_has_six_options_at_most_and_a_known_speaker() {
    let mut pack = story(json!([]));
    pack["passages"][0]["speaker"] = json!("docter");
    pack["passages"][1]["options"] =
        (0..7).map(|id| json!({ "id": id.to_string(), "name": "A" })).collect();
    let faults = faults(&pack);
    assert_eq!(
        faults[0],
        r#"passages[0].speaker: there is no hero, NPC or enemy "docter"; the nearest is "doctor""#
    );
    assert!(faults[1].starts_with("passages[1].options: "), "{faults:?}");
}

#[test]
fn an_unknown_counter_is_named_wherever_it_stands() {
    let of = json!({ "of": { "counter": "alram" } });
    let mut pack = story(json!([{ "do": "count", "counter": "alram", "by": of }]));
    pack["cues"][0]["when"] = json!({ "reaches": { "counter": "alram", "value": 1 } });
    pack["cues"][0]["only_if"] = json!({ "counter": { "id": "alram" } });
    let places = [
        "when.reaches.counter",
        "only_if.counter.id",
        "effects[0].counter",
        "effects[0].by.of.counter",
    ];
    let fault =
        |place| format!(r#"cues[0].{place}: there is no counter "alram"; the nearest is "alarm""#);
    assert_eq!(faults(&pack), places.map(fault));
}

#[test]
fn a_heros_cues_hold_while_that_hero_is_in_the_party_with_the_hero_as_self() {
    let mut pack = story(json!([]));
    let drain = json!([{ "do": "change", "track": "energy", "by": -2, "to": "self" }]);
    pack["heroes"][1]["cues"] =
        json!([{ "id": "brood", "name": "Brood", "when": "button", "effects": drain }]);
    let mut table = Table::new(&pack);
    table.play(Command::Cue { cue: Id::new(1) });
    assert_eq!([table.energy("Ace"), table.energy("Tank")], [5, 3]);
    table.play(Command::Remove { figure: table.id("Tank") });
    assert_eq!(cues::buttons(&table.rules, &table.game), [Id::new(0)]);
}

#[test]
fn a_heros_cues_tell_of_what_happens_to_that_hero() {
    let mut pack = story(json!([]));
    let cue =
        |when: &str, by| json!({ "id": when, "name": when, "when": when, "effects": [raise(by)] });
    pack["heroes"][0]["health"] = json!(1);
    pack["heroes"][0]["cues"] = json!([cue("hit", 1), cue("defeated", 2), cue("ally_defeated", 9)]);
    pack["heroes"][1]["cues"] = json!([cue("ally_defeated", 4)]);
    let mut table = Table::new(&pack);
    table.roll(&[]);
    table.target(&["Ace"], &[2]);
    assert_eq!(table.game.counters[ALARM], 2);
    table.hit("Mutant 1", 9);
    table.set("Ace", Stat::Health, 0);
    assert_eq!(table.game.counters[ALARM], 8);
}

#[test]
fn join_brings_in_an_npc_once() {
    let join = json!([{ "do": "join", "npc": "doctor", "section": 5 }]);
    let mut table = Table::mapped(&with_button(with_map(&[]), join));
    table.play(PRESS);
    table.play(PRESS);
    assert_eq!((table.game.party.len(), table.section("Doctor")), (3, 5));
}

#[test]
fn the_first_branch_that_fits_is_next_and_else_the_episodes_order() {
    let vowed = json!({ "counter": { "id": "vow", "from": 1 } });
    let branches = json!([
        { "scene": null, "outcome": "lost", "only_if": vowed },
        { "scene": "side", "outcome": "lost" },
        { "scene": "side", "only_if": vowed }
    ]);
    let vow = json!([{ "do": "count", "counter": "vow", "set": 1 }]);
    let [second, side] = [1, 2].map(|scene| Next::Scene(Id::new(scene)));
    for (branches, commands, next) in [
        (branches.clone(), vec![WIN], second),
        (branches.clone(), vec![PRESS, WIN], side),
        (branches.clone(), vec![LOSE], side),
        (branches, vec![PRESS, LOSE], Next::End),
        (json!([]), vec![LOSE], Next::TryAgain),
    ] {
        let mut table = Table::new(&with_scenes(story(vow.clone()), branches));
        commands.into_iter().for_each(|command| table.play(command));
        assert_eq!(branches::next(&table.rules, &table.game), Some(next));
        let went = table
            .try_play(Command::NextScene, &[])
            .map(|()| Next::Scene(table.game.scene.unwrap()));
        assert_eq!(
            went,
            if let Next::Scene(_) = next { Ok(next) } else { Err(Refusal::NoNextScene) }
        );
    }
}

#[test]
fn a_branch_about_a_place_is_asked_with_the_map_off() {
    let pack =
        with_scenes(with_map(&[]), json!([{ "scene": "side", "only_if": { "section": 4 } }]));
    for (is_yes, scene) in [(true, 2), (false, 1)] {
        let mut table = Table::new(&pack);
        [WIN, Command::NextScene, Command::Reply { is_yes }]
            .into_iter()
            .for_each(|command| table.play(command));
        assert_eq!(table.game.scene, Some(Id::new(scene)));
    }
}

#[test]
fn a_scene_is_won_by_a_proviso_or_by_several_ways_at_once_and_lost_by_any_proviso() {
    let alarm = |from: i32| json!({ "counter": { "id": "alarm", "from": from } });
    let mut pack = story(json!([raise(2)]));
    pack["scenes"][0]["win"] = json!([{ "all": ["defeat_all", { "when": alarm(3) }] }]);
    pack["scenes"][0]["lose"] = json!([alarm(9), alarm(5)]);
    let mut table = Table::new(&pack);
    table.hit("Mutant 1", 9);
    assert_eq!(table.game.ending, None);
    table.play(PRESS);
    assert_eq!(table.game.ending.unwrap().cause, Cause::Goal(0));

    let mut table = Table::new(&pack);
    table.play(PRESS);
    assert_eq!(table.game.ending, None);
    table.play(PRESS);
    let ending = table.game.ending.unwrap();
    assert_eq!((ending.outcome, ending.cause), (Outcome::Lost, Cause::Lose(1)));
    assert_eq!(
        words::scenes::ending_cause(&table.rules, &table.game, ending),
        "Alarm is 5 or more."
    );
}

#[test]
fn a_difficulty_changes_health_attacks_rounds_and_counters() {
    let rules = Arc::new(Rules::check(&with_difficulties(story(json!([])))).unwrap());
    let numbers = |difficulty: Option<usize>| {
        let usual = SetUp::usual(&rules, Some(Id::new(0)));
        let set_up =
            SetUp { difficulty: difficulty.map(Id::new), tracking: Tracking::Heroes, ..usual };
        let mut session = Session::set_up(Arc::clone(&rules), &set_up, 1).unwrap();
        session.play(&ROLL).unwrap();
        let game = session.game();
        let (health, strike) =
            (game[game.board[0]].health.unwrap(), game.waiting.as_ref().unwrap().strike);
        [
            health.max,
            strike.modifier,
            scenes::last_round(&rules, game).unwrap(),
            game.counters[ALARM],
        ]
    };
    assert_eq!([None, Some(0), Some(2)].map(numbers), [[3, 0, 3, 1], [1, 0, 3, 1], [5, 1, 2, 4]]);
}

#[test]
fn the_first_difficulty_is_the_default_unless_one_says_so_and_only_one_may() {
    let mut pack = with_difficulties(story(json!([])));
    pack["difficulties"][2]["default"] = json!(true);
    assert_eq!(faults(&pack), ["difficulties[2].default: only one difficulty can be the default"]);
    pack["difficulties"].as_array_mut().unwrap().truncate(1);
    assert_eq!(Table::new(&pack).game.difficulty, Some(Id::new(0)));
}

#[test]
fn the_difficulty_changes_only_between_scenes_and_outlives_a_restart() {
    let mut session = start(&with_difficulties(story(json!([]))));
    let set = |difficulty| Command::SetDifficulty { difficulty: Id::new(difficulty) };
    let table = |session: &Session| {
        let game = session.game();
        (
            game[game.board[0]].health.unwrap().max,
            game.counters.clone(),
            game[game.party[0]].name.clone(),
        )
    };
    session.play(&Command::Rename { figure: Id::new(0), name: "Jo".into() }).unwrap();
    session.play(&set(2)).unwrap();
    assert_eq!(table(&session), (5, vec![4, 1], "Jo".into()));
    session.play(&ROLL).unwrap();
    assert_eq!(session.play(&set(0)), Err(Refusal::SceneUnderWay));
    [LOSE, set(0), Command::Restart].iter().for_each(|command| session.play(command).unwrap());
    assert_eq!(table(&session), (1, vec![1, 0], "Jo".into()));
}
