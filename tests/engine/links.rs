//! Links, and the shelf of packs in a backup.

use std::sync::Arc;

use design::link::{self, LARGEST_INFLATED, LinkError, LinkPayload};
use engine::pack::Id;
use engine::save::{self, MemoryStore, OwnPack, SavedGame};
use engine::{Rules, Session};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::monkey::*;
use crate::properties::{choices, config, mangle};
use crate::table::*;

fn base_file(hash: &str) -> String {
    std::fs::read_to_string(format!("public/bases/{hash}.txt")).unwrap()
}

fn base() -> String {
    base_file(link::bases().last().unwrap())
}

fn whole(text: &str) -> LinkPayload {
    LinkPayload::Pack { rules: Arc::new(Rules::read(text).unwrap()), scene: None }
}

fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn link_to(session: &Session, base: &str) -> String {
    link::write(
        &LinkPayload::Game { name: "Friday".into(), session: Box::new(session.clone()) },
        base,
    )
}

fn handed_over(session: &Session) -> Session {
    let Ok(LinkPayload::Game { session: mut received, .. }) = link::read(&link_to(session, ""), "")
    else {
        panic!("the position was refused");
    };
    received.options = session.options;
    *received
}

fn mid_phase() -> Session {
    let mut session = session(STARTER, 1);
    session.play(&ROLL).unwrap();
    assert!(session.game().waiting.is_some());
    session
}

#[test]
fn every_base_is_kept_under_its_hash() {
    for hash in link::bases() {
        let text = base_file(hash);
        assert_eq!(link::base_of(&link::seal(&text, &text)), Ok(Some(hash)));
    }
}

#[test]
fn a_small_edit_of_a_base_makes_a_short_link() {
    let base = base();
    for text in base.lines() {
        let edited = whole(&text.replacen("\"name\":\"", "\"name\":\"My ", 3));
        let (short, long) = (link::write(&edited, &base), link::write(&edited, ""));
        println!("A pack: {} characters, or {} with no base", short.len(), long.len());
        assert!(short.len() < 200 && long.len() > 4000);
        assert_eq!(link::read(&short, &base).unwrap().rules().text(), edited.rules().text());
        assert_eq!(link::read(&short, text).unwrap_err(), LinkError::NoBase);
    }
    println!("A position in mid-phase: {}", link_to(&mid_phase(), &base).len());
}

#[test]
fn a_scene_travels_alone_and_sets_up_as_it_did() {
    let (base, mut enemies_left_out) = (base(), 0);
    for text in [STARTER, FANTASY] {
        let rules = Arc::new(Rules::read(text).unwrap());
        for (id, _) in Id::each(&rules.scenes) {
            let link = link::write(&LinkPayload::scene(&rules, id), &base);
            let Ok(LinkPayload::Pack { rules: alone, scene }) = link::read(&link, &base) else {
                panic!()
            };
            println!("A scene: {} characters", link.len());
            assert_eq!((alone.scenes.len(), alone.episodes.len()), (1, 0));
            assert_ne!(alone.id, rules.id);
            enemies_left_out += rules.enemies.len() - alone.enemies.len();
            let set_up = |rules: &Arc<Rules>, scene| {
                let session = Session::start(Arc::clone(rules), scene, 1).unwrap();
                words::scenes::set_up(rules, session.game())
            };
            assert_eq!(set_up(&alone, scene), set_up(&rules, Some(id)));
        }
    }
    assert!(enemies_left_out > 0);
}

#[test]
fn a_position_in_mid_phase_shows_the_phase_so_far() {
    let sent = mid_phase();
    let received = handed_over(&handed_over(&sent));
    assert!(words::report(&sent).is_some());
    assert_eq!(words::report(&received), words::report(&sent));
    assert_eq!(words::log(&received, 1)[0].number, 1);
}

#[test]
fn a_link_cut_anywhere_says_so() {
    let link = link::write(&whole(STARTER), "");
    for end in link::PREFIX.len()..link.len() {
        assert_eq!(link::base_of(&link[..end]), Err(LinkError::Cut), "{end}");
    }
}

#[test]
fn a_changed_link_and_a_newer_one_say_which_they_are() {
    let link = link::write(&whole(STARTER), "");
    let fault = |link: &str| link::read(link, "").unwrap_err();
    assert_eq!(fault(&link.replacen('A', "B", 1)), LinkError::Changed);
    assert_eq!(fault(&link.replacen("/2.", "/3.", 1)), LinkError::Newer);
    assert_eq!(fault(&link::seal("{}\n{\"format\":3}", "")), LinkError::Newer);
    assert_eq!(link::base_of(&link::seal(STARTER, STARTER)), Err(LinkError::Newer));
    assert_eq!(fault("See you at eight"), LinkError::NotALink);
}

#[test]
fn a_link_is_found_among_words_and_line_breaks() {
    let link = link::write(&whole(STARTER), "");
    let message = format!("Try thís: <app/{}\r\n {}>. Bye", &link[..70], &link[70..]);
    assert_eq!(value(link::read(&message, "").unwrap().rules().text()), value(STARTER));
}

