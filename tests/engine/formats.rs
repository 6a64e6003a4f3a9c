//! What a release stored must open whole for ever. Never change a released file in `tests/formats`.

use std::collections::BTreeMap;
use std::sync::Arc;

use design::link::{self, LinkPayload};
use design::playtest::shelf;
use engine::game::Event;
use engine::rules::passages;
use engine::save::{self, MemoryStore, OwnPack, Store};
use engine::{Command, Rules, Session};
use serde_json::{Value, json};

use crate::monkey::look_at;

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/formats/1/{name}")).unwrap()
}

/// A device on which release 1.0 has saved a long game.
pub fn released_store() -> MemoryStore {
    store_of(&fixture("save.json"))
}

/// Only localStorage's keys have the prefix.
fn store_of(file: &str) -> MemoryStore {
    let store = MemoryStore::default();
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(file).unwrap() {
        store.set(key.trim_start_matches("understudy:"), &text);
    }
    store
}

/// What each fixture held when it was written.
fn expected(name: &str) -> Value {
    serde_json::from_str::<Value>(&fixture("expected.json")).unwrap()[name].take()
}

/// The position and the history, by the pack's own words, which no later wording can change.
fn facts(session: &Session) -> Value {
    let (rules, game) = (session.rules(), session.game());
    let figures = game.everyone().map(|id| &game[id]).map(|it| {
        let cubes: Vec<_> = it.slots.iter().map(|cube| cube.map(|cube| &rules[cube].id)).collect();
        let items: Vec<_> = it.items().iter().map(|it| (&rules[it.item].id, &it.charges)).collect();
        let held: Vec<_> =
            it.conditions.iter().map(|it| (&rules[it.condition].id, it.lasts.rounds)).collect();
        json!([it.name, it.health.map(|it| it.now), it.section, it.tracks, cubes, items, held])
            .to_string()
    });
    let mut history = BTreeMap::<String, u32>::new();
    let kind = |of: &dyn std::fmt::Debug| format!("{of:?}").split(' ').next().unwrap().to_owned();
    for event in session.events_backward() {
        // Cues and lists of effects are saved by the numbers that checking gives them.
        let about = match event {
            Event::CueFired { cue, .. } => rules[*cue].id.clone(),
            Event::PlayersTold { effect } => kind(&rules.effects(effect.script)[effect.next]),
            _ => String::new(),
        };
        *history.entry(format!("{} {about}", kind(event)).trim().to_owned()).or_default() += 1;
    }
    json!({
        "pack": rules.id,
        "round": game.round,
        "done": session.done(),
        "redo": session.to_redo().map(|step| words::step_name(rules, step)),
        "waits": game.waiting.as_ref().map(|it| &game[it.strike.enemy].name),
        "cards_left": game.decks.iter().map(|deck| deck.left()).collect::<Vec<_>>(),
        "figures": figures.collect::<Vec<_>>(),
        "history": history,
    })
}

fn goes_back_and_plays_on(mut session: Session) {
    let (game, done) = (session.game().clone(), session.done());
    look_at(&session);
    while session.undo() {}
    assert_eq!((session.done(), session.damage()), (1, None));
    (1..done).for_each(|_| assert!(session.redo()));
    assert_eq!(*session.game(), game);
    session.play(&Command::Restart).unwrap();
}

#[test]
fn a_pack_of_format_1_loads_and_so_do_the_frozen_bundled_ones() {
    let rules = Rules::read(&fixture("pack.json")).unwrap();
    assert_eq!([rules.enemies.len(), rules.scenes.len(), rules.abilities.len()], [10, 3, 10]);
    for hash in link::bases() {
        let base = std::fs::read_to_string(format!("public/bases/{hash}.txt")).unwrap();
        assert_eq!(
            base.lines().map(|pack| Rules::read(pack).is_ok()).collect::<Vec<_>>(),
            [true; 2]
        );
    }
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let store = released_store();
    let opened = save::open(&[&store], &store.get("last").unwrap()).unwrap();
    assert_eq!((facts(&opened.game.session), opened.recovered_from), (expected("save"), None));
    goes_back_and_plays_on(opened.game.session);
}

