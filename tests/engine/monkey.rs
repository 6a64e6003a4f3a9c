//! Random taps, the games that they fall on, and a look at all that the screens show.

use std::sync::Arc;

use engine::game::{Challenge, Pile, Site, Stat, Task, Tracking};
use engine::pack::{Effect, Id, Outcome, link};
use engine::rules::{PlayOptions, Source, abilities, forecast, tables};
use engine::{Command, Rules, Session};
use lab::Effort;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::random_packs::random_pack;
use crate::table::*;

/// A kind of tap, and three numbers for it to choose by. Many name things that are not there.
pub type Tap = (u8, usize, usize, usize);

pub const KINDS: u8 = 83;

pub fn taps(most: usize) -> impl Strategy<Value = Vec<Tap>> {
    prop::collection::vec((0..KINDS, 0..60usize, 0..60usize, 0..60usize), 1..most)
}

pub fn command(session: &Session, (kind, a, b, c): Tap) -> Command {
    let figure = Id::new(a % (session.game().figures.len() + 1));
    let deck = Id::new(a % 4);
    let stats = [
        Stat::Health,
        Stat::MaxHealth,
        Stat::TargetRate,
        Stat::Defence(Id::new(c % 3)),
        Stat::Track(Id::new(c % 3)),
        Stat::Tiredness,
        Stat::Experience,
        Stat::Training(Id::new(c % 20)),
    ];
    let (ends, rounds) =
        (link(a as i32 % 8, a as i32 % 8 + b as i32 % 3), (c % 4 < 3).then_some(c as i32 % 4));
    let question = session.game().asking.as_ref().map(|asking| asking.question());
    match kind {
        // Or most taps would only be refused.
        0..=13 if matches!(question, Some(Some(_))) => Command::Reply { is_yes: a % 2 == 0 },
        0..=13 if question.is_some() => Command::Choose { option: (a % 4 < 3).then_some(a % 4) },
        81 if c % 2 == 0 => Command::Referee { is_on: b % 4 > 0 },
        44 | 56 | 66 if session.game().is_refereed => {
            Command::Overrule(Box::new(command(session, (kind - 1, a, b, c))))
        }
        80 | 81 => Command::SetCounter { counter: Id::new(a % 3), to: b as i32 % 8 - 1 },
        82 => Command::SetDifficulty { difficulty: Id::new(a % 4) },
        0..=2 if session.game().ending.is_some() => {
            [Command::NextScene, Command::PlayOn, Command::Restart][kind as usize].clone()
        }
        0..=3 => ROLL,
        4 => Command::Roll { slot: Some(a % 5) },
        5 | 6 => Command::ResolveAll,
        7..=9 => Command::Target {
            targets: [a, b].iter().take(c % 3).map(|it| Id::new(it % 5)).collect(),
        },
        10 | 11 => Command::EnterCard { card: (a % 3 > 0).then(|| Id::new(b % 12)) },
        12 | 13 => Command::Answer { attack: a % 2, hit: (b % 3 > 0).then_some(b % 3 == 1) },
        14 => Command::AddEnemy { card: Id::new(a % 9) },
        15 => Command::AddHero { card: Id::new(a % 5) },
        16 => Command::AddOwnHero {
            outfit: Default::default(),
            species: (c % 5 < 4).then(|| Id::new(c % 5)),
            name: "é".repeat(a % 3),
            defences: vec![b as i32 % 6; 2],
        },
        17 if b % 2 == 0 => Command::BringBack { figure, health: c as i32 % 3 },
        17 => Command::Remove { figure },
        18 => Command::Rename { figure, name: "名".repeat(b % 3) },
        19 | 20 => Command::SetStat { figure, stat: stats[b % 8], to: c as i32 % 6 - 1 },
        21 => Command::Reorder { enemy: figure, place: b % 8 },
        22 => Command::Skip { enemy: figure, skips: b % 3 > 0 },
        23 => Command::SetSlot {
            enemy: figure,
            slot: b % 5,
            cube: (c % 6 < 5).then(|| Id::new(c % 6)),
        },
        24 => Command::Track {
            tracking: [Tracking::Enemies, Tracking::Heroes, Tracking::Map, Tracking::Map][a % 4],
        },
        25 => Command::Peek { deck },
        26..=28 => {
            Command::MoveCard { deck, from: Pile::ALL[b % 5], at: b / 20, to: Pile::ALL[c % 5] }
        }
        34..=36 => Command::Hit { enemy: figure, damage: b as i32 % 4 },
        37 | 38 => Command::Cue { cue: Id::new(a % (session.rules().cues.len() + 1)) },
        39 => Command::MoveBlocked { enemy: figure },
        40..=44 => Command::Move {
            figures: [figure, Id::new(b % 5)][..c % 3].to_vec(),
            to: b as i32 % 10,
            placed: c % 4 == 0,
        },
        45 => Command::Block { link: ends, rounds },
        46 => Command::Open { link: ends },
        47 | 48 => Command::Give { figure, condition: Id::new(b % 6), rounds },
        49 => Command::Lift { figure, condition: Id::new(b % 6) },
        50 => Command::EndScene { outcome: [Outcome::Won, Outcome::Won, Outcome::Lost][a % 3] },
        51 => Command::Restart,
        52.. => heroic_command(session, (kind, a, b, c)),
        _ => Command::Shuffle { deck, with_discards: b % 2 == 0 },
    }
}

