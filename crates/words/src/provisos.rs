//! Provisos and amounts in words.

use engine::game::{Game, Question, Stat};
use engine::pack::{Amount, Gauge, Proviso, Quantity, Rules, Span, Whom};

use crate::labels::{Places, stat_name};
use crate::people::{Cast, Person};
use crate::tables::span;
use crate::{Message, message, t};

/// A clause such as "Alarm is 3 or more". `has_actor` says whether it has a `self` where it stands.
pub fn proviso(rules: &Rules, proviso: &Proviso, has_actor: bool) -> String {
    let actor = if has_actor { Person::It } else { Person::AnyHero };
    clause(rules, proviso, Cast { actor, ..Cast::CARD }, true)
}

/// "Only if Alarm is 3 or more."
pub fn only_if(rules: &Rules, only_if: &Proviso, has_actor: bool) -> String {
    t!("rules-only-if", proviso = proviso(rules, only_if, has_actor))
}

/// What the players are asked, to which they answer yes or no.
pub fn place_question(game: &Game, question: Question) -> String {
    match question {
        Question::InSection { figure: Some(figure), section } => {
            t!("rules-ask-in-section", name = &game[figure].name, section = section)
        }
        Question::InSection { figure: None, section } => {
            t!("rules-ask-hero-in-section", section = section)
        }
        Question::FoeNear { figure, links } => {
            t!("rules-ask-foe-near", name = &game[figure].name, count = links)
        }
        Question::Occupied { section } => t!("rules-ask-occupied", section = section),
        Question::Accompanied { figure } => t!("rules-ask-accompanied", name = &game[figure].name),
    }
}

