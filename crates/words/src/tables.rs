//! Tables and patterns in words.

use engine::game::Frame;
use engine::pack::{Choice, Effect, Proviso, Row, Rules, Span};

use crate::effects::{effects_for, effects_or_nothing};
use crate::people::{Cast, Person};
use crate::text::{commas, decimal, list, numerals, percent};
use crate::{provisos, t};

/// One row's chance, in the three ways that people read one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// "10/55", unreduced so that the weight shows.
    pub fraction: String,
    /// "18.2%".
    pub percent: String,
    /// "twice as likely as D".
    pub relative: String,
}

/// The reading of each named weight. Each is compared with the least likely row, and that row with
/// the next.
pub fn readings(rows: &[(&str, u32)]) -> Vec<Reading> {
    let total: u64 = rows.iter().map(|(_, weight)| u64::from(*weight)).sum();
    let reading = |(at, &(_, weight)): (usize, &(&str, u32))| {
        let others = rows.iter().enumerate().filter(|(other, row)| *other != at && row.1 > 0);
        let relative = match others.map(|(_, row)| row).min_by_key(|row| row.1) {
            _ if weight == 0 => t!("rules-never"),
            None => t!("rules-always"),
            Some((name, other)) => comparison(weight.into(), (*other).into(), name),
        };
        let chance = f64::from(weight) / total.max(1) as f64;
        Reading { fraction: format!("{weight}/{total}"), percent: percent(chance), relative }
    };
    rows.iter().enumerate().map(reading).collect()
}

/// How `weight` compares with `other`, which is the weight of the row called `name`.
fn comparison(weight: u64, other: u64, name: &str) -> String {
    let common = num_integer::gcd(weight, other);
    match (weight / common, other / common) {
        (1, 1) => t!("rules-as-likely", row = name),
        (1, 2) => t!("rules-half-as-likely", row = name),
        (times, 1) => t!("rules-times-as-likely", count = times, row = name),
        (less, more) if less < more => {
            t!("rules-fraction-as-likely", fraction = format!("{less}/{more}"), row = name)
        }
        (more, less) => {
            let times = decimal((more * 20 + less) / (less * 2));
            if (more * 10).is_multiple_of(less) {
                t!("rules-decimal-as-likely", times = times, row = name)
            } else {
                t!("rules-about-as-likely", times = times, row = name)
            }
        }
    }
}

/// When `row` is eligible: "in section 3, in round 2 to 4". Empty if it always is.
pub fn eligibility(rules: &Rules, row: &Row) -> String {
    let sections = (!row.sections.is_empty()).then(|| {
        let sections = list(&numerals(&row.sections));
        t!("rules-when-sections", count = row.sections.len(), sections = sections)
    });
    let rounds = span(row.rounds).map(|rounds| t!("rules-when-rounds", rounds = rounds));
    let heroes = span(row.heroes).map(|heroes| t!("rules-when-party", heroes = heroes));
    let clause = |only_if| provisos::clause(rules, only_if, Cast::of(Person::Roller), true);
    let only_if =
        row.only_if.as_ref().map(|only_if| t!("rules-when-if", proviso = clause(only_if)));
    commas(&[sections, rounds, heroes, only_if].into_iter().flatten().collect::<Vec<_>>())
}

/// An option of a pattern: "Scan (rated 5, at health 2 or less): It waits."
pub fn option(rules: &Rules, option: &Choice) -> String {
    let (name, rating) = (&option.name, option.rating);
    let effects = effects_or_nothing(rules, option.effects.id());
    match option.when.as_ref().and_then(|when| proviso(rules, when)) {
        Some(when) => {
            t!("rules-option-when", option = name, rating = rating, when = when, effects = effects)
        }
        None => t!("rules-option", option = name, rating = rating, effects = effects),
    }
}

/// What a row brings.
pub fn row(rules: &Rules, row: &Row) -> String {
    effects_for(rules, row.effects.id(), Cast::of(Person::Roller))
}

/// None if it always holds.
fn proviso(rules: &Rules, when: &Proviso) -> Option<String> {
    Some(match *when {
        Proviso::Round { first, every: 0 } => t!("rules-when-rounds", rounds = first),
        Proviso::Round { first, every } => t!("rules-when-every", first = first, count = every),
        Proviso::Health(health) => t!("rules-when-health", health = span(health)?),
        Proviso::Condition(ref condition) => {
            t!("rules-when-condition", condition = &rules[condition.id()].name)
        }
        Proviso::Heroes(heroes) => t!("rules-when-party", heroes = span(heroes)?),
        Proviso::Cue(ref cue) => t!("rules-when-cue", cue = &rules[cue.id()].name),
        _ => t!("rules-when-if", proviso = provisos::proviso(rules, when, true)),
    })
}

/// None if both ends are open.
pub(crate) fn span(span: Span) -> Option<String> {
    Some(match (span.from, span.to) {
        (Some(from), Some(to)) if from == to => from.to_string(),
        (Some(from), Some(to)) => t!("rules-span", from = from, to = to),
        (Some(from), None) => t!("rules-span-from", from = from),
        (None, to) => t!("rules-span-to", to = to?),
    })
}

/// The option that was chosen from the pattern that `effect` has next.
pub(crate) fn chosen(rules: &Rules, effect: Frame, option: Option<usize>) -> Option<&Choice> {
    let Effect::Pattern { options } = &rules.effects(effect.script)[effect.next] else {
        return None;
    };
    options.get(option?)
}