fn heroic_command(session: &Session, (kind, a, b, c): Tap) -> Command {
    let (rules, game) = (session.rules(), session.game());
    let anyone = |number: usize| Id::new(number % (game.figures.len() + 1));
    let member = |number: usize| game.party.get(number % 3).copied().unwrap_or(anyone(number));
    let (hero, at) = (member(a), b % 4);
    let ability = Id::new(b % (rules.abilities.len() + 1));
    let encounter = Id::new(b % (rules.encounters.len() + 1));
    let anywhere = Challenge { encounter, site: Site::Anywhere };
    let challenge = game.pending.get(c % 3).map_or(anywhere, |it| it.challenge);
    let party =
        [vec![], vec![hero], vec![hero], vec![hero, member(a + 1)], vec![member(0), member(1)]]
            [c % 5]
            .clone();
    let using = |source| Command::Use {
        user: hero,
        source,
        targets: [anyone(c), anyone(c / 3)][..c % 3].to_vec(),
        face: (a > 44).then_some(a as i32 % 8),
    };
    let attempt = |task| Command::Attempt {
        task,
        party: party.clone(),
        rolls: (0..a % 7).map(|check| (check != 1).then_some((c * check) as i32 % 103)).collect(),
        looter: (b > 44).then(|| member(b)),
    };
    match kind {
        52..=56 => using(Source::Ability(ability)),
        57..=60 => using(Source::Item(at)),
        61..=66 => attempt(Task::Listed(challenge)),
        67 => attempt(Task::Quick { ability, difficulty: b as i32 % 7 }),
        68 => Command::Rest { heroes: party },
        69 => Command::Train { hero, ability },
        70 => Command::Teach { hero, ability, knows: c % 3 > 0 },
        71 => Command::GiveItem { hero, item: Id::new(b % (rules.items.len() + 1)) },
        72 => Command::Drop { hero, at },
        73 => Command::Pass { hero, at, to: member(c), in_return: (c > 29).then_some(c % 4) },
        74 => Command::SetCharges { hero, at, power: c % 3, left: c as i32 % 5 - 2 },
        75 => Command::StartEncounter { encounter },
        76 => Command::Dismiss { challenge },
        _ => Command::RollTable {
            table: Id::new(b % (rules.tables.len() + 1)),
            figure: (c % 4 > 0).then(|| anyone(a)),
            section: (c > 39).then_some(c as i32 % 8),
        },
    }
}

pub fn tap(session: &mut Session, tap: Tap) {
    match tap.0 {
        30 | 31 => _ = session.undo(),
        32 => _ = session.redo(),
        33 => {
            session.options = PlayOptions {
                one_tap: tap.1.is_multiple_of(2),
                real_cards: tap.2.is_multiple_of(3),
            }
        }
        _ => _ = session.play(&command(session, tap)),
    }
}

/// The starter pack, a random one of format 2, or the small one with tiny decks, a loop and the
/// other settings.
pub fn any_game(seed: u64) -> Session {
    let mut session = match seed % 2 {
        0 if seed % 8 > 2 => session(&random_pack(seed).to_string(), seed),
        0 => Session::start(
            Arc::new(Rules::read(STARTER).unwrap()),
            Some(Id::new(seed as usize % 3)),
            seed,
        )
        .unwrap(),
        _ => session(&harsh_pack().to_string(), seed),
    };
    if seed % 5 < 3 {
        session.play(&Command::Track { tracking: Tracking::Map }).unwrap();
    }
    session
}