#[test]
fn a_backup_of_format_1_with_every_kind_of_event_opens_whole() {
    let mut ids = 1..;
    let imported = save::import(&fixture("backup.json"), &[], &mut || ids.next().unwrap()).unwrap();
    let games: BTreeMap<_, _> =
        imported.games.iter().map(|it| (it.name(), facts(&it.session))).collect();
    assert_eq!((json!(games), imported.unreadable), (expected("backup"), Vec::new()));
    let mut packs: Vec<_> = imported
        .packs
        .iter()
        .map(|it| (words::pack_name(it), Rules::read(&it.text).is_ok()))
        .collect();
    packs.sort();
    assert_eq!(packs, [("Half done".to_owned(), false), ("The Long Quiet remix".to_owned(), true)]);
    imported.games.into_iter().for_each(|game| goes_back_and_plays_on(game.session));
}

#[test]
fn the_links_of_format_1_open_whole() {
    let opened: Value = fixture("links.txt").lines().map(open_link).map(cargo_facts).collect();
    assert_eq!(opened, expected("links"));
}

fn open_link(message: &str) -> LinkPayload {
    let base = link::base_of(message)
        .unwrap()
        .map(|hash| std::fs::read_to_string(format!("public/bases/{hash}.txt")).unwrap());
    link::read(message, &base.unwrap_or_default()).unwrap()
}

fn cargo_facts(cargo: LinkPayload) -> Value {
    match cargo {
        LinkPayload::Pack { rules, scene } => {
            json!([rules.name, rules.enemies.len(), scene.map(|it| &rules[it].id)])
        }
        LinkPayload::Game { name, session } => json!([name, facts(&session)]),
    }
}

fn format_2(name: &str) -> String {
    std::fs::read_to_string(format!("tests/formats/2/{name}")).unwrap()
}

fn story_facts(session: &Session) -> Value {
    let (rules, game) = (session.rules(), session.game());
    json!({
        "table": facts(session),
        "counters": game.counters,
        "difficulty": game.difficulty.map(|difficulty| &rules[difficulty].id),
        "passage": passages::waiting(rules, game).map(|open| &rules[open.passage].id),
        "drawn_rows": game.drawn_rows,
    })
}

/// With what only a game without a board has, and who took the steps of a shared one.
fn whole_facts(session: &Session) -> Value {
    let game = session.game();
    let turns = game.turns.iter().map(|it| json!([game[it.figure].name, it.moves, it.actions]));
    json!({
        "story": story_facts(session),
        "turns": game.is_refereed.then(|| turns.collect::<Value>().to_string()),
        "by": session.steps().iter().filter_map(|step| step.by.as_ref()).collect::<Vec<_>>(),
    })
}

fn expected_2(name: &str) -> Value {
    serde_json::from_str::<Value>(&format_2("expected.json")).unwrap()[name].take()
}

/// Each pack's name, and that of its first enemy.
fn shelved(packs: &[OwnPack]) -> Value {
    let read = packs.iter().map(|pack| Rules::read(&pack.text).unwrap());
    read.map(|rules| (rules.name.clone(), rules.enemies[0].name.clone())).collect()
}

#[test]
fn the_files_of_format_2_open_whole_in_the_middle_of_a_passage() {
    assert!(!Rules::read(&format_2("pack.json")).unwrap().passages.is_empty());
    let mut imported = save::import(&format_2("backup.json"), &[], &mut || 1).unwrap();
    let session = imported.games.swap_remove(0).session;
    assert_eq!(story_facts(&session), expected_2("backup"));
    goes_back_and_plays_on(session);
    let Ok(LinkPayload::Game { session, .. }) = link::read(&format_2("links.txt"), "") else {
        panic!("the link holds no game")
    };
    assert_eq!(story_facts(&session), expected_2("link"));
}

