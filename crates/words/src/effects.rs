//! Effects in words, as a card states them.

use engine::game::DrawnAttack;
use engine::pack::{Amount, Effect, Gauge, Ref, Rules, ScriptId, Whom};

use crate::labels::{Places, amount_places, cube_list};
use crate::people::{Cast, Person};
use crate::provisos::{self, is_loss};
use crate::text::{commas, one_stop, paragraph, sentence};
use crate::{Message, attacks, message, scenes, t};

/// A list of effects as a card states it. Empty if there are none.
pub fn effects(rules: &Rules, script: ScriptId) -> String {
    effects_for(rules, script, Cast::CARD)
}

/// What a hit and a miss bring. A miss that brings nothing goes unsaid.
pub fn hit_and_miss(rules: &Rules, hit: ScriptId, miss: ScriptId) -> String {
    let (hit, miss) = (effects_or_nothing(rules, hit), effects(rules, miss));
    if miss.is_empty() {
        t!("rules-hit", hit = hit)
    } else {
        t!("rules-hit-and-miss", hit = hit, miss = miss)
    }
}

/// The hit and miss text of an attack that the players compare themselves.
pub fn outcomes(rules: &Rules, drawn: DrawnAttack) -> String {
    let script = |hit| rules.outcome(drawn.strike.attack, drawn.card, hit);
    hit_and_miss(rules, script(true), script(false))
}

pub(crate) fn effects_or_nothing(rules: &Rules, script: ScriptId) -> String {
    if rules.effects(script).is_empty() { t!("rules-nothing") } else { effects(rules, script) }
}

/// The same attack, made several times in a row, is stated once.
pub(crate) fn effects_for(rules: &Rules, script: ScriptId, mut cast: Cast) -> String {
    if !rules.has_actor(script) {
        cast.actor = Person::AnyHero;
    }
    let attack_of = |effect: &Effect| {
        let Effect::Attack { attack, modifier } = effect else { return None };
        Some((attack.id(), modifier.fixed()?))
    };
    let repeats = |one: &Effect, next: &Effect| {
        attack_of(one).is_some_and(|attack| attack_of(next) == Some(attack))
    };
    let last = rules.effects(script).last();
    paragraph(rules.effects(script).chunk_by(repeats).map(|run| {
        // Or the effects after it would read as part of its branch.
        if matches!(run[0], Effect::If { .. })
            && last.is_some_and(|last| !std::ptr::eq(last, &run[0]))
        {
            return t!("rules-brackets", text = effect(rules, &run[0], cast));
        }
        let Effect::Attack { attack, modifier } = &run[0] else {
            return effect(rules, &run[0], cast);
        };
        attacks::stated(rules, &rules[attack.id()], modifier, run.len())
    }))
}

