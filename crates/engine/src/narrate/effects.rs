//! Effects in words: on a card before they happen, or as an instruction to the players.

use super::{abilities, moves, scenes, sentence};
use crate::game::{Frame, Game};
use crate::pack::{Amount, Attack, Condition, Effect, Gauge, Mark, Rules, ScriptId, Targets, Whom};

/// A list of effects as a card states it. Empty if there are none.
pub fn effects(rules: &Rules, script: ScriptId) -> String {
    effects_for(rules, script, Voice { actor: "it", target: "the target", level: None })
}

/// Who a list of effects is about. Without a level, amounts say how they grow.
#[derive(Clone, Copy)]
pub(super) struct Voice<'a> {
    pub actor: &'a str,
    pub target: &'a str,
    pub level: Option<i32>,
}

pub(super) fn effects_for(rules: &Rules, script: ScriptId, voice: Voice) -> String {
    let said = |it| effect(rules, it, voice);
    let runs = rules.effects(script).chunk_by(|one, next| {
        matches!(one, Effect::Attack { .. })
            && effect(rules, one, voice) == effect(rules, next, voice)
    });
    let sentences = runs.map(|run| match (said(&run[0]), run.len()) {
        (once, 1) => once,
        (once, 2) => [once.trim_end_matches('.'), ", twice."].concat(),
        (once, count) => format!("{}, {count} times.", once.trim_end_matches('.')),
    });
    sentences.collect::<Vec<_>>().join(" ")
}

/// The size of `amount`, without its sign: "3", or "2 (+1 per 4 levels)".
pub(super) fn size(amount: Amount, level: Option<i32>) -> String {
    match (level, amount.per) {
        (None, Some(1)) => format!("{} (+1 per level)", amount.base.abs()),
        (None, Some(per)) => format!("{} (+1 per {per} levels)", amount.base.abs()),
        _ => amount.at(level.unwrap_or(0)).abs().to_string(),
    }
}

/// How far an attack reaches, as it follows its name: ", range 1, in sight", or nothing.
pub fn reach(attack: &Attack) -> String {
    range(attack.range, attack.sight)
}

pub(super) fn range(range: Option<i32>, needs_sight: bool) -> String {
    let range = range.map(|range| format!(", range {range}")).unwrap_or_default();
    range + if needs_sight { ", in sight" } else { "" }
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
    parts.extend(
        (condition.capability != 0).then(|| ["capability", &signed(condition.capability)].concat()),
    );
    parts.extend(condition.no_action.then(|| "no action".to_owned()));
    let numbers = if parts.is_empty() { String::new() } else { sentence(parts.join(", ")) };
    [&condition.about, " ", &numbers].concat().trim().to_owned()
}

/// The next effect of `frame`, with the names of its figures.
pub(super) fn told(rules: &Rules, game: &Game, frame: Frame) -> String {
    let actor = frame.actor.map_or("it", |actor| &game[actor].name);
    let target = frame.target.map_or("the target", |target| &game[target].name);
    let voice = Voice { actor, target, level: Some(frame.level) };
    match &rules.effects(frame.script)[frame.next] {
        Effect::GiveItem { item, to: Whom::Target | Whom::Actor } => {
            format!("Give {} to a hero of your choice.", rules[item.id()].name)
        }
        used @ Effect::UseAbility { ability, level } => [
            effect(rules, used, voice),
            abilities::ability(rules, &rules[ability.id()], level.or(Some(1))),
        ]
        .join(" "),
        other => effect(rules, other, voice),
    }
}

fn effect(rules: &Rules, effect: &Effect, voice: Voice) -> String {
    let Voice { actor, target, level } = voice;
    let counted = |amount, word: &str| {
        let size = size(amount, level);
        format!("{size} {word}{}", if size == "1" { "" } else { "s" })
    };
    let lasting = |rounds: Option<Amount>| {
        rounds.map(|it| [" for ", &counted(it, "round")].concat()).unwrap_or_default()
    };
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
    let changes = |whom, loses: bool, by, what: &str| {
        format!(
            "{} {} {} {what}",
            who(whom),
            if loses { "loses" } else { "gains" },
            size(by, level)
        )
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
            format!(
                "{} is {}{}",
                who(to),
                condition.name,
                lasting(rounds.or(condition.rounds.map(|base| Amount { base, per: None })))
            )
        }
        Effect::LiftCondition { condition, to } => {
            format!("{} is no longer {}", who(to), rules[condition.id()].name)
        }
        Effect::Move { toward, away, steps, within, to } => {
            let mover = if matches!(to, Whom::Actor) { String::new() } else { who(to) + " " };
            let steps = Some(size(*steps, level))
                .filter(|it| it != "1")
                .map(|it| it + " ")
                .unwrap_or_default();
            let way = if toward.is_some() { "toward" } else { "away from" };
            let gap = if *within > 0 { format!(", to range {within}") } else { String::new() };
            format!(
                "move {mover}{steps}{way} {}{gap}",
                toward.or(*away).map(mark).unwrap_or_default()
            )
        }
        Effect::Push { steps, to } => format!("push {} back {}", who(to), size(*steps, level)),
        Effect::Pull { steps, to } => {
            format!("pull {} {} nearer", who(to), counted(*steps, "section"))
        }
        Effect::Place { section, to } => format!("put {} in section {section}", who(to)),
        Effect::Block { link, rounds, encounter } => format!(
            "block {}{}{}",
            link.map_or("its link toward the heroes".to_owned(), moves::link),
            lasting(*rounds),
            encounter
                .as_ref()
                .map(|it| format!(" ({} opens it)", rules[it.id()].name))
                .unwrap_or_default()
        ),
        Effect::GiveItem { item, to } => format!("{} gains {}", who(to), rules[item.id()].name),
        Effect::UseAbility { ability, level } => format!(
            "{actor} uses {}{}",
            rules[ability.id()].name,
            level.map(|level| format!(" at level {level}")).unwrap_or_default()
        ),
        Effect::RollTable { table } => ["roll on ", &rules[table.id()].name].concat(),
        Effect::Pattern { options } => {
            ["one of ", &options.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ")]
                .concat()
        }
        Effect::StartEncounter { encounter, section } => format!(
            "{} starts{}",
            rules[encounter.id()].name,
            section.map(|it| format!(" in section {it}")).unwrap_or_default()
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
        Effect::AddCube { cube, count, to } => changes(to, false, *count, &rules[cube.id()].name),
        Effect::RemoveCube { cube, count, to } => {
            let any = if size(*count, level) == "1" { "cube" } else { "cubes" };
            changes(to, true, *count, cube.as_ref().map_or(any, |cube| &rules[cube.id()].name))
        }
        Effect::Change { track, by, to } => changes(
            to,
            by.base < 0,
            *by,
            match track {
                Gauge::Health => "health",
                Gauge::Tiredness => "tiredness",
                Gauge::Experience => "experience",
                Gauge::Track(track) => &rules[track.id()].name,
            },
        ),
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
pub(super) fn fill(text: &str, actor: &str, target: &str) -> String {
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