#[test]
fn no_link_inflates_past_the_limit_with_or_without_a_base() {
    let base = base();
    let copies = base.repeat(LARGEST_INFLATED / base.len() + 1);
    for (text, base) in [(" ".repeat(LARGEST_INFLATED + 1), ""), (copies, &base)] {
        let link = link::seal(&text, base);
        assert!(link.len() < 10_000);
        assert_eq!(link::unseal(&link, base), Err(LinkError::TooLarge));
    }
    assert!(link::unseal(&link::seal(&" ".repeat(LARGEST_INFLATED - 1), ""), "").is_ok());
}

#[test]
fn a_position_that_no_game_could_be_in_is_refused() {
    let text = link::unseal(&link_to(&session(STARTER, 1), ""), "").unwrap();
    let (heading, pack) = text.split_once('\n').unwrap();
    let first_enemy = value(heading)["game"]["step"]["from"]["game"]["board"][0].clone();
    for (place, wrong) in [
        ("/game/scene", json!(9)),
        ("/game/board/1", first_enemy),
        ("/game/party", json!([])),
        ("/game/decks/0/piles/0", json!([999])),
        ("/game/earlier_figures", json!(99)),
        ("/game/phase", json!({"slot": 0, "acting": null})),
        ("/states/0/due", json!(true)),
        ("/states/0/rolled", json!(99)),
        ("/states", json!([])),
    ] {
        let mut heading = value(heading);
        *heading.pointer_mut(&format!("/game/step/from{place}")).unwrap() = wrong;
        let fault = link::read(&link::seal(&format!("{heading}\n{pack}"), ""), "").unwrap_err();
        assert!(fault.to_string().contains("no game can be in this position"), "{place}: {fault}");
    }
}

#[test]
fn a_backup_brings_the_shelf_and_replaces_no_pack() {
    let (here, there) = (MemoryStore::default(), MemoryStore::default());
    let edited = STARTER.replacen("\"name\": \"", "\"name\": \"My ", 1);
    for (key, text) in [(1, STARTER), (2, FANTASY), (3, "{ broken")] {
        OwnPack::new(key, text.to_owned()).write(&[&here]);
    }
    for (key, text) in [(1, edited.as_str()), (2, FANTASY)] {
        OwnPack::new(key, text.to_owned()).write(&[&there]);
    }
    let imported = save::import(&save::backup(&[&here], None), &[&there], &mut || 9).unwrap();
    assert_eq!((imported.packs.len(), imported.packs_already_here), (2, 1));
    assert_eq!(Rules::read(&imported.packs[0].text).unwrap().id, "starter-2");
    assert_eq!(imported.packs[1].text, "{ broken");
    assert!(!save::backup(&[&here], Some("a game")).contains("own:"));
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn any_text_comes_out_as_it_went_in(parts in prop::collection::vec((0..700usize, 0..60usize, ".{0,9}"), 0..20)) {
        let lines: Vec<&str> = STARTER.lines().collect();
        let text: String = parts.iter().map(|(at, count, new)| lines[*at..at + count].join("\n") + new).collect();
        prop_assert_eq!(link::unseal(&link::seal(&text, STARTER), STARTER), Ok(text));
    }

    #[test]
    fn a_position_saves_plays_on_with_the_same_luck_and_undoes_to_itself(seed: u64, before in taps(120), after in taps(40)) {
        let mut sent = any_game(seed);
        before.into_iter().for_each(|next| tap(&mut sent, next));
        let (position, mut received) = (sent.game().clone(), handed_over(&sent));
        for next in after {
            let command = command(&sent, next);
            prop_assert_eq!(received.play(&command), sent.play(&command));
            prop_assert_eq!(received.game(), sent.game());
        }
        look_at(&received);
        let (store, mut saved) = (MemoryStore::default(), SavedGame::new(1, "Game".into(), received));
        saved.write(&[&store], 0);
        let mut loaded = save::open(&[&store], saved.id()).unwrap().game.session;
        prop_assert_eq!(loaded.game(), sent.game());
        while loaded.undo() {}
        prop_assert_eq!(loaded.game(), &position);
    }

    #[test]
    fn mangled_characters_never_open_as_something_else(at: usize, gone in 0..4usize, new in ".{0,3}") {
        let text = value(STARTER).to_string();
        let mut link = link::seal(&text, &text[500..]);
        let at = at % link.len();
        link.replace_range(at..link.len().min(at + gone), &new);
        prop_assert!(link::unseal(&link, &text[500..]).ok().is_none_or(|opened| opened == text));
    }

    #[test]
    fn a_mangled_position_is_refused_or_plays_without_a_panic(seed: u64, before in taps(60), after in taps(30), ways in prop::collection::vec(choices(), 12)) {
        let mut sent = any_game(seed);
        before.into_iter().for_each(|next| tap(&mut sent, next));
        let text = link::unseal(&link_to(&sent, ""), "").unwrap();
        let (heading, pack) = text.split_once('\n').unwrap();
        for way in ways {
            let mut heading = value(heading);
            mangle(&mut heading["game"]["step"]["from"], &way);
            if let Ok(LinkPayload::Game { mut session, .. }) = link::read(&link::seal(&format!("{heading}\n{pack}"), ""), "") {
                look_at(&session);
                after.iter().for_each(|next| tap(&mut session, *next));
            }
        }
    }
}