#[test]
fn a_device_of_format_2_has_its_games_drafts_and_results() {
    let [local, mirror] = ["save.json", "only-in-indexeddb.json"].map(|it| store_of(&format_2(it)));
    let stores: [&dyn Store; 2] = [&local, &mirror];
    assert!(local.keys().iter().any(|key| key.starts_with("checkpoint:")));
    let mut games = BTreeMap::new();
    for listing in save::list(&[&local]) {
        let opened = save::open(&[&local], &listing.id).unwrap();
        assert_eq!(opened.recovered_from, None);
        games.insert(listing.name, whole_facts(&opened.game.session));
        goes_back_and_plays_on(opened.game.session);
    }
    assert_eq!(json!(games), expected_2("games"));
    assert_eq!(shelved(&OwnPack::all(&stores)), expected_2("shelf"));

    let result = shelf::open(&stores, &shelf::all(&stores)[0].game).unwrap();
    assert_eq!((result.rating, &*result.note), (Some(5), "Too many shells."));
    assert_eq!(result.replay().unwrap().game().round, 1);
}

#[test]
fn a_backup_of_that_device_has_the_same_games_and_drafts() {
    let (file, mut ids) = (format_2("whole-backup.json"), 1..);
    let imported = save::import(&file, &[], &mut || ids.next().unwrap()).unwrap();
    let games: BTreeMap<_, _> =
        imported.games.iter().map(|it| (it.name(), whole_facts(&it.session))).collect();
    assert_eq!((json!(games), imported.unreadable), (expected_2("games"), Vec::new()));
    assert_eq!(shelved(&imported.packs), expected_2("shelf"));
}

#[test]
fn the_links_of_format_2_that_lean_on_a_base_open_whole() {
    let links = format_2("links.txt");
    let opened = links.lines().skip(1).map(|message| {
        assert_eq!(link::base_of(message), Ok(Some("fb7a8439d2d30569")));
        match open_link(message) {
            LinkPayload::Game { name, session } => json!([name, whole_facts(&session)]),
            pack => cargo_facts(pack),
        }
    });
    assert_eq!(opened.collect::<Value>(), expected_2("links"));
}

#[test]
fn a_pack_of_format_2_keeps_its_translations_in_a_file_and_in_a_link() {
    let LinkPayload::Pack { rules: linked, .. } = open_link(&format_2("translated-pack-link.txt"))
    else {
        panic!("the link holds no pack")
    };
    for rules in [Arc::new(Rules::read(&format_2("translated-pack.json")).unwrap()), linked] {
        let names = |language: &str| {
            let it = rules.translated(&[language.to_owned()], None);
            let option = &it.passages[0].options[2].name;
            [&it.name, &it.enemies[0].name, &it.heroes[0].name, &it.heroes[1].name, option]
                .map(String::clone)
        };
        // The Scout's translation is out of date.
        assert_eq!(names("de"), ["Der Leuchtturm", "Krabbe", "Ritter", "Scout", "Weitergehen"]);
        assert_eq!(names("ja"), ["The Lighthouse", "カニ", "Knight", "Scout", "Walk on"]);
    }
}

/// What the command line prints, which must be a success.
fn printed(line: &str) -> String {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_understudy"));
    let output =
        command.args(line.replace("PACK", "tests/formats/1/pack.json").split(' ')).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_json_and_csv_of_release_1_keep_their_fields() {
    let simulate = "simulate PACK --scene cargo-deck --policy fight --trials 20 --seed 1 \
        --heroes 2,3 --against PACK --threads 1";
    let fields = "scene policy heroes seed trials won over unfinished looped lost/rounds \
        lost/npc_fell lost/heroes_down lost/effect win_rate/mean win_rate/interval/1 \
        hits_per_trial/mean hits_per_trial/interval/1 rounds/mean rounds/games/0 hits_on/pilot \
        actions/mutant.(default) never attacks/mover.throw/made attacks/mover.throw/hit \
        cubes/(empty) sections/1/heroes sections/1/enemies quickest_loss typical_win against/won \
        against/change against/interval/1 against/is_noise";
    let results: Value = serde_json::from_str(&printed(&format!("{simulate} --json"))).unwrap();
    for party in [&results, &results["parties"][0], &results["parties"][1]] {
        for field in fields.split(' ') {
            assert!(party.pointer(&format!("/{field}")).is_some(), "{field}");
        }
    }
    let csv = printed(&format!("{simulate} --csv"));
    assert_eq!(
        csv.trim_start_matches('\u{feff}').lines().next(),
        Some("Scene,Policy,Seed,Heroes,Table,Row,Measure,Value,Low,High")
    );
}
