//! Effects in words: on a card before they happen, or as an instruction to the players.

use super::sentence;
use crate::game::{Frame, Game};
use crate::pack::{Effect, Gauge, Rules, ScriptId, Whom};

/// A list of effects as a card states it. Empty if there are none.
pub fn effects(rules: &Rules, script: ScriptId) -> String {
    let words = rules.effects(script).iter().map(|it| effect(rules, it, "it", "the target"));
    words.collect::<Vec<_>>().join(" ")
}

/// What a hit and a miss bring. A miss that brings nothing goes unsaid.
pub fn hit_and_miss(rules: &Rules, hit: ScriptId, miss: ScriptId) -> String {
    let (hit, miss) = (effects(rules, hit), effects(rules, miss));
    let hit = if hit.is_empty() { "Nothing." } else { &hit };
    ["Hit: ", hit, if miss.is_empty() { "" } else { " Miss: " }, &miss].concat()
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
        Whom::Role(role) => format!("every {}", rules[role.id()].name),
    };
    let gains = |whom, by: i32, what: &str| {
        format!("{} {} {} {what}", who(whom), if by < 0 { "loses" } else { "gains" }, by.abs())
    };
    sentence(match effect {
        Effect::Say { text } => fill(text, actor, target),
        Effect::Attack { attack, modifier } => {
            let attack = &rules[attack.id()];
            let against = &rules[attack.against.id()].name;
            let area = if attack.area { ", on all in reach" } else { "" };
            format!("{}{} against {against}{area}", attack.name, signed(*modifier))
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