/// One effect as a sentence.
pub(crate) fn effect(rules: &Rules, effect: &Effect, cast: Cast) -> String {
    let who = |whom| cast.places(rules, whom);
    let amount = |amount: &Amount| amount_places(rules, amount, cast.level);
    let named = |place, name: &str| -> Places<'static> { vec![(place, name.to_owned().into())] };
    let number = |place, number: i32| -> Places<'static> { vec![(place, number.into())] };
    let say = |message: Message, places: &[Places]| message.format(&places.concat());
    let text = match effect {
        Effect::Say { text } => return sentence(cast.fill(text)),
        Effect::Attack { attack, modifier } => {
            return attacks::stated(rules, &rules[attack.id()], modifier, 1);
        }

        Effect::AddCube { cube, count, to } => say(
            message!("rules-gains"),
            &[who(to), amount(count), named("what", &rules[cube.id()].name)],
        ),
        Effect::RemoveCube { cube: Some(cube), count, to } => say(
            message!("rules-loses"),
            &[who(to), amount(count), named("what", &rules[cube.id()].name)],
        ),
        Effect::RemoveCube { cube: None, count, to } => {
            say(message!("rules-loses-cubes"), &[who(to), amount(count)])
        }
        Effect::Change { track, by, to } => {
            let what = match track {
                Gauge::Track(track) => named("what", &rules[track.id()].name),
                Gauge::Health | Gauge::Tiredness | Gauge::Experience => Vec::new(),
            };
            say(change(track, is_loss(by)), &[who(to), amount(by), what])
        }
        Effect::GiveCondition { condition, rounds, to } => {
            let condition = &rules[condition.id()];
            let name = named("condition", &condition.name);
            let usual = condition.rounds.map(|base| Amount { base, ..Amount::default() });
            match rounds.as_ref().or(usual.as_ref()) {
                Some(rounds) => {
                    say(message!("rules-give-condition-for"), &[who(to), name, amount(rounds)])
                }
                None => say(message!("rules-give-condition"), &[who(to), name]),
            }
        }
        Effect::LiftCondition { condition, to } => say(
            message!("rules-lift-condition"),
            &[who(to), named("condition", &rules[condition.id()].name)],
        ),

        Effect::Move { toward, away, steps, within, to } => {
            let message = match (matches!(to, Whom::Actor), toward.is_some()) {
                (true, true) => message!("rules-move-toward"),
                (true, false) => message!("rules-move-away"),
                (false, true) => message!("rules-move-others-toward"),
                (false, false) => message!("rules-move-others-away"),
            };
            let mark = toward.or(*away).map(|mark| cast.mark_places(mark)).unwrap_or_default();
            say(message, &[who(to), amount(steps), mark, number("range", *within)])
        }
        Effect::Push { steps, to } => say(message!("rules-push"), &[who(to), amount(steps)]),
        Effect::Pull { steps, to } => say(message!("rules-pull"), &[who(to), amount(steps)]),
        Effect::Place { section, to } => {
            say(message!("rules-place"), &[who(to), number("section", *section)])
        }
        Effect::Block { link, rounds, encounter } => {
            let message = match (rounds, encounter) {
                (None, None) => message!("rules-block"),
                (Some(_), None) => message!("rules-block-for"),
                (None, Some(_)) => message!("rules-block-with-encounter"),
                (Some(_), Some(_)) => message!("rules-block-for-with-encounter"),
            };
            // No section has the number 0.
            let [from, to] = link.unwrap_or_default();
            let rounds = rounds.as_ref().map(amount).unwrap_or_default();
            let encounter = encounter.as_ref().map_or("", |encounter| &rules[encounter.id()].name);
            say(
                message,
                &[number("from", from), number("to", to), rounds, named("encounter", encounter)],
            )
        }
        Effect::Open { link: Some([from, to]) } => t!("rules-open", from = *from, to = *to),
        Effect::Open { link: None } => t!("rules-open-own"),

        Effect::Spawn { enemy, section, cubes, min_heroes } => {
            let (enemy, heroes) = (&rules[enemy.id()].name, (*min_heroes).max(1));
            let arrival = match *section {
                Some(section) => {
                    t!("rules-spawn-in", enemy = enemy, section = section, heroes = heroes)
                }
                None => t!("rules-spawn", enemy = enemy, heroes = heroes),
            };
            let cubes = cubes.as_ref().map(|cubes| {
                let row: Vec<_> = cubes.iter().map(|cube| cube.as_ref().map(Ref::id)).collect();
                t!("rules-spawn-cubes", enemy = enemy, cubes = cube_list(rules, &row))
            });
            paragraph([arrival, cubes.unwrap_or_default()])
        }
        Effect::Remove { to } => say(message!("rules-remove"), &[who(to)]),
        Effect::RaiseCue { cue } => t!("rules-raise-cue", cue = &rules[cue.id()].name),
        Effect::EndScene { outcome } => scenes::ending(*outcome),

        Effect::GiveItem { item, to } => {
            say(message!("rules-give-item"), &[who(to), named("item", &rules[item.id()].name)])
        }
        Effect::UseAbility { ability, level } => {
            let (user, ability) =
                (cast.actor.places(), named("ability", &rules[ability.id()].name));
            match *level {
                Some(level) => {
                    say(message!("rules-use-at-level"), &[user, ability, number("level", level)])
                }
                None => say(message!("rules-use"), &[user, ability]),
            }
        }
        Effect::RollTable { table } => t!("rules-roll-table", table = &rules[table.id()].name),
        Effect::Pattern { options } => {
            let names: Vec<&str> = options.iter().map(|option| option.name.as_str()).collect();
            t!("rules-pattern", options = commas(&names))
        }
        Effect::StartEncounter { encounter, section } => {
            let encounter = &rules[encounter.id()].name;
            match *section {
                Some(section) => {
                    t!("rules-start-encounter-in", encounter = encounter, section = section)
                }
                None => t!("rules-start-encounter", encounter = encounter),
            }
        }

        Effect::Count { counter, by: Some(by), .. } => {
            let message =
                if is_loss(by) { message!("rules-count-down") } else { message!("rules-count-up") };
            say(message, &[named("counter", &rules[counter.id()].name), amount(by)])
        }
        Effect::Count { counter, set, .. } => {
            let value = set.as_ref().map(|set| provisos::amount(rules, set)).unwrap_or_default();
            t!("rules-count-set", counter = &rules[counter.id()].name, value = value)
        }
        Effect::If { when, then, otherwise } => {
            let when = |holds| provisos::clause(rules, when, cast, holds);
            let [then, otherwise] =
                [then, otherwise].map(|list| effects_for(rules, list.id(), cast));
            return match (then.is_empty(), otherwise.is_empty()) {
                (true, true) => String::new(),
                (false, true) => t!("rules-if", proviso = when(true), effects = then),
                (true, false) => t!("rules-if", proviso = when(false), effects = otherwise),
                (false, false) => {
                    t!("rules-if-else", proviso = when(true), effects = then, otherwise = otherwise)
                }
            };
        }
        Effect::Tell { passage } => {
            t!("rules-tell", number = passage.id().index() + 1, passage = &rules[passage.id()].name)
        }
        Effect::Join { npc, section } => {
            let npc = &rules.npcs[npc.id().index()].name;
            match *section {
                Some(section) => t!("rules-join-in", npc = npc, section = section),
                None => t!("rules-join", npc = npc),
            }
        }
    };
    one_stop(text)
}

fn change(gauge: &Gauge, is_loss: bool) -> Message {
    match (gauge, is_loss) {
        (Gauge::Health, false) => message!("rules-gains-health"),
        (Gauge::Health, true) => message!("rules-loses-health"),
        (Gauge::Tiredness, false) => message!("rules-gains-tiredness"),
        (Gauge::Tiredness, true) => message!("rules-loses-tiredness"),
        (Gauge::Experience, false) => message!("rules-gains-experience"),
        (Gauge::Experience, true) => message!("rules-loses-experience"),
        (Gauge::Track(_), false) => message!("rules-gains"),
        (Gauge::Track(_), true) => message!("rules-loses"),
    }
}
