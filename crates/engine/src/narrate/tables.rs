//! Tables and patterns in words.

use super::effects::{Voice, effects_for};
use super::percent;
use super::{counted, moves};
use crate::game::{Event, Frame, Game};
use crate::pack::{Choice, Effect, Proviso, Row, Rules, Span};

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
            _ if weight == 0 => "never".to_owned(),
            None => "always".to_owned(),
            Some((name, other)) => {
                format!("{}as likely as {name}", multiple(weight.into(), (*other).into()))
            }
        };
        let chance = f64::from(weight) / total.max(1) as f64;
        Reading { fraction: format!("{weight}/{total}"), percent: percent(chance), relative }
    };
    rows.iter().enumerate().map(reading).collect()
}

fn multiple(weight: u64, other: u64) -> String {
    let common = num_integer::gcd(weight, other);
    match (weight / common, other / common) {
        (1, 1) => String::new(),
        (2, 1) => "twice ".to_owned(),
        (1, 2) => "half ".to_owned(),
        (times, 1) => format!("{times} times "),
        (less, more) if less < more => format!("{less}/{more} "),
        (more, less) => {
            let tenths = (more * 20 + less) / (less * 2);
            let about = if (more * 10).is_multiple_of(less) { "" } else { "about " };
            format!("{about}{}.{} times ", tenths / 10, tenths % 10)
        }
    }
}

/// When `row` is eligible: "in section 3, rounds 2 to 4". Empty if it always is.
pub fn eligibility(row: &Row) -> String {
    let sections =
        (!row.sections.is_empty()).then(|| ["in ", &moves::sections(&row.sections)].concat());
    let rounds = span(row.rounds).map(|it| ["in round ", &it].concat());
    let heroes = span(row.heroes).map(|it| ["for a party of ", &it].concat());
    [sections, rounds, heroes].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// An option of a pattern: "Scan (rated 5, at health 2 or less): It waits."
pub fn option(rules: &Rules, option: &Choice) -> String {
    let when = option.when.as_ref().and_then(|when| {
        Some(match *when {
            Proviso::Round { first, every: 0 } => format!(", in round {first}"),
            Proviso::Round { first, every } => {
                format!(", in round {first} and every {every} after")
            }
            Proviso::Health(health) => [", at health ", &span(health)?].concat(),
            Proviso::Condition(ref condition) => [", while ", &rules[condition.id()].name].concat(),
            Proviso::Heroes(heroes) => [", for a party of ", &span(heroes)?].concat(),
            Proviso::Cue(ref cue) => [", after ", &rules[cue.id()].name].concat(),
        })
    });
    let effects = super::effects(rules, option.effects.id());
    format!(
        "{} (rated {}{}): {}",
        option.name,
        option.rating,
        when.unwrap_or_default(),
        if effects.is_empty() { "Nothing." } else { &effects }
    )
}

/// What a row brings.
pub fn row(rules: &Rules, row: &Row) -> String {
    effects_for(
        rules,
        row.effects.id(),
        Voice { actor: "the roller", target: "the roller", level: None },
    )
}

fn span(span: Span) -> Option<String> {
    Some(match (span.from, span.to) {
        (Some(from), Some(to)) if from == to => from.to_string(),
        (Some(from), Some(to)) => format!("{from} to {to}"),
        (Some(from), None) => format!("{from} or more"),
        (None, to) => format!("{} or less", to?),
    })
}

/// The option that was chosen from the pattern that `effect` has next.
pub(super) fn chosen(rules: &Rules, effect: Frame, option: Option<usize>) -> Option<&Choice> {
    let Effect::Pattern { options } = &rules.effects(effect.script)[effect.next] else {
        return None;
    };
    options.get(option?)
}

/// The words for an event about a table or a pattern.
pub(super) fn event(rules: &Rules, game: &Game, event: &Event) -> Option<String> {
    Some(match *event {
        Event::TableRolled { table, row: Some(row), out_of } => {
            let (table, row) = (&rules[table].name, &rules[table].rows[row]);
            format!("{table}: {} ({} in {out_of})", row.name, counted(row.weight, "chance"))
        }
        Event::TableRolled { table, .. } => format!("{}: nothing", rules[table].name),
        Event::OptionChosen { effect, option } => {
            let who = effect.actor.map_or("chance", |actor| &game[actor].name);
            format!(
                "{who} chooses {}",
                chosen(rules, effect, option).map_or("nothing", |it| &it.name)
            )
        }
        _ => return None,
    })
}
