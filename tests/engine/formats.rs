//! What release 1.0 stored must open whole for ever. Never change a file in `tests/formats/1`.

use std::collections::BTreeMap;

use design::link::{self, LinkPayload};
use engine::game::Event;
use engine::rules::passages;
use engine::save::{self, MemoryStore, Store};
use engine::{Command, Rules, Session};
use serde_json::{Value, json};

use crate::monkey::look_at;

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/formats/1/{name}")).unwrap()
}

/// A device on which release 1.0 has saved a long game.
pub fn released_store() -> MemoryStore {
    let store = MemoryStore::default();
    for (key, text) in
        serde_json::from_str::<BTreeMap<String, String>>(&fixture("save.json")).unwrap()
    {
        store.set(key.strip_prefix("understudy:").unwrap(), &text);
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
    let opened = fixture("links.txt")
        .lines()
        .map(|message| {
            let base = link::base_of(message)
                .unwrap()
                .map(|hash| std::fs::read_to_string(format!("public/bases/{hash}.txt")).unwrap());
            cargo_facts(link::read(message, &base.unwrap_or_default()).unwrap())
        })
        .collect::<Value>();
    assert_eq!(opened, expected("links"));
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

#[test]
fn the_files_of_format_2_open_whole_in_the_middle_of_a_passage() {
    assert!(!Rules::read(&format_2("pack.json")).unwrap().passages.is_empty());
    let expected: Value = serde_json::from_str(&format_2("expected.json")).unwrap();
    let mut imported = save::import(&format_2("backup.json"), &[], &mut || 1).unwrap();
    let session = imported.games.swap_remove(0).session;
    assert_eq!(story_facts(&session), expected["backup"]);
    goes_back_and_plays_on(session);
    let Ok(LinkPayload::Game { session, .. }) = link::read(&format_2("links.txt"), "") else {
        panic!("the link holds no game")
    };
    assert_eq!(story_facts(&session), expected["link"]);
}