/// It says that `proviso` `holds`, or that it does not.
pub(crate) fn clause(rules: &Rules, proviso: &Proviso, cast: Cast, holds: bool) -> String {
    let say = |message: Message, who: Places, places: &[(&'static str, String)]| {
        let mut all = who;
        all.push(("holds", if holds { "yes" } else { "no" }.into()));
        all.extend(places.iter().map(|(place, text)| (*place, text.clone().into())));
        message.format(&all)
    };
    let about = |message, places: &[_]| say(message, cast.actor.places(), places);
    let within = |numbers: Span| ("span", span(numbers).unwrap_or_else(|| t!("rules-span-any")));
    let named = |name: &str| ("what", name.to_owned());
    match *proviso {
        Proviso::Round { first, every: 0 } => {
            about(message!("rules-if-round"), &[("round", first.to_string())])
        }
        Proviso::Round { first, every } => about(
            message!("rules-if-every"),
            &[("round", first.to_string()), ("every", every.to_string())],
        ),
        Proviso::Health(numbers) => about(
            message!("rules-if-stat"),
            &[named(&gauge_name(rules, &Gauge::Health)), within(numbers)],
        ),
        Proviso::Track { ref id, from, to } => about(
            message!("rules-if-stat"),
            &[named(&gauge_name(rules, id)), within(Span { from, to })],
        ),
        Proviso::HealthPercent(numbers) => {
            about(message!("rules-if-health-percent"), &[within(numbers)])
        }
        Proviso::Condition(ref condition) => {
            about(message!("rules-if-condition"), &[named(&rules[condition.id()].name)])
        }
        Proviso::Heroes(numbers) => about(message!("rules-if-party"), &[within(numbers)]),
        Proviso::Cue(ref cue) => about(message!("rules-if-cue"), &[named(&rules[cue.id()].name)]),
        Proviso::Counter { ref id, from, to } => {
            let counter = &rules[id.id()];
            let numbers = match (counter.max, from, to) {
                (1, Some(1), _) => t!("rules-flag-set"),
                (1, _, Some(0)) => t!("rules-flag-clear"),
                _ => within(Span { from, to }).1,
            };
            about(message!("rules-if-counter"), &[named(&counter.name), ("span", numbers)])
        }
        Proviso::Species(ref species) => {
            about(message!("rules-if-species"), &[named(&rules[species.id()].name)])
        }
        Proviso::Item(ref item) => {
            about(message!("rules-if-item"), &[named(&rules[item.id()].name)])
        }
        Proviso::Section(section) => {
            about(message!("rules-if-section"), &[("section", section.to_string())])
        }
        Proviso::Near(links) => about(message!("rules-if-near"), &[("range", links.to_string())]),
        Proviso::InPlay(Whom::Section(section)) => {
            about(message!("rules-if-occupied"), &[("section", section.to_string())])
        }
        Proviso::InPlay(Whom::Here) => about(message!("rules-if-accompanied"), &[]),
        Proviso::InPlay(ref whom) => {
            say(message!("rules-if-in-play"), cast.places(rules, whom), &[])
        }
        Proviso::Difficulty(ref difficulty) => {
            about(message!("rules-if-difficulty"), &[named(&rules[difficulty.id()].name)])
        }
        Proviso::Target(ref inner) => {
            clause(rules, inner, Cast { actor: cast.target, ..cast }, holds)
        }
        Proviso::Not(ref inner) => clause(rules, inner, cast, !holds),
        Proviso::All(ref parts) => joined(rules, parts, cast, holds, holds),
        Proviso::Any(ref parts) => joined(rules, parts, cast, holds, !holds),
    }
}

fn joined(rules: &Rules, parts: &[Proviso], cast: Cast, holds: bool, needs_all: bool) -> String {
    let part = |part: &Proviso| {
        let (text, mut has_parts) = (clause(rules, part, cast, holds), false);
        part.walk(&mut |inner| has_parts |= matches!(inner, Proviso::All(_) | Proviso::Any(_)));
        if has_parts { t!("rules-brackets", text = text) } else { text }
    };
    let parts: Vec<String> = parts.iter().map(part).collect();
    if let ([most @ .., last], true) = (parts.as_slice(), needs_all && parts.len() > 1) {
        return t!("rules-all", most = crate::commas(most), last = last);
    }
    parts
        .into_iter()
        .reduce(|one, other| t!("rules-or", one = one, other = other))
        .unwrap_or_default()
}

fn gauge_name(rules: &Rules, gauge: &Gauge) -> String {
    stat_name(rules, Stat::of(gauge))
}

/// An amount with its sign, as a designer reads it back: "−2", "2 (+1 per 4 levels)" or "1 + Alarm".
pub fn amount(rules: &Rules, amount: &Amount) -> String {
    match (&amount.of, amount.per) {
        (Some(quantity), _) => formula(rules, amount.base, amount.times.unwrap_or(1), quantity),
        (None, Some(per)) => t!("rules-growing", base = number(amount.base), levels = per),
        (None, None) => number(amount.base),
    }
}

/// Whether an amount takes away, so that it is told as a loss of its size.
pub(crate) fn is_loss(amount: &Amount) -> bool {
    match amount.of {
        Some(_) => amount.base <= 0 && amount.times.unwrap_or(1) < 0,
        None => amount.base < 0,
    }
}

/// "2 + 3 × Alarm".
pub(crate) fn formula(rules: &Rules, base: i32, times: i32, quantity: &Quantity) -> String {
    let quantity = match quantity {
        Quantity::Heroes => t!("rules-of-heroes"),
        Quantity::Counter(counter) => rules[counter.id()].name.clone(),
        Quantity::Number => t!("rules-of-number"),
        Quantity::Margin => t!("rules-of-margin"),
    };
    let term = match times.abs() {
        1 => quantity,
        times => t!("rules-product", times = times, quantity = quantity),
    };
    match base {
        _ if times < 0 => t!("rules-difference", base = number(base), term = term),
        0 => term,
        _ => t!("rules-sum", base = number(base), term = term),
    }
}

fn number(number: i32) -> String {
    number.to_string().replace('-', "−")
}
