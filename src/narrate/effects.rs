//! Effects in words: on a card before they happen, or as an instruction to the players.

use super::{counted, lasting, moves, scenes, sentence};
use crate::game::{Frame, Game};
use crate::pack::{Attack, Condition, Effect, Gauge, Mark, Rules, ScriptId, Targets, Whom};

/// A list of effects as a card states it. Empty if there are none.
pub fn effects(rules: &Rules, script: ScriptId) -> String {
    let words = rules.effects(script).iter().map(|it| effect(rules, it, "it", "the target"));
    words.collect::<Vec<_>>().join(" ")
}

/// How far an attack reaches, as it follows its name: ", range 1, in sight", or nothing.
pub fn reach(attack: &Attack) -> String {
    let range = attack.range.map(|range| format!(", range {range}")).unwrap_or_default();
    range + if attack.sight { ", in sight" } else { "" }
}

/// What a hit and a miss bring. A miss that brings nothing goes unsaid.
pub fn hit_and_miss(rules: &Rules, hit: ScriptId, miss: ScriptId) -> String {
    let (hit, miss) = (effects(rules, hit), effects(rules, miss));
    let hit = if hit.is_empty() { "Nothing." } else { &hit };
    ["Hit: ", hit, if miss.is_empty() { "" } else { " Miss: " }, &miss].concat()
}

/// What a condition does.
pub fn condition(rules: &Rules, condition: &Condition) -> String {
    let mut parts: Vec<String> = condition
        .defences
        .iter()
        .map(|(defence, by)| [&rules[defence].name, signed(*by).as_str()].concat())
        .collect();
    parts.extend((condition.moves != 0).then(|| ["moves", &signed(condition.moves)].concat()));
    parts.extend(
        (condition.target_rate_percent != 100)
            .then(|| format!("target rate {}%", condition.target_rate_percent)),
    );
    parts.extend(condition.no_action.then(|| "no action".to_owned()));
    let numbers = if parts.is_empty() { String::new() } else { sentence(parts.join(", ")) };
    [&condition.about, " ", &numbers].concat().trim().to_owned()
}

/// The next effect of `frame`, with the names of its figures.
pub(super) fn told(rules: &Rules, game: &Game, frame: Frame) -> String {
    let actor = frame.actor.map_or("it", |actor| &game[actor].name);
    let target = frame.target.map_or("the target", |target| &game[target].name);
    effect(rules, &rules.effects(frame.script)[frame.next], actor, target)
}

fn effect(rules: &Rules, effect: &Effect, actor: &str, target: &str) -> String {
    let who = |whom: &Whom| match whom {
        Whom::Actor => actor.to_owned(),
        Whom::Target => target.to_owned(),
        Whom::Others => "every other enemy".to_owned(),
        Whom::Enemies => "every enemy".to_owned(),
        Whom::Heroes => "every hero".to_owned(),
        Whom::Npcs => "every NPC".to_owned(),
        Whom::Section(section) => format!("everyone in section {section}"),
        Whom::Here => format!("everyone beside {actor}"),
        Whom::Role(role) => format!("every {}", rules[role.id()].name),
    };
    let gains = |whom, by: i32, what: &str| {
        format!("{} {} {} {what}", who(whom), if by < 0 { "loses" } else { "gains" }, by.abs())
    };
    let mark = |mark: Mark| match mark {
        Mark::Hero => "the nearest hero".to_owned(),
        Mark::Npc => "the nearest NPC".to_owned(),
        Mark::Enemy => "the nearest enemy".to_owned(),
        Mark::Target => target.to_owned(),
        Mark::Objective => "the objective".to_owned(),
        Mark::Section(section) => format!("section {section}"),
    };
    sentence(match effect {
        Effect::GiveCondition { condition, rounds, to } => {
            let condition = &rules[condition.id()];
            format!("{} is {}{}", who(to), condition.name, lasting(rounds.or(condition.rounds), ""))
        }
        Effect::LiftCondition { condition, to } => {
            format!("{} is no longer {}", who(to), rules[condition.id()].name)
        }
        Effect::Move { toward, away, steps, within, to } => {
            let mover = if matches!(to, Whom::Actor) { String::new() } else { who(to) + " " };
            let steps = if *steps > 1 { format!("{steps} ") } else { String::new() };
            let way = if toward.is_some() { "toward" } else { "away from" };
            let gap = if *within > 0 { format!(", to range {within}") } else { String::new() };
            format!(
                "move {mover}{steps}{way} {}{gap}",
                toward.or(*away).map(mark).unwrap_or_default()
            )
        }
        Effect::Push { steps, to } => format!("push {} back {steps}", who(to)),
        Effect::Pull { steps, to } => {
            format!("pull {} {} nearer", who(to), counted(*steps, "section"))
        }
        Effect::Place { section, to } => format!("put {} in section {section}", who(to)),
        Effect::Block { link, rounds } => format!(
            "block {}{}",
            link.map_or("its link toward the heroes".to_owned(), moves::link),
            lasting(*rounds, "")
        ),
        Effect::Open { link } => {
            format!("open {}", link.map_or("the links of its section".to_owned(), moves::link))
        }
        Effect::Spawn { enemy, section, min_heroes, .. } => {
            let place = section.map(|section| format!(" in section {section}")).unwrap_or_default();
            let party = if *min_heroes > 1 {
                format!(", with {min_heroes} or more heroes")
            } else {
                String::new()
            };
            format!("a new {} arrives{place}{party}", rules[enemy.id()].name)
        }
        Effect::Remove { to } => format!("{} leaves play", who(to)),
        Effect::RaiseCue { cue } => format!("cue: {}", rules[cue.id()].name),
        Effect::EndScene { outcome } => format!("the scene is {}", scenes::outcome(*outcome)),
        Effect::Say { text } => fill(text, actor, target),
        Effect::Attack { attack, modifier } => {
            let attack = &rules[attack.id()];
            let against = &rules[attack.against.id()].name;
            let reach = reach(attack);
            let area = if attack.area { ", on all" } else { "" };
            let whom = match attack.targets {
                Targets::Heroes => "",
                Targets::Npcs => ", NPCs only",
                Targets::Both => ", NPCs too",
            };
            format!("{}{} against {against}{reach}{area}{whom}", attack.name, signed(*modifier))
        }
        Effect::AddCube { cube, count, to } => gains(to, *count, &rules[cube.id()].name),
        Effect::RemoveCube { cube, count, to } => {
            let any = if *count == 1 { "cube" } else { "cubes" };
            gains(to, -count, cube.as_ref().map_or(any, |cube| &rules[cube.id()].name))
        }
        Effect::Change { track: Gauge::Health, by, to } => gains(to, *by, "health"),
        Effect::Change { track: Gauge::Track(track), by, to } => {
            gains(to, *by, &rules[track.id()].name)
        }
    })
}

/// A modifier as it follows a name or a number: " +1", " −2" or nothing.
pub(super) fn signed(modifier: i32) -> String {
    match modifier {
        0 => String::new(),
        _ => format!(" {}{}", if modifier < 0 { '−' } else { '+' }, modifier.abs()),
    }
}

/// Puts the names in place of `{self}` and `{target}`, in one pass so that a name stays text.
fn fill(text: &str, actor: &str, target: &str) -> String {
    let mut parts = text.trim().split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let named = |word, name| Some((name, part.strip_prefix(word)?));
        let (name, rest) =
            named("self}", actor).or(named("target}", target)).unwrap_or(("{", part));
        filled.push_str(name);
        filled.push_str(rest);
    }
    filled
}