pub fn harsh_pack() -> Value {
    let mut pack =
        with_map(&[("mutant rrb.", 2), ("sentry r.rr", 3), ("sentry rrrb", 4), ("robot br.r", 5)]);
    pack["enemies"][0]["default"]["effects"] = json!([{ "do": "move", "toward": "hero", "steps": 2 }, { "do": "block", "rounds": 1 }, { "do": "spawn", "enemy": "mutant" }]);
    pack["roles"][0]["attacks"][0]["hit"] = json!([{ "do": "pull", "steps": 2 }, { "do": "place", "section": 4, "to": "here" }, { "do": "push", "to": "heroes" }]);
    pack["cues"] = json!([
        { "id": "riposte", "name": "Riposte", "when": "hit", "effects": [{ "do": "attack", "attack": "shot" }] },
        { "id": "flee", "name": "Flee", "when": "ally_defeated", "effects": [{ "do": "move", "away": "npc" }] },
        { "id": "trap", "name": "Trap", "when": { "enters": 3 }, "effects": [{ "do": "change", "track": "health", "by": -1 }] },
        { "id": "volley", "name": "Volley", "when": "button", "effects": [{ "do": "raise_cue", "cue": "riposte" }] }
    ]);
    pack["scenes"][0]["win"] = json!([{ "reach": 6 }, "defeat_all", { "last": 6 }]);
    pack["rules"] = json!({ "after_acting": "discard", "when_full": "ignore", "ties": "defender" });
    pack["roles"][0]["attacks"][1]["hit"] = json!([{ "do": "attack", "attack": "hurl" }]);
    pack["roles"][1]["attacks"][0]["area"] = json!(true);
    pack["roles"][1]["attacks"][0]["miss"] =
        json!([{ "do": "change", "track": "health", "by": -1, "to": "enemies" }]);
    pack["heroes"][0]["health"] = json!(1);
    pack["scenes"][0]["npcs"] = json!([{ "npc": "doctor", "section": 3, "vital": true }]);
    with_harsh_heroics(pack)
}

/// Adds loops, and encounters that fell or remove their party, draw attacks and end the scene.
fn with_harsh_heroics(mut pack: Value) -> Value {
    let hurt = json!({ "do": "change", "track": "health", "by": { "base": -1, "per": 9 } });
    let wound = json!({ "do": "change", "track": "health", "by": -1 });
    let roll = json!({ "do": "roll_table", "table": "chaos" });
    let volley = json!({ "do": "raise_cue", "cue": "volley" });
    let cast = |ability| json!({ "do": "use_ability", "ability": ability });
    pack["rules"]["fatigue_step"] = json!(3);
    pack["abilities"] = json!([
        { "id": "wits", "name": "Wits" },
        { "id": "jab", "name": "Jab", "targets": "foe", "range": 1, "barred_by": ["slow"],
          "cost": { "track": "energy", "amount": 2 }, "test": { "against": "guard", "strength": -3 },
          "effects": [hurt, { "do": "push" }], "otherwise": [roll] },
        { "id": "blast", "name": "Blast", "targets": "anyone", "area": true, "sight": true,
          "test": { "against": "dodge", "strength": { "base": 3, "per": 2 }, "saving_throw": true },
          "effects": [hurt, { "do": "add_cube", "cube": "red", "to": "target" }, { "do": "remove_cube" }] },
        { "id": "echo", "name": "Echo", "effects": [cast("echo")] },
        { "id": "vanish", "name": "Vanish", "targets": "ally", "effects": [
            { "do": "remove", "to": "target" }, { "do": "block", "encounter": "pit" }, cast("jab"),
            { "do": "attack", "attack": "throw" }, { "do": "give_item", "item": "rod" }] }
    ]);
    pack["species"] = json!([
        { "id": "elf", "name": "Elf", "abilities": [
            { "ability": "wits", "category": "primary", "bonus": 45 }, { "ability": "blast", "category": "forbidden" }] },
        { "id": "ogre", "name": "Ogre", "abilities": [{ "ability": "wits", "category": "restricted", "bonus": 100 }] }
    ]);
    pack["items"] = json!([
        { "id": "rod", "name": "Rod", "charges": 2, "abilities": [
            { "ability": "jab", "level": 100 }, { "ability": "blast", "charges": 1 }, { "ability": "wits", "charges": 0 }] },
        { "id": "rock", "name": "Rock" },
        { "id": "cloak", "name": "Cloak", "abilities": [{ "ability": "vanish" }, { "ability": "jab" }] }
    ]);
    pack["tables"] = json!([
        { "id": "chaos", "name": "Chaos", "rows": [
            { "name": "Again", "weight": 2, "effects": [roll, { "do": "give_item", "item": "cloak" }] },
            { "name": "Blast", "weight": 2, "effects": [cast("blast"), { "do": "pull" }] },
            { "name": "Door", "weight": 2, "effects": [{ "do": "block", "rounds": 1, "encounter": "door" }] },
            { "name": "Shot", "weight": 2, "rounds": { "from": 2 }, "effects": [{ "do": "attack", "attack": "shot" }] },
            { "name": "Pit", "weight": 9, "sections": [3], "effects": [{ "do": "start_encounter", "encounter": "pit", "section": 9 }] }] },
        { "id": "void", "name": "Void", "rows": [] }
    ]);
    pack["encounters"] = json!([
        { "id": "door", "name": "Door", "difficulty": 2, "abilities": { "wits": 1 }, "retry": true,
          "passed": [{ "do": "open" }], "failed": [volley, wound],
          "success": { "once": [roll] }, "failure": { "each": [{ "do": "place", "section": 3 }] } },
        { "id": "pit", "name": "Pit", "difficulty": 3, "abilities": { "wits": 3, "blast": 1 },
          "failed": [{ "do": "remove" }, volley], "failure": { "each": [cast("blast")], "once": [roll] } },
        { "id": "end", "name": "End", "difficulty": 1, "abilities": { "wits": 1 },
          "failed": [{ "do": "end_scene", "outcome": "lost" }, volley],
          "success": { "each": [{ "do": "start_encounter", "encounter": "end" }] } },
        { "id": "maze", "name": "Maze", "difficulty": 5, "abilities": { "wits": 1 }, "failed": [cast("echo")] }
    ]);
    pack["enemies"][2]["default"]["effects"] = json!([{ "do": "pattern", "options": [
        { "name": "Jab", "rating": 5, "effects": [cast("jab")] },
        { "name": "Chaos", "rating": 4, "effects": [roll] },
        { "name": "Blast", "rating": 6, "when": { "health": { "to": 2 } }, "effects": [cast("blast")] },
        { "name": "Vanish", "rating": 6, "when": { "cue": "trap" }, "effects": [cast("vanish")] }] }]);
    pack["enemies"][2]["tracks"] = json!({ "energy": 3 });
    for (hero, species) in [(0, "elf"), (1, "ogre")] {
        pack["heroes"][hero]["species"] = json!(species);
        pack["heroes"][hero]["abilities"] = json!(["wits", "jab", "blast", "echo", "vanish"]);
        pack["heroes"][hero]["items"] = json!(["rod", "rock", "cloak"]);
    }
    pack["scenes"][0]["map"]["blocks"] = json!([{ "link": [5, 6], "encounter": "door" }]);
    pack["scenes"][0]["encounters"] = json!([{ "encounter": "maze", "section": 2 }]);
    pack["scenes"][0]["win"].as_array_mut().unwrap().push(json!({ "master": "pit" }));
    pack
}

