//! The game in words. No other part of the engine holds text for players.

pub mod abilities;
mod effects;
pub mod encounters;
mod events;
pub mod heroes;
mod log;
mod moves;
mod notes;
mod refusals;
mod report;
pub mod scenes;
mod steps;
pub mod tables;

pub use effects::{condition, effects, hit_and_miss, reach};
pub use events::{event, outcomes};
pub use log::{Entry, Round, Tone, log, question, step_sentences};
pub use moves::{link, sections};
pub use notes::{harm, news};
pub use report::{ActionReport, AttackReport, Report, report};
pub(crate) use steps::{SET_UP, step_name};

use crate::game::{FigureId, Frame, Game, Stat};
use crate::pack::{Card, Cube, Id, Role, Rules};

/// The name of a number on a figure.
pub fn stat_name(rules: &Rules, stat: Stat) -> &str {
    match stat {
        Stat::Health => "Health",
        Stat::MaxHealth => "Full health",
        Stat::Defence(defence) => &rules[defence].name,
        Stat::Track(track) => &rules[track].name,
        Stat::TargetRate => "Target rate",
        Stat::Tiredness => "Tiredness",
        Stat::Experience => "Experience",
        Stat::Training(ability) => &rules[ability].name,
    }
}

/// A card by its numbers, and its name if it has one: "2/4/5 (Jam)".
pub fn card_name(rules: &Rules, deck: Id<Role>, card: Id<Card>) -> String {
    let card = rules.card(deck, card);
    let numbers: Vec<String> = card.numbers.iter().map(i32::to_string).collect();
    let numbers = numbers.join("/");
    if card.name.is_empty() { numbers } else { format!("{numbers} ({})", card.name) }
}

/// What a slot holds.
pub fn slot_content(rules: &Rules, cube: Option<Id<Cube>>) -> &str {
    cube.map_or("empty", |cube| &rules[cube].name)
}

/// Names the action that will not end, and the effect that it had come to.
pub(crate) fn loop_name(rules: &Rules, game: &Game, frame: Frame) -> String {
    let names = frame
        .actor
        .map(|actor| game[actor].name.as_str())
        .into_iter()
        .chain(frame.cue.map(|cue| rules[cue].name.as_str()));
    format!("{}: {}", names.collect::<Vec<_>>().join(", "), effects::told(rules, game, frame))
}

/// "1 round", "2 rounds".
pub fn counted(count: i32, word: &str) -> String {
    format!("{count} {word}{}", if count == 1 { "" } else { "s" })
}

/// " for 2 rounds", or `otherwise` if there is no end.
fn lasting(rounds: Option<i32>, otherwise: &str) -> String {
    rounds.map_or(otherwise.to_owned(), |rounds| [" for ", &counted(rounds, "round")].concat())
}

/// "A, B and C".
pub fn list(words: &[String]) -> String {
    match words {
        [most @ .., last] if !most.is_empty() => [&most.join(", "), " and ", last].concat(),
        _ => words.concat(),
    }
}

/// "Pilot, Medic and Marine".
pub fn names(game: &Game, figures: &[FigureId]) -> String {
    list(&figures.iter().map(|id| game[*id].name.clone()).collect::<Vec<_>>())
}

/// Starts `text` with a capital and ends it with a stop, unless it has its own.
pub fn sentence(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '!', '?', '…', '"', '”', '。']) {
        text.push('.');
    }
    text
}

/// To a tenth of a percent, except that only certainties read 0 or 100.
pub fn percent(chance: f64) -> String {
    match (chance * 1000.0).round() as u32 {
        0 if chance > 0.0 => "<0.1%".to_owned(),
        1000 if chance < 1.0 => ">99.9%".to_owned(),
        tenths if tenths.is_multiple_of(10) => format!("{}%", tenths / 10),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}