/// Asks for all that the screens ask for.
pub fn look_at(session: &Session) {
    let (rules, game) = (session.rules(), session.game());
    let _ = (words::log(session, 3), words::report(session), words::question(session));
    let _ = (
        words::step_notes(session),
        words::scenes::set_up(rules, game),
        words::scenes::summary(session),
    );
    let _ = game.ending.map(|ending| words::scenes::ending_cause(rules, game, ending));
    game.board.iter().for_each(|enemy| _ = forecast::actions(rules, game, *enemy));
    if let Some(waiting) = &game.waiting {
        game.party.iter().for_each(|hero| _ = forecast::hit(rules, game, waiting.strike, *hero));
    }
    look_at_heroes(session);
}

fn look_at_heroes(session: &Session) {
    let (rules, game) = (session.rules(), session.game());
    let _ = (words::attempt_report(session), words::party_notes(session));
    let party: Vec<_> = game.heroes().collect();
    for pending in &game.pending {
        let (task, encounter) = (Task::Listed(pending.challenge), pending.challenge.encounter);
        let _ = words::encounters::challenge(rules, pending.challenge);
        let _ = words::encounters::demand(rules, task);
        let _ = words::encounters::stakes(rules, &rules[encounter]);
        party.iter().for_each(|it| _ = words::encounters::capability(rules, &game[*it], task));
        let _ = lab::mastery(rules, game, task, &party, Effort { branches: 4, samples: 1 });
    }
    for &hero in party.iter().take(2) {
        let own = game[hero].knows().iter().map(|it| Source::Ability(*it));
        for source in own.chain((0..game[hero].items().len()).take(3).map(Source::Item)) {
            for casting in abilities::castings(rules, &game[hero], source) {
                let ability = &rules[casting.ability];
                let _ = words::abilities::ability(rules, ability, Some(casting.level));
                let _ = words::heroes::ceiling(rules, &game[hero], casting.ability);
                for target in abilities::possible(rules, game, hero, ability) {
                    let _ = abilities::chance(rules, game, casting, &game[target]);
                }
            }
        }
    }
    for (id, table) in Id::each(&rules.tables) {
        let section = tables::section_for(rules, game, party.first().copied());
        let names = table.rows.iter().map(|row| row.name.as_str());
        let rows: Vec<_> = names.zip(tables::weights(rules, game, id, section)).collect();
        let _ = words::tables::readings(&rows);
        for row in &table.rows {
            let _ = (words::tables::row(rules, row), words::tables::eligibility(rules, row));
        }
    }
    for enemy in &rules.enemies {
        for effect in rules.effects(enemy.default.effects.id()) {
            if let Effect::Pattern { options } = effect {
                options.iter().for_each(|it| _ = words::tables::option(rules, it));
            }
        }
    }
}
